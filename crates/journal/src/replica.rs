//! What the sync crate may do to an account. It goes through the one write path, and is never a visit.

use chrono::NaiveDate;
use rules::alarms::Ring;
use rules::error::Result;
use rules::ledger::Effect;
use rules::planner::{AccountId, Calendar, Moment};
use rusqlite::Connection;

use super::account_transaction::Rings;
use super::{Account, AccountTransaction, Journal, restoring};
use crate::store::ledger::LedgerRow;
use crate::store::{Store, accounts};

/// This device's copy of an account, during one transaction.
pub struct Replica<'db> {
    db: &'db Connection,
    transaction: AccountTransaction<'db>,
}

/// Which account to open.
#[derive(Clone, Copy)]
pub enum Wanted<'uuid> {
    Id(AccountId),
    /// The one with this UUID. An empty one is made if there is none, and either becomes the open account.
    Joined(&'uuid str),
}

impl Journal {
    #[doc(hidden)]
    pub fn write_replica<T>(&mut self, wanted: Wanted, work: impl FnOnce(&mut Replica) -> Result<T>) -> Result<T> {
        self.write_much(|db, now| {
            let id = match wanted {
                Wanted::Id(id) => id,
                Wanted::Joined(uuid) => {
                    let day = Calendar { zone: now.zone, day_start: chrono::NaiveTime::MIN }.date_at(now.at);
                    let id =
                        accounts::with_uuid(db, uuid)?.map_or_else(|| accounts::insert(db, uuid, "", None, day), Ok)?;
                    Store::new(db, id).make_current().map(|()| id)?
                }
            };
            work(&mut Replica { db, transaction: AccountTransaction::open(db, Some(id), now)? })
        })
    }

    #[doc(hidden)]
    pub fn account_with_uuid(&self, uuid: &str) -> Result<Option<AccountId>> {
        self.read(|db, _| accounts::with_uuid(db, uuid))
    }

    /// Opens the same journal again, for another thread.
    #[doc(hidden)]
    pub fn opener(&self) -> impl Fn() -> Result<Self> + Send + Sync + use<> {
        let (folder, clock) = (self.folder().to_owned(), self.clock);
        move || Self::open(&folder, clock)
    }

    /// Reads this account, or else the open one.
    #[doc(hidden)]
    pub fn read_replica<T>(&self, account: Option<AccountId>, work: impl FnOnce(&Replica) -> Result<T>) -> Result<T> {
        self.read(|db, now| work(&Replica { db, transaction: AccountTransaction::open(db, account, now)? }))
    }
}

impl<'db> Replica<'db> {
    pub fn store(&self) -> Store<'db> {
        self.transaction.store
    }

    pub fn account(&self) -> &Account {
        &self.transaction.account
    }

    /// Whether it was made by this transaction, and is still to be filled.
    pub fn is_blank(&self) -> bool {
        self.account().name.is_empty()
    }

    pub fn now(&self) -> Moment {
        self.transaction.now
    }

    pub fn clock_date(&self) -> NaiveDate {
        self.transaction.clock_date()
    }

    /// Deletes all that the account holds, and leaves it blank under the same id.
    pub fn make_blank(&mut self) -> Result<()> {
        self.store().make_blank()?;
        self.reload()
    }

    /// Call it after writing the account's own row.
    pub fn reload(&mut self) -> Result<()> {
        self.transaction = AccountTransaction::open(self.db, Some(self.account().id), self.now())?;
        Ok(())
    }

    /// `name`, or one like "Wren (2)" if another account on this device has it.
    pub fn free_name(&self, name: &str) -> Result<String> {
        restoring::free_name(self.db, name, self.account().id)
    }

    /// Ends the days that have passed.
    pub fn catch_up(&mut self) -> Result<()> {
        self.transaction.catch_up()
    }

    /// Each entry from this day on, with what it did.
    pub fn effects_from(&self, day: NaiveDate) -> Result<Vec<(LedgerRow, Effect)>> {
        Ok(self.transaction.fold_from(day)?.effects)
    }

    /// Call it after changing the ledger from this day on.
    pub fn refold_from(&self, day: NaiveDate) -> Result<()> {
        self.transaction.refold_quietly(day)
    }

    pub fn due_rings(&self) -> Result<Vec<Ring>> {
        self.transaction.due_rings(Rings::All)
    }

    /// Silences the alarms that have come in with their time already past, as adding a task does.
    pub fn skip_newly_due(&self, due_before: &[Ring]) -> Result<()> {
        self.transaction.skip_newly_due(Rings::All, due_before)
    }
}
