//! Why a command failed, in a sentence for the user.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use rusqlite::ErrorCode;

use crate::planner::quick;
use crate::planner::repeat::Fault;
use crate::planner::typed::{self, Invalid};
use crate::text::{Conventions, about_fault, attribute_name, text};

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// A failure that changed nothing. It prints as one sentence that names the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    detail: String,
    file: PathBuf,
}

/// The sort of failure, for a caller that reacts to some.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The input or the rules do not allow it.
    Refused,
    /// No account has been made yet.
    NoAccount,
    /// The disk has no room.
    DiskFull,
    /// The data folder or the file cannot be written.
    ReadOnly,
    /// The file is not a sound journal.
    Damaged,
    /// The file was written by a later version.
    Newer,
    /// Another program has held the file for too long.
    Busy,
    /// Any other failure to read or write.
    Storage,
}

impl Error {
    /// The sort of failure.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }

    pub(crate) fn new(kind: ErrorKind, detail: impl ToString) -> Self {
        Self { kind, detail: detail.to_string(), file: PathBuf::new() }
    }

    pub(crate) fn refused(sentence: String) -> Self {
        Self::new(ErrorKind::Refused, sentence)
    }

    /// The cause alone, without what it means for the journal.
    pub(crate) fn detail(&self) -> &str {
        &self.detail
    }

    /// Names the file that a storage failure is about.
    pub(crate) fn in_file(self, file: &Path) -> Self {
        Self { file: file.to_owned(), ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (file, detail) = (self.file.display().to_string(), self.detail.as_str());
        formatter.write_str(&match self.kind {
            ErrorKind::Refused => detail.to_owned(),
            ErrorKind::NoAccount => text!("error-no-account"),
            ErrorKind::DiskFull => text!("error-disk-full", file = file),
            ErrorKind::ReadOnly => text!("error-read-only", file = file),
            ErrorKind::Damaged => text!("error-damaged", file = file, detail = detail),
            ErrorKind::Newer => text!("error-newer", file = file),
            ErrorKind::Busy => text!("error-busy", file = file),
            ErrorKind::Storage => text!("error-storage", file = file, detail = detail),
        })
    }
}

impl std::error::Error for Error {}

// For `?` inside the crate. Hidden, so that the library promises no version of rusqlite.
#[doc(hidden)]
impl From<rusqlite::Error> for Error {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::Error::{FromSqlConversionFailure, IntegralValueOutOfRange, InvalidColumnType, Utf8Error};

        let kind = match (&error, error.sqlite_error()) {
            (FromSqlConversionFailure(..) | IntegralValueOutOfRange(..) | InvalidColumnType(..) | Utf8Error(..), _) => {
                ErrorKind::Damaged
            }
            (_, Some(cause)) => match cause.code {
                ErrorCode::DiskFull => ErrorKind::DiskFull,
                // The write-ahead log's index is the first thing to grow.
                _ if cause.extended_code == rusqlite::ffi::SQLITE_IOERR_SHMSIZE => ErrorKind::DiskFull,
                ErrorCode::ReadOnly | ErrorCode::PermissionDenied | ErrorCode::CannotOpen => ErrorKind::ReadOnly,
                ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase => ErrorKind::Damaged,
                ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked => ErrorKind::Busy,
                _ => ErrorKind::Storage,
            },
            (_, None) => ErrorKind::Storage,
        };
        Self::new(kind, error)
    }
}

#[doc(hidden)]
impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        let kind = match error.kind() {
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => ErrorKind::DiskFull,
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => ErrorKind::ReadOnly,
            _ => ErrorKind::Storage,
        };
        Self::new(kind, error)
    }
}

impl From<Invalid> for Error {
    fn from(invalid: Invalid) -> Self {
        Self::refused(match invalid {
            Invalid::EmptyTitle => text!("error-empty-title"),
            Invalid::LongTitle(length) => too_long("error-long-title", length, typed::TITLE_LIMIT),
            Invalid::LongNotes(length) => too_long("error-long-notes", length, typed::NOTES_LIMIT),
            Invalid::EmptyName => text!("error-empty-name"),
            Invalid::LongName(length) => too_long("error-long-name", length, typed::NAME_LIMIT),
            Invalid::Email(typed) => text!("error-email", typed = excerpt(&typed)),
            Invalid::Date(typed) => text!("error-date", typed = excerpt(&typed)),
            Invalid::Time(typed) => text!("error-time", typed = excerpt(&typed)),
            Invalid::Untrainable(attribute) => text!("error-untrainable", attribute = attribute_name(attribute)),
            Invalid::AlarmWithoutDate => text!("error-alarm-without-date"),
            Invalid::ManyAlarms(count) => too_long("error-many-alarms", count, typed::ALARM_LIMIT),
            Invalid::SameAlarmTwice(time) => text!("error-same-alarm", time = Conventions::of_device().time(time)),
            Invalid::HabitWithoutStart => text!("error-habit-without-start"),
            Invalid::Repeat(fault) => about_fault(&fault),
            Invalid::TimedTally => text!("error-timed-tally"),
            Invalid::TargetWithoutHabit => text!("error-target-without-habit"),
            Invalid::Amount(typed) => text!("error-amount", typed = excerpt(&typed)),
            Invalid::LongUnit(length) => too_long("error-long-unit", length, typed::NAME_LIMIT),
            Invalid::LongStep(length) => too_long("error-long-step", length, typed::TITLE_LIMIT),
            Invalid::ManySteps(count) => too_long("error-many-steps", count, typed::STEP_LIMIT),
            Invalid::LongTag(length) => too_long("error-long-tag", length, typed::TAG_LENGTH_LIMIT),
            Invalid::ManyTags(count) => too_long("error-many-tags", count, typed::TAG_LIMIT),
            Invalid::ManyLines(count) => too_long("error-many-lines", count, quick::LINE_LIMIT),
            Invalid::InLine(line, cause) => {
                text!("error-in-line", line = excerpt(&line), cause = Self::from(*cause).to_string())
            }
        })
    }
}

impl From<Fault> for Error {
    fn from(fault: Fault) -> Self {
        Invalid::Repeat(fault).into()
    }
}

fn too_long(message: &str, length: usize, limit: usize) -> String {
    use crate::text::grouped;
    text!(message, length = grouped(length), limit = grouped(limit))
}

/// Enough of the user's text to know it by, on one line.
pub(crate) fn excerpt(typed: &str) -> String {
    const LENGTH: usize = 60;
    let mut shown: String = typed.chars().take(LENGTH).collect();
    if shown.len() < typed.len() {
        shown.push('…');
    }
    shown.replace(char::is_control, " ")
}
