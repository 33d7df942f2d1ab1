//! What the window keeps for itself: unsaved typing, and how it looks.

use rusqlite::{Connection, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Store;
use super::columns::Json;
use crate::error::Result;
use crate::text::Language;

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

/// For all accounts. Whatever is `None` follows the device.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Preferences {
    pub theme: Option<String>,
    pub language: Option<Language>,
    pub text_percent: Option<u16>,
}

pub(crate) fn preferences(db: &Connection) -> Result<Preferences> {
    Ok(db.prepare_cached("SELECT theme, language, text_percent FROM device")?.query_row([], |row| {
        let language = row.get::<_, Option<String>>(1)?.as_deref().and_then(Language::of);
        Ok(Preferences { theme: row.get(0)?, language, text_percent: row.get(2)? })
    })?)
}

pub(crate) fn set_preferences(
    db: &Connection,
    Preferences { theme, language, text_percent }: Preferences,
) -> Result<()> {
    let sql = "UPDATE device SET theme = ?, language = ?, text_percent = ?";
    db.execute(sql, params![theme, language.map(Language::tag), text_percent])?;
    Ok(())
}
