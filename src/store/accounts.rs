//! The accounts on this device, and which one is open.

use chrono::{NaiveDate, NaiveTime};
use rusqlite::{Connection, OptionalExtension, Row, params};
use uuid::Uuid;

use super::Store;
use crate::error::Result;
use crate::journal::Account;
use crate::planner::AccountId;

const COLUMNS: &str =
    "id, name, email, first_day, day, day_start, visited_on, unreported_since, evening_reminder, seed";

fn read(row: &Row) -> rusqlite::Result<Account> {
    Ok(Account {
        id: row.get(0)?,
        name: row.get(1)?,
        email: row.get(2)?,
        first_day: row.get(3)?,
        day: row.get(4)?,
        day_start: row.get(5)?,
        visited_on: row.get(6)?,
        unreported_since: row.get(7)?,
        evening_reminder: row.get(8)?,
        seed: row.get(9)?,
    })
}

pub(crate) fn all(db: &Connection) -> Result<Vec<Account>> {
    let mut query = db.prepare_cached(&format!("SELECT {COLUMNS} FROM accounts ORDER BY id"))?;
    Ok(query.query_map([], read)?.collect::<Result<_, _>>()?)
}

pub(crate) fn insert(db: &Connection, name: &str, email: Option<&str>, day: NaiveDate) -> Result<AccountId> {
    db.execute(
        "INSERT INTO accounts (uuid, name, email, first_day, day, day_start) VALUES (?1, ?2, ?3, ?4, ?4, ?5)",
        params![Uuid::new_v4().to_string(), name, email, day, NaiveTime::MIN],
    )?;
    let id = AccountId(db.last_insert_rowid());
    db.execute("UPDATE accounts SET seed = id WHERE id = ?", [id])?;
    Ok(id)
}

/// The account that was opened last or, if that is gone, the oldest.
pub(crate) fn current(db: &Connection) -> Result<Option<AccountId>> {
    let mut query = db.prepare_cached("SELECT coalesce(account, (SELECT min(id) FROM accounts)) FROM device")?;
    Ok(query.query_row([], |row| row.get(0))?)
}

pub(crate) fn with_uuid(db: &Connection, uuid: &str) -> Result<Option<AccountId>> {
    Ok(db.query_row("SELECT id FROM accounts WHERE uuid = ?", [uuid], |row| row.get(0)).optional()?)
}

/// One that no account has had.
pub(crate) fn next_id(db: &Connection) -> Result<AccountId> {
    Ok(db.query_row("SELECT coalesce(max(seq), 0) + 1 FROM sqlite_sequence WHERE name = 'accounts'", [], |row| {
        row.get(0)
    })?)
}

impl Store<'_> {
    /// What it is known by on any device.
    pub fn uuid(&self) -> Result<String> {
        Ok(self.db.query_row("SELECT uuid FROM accounts WHERE id = ?", [self.account], |row| row.get(0))?)
    }

    pub fn account(&self) -> Result<Option<Account>> {
        self.row(&format!("SELECT {COLUMNS} FROM accounts WHERE id = ?"), [self.account], read)
    }

    pub fn save_account(&self, account: &Account) -> Result<()> {
        let Account { name, email, first_day, day, day_start, visited_on, unreported_since, evening_reminder, .. } =
            account;
        self.execute(
            "UPDATE accounts
             SET name = ?, email = ?, first_day = ?, day = ?, day_start = ?, visited_on = ?, unreported_since = ?,
                 evening_reminder = ?
             WHERE id = ?",
            params![
                name,
                email,
                first_day,
                day,
                day_start,
                visited_on,
                unreported_since,
                evening_reminder,
                self.account
            ],
        )?;
        Ok(())
    }

    pub fn make_current(&self) -> Result<()> {
        self.execute("UPDATE device SET account = ?", [self.account])?;
        Ok(())
    }

    pub fn delete_account(&self) -> Result<()> {
        self.execute("DELETE FROM accounts WHERE id = ?", [self.account])?;
        Ok(())
    }
}
