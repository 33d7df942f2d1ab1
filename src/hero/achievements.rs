//! What the hero has done, and the achievements that follow from it. None is stored, so an undo takes one back too.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::Hero;
use super::content::{TUNING, content};
use super::fight::Challenge;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Record {
    pub ticks: u32,
    pub hard_ticks: u32,
    /// With a tick. Most new things open by these.
    pub days: u32,
    pub last_day: Option<NaiveDate>,
    pub best_streak: u32,
    pub finds: u32,
    pub last_find: Option<String>,
    /// Ticks since then.
    pub dry_run: u32,
    pub purchases: u32,
    pub casts: u32,
    pub victories: BTreeMap<String, u32>,
    /// With what it paid.
    pub last_victory: Option<Challenge>,
    pub stories: BTreeSet<String>,
    pub feats: BTreeSet<String>,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct Achievement {
    pub id: String,
    pub measure: Measure,
    pub goal: u32,
    /// An item that it lets the hero wear. Its name is a title besides.
    pub look: Option<String>,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Measure {
    Streak,
    Level,
    Ticks,
    Days,
    HardTicks,
    Victories,
    /// Different ones.
    Bosses,
    Story(String),
    Stories,
    Feat(String),
    Finds,
    Purchases,
    Casts,
}

content!(all: Achievement = "achievements.json");

impl Record {
    /// The first comes on the second day at the latest.
    pub(super) fn is_due_a_find(&self) -> bool {
        self.dry_run >= if self.finds == 0 { 1 } else { TUNING.longest_dry_run }
    }

    pub fn victories(&self) -> u32 {
        self.victories.values().sum()
    }
}

impl Hero {
    pub(crate) fn record(&self) -> &Record {
        &self.record
    }

    /// No further than its goal.
    pub(crate) fn progress_to(&self, achievement: &Achievement) -> u32 {
        let record = &self.record;
        let measured = match &achievement.measure {
            Measure::Streak => record.best_streak,
            Measure::Level => self.level(),
            Measure::Ticks => record.ticks,
            Measure::Days => record.days,
            Measure::HardTicks => record.hard_ticks,
            Measure::Victories => record.victories(),
            Measure::Bosses => record.victories.len() as u32,
            Measure::Story(story) => record.stories.contains(story).into(),
            Measure::Stories => record.stories.len() as u32,
            Measure::Feat(feat) => record.feats.contains(feat).into(),
            Measure::Finds => record.finds,
            Measure::Purchases => record.purchases,
            Measure::Casts => record.casts,
        };
        measured.min(achievement.goal)
    }

    pub(crate) fn has_earned(&self, achievement: &Achievement) -> bool {
        self.progress_to(achievement) == achievement.goal
    }

    pub(crate) fn achievements(&self) -> impl Iterator<Item = &'static Achievement> {
        all().iter().filter(|achievement| self.has_earned(achievement))
    }

    pub(crate) fn title(&self) -> Option<&'static Achievement> {
        find(self.title.as_ref()?).filter(|achievement| self.has_earned(achievement))
    }

    pub(crate) fn note_feat(&mut self, feat: &str) {
        self.record.feats.insert(feat.to_owned());
    }

    pub(crate) fn note_story_won(&mut self, story: &str) {
        self.record.stories.insert(story.to_owned());
    }
}
