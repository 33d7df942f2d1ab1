//! Notes each row that a command changes, for accounts that sync.
//!
//! Triggers do it, so no command can forget. They are temporary, and a journal that does not sync never has any.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use chrono::{DateTime, NaiveDate, Utc};
use rules::error::Result;
use rusqlite::hooks::{AuthAction, AuthContext, Authorization};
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

fn trigger(kind: RowKind, event: &str) -> String {
    let (table, owner, name) = (kind.table().name, kind.table().owner(), <&str>::from(kind));
    let old = if event == "INSERT" { "NULL".into() } else { image(kind, "OLD") };
    let (row, new) = if event == "DELETE" { ("OLD", "NULL".into()) } else { ("NEW", image(kind, "NEW")) };
    // The join leaves out the rows that go with a deleted account.
    format!(
        "CREATE TEMP TRIGGER IF NOT EXISTS sync_{table}_{event} AFTER {event} ON main.{table} BEGIN
             INSERT INTO sync_outbox (account, kind, old, new) SELECT account, '{name}', {old}, {new}
             FROM sync_accounts JOIN accounts ON id = account WHERE account = {row}.{owner} AND is_recording;
         END;"
    )
}

fn exists(db: &Connection, sql: &str) -> Result<bool> {
    db.prepare_cached(sql).and_then(|mut query| query.exists([])).map_err(sql_error)
}

fn is_on(db: &Connection) -> Result<bool> {
    exists(db, "SELECT 1 FROM sync_accounts")
}

fn has_all_triggers(db: &Connection) -> Result<bool> {
    exists(db, "SELECT 1 FROM temp.sqlite_schema WHERE name = 'sync_ledger_INSERT'")
}

/// Makes sure that this connection has its triggers, if any account syncs. Returns whether one does.
pub(crate) fn watch(db: &Connection) -> Result<bool> {
    let is_on = is_on(db)?;
    if is_on && !has_all_triggers(db)? {
        let of_kind = |kind: &RowKind| ["INSERT", "UPDATE", "DELETE"].map(|event| trigger(*kind, event));
        db.execute_batch(&RowKind::VARIANTS.iter().flat_map(of_kind).collect::<String>()).map_err(sql_error)?;
    }
    Ok(is_on)
}

/// Runs `work` in a transaction with only the trigger for new tasks, since making them all takes longer than adding one.
/// SQLite refuses any other change that needs a trigger. `None` means that nothing was done, for that reason or because
/// no trigger is missing.
pub(crate) fn write_new_tasks<T>(
    db: &mut Connection,
    work: impl FnOnce(&Connection) -> Result<T>,
) -> Result<Option<T>> {
    if !is_on(db)? || has_all_triggers(db)? {
        return Ok(None);
    }
    let has_refused = Arc::new(AtomicBool::new(false));
    let refusal = has_refused.clone();
    let guard = move |context: AuthContext| {
        let is_refused = needs_another_trigger(&context.action);
        refusal.fetch_or(is_refused, Ordering::Relaxed);
        if is_refused { Authorization::Deny } else { Authorization::Allow }
    };
    db.authorizer(Some(guard)).map_err(sql_error)?;
    let written = db.transaction().map_err(sql_error).and_then(|transaction| {
        transaction.execute_batch(&trigger(RowKind::Task, "INSERT")).map_err(sql_error)?;
        match work(&transaction) {
            _ if has_refused.load(Ordering::Relaxed) => Ok(None),
            result => result.and_then(|value| transaction.commit().map(|()| Some(value)).map_err(sql_error)),
        }
    });
    db.authorizer(None::<fn(AuthContext) -> Authorization>).map_err(sql_error).and(written)
}

fn needs_another_trigger(action: &AuthAction) -> bool {
    match *action {
        AuthAction::Insert { table_name } if table_name == RowKind::Task.table().name => false,
        AuthAction::Insert { table_name }
        | AuthAction::Update { table_name, .. }
        | AuthAction::Delete { table_name } => RowKind::VARIANTS.iter().any(|kind| kind.table().name == table_name),
        _ => false,
    }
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
