//! What each import brought, so that it is not brought twice and can be taken back.

use chrono::NaiveDate;
use rusqlite::params;

use super::Store;
use crate::error::Result;

const BROUGHT: &str = "SELECT import, origin, deleted FROM tasks WHERE account = ?1 AND import IS NOT NULL
                       UNION ALL SELECT import, origin, deleted FROM treats WHERE account = ?1 AND import IS NOT NULL";

impl Store<'_> {
    pub fn next_import(&self) -> Result<i64> {
        let sql = format!("SELECT coalesce(max(import), 0) + 1 FROM ({BROUGHT})");
        Ok(self.row(&sql, [self.account], |row| row.get(0))?.unwrap_or(1))
    }

    /// The latest of which anything is left, and how much that is.
    pub fn last_import(&self) -> Result<Option<(i64, u32)>> {
        let sql =
            format!("SELECT import, count(*) FROM ({BROUGHT}) WHERE deleted = 0 GROUP BY import ORDER BY import DESC");
        self.row(&sql, [self.account], |row| row.try_into())
    }

    /// `None` if it brought rewards alone.
    pub fn day_of_import(&self, import: i64) -> Result<Option<NaiveDate>> {
        let sql = "SELECT brought ->> 'on' FROM tasks WHERE account = ? AND import = ? AND brought IS NOT NULL";
        self.row(sql, params![self.account, import], |row| row.get(0))
    }

    /// Of all that is not deleted.
    pub fn origins(&self) -> Result<Vec<String>> {
        let sql = format!("SELECT origin FROM ({BROUGHT}) WHERE deleted = 0 AND origin IS NOT NULL");
        self.rows(&sql, [self.account], |row| row.get(0))
    }

    /// Likewise.
    pub fn uuids(&self) -> Result<Vec<String>> {
        self.rows("SELECT uuid FROM tasks WHERE account = ? AND deleted = 0", [self.account], |row| row.get(0))
    }

    /// What has had no effect on the hero goes without a trace. The rest is deleted as any task is, but is not listed.
    pub fn take_back_import(&self, import: i64, today: NaiveDate) -> Result<()> {
        let brought = "SELECT id FROM tasks WHERE account = ?1 AND import = ?2";
        let idle = format!(
            "{brought} AND brought ->> 'on' = ?3 AND NOT EXISTS (
                 SELECT 1 FROM ledger INDEXED BY ledger_by_task
                 WHERE account = ?1 AND task = tasks.id AND kind IN ('tick', 'slip'))"
        );
        let by_task = "DELETE FROM ledger INDEXED BY ledger_by_task WHERE account = ?1 AND task IN";
        self.execute(&format!("{by_task} ({brought}) AND kind = 'check_in'"), params![self.account, import])?;
        for sql in [
            format!("{by_task} ({idle})"),
            format!("DELETE FROM task_words WHERE account = ?1 AND task IN ({idle})"),
            // The last keeps its row, so that no id is used twice.
            format!(
                "DELETE FROM tasks WHERE account = ?1 AND id IN ({idle}) AND id < (SELECT max(id) FROM tasks WHERE account = ?1)"
            ),
        ] {
            self.execute(&sql, params![self.account, import, today])?;
        }
        self.execute("UPDATE tasks SET deleted = -1 WHERE account = ? AND import = ?", params![self.account, import])?;
        self.execute("UPDATE treats SET deleted = 1 WHERE account = ? AND import = ?", params![self.account, import])
            .map(drop)
    }
}
