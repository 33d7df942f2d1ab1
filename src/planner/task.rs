//! A task or habit, as it is typed and as it is kept.

use chrono::{NaiveDate, NaiveTime};
use serde::{Deserialize, Serialize};

use super::TaskId;
use super::typed::{self, Invalid};
use crate::hero::{Attribute, Difficulty, Kind, Stakes};
use crate::named::named_enum;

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
    /// Up to 12 times of day. A habit needs a tick for each.
    #[serde(default)]
    pub alarms: Vec<NaiveTime>,
    /// Whether an alarm goes on ringing, rather than sounding once.
    #[serde(default)]
    pub rings_until_answered: bool,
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
            alarms: Vec::new(),
            rings_until_answered: false,
        }
    }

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
            Due::Someday if !self.alarms.is_empty() => return Err(Invalid::AlarmWithoutDate),
            Due::Someday => None,
        };
        Ok(Details {
            title: typed::title(&self.title)?,
            notes: typed::notes(&self.notes)?,
            difficulty: self.difficulty,
            attribute: self.attribute,
            repeat: self.repeat,
            due,
            alarms: typed::alarms(&self.alarms)?,
            rings_until_answered: self.rings_until_answered && !self.alarms.is_empty(),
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
    pub alarms: Vec<NaiveTime>,
    pub rings_until_answered: bool,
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

    /// Medicine at 08:00 and 20:00 is taken twice, while a task's alarms all remind of one deed.
    pub fn ticks_needed(&self) -> usize {
        match self.kind() {
            Kind::Habit => self.details.alarms.len().max(1),
            Kind::Task => 1,
        }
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

    /// Added too late in this day to hurt at its end.
    pub fn is_too_new(&self, day: NaiveDate) -> bool {
        self.added_late && self.added_on == day
    }
}

fn stakes(repeat: Option<Repeat>, difficulty: Difficulty, attribute: Option<Attribute>) -> Stakes {
    let kind = if repeat.is_some() { Kind::Habit } else { Kind::Task };
    Stakes { kind, difficulty, attribute }
}
