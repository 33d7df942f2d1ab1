//! The user's own rewards.

use rusqlite::params;

use super::Store;
use crate::error::Result;
use crate::journal::Treat;

impl Store<'_> {
    pub fn treats(&self) -> Result<Vec<Treat>> {
        let sql = "SELECT id, title, price FROM treats WHERE account = ? AND NOT deleted ORDER BY price, id";
        self.rows(sql, [self.account], |row| Ok(Treat { id: row.get(0)?, title: row.get(1)?, price: row.get(2)? }))
    }

    /// As for [`Self::insert_task`].
    pub fn add_treat(&self, title: &str, price: u32, source: Option<(i64, &str)>) -> Result<()> {
        let sql = "INSERT INTO treats (account, id, title, price, import, origin)
                   VALUES (?1, (SELECT coalesce(max(id), 0) + 1 FROM treats WHERE account = ?1), ?2, ?3, ?4, ?5)";
        let (import, origin) = source.unzip();
        self.execute(sql, params![self.account, title, price, import, origin]).map(drop)
    }

    pub fn remove_treat(&self, id: i64) -> Result<()> {
        self.execute("UPDATE treats SET deleted = 1 WHERE account = ? AND id = ?", params![self.account, id])?;
        Ok(())
    }
}
