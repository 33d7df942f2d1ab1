//! A fight with a boss: ticks and skills strike it, and misses let it strike back.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::bosses::{self, Boss, Twist};
use super::versions::Rules;
use crate::points::Points;

const LOG_LENGTH: usize = 12;

/// A fight's boss, health and rewards, which are fixed when it starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FightTerms {
    pub boss: String,
    pub health: Points,
    pub xp: Points,
    pub gold: Points,
    pub drop: Option<String>,
    /// Only a rematch gives any.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub materials: Option<i64>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fight {
    pub terms: FightTerms,
    pub health: Points,
    /// Recent events, oldest first.
    pub log: Vec<Event>,
    /// The total number of events, including those dropped from `log`.
    pub events: u32,
    /// How many more ticks deal double damage.
    pub rallied: u32,
    pub stunned: Option<NaiveDate>,
    /// The day of the last tick (or of the fight's start), and the number of ticks on that day.
    pub(super) active: (NaiveDate, i64),
    /// A fight waiting its turn. It was started after this one was won, but the winning tick was then undone.
    pub(super) next: Option<FightTerms>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Event {
    /// A tick's damage, and whether the boss's twist raised it.
    Tick(Points, bool),
    Skill(String, Points),
    Focus(Points),
    Blows(Points),
    Healed(Points),
}

impl Fight {
    pub(super) fn new(terms: FightTerms, day: NaiveDate) -> Self {
        Self {
            health: terms.health,
            terms,
            log: Vec::new(),
            events: 0,
            rallied: 0,
            stunned: None,
            active: (day, 0),
            next: None,
        }
    }

    pub fn boss(&self) -> Option<&'static Boss> {
        bosses::find(&self.terms.boss)
    }

    pub(super) fn twist(&self, rules: &Rules) -> Option<Twist> {
        rules.bosses.iter().find(|boss| boss.id == self.terms.boss).map(|boss| boss.twist)
    }

    pub(super) fn note(&mut self, event: Event) {
        self.log.drain(..(self.log.len() + 1).saturating_sub(LOG_LENGTH));
        self.log.push(event);
        self.events += 1;
    }
}
