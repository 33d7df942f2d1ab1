//! What the window needs beyond the public views: one consistent snapshot, its drafts and its preferences.

use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{Account, AccountId, Book, Command, Journal, Outcome, Today, if_any};
use crate::error::Result;
use crate::planner::{DayChange, TaskId};
use crate::store::window::Preferences;
use crate::store::{Store, accounts, window};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Snapshot {
    pub accounts: Vec<Account>,
    /// `None` until the first account is made.
    pub today: Option<Today>,
    /// Whether something added now would be too new to hurt tonight.
    pub is_late: bool,
    pub preferences: Preferences,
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
                preferences: window::preferences(db)?,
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

    /// How long until the pulse next shows a new day.
    pub(crate) fn rest_of_the_day(&self) -> Result<Option<Duration>> {
        let rest = self.read_book(|book| Ok(book.calendar().end_of(book.clock_date()) - book.now.at));
        Ok(if_any(rest)?.and_then(|rest| rest.to_std().ok()))
    }

    pub(crate) fn recently_deleted(&self) -> Result<Vec<(TaskId, String)>> {
        self.read_book(|book| book.store.recently_deleted())
    }

    pub(crate) fn draft<T: DeserializeOwned>(&self, account: AccountId, slot: &str) -> Result<Option<T>> {
        self.read(|db, _| Store::new(db, account).draft(slot))
    }

    /// Of the open account.
    pub(crate) fn own_draft<T: DeserializeOwned>(&self, slot: &str) -> Result<Option<T>> {
        self.read_book(|book| book.store.draft(slot))
    }

    pub(crate) fn set_draft<T: Serialize>(&mut self, account: AccountId, slot: &str, draft: Option<T>) -> Result<()> {
        self.write(|db, _| Store::new(db, account).set_draft(slot, draft))
    }

    /// Saves what was drafted and forgets the draft together, so that a kill can neither lose nor double it.
    pub(crate) fn run_draft(
        &mut self,
        account: Option<AccountId>,
        slot: &str,
        commands: Vec<Command>,
    ) -> Result<Vec<Outcome>> {
        self.write(|db, now| {
            Book::open(db, account, now)?.store.set_draft(slot, None::<()>)?;
            commands.into_iter().map(|command| command.run(db, account, now)).collect()
        })
    }

    pub(crate) fn prefer(&mut self, change: impl FnOnce(&mut Preferences)) -> Result<()> {
        self.write(|db, _| {
            let mut preferences = window::preferences(db)?;
            change(&mut preferences);
            window::set_preferences(db, preferences)
        })
    }
}
