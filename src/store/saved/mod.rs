//! Accounts from an export or a backup. They are loaded into a database of their own, migrated and checked there,
//! and only then copied into the journal.

mod checks;
mod rows;
mod tables;

use std::io::Read;

use chrono::{DateTime, Utc};
use rusqlite::config::DbConfig;
use rusqlite::{Connection, MAIN_DB, ffi, params_from_iter};
use serde_json::Value;

pub(crate) use self::rows::Restored;
use self::tables::LEDGER;
pub(crate) use self::tables::{ACCOUNT, LISTS, Table};
use super::{Store, accounts, open};
use crate::error::{Error, ErrorKind, Result};
use crate::planner::AccountId;
use crate::text::text;

pub(crate) const FORMAT: &str = "heros-journal";
pub(crate) const VERSION: u64 = 1;

/// The migration whose rows the export holds. An older export is loaded at its own, and migrated from there.
/// It stays behind the journal's for as long as later migrations change nothing that is exported.
const SCHEMA_OF_EXPORT: usize = 7;

const FIRST: AccountId = AccountId(1);

#[derive(Debug)]
pub(crate) struct Saved {
    db: Connection,
    /// If it says.
    pub saved_at: Option<DateTime<Utc>>,
}

/// A stranger's database, read whole and found sound.
pub(crate) fn in_memory(bytes: &[u8]) -> rusqlite::Result<Connection> {
    let mut db = Connection::open_in_memory()?;
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_DEFENSIVE, true)?;
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_TRUSTED_SCHEMA, false)?;
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_TRIGGER, false)?;
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_VIEW, false)?;
    // These two bytes ask for a write-ahead log, which memory cannot have.
    let (head, rest) = (&bytes[..bytes.len().min(18)], bytes.get(20..).unwrap_or_default());
    db.deserialize_read_exact(MAIN_DB, head.chain(&[1_u8, 1][..]).chain(rest), head.len() + 2 + rest.len(), false)?;
    // SQLite would fill the rest of a last page that was cut with zeros.
    let sql = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size";
    match db.query_row(sql, [], |row| row.get::<_, i64>(0))? > bytes.len() as i64 {
        true => {
            Err(rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_CORRUPT), Some(text!("cause-short-page"))))
        }
        false => open::check(&db).map(|()| db),
    }
}

impl Saved {
    pub fn from_database(mut db: Connection) -> Result<Self> {
        match open::version(&db) {
            Ok(1..) => open::migrate(&mut db).map_err(unsound)?,
            Err(error) if error.kind() == ErrorKind::Newer => return Err(Error::refused(text!("import-newer"))),
            Ok(0) | Err(_) => return Err(Error::refused(text!("import-unknown-database"))),
        }
        Self { db, saved_at: None }.checked()
    }

    /// To be filled by [`Self::put`], the account first, and closed by [`Self::finish`].
    pub fn begin(saved_at: Option<DateTime<Utc>>) -> Result<Self> {
        let db = open::empty(SCHEMA_OF_EXPORT)?;
        db.execute_batch("BEGIN")?;
        Ok(Self { db, saved_at })
    }

    pub fn put(&self, table: &Table, object: &Value) -> rusqlite::Result<()> {
        let mut cells = table.cells(object);
        let sql = if table.name == LEDGER.name {
            let entry = &object["entry"];
            cells.push(entry.as_str().or_else(|| Some(entry.as_object()?.keys().next()?)).map(str::to_owned).into());
            "INSERT INTO ledger (day, at, entry, kind, account) VALUES (?, ?, ?, ?, ?)".to_owned()
        } else {
            table.insertion()
        };
        cells.push(FIRST.0.into());
        self.db.prepare_cached(&sql)?.execute(params_from_iter(cells)).map(drop)
    }

    pub fn finish(mut self) -> Result<Self> {
        self.db.execute_batch("COMMIT")?;
        open::migrate(&mut self.db).map_err(unsound)?;
        self.checked()
    }

    fn checked(self) -> Result<Self> {
        let accounts = accounts::all(&self.db).map_err(unsound)?;
        accounts.iter().try_for_each(|account| self.store(account.id).check(account)).map_err(unsound)?;
        if accounts.is_empty() { Err(Error::refused(text!("import-no-account"))) } else { Ok(self) }
    }

    pub fn db(&self) -> &Connection {
        &self.db
    }

    pub fn store(&self, account: AccountId) -> Store<'_> {
        Store::new(&self.db, account)
    }

    /// The stories that were added on its device, and that this one lacks.
    pub fn copy_stories_to(&self, db: &Connection) -> Result<()> {
        for cover in super::stories::covers(&self.db)? {
            let (None, Some(edition)) =
                (super::stories::edition(db, &cover.id)?, super::stories::edition(&self.db, &cover.id)?)
            else {
                continue;
            };
            super::stories::add(db, &cover, &super::stories::whole_files(&self.db, edition)?)?;
        }
        Ok(())
    }
}

pub(crate) fn damaged_database(error: rusqlite::Error) -> Error {
    unsound(error.into())
}

fn unsound(error: Error) -> Error {
    Error::refused(text!("import-damaged", detail = error.detail().trim_end_matches('.')))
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
    let mut db = open::empty(1).unwrap();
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
        let is_known = NOT_EXPORTED.contains(&&*table) || NOT_EXPORTED.contains(&&*format!("{table}.{column}"));
        assert!(is_known || holds(&ACCOUNT) || LISTS.iter().any(holds), "{table}.{column}");
    }
}
