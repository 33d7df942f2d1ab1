//! What happened, and the fold that turns it into a hero.
//!
//! Entries hold facts, and the fold works out what they earn and cost. Change one, fold again, and every figure after
//! it follows. What must not change afterwards is a fact too: a drop, a price, a game's prize, the terms of a fight.

mod mercy;
mod night;
mod recent;
mod standing;

use chrono::{NaiveDate, NaiveTime};
use serde::{Deserialize, Serialize};

pub(crate) use mercy::Mercy;
pub(crate) use standing::{Effect, Standing};

use crate::hero::{Attribute, Change, Find, Prize, Stakes};
use crate::planner::{Quota, TaskId, Turn};
use crate::points::Points;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Entry {
    /// The day's first sign of the user. It ends an absence.
    Visit,
    Tick(Tick),
    Part(Part),
    /// A tally's plus, after those that pay.
    Extra(TaskId),
    Slip(Slip),
    Skip(Skip),
    /// A day long past on which a habit was done after all, or one from another app's history. It pays nothing.
    CheckIn(TaskId),
    /// One on which it was not, though it was ticked. It takes nothing back.
    Struck(TaskId),
    Mended(Mended),
    Paused(bool),
    Gentle(bool),
    PointSpent(Attribute),
    Reward(Reward),
    ManaSpent(Points),
    Lap(Lap),
    Hero(Change),
    /// Always the last entry of its day.
    Midnight(Midnight),
}

impl Entry {
    /// The task that it is about.
    pub fn task(&self) -> Option<TaskId> {
        match self {
            Self::Tick(Tick { task, .. })
            | Self::Part(Part { task, .. })
            | Self::Slip(Slip { task, .. })
            | Self::Skip(Skip { task, .. })
            | Self::Mended(Mended { task, .. })
            | Self::Extra(task)
            | Self::CheckIn(task)
            | Self::Struck(task) => Some(*task),
            _ => None,
        }
    }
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

    /// One with no prize, which an achievement counts.
    pub fn source_of_feat(feat: &str) -> String {
        format!("feat/{feat}")
    }

    fn feat(&self) -> Option<&str> {
        self.source.strip_prefix("feat/")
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
    /// For a repeating task.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turn: Option<Turn>,
}

/// A first finish of a maze, or a faster one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Lap {
    pub course: String,
    /// `None` if it was not timed.
    pub milliseconds: Option<u32>,
}

/// A tally's minus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Slip {
    pub task: TaskId,
    pub stakes: Stakes,
    /// As for a midnight.
    pub spared: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Skip {
    pub task: TaskId,
    /// A task moves on, where a habit is excused.
    pub turn: Option<Turn>,
}

/// What a correction or an import makes of a streak. It stands on the day it was made, so no earlier pay changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Mended {
    pub task: TaskId,
    /// As this entry's day began.
    pub streak: u32,
    /// The day that was corrected.
    pub day: NaiveDate,
    pub is_done: bool,
}

/// A tick that leaves a habit short of its day's count. It pays nothing, and lessens the night's damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Part {
    pub task: TaskId,
    /// The alarm that it answers.
    pub alarm: Option<NaiveTime>,
    /// What is still to do after it, and the whole of the day's.
    pub missing: (u32, u32),
    /// Of a daily target.
    #[serde(default)]
    pub so_far: Points,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Midnight {
    pub due: Vec<(TaskId, Stakes)>,
    pub overdue: Vec<(TaskId, Stakes)>,
    /// Habits whose week or month ends with this day.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub quotas: Vec<(TaskId, Stakes, Quota)>,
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
