//! Backups of the whole journal, kept in a folder beside it.

mod copies;
mod packing;
mod recovery;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fs, io};

use chrono::NaiveDateTime;
use rules::error::{Error, ErrorKind, Result};
use rules::planner::Moment;
use rusqlite::{Connection, OpenFlags};
use text::{Message, message};

pub use self::copies::{CopyFolder, PendingCopies};
pub use self::packing::pack;
use crate::disk::{UNFINISHED, remove, write_whole};
use crate::store::saved::{self, LoadedAccounts};
use crate::store::sql_error;

const PREFIX: &str = "heros-journal-";
const TIME: &str = "%Y-%m-%d-%H%M";

/// A temporary file older than this was left by a killed process, and can be deleted.
const LONGEST_WRITE: Duration = Duration::from_secs(600);

/// Why a backup was taken. Old backups are deleted per reason, so many imports cannot push out the daily ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Reason {
    Daily,
    #[strum(serialize = "update")]
    Migration,
    Import,
    Restore,
    Undo,
    Clock,
    /// Another device has restored or deleted an account for all of them.
    Sync,
    /// A copy of the last good backup, made when the journal was found missing.
    Loss,
}

impl Reason {
    pub fn name(self) -> &'static str {
        self.into()
    }

    /// Which backups to keep, as (group size, count). (7, 4) keeps the oldest backup in each of the last 4 groups of 7
    /// numbers. Groups use backup numbers, not dates, so a wrong clock cannot delete backups.
    fn kept(self) -> &'static [(u64, usize)] {
        if self == Self::Daily { &[(1, 7), (7, 4), (28, 6)] } else { &[(1, 3)] }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backup {
    /// Each new backup gets a higher number, even if the clock is wrong.
    pub number: u64,
    /// When it was taken, in the device's local time.
    pub taken: NaiveDateTime,
    pub reason: Reason,
    pub path: PathBuf,
}

impl Backup {
    fn at(path: PathBuf) -> Option<Self> {
        let name = path.file_name()?.to_str()?.strip_prefix(PREFIX)?.strip_suffix(".sqlite")?;
        let (taken, rest) = NaiveDateTime::parse_and_remainder(name, TIME).ok()?;
        let (reason, number) = rest.strip_prefix('-')?.split_once('-')?;
        let reason = reason.parse().ok()?;
        Some(Self { number: number.parse::<u32>().ok()?.into(), taken, reason, path })
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn when(&self) -> Message {
        message!("backup-when", date = Message::Date(self.taken.date()), time = Message::Time(self.taken.time()))
    }

    pub fn why(&self) -> Message {
        message!(format!("backup-reason-{}", self.reason.name()))
    }

    /// Reads the whole backup into memory and checks it.
    pub fn open(&self) -> Result<LoadedAccounts> {
        let bytes = fs::read(&self.path).map_err(|error| failed(&self.path, error))?;
        LoadedAccounts::from_database(
            formats::database::in_memory(&bytes).map_err(formats::database::damaged_database)?,
        )
    }

    /// Checks that this backup could replace the journal file without repair.
    fn check(&self) -> Result<()> {
        saved::check_journal(self.open()?.db())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Backups {
    journal: PathBuf,
    folder: PathBuf,
}

impl Backups {
    /// The backups of the journal in this folder. Works even if the journal cannot be opened.
    pub fn of(data_folder: &Path) -> Self {
        Self { journal: data_folder.join(crate::FILE_NAME), folder: data_folder.join("backups") }
    }

    fn files(&self) -> Result<Vec<PathBuf>> {
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => {
                return Ok(Vec::new());
            }
            entries => entries,
        };
        entries
            .and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect())
            .map_err(|error| failed(&self.folder, error))
    }

    /// All backups, newest first.
    pub fn list(&self) -> Result<Vec<Backup>> {
        let mut backups: Vec<_> = self.files()?.into_iter().filter_map(Backup::at).collect();
        backups.sort_by_key(|backup| std::cmp::Reverse((backup.number, backup.taken)));
        Ok(backups)
    }

    pub fn is_daily_due(&self, now: Moment) -> Result<bool> {
        let today = local(now).date();
        let mut latest = self.list()?.into_iter().filter(|backup| backup.reason == Reason::Daily).take(7);
        Ok(!latest.any(|backup| backup.taken.date() == today))
    }

    /// Takes a backup. Fails with `Damaged`, and changes nothing, if the copy could not be restored.
    pub fn take(&self, db: &Connection, reason: Reason, now: Moment) -> Result<()> {
        let check = |copy: &Path| {
            let copy = Connection::open_with_flags(std::path::absolute(copy)?, OpenFlags::SQLITE_OPEN_READ_ONLY)
                .map_err(sql_error)?;
            // The checks only understand the current schema, so a copy from before a migration skips them.
            if reason == Reason::Migration { Ok(()) } else { saved::check_journal(&copy) }
        };
        self.add(reason, local(now), |path| write_copy(db, path, check))
    }

    /// Writes a new backup, then deletes old ones, but only once the new one is on disk and can be restored.
    fn add(&self, reason: Reason, taken: NaiveDateTime, write: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
        let (mut earlier, time) = (self.list()?, taken.format(TIME));
        let number = earlier.first().map_or(1, |newest| newest.number + 1);
        let path = self.folder.join(format!("{PREFIX}{time}-{}-{number}.sqlite", reason.name()));
        fs::create_dir_all(&self.folder).map_err(|error| failed(&self.folder, error))?;
        write(&path)?;

        let new = Backup { number, taken, reason, path };
        earlier.retain(|backup| backup.reason == reason);
        if reason == Reason::Migration && !earlier.is_empty() && new.check().is_err() {
            return Ok(());
        }
        let numbers: Vec<_> = [&new].into_iter().chain(&earlier).map(|backup| backup.number).collect();
        let is_kept = |backup: &Backup| {
            reason.kept().iter().any(|(length, count)| {
                let runs = numbers.chunk_by(|one, other| one / length == other / length);
                runs.take(*count).any(|run| run.last() == Some(&backup.number))
            })
        };
        let old = earlier.into_iter().filter(|backup| !is_kept(backup));
        let is_abandoned = |path: &PathBuf| {
            let age = || path.metadata().ok()?.modified().ok()?.elapsed().ok();
            let is_unfinished = path.file_name().is_some_and(|name| name.to_string_lossy().contains(UNFINISHED));
            is_unfinished && age().is_some_and(|age| age > LONGEST_WRITE)
        };
        let mut unwanted = old.map(|backup| backup.path).chain(self.files()?.into_iter().filter(is_abandoned));
        unwanted.try_for_each(|path| remove(&path).map_err(|error| failed(&path, error)))
    }
}

fn local(now: Moment) -> NaiveDateTime {
    now.zone.local(now.at)
}

/// Writes a consistent copy of the database, even during other writes. It is moved to `path` only if `check` passes.
fn write_copy(db: &Connection, path: &Path, check: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    let vacuum = |unfinished: &Path| {
        // As bytes, since a path need not be UTF-8.
        let name = std::path::absolute(unfinished)?.into_os_string().into_encoded_bytes();
        db.execute("VACUUM INTO CAST(? AS TEXT)", [name]).map_err(sql_error)?;
        check(unfinished)
    };
    write_whole(path, vacuum)
        .map_err(|error| if error.kind() == ErrorKind::Damaged { error } else { failed(path, error) })
}

fn failed(path: &Path, cause: impl Into<Error>) -> Error {
    Error::refused(message!("backup-failed", path = path.display().to_string(), detail = cause.into().detail()))
}
