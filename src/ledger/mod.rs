//! What happened, and the fold that turns it into a hero.
//!
//! Entries hold facts, and no amount that depends on the hero. Change one, fold again, and every figure after it
//! follows. A game's prizes and prices are such facts: a later edition of a story must not change what was paid.

mod standing;

use chrono::{NaiveDate, NaiveTime};
use serde::{Deserialize, Serialize};

pub(crate) use standing::{Effect, Standing};

use crate::hero::{Attribute, Change, Find, Prize, Stakes};
use crate::planner::TaskId;
use crate::points::Points;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Entry {
    /// The day's first sign of the user. It ends an absence.
    Visit,
    Tick(Tick),
    Part(Part),
    PointSpent(Attribute),
    Reward(Reward),
    ManaSpent(Points),
    Hero(Change),
    /// Always the last entry of its day.
    Midnight(Midnight),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Reward {
    /// What it was for. The database lets each source pay once.
    pub source: String,
    pub prize: Prize,
}

impl Reward {
    /// The name of the reward that says a story was won.
    pub const WON: &str = "#won";

    pub fn source_in(story: &str, reward: &str) -> String {
        format!("story/{story}/{reward}")
    }

    fn story_won(&self) -> Option<&str> {
        self.source.strip_prefix("story/")?.strip_suffix(Self::WON)?.strip_suffix('/')
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tick {
    pub task: TaskId,
    pub stakes: Stakes,
    /// Later than the day it counts for, if it came from "I did it".
    pub made_on: NaiveDate,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub find: Option<Find>,
}

/// A tick that leaves a habit short of its day's count. It pays nothing, and lessens the night's damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Part {
    pub task: TaskId,
    /// The alarm that it answers.
    pub alarm: NaiveTime,
    /// The ticks still to make after it, and those of a whole day.
    pub missing: (u32, u32),
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Midnight {
    pub due: Vec<(TaskId, Stakes)>,
    pub overdue: Vec<(TaskId, Stakes)>,
    /// Added too late to hurt. The report lists them all the same, for "I did it".
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub too_new: Vec<TaskId>,
    /// The hero lived through this night before an undo, so may not faint in it now.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub spared: bool,
}

impl Midnight {
    pub fn stakes_of(&self, task: TaskId) -> Option<Stakes> {
        self.due.iter().chain(&self.overdue).find(|(id, _)| *id == task).map(|(_, stakes)| *stakes)
    }
}
