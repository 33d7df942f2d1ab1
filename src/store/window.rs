//! What the window keeps for itself: unsaved typing, and its theme.

use rusqlite::{Connection, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Store;
use super::columns::Json;
use crate::error::Result;

impl Store<'_> {
    pub fn draft<T: DeserializeOwned>(&self, slot: &str) -> Result<Option<T>> {
        let sql = "SELECT draft FROM drafts WHERE account = ? AND slot = ?";
        self.row(sql, params![self.account, slot], |row| row.get(0).map(|Json(draft)| draft))
    }

    pub fn set_draft<T: Serialize>(&self, slot: &str, draft: Option<T>) -> Result<()> {
        match draft {
            Some(draft) => {
                self.execute("REPLACE INTO drafts VALUES (?, ?, ?)", params![self.account, slot, Json(draft)])
            }
            None => self.execute("DELETE FROM drafts WHERE account = ? AND slot = ?", params![self.account, slot]),
        }?;
        Ok(())
    }
}

pub(crate) fn theme(db: &Connection) -> Result<Option<String>> {
    Ok(db.prepare_cached("SELECT theme FROM device")?.query_row([], |row| row.get(0))?)
}

pub(crate) fn set_theme(db: &Connection, theme: Option<&str>) -> Result<()> {
    db.execute("UPDATE device SET theme = ?", [theme])?;
    Ok(())
}
