//! Where each thing is kept: in which document, and in which of its containers.
//!
//! There are many small documents, so that one change loads and merges little, however long the history is.

use chrono::NaiveDate;
use data_encoding::HEXLOWER;
use journal::store::sync::RowKind;
use rules::planner::validate::plausible;
use sha2::{Digest, Sha256};

pub const DEVICES: &str = "devices";
pub const ACCOUNT: &str = "account";
const TASK_DOCUMENTS: u8 = 64;
const MONTH: &str = "month-";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Container {
    /// The edits of the account, or of a task, list, reward or saved story, by its key.
    Record(String),
    /// A task's notes, by the task's key.
    TaskNotes(String),
    Day(NaiveDate),
    DayNote(NaiveDate),
    /// The order of the tasks, or of the lists.
    Order(RowKind),
    Claims,
    Origins,
    Devices,
    RemovedDevices,
    DamagedFiles,
    /// The keys of the account's party, sealed.
    PartyPasses,
}

/// A short name that follows from this text.
pub fn digest(text: impl AsRef<[u8]>) -> String {
    HEXLOWER.encode(&Sha256::digest(text)[..12])
}

/// A record's key is its kind and a name that is unique within the kind: "task-" and a UUID.
pub fn key(kind: RowKind, name: &str) -> String {
    format!("{}-{}", <&str>::from(kind), name.replace(['/', '\0'], "_"))
}

pub fn account_key() -> String {
    key(RowKind::Account, "own")
}

/// It has a field for each expedition under way, since two devices may each have begun one.
pub fn expeditions_key() -> String {
    key(RowKind::Expedition, "all")
}

pub fn kind_of(key: &str) -> Option<RowKind> {
    key.split_once('-')?.0.parse().ok()
}

/// The first day of the month that this document holds, if it holds one.
pub fn month_of(document: &str) -> Option<NaiveDate> {
    format!("{}-01", document.strip_prefix(MONTH)?).parse().ok()
}

impl Container {
    pub fn document(&self) -> String {
        match self {
            Self::Record(key) | Self::TaskNotes(key) => match kind_of(key) {
                Some(RowKind::Task) => format!("tasks-{}", Sha256::digest(key)[0] % TASK_DOCUMENTS),
                Some(RowKind::Save) => "saves".into(),
                Some(RowKind::Expedition) => "expeditions".into(),
                _ => ACCOUNT.into(),
            },
            Self::Day(day) | Self::DayNote(day) => format!("{MONTH}{}", day.format("%Y-%m")),
            Self::Order(_) => "order".into(),
            Self::Claims | Self::Origins => ACCOUNT.into(),
            Self::Devices | Self::RemovedDevices | Self::DamagedFiles | Self::PartyPasses => DEVICES.into(),
        }
    }

    pub fn day(&self) -> Option<NaiveDate> {
        if let Self::Day(day) = self { Some(*day) } else { None }
    }

    pub fn name(&self) -> String {
        match self {
            Self::Record(key) => format!("record {key}"),
            Self::TaskNotes(key) => format!("notes {key}"),
            Self::Day(day) => format!("day {day}"),
            Self::DayNote(day) => format!("note {day}"),
            Self::Order(kind) => format!("order {}", <&str>::from(kind)),
            Self::Claims => "claims".into(),
            Self::Origins => "origins".into(),
            Self::Devices => "devices".into(),
            Self::RemovedDevices => "removed".into(),
            Self::DamagedFiles => "damaged".into(),
            Self::PartyPasses => "passes".into(),
        }
    }

    /// The container of this name, if the journal has rows that follow from it.
    pub fn with_rows(name: &str) -> Option<Self> {
        if name == Self::Claims.name() {
            return Some(Self::Claims);
        }
        Some(match name.split_once(' ')? {
            ("record", key) => Self::Record(key.into()),
            ("notes", key) => Self::TaskNotes(key.into()),
            ("day", day) => Self::Day(plausible(day.parse().ok()?).ok()?),
            ("note", day) => Self::DayNote(plausible(day.parse().ok()?).ok()?),
            ("order", kind) => Self::Order(kind.parse().ok()?),
            _ => return None,
        })
    }
}
