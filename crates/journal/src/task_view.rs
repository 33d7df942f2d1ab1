//! One task as it stands today.

use chrono::{NaiveDate, NaiveTime};
use rules::hero::{Attribute, Difficulty, Kind, Stakes};
use rules::planner::{
    Due, ImportInfo, Place, Priority, Quota, Reminder, Repeat, Sharing, Step, Target, TaskId, TaskInput, TimeState,
    Timing,
};
use rules::points::Points;

/// A task, habit or tally, as of the journal's day.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TaskView {
    /// The task's id, for use in commands.
    pub id: TaskId,
    /// Its UUID, which is the same on every device.
    pub uuid: String,
    /// The title, on one line.
    pub title: String,
    /// The user's comments.
    pub notes: String,
    /// Task, habit or tally.
    pub kind: Kind,
    /// Sets what it earns and costs.
    pub difficulty: Difficulty,
    /// What it trains.
    pub attribute: Option<Attribute>,
    /// How it repeats, if it does.
    pub repeat: Option<Repeat>,
    /// The date it is due now or next. `None` for Someday, for a tally, and for a habit that has ended.
    pub due: Option<NaiveDate>,
    /// The time of day that it is due at.
    pub due_time: Option<NaiveTime>,
    /// Where it stands by its dates.
    pub place: Place,
    /// Whether it is ticked: today for something that repeats, or ever for a one-off task. False for a tally.
    pub done: bool,
    /// Whether a habit is excused today.
    pub skipped: bool,
    /// A habit's ticks in a row.
    pub streak: u32,
    /// The number of days on which it was ever done.
    pub check_ins: u32,
    /// The times of day at which it rings, in the day's order.
    pub alarms: Vec<NaiveTime>,
    /// Whether an alarm goes on ringing, rather than sounding once.
    pub rings_until_answered: bool,
    /// The ticks that it still needs today: more than one for a habit with a target or with several alarms.
    pub ticks_left: u32,
    /// What has become of each alarm today, for a habit that needs a tick for each.
    pub times: Vec<(NaiveTime, TimeState)>,
    /// The local time of each tick made today.
    pub ticked_at: Vec<NaiveTime>,
    /// How much a habit asks for in a day.
    pub target: Option<Target>,
    /// How much of that is done today.
    pub so_far: Points,
    /// A tally's pluses today.
    pub pluses: u32,
    /// A tally's minuses today.
    pub minuses: u32,
    /// Its checklist.
    pub checklist: Vec<Step>,
    /// As the user spelt them.
    pub tags: Vec<String>,
    /// The priority flag.
    pub flagged: bool,
    /// Its priority, which is the highest if it is flagged.
    pub priority: Priority,
    /// The name of its list. `None` for the Inbox.
    pub list: Option<String>,
    /// The task that it is a subtask of.
    pub parent: Option<TaskId>,
    /// The date on which it comes on to Today, if it has one.
    pub start: Option<NaiveDate>,
    /// Its reminders.
    pub reminders: Vec<Reminder>,
    /// Whether it is an event, which cannot be ticked or missed.
    pub event: bool,
    /// The most that a day allows, if it is a limit. `so_far` has today's count.
    pub at_most: Option<Target>,
    /// For a limit of zero: the days since it was last counted, or else since it began.
    pub days_since: Option<u32>,
    /// In a shared list, the name of the one member that it falls to on its date. `None` if it is for anyone or everyone.
    pub assignee: Option<String>,
    /// The other members of the party who have finished it, or ticked it or one of its times today.
    #[doc(hidden)]
    pub done_by: Vec<String>,
    #[doc(hidden)]
    pub sharing: Option<Sharing>,
    /// The alarm that the next tick would answer, where each needs its own.
    #[doc(hidden)]
    pub alarm_in_turn: Option<NaiveTime>,
    #[doc(hidden)]
    pub timing: Timing,
    /// Whether more than one date of this repeating task is waiting for a tick.
    #[doc(hidden)]
    pub is_behind: bool,
    /// For a habit like "3 times a week": the current week or month, and its ticks so far.
    #[doc(hidden)]
    pub quota: Option<(Quota, u32)>,
    #[doc(hidden)]
    pub finished_on: Option<NaiveDate>,
    /// Added too late today to hurt tonight.
    #[doc(hidden)]
    pub too_new: bool,
    /// The fraction that would count as missed tonight, as (missing, total).
    #[doc(hidden)]
    pub missing_share: (u32, u32),
    /// Details of the import, if the task was imported.
    #[doc(hidden)]
    pub import_info: Option<ImportInfo>,
    /// Whether it is missed tonight, if nothing more is done.
    #[doc(hidden)]
    pub is_at_stake: bool,
}

impl TaskView {
    /// The task as it is, to change and hand to [`Command::Edit`](super::Command::Edit).
    pub fn input(&self) -> TaskInput {
        TaskInput {
            more_may_come: (),
            title: self.title.clone(),
            notes: self.notes.clone(),
            difficulty: self.difficulty,
            attribute: self.attribute,
            repeat: self.repeat.clone(),
            due: self.timing.due.map_or(Due::Someday, Due::On),
            alarms: self.alarms.clone(),
            rings_until_answered: self.rings_until_answered,
            stays: self.timing.that_stays().is_some_and(|schedule| !schedule.repeat.always_stays()),
            tally: self.kind == Kind::Tally,
            target: self.target.clone(),
            checklist: self.checklist.clone(),
            tags: self.tags.clone(),
            flagged: self.flagged,
            unflagged: if self.flagged { Priority::None } else { self.priority },
            due_time: self.due_time,
            list: self.list.clone(),
            parent: self.parent,
            start: self.start,
            reminders: self.reminders.clone(),
            event: self.event,
            at_most: self.at_most.clone(),
            assignee: self
                .sharing
                .as_ref()
                .filter(|sharing| sharing.id.is_some())
                .map(|sharing| sharing.assignee.clone()),
        }
    }

    #[doc(hidden)]
    pub fn stakes(&self) -> Stakes {
        Stakes { kind: self.kind, difficulty: self.difficulty, attribute: self.attribute }
    }

    /// Whether only missed times are left today. The app must not urge making those up: they may be medicine doses.
    #[doc(hidden)]
    pub fn has_only_missed_times(&self) -> bool {
        let has = |wanted| self.times.iter().any(|(_, state)| *state == wanted);
        has(TimeState::Missed) && !has(TimeState::Open)
    }

    /// The time of day that it is at: the dose in turn, or else its due time, or else its first alarm.
    #[doc(hidden)]
    pub fn time(&self) -> Option<NaiveTime> {
        self.alarm_in_turn.or(self.due_time).or(self.alarms.first().copied())
    }

    /// Whether it has an alarm or a reminder.
    #[doc(hidden)]
    pub fn rings(&self) -> bool {
        !self.alarms.is_empty() || !self.reminders.is_empty()
    }

    /// Whether another member gave it, and it neither rings nor hurts until it is accepted.
    #[doc(hidden)]
    pub fn asks_to_be_accepted(&self) -> bool {
        let is_open = self.finished_on.is_none() && self.place != Place::Archived;
        is_open && self.sharing.iter().any(|sharing| sharing.asks_to_be_accepted(self.rings()))
    }

    /// Whether it waits for a tick today.
    #[doc(hidden)]
    pub fn is_to_do(&self) -> bool {
        self.place == Place::Today && self.ticks_left > 0 && !self.skipped
    }
}
