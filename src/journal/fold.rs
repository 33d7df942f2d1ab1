//! Folds the ledger from a stored opening, so that nothing replays more than a few days.

use chrono::{Days, NaiveDate};

use super::Book;
use crate::error::Result;
use crate::ledger::{Effect, Standing};
use crate::planner::TaskId;
use crate::store::ledger::Line;

/// No entry bears on a day that is further after it than this: a skip lasts for a month at most.
pub(super) const DAYS_THAT_LINGER: Days = Days::new(32);

/// The ledger from some day on, and what came of it.
pub(super) struct Fold {
    pub standing: Standing,
    pub effects: Vec<(Line, Effect)>,
}

impl Book<'_> {
    pub fn standing(&self) -> Result<Standing> {
        Ok(self.fold_from(self.day())?.standing)
    }

    pub fn fold_from(&self, day: NaiveDate) -> Result<Fold> {
        self.fold(day, |_, _, _| Ok(()))
    }

    /// Stores anew the opening of each day after this one. Call it after any change to a day that has ended.
    pub fn refold_from(&self, day: NaiveDate) -> Result<Fold> {
        self.store.forget_openings_after(day)?;
        self.fold(day, |day, standing, shielded| {
            shielded.iter().try_for_each(|task| self.store.save_shield(*task, day))?;
            self.store.save_opening(day + Days::new(1), standing)
        })
    }

    /// The latest that is not after this day. Years of imported history may lie before the first, and change nothing.
    pub fn opening(&self, day: NaiveDate) -> Result<(NaiveDate, Standing)> {
        let outset = || (day.min(self.account.first_day - DAYS_THAT_LINGER), Standing::new());
        Ok(self.store.opening(day)?.unwrap_or_else(outset))
    }

    fn fold(
        &self,
        day: NaiveDate,
        after_night: impl Fn(NaiveDate, &Standing, &[TaskId]) -> Result<()>,
    ) -> Result<Fold> {
        let (start, mut standing) = self.opening(day)?;
        let mut effects = Vec::new();
        for line in self.store.lines_from(start)? {
            let effect = standing.apply(line.day, &line.entry);
            if let Effect::Night(night) = &effect {
                after_night(line.day, &standing, &night.shielded)?;
            }
            if line.day >= day {
                effects.push((line, effect));
            }
        }
        Ok(Fold { standing, effects })
    }
}
