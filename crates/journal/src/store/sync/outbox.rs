//! Notes each row that a command changes, for accounts that sync.
//!
//! Triggers do it, so no command can forget. They are temporary, and a journal that does not sync never has any.

use chrono::{DateTime, NaiveDate, Utc};
use rules::error::Result;
use rusqlite::{Connection, params};
use serde_json::Value;
use strum::VariantArray;

use super::rows::RowKind;
use crate::store::columns::{Json, Named};
use crate::store::{Store, sql_error};

/// The rows that one command changed.
pub struct LocalChange {
    pub day: NaiveDate,
    pub at: DateTime<Utc>,
    pub rows: Vec<RowChange>,
}

/// `old` is missing for a new row, and `new` for a deleted one.
pub struct RowChange {
    pub kind: RowKind,
    pub old: Option<Value>,
    pub new: Option<Value>,
}

/// SQL for what is noted of a row.
fn image(kind: RowKind, row: &str) -> String {
    match kind {
        // These can be long and change often, so sync reads their last state instead.
        RowKind::Note => format!("json_object('day', {row}.day)"),
        RowKind::Save => format!("json_object('story', {row}.story)"),
        RowKind::Expedition => format!("json_object('id', {row}.id)"),
        RowKind::Ledger => format!(
            "json_set({}, '$.so_far_before', CASE {row}.kind WHEN 'part' THEN (
                 SELECT entry -> '$.part.so_far' FROM ledger INDEXED BY ledger_by_task WHERE account = {row}.account
                 AND task = {row}.task AND kind = 'part' AND day = {row}.day AND id < {row}.id ORDER BY id DESC
             ) + 0 END)",
            kind.table().object_sql(row)
        ),
        _ => kind.table().object_sql(row),
    }
}

fn triggers(kind: RowKind) -> String {
    let (table, owner, name) = (kind.table().name, kind.table().owner(), <&str>::from(kind));
    let events = [("INSERT", None, Some("NEW")), ("UPDATE", Some("OLD"), Some("NEW")), ("DELETE", Some("OLD"), None)];
    let trigger = |(event, old, new): (&str, Option<&str>, Option<&str>)| {
        let row = new.unwrap_or("OLD");
        let [old, new] = [old, new].map(|row| row.map_or("NULL".into(), |row| image(kind, row)));
        // The join leaves out the rows that go with a deleted account.
        format!(
            "CREATE TEMP TRIGGER sync_{table}_{event} AFTER {event} ON main.{table} BEGIN
                 INSERT INTO sync_outbox (account, kind, old, new) SELECT account, '{name}', {old}, {new}
                 FROM sync_accounts JOIN accounts ON id = account WHERE account = {row}.{owner} AND is_recording;
             END;"
        )
    };
    events.map(trigger).concat()
}

/// Makes sure that this connection has its triggers, if any account syncs. Returns whether one does.
pub(crate) fn watch(db: &Connection) -> Result<bool> {
    let exists = |sql| db.prepare_cached(sql).and_then(|mut query| query.exists([])).map_err(sql_error);
    let is_on = exists("SELECT 1 FROM sync_accounts")?;
    if is_on && !exists("SELECT 1 FROM temp.sqlite_schema WHERE name = 'sync_ledger_INSERT'")? {
        db.execute_batch(&RowKind::VARIANTS.iter().copied().map(triggers).collect::<String>()).map_err(sql_error)?;
    }
    Ok(is_on)
}

/// Marks the end of a command, if it changed anything that syncs.
pub(crate) fn end_command(db: &Connection, at: DateTime<Utc>) -> Result<()> {
    let sql = "INSERT INTO sync_outbox (account, new) SELECT account, json_array(day, ?)
               FROM (SELECT account, kind FROM sync_outbox ORDER BY id DESC LIMIT 1) JOIN accounts ON id = account
               WHERE kind IS NOT NULL";
    db.prepare_cached(sql).and_then(|mut insert| insert.execute([at])).map(drop).map_err(sql_error)
}

impl Store<'_> {
    pub fn end_command(&self, at: DateTime<Utc>) -> Result<()> {
        end_command(self.db, at)
    }

    /// Runs `work` without noting its changes. That is for what every device works out for itself.
    pub fn without_recording<T>(&self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let set = |is_on: bool| {
            self.execute("UPDATE sync_accounts SET is_recording = ? WHERE account = ?", params![is_on, self.account])
        };
        set(false)?;
        let value = work()?;
        set(true).map(|_| value)
    }

    /// Adds an empty command, so that a change which was put straight into the documents counts as unsent.
    pub fn mark_unsent(&self, at: DateTime<Utc>) -> Result<()> {
        let sql = "INSERT INTO sync_outbox (account, new) SELECT id, json_array(day, ?) FROM accounts WHERE id = ?";
        self.execute(sql, params![at, self.account]).map(drop)
    }

    pub fn has_unsent_changes(&self) -> Result<bool> {
        Ok(self.row("SELECT 1 FROM sync_outbox WHERE account = ?", [self.account], |_| Ok(()))?.is_some())
    }

    /// Removes and returns the commands that have ended, oldest first.
    pub fn take_outbox(&self) -> Result<Vec<LocalChange>> {
        let (mut changes, mut rows, mut last) = (Vec::new(), Vec::new(), 0);
        let sql = "SELECT id, kind, old, new FROM sync_outbox WHERE account = ? ORDER BY id";
        self.rows(sql, [self.account], |row| {
            match row.get(1)? {
                Some(Named(kind)) => rows.push(RowChange { kind, old: row.get(2)?, new: row.get(3)? }),
                None => {
                    let Json((day, at)) = row.get(3)?;
                    changes.push(LocalChange { day, at, rows: std::mem::take(&mut rows) });
                    last = row.get(0)?;
                }
            }
            Ok(())
        })?;
        self.execute("DELETE FROM sync_outbox WHERE account = ? AND id <= ?", [self.account, last])?;
        Ok(changes)
    }
}
