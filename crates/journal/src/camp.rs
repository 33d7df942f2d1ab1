//! What the camp needs from the rest of the journal: habits' strength, finished lists and the clock.

use std::collections::BTreeMap;

use rules::error::Result;
use rules::hero::camp::{CAMP, CampCommand, Pennant, Setting};
use rules::hero::{Hero, HeroCommand};
use rules::planner::history::days_that_matter;
use rules::planner::{Task, validate};

use super::{AccountTransaction, Journal};

/// A plant's last stage, which it reaches at 80% strength.
const FULL_BLOOM: u8 = 4;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct CampView {
    pub setting: Setting,
    /// By the habit's UUID: its title, and its plant's stage from 0. A habit that has been deleted is left out.
    pub plants: BTreeMap<String, (String, u8)>,
}

/// Checks and tidies a companion's name as an account's is.
pub(super) fn with_checked_name(mut command: HeroCommand) -> Result<HeroCommand> {
    if let HeroCommand::Camp(CampCommand::Hatch { name, .. } | CampCommand::Rename { name, .. }) = &mut command {
        *name = validate::name(name)?;
    }
    Ok(command)
}

impl Journal {
    #[doc(hidden)]
    pub fn camp(&self, hero: &Hero) -> Result<CampView> {
        self.read_account(|transaction| transaction.camp_view(hero))
    }
}

impl AccountTransaction<'_> {
    pub fn setting(&self) -> Setting {
        Setting::at(self.now.at, self.now.zone)
    }

    pub fn camp_view(&self, hero: &Hero) -> Result<CampView> {
        let mut plants = BTreeMap::new();
        for uuid in hero.planted_habits() {
            if let Some((habit, false)) = self.store.task_with_uuid(uuid)? {
                plants.insert(uuid.to_owned(), (habit.details.title.clone(), self.plant_stage(&habit)?));
            }
        }
        Ok(CampView { setting: self.setting(), plants })
    }

    fn plant_stage(&self, habit: &Task) -> Result<u8> {
        let Some(schedule) = habit.details.timing.of_habit() else { return Ok(0) };
        let history = self.history(habit, habit.first_day().max(self.day() - days_that_matter(schedule)))?;
        let strength = history.days.last().map_or(0.0, |day| day.strength);
        Ok(((strength * f64::from(FULL_BLOOM + 1)) as u8).min(FULL_BLOOM))
    }

    /// The pennant of the task's list, if finishing this one-off task finishes the list.
    pub fn pennant_for(&self, task: &Task) -> Result<Option<Pennant>> {
        let list = task.list.filter(|_| task.finished_on.is_some() && task.details.timing.schedule.is_none());
        let Some(list) = list.map(|list| self.store.list(list)).transpose()?.flatten() else { return Ok(None) };
        let (done, all) = self.store.list_progress_without(list.id, task.id)?;
        let is_finished = done == all && all + 1 >= CAMP.shortest_list_for_a_pennant;
        Ok(is_finished.then(|| Pennant { name: list.name, colour: list.colour.name().to_owned() }))
    }
}
