//! Names for one ringing of one alarm, which a notification carries and hands back.

use std::fmt;
use std::str::FromStr;

use chrono::{NaiveDate, NaiveTime};
use serde::{Deserialize, Serialize};

use crate::planner::{AccountId, TaskId};
use crate::text::text;

/// What an alarm is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Subject {
    Task(TaskId),
    Evening,
    Test,
}

impl Subject {
    /// The buttons on its notification.
    pub fn actions(self) -> &'static [Action] {
        match self {
            Self::Task(_) | Self::Test => &[Action::Done, Action::Snooze],
            Self::Evening => &[],
        }
    }
}

impl fmt::Display for Subject {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Task(id) => id.fmt(formatter),
            Self::Evening => formatter.write_str("evening"),
            Self::Test => formatter.write_str("test"),
        }
    }
}

impl FromStr for Subject {
    type Err = std::num::ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text {
            "evening" => Ok(Self::Evening),
            "test" => Ok(Self::Test),
            id => id.parse().map(|id| Self::Task(TaskId(id))),
        }
    }
}

/// What the user can do with a notification.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Action {
    Done,
    Snooze,
    /// A tap on the notification itself.
    Open,
}

impl Action {
    pub fn name(self) -> &'static str {
        match self {
            Self::Done => "done",
            Self::Snooze => "snooze",
            Self::Open => "open",
        }
    }

    pub fn label(self) -> String {
        text!(&format!("alarm-action-{}", self.name()))
    }

    #[cfg(all(unix, not(any(target_os = "android", target_os = "macos"))))]
    pub fn named(name: &str) -> Option<Self> {
        [Self::Done, Self::Snooze, Self::Open].into_iter().find(|action| action.name() == name)
    }
}

/// One alarm on one of the journal's days. It has no instant, so it stays the same ring in any zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Ring {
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
pub(crate) struct Key {
    pub account: AccountId,
    pub subject: Subject,
    /// `None` for a repeating notification or a widget's row, whose day is whichever it was used on.
    pub day: Option<NaiveDate>,
    pub time: NaiveTime,
}

impl Key {
    pub fn on(self, day: NaiveDate) -> Ring {
        Ring { account: self.account, subject: self.subject, day, time: self.time }
    }

    /// Further parts, which tell one ring's requests apart, are passed over.
    #[cfg(any(test, phone, android_core))]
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
