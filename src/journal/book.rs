//! One account, for the length of one transaction.

use chrono::NaiveDate;
use rusqlite::Connection;

use super::{Account, AccountId, no_account};
use crate::error::{Error, Result};
use crate::ledger::Entry;
use crate::planner::{Calendar, Moment, Task, TaskId};
use crate::store::{Store, accounts};
use crate::text::text;

/// Each subject's commands and views are methods on this, in that subject's file.
pub(super) struct Book<'db> {
    pub store: Store<'db>,
    pub account: Account,
    pub now: Moment,
}

impl<'db> Book<'db> {
    /// Opens this account, or else the current one.
    pub fn open(db: &'db Connection, account: Option<AccountId>, now: Moment) -> Result<Self> {
        let id = match account {
            Some(id) => id,
            None => accounts::current(db)?.ok_or_else(no_account)?,
        };
        let store = Store::new(db, id);
        let account = store.account()?.ok_or_else(|| Error::refused(text!("error-unknown-account")))?;
        Ok(Self { store, account, now })
    }

    /// All that the user does goes through here: the days that have passed end first, and it counts as a visit.
    pub fn attend<T>(&mut self, act: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.catch_up()?;
        let due = self.due_rings()?;
        self.visit()?;
        let value = act(self)?;
        self.skip_rings_not_in(&due)?;
        Ok(value)
    }

    pub fn day(&self) -> NaiveDate {
        self.account.day
    }

    pub fn calendar(&self) -> Calendar {
        Calendar { zone: self.now.zone, day_start: self.account.day_start }
    }

    pub fn change_account(&mut self, change: impl FnOnce(&mut Account)) -> Result<()> {
        change(&mut self.account);
        self.store.save_account(&self.account)
    }

    pub fn task(&self, id: TaskId) -> Result<Task> {
        self.store.task(id)?.ok_or_else(|| unknown_task(id))
    }

    pub fn record(&self, day: NaiveDate, entry: &Entry) -> Result<()> {
        self.store.record(day, self.now.at, entry).map(drop)
    }
}

pub(super) fn unknown_task(id: TaskId) -> Error {
    Error::refused(text!("error-unknown-task", id = id.to_string()))
}
