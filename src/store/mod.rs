//! SQLite, a module per subject. No rule of the game is decided here.

pub(crate) mod accounts;
mod columns;
mod expeditions;
mod history;
mod imports;
pub(crate) mod ledger;
mod open;
mod rings;
pub(crate) mod saved;
mod search;
pub(crate) mod stories;
mod tasks;
mod treats;
pub(crate) mod window;

use rusqlite::Connection;

pub(crate) use expeditions::Expedition;
pub(crate) use open::{check, has_moved, leave_as_it_is, open};

use crate::planner::AccountId;

/// The rows of one account. Every query through it is confined to them.
#[derive(Clone, Copy)]
pub(crate) struct Store<'db> {
    db: &'db Connection,
    account: AccountId,
}

impl<'db> Store<'db> {
    pub fn new(db: &'db Connection, account: AccountId) -> Self {
        Self { db, account }
    }

    fn execute(&self, sql: &str, parameters: impl rusqlite::Params) -> crate::error::Result<usize> {
        Ok(self.db.prepare_cached(sql)?.execute(parameters)?)
    }

    fn rows<T>(
        &self,
        sql: &str,
        parameters: impl rusqlite::Params,
        read: impl FnMut(&rusqlite::Row) -> rusqlite::Result<T>,
    ) -> crate::error::Result<Vec<T>> {
        Ok(self.db.prepare_cached(sql)?.query_map(parameters, read)?.collect::<Result<_, _>>()?)
    }

    fn row<T>(
        &self,
        sql: &str,
        parameters: impl rusqlite::Params,
        read: impl FnOnce(&rusqlite::Row) -> rusqlite::Result<T>,
    ) -> crate::error::Result<Option<T>> {
        use rusqlite::OptionalExtension;
        Ok(self.db.prepare_cached(sql)?.query_row(parameters, read).optional()?)
    }
}
