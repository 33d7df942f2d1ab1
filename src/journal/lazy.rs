//! A journal for a long-lived thread.

use std::path::PathBuf;

use super::Journal;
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
        let journal = self.journal.take().map_or_else(|| Journal::open(&self.folder, self.clock), Ok)?;
        Ok(self.journal.insert(journal))
    }

    pub fn if_open(&self) -> Option<&Journal> {
        self.journal.as_ref()
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }
}
