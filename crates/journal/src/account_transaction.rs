//! Access to one account during one database transaction.

use chrono::NaiveDate;
use rules::error::{Error, ErrorKind, Refusal, Result};
use rules::ledger::Entry;
use rules::planner::{AccountId, Calendar, Moment, Task, TaskId};
use rusqlite::Connection;

use super::Account;
use crate::store::{Store, accounts};

/// An open account and the current time. Each feature adds its methods to this type in its own file.
pub(super) struct AccountTransaction<'db> {
    pub store: Store<'db>,
    pub account: Account,
    pub now: Moment,
}

/// Which of an account's rings to work out.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Rings {
    All,
    /// Leaves out the tasks' alarms and reminders, which take most of the time.
    NotOfTasks,
}

impl<'db> AccountTransaction<'db> {
    /// Opens this account, or else the current one.
    pub fn open(db: &'db Connection, account: Option<AccountId>, now: Moment) -> Result<Self> {
        let id = match account {
            Some(id) => id,
            None => accounts::current(db)?.ok_or_else(no_account)?,
        };
        let store = Store::new(db, id);
        let account = store.account()?.ok_or_else(|| Error::from(Refusal::UnknownAccount))?;
        Ok(Self { store, account, now })
    }

    /// Runs something the user did. First ends any days that have passed, and records a visit.
    pub fn run_user_action<T>(&mut self, act: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        self.run_user_action_affecting(Rings::All, act)
    }

    /// The same, for an action that can make only these rings due.
    pub fn run_user_action_affecting<T>(
        &mut self,
        rings: Rings,
        act: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<T> {
        self.catch_up()?;
        let in_party = self.before_party_command()?;
        // In a party, any command can change other tasks.
        let rings = if in_party.is_some() { Rings::All } else { rings };
        let due = self.due_rings(rings)?;
        self.visit()?;
        let value = act(self)?;
        in_party.into_iter().try_for_each(|before| self.after_party_command(before))?;
        self.skip_newly_due(rings, &due)?;
        self.store.end_command(self.now.at)?;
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
    Error::from(Refusal::UnknownTask { id })
}

pub(super) fn no_account() -> Error {
    Error::new(ErrorKind::NoAccount, "")
}
