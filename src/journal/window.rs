//! What the window needs beyond the public views: one consistent snapshot, its drafts and its theme.

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Account, AccountId, Book, Command, Journal, Outcome, Today, if_any};
use crate::error::Result;
use crate::planner::{DayChange, TaskId};
use crate::store::{Store, accounts, window};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Snapshot {
    pub accounts: Vec<Account>,
    /// `None` until the first account is made.
    pub today: Option<Today>,
    /// Whether something added now would be too new to hurt tonight.
    pub is_late: bool,
    pub theme: Option<String>,
}

/// Differs from the last one whenever a new snapshot might.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pulse {
    writes_by_others: i64,
    clock: Option<(DayChange, bool)>,
}

impl Journal {
    /// Ends the days that have passed, without a visit, and reads all that the window shows.
    pub(crate) fn snapshot(&mut self) -> Result<Snapshot> {
        if self.pulse()?.clock.is_some_and(|(change, _)| change != DayChange::None) {
            self.run(Command::CatchUp)?;
        }
        self.read(|db, now| {
            let book = if_any(Book::open(db, None, now))?;
            Ok(Snapshot {
                accounts: accounts::all(db)?,
                today: book.as_ref().map(Book::today).transpose()?,
                is_late: book.is_some_and(|book| book.is_late()),
                theme: window::theme(db)?,
            })
        })
    }

    pub(crate) fn pulse(&self) -> Result<Pulse> {
        self.read(|db, now| {
            let book = if_any(Book::open(db, None, now))?;
            Ok(Pulse {
                writes_by_others: db.pragma_query_value(None, "data_version", |row| row.get(0))?,
                clock: book.map(|book| (DayChange::between(book.day(), book.clock_date()), book.is_late())),
            })
        })
    }

    pub(crate) fn recently_deleted(&self) -> Result<Vec<(TaskId, String)>> {
        self.read_book(|book| book.store.recently_deleted())
    }

    pub(crate) fn draft<T: DeserializeOwned>(&self, account: AccountId, slot: &str) -> Result<Option<T>> {
        self.read(|db, _| Store::new(db, account).draft(slot))
    }

    pub(crate) fn set_draft<T: Serialize>(&mut self, account: AccountId, slot: &str, draft: Option<T>) -> Result<()> {
        self.write(|db, _| Store::new(db, account).set_draft(slot, draft))
    }

    /// Saves what was drafted and forgets the draft together, so that a kill can neither lose nor double it.
    pub(crate) fn run_draft(&mut self, account: Option<AccountId>, slot: &str, command: Command) -> Result<Outcome> {
        self.write(|db, now| {
            Book::open(db, account, now)?.store.set_draft(slot, None::<()>)?;
            command.run(db, account, now)
        })
    }

    /// Runs all of these on whichever account is open by then, or none of them.
    pub(crate) fn run_together(&mut self, commands: Vec<Command>) -> Result<()> {
        self.write(|db, now| commands.into_iter().try_for_each(|command| command.run(db, None, now).map(drop)))
    }

    pub(crate) fn set_theme(&mut self, theme: Option<&str>) -> Result<()> {
        self.write(|db, _| window::set_theme(db, theme))
    }
}
