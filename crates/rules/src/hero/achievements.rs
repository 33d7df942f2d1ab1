//! The hero's statistics and achievements. Achievements are computed, not stored, so an undo can take one back.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::content::{TUNING, content};
use super::fight::FightTerms;
use super::ranks::Track;
use super::skills::Class;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct HeroStats {
    pub ticks: u32,
    pub hard_ticks: u32,
    /// How many days had at least one tick. Most new content unlocks by this count.
    pub days: u32,
    pub last_day: Option<NaiveDate>,
    pub best_streak: u32,
    pub finds: u32,
    pub last_find: Option<String>,
    /// Ticks since the last find.
    pub dry_run: u32,
    pub purchases: u32,
    pub casts: u32,
    pub victories: BTreeMap<String, u32>,
    /// The last fight won, with the rewards that it paid.
    pub last_victory: Option<FightTerms>,
    pub stories: BTreeSet<String>,
    /// For each story that was won, the count of `days` then.
    pub days_at_wins: BTreeMap<String, u32>,
    /// What was chosen in stories, for later ones to read.
    pub choices: BTreeMap<String, String>,
    pub feats: BTreeSet<String>,
    pub class_ticks: BTreeMap<Class, u32>,
    pub ranks: BTreeMap<Track, usize>,
    /// The last day with focus time, and its minutes that counted against a boss.
    pub focused: Option<(NaiveDate, u32)>,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
pub struct Achievement {
    pub id: String,
    pub measure: Measure,
    pub goal: u32,
    /// An item that the achievement lets the hero wear. The achievement's name can also be used as a title.
    pub look: Option<String>,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Measure {
    Streak,
    Level,
    Ticks,
    Days,
    HardTicks,
    Victories,
    /// The number of different bosses beaten.
    Bosses,
    Story(String),
    Stories,
    Feat(String),
    Finds,
    Purchases,
    Casts,
}

content!(all: Achievement = "achievements.json");

impl HeroStats {
    /// Whether a find is now guaranteed, after too many ticks without one. The first comes by the second day.
    pub(super) fn is_due_a_find(&self) -> bool {
        self.dry_run >= if self.finds == 0 { 1 } else { TUNING.longest_dry_run }
    }

    pub fn victories(&self) -> u32 {
        self.victories.values().sum()
    }
}
