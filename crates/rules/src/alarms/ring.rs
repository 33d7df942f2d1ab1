//! Identifies one ring of one alarm, so that a tap on a notification can be traced back to it.

use std::fmt;
use std::str::FromStr;

use chrono::{NaiveDate, NaiveTime};
use serde::{Deserialize, Serialize};
use text::{Locale, say};

use crate::planner::{AccountId, TaskId};

/// What an alarm is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Subject {
    Task(TaskId),
    Reminder(TaskId),
    Evening,
    Test,
    /// The end of the focus timer.
    Focus,
}

impl Subject {
    pub fn task(self) -> Option<TaskId> {
        match self {
            Self::Task(id) | Self::Reminder(id) => Some(id),
            Self::Evening | Self::Test | Self::Focus => None,
        }
    }

    /// Whether it is an alarm. A reminder is quieter, and gives way to alarms.
    pub fn is_alarm(self) -> bool {
        matches!(self, Self::Task(_) | Self::Test | Self::Focus)
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Task(id) => id.fmt(formatter),
            Self::Reminder(id) => write!(formatter, "r{id}"),
            Self::Evening => formatter.write_str("evening"),
            Self::Test => formatter.write_str("test"),
            Self::Focus => formatter.write_str("focus"),
        }
    }
}

impl FromStr for Subject {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "evening" => Ok(Self::Evening),
            "test" => Ok(Self::Test),
            "focus" => Ok(Self::Focus),
            _ if text.starts_with('r') => text[1..].parse().map(|id| Self::Reminder(TaskId(id))),
            id => id.parse().map(|id| Self::Task(TaskId(id))),
        }
    }
}

/// What the user can do with a notification.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    Done,
    /// For ten minutes.
    Snooze,
    SnoozeHour,
    SnoozeEvening,
    SnoozeTomorrow,
    /// A tap on the notification itself.
    Open,
}

impl Action {
    const BUTTONS: &[Self] = &[Self::Done, Self::Snooze, Self::SnoozeHour, Self::SnoozeEvening, Self::SnoozeTomorrow];
    pub const FOR_A_TEST: &[Self] = &[Self::Done, Self::Snooze];

    /// The buttons on a task's notification. A habit or an event ends with its day, so it has no Tomorrow.
    pub fn buttons(can_be_ticked: bool, ends_with_its_day: bool) -> &'static [Self] {
        &Self::BUTTONS[usize::from(!can_be_ticked)..Self::BUTTONS.len() - usize::from(ends_with_its_day)]
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn label(self, locale: Locale) -> String {
        say!(locale, &format!("alarm-action-{}", self.name()))
    }

    pub fn named(name: &str) -> Option<Self> {
        name.parse().ok()
    }
}

/// One alarm on one of the journal's days. It has no instant, so it stays the same ring in any zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ring {
    pub account: AccountId,
    pub subject: Subject,
    pub day: NaiveDate,
    pub time: NaiveTime,
}

impl Ring {
    pub fn key(self) -> Key {
        Key { account: self.account, subject: self.subject, day: Some(self.day), time: self.time }
    }
}

/// A ring as text: `1_5_2027-03-01_0700`. Notifications outlive an update, so this form must stay readable.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub account: AccountId,
    pub subject: Subject,
    /// `None` for a repeating notification or a widget's row, which applies to the day on which it is tapped.
    pub day: Option<NaiveDate>,
    pub time: NaiveTime,
}

impl Key {
    pub fn on(self, day: NaiveDate) -> Ring {
        Ring { account: self.account, subject: self.subject, day, time: self.time }
    }

    /// Parses a key. Extra parts at the end, such as `_snoozed`, are ignored.
    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.split('_');
        Some(Self {
            account: AccountId(parts.next()?.parse().ok()?),
            subject: parts.next()?.parse().ok()?,
            day: Some(parts.next()?).filter(|day| *day != "any").map(str::parse).transpose().ok()?,
            time: NaiveTime::parse_from_str(parts.next()?, "%H%M").ok()?,
        })
    }
}

impl fmt::Display for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let day = self.day.map_or("any".into(), |day| day.to_string());
        write!(formatter, "{}_{}_{day}_{}", self.account.0, self.subject, self.time.format("%H%M"))
    }
}
