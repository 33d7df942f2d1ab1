//! What the Journal tab reads of the past, and the days' own notes.

use std::collections::BTreeMap;
use std::ops::Range;

use chrono::NaiveDate;
use rules::error::Result;
use rules::ledger::Entry;
use rules::planner::TaskId;
use rusqlite::params;

use super::Store;
use super::columns::Json;

impl Store<'_> {
    /// The days from this one on that have an entry of this kind for this task, in order.
    pub fn days_with(&self, task: TaskId, kind: &str, from: NaiveDate) -> Result<Vec<NaiveDate>> {
        let sql = "SELECT day FROM ledger INDEXED BY ledger_by_task
                   WHERE account = ? AND task = ? AND kind = ? AND day >= ? ORDER BY day";
        self.rows(sql, params![self.account, task.0, kind, from], |row| row.get(0))
    }

    /// The days from this one on on which another member did the task, or it was not the user's to do.
    pub fn days_left_to_others(&self, task: TaskId, from: NaiveDate) -> Result<Vec<NaiveDate>> {
        let sql = "SELECT day FROM ledger INDEXED BY ledger_by_task WHERE account = ? AND task = ?
                       AND kind IN ('done_by_other', 'excused') AND day >= ? AND entry -> '$.done_by_other.time' IS NULL";
        self.rows(sql, params![self.account, task.0, from], |row| row.get(0))
    }

    /// The task's last partial tick on each day since `from`.
    pub fn last_partial_ticks(&self, task: TaskId, from: NaiveDate) -> Result<Vec<(NaiveDate, Entry)>> {
        let sql = "SELECT day, entry FROM ledger WHERE id IN (
                       SELECT max(id) FROM ledger INDEXED BY ledger_by_task
                       WHERE account = ? AND task = ? AND kind = 'part' AND day >= ? GROUP BY day)";
        self.rows(sql, params![self.account, task.0, from], |row| {
            Ok((row.get(0)?, row.get(1).map(|Json(entry)| entry)?))
        })
    }

    /// For each limit that was ever counted, the last day on which it was.
    pub fn last_counts(&self) -> Result<BTreeMap<TaskId, NaiveDate>> {
        let sql = "SELECT id, (SELECT max(day) FROM ledger INDEXED BY ledger_by_task
                               WHERE account = ?1 AND task = tasks.id AND kind = 'part')
                   FROM tasks INDEXED BY limits WHERE account = ?1 AND at_most IS NOT NULL";
        let last = |row: &rusqlite::Row| Ok(Some(TaskId(row.get(0)?)).zip(row.get(1)?));
        Ok(self.rows(sql, [self.account], last)?.into_iter().flatten().collect())
    }

    /// Each pause and each resuming, in order.
    pub fn pauses(&self) -> Result<Vec<(NaiveDate, Entry)>> {
        let sql = "SELECT day, entry FROM ledger WHERE account = ? AND kind = 'paused' ORDER BY day, id";
        self.rows(sql, [self.account], |row| Ok((row.get(0)?, row.get(1).map(|Json(entry)| entry)?)))
    }

    /// The date ranges in which a shield protected this task's streak. Each lasts until the next visit.
    pub fn shields(&self, task: TaskId) -> Result<Vec<Range<NaiveDate>>> {
        let sql =
            "SELECT day, (SELECT min(day) FROM ledger WHERE account = ?1 AND kind = 'visit' AND day > shields.day)
                   FROM shields WHERE account = ?1 AND task = ?2";
        self.rows(sql, params![self.account, task.0], |row| {
            Ok(row.get(0)?..row.get::<_, Option<_>>(1)?.unwrap_or(NaiveDate::MAX))
        })
    }

    pub fn save_shield(&self, task: TaskId, day: NaiveDate) -> Result<()> {
        self.execute("REPLACE INTO shields VALUES (?, ?, ?)", params![self.account, day, task.0]).map(drop)
    }

    /// Counts the entries of this kind per day. Days with none are left out.
    pub fn count_by_day(&self, kind: &str, first: NaiveDate, last: NaiveDate) -> Result<Vec<(NaiveDate, u32)>> {
        let sql =
            "SELECT day, count(*) FROM ledger WHERE account = ? AND kind = ? AND day BETWEEN ? AND ? GROUP BY day";
        self.rows(sql, params![self.account, kind, first, last], |row| row.try_into())
    }

    pub fn first_day_written(&self) -> Result<Option<NaiveDate>> {
        Ok(self.row("SELECT min(day) FROM ledger WHERE account = ?", [self.account], |row| row.get(0))?.flatten())
    }

    pub fn note(&self, day: NaiveDate) -> Result<String> {
        let sql = "SELECT note FROM day_notes WHERE account = ? AND day = ?";
        Ok(self.row(sql, params![self.account, day], |row| row.get(0))?.unwrap_or_default())
    }

    pub fn set_note(&self, day: NaiveDate, note: &str) -> Result<()> {
        match note.trim().is_empty() {
            true => self.execute("DELETE FROM day_notes WHERE account = ? AND day = ?", params![self.account, day]),
            false => self.execute("REPLACE INTO day_notes VALUES (?, ?, ?)", params![self.account, day, note]),
        }
        .map(drop)
    }
}
