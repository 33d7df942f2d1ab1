//! The accounts on this device, and which one is open.

use chrono::{NaiveDate, NaiveTime};
use rules::error::Result;
use rules::planner::AccountId;
use rusqlite::{Connection, OptionalExtension, Row, params};

use super::{Store, sql_error};

const COLUMNS: &str =
    "id, name, email, first_day, day, day_start, visited_on, unreported_since, evening_reminder, seed, starts_on_eve";

fn read(row: &Row) -> rusqlite::Result<Account> {
    Ok(Account {
        id: AccountId(row.get(0)?),
        name: row.get(1)?,
        email: row.get(2)?,
        first_day: row.get(3)?,
        day: row.get(4)?,
        day_start: row.get(5)?,
        visited_on: row.get(6)?,
        unreported_since: row.get(7)?,
        evening_reminder: row.get(8)?,
        seed: row.get(9)?,
        starts_on_eve: row.get::<_, Option<_>>(10)?.unwrap_or(false),
    })
}

pub(crate) fn all(db: &Connection) -> Result<Vec<Account>> {
    let mut query = db.prepare_cached(&format!("SELECT {COLUMNS} FROM accounts ORDER BY id")).map_err(sql_error)?;
    query.query_map([], read).map_err(sql_error)?.collect::<Result<_, _>>().map_err(sql_error)
}

pub(crate) fn insert(
    db: &Connection,
    uuid: &str,
    name: &str,
    email: Option<&str>,
    day: NaiveDate,
) -> Result<AccountId> {
    db.execute(
        "INSERT INTO accounts (uuid, name, email, first_day, day, day_start) VALUES (?1, ?2, ?3, ?4, ?4, ?5)",
        params![uuid, name, email, day, NaiveTime::MIN],
    )
    .map_err(sql_error)?;
    let id = AccountId(db.last_insert_rowid());
    db.execute("UPDATE accounts SET seed = id WHERE id = ?", [id.0]).map_err(sql_error)?;
    Ok(id)
}

/// The account that was opened last or, if that is gone, the oldest.
pub(crate) fn current(db: &Connection) -> Result<Option<AccountId>> {
    let mut query =
        db.prepare_cached("SELECT coalesce(account, (SELECT min(id) FROM accounts)) FROM device").map_err(sql_error)?;
    query.query_row([], |row| row.get::<_, Option<_>>(0).map(|id| id.map(AccountId))).map_err(sql_error)
}

pub(crate) fn with_uuid(db: &Connection, uuid: &str) -> Result<Option<AccountId>> {
    db.query_row("SELECT id FROM accounts WHERE uuid = ?", [uuid], |row| row.get(0).map(AccountId))
        .optional()
        .map_err(sql_error)
}

/// An id that no account has ever had.
pub(crate) fn next_id(db: &Connection) -> Result<AccountId> {
    db.query_row("SELECT coalesce(max(seq), 0) + 1 FROM sqlite_sequence WHERE name = 'accounts'", [], |row| {
        row.get(0).map(AccountId)
    })
    .map_err(sql_error)
}

/// The accounts that have ended a day, but have the start of none stored.
pub(crate) fn without_openings(db: &Connection) -> Result<Vec<AccountId>> {
    let sql = "SELECT id FROM accounts WHERE NOT EXISTS (SELECT 1 FROM openings WHERE account = accounts.id)
               AND EXISTS (SELECT 1 FROM ledger WHERE account = accounts.id AND kind = 'midnight')";
    Store::new(db, AccountId(0)).rows(sql, [], |row| row.get(0).map(AccountId))
}

impl Store<'_> {
    /// The account's UUID, which is the same on every device.
    pub fn uuid(&self) -> Result<String> {
        self.db.query_row("SELECT uuid FROM accounts WHERE id = ?", [self.account], |row| row.get(0)).map_err(sql_error)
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
                 evening_reminder = ?, starts_on_eve = ?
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
                account.starts_on_eve.then_some(true),
                self.account
            ],
        )?;
        Ok(())
    }

    pub fn make_current(&self) -> Result<()> {
        self.execute("UPDATE device SET account = ?", [self.account])?;
        Ok(())
    }

    /// Replaces the account with an empty, nameless one that has the same id and UUID.
    pub fn make_blank(&self) -> Result<()> {
        let sql = "SELECT uuid, day, (SELECT account FROM device) IS id FROM accounts WHERE id = ?";
        let (uuid, day, is_open): (String, NaiveDate, bool) =
            self.db.query_row(sql, [self.account], |row| row.try_into()).map_err(sql_error)?;
        self.delete_account()?;
        let sql = "INSERT INTO accounts (id, uuid, name, first_day, day, day_start) VALUES (?1, ?2, '', ?3, ?3, ?4)";
        self.execute(sql, params![self.account, uuid, day, NaiveTime::MIN])?;
        if is_open { self.make_current() } else { Ok(()) }
    }

    pub fn delete_account(&self) -> Result<()> {
        self.execute("DELETE FROM accounts WHERE id = ?", [self.account])?;
        Ok(())
    }
}

/// One person's account.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Account {
    /// The account's id, for use in commands.
    pub id: AccountId,
    /// The user's name, and the hero's.
    pub name: String,
    /// The email address, if the user gave one.
    pub email: Option<String>,
    /// When one day ends and the next begins.
    pub day_start: NaiveTime,
    /// The time of the reminder that lists what will cost health that night, if it is on.
    pub evening_reminder: Option<NaiveTime>,
    #[doc(hidden)]
    pub seed: i64,
    /// Whether a late day start, such as 23:00, begins the next date. False in accounts saved by schema 8.
    pub(crate) starts_on_eve: bool,
    #[doc(hidden)]
    pub first_day: NaiveDate,
    #[doc(hidden)]
    pub day: NaiveDate,
    #[doc(hidden)]
    pub visited_on: Option<NaiveDate>,
    #[doc(hidden)]
    pub unreported_since: Option<NaiveDate>,
}
