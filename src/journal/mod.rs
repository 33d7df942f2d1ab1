//! The one write path, and the views that read what it wrote.

mod accounts;
mod adventure;
mod alarms;
mod book;
mod command;
mod days;
mod fold;
mod hero_commands;
#[cfg(feature = "window")]
mod lazy;
mod progress;
mod report;
mod ringing;
mod spending;
mod stories;
mod tasks;
#[cfg(test)]
mod tests;
mod ticks;
mod today;
mod treats;
#[cfg(feature = "window")]
mod window;

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rusqlite::{Connection, TransactionBehavior};

pub use accounts::Account;
pub(crate) use adventure::Played;
use book::Book;
pub use command::{Command, Outcome};
#[cfg(feature = "window")]
pub(crate) use lazy::LazyJournal;
pub use report::{Faint, Missed, MissedDay, Report};
pub(crate) use stories::{Listing, gone};
pub use today::{TaskView, Today};
pub use treats::Treat;
pub(crate) use treats::typed_price;
#[cfg(feature = "window")]
pub(crate) use window::{Pulse, Snapshot};

use crate::clock::Clock;
use crate::error::{Error, ErrorKind, Result};
use crate::planner::{AccountId, Moment};
use crate::shelf::Volume;
use crate::store;

const FILE_NAME: &str = "journal.sqlite";

/// Every account on a device, with its tasks and its hero.
///
/// Any number of journals, in any number of processes, may have the same folder open at once.
#[derive(Debug)]
pub struct Journal {
    db: Connection,
    file: PathBuf,
    clock: Clock,
    /// The added story that was played last, by its edition, so that a turn need not read it again.
    loaded_story: RefCell<Option<(i64, Arc<Volume>)>>,
}

impl Journal {
    /// Opens the journal in this folder, making both if need be.
    ///
    /// # Errors
    /// If the folder cannot be written, or the file is damaged or from a later version. Such a file is left as it is.
    pub fn open(folder: impl AsRef<Path>, clock: Clock) -> Result<Self> {
        let file = folder.as_ref().join(FILE_NAME);
        let db = store::open(&file).map_err(|error| error.in_file(&file))?;
        Ok(Self { db, file, clock, loaded_story: RefCell::default() })
    }

    /// Runs a command on the open account, in one transaction that first ends the days that have passed.
    /// When it returns, the change is on the disk.
    ///
    /// # Errors
    /// If the command is refused or cannot be stored. Nothing has changed then.
    pub fn run(&mut self, command: Command) -> Result<Outcome> {
        self.run_on(None, command)
    }

    /// Naming the account keeps a command from landing in another that a second process has just opened.
    pub(crate) fn run_on(&mut self, account: Option<AccountId>, command: Command) -> Result<Outcome> {
        self.write(|db, now| command.run(db, account, now))
    }

    pub(crate) fn now(&self) -> Result<Moment> {
        self.clock.now()
    }

    fn write<T>(&mut self, change: impl FnOnce(&Connection, Moment) -> Result<T>) -> Result<T> {
        let attempt = || -> Result<T> {
            let transaction = self.db.transaction()?;
            // Read once the lock is held, so that commands see time in the order that they commit.
            let value = change(&transaction, self.clock.now()?)?;
            transaction.commit()?;
            Ok(value)
        };
        attempt().map_err(|error| error.in_file(&self.file))
    }

    /// Reads in one transaction, so that no view holds half of another process's write.
    fn read<T>(&self, view: impl FnOnce(&Connection, Moment) -> Result<T>) -> Result<T> {
        let transaction = rusqlite::Transaction::new_unchecked(&self.db, TransactionBehavior::Deferred);
        let result = transaction.map_err(Error::from).and_then(|transaction| view(&transaction, self.clock.now()?));
        result.map_err(|error| error.in_file(&self.file))
    }

    fn read_book<T>(&self, view: impl FnOnce(&Book) -> Result<T>) -> Result<T> {
        self.read(|db, now| view(&Book::open(db, None, now)?))
    }

    #[cfg(any(test, feature = "bench-internals"))]
    pub(crate) fn set_clock(&mut self, clock: Clock) {
        self.clock = clock;
    }

    #[cfg(any(test, feature = "bench-internals"))]
    pub(crate) fn db(&self) -> &Connection {
        &self.db
    }
}

/// Before the first account is made there is nothing to open, and nothing is wrong.
pub(crate) fn if_any<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NoAccount => Ok(None),
        other => other.map(Some),
    }
}

fn no_account() -> Error {
    Error::new(ErrorKind::NoAccount, "")
}
