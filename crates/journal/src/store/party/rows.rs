//! An account's shared tasks and lists, and which of them a command has changed.

use std::collections::HashSet;

use chrono::NaiveDate;
use rules::error::Result;
use rules::ledger::{Entry, Saving};
use rules::planner::{ListId, Task, TaskId};
use rusqlite::{Row, params};

use crate::store::columns::Json;
use crate::store::tasks::{self, COLUMNS};
use crate::store::uuids::{free_uuid, uuid_of};
use crate::store::{Store, sql_error};

/// Triggers note the changes, so no command can forget. They are temporary, and made only for an account in a party.
fn watching() -> String {
    let is_shared = "NEW.sharing IS NOT NULL
                     OR EXISTS (SELECT 1 FROM lists WHERE account = NEW.account AND id = NEW.list AND shared_as IS NOT NULL)";
    let of_tasks = ["INSERT", "UPDATE"].map(|event| {
        format!(
            "CREATE TEMP TRIGGER party_tasks_{event} AFTER {event} ON main.tasks WHEN {is_shared}
             BEGIN INSERT OR IGNORE INTO party_changes VALUES (NEW.id, ''); END;"
        )
    });
    // An update can move a row to another day, which changes both days.
    let of_ledger = [("INSERT", "NEW"), ("UPDATE", "NEW"), ("UPDATE", "OLD"), ("DELETE", "OLD")].map(|(event, row)| {
        format!(
            "CREATE TEMP TRIGGER party_ledger_{event}_{row} AFTER {event} ON main.ledger
             WHEN {row}.kind IN ('tick', 'part', 'skip', 'paused', 'visit') BEGIN
                 INSERT OR IGNORE INTO party_changes VALUES (coalesce((SELECT id FROM tasks
                     WHERE account = {row}.account AND id = {row}.task AND sharing IS NOT NULL), 0), {row}.day);
             END;"
        )
    });
    format!(
        "CREATE TEMP TABLE party_changes (task, day, PRIMARY KEY (task, day)); {}{}",
        of_tasks.concat(),
        of_ledger.concat()
    )
}

fn with_deletion(row: &Row) -> rusqlite::Result<(Task, bool)> {
    Ok((tasks::read(row)?, row.get::<_, i64>("deleted")? != 0))
}

impl Store<'_> {
    /// Starts noting changes afresh.
    pub(crate) fn watch_shared_rows(&self) -> Result<()> {
        if self.row("SELECT 1 FROM temp.sqlite_schema WHERE name = 'party_changes'", [], |_| Ok(()))?.is_none() {
            self.db.execute_batch(&watching()).map_err(sql_error)?;
        }
        self.execute("DELETE FROM party_changes", []).map(drop)
    }

    /// Each shared task that has changed, with the day if it was its ledger. A day with no task is a private change.
    pub(crate) fn changed_shared_rows(&self) -> Result<Vec<(Option<TaskId>, Option<NaiveDate>)>> {
        let sql = "SELECT nullif(task, 0), nullif(day, '') FROM party_changes ORDER BY task";
        self.rows(sql, [], |row| Ok((row.get::<_, Option<_>>(0)?.map(TaskId), row.get(1)?)))
    }

    /// A task, and whether it is deleted.
    pub(crate) fn task_even_if_deleted(&self, id: TaskId) -> Result<Option<(Task, bool)>> {
        self.row(
            &format!("SELECT {COLUMNS}, deleted FROM tasks WHERE account = ? AND id = ?"),
            [self.account, id.0],
            with_deletion,
        )
    }

    pub(crate) fn task_shared_as(&self, id: &str) -> Result<Option<(Task, bool)>> {
        let sql = format!(
            "SELECT {COLUMNS}, deleted FROM tasks INDEXED BY shared_tasks
             WHERE account = ? AND sharing IS NOT NULL AND sharing ->> 'id' = ?"
        );
        self.row(&sql, params![self.account, id], with_deletion)
    }

    pub(crate) fn task_with_uuid(&self, uuid: &str) -> Result<Option<(Task, bool)>> {
        let sql = format!("SELECT {COLUMNS}, deleted FROM tasks WHERE account = ? AND uuid = ?");
        self.row(&sql, params![self.account, uuid], with_deletion)
    }

    /// `wanted`, or if that is no UUID or another task has it, one that follows from it.
    pub(crate) fn free_task_uuid(&self, wanted: &str) -> Result<String> {
        let mut uuid = wanted.parse().unwrap_or_else(|_| uuid_of(wanted)).to_string();
        while self.task_with_uuid(&uuid)?.is_some() {
            uuid = uuid_of(&uuid).to_string();
        }
        Ok(uuid)
    }

    /// The shared tasks, deleted ones too. With `open_on`, only those that were neither finished nor deleted by then.
    pub(crate) fn shared_tasks(&self, open_on: Option<NaiveDate>) -> Result<Vec<Task>> {
        let sql = format!(
            "SELECT {COLUMNS} FROM tasks INDEXED BY shared_tasks WHERE account = ?1 AND sharing IS NOT NULL
                 AND sharing ->> 'id' IS NOT NULL AND (?2 IS NULL OR deleted = 0 AND coalesce(finished_on >= ?2, true))
             ORDER BY id"
        );
        self.rows(&sql, params![self.account, open_on], tasks::read)
    }

    /// What the party calls the tasks that were finished before this day.
    pub(crate) fn shared_tasks_closed_before(&self, day: NaiveDate) -> Result<HashSet<String>> {
        let sql = "SELECT sharing ->> 'id' FROM tasks INDEXED BY shared_tasks
                   WHERE account = ? AND sharing IS NOT NULL AND sharing ->> 'id' IS NOT NULL AND finished_on < ?";
        self.rows(sql, params![self.account, day], |row| row.get(0)).map(HashSet::from_iter)
    }

    pub(crate) fn count_open_shared_tasks(&self) -> Result<usize> {
        let sql = "SELECT count(*) FROM tasks INDEXED BY shared_tasks WHERE account = ? AND sharing IS NOT NULL
                       AND sharing ->> 'id' IS NOT NULL AND deleted = 0 AND finished_on IS NULL AND NOT archived";
        Ok(self.row(sql, [self.account], |row| row.get::<_, u32>(0))?.unwrap_or(0) as usize)
    }

    /// Brings back this task alone.
    pub(crate) fn undelete_one(&self, id: TaskId) -> Result<()> {
        self.execute("UPDATE tasks SET deleted = 0 WHERE account = ? AND id = ?", [self.account, id.0]).map(drop)
    }

    pub(crate) fn list_uuid(&self, id: ListId) -> Result<String> {
        let uuid =
            self.row("SELECT uuid FROM lists WHERE account = ? AND id = ?", [self.account, id.0], |row| row.get(0));
        Ok(uuid?.unwrap_or_default())
    }

    pub(crate) fn set_list_shared_as(&self, id: ListId, shared_as: Option<&str>) -> Result<()> {
        let sql = "UPDATE lists SET shared_as = ?, import = NULL WHERE account = ? AND id = ?";
        self.execute(sql, params![shared_as, self.account, id.0]).map(drop)
    }

    pub(crate) fn move_all_tasks(&self, from: ListId, to: ListId) -> Result<()> {
        self.execute("UPDATE tasks SET list = ? WHERE account = ? AND list = ?", [to.0, self.account, from.0]).map(drop)
    }

    /// Gives a new list a UUID that follows from the party's id for it, so that the user's devices agree on it.
    pub(crate) fn name_list_after(&self, id: ListId, shared_as: &str) -> Result<()> {
        let taken: Vec<String> =
            self.rows("SELECT uuid FROM lists WHERE account = ?", [self.account], |row| row.get(0))?;
        let uuid = free_uuid(shared_as, |uuid| taken.iter().any(|own| own == uuid));
        self.execute("UPDATE lists SET uuid = ? WHERE account = ? AND id = ?", params![uuid, self.account, id.0])
            .map(drop)
    }

    /// The gold that was given towards a reward which has not ended yet.
    pub(crate) fn open_savings(&self) -> Result<Vec<Saving>> {
        let sql = "SELECT entry FROM ledger INDEXED BY ledger_by_kind WHERE account = ? AND kind = 'saved' ORDER BY id";
        let mut open = Vec::new();
        for Json(entry) in self.rows(sql, [self.account], |row| row.get(0))? {
            if let Entry::Saved(saving) = entry
                && !self.has_paid(&saving.source())?
            {
                open.push(saving);
            }
        }
        Ok(open)
    }
}
