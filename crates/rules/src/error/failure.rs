//! The one error that the library returns.

use std::io;
use std::path::{Path, PathBuf};

use text::{Locale, Message, cause_of, message};

use super::{Explain, Refusal};
use crate::hero::HeroRefusal;
use crate::party::PartyRefusal;
use crate::planner::repeat::RepeatError;
use crate::planner::validate::Invalid;

pub type Result<T, E = Error> = std::result::Result<T, E>;

/// A failure that changed nothing. It prints as one sentence that names the cause.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Locale::ENGLISH.say(&self.message()))]
pub struct Error {
    kind: ErrorKind,
    cause: Box<Cause>,
    file: PathBuf,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// What was typed is not allowed.
    Invalid(Invalid),
    Hero(HeroRefusal),
    Journal(Refusal),
    Party(PartyRefusal),
    /// A file, the disk or the system is at fault.
    Outside(Message),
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

    #[doc(hidden)]
    pub fn cause(&self) -> &Cause {
        &self.cause
    }

    #[doc(hidden)]
    pub fn new(kind: ErrorKind, detail: impl Into<Message>) -> Self {
        Self { kind, ..Self::refused(detail.into()) }
    }

    /// For a file or a request from outside that cannot be used. A rule returns its own typed refusal instead.
    #[doc(hidden)]
    pub fn refused(sentence: Message) -> Self {
        Self::of(Cause::Outside(sentence))
    }

    fn of(cause: Cause) -> Self {
        Self { kind: ErrorKind::Refused, cause: Box::new(cause), file: PathBuf::new() }
    }

    /// The cause alone, without what it means for the journal.
    #[doc(hidden)]
    pub fn detail(&self) -> Message {
        match &*self.cause {
            Cause::Invalid(invalid) => invalid.explain(),
            Cause::Hero(refusal) => refusal.explain(),
            Cause::Journal(refusal) => refusal.explain(),
            Cause::Party(refusal) => refusal.explain(),
            Cause::Outside(message) => message.clone(),
        }
    }

    /// The whole error as a `Message`, which the caller can translate.
    #[doc(hidden)]
    pub fn message(&self) -> Message {
        let (file, detail) = (self.file.display().to_string(), self.detail());
        match self.kind {
            ErrorKind::Refused => detail,
            ErrorKind::NoAccount => message!("error-no-account"),
            ErrorKind::DiskFull => message!("error-disk-full", file = file),
            ErrorKind::ReadOnly => message!("error-read-only", file = file),
            ErrorKind::Damaged => message!("error-damaged", file = file, detail = detail),
            ErrorKind::Newer => message!("error-newer", file = file),
            ErrorKind::Busy => message!("error-busy", file = file),
            ErrorKind::Storage => message!("error-storage", file = file, detail = detail),
        }
    }

    /// Names the file that a storage failure is about.
    #[doc(hidden)]
    pub fn in_file(self, file: &Path) -> Self {
        Self { file: file.to_owned(), ..self }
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
        Self::new(kind, cause_of(&error))
    }
}

#[doc(hidden)]
impl From<Invalid> for Error {
    fn from(invalid: Invalid) -> Self {
        Self::of(Cause::Invalid(invalid))
    }
}

#[doc(hidden)]
impl From<RepeatError> for Error {
    fn from(fault: RepeatError) -> Self {
        Self::of(Cause::Invalid(Invalid::Repeat(fault)))
    }
}

#[doc(hidden)]
impl From<HeroRefusal> for Error {
    fn from(refusal: HeroRefusal) -> Self {
        Self::of(Cause::Hero(refusal))
    }
}

#[doc(hidden)]
impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        Self::of(Cause::Journal(refusal))
    }
}

#[doc(hidden)]
impl From<PartyRefusal> for Error {
    fn from(refusal: PartyRefusal) -> Self {
        Self::of(Cause::Party(refusal))
    }
}
