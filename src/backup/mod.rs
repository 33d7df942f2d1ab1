//! Snapshots of the whole journal, in a folder beside it.

mod copies;
#[cfg(android_core)]
mod packing;
mod recovery;
#[cfg(test)]
mod tests;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use chrono::NaiveDateTime;
use rusqlite::Connection;

pub(crate) use self::copies::{Chores, CopyFolder};
#[cfg(android_core)]
pub(crate) use self::packing::pack;
use crate::error::{Error, ErrorKind, Result};
use crate::planner::Moment;
use crate::store::saved::{self, Saved};
use crate::text::{Conventions, text};

const PREFIX: &str = "heros-journal-";
const TIME: &str = "%Y-%m-%d-%H%M";
const UNFINISHED: &str = ".part";

/// A file that is still unfinished after this long was left by a kill.
const LONGEST_WRITE: Duration = Duration::from_secs(600);

/// Why a snapshot was taken. Each reason keeps its own, so that a morning of imports cannot push out last week.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Daily,
    Migration,
    Import,
    Restore,
    /// Not taken, but kept back when the journal was found missing.
    Loss,
}

impl Reason {
    const ALL: [Self; 5] = [Self::Daily, Self::Migration, Self::Import, Self::Restore, Self::Loss];

    pub fn name(self) -> &'static str {
        ["daily", "update", "import", "restore", "loss"][self as usize]
    }

    fn kept(self) -> usize {
        if self == Self::Daily { 7 } else { 3 }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Backup {
    /// Counts up, whatever the clock does.
    pub number: u64,
    /// On the device's clock.
    pub taken: NaiveDateTime,
    pub reason: Reason,
    pub path: PathBuf,
}

impl Backup {
    fn at(path: PathBuf) -> Option<Self> {
        let name = path.file_name()?.to_str()?.strip_prefix(PREFIX)?.strip_suffix(".sqlite")?;
        let (taken, rest) = NaiveDateTime::parse_and_remainder(name, TIME).ok()?;
        let (reason, number) = rest.strip_prefix('-')?.split_once('-')?;
        let reason = Reason::ALL.into_iter().find(|known| known.name() == reason)?;
        Some(Self { number: number.parse::<u32>().ok()?.into(), taken, reason, path })
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into_owned()
    }

    pub fn when(&self) -> String {
        let conventions = Conventions::of_device();
        text!(
            "backup-when",
            date = conventions.date_with_year(self.taken.date()),
            time = conventions.time(self.taken.time())
        )
    }

    pub fn why(&self) -> String {
        text!(&format!("backup-reason-{}", self.reason.name()))
    }

    /// Read whole, and checked.
    pub fn open(&self) -> Result<Saved> {
        let bytes = fs::read(&self.path).map_err(|error| failed(&self.path, error))?;
        Saved::from_database(saved::in_memory(&bytes).map_err(saved::damaged_database)?)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Backups {
    journal: PathBuf,
    folder: PathBuf,
}

impl Backups {
    /// Of the journal in this folder, which need not open.
    pub fn of(data_folder: &Path) -> Self {
        Self { journal: data_folder.join(crate::journal::FILE_NAME), folder: data_folder.join("backups") }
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

    /// The newest first.
    pub fn list(&self) -> Result<Vec<Backup>> {
        let mut backups: Vec<_> = self.files()?.into_iter().filter_map(Backup::at).collect();
        backups.sort_by_key(|backup| std::cmp::Reverse((backup.number, backup.taken)));
        Ok(backups)
    }

    pub fn is_daily_due(&self, now: Moment) -> Result<bool> {
        let today = local(now).date();
        Ok(!self.list()?.iter().any(|backup| backup.reason == Reason::Daily && backup.taken.date() == today))
    }

    pub fn take(&self, db: &Connection, reason: Reason, now: Moment) -> Result<()> {
        self.add(reason, local(now), |path| write_copy(db, path))
    }

    /// The older ones go only once the new one is safely on the disk.
    fn add(&self, reason: Reason, taken: NaiveDateTime, write: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
        let (earlier, time) = (self.list()?, taken.format(TIME));
        let number = earlier.first().map_or(1, |newest| newest.number + 1);
        fs::create_dir_all(&self.folder).map_err(|error| failed(&self.folder, error))?;
        write(&self.folder.join(format!("{PREFIX}{time}-{}-{number}.sqlite", reason.name())))?;

        let old = earlier.into_iter().filter(|backup| backup.reason == reason).skip(reason.kept() - 1);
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
    now.at.with_timezone(&now.zone).naive_local()
}

/// One moment of the database, whatever else is writing to it. Reading it all also shows any damage.
fn write_copy(db: &Connection, path: &Path) -> Result<()> {
    let vacuum = |unfinished: &Path| {
        // As bytes, since a path need not be UTF-8.
        let name = std::path::absolute(unfinished)?.into_os_string().into_encoded_bytes();
        Ok(db.execute("VACUUM INTO CAST(? AS TEXT)", [name]).map(drop)?)
    };
    write_whole(path, vacuum)
        .map_err(|error| if error.kind() == ErrorKind::Damaged { error } else { failed(path, error.detail()) })
}

/// The path holds either what it held before or all that is written, even after a kill or a power cut.
pub(crate) fn write_whole(path: &Path, write: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    let unfinished = path.with_file_name(format!(".{}{UNFINISHED}", uuid::Uuid::new_v4().simple()));
    let written = write(&unfinished).and_then(|()| {
        File::options().write(true).open(&unfinished)?.sync_all()?;
        fs::rename(&unfinished, path)?;
        Ok(sync_folder_of(path)?)
    });
    // The first failure is the one to tell of.
    written.and(remove(&unfinished).map_err(Error::from))
}

fn copy_whole(from: &Path, to: &Path) -> Result<()> {
    write_whole(to, |unfinished| Ok(fs::copy(from, unfinished).map(drop)?))
}

fn sync_folder_of(path: &Path) -> io::Result<()> {
    let folder = std::path::absolute(path)?.with_file_name("");
    match File::open(folder).and_then(|folder| folder.sync_all()) {
        // Windows, and some shared drives, cannot sync a folder.
        Err(error) if error.kind() == io::ErrorKind::StorageFull => Err(error),
        _ => Ok(()),
    }
}

/// Another process may have been first.
fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path).or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

fn failed(path: &Path, cause: impl ToString) -> Error {
    Error::refused(text!("backup-failed", path = path.display().to_string(), detail = cause.to_string()))
}
