//! The bosses, and what it takes to beat each.

use serde::Deserialize;

use super::content::{TUNING, content};
use super::dice::Dice;
use super::fight::Challenge;
use super::{Attribute, Difficulty, Hero};
use crate::points::Points;

#[derive(Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct Boss {
    pub id: String,
    /// Days with a tick.
    pub opens: u32,
    health: i64,
    pub twist: Twist,
    /// The scene behind it.
    pub area: String,
}

/// A weakness doubles a tick's strike.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Twist {
    WeakToDifficulty(Difficulty),
    WeakToAttribute(Attribute),
    /// Of this many days or more.
    WeakToStreaks(u32),
    /// Each tick strikes this many percent harder for each before it that day.
    Combo(i64),
    /// This percentage of its health, once an absence.
    HealsWhenIdle(i64),
    /// With each blow.
    DrainsMana(i64),
    StrikesHarder(i64),
}

content!(all: Boss = "bosses.json");

impl Hero {
    pub(crate) fn victories_over(&self, boss: &Boss) -> u32 {
        self.record.victories.get(&boss.id).copied().unwrap_or(0)
    }

    /// Its health, which grows with each victory, and the XP and gold that it pays.
    pub(crate) fn stakes_against(&self, boss: &Boss) -> (Points, Points, Points) {
        let stronger = TUNING.health_percent_per_victory * i64::from(self.victories_over(boss));
        let health = Points::whole(boss.health).percent(100 + stronger);
        let share = |percent| health.percent(percent).rounded_down();
        (health, share(TUNING.xp_percent_of_health), share(TUNING.gold_percent_of_health))
    }

    /// The drop is rolled from the count of victories, so retreating does not change it.
    pub(crate) fn challenge(&self, boss: &Boss, dice: Dice) -> Challenge {
        let (health, xp, gold) = self.stakes_against(boss);
        let drop = self.boss_drop(dice.with(&boss.id).with(self.victories_over(boss).to_le_bytes()));
        Challenge { boss: boss.id.clone(), health, xp, gold, drop }
    }
}
