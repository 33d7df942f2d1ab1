//! A task, habit or tally as the user gives it.

use chrono::{NaiveDate, NaiveTime, TimeDelta};
use serde::{Deserialize, Serialize};

use super::calendar::days_ahead;
use super::{Assignee, Priority, Reminder, Repeat, Target, TaskId};
use crate::hero::{Attribute, Difficulty, Kind, Stakes};

/// When a task is due, or when a repeat starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Due {
    /// On the journal's current day.
    Today,
    /// On this date.
    On(NaiveDate),
    /// No date. The task never does damage.
    Someday,
}

impl Due {
    /// The date, or `None` for Someday.
    #[doc(hidden)]
    pub fn date(self, today: NaiveDate) -> Option<NaiveDate> {
        match self {
            Self::Today => Some(today),
            Self::On(date) => Some(date),
            Self::Someday => None,
        }
    }
}

/// A line of a checklist.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// The step's text, up to 1,000 characters.
    pub text: String,
    /// Whether the step is ticked. It is cleared when the task repeats.
    pub done: bool,
}

impl Step {
    #[doc(hidden)]
    pub fn with_state(text: String, done: bool) -> Self {
        Self { text, done }
    }

    /// A step that is not done.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), done: false }
    }
}

/// The user's input for adding or editing a task.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default = "TaskInput::untitled")]
pub struct TaskInput {
    /// Up to 1,000 characters.
    pub title: String,
    /// Up to 100,000 characters.
    pub notes: String,
    /// Sets what it earns and costs.
    pub difficulty: Difficulty,
    /// What it trains: one of [`Attribute::TRAINABLE`].
    pub attribute: Option<Attribute>,
    /// How the task repeats. A daily or weekly repeat, or so many times a week or month, makes it a habit.
    pub repeat: Option<Repeat>,
    /// With a new repeat, the first date. For a task whose repeat is unchanged, this moves its next date alone.
    pub due: Due,
    /// Up to 12 times of day. A habit with no target needs a tick for each.
    pub alarms: Vec<NaiveTime>,
    /// Whether an alarm goes on ringing, rather than sounding once.
    pub rings_until_answered: bool,
    /// Makes a repeat a task that stays until ticked, not a habit. Monthly, yearly and after-done repeats always stay.
    pub stays: bool,
    /// Makes it a tally, which has no repeat, date or alarm.
    pub tally: bool,
    /// The daily amount to reach. Only a habit can have one.
    pub target: Option<Target>,
    /// Up to 500 lines. Blank ones are dropped.
    pub checklist: Vec<Step>,
    /// Up to 30, of up to 100 characters each.
    pub tags: Vec<String>,
    /// The priority flag, which is [`Priority::High`]. See [`set_priority`](Self::set_priority) for the others.
    pub flagged: bool,
    /// The time of day that the task is due. It does not ring or cause damage.
    pub due_time: Option<NaiveTime>,
    /// The name of its list, which is made if there is none. `None` is the Inbox. A subtask is in its parent's list.
    pub list: Option<String>,
    /// The task that this is a subtask of.
    pub parent: Option<TaskId>,
    /// Keeps a task off Today until this date, and on it from then. A repeat's later dates start as many days ahead.
    /// For a habit, this is its first date.
    pub start: Option<NaiveDate>,
    /// Up to 100.
    pub reminders: Vec<Reminder>,
    /// Makes it an event, which shows and reminds, but cannot be ticked or missed. It needs a date.
    pub event: bool,
    /// Makes a habit a limit: the most that a day allows. Zero is for something given up.
    pub at_most: Option<Target>,
    /// Who it is for, in a shared list. `None` leaves that as it is, and a new task is then for anyone.
    #[doc(hidden)]
    pub assignee: Option<Assignee>,
    /// The priority while `flagged` is off.
    #[doc(hidden)]
    pub unflagged: Priority,
    /// Stands in for `#[non_exhaustive]`, which would keep our other crates from writing `..TaskInput::new(title)`.
    #[doc(hidden)]
    pub more_may_come: (),
}

impl TaskInput {
    /// A medium task that is due today, and trains no attribute.
    pub fn new(title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            more_may_come: (),
            notes: String::new(),
            difficulty: Difficulty::Medium,
            attribute: None,
            repeat: None,
            due: Due::Today,
            alarms: Vec::new(),
            rings_until_answered: false,
            stays: false,
            tally: false,
            target: None,
            checklist: Vec::new(),
            tags: Vec::new(),
            flagged: false,
            due_time: None,
            list: None,
            parent: None,
            start: None,
            reminders: Vec::new(),
            event: false,
            at_most: None,
            assignee: None,
            unflagged: Priority::None,
        }
    }

    /// Its priority.
    pub fn priority(&self) -> Priority {
        if self.flagged { Priority::High } else { self.unflagged }
    }

    /// Sets its priority, and `flagged` with it.
    pub fn set_priority(&mut self, priority: Priority) {
        self.flagged = priority == Priority::High;
        self.unflagged = if self.flagged { Priority::None } else { priority };
    }

    fn untitled() -> Self {
        Self::new("")
    }

    #[doc(hidden)]
    pub fn kind(&self) -> Kind {
        match &self.repeat {
            _ if self.tally => Kind::Tally,
            Some(repeat) if !self.stays && !self.event && !repeat.always_stays() => Kind::Habit,
            _ => Kind::Task,
        }
    }

    /// Shifts a habit from calendar dates to journal days. If days start at 05:00, Monday 04:30 is on Sunday's list.
    pub(crate) fn on_calendar_dates(self, today: NaiveDate, day_start: NaiveTime) -> Self {
        let mut shifts = self.alarms.iter().map(|time| -days_ahead(*time, day_start));
        let shift = shifts.next().filter(|first| *first != 0 && shifts.all(|other| other == *first));
        let (Some(shift), Some(repeat), Some(start), Kind::Habit) =
            (shift, &self.repeat, self.due.date(today), self.kind())
        else {
            return self;
        };
        let start = if repeat.is_daily() && start == today { today } else { start + TimeDelta::days(shift) };
        let repeat =
            if start < today { repeat.with_implied_days(start - TimeDelta::days(shift)) } else { repeat.clone() }
                .shifted(shift);
        Self { due: Due::On(repeat.natural_start(start.max(today))), repeat: Some(repeat), ..self }
    }

    #[doc(hidden)]
    pub fn stakes(&self) -> Stakes {
        Stakes { kind: self.kind(), difficulty: self.difficulty, attribute: self.attribute }
    }
}
