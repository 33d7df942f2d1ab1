//! The user's own rewards.

use rusqlite::params;

use super::Store;
use crate::error::Result;
use crate::journal::Treat;

impl Store<'_> {
    pub fn treats(&self) -> Result<Vec<Treat>> {
        let sql = "SELECT id, title, price FROM treats WHERE account = ? ORDER BY price, id";
        self.rows(sql, [self.account], |row| Ok(Treat { id: row.get(0)?, title: row.get(1)?, price: row.get(2)? }))
    }

    pub fn add_treat(&self, title: &str, price: u32) -> Result<()> {
        self.execute(
            "INSERT INTO treats (account, title, price) VALUES (?, ?, ?)",
            params![self.account, title, price],
        )?;
        Ok(())
    }

    pub fn remove_treat(&self, id: i64) -> Result<()> {
        self.execute("DELETE FROM treats WHERE account = ? AND id = ?", params![self.account, id])?;
        Ok(())
    }
}
