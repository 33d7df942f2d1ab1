//! One account's rows as a whole: written out, compared, and copied.

use chrono::{DateTime, SecondsFormat, Utc};
use md5::{Digest, Md5};
use rusqlite::types::{ToSqlOutput, ValueRef};
use rusqlite::{ToSql, params, params_from_iter};
use serde::{Deserialize, Serialize};

use super::tables::{ACCOUNT, LEDGER, LISTS, RINGS};
use super::{FORMAT, VERSION};
use crate::error::Result;
use crate::store::Store;
use crate::store::columns::Json;

/// An account just after it was restored.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Restored {
    pub fingerprint: String,
    pub saved_at: Option<DateTime<Utc>>,
}

impl Store<'_> {
    /// A line for each row, so that two exports can be compared.
    pub fn export(&self, now: DateTime<Utc>) -> Result<String> {
        let saved_at = now.to_rfc3339_opts(SecondsFormat::Secs, true);
        let mut text = format!("{{\n\"format\": \"{FORMAT}\",\n\"version\": {VERSION},\n\"saved_at\": \"{saved_at}\"");
        ACCOUNT.each_row(self.db, self.account, "true", |row| {
            text += &format!(",\n\"{}\": {}", ACCOUNT.key, ACCOUNT.object(row)?);
            Ok(())
        })?;
        for table in LISTS {
            text += &format!(",\n\"{}\": [", table.key);
            let mut gap = "\n";
            table.each_row(self.db, self.account, "true", |row| {
                text.extend([std::mem::replace(&mut gap, ",\n"), &table.object(row)?.to_string()]);
                Ok(())
            })?;
            text += "\n]";
        }
        Ok(text + "\n}\n")
    }

    /// Changes with all that the user does, and not with the passing of days.
    pub fn fingerprint(&self) -> Result<String> {
        let mut digest = Md5::new();
        let account = self.account()?.map(|own| (own.name, own.email, own.day_start, own.evening_reminder));
        digest.update(serde_json::json!(account).to_string());
        for table in LISTS.into_iter().filter(|table| table.name != RINGS.name) {
            let condition = if table.name == LEDGER.name { "kind NOT IN ('visit', 'midnight')" } else { "true" };
            table.each_row(self.db, self.account, condition, |row| {
                for column in 0..table.columns.len() {
                    match row.get_ref(column)? {
                        ValueRef::Text(text) => digest.update(text),
                        ValueRef::Integer(number) => digest.update(number.to_string()),
                        _ => {}
                    }
                    // No text holds this byte.
                    digest.update([0xff]);
                }
                Ok(())
            })?;
        }
        Ok(data_encoding::HEXLOWER.encode(&digest.finalize()))
    }

    /// Makes this account, which has no rows yet, a copy of the other. `uuid` gives it another identity.
    pub fn fill_from(&self, other: Store, uuid: Option<&str>, mut each_row: impl FnMut()) -> Result<()> {
        // The ledger is recorded anew below, which fills in the columns that it is indexed by.
        for table in [ACCOUNT].into_iter().chain(LISTS).filter(|table| table.name != LEDGER.name) {
            let mut insert = self.db.prepare(&table.insertion())?;
            table.each_row(other.db, other.account, "true", |row| {
                let cell = |(index, (name, _)): (usize, &(&str, _))| match uuid {
                    Some(uuid) if table.name == ACCOUNT.name && *name == "uuid" => Ok(uuid.into()),
                    _ => row.get_ref(index).map(ToSqlOutput::Borrowed),
                };
                let cells = table.columns.iter().enumerate().map(cell).chain([self.account.to_sql()]);
                insert.execute(params_from_iter(cells.collect::<Result<Vec<_>, _>>()?))?;
                each_row();
                Ok(())
            })?;
        }
        LEDGER.each_row(other.db, other.account, "true", |row| {
            each_row();
            self.record(row.get(0)?, row.get(1)?, &row.get::<_, Json<_>>(2)?.0).map(drop)
        })?;
        self.each_task(|task| self.save_words(&task))
    }

    /// About as many as [`Self::fill_from`] copies.
    pub fn row_count(&self) -> Result<usize> {
        let sql =
            "SELECT (SELECT count(*) FROM tasks WHERE account = ?1) + (SELECT count(*) FROM ledger WHERE account = ?1)";
        Ok(self.row(sql, [self.account], |row| row.get::<_, u32>(0))?.unwrap_or(0) as usize)
    }

    /// Whether the user has yet to put anything in it.
    pub fn is_untouched(&self) -> Result<bool> {
        let sql = "SELECT 1 FROM tasks WHERE account = ?1
                   UNION ALL SELECT 1 FROM ledger WHERE account = ?1 AND kind NOT IN ('visit', 'midnight')
                   UNION ALL SELECT 1 FROM treats WHERE account = ?1
                   UNION ALL SELECT 1 FROM day_notes WHERE account = ?1
                   UNION ALL SELECT 1 FROM story_saves WHERE account = ?1
                   UNION ALL SELECT 1 FROM expeditions WHERE account = ?1";
        Ok(self.row(sql, [self.account], |_| Ok(()))?.is_none())
    }

    pub fn restored(&self) -> Result<Option<Restored>> {
        let sql = "SELECT restored_from FROM accounts WHERE id = ? AND restored_from IS NOT NULL";
        self.row(sql, [self.account], |row| row.get(0).map(|Json(restored)| restored))
    }

    pub fn set_restored(&self, restored: &Restored) -> Result<()> {
        self.execute("UPDATE accounts SET restored_from = ? WHERE id = ?", params![Json(restored), self.account])
            .map(drop)
    }

    /// Its tasks that are not deleted, and their ticks.
    pub fn size(&self) -> Result<(u32, u32)> {
        let sql = "SELECT count(*), CAST(total(check_ins) AS INTEGER) FROM tasks WHERE account = ? AND deleted = 0";
        let size = self.row(sql, [self.account], |row| Ok((row.get(0)?, row.get(1).unwrap_or(u32::MAX))))?;
        Ok(size.unwrap_or_default())
    }
}
