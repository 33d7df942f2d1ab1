//! The one write path, and the views that read what it wrote.

mod accounts;
mod adventure;
mod alarms;
mod backups;
mod book;
mod chronicle;
mod command;
mod days;
mod expeditions;
mod exporting;
mod finding;
mod fold;
mod habits;
mod hero_commands;
mod importing;
#[cfg(feature = "window")]
mod lazy;
mod mazes;
mod mercy;
mod progress;
mod report;
mod restoring;
mod ringing;
mod spending;
mod stories;
mod tallies;
mod task_view;
mod tasks;
#[cfg(test)]
mod tests;
mod ticks;
mod today;
mod treats;
#[cfg(feature = "window")]
mod window;
mod year;

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rusqlite::{Connection, TransactionBehavior};

pub(crate) use crate::store::Expedition;
pub(crate) use crate::store::window::Preferences;
pub use accounts::Account;
pub(crate) use adventure::Played;
use book::Book;
pub(crate) use chronicle::{DayStory, Deed, DeedKind, Event};
pub use command::{Command, Outcome};
pub(crate) use finding::{Found, MOST_FOUND};
pub(crate) use habits::HabitRecord;
#[cfg(feature = "window")]
pub(crate) use lazy::LazyJournal;
pub(crate) use mazes::MazeRecord;
pub use report::{Faint, Missed, MissedDay, Report};
pub(crate) use restoring::{Choice, Offer, Twin};
pub(crate) use stories::{Listing, gone};
pub(crate) use tallies::TAPS_THAT_PAY;
pub use task_view::TaskView;
pub use today::Today;
pub use treats::Treat;
pub(crate) use treats::typed_price;
#[cfg(feature = "window")]
pub(crate) use window::{Pulse, Snapshot};
pub(crate) use year::{Growth, Year};

use crate::backup::{Backups, Reason};
use crate::clock::Clock;
use crate::error::{Error, ErrorKind, Result};
use crate::planner::{AccountId, Moment};
use crate::shelf::Volume;
use crate::store;

pub(crate) const FILE_NAME: &str = "journal.sqlite";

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
        let backups = Backups::of(folder.as_ref());
        let keep = |db: Option<&Connection>| match db {
            Some(db) => backups.take(db, Reason::Migration, clock.now()?),
            None => backups.spare_the_last(),
        };
        let db = store::open(&file, keep).map_err(|error| error.in_file(&file))?;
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

    /// Runs all of these in one transaction, each on whichever account is open by then.
    ///
    /// # Errors
    /// If any is refused or cannot be stored. None has changed anything then.
    pub fn run_all(&mut self, commands: Vec<Command>) -> Result<Vec<Outcome>> {
        self.run_all_on(None, commands)
    }

    pub(crate) fn run_all_on(&mut self, account: Option<AccountId>, commands: Vec<Command>) -> Result<Vec<Outcome>> {
        self.write(|db, now| commands.into_iter().map(|command| command.run(db, account, now)).collect())
    }

    pub(crate) fn now(&self) -> Result<Moment> {
        self.clock.now()
    }

    /// Makes this process speak the language that was chosen in Settings.
    #[cfg(any(feature = "window", android_core))]
    pub(crate) fn adopt_language(&self) -> Result<()> {
        let chosen = self.read(|db, _| store::window::preferences(db))?.language;
        crate::text::Language::chosen_or_of_device(chosen).speak();
        Ok(())
    }

    fn write<T>(&mut self, change: impl FnOnce(&Connection, Moment) -> Result<T>) -> Result<T> {
        let attempt = || -> Result<T> {
            let transaction = self.db.transaction()?;
            // Read once the lock is held, so that commands see time in the order that they commit.
            let value = change(&transaction, self.clock.now()?)?;
            transaction.commit()?;
            Ok(value)
        };
        attempt().map_err(|error| self.own(error))
    }

    /// Something that the user does in this account, or else in the open one: see [`Book::attend`].
    fn attend<T>(&mut self, account: Option<AccountId>, act: impl FnOnce(&mut Book) -> Result<T>) -> Result<T> {
        self.write(|db, now| Book::open(db, account, now)?.attend(act))
    }

    /// Names the file, and keeps one that is damaged from being written on closing.
    fn own(&self, error: Error) -> Error {
        let spared = if error.kind() == ErrorKind::Damaged { store::leave_as_it_is(&self.db) } else { Ok(()) };
        spared.err().unwrap_or(error).in_file(&self.file)
    }

    /// With room for the indexes that a long import writes all over, which is given back afterwards.
    fn write_much<T>(&mut self, change: impl FnOnce(&Connection, Moment) -> Result<T>) -> Result<T> {
        let set_cache = |journal: &Self, kilobytes: i32| {
            journal.db.pragma_update(None, "cache_size", -kilobytes).map_err(|error| journal.own(error.into()))
        };
        set_cache(self, 128_000)?;
        let written = self.write(change);
        set_cache(self, 2_000).and(written)
    }

    /// Reads in one transaction, so that no view holds half of another process's write.
    fn read<T>(&self, view: impl FnOnce(&Connection, Moment) -> Result<T>) -> Result<T> {
        let transaction = rusqlite::Transaction::new_unchecked(&self.db, TransactionBehavior::Deferred);
        let result = transaction.map_err(Error::from).and_then(|transaction| view(&transaction, self.clock.now()?));
        result.map_err(|error| self.own(error))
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
