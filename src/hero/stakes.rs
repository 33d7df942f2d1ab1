//! The table of what a task is worth, before the hero's attributes apply.

use serde::{Deserialize, Serialize};

use super::Attribute;
use crate::named::named_enum;
use crate::points::Points;

named_enum! {
    /// How much effort a task takes.
    Difficulty {
        /// 5 XP, or 8 if it trains an attribute.
        Easy = "easy",
        /// 10 XP, or 15 if it trains an attribute.
        Medium = "medium",
        /// 25 XP, or 30 if it trains an attribute.
        Hard = "hard",
    }
}

named_enum! {
    /// Whether something is done once or again and again.
    Kind {
        /// Stays until it is ticked. One that repeats then moves to its next date.
        Task = "task",
        /// Repeats, and builds a streak. A missed day is gone.
        Habit = "habit",
        /// Tapped up or down any number of times, and never due.
        Tally = "tally",
    }
}

/// All that the rules need to know of a task. The ledger keeps a copy, so an edit changes nothing earned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredStakes", into = "StoredStakes")]
pub(crate) struct Stakes {
    pub kind: Kind,
    pub difficulty: Difficulty,
    pub attribute: Option<Attribute>,
}

impl Stakes {
    /// XP by the table, given the streak before the tick.
    pub fn xp(self, streak: u32) -> Points {
        let modifier = match self.kind {
            Kind::Habit => streak.saturating_add(10).min(30),
            Kind::Task | Kind::Tally => 10,
        };
        self.base().times(modifier.into(), 10)
    }

    fn base(self) -> Points {
        let (untagged, tagged) = match self.difficulty {
            Difficulty::Easy => (5, 8),
            Difficulty::Medium => (10, 15),
            Difficulty::Hard => (25, 30),
        };
        Points::whole(if self.attribute.is_some() { tagged } else { untagged })
    }

    /// How far one tick trains the tagged attribute.
    pub fn training(self) -> Points {
        Points::from_hundredths(match self.difficulty {
            Difficulty::Easy => 10,
            Difficulty::Medium => 20,
            Difficulty::Hard => 40,
        })
    }
}

/// Stored without field names, since every midnight lists all that was due.
type StoredStakes = (Kind, Difficulty, Option<Attribute>);

impl From<StoredStakes> for Stakes {
    fn from((kind, difficulty, attribute): StoredStakes) -> Self {
        Self { kind, difficulty, attribute }
    }
}

impl From<Stakes> for StoredStakes {
    fn from(stakes: Stakes) -> Self {
        (stakes.kind, stakes.difficulty, stakes.attribute)
    }
}
