//! The bosses, and what it takes to beat each.

use serde::Deserialize;

use super::content::content;
use super::{Attribute, Difficulty};

#[derive(Debug, PartialEq, Eq, Deserialize)]
pub struct Boss {
    pub id: String,
    /// How many days with a tick unlock this boss.
    pub opens: u32,
    /// The story that must have been won too.
    pub after: Option<String>,
    pub(super) health: i64,
    pub twist: Twist,
    /// The background scene.
    pub area: String,
}

/// A boss's special rule. A weakness doubles a tick's damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Twist {
    WeakToDifficulty(Difficulty),
    WeakToAttribute(Attribute),
    /// Weak to streaks of at least this many days.
    WeakToStreaks(u32),
    /// Each tick strikes this many percent harder for each before it that day.
    Combo(i64),
    /// Heals this percentage of its health after a day with no tick, at most once between visits.
    HealsWhenIdle(i64),
    /// Drains this much mana with each blow.
    DrainsMana(i64),
    StrikesHarder(i64),
}

content!(all: Boss = rules.bosses);
