//! Stores and changes the user's accounts, tasks and heroes in SQLite, and keeps backups.
//!
//! [`Journal`] runs a [`Command`] in one transaction, and gives views such as [`Today`]. Each feature has a file here,
//! with its commands and its views. [`store`] has the SQL, [`backup`] the backups, and [`files`] the files that the
//! user picks and saves.
//!
//! The game's rules are in the rules crate. This crate knows nothing of the screens, the phones or the network.

mod account_transaction;
mod accounts;
mod add_bar;
mod adventure;
mod alarms;
mod attribute_points;
pub mod backup;
mod backups;
mod camp;
pub mod clock;
mod command;
mod day_log;
mod days;
pub mod disk;
mod dispatch;
mod expeditions;
mod exporting;
pub mod files;
mod filing;
#[cfg(any(test, feature = "fixtures"))]
pub mod fixtures;
mod focus;
mod fold;
mod habits;
mod hero_commands;
mod importing;
mod limits;
mod lists;
mod mazes;
pub mod party;
mod pinned;
mod progress;
mod quests;
mod reminders;
pub mod replica;
mod report;
mod restoring;
mod ringing;
mod search;
pub mod simulation;
mod skip_and_pause;
mod snapshot;
pub mod store;
mod stories;
mod tallies;
mod task_view;
mod task_view_builder;
mod task_words;
mod tasks;
#[cfg(test)]
mod tests;
mod ticks;
mod times;
mod today;
mod treats;
mod wrong_clock;
mod year;

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use formats::story_library::LoadedStory;
use rules::error::{Error, ErrorKind, Result};
use rules::planner::{AccountId, Moment};
use rusqlite::{Connection, TransactionBehavior};
use text::Locale;

use crate::account_transaction::AccountTransaction;
pub use crate::add_bar::reader_at;
use crate::backup::{Backups, Reason};
pub use crate::day_log::{DaySummary, Event, TaskActivity, TaskActivityKind};
pub use crate::search::{MOST_FOUND, SearchResults};
pub use crate::snapshot::{ChangeToken, Snapshot};
pub use crate::store::Expedition;
pub use crate::store::accounts::Account;
pub use crate::store::preferences::Preferences;
use crate::store::sql_error;
pub use crate::store::treats::Treat;
pub use adventure::PlayedTurn;
pub use camp::CampView;
pub use clock::Clock;
pub use command::{Command, Outcome};
pub use focus::{FocusCommand, FocusTimer};
pub use habits::HabitRecord;
pub use mazes::MazeRecord;
pub use pinned::Pin;
pub use quests::{StoryGate, StoryQuests};
pub use report::{Faint, Missed, MissedDay, Report};
pub use restoring::{Choice, LocalCopyStatus, RestorableAccount};
pub use stories::{StoryListing, gone};
pub use task_view::TaskView;
pub use task_words::TaskWords;
pub use today::Today;
pub use treats::typed_price;
pub use year::{Growth, Year};

pub use store::FILE_NAME;

/// Every account on a device, with its tasks and its hero.
///
/// Any number of journals, in any number of processes, may have the same folder open at once.
#[derive(Debug)]
pub struct Journal {
    db: Connection,
    file: PathBuf,
    clock: Clock,
    /// A cache of the last user-added story that was loaded, with its edition number, so each turn need not parse it.
    loaded_story: RefCell<Option<(i64, Arc<LoadedStory>)>>,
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
            None => backups.keep_last_good_backup(),
        };
        let db = store::open(&file, keep).map_err(|error| error.in_file(&file))?;
        let mut journal = Self { db, file, clock, loaded_story: RefCell::default() };
        journal.refold_after_migration().map(|()| journal)
    }

    /// Runs a command on the open account, in one transaction that first ends the days that have passed.
    /// When it returns, the change is on the disk.
    ///
    /// # Errors
    /// If the command is refused or cannot be stored. Nothing has changed then.
    pub fn run(&mut self, command: Command) -> Result<Outcome> {
        self.run_on(None, command)
    }

    /// Runs a command on the given account, or the open one if `None`. Give the account to be safe from another process
    /// switching accounts.
    #[doc(hidden)]
    pub fn run_on(&mut self, account: Option<AccountId>, command: Command) -> Result<Outcome> {
        // Every look at the journal begins with a visit, and only the day's first has anything to write.
        if command == Command::Visit && self.read(|db, now| AccountTransaction::open(db, account, now)?.is_visited())? {
            return Ok(Outcome::Done);
        }
        self.back_up_before(account, std::slice::from_ref(&command))?;
        self.write(|db, now| command.run(db, account, now))
    }

    /// Runs all of these in one transaction, each on whichever account is open by then.
    ///
    /// # Errors
    /// If any is refused or cannot be stored. None has changed anything then.
    pub fn run_all(&mut self, commands: Vec<Command>) -> Result<Vec<Outcome>> {
        self.run_all_on(None, commands)
    }

    #[doc(hidden)]
    pub fn run_all_on(&mut self, account: Option<AccountId>, commands: Vec<Command>) -> Result<Vec<Outcome>> {
        let run = |db: &Connection, now| commands.iter().map(|command| command.clone().run(db, account, now)).collect();
        if commands.iter().all(|command| matches!(command, Command::Add(_))) {
            let added = store::sync::write_new_tasks(&mut self.db, |db| run(db, self.clock.now()?));
            if let Some(outcomes) = added.map_err(|error| self.own(error))? {
                return Ok(outcomes);
            }
        }
        self.back_up_before(account, &commands)?;
        self.write(run)
    }

    #[doc(hidden)]
    pub fn now(&self) -> Result<Moment> {
        self.clock.now()
    }

    /// The language that was chosen in Settings, or else the device's, in the device's region.
    #[doc(hidden)]
    pub fn locale(&self) -> Result<Locale> {
        let chosen = self.read(|db, _| store::preferences::preferences(db))?.language;
        Ok(Locale::chosen_or_of_device(chosen))
    }

    /// Whether the journal's file was moved or replaced since it was opened, as happens in recovery from damage.
    #[doc(hidden)]
    pub fn has_moved(&self) -> bool {
        store::has_moved(&self.db)
    }

    /// Closes the journal without merging the write-ahead log into the file, which may be damaged.
    #[doc(hidden)]
    pub fn close_untouched(self) -> Result<()> {
        store::skip_checkpoint_on_close(&self.db)
    }

    /// Keeps SQLite's helper files on disk, so that a phone's alarms can read the journal when the disk is full.
    #[doc(hidden)]
    pub fn keep_wal_index(&self) -> Result<()> {
        store::keep_wal_index(&self.db).map_err(|error| self.own(error))
    }

    fn write<T>(&mut self, change: impl FnOnce(&Connection, Moment) -> Result<T>) -> Result<T> {
        let attempt = || -> Result<T> {
            let transaction = self.db.transaction().map_err(sql_error)?;
            // Read once the lock is held, so that commands see time in the order that they commit.
            let (now, is_syncing) = (self.clock.now()?, store::sync::watch(&transaction)?);
            let value = change(&transaction, now)?;
            if is_syncing {
                store::sync::end_command(&transaction, now.at)?;
            }
            transaction.commit().map_err(sql_error)?;
            Ok(value)
        };
        attempt().map_err(|error| self.own(error))
    }

    /// Runs a user action on this account, or else on the open one. See [`AccountTransaction::run_user_action`].
    fn run_user_action<T>(
        &mut self,
        account: Option<AccountId>,
        act: impl FnOnce(&mut AccountTransaction) -> Result<T>,
    ) -> Result<T> {
        self.write(|db, now| AccountTransaction::open(db, account, now)?.run_user_action(act))
    }

    /// Adds the journal's path to an error. If the file is damaged, also stops SQLite from writing to it on closing.
    fn own(&self, error: Error) -> Error {
        let spared =
            if error.kind() == ErrorKind::Damaged { store::skip_checkpoint_on_close(&self.db) } else { Ok(()) };
        spared.err().unwrap_or(error).in_file(&self.file)
    }

    /// Like `write`, but with a larger SQLite cache for the duration, which speeds up a long import or restore.
    fn write_much<T>(&mut self, change: impl FnOnce(&Connection, Moment) -> Result<T>) -> Result<T> {
        let set_cache = |journal: &Self, kilobytes: i32| {
            journal.db.pragma_update(None, "cache_size", -kilobytes).map_err(|error| journal.own(sql_error(error)))
        };
        set_cache(self, 32_000)?;
        let written = self.write(change);
        set_cache(self, 2_000).and(written)
    }

    /// Reads in one transaction, so that no view holds half of another process's write.
    fn read<T>(&self, view: impl FnOnce(&Connection, Moment) -> Result<T>) -> Result<T> {
        let transaction = rusqlite::Transaction::new_unchecked(&self.db, TransactionBehavior::Deferred);
        let result = transaction.map_err(sql_error).and_then(|transaction| view(&transaction, self.clock.now()?));
        result.map_err(|error| self.own(error))
    }

    fn read_account<T>(&self, view: impl FnOnce(&AccountTransaction) -> Result<T>) -> Result<T> {
        self.read(|db, now| view(&AccountTransaction::open(db, None, now)?))
    }

    #[doc(hidden)]
    pub fn set_clock(&mut self, clock: Clock) {
        self.clock = clock;
    }

    #[doc(hidden)]
    pub fn db(&self) -> &Connection {
        &self.db
    }
}

/// Turns a `NoAccount` error into `Ok(None)`. Having no account is normal on first launch.
pub fn if_any<T>(result: Result<T>) -> Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NoAccount => Ok(None),
        other => other.map(Some),
    }
}
