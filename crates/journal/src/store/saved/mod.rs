//! Accounts from an export or a backup. They are loaded into a database of their own, migrated and checked there,
//! and only then copied into the journal.

mod checks;
mod rows;
mod salvage;
pub(super) mod tables;

use std::path::Path;

use chrono::{DateTime, Utc};
use formats::database::disable_embedded_code;
use rules::error::{Error, ErrorKind, Result};
use rules::planner::AccountId;
use rusqlite::{Connection, params_from_iter};
use serde_json::Value;
use tempfile::{TempDir, TempPath};
use text::message;

pub(crate) use self::checks::check_journal;
pub(crate) use self::rows::Restored;
pub use self::salvage::{Salvage, Salvaged};
use self::tables::LEDGER;
pub(crate) use self::tables::{ACCOUNT, ROW_TABLES, Table};
use super::{Store, accounts, open, sql_error, stories};

/// The latest version of the account file. Each holds all that the one before does.
pub(crate) const VERSION: u64 = 2;

/// The schema version that exports are loaded into. Migrations since the first export only add tables and nullable
/// columns, so this works for every export.
const SCHEMA_OF_EXPORT: usize = 13;

const FIRST: AccountId = AccountId(1);

#[derive(Debug)]
pub struct LoadedAccounts {
    db: Connection,
    /// When the file was saved, if it records that.
    pub saved_at: Option<DateTime<Utc>>,
    /// Deletes the temporary database on drop. Only for Windows, which cannot delete an open file.
    _scratch: Option<TempPath>,
}

/// Copies a database and its write-ahead log into a temporary folder inside `folder`, and opens the copy.
pub(crate) fn open_a_copy(bytes: &[u8], log: Option<&[u8]>, folder: &Path) -> Result<(Connection, TempDir)> {
    let copies = tempfile::Builder::new().prefix(".copy-").tempdir_in(folder)?;
    let file = std::path::absolute(copies.path().join("copy"))?;
    std::fs::write(&file, bytes)?;
    log.iter().try_for_each(|log| std::fs::write(copies.path().join("copy-wal"), log))?;
    let db = Connection::open(file).map_err(sql_error)?;
    disable_embedded_code(&db).map(|()| (db, copies)).map_err(sql_error)
}

impl LoadedAccounts {
    pub fn from_database(mut db: Connection) -> Result<Self> {
        match open::version(&db) {
            Ok(1..) => open::migrate(&mut db).map_err(unsound)?,
            Err(error) if error.kind() == ErrorKind::Newer => return Err(Error::refused(message!("import-newer"))),
            Ok(0) | Err(_) => return Err(Error::refused(message!("import-unknown-database"))),
        }
        Self { db, saved_at: None, _scratch: None }.checked()
    }

    /// Starts an empty database in `folder`, or in memory. Fill it with [`Self::put`], then call [`Self::finish`].
    pub fn begin(folder: Option<&Path>) -> Result<Self> {
        let file =
            folder.map(|folder| tempfile::Builder::new().prefix(".restoring-").tempfile_in(folder)).transpose()?;
        let path = file.map(tempfile::NamedTempFile::into_temp_path);
        let mut db = path.as_ref().map_or_else(Connection::open_in_memory, Connection::open).map_err(sql_error)?;
        db.execute_batch("PRAGMA journal_mode = MEMORY; PRAGMA synchronous = OFF").map_err(sql_error)?;
        open::migrate_to(&mut db, SCHEMA_OF_EXPORT)?;
        // A list may come before the account that it belongs to.
        db.execute_batch("PRAGMA foreign_keys = OFF; BEGIN").map_err(sql_error)?;
        // Except on Windows, the file is deleted now while still open, so a crash cannot leave it behind.
        Ok(Self { db, saved_at: None, _scratch: path.filter(|_| cfg!(windows)) })
    }

    pub fn put(&self, table: &Table, object: &Value) -> rusqlite::Result<()> {
        self.put_in(FIRST, table, object)
    }

    fn put_in(&self, account: AccountId, table: &Table, object: &Value) -> rusqlite::Result<()> {
        let mut cells = table.cells(object);
        let sql = if table.name == LEDGER.name {
            let entry = &object["entry"];
            cells.push(entry.as_str().or_else(|| Some(entry.as_object()?.keys().next()?)).map(str::to_owned).into());
            "INSERT INTO ledger (day, at, entry, kind, account) VALUES (?, ?, ?, ?, ?)".to_owned()
        } else {
            table.insertion()
        };
        cells.push(account.0.into());
        self.db.prepare_cached(&sql)?.execute(params_from_iter(cells)).map(drop)
    }

    pub fn finish(mut self) -> Result<Self> {
        self.db.execute_batch("COMMIT").map_err(sql_error)?;
        open::migrate(&mut self.db).map_err(unsound)?;
        self.checked()
    }

    fn checked(self) -> Result<Self> {
        let accounts = accounts::all(&self.db).map_err(unsound)?;
        accounts.iter().try_for_each(|account| self.store(account.id).check()).map_err(unsound)?;
        if accounts.is_empty() { Err(Error::refused(message!("import-no-account"))) } else { Ok(self) }
    }

    pub fn db(&self) -> &Connection {
        &self.db
    }

    pub fn store(&self, account: AccountId) -> Store<'_> {
        Store::new(&self.db, account)
    }

    /// Copies the user-added stories from this file that `db` does not have yet.
    pub fn copy_stories_to(&self, db: &Connection) -> Result<()> {
        copy_stories(&self.db, db)
    }
}

fn copy_stories(from: &Connection, to: &Connection) -> Result<()> {
    for cover in stories::covers(from)? {
        if let (None, Some(edition)) = (stories::edition(to, &cover.id)?, stories::edition(from, &cover.id)?) {
            stories::add(to, &cover, &stories::whole_files(from, edition)?)?;
        }
    }
    Ok(())
}

fn unsound(error: Error) -> Error {
    Error::refused(message!("import-damaged", detail = error.detail().into_clause()))
}

#[cfg(test)]
#[test]
fn the_export_holds_every_column_of_an_account_that_cannot_be_made_again() {
    const NOT_EXPORTED: &[&str] = &[
        "device",
        "drafts",
        "openings",
        "shields",
        "task_words",
        "ledger.id",
        "ledger.kind",
        "ledger.task",
        "accounts.restored_from",
        "expeditions.invite",
    ];
    let mut db = Connection::open_in_memory().unwrap();
    open::migrate(&mut db).unwrap();
    let sql = "SELECT t.name, c.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table'
               AND (t.name = 'accounts' OR EXISTS (SELECT 1 FROM pragma_table_info(t.name) WHERE name = 'account'))";
    let columns: Vec<(String, String)> =
        db.prepare(sql).unwrap().query_map([], |row| row.try_into()).unwrap().map(Result::unwrap).collect();
    assert!(columns.len() > 60);
    for (table, column) in columns {
        let holds = |own: &Table| {
            own.name == table && (own.owner() == column || own.columns.iter().any(|(name, _)| *name == column))
        };
        let is_known = table.starts_with("sync_")
            || NOT_EXPORTED.contains(&&*table)
            || NOT_EXPORTED.contains(&&*format!("{table}.{column}"));
        assert!(is_known || holds(&ACCOUNT) || ROW_TABLES.iter().any(holds), "{table}.{column}");
    }
}
