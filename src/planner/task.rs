//! A task or habit, as it is typed and as it is kept.

use std::fmt;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::typed::{self, Invalid};
use crate::hero::{Attribute, Difficulty, Kind, Stakes};
use crate::named::named_enum;

/// A task's short number. Each account counts from 1, and never uses a number twice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(transparent)]
pub struct TaskId(pub i64);

impl fmt::Display for TaskId {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

named_enum! {
    /// How a habit comes round again.
    Repeat {
        /// Every day.
        Daily = "daily",
    }
}

/// When a task is due, or when a habit starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Due {
    /// On the journal's day.
    Today,
    /// On this date.
    On(NaiveDate),
    /// Whenever. It never hurts.
    Someday,
}

/// Which list a task is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// Due today, or overdue.
    Today,
    /// Due on a later date.
    Later,
    /// Without a date.
    Someday,
    /// Ticked on a day that has ended.
    Finished,
}

/// What the user says of a task, to add or edit it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct TaskInput {
    /// Up to 1,000 characters.
    pub title: String,
    /// Up to 100,000 characters.
    pub notes: String,
    /// Sets what it earns and costs.
    pub difficulty: Difficulty,
    /// One of [`Attribute::TRAINABLE`].
    pub attribute: Option<Attribute>,
    /// Makes it a habit.
    pub repeat: Option<Repeat>,
    /// With a repeat, the first date.
    pub due: Due,
}

impl TaskInput {
    /// A medium, untagged task that is due today.
    pub fn new(title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            notes: String::new(),
            difficulty: Difficulty::Medium,
            attribute: None,
            repeat: None,
            due: Due::Today,
        }
    }

    #[cfg(feature = "window")]
    pub(crate) fn stakes(&self) -> Stakes {
        stakes(self.repeat, self.difficulty, self.attribute)
    }

    pub(crate) fn check(&self, today: NaiveDate) -> Result<Details, Invalid> {
        if let Some(attribute) = self.attribute.filter(|attribute| !Attribute::TRAINABLE.contains(attribute)) {
            return Err(Invalid::Untrainable(attribute));
        }
        let due = match self.due {
            Due::Today => Some(today),
            Due::On(date) => Some(typed::plausible(date)?),
            Due::Someday if self.repeat.is_some() => return Err(Invalid::HabitWithoutStart),
            Due::Someday => None,
        };
        Ok(Details {
            title: typed::title(&self.title)?,
            notes: typed::notes(&self.notes)?,
            difficulty: self.difficulty,
            attribute: self.attribute,
            repeat: self.repeat,
            due,
        })
    }
}

/// A [`TaskInput`] that has been checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Details {
    pub title: String,
    pub notes: String,
    pub difficulty: Difficulty,
    pub attribute: Option<Attribute>,
    pub repeat: Option<Repeat>,
    pub due: Option<NaiveDate>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Task {
    pub id: TaskId,
    pub details: Details,
    pub added_on: NaiveDate,
    /// Added in the last three hours of that day.
    pub added_late: bool,
    /// Never set for a habit.
    pub finished_on: Option<NaiveDate>,
    pub check_ins: u32,
    pub position: i64,
}

impl Task {
    pub fn stakes(&self) -> Stakes {
        stakes(self.details.repeat, self.details.difficulty, self.details.attribute)
    }

    pub fn kind(&self) -> Kind {
        self.stakes().kind
    }

    /// The date it is due now or next. Only a task's can be in the past.
    pub fn due(&self, today: NaiveDate) -> Option<NaiveDate> {
        match self.details.repeat {
            Some(Repeat::Daily) => self.details.due.map(|first| first.max(today)),
            None => self.details.due,
        }
    }

    pub fn place(&self, today: NaiveDate) -> Place {
        match self.due(today) {
            _ if self.finished_on.is_some_and(|day| day < today) => Place::Finished,
            Some(due) if due <= today => Place::Today,
            Some(_) => Place::Later,
            None => Place::Someday,
        }
    }

    /// Whether this day's end hurts if it is not done by then.
    pub fn is_at_stake(&self, day: NaiveDate) -> bool {
        self.place(day) == Place::Today && !self.is_too_new(day)
    }

    pub fn is_too_new(&self, day: NaiveDate) -> bool {
        self.added_late && self.added_on == day
    }
}

fn stakes(repeat: Option<Repeat>, difficulty: Difficulty, attribute: Option<Attribute>) -> Stakes {
    let kind = if repeat.is_some() { Kind::Habit } else { Kind::Task };
    Stakes { kind, difficulty, attribute }
}
