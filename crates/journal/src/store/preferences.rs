//! Stores drafts (unsaved typing) and display preferences.

use rules::error::Result;
use rusqlite::{Connection, params};
use serde::Serialize;
use serde::de::DeserializeOwned;
use text::Language;

use super::columns::Json;
use super::{Store, sql_error};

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

/// Display and sound settings shared by all accounts. A field that is `None` uses the device's setting.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Preferences {
    pub theme: Option<String>,
    pub language: Option<Language>,
    pub text_percent: Option<u16>,
    pub plays_effects: bool,
    pub plays_music: bool,
}

pub(crate) fn preferences(db: &Connection) -> Result<Preferences> {
    db.prepare_cached("SELECT theme, language, text_percent, plays_effects, plays_music FROM device")
        .map_err(sql_error)?
        .query_row([], |row| {
            let (theme, tag, text_percent, plays_effects, plays_music): (_, Option<String>, _, _, _) =
                row.try_into()?;
            Ok(Preferences {
                theme,
                language: tag.as_deref().and_then(Language::of),
                text_percent,
                plays_effects,
                plays_music,
            })
        })
        .map_err(sql_error)
}

pub(crate) fn set_preferences(db: &Connection, preferences: Preferences) -> Result<()> {
    let Preferences { theme, language, text_percent, plays_effects, plays_music } = preferences;
    let sql = "UPDATE device SET theme = ?, language = ?, text_percent = ?, plays_effects = ?, plays_music = ?";
    let row = params![theme, language.map(Language::tag), text_percent, plays_effects, plays_music];
    db.execute(sql, row).map(drop).map_err(sql_error)
}
