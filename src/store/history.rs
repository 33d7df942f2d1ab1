//! What the Journal tab reads of the past, and the days' own notes.

use std::ops::Range;

use chrono::NaiveDate;
use rusqlite::params;

use super::Store;
use super::columns::Json;
use crate::error::Result;
use crate::ledger::Entry;
use crate::planner::TaskId;

impl Store<'_> {
    /// The days from this one on that have an entry of this kind for this task, in order.
    pub fn days_with(&self, task: TaskId, kind: &str, from: NaiveDate) -> Result<Vec<NaiveDate>> {
        let sql = "SELECT day FROM ledger INDEXED BY ledger_by_task
                   WHERE account = ? AND task = ? AND kind = ? AND day >= ? ORDER BY day";
        self.rows(sql, params![self.account, task, kind, from], |row| row.get(0))
    }

    /// Each day's last.
    pub fn last_parts(&self, task: TaskId, from: NaiveDate) -> Result<Vec<(NaiveDate, Entry)>> {
        let sql = "SELECT day, entry FROM ledger WHERE id IN (
                       SELECT max(id) FROM ledger INDEXED BY ledger_by_task
                       WHERE account = ? AND task = ? AND kind = 'part' AND day >= ? GROUP BY day)";
        self.rows(sql, params![self.account, task, from], |row| Ok((row.get(0)?, row.get(1).map(|Json(entry)| entry)?)))
    }

    /// Each pause and each resuming, in order.
    pub fn pauses(&self) -> Result<Vec<(NaiveDate, Entry)>> {
        let sql = "SELECT day, entry FROM ledger WHERE account = ? AND kind = 'paused' ORDER BY day, id";
        self.rows(sql, [self.account], |row| Ok((row.get(0)?, row.get(1).map(|Json(entry)| entry)?)))
    }

    /// A shield holds until the next visit.
    pub fn shields(&self, task: TaskId) -> Result<Vec<Range<NaiveDate>>> {
        let sql =
            "SELECT day, (SELECT min(day) FROM ledger WHERE account = ?1 AND kind = 'visit' AND day > shields.day)
                   FROM shields WHERE account = ?1 AND task = ?2";
        self.rows(sql, params![self.account, task], |row| {
            Ok(row.get(0)?..row.get::<_, Option<_>>(1)?.unwrap_or(NaiveDate::MAX))
        })
    }

    pub fn save_shield(&self, task: TaskId, day: NaiveDate) -> Result<()> {
        self.execute("REPLACE INTO shields VALUES (?, ?, ?)", params![self.account, day, task]).map(drop)
    }

    /// For each day that has any.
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
