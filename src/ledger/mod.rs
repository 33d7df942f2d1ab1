//! What happened, and the fold that turns it into a hero.
//!
//! Entries hold facts, never amounts. Change one, fold again, and every figure after it follows.

mod standing;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

pub(crate) use standing::{Effect, Standing};

use crate::hero::{Attribute, Stakes};
use crate::planner::TaskId;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Entry {
    /// The day's first sign of the user. It ends an absence.
    Visit,
    Tick(Tick),
    PointSpent(Attribute),
    /// Always the last entry of its day.
    Midnight(Midnight),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Tick {
    pub task: TaskId,
    pub stakes: Stakes,
    /// Later than the day it counts for, if it came from "I did it".
    pub made_on: NaiveDate,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Midnight {
    pub due: Vec<(TaskId, Stakes)>,
    pub overdue: Vec<(TaskId, Stakes)>,
    /// The hero lived through this night before an undo, so may not faint in it now.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub spared: bool,
}

impl Midnight {
    pub fn stakes_of(&self, task: TaskId) -> Option<Stakes> {
        self.due.iter().chain(&self.overdue).find(|(id, _)| *id == task).map(|(_, stakes)| *stakes)
    }
}
