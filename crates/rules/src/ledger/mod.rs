//! The ledger: a list of what happened, which is replayed to compute the hero.
//!
//! Entries hold facts, and the replay works out what they earn and cost. Change an entry and replay, and all later
//! figures follow. Values that must never change are stored in entries too: drops, prices, prizes and a fight's terms.

mod end_of_day;
mod merging;
mod midnight;
mod night;
mod protection;
mod recent;
mod state;

use std::collections::BTreeMap;

use chrono::{NaiveDate, NaiveTime};
use serde::{Deserialize, Serialize};

pub use self::state::{Effect, LedgerState};
use crate::hero::camp::Pennant;
use crate::hero::{Attribute, Change, Find, Prize, Stakes};
use crate::planner::{DueDateMove, Quota, Target, TaskId};
use crate::points::Points;
pub use merging::{Tap, merge_taps};
pub use midnight::{midnight, nights_that_count};
pub use protection::{DamageProtection, Strictness};

/// A tally pays for this many pluses a day.
pub const TAPS_THAT_PAY: u32 = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Entry {
    /// The user's first activity of the day. It ends an absence.
    Visit,
    Tick(Tick),
    Part(PartialTick),
    /// A tally's plus beyond the number that earn a reward.
    Extra(TaskId),
    Slip(TallyMinus),
    Skip(Skip),
    /// Marks a habit as done on a day long past, or in imported history. It earns nothing.
    CheckIn(TaskId),
    /// Marks a ticked day long past as not done. Its rewards are kept.
    Struck(TaskId),
    #[serde(rename = "mended")]
    StreakCorrection(StreakCorrection),
    Paused(bool),
    Gentle(bool),
    /// Whether a night's damage is capped from this entry on. See [`Strictness::Balanced`].
    Balanced(bool),
    PointSpent(Attribute),
    Reward(Reward),
    ManaSpent(Points),
    Lap(Lap),
    Hero(Change),
    DoneByOther(DoneByOther),
    /// The night lists a shared task, but the party's records say that it was not the user's to do by then.
    Excused(TaskId),
    Saved(Saving),
    /// The version of the rules from this entry on. The ledger starts at version 1.
    Rules(u32),
    /// Always the last entry of its day.
    Midnight(Midnight),
}

impl Entry {
    /// The task that it is about.
    pub fn task(&self) -> Option<TaskId> {
        match self {
            Self::Tick(Tick { task, .. })
            | Self::Part(PartialTick { task, .. })
            | Self::Slip(TallyMinus { task, .. })
            | Self::Skip(Skip { task, .. })
            | Self::StreakCorrection(StreakCorrection { task, .. })
            | Self::DoneByOther(DoneByOther { task, .. })
            | Self::Excused(task)
            | Self::Extra(task)
            | Self::CheckIn(task)
            | Self::Struck(task) => Some(*task),
            _ => None,
        }
    }

    /// Replaces each task id in it, since each device has its own.
    pub fn renumber(&mut self, mut new_id: impl FnMut(TaskId) -> TaskId) {
        match self {
            Self::Tick(Tick { task, .. })
            | Self::Part(PartialTick { task, .. })
            | Self::Slip(TallyMinus { task, .. })
            | Self::Skip(Skip { task, .. })
            | Self::StreakCorrection(StreakCorrection { task, .. })
            | Self::DoneByOther(DoneByOther { task, .. })
            | Self::Excused(task)
            | Self::Extra(task)
            | Self::CheckIn(task)
            | Self::Struck(task) => *task = new_id(*task),
            Self::Midnight(night) => {
                let Midnight { due, overdue, quotas, too_new, limits, families, ties, spared: _ } = night;
                let at_stake = due.iter_mut().chain(overdue).chain(limits).map(|(task, _)| task);
                for task in at_stake.chain(quotas.iter_mut().map(|(task, ..)| task)).chain(too_new).chain(ties) {
                    *task = new_id(*task);
                }
                *families = families.iter().map(|(task, top)| (new_id(*task), new_id(*top))).collect();
            }
            _ => {}
        }
    }

    /// How a tick or skip moved its task's date.
    pub fn turn(&self) -> Option<DueDateMove> {
        match self {
            Self::Tick(Tick { turn, .. }) | Self::Skip(Skip { turn, .. }) => *turn,
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reward {
    /// What the reward was for. The database allows only one reward for each source.
    pub source: String,
    pub prize: Prize,
}

impl Reward {
    /// The name of the reward that says a story was won.
    pub const WON: &str = "#won";

    pub fn source_in(story: &str, reward: &str) -> String {
        format!("story/{story}/{reward}")
    }

    /// The source for a feat: a reward with no prize, which counts toward an achievement.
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
pub struct Tick {
    pub task: TaskId,
    pub stakes: Stakes,
    /// The day the tick was made. With "I did it", this is later than the day it counts for.
    pub made_on: NaiveDate,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub find: Option<Find>,
    /// How the tick moved a repeating task's date.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub turn: Option<DueDateMove>,
    /// Set if it finished the last task of a list.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub pennant: Option<Box<Pennant>>,
    /// Set if a quest asked for the task that had waited longest, and this was it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_oldest: bool,
}

impl Tick {
    /// A tick that finds nothing and moves no date.
    pub fn plain(task: TaskId, stakes: Stakes, made_on: NaiveDate) -> Self {
        Self { task, stakes, made_on, find: None, turn: None, pennant: None, is_oldest: false }
    }
}

/// Another member's tick of a shared task. It pays nothing here, and the task is not missed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DoneByOther {
    pub task: TaskId,
    pub name: String,
    /// Set if it was only one of a habit's several times.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time: Option<NaiveTime>,
}

/// Gold given towards the party's reward. A [`Reward`] settles it, with whatever comes back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Saving {
    pub id: String,
    pub goal: String,
    pub gold: Points,
}

impl Saving {
    /// The source of the reward that settles it.
    pub fn source(&self) -> String {
        format!("saving/{}", self.id)
    }
}

/// A first finish of a maze, or a faster one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lap {
    pub course: String,
    /// `None` if it was not timed.
    pub milliseconds: Option<u32>,
}

/// A tally's minus.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TallyMinus {
    pub task: TaskId,
    pub stakes: Stakes,
    /// If set, this slip cannot make the hero faint. See `Midnight::spared`.
    pub spared: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Skip {
    pub task: TaskId,
    /// How the skip moved a task's date. `None` for a habit, which is just excused for the day.
    pub turn: Option<DueDateMove>,
    /// Set if this is really a second tick in one day, for the next date of a rare repeat. It earns nothing.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_a_tick: bool,
}

impl Skip {
    pub fn of_habit(task: TaskId) -> Self {
        Self { task, turn: None, is_a_tick: false }
    }
}

/// A streak set by a correction or an import. It is recorded on the day it was made, so earlier rewards stay the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct StreakCorrection {
    pub task: TaskId,
    /// The streak at the start of this entry's day.
    pub streak: u32,
    /// The day that was corrected.
    pub day: NaiveDate,
    pub is_done: bool,
}

/// A tick that does only part of a habit's daily count. It earns nothing, but reduces the night's damage.
///
/// On a limit it counts one more, and `missing` is all or nothing: whether the day is now over the limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PartialTick {
    pub task: TaskId,
    /// The alarm that it answers.
    pub alarm: Option<NaiveTime>,
    /// The amount still to do after this tick, and the day's whole amount.
    pub missing: (u32, u32),
    /// The progress so far toward a daily target.
    #[serde(default)]
    pub so_far: Points,
    /// Its alarm was skipped rather than ticked.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub skipped: bool,
}

impl PartialTick {
    /// `missing` counts hundredths.
    pub fn of_target(task: TaskId, so_far: Points, target: &Target) -> Self {
        let hundredths = |amount: Points| u32::try_from(amount.hundredths()).unwrap_or(0);
        let missing = (hundredths(target.amount - so_far), hundredths(target.amount));
        Self { task, alarm: None, missing, so_far, skipped: false }
    }

    pub fn of_limit(task: TaskId, so_far: Points, at_most: &Target) -> Self {
        Self { task, alarm: None, missing: ((so_far > at_most.amount).into(), 1), so_far, skipped: false }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Midnight {
    pub due: Vec<(TaskId, Stakes)>,
    pub overdue: Vec<(TaskId, Stakes)>,
    /// Habits whose week or month ends with this day.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub quotas: Vec<(TaskId, Stakes, Quota)>,
    /// Tasks added too late to do damage. The morning report still lists them, for "I did it".
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub too_new: Vec<TaskId>,
    /// Limits, which are missed only if the day's last count is over.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub limits: Vec<(TaskId, Stakes)>,
    /// Each subtask of this night, with its topmost parent. They hurt as one.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub families: BTreeMap<TaskId, TaskId>,
    /// The tasks from oldest to newest, where sync has given them ids in another order. The older one wins a tie.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub ties: Vec<TaskId>,
    /// Set if the hero survived this night before an undo or a merge, which then cannot cause a faint.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub spared: bool,
}

impl Midnight {
    /// The task's topmost parent, or else the task itself.
    fn family_of(&self, task: TaskId) -> TaskId {
        self.families.get(&task).copied().unwrap_or(task)
    }

    /// A key that sorts tasks from oldest to newest.
    fn age_order(&self, task: TaskId) -> (Option<usize>, TaskId) {
        (self.ties.iter().position(|other| *other == task), task)
    }

    /// The tasks that can hurt.
    pub fn tasks(&self) -> impl Iterator<Item = TaskId> {
        let at_stake = self.due.iter().chain(&self.overdue).chain(&self.limits).map(|(task, _)| *task);
        at_stake.chain(self.quotas.iter().map(|(task, ..)| *task))
    }

    pub fn stakes_of(&self, task: TaskId) -> Option<Stakes> {
        self.due.iter().chain(&self.overdue).find(|(id, _)| *id == task).map(|(_, stakes)| *stakes)
    }
}
