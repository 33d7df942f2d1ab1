//! SQLite, a module per subject. No rule of the game is decided here.

pub(crate) mod accounts;
mod columns;
mod errors;
mod expeditions;
mod history;
mod imports;
pub mod ledger;
mod lists;
mod open;
pub mod party;
pub(crate) mod preferences;
mod rings;
pub mod saved;
mod search;
pub(crate) mod stories;
pub mod sync;
mod tasks;
pub(crate) mod treats;
pub(crate) mod uuids;

pub use errors::sql_error;
pub use expeditions::Expedition;
pub(crate) use open::{has_moved, is_a_journal, is_locked, keep_wal_index, open, skip_checkpoint_on_close};
use rules::planner::AccountId;
use rusqlite::Connection;

/// The rows of one account. Every query through it is confined to them.
#[derive(Clone, Copy)]
pub struct Store<'db> {
    db: &'db Connection,
    account: i64,
}

impl<'db> Store<'db> {
    pub fn new(db: &'db Connection, account: AccountId) -> Self {
        Self { db, account: account.0 }
    }

    pub(crate) fn db(&self) -> &'db Connection {
        self.db
    }

    fn execute(&self, sql: &str, parameters: impl rusqlite::Params) -> rules::error::Result<usize> {
        self.db.prepare_cached(sql).map_err(sql_error)?.execute(parameters).map_err(sql_error)
    }

    fn rows<T>(
        &self,
        sql: &str,
        parameters: impl rusqlite::Params,
        read: impl FnMut(&rusqlite::Row) -> rusqlite::Result<T>,
    ) -> rules::error::Result<Vec<T>> {
        self.db
            .prepare_cached(sql)
            .map_err(sql_error)?
            .query_map(parameters, read)
            .map_err(sql_error)?
            .collect::<Result<_, _>>()
            .map_err(sql_error)
    }

    fn row<T>(
        &self,
        sql: &str,
        parameters: impl rusqlite::Params,
        read: impl FnOnce(&rusqlite::Row) -> rusqlite::Result<T>,
    ) -> rules::error::Result<Option<T>> {
        use rusqlite::OptionalExtension;
        self.db.prepare_cached(sql).map_err(sql_error)?.query_row(parameters, read).optional().map_err(sql_error)
    }
}

pub const FILE_NAME: &str = "journal.sqlite";
