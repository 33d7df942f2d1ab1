//! A journal for a long-lived thread.

use std::path::PathBuf;

use super::Journal;
use crate::backup::{Backup, Backups};
use crate::clock::Clock;
use crate::error::Result;

/// Opens on first use, and tries again at each use for as long as it will not.
pub(crate) struct LazyJournal {
    folder: PathBuf,
    clock: Clock,
    journal: Option<Journal>,
}

impl LazyJournal {
    pub fn new(folder: PathBuf, clock: Clock) -> Self {
        Self { folder, clock, journal: None }
    }

    pub fn get(&mut self) -> Result<&mut Journal> {
        let journal = self.journal.take().filter(|journal| !crate::store::has_moved(&journal.db));
        let journal = journal.map_or_else(|| self.open(), Ok)?;
        Ok(self.journal.insert(journal))
    }

    fn open(&self) -> Result<Journal> {
        let journal = Journal::open(&self.folder, self.clock)?;
        journal.adopt_language().map(|()| journal)
    }

    pub fn backups(&self) -> Backups {
        Backups::of(&self.folder)
    }

    /// As [`Backups::recover`].
    pub fn recover(&mut self, backup: Option<&Backup>) -> Result<PathBuf> {
        self.journal.take().iter().try_for_each(|journal| crate::store::leave_as_it_is(&journal.db))?;
        self.backups().recover(backup, self.clock.now()?)
    }

    pub fn if_open(&self) -> Option<&Journal> {
        self.journal.as_ref()
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }
}
