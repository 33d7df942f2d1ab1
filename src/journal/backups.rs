//! When the journal's snapshots are taken.

use std::path::Path;

use super::Journal;
use crate::backup::{Backups, Reason};
use crate::error::Result;
use crate::store;

impl Journal {
    pub(crate) fn backups(&self) -> Backups {
        Backups::of(self.file.parent().unwrap_or(Path::new("")))
    }

    /// Unless today has had one. Says whether it took one.
    pub(crate) fn back_up_daily(&self) -> Result<bool> {
        Ok(self.backups().is_daily_due(self.now()?)? && self.back_up(Reason::Daily)?)
    }

    /// Says whether it took one. An empty journal has none, since seven of those would push out all that was worth
    /// keeping.
    pub(super) fn back_up(&self, reason: Reason) -> Result<bool> {
        if self.accounts()?.is_empty() {
            return Ok(false);
        }
        self.backups().take(&self.db, reason, self.now()?).map_err(|error| self.own(error))?;
        Ok(true)
    }

    /// For the system's own backup, which would otherwise copy the file in the middle of a write.
    #[cfg(android_core)]
    pub(crate) fn pack(&self, path: &Path) -> Result<()> {
        crate::backup::pack(&self.db, path).map_err(|error| self.own(error))
    }

    /// Reads all of it, which ordinary use never does.
    pub(crate) fn check(&self) -> Result<()> {
        self.read(|db, _| Ok(store::check(db)?))?;
        super::if_any(self.today()).map(drop)
    }
}
