//! The ledger's entries, and the state that each day opened with.

use chrono::{DateTime, NaiveDate, Utc};
use rusqlite::{Row, params};

use super::Store;
use super::columns::Json;
use crate::error::Result;
use crate::ledger::{Entry, Standing};
use crate::planner::{LAST_DAY, TaskId};

/// An entry, and where it stands in the ledger.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Line {
    pub id: i64,
    pub day: NaiveDate,
    pub at: DateTime<Utc>,
    pub entry: Entry,
}

fn read(row: &Row) -> rusqlite::Result<Line> {
    let Json(entry) = row.get(2)?;
    Ok(Line { id: row.get(0)?, day: row.get(1)?, at: row.get(3)?, entry })
}

impl Store<'_> {
    /// Returns the new line's id.
    pub fn record(&self, day: NaiveDate, at: DateTime<Utc>, entry: &Entry) -> Result<i64> {
        let kind = match entry {
            Entry::Visit => "visit",
            Entry::Tick(_) => "tick",
            Entry::Part(_) => "part",
            Entry::Extra(_) => "extra",
            Entry::Slip(_) => "slip",
            Entry::Skip(_) => "skip",
            Entry::CheckIn(_) => "check_in",
            Entry::Struck(_) => "struck",
            Entry::Mended(_) => "mended",
            Entry::Paused(_) => "paused",
            Entry::Gentle(_) => "gentle",
            Entry::PointSpent(_) => "point_spent",
            Entry::Reward(_) => "reward",
            Entry::ManaSpent(_) => "mana_spent",
            Entry::Lap(_) => "lap",
            Entry::Hero(_) => "hero",
            Entry::Midnight(_) => "midnight",
        };
        self.execute(
            "INSERT INTO ledger (account, day, at, kind, task, entry) VALUES (?, ?, ?, ?, ?, ?)",
            params![self.account, day, at, kind, entry.task(), Json(entry)],
        )?;
        Ok(self.db.last_insert_rowid())
    }

    pub fn rewrite(&self, line: &Line) -> Result<()> {
        let sql = "UPDATE ledger SET day = ?, entry = ? WHERE account = ? AND id = ?";
        self.execute(sql, params![line.day, Json(&line.entry), self.account, line.id])?;
        Ok(())
    }

    pub fn erase(&self, line: &Line) -> Result<()> {
        self.execute("DELETE FROM ledger WHERE account = ? AND id = ?", params![self.account, line.id])?;
        Ok(())
    }

    /// In the order that they fold: a tick that was added later still comes before its day's midnight.
    pub fn lines_from(&self, day: NaiveDate) -> Result<Vec<Line>> {
        self.lines_between(day, LAST_DAY)
    }

    pub fn lines_between(&self, first: NaiveDate, last: NaiveDate) -> Result<Vec<Line>> {
        let sql = "SELECT id, day, entry, at FROM ledger INDEXED BY ledger_by_day
                   WHERE account = ? AND day BETWEEN ? AND ? ORDER BY day, kind = 'midnight', id";
        self.rows(sql, params![self.account, first, last], read)
    }

    pub fn tick_on(&self, task: TaskId, day: NaiveDate) -> Result<Option<Line>> {
        let sql = "SELECT id, day, entry, at FROM ledger WHERE account = ? AND task = ? AND day = ? AND kind = 'tick'
                   ORDER BY id DESC";
        self.row(sql, params![self.account, task, day], read)
    }

    pub fn check_in_on(&self, task: TaskId, day: NaiveDate) -> Result<Option<Line>> {
        let sql = "SELECT id, day, entry, at FROM ledger INDEXED BY ledger_by_task
                   WHERE account = ? AND task = ? AND kind = 'check_in' AND day = ?";
        self.row(sql, params![self.account, task, day], read)
    }

    pub fn midnight_of(&self, day: NaiveDate) -> Result<Option<Line>> {
        let sql = "SELECT id, day, entry, at FROM ledger WHERE account = ? AND day = ? AND kind = 'midnight'";
        self.row(sql, params![self.account, day], read)
    }

    pub fn visits_after(&self, day: NaiveDate) -> Result<u32> {
        let sql = "SELECT count(*) FROM ledger WHERE account = ? AND day > ? AND kind = 'visit'";
        Ok(self.row(sql, params![self.account, day], |row| row.get(0))?.unwrap_or(0))
    }

    pub fn has_paid(&self, source: &str) -> Result<bool> {
        let sql =
            "SELECT 1 FROM ledger WHERE account = ? AND kind = 'reward' AND json_extract(entry, '$.reward.source') = ?";
        Ok(self.row(sql, params![self.account, source], |_| Ok(()))?.is_some())
    }

    /// If it has been finished, the least time of those that have one.
    pub fn best_lap(&self, course: &str) -> Result<Option<Option<u32>>> {
        let sql = "SELECT min(entry ->> '$.lap.milliseconds') FROM ledger INDEXED BY ledger_by_kind
                   WHERE account = ? AND kind = 'lap' AND entry ->> '$.lap.course' = ? HAVING count(*) > 0";
        self.row(sql, params![self.account, course], |row| row.get(0))
    }

    /// The latest opening that is not after this day.
    pub fn opening(&self, day: NaiveDate) -> Result<Option<(NaiveDate, Standing)>> {
        let sql = "SELECT day, standing FROM openings WHERE account = ? AND day <= ? ORDER BY day DESC LIMIT 1";
        self.row(sql, params![self.account, day], |row| Ok((row.get(0)?, row.get(1).map(|Json(standing)| standing)?)))
    }

    pub fn save_opening(&self, day: NaiveDate, standing: &Standing) -> Result<()> {
        self.execute("REPLACE INTO openings VALUES (?, ?, ?)", params![self.account, day, Json(standing)])?;
        Ok(())
    }

    pub fn forget_openings_after(&self, day: NaiveDate) -> Result<()> {
        self.execute("DELETE FROM openings WHERE account = ? AND day > ?", params![self.account, day])?;
        self.execute("DELETE FROM shields WHERE account = ? AND day >= ?", params![self.account, day])?;
        Ok(())
    }
}
