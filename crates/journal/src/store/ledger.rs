//! SQL for the ledger (the list of everything that happened), and for the state stored at the start of each day.

use chrono::{DateTime, NaiveDate, Utc};
use rules::error::Result;
use rules::ledger::{Entry, LedgerState};
use rules::planner::{LAST_DAY, TaskId};
use rusqlite::{Row, params};

use super::columns::{Date, Instant, Json};
use super::{Store, sql_error};

/// A ledger entry with its row id, day and time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LedgerRow {
    pub id: i64,
    pub day: NaiveDate,
    pub at: DateTime<Utc>,
    pub entry: Entry,
}

/// Selects entries in replay order. A tick added afterwards still comes before its day's midnight.
const IN_ORDER: &str = "SELECT id, day, entry, at FROM ledger INDEXED BY ledger_by_day
                        WHERE account = ? AND day BETWEEN ? AND ? ORDER BY day, kind = 'midnight', id";

fn read(row: &Row) -> rusqlite::Result<LedgerRow> {
    let (Date(day), Json(entry), Instant(at)) = (row.get(1)?, row.get(2)?, row.get(3)?);
    Ok(LedgerRow { id: row.get(0)?, day, at, entry })
}

pub(super) fn kind_of(entry: &Entry) -> &'static str {
    match entry {
        Entry::Visit => "visit",
        Entry::Tick(_) => "tick",
        Entry::Part(_) => "part",
        Entry::Extra(_) => "extra",
        Entry::Slip(_) => "slip",
        Entry::Skip(_) => "skip",
        Entry::CheckIn(_) => "check_in",
        Entry::Struck(_) => "struck",
        Entry::StreakCorrection(_) => "mended",
        Entry::Paused(_) => "paused",
        Entry::Gentle(_) => "gentle",
        Entry::Balanced(_) => "balanced",
        Entry::PointSpent(_) => "point_spent",
        Entry::Reward(_) => "reward",
        Entry::ManaSpent(_) => "mana_spent",
        Entry::Lap(_) => "lap",
        Entry::Hero(_) => "hero",
        Entry::DoneByOther(_) => "done_by_other",
        Entry::Excused(_) => "excused",
        Entry::Saved(_) => "saved",
        Entry::Rules(_) => "rules",
        Entry::Midnight(_) => "midnight",
    }
}

impl Store<'_> {
    /// Returns the new line's id.
    pub fn record(&self, day: NaiveDate, at: DateTime<Utc>, entry: &Entry) -> Result<i64> {
        self.execute(
            "INSERT INTO ledger (account, day, at, kind, task, entry) VALUES (?, ?, ?, ?, ?, ?)",
            params![self.account, day, at, kind_of(entry), entry.task().map(|task| task.0), Json(entry)],
        )?;
        Ok(self.db.last_insert_rowid())
    }

    pub fn rewrite(&self, line: &LedgerRow) -> Result<()> {
        let sql = "UPDATE ledger SET day = ?, entry = ? WHERE account = ? AND id = ?";
        self.execute(sql, params![line.day, Json(&line.entry), self.account, line.id])?;
        Ok(())
    }

    pub fn erase(&self, line: &LedgerRow) -> Result<()> {
        self.execute("DELETE FROM ledger WHERE account = ? AND id = ?", params![self.account, line.id])?;
        Ok(())
    }

    pub fn ledger_rows_from(&self, day: NaiveDate) -> Result<Vec<LedgerRow>> {
        self.ledger_rows_between(day, LAST_DAY)
    }

    pub fn ledger_rows_between(&self, first: NaiveDate, last: NaiveDate) -> Result<Vec<LedgerRow>> {
        self.rows(IN_ORDER, params![self.account, first, last], read)
    }

    /// Only the entries that are about one task. A midnight is long to read.
    pub fn ledger_rows_of_tasks_from(&self, day: NaiveDate) -> Result<Vec<LedgerRow>> {
        let sql = "SELECT id, day, entry, at FROM ledger INDEXED BY ledger_by_day
                   WHERE account = ? AND day >= ? AND task IS NOT NULL ORDER BY day, id";
        self.rows(sql, params![self.account, day], read)
    }

    /// Like [`Self::ledger_rows_from`], but visits one line at a time to save memory.
    pub fn each_ledger_row_from(&self, day: NaiveDate, mut visit: impl FnMut(LedgerRow) -> Result<()>) -> Result<()> {
        let mut query = self.db.prepare_cached(IN_ORDER).map_err(sql_error)?;
        query
            .query_map(params![self.account, day, LAST_DAY], read)
            .map_err(sql_error)?
            .try_for_each(|line| visit(line.map_err(sql_error)?))
    }

    pub fn tick_on(&self, task: TaskId, day: NaiveDate) -> Result<Option<LedgerRow>> {
        let sql = "SELECT id, day, entry, at FROM ledger WHERE account = ? AND task = ? AND day = ? AND kind = 'tick'
                   ORDER BY id DESC";
        self.row(sql, params![self.account, task.0, day], read)
    }

    pub fn check_in_on(&self, task: TaskId, day: NaiveDate) -> Result<Option<LedgerRow>> {
        let sql = "SELECT id, day, entry, at FROM ledger INDEXED BY ledger_by_task
                   WHERE account = ? AND task = ? AND kind = 'check_in' AND day = ?";
        self.row(sql, params![self.account, task.0, day], read)
    }

    pub fn midnight_of(&self, day: NaiveDate) -> Result<Option<LedgerRow>> {
        let sql = "SELECT id, day, entry, at FROM ledger WHERE account = ? AND day = ? AND kind = 'midnight'";
        self.row(sql, params![self.account, day], read)
    }

    /// Whether the days after this one hold more than visits and midnights.
    pub fn has_anything_made_after(&self, day: NaiveDate) -> Result<bool> {
        let sql = "SELECT 1 FROM ledger INDEXED BY ledger_by_day WHERE account = ?1 AND day >= date(?2, '-7 days')
                       AND (day > ?2 AND kind NOT IN ('visit', 'midnight', 'rules', 'done_by_other', 'excused')
                           OR entry ->> '$.tick.made_on' > ?2)
                   UNION ALL SELECT 1 FROM day_notes WHERE account = ?1 AND day > ?2
                   UNION ALL SELECT 1 FROM tasks WHERE account = ?1 AND deleted >= 0 AND (
                       added_on > ?2 OR brought ->> 'on' > ?2 OR eras ->> '$[#-1].until' > ?2
                       OR finished_on > ?2 AND schedule ->> 'stays' IS NOT 0 AND event IS NULL
                       OR EXISTS (SELECT 1 FROM json_each(checklist) WHERE value ->> 'done_on' > ?2))";
        Ok(self.row(sql, params![self.account, day], |_| Ok(()))?.is_some())
    }

    pub fn last_visit_before(&self, day: NaiveDate) -> Result<Option<NaiveDate>> {
        let sql = "SELECT max(day) FROM ledger WHERE account = ? AND kind = 'visit' AND day < ?";
        Ok(self.row(sql, params![self.account, day], |row| row.get(0))?.flatten())
    }

    pub fn has_paid(&self, source: &str) -> Result<bool> {
        Ok(self.day_paid(source)?.is_some())
    }

    /// The day on which the reward with this source was paid.
    pub fn day_paid(&self, source: &str) -> Result<Option<NaiveDate>> {
        let sql = "SELECT day FROM ledger WHERE account = ? AND kind = 'reward' AND json_extract(entry, '$.reward.source') = ?";
        self.row(sql, params![self.account, source], |row| row.get(0))
    }

    /// The best time in a maze. `None` if it was never finished, and `Some(None)` if it was finished but never timed.
    pub fn best_lap(&self, course: &str) -> Result<Option<Option<u32>>> {
        let sql = "SELECT min(entry ->> '$.lap.milliseconds') FROM ledger INDEXED BY ledger_by_kind
                   WHERE account = ? AND kind = 'lap' AND entry ->> '$.lap.course' = ? HAVING count(*) > 0";
        self.row(sql, params![self.account, course], |row| row.get(0))
    }

    /// The latest stored start-of-day state on or before this day.
    pub fn opening(&self, day: NaiveDate) -> Result<Option<(NaiveDate, LedgerState)>> {
        let sql = "SELECT day, standing FROM openings WHERE account = ? AND day <= ? ORDER BY day DESC LIMIT 1";
        self.row(sql, params![self.account, day], |row| {
            Ok((row.get(0)?, row.get(1).map(|Json(ledger_state)| ledger_state)?))
        })
    }

    pub fn save_opening(&self, day: NaiveDate, ledger_state: &LedgerState) -> Result<()> {
        self.execute("REPLACE INTO openings VALUES (?, ?, ?)", params![self.account, day, Json(ledger_state)])?;
        Ok(())
    }

    pub fn forget_openings_after(&self, day: NaiveDate) -> Result<()> {
        self.execute("DELETE FROM openings WHERE account = ? AND day > ?", params![self.account, day])?;
        self.execute("DELETE FROM shields WHERE account = ? AND day >= ?", params![self.account, day])?;
        Ok(())
    }
}
