//! Tasks and habits. A deleted one keeps its row, for Undo and for the ledger's sake.

use chrono::NaiveDate;
use rusqlite::{Row, params};
use uuid::Uuid;

use super::Store;
use super::columns::Json;
use crate::error::Result;
use crate::planner::{Details, Task, TaskId};

const COLUMNS: &str =
    "id, title, notes, difficulty, attribute, repeat, due, added_on, added_late, finished_on, check_ins, position,
     alarms, rings_until_answered";

fn read(row: &Row) -> rusqlite::Result<Task> {
    Ok(Task {
        id: row.get(0)?,
        details: Details {
            title: row.get(1)?,
            notes: row.get(2)?,
            difficulty: row.get(3)?,
            attribute: row.get(4)?,
            repeat: row.get(5)?,
            due: row.get(6)?,
            alarms: row.get(12).map(|Json(alarms)| alarms)?,
            rings_until_answered: row.get(13)?,
        },
        added_on: row.get(7)?,
        added_late: row.get(8)?,
        finished_on: row.get(9)?,
        check_ins: row.get(10)?,
        position: row.get(11)?,
    })
}

impl Store<'_> {
    pub fn task(&self, id: TaskId) -> Result<Option<Task>> {
        let sql = format!("SELECT {COLUMNS} FROM tasks WHERE account = ? AND id = ? AND deleted = 0");
        self.row(&sql, params![self.account, id], read)
    }

    /// What was not finished before this day, in the list's order.
    pub fn tasks_open_on(&self, day: NaiveDate) -> Result<Vec<Task>> {
        // Two searches of the index, where OR would read ten years of finished tasks.
        let sql = format!(
            "SELECT {COLUMNS} FROM tasks WHERE account = ?1 AND deleted = 0 AND finished_on IS NULL
             UNION ALL
             SELECT {COLUMNS} FROM tasks WHERE account = ?1 AND deleted = 0 AND finished_on >= ?2"
        );
        let mut tasks = self.rows(&sql, params![self.account, day], read)?;
        tasks.sort_by_key(|task| task.position);
        Ok(tasks)
    }

    pub fn tasks_with_alarms(&self) -> Result<Vec<Task>> {
        let sql = format!(
            "SELECT {COLUMNS} FROM tasks WHERE account = ? AND deleted = 0 AND finished_on IS NULL AND alarms != '[]'"
        );
        self.rows(&sql, [self.account], read)
    }

    pub fn tasks_finished_before(&self, day: NaiveDate) -> Result<Vec<Task>> {
        let sql = format!(
            "SELECT {COLUMNS} FROM tasks WHERE account = ? AND deleted = 0 AND finished_on < ?
             ORDER BY finished_on DESC, position"
        );
        self.rows(&sql, params![self.account, day], read)
    }

    /// Adds at the end of the list. Positions are the ids, shuffled by moves, so a new id is past them all.
    pub fn insert_task(&self, details: &Details, added_on: NaiveDate, added_late: bool) -> Result<TaskId> {
        let last = self.row("SELECT max(id) FROM tasks WHERE account = ?", [self.account], |row| row.get(0))?;
        let id = TaskId(last.flatten().map_or(1, |last: i64| last + 1));
        let Details { title, notes, difficulty, attribute, repeat, due, alarms, rings_until_answered } = details;
        let uuid = Uuid::new_v4().to_string();
        self.execute(
            "INSERT INTO tasks
                 (account, id, position, uuid, title, notes, difficulty, attribute, repeat, due, added_on, added_late,
                  alarms, rings_until_answered)
             VALUES (?1, ?2, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13)",
            params![
                self.account,
                id,
                uuid,
                title,
                notes,
                difficulty,
                attribute,
                repeat,
                due,
                added_on,
                added_late,
                Json(alarms),
                rings_until_answered
            ],
        )?;
        Ok(id)
    }

    pub fn save_task(&self, task: &Task) -> Result<()> {
        let Task { id, details, finished_on, check_ins, position, added_on: _, added_late: _ } = task;
        let Details { title, notes, difficulty, attribute, repeat, due, alarms, rings_until_answered } = details;
        self.execute(
            "UPDATE tasks
             SET title = ?, notes = ?, difficulty = ?, attribute = ?, repeat = ?, due = ?,
                 finished_on = ?, check_ins = ?, position = ?, alarms = ?, rings_until_answered = ?
             WHERE account = ? AND id = ?",
            params![
                title,
                notes,
                difficulty,
                attribute,
                repeat,
                due,
                finished_on,
                check_ins,
                position,
                Json(alarms),
                rings_until_answered,
                self.account,
                id
            ],
        )?;
        Ok(())
    }

    /// Returns whether there is such a task, deleted or not.
    pub fn set_deleted(&self, id: TaskId, deleted: bool) -> Result<bool> {
        // Deletions are numbered, so that the latest can be listed first.
        let sql = "UPDATE tasks SET deleted = iif(?1, (SELECT max(deleted) + 1 FROM tasks WHERE account = ?2), 0)
                   WHERE account = ?2 AND id = ?3";
        Ok(self.execute(sql, params![deleted, self.account, id])? > 0)
    }

    /// The id and title of each of the last fifty deleted, latest first.
    pub fn recently_deleted(&self) -> Result<Vec<(TaskId, String)>> {
        let sql = "SELECT id, title FROM tasks WHERE account = ? AND deleted > 0 ORDER BY deleted DESC LIMIT 50";
        self.rows(sql, [self.account], |row| row.try_into())
    }

    /// Gives this date to what was added or finished after it. A due date that the user chose stays.
    pub fn pull_tasks_back_to(&self, day: NaiveDate) -> Result<()> {
        self.execute(
            "UPDATE tasks SET due = iif(due = added_on, ?2, due), added_on = ?2 WHERE account = ?1 AND added_on > ?2",
            params![self.account, day],
        )?;
        self.execute(
            "UPDATE tasks SET finished_on = ?2 WHERE account = ?1 AND finished_on > ?2",
            params![self.account, day],
        )?;
        Ok(())
    }
}
