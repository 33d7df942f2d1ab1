//! What becomes of a journal that is damaged. Nothing is done to it until the user says so.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Backup, Backups, Reason, TIME, copy_whole, failed, local, write_whole};
use crate::error::Result;
use crate::planner::Moment;

impl Backups {
    /// The newest that opens and passes every check.
    pub fn newest_good(&self) -> Result<Option<Backup>> {
        Ok(self.list()?.into_iter().find(|backup| backup.open().is_ok()))
    }

    /// For a journal that begins anew where there was one. Its own backups would soon push out all of the old one's.
    pub fn spare_the_last(&self) -> Result<()> {
        let Some(last) = self.newest_good()?.filter(|last| last.reason != Reason::Loss) else { return Ok(()) };
        self.add(Reason::Loss, last.taken, |path| {
            copy_whole(&last.path, path).map_err(|error| failed(path, error.detail()))
        })
    }

    /// Moves the journal to a folder of its own, which it returns, and puts this backup in its place.
    pub fn recover(&self, backup: Option<&Backup>, now: Moment) -> Result<PathBuf> {
        let Some(backup) = backup else { return self.set_aside(now) };
        backup.open()?;
        let mut aside = PathBuf::new();
        // Copied first, so that a full disk leaves the journal where it was.
        let copy = |unfinished: &Path| {
            fs::copy(&backup.path, unfinished)?;
            self.set_aside(now).map(|folder| aside = folder)
        };
        write_whole(&self.journal, copy).map_err(|error| error.in_file(&self.journal))?;
        Ok(aside)
    }

    fn set_aside(&self, now: Moment) -> Result<PathBuf> {
        let name = format!("damaged-{}", local(now).format(TIME));
        let mut folder = self.journal.with_file_name(&name);
        for number in 2_u32.. {
            if !folder.exists() {
                break;
            }
            folder = self.journal.with_file_name(format!("{name}-{number}"));
        }
        fs::create_dir(&folder).map_err(|error| failed(&folder, error))?;
        // The log goes first: left behind by a kill, it would be played into the next journal.
        for ending in ["-wal", "-shm", "-journal", ""] {
            let name = format!("{}{ending}", crate::journal::FILE_NAME);
            let file = self.journal.with_file_name(&name);
            if file.exists() {
                fs::rename(&file, folder.join(name)).map_err(|error| failed(&file, error))?;
            }
        }
        Ok(folder)
    }
}
