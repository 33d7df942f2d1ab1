//! One account's rows as a whole: written out, compared, and copied.

use chrono::{DateTime, SecondsFormat, Utc};
use formats::read::OWN_FORMAT;
use md5::{Digest, Md5};
use rules::error::Result;
use rusqlite::types::{ToSqlOutput, ValueRef};
use rusqlite::{ToSql, params, params_from_iter};
use serde::{Deserialize, Serialize};

use super::VERSION;
use super::tables::{ACCOUNT, LEDGER, RINGS, ROW_TABLES};
use crate::store::columns::Json;
use crate::store::{Store, sql_error};

/// The state of an account right after a restore, used to tell whether it has changed since.
#[derive(Debug, Serialize, Deserialize)]
pub struct Restored {
    pub fingerprint: String,
    pub saved_at: Option<DateTime<Utc>>,
}

impl Store<'_> {
    /// Exports the account as JSON, one line per row, so that two exports are easy to compare.
    pub fn export(&self, now: DateTime<Utc>) -> Result<String> {
        let saved_at = now.to_rfc3339_opts(SecondsFormat::Secs, true);
        let version = self.version_needed()?;
        let mut text =
            format!("{{\n\"format\": \"{OWN_FORMAT}\",\n\"version\": {version},\n\"saved_at\": \"{saved_at}\"");
        ACCOUNT.each_row(self.db, self.account, "true", |row| {
            text += &format!(",\n\"{}\": {}", ACCOUNT.key, ACCOUNT.object(row)?);
            Ok(())
        })?;
        for table in ROW_TABLES {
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

    /// The lowest version that holds this account. An app that knows only version 1 would drop what 2 added.
    fn version_needed(&self) -> Result<u64> {
        let sql = "SELECT 1 FROM lists WHERE account = ?1
                   UNION ALL SELECT 1 FROM tasks WHERE account = ?1
                       AND coalesce(list, parent, priority, event, start, reminders, at_most, sharing) IS NOT NULL
                   UNION ALL SELECT 1 FROM ledger WHERE account = ?1 AND (
                       kind IN ('balanced', 'done_by_other', 'excused', 'saved')
                       OR kind = 'hero' AND coalesce(entry -> '$.hero.camp', entry -> '$.hero.story',
                           entry -> '$.hero.fight.materials') IS NOT NULL
                       OR kind = 'midnight'
                       AND coalesce(entry -> '$.midnight.limits', entry -> '$.midnight.families',
                           entry -> '$.midnight.ties') IS NOT NULL)
                   UNION ALL SELECT 1 FROM rings WHERE account = ?1
                       AND (subject LIKE 'r%' OR subject = 'focus' OR mark -> 'snoozed_between' IS NOT NULL)";
        Ok(self.row(sql, [self.account], |_| Ok(VERSION))?.unwrap_or(1))
    }

    /// A hash of the account. It changes when the user changes anything, but not when days pass.
    pub fn fingerprint(&self) -> Result<String> {
        let mut digest = Md5::new();
        let account = self.account()?.map(|own| (own.name, own.email, own.day_start, own.evening_reminder));
        digest.update(serde_json::json!(account).to_string());
        for table in ROW_TABLES.into_iter().filter(|table| table.name != RINGS.name) {
            let condition =
                if table.name == LEDGER.name { "kind NOT IN ('visit', 'midnight', 'rules')" } else { "true" };
            table.each_row(self.db, self.account, condition, |row| {
                for column in 0..table.columns.len() {
                    match row.get_ref(column).map_err(sql_error)? {
                        ValueRef::Text(text) => digest.update(text),
                        ValueRef::Integer(number) => digest.update(number.to_string()),
                        _ => {}
                    }
                    // A separator: this byte never appears in UTF-8 text.
                    digest.update([0xff]);
                }
                Ok(())
            })?;
        }
        Ok(data_encoding::HEXLOWER.encode(&digest.finalize()))
    }

    /// Copies `other` into this empty account. If `uuid` is given, the copy gets that UUID.
    pub fn fill_from(&self, other: Store, uuid: Option<&str>, mut each_row: impl FnMut()) -> Result<()> {
        // The ledger is recorded anew below, which fills in the columns that it is indexed by.
        for table in [ACCOUNT].into_iter().chain(ROW_TABLES).filter(|table| table.name != LEDGER.name) {
            let mut insert = self.db.prepare(&table.insertion()).map_err(sql_error)?;
            table.each_row(other.db, other.account, "true", |row| {
                let cell = |(index, (name, _)): (usize, &(&str, _))| match uuid {
                    Some(uuid) if table.name == ACCOUNT.name && *name == "uuid" => Ok(uuid.into()),
                    _ => row.get_ref(index).map(ToSqlOutput::Borrowed),
                };
                let cells = table.columns.iter().enumerate().map(cell).chain([self.account.to_sql()]);
                insert
                    .execute(params_from_iter(cells.collect::<Result<Vec<_>, _>>().map_err(sql_error)?))
                    .map_err(sql_error)?;
                each_row();
                Ok(())
            })?;
        }
        LEDGER.each_row(other.db, other.account, "true", |row| {
            each_row();
            self.record(
                row.get(0).map_err(sql_error)?,
                row.get(1).map_err(sql_error)?,
                &row.get::<_, Json<_>>(2).map_err(sql_error)?.0,
            )
            .map(drop)
        })?;
        self.each_task("true", |task| self.save_words(&task))
    }

    /// Roughly how many rows [`Self::fill_from`] copies, for showing progress.
    pub fn row_count(&self) -> Result<usize> {
        let sql =
            "SELECT (SELECT count(*) FROM tasks WHERE account = ?1) + (SELECT count(*) FROM ledger WHERE account = ?1)";
        Ok(self.row(sql, [self.account], |row| row.get::<_, u32>(0))?.unwrap_or(0) as usize)
    }

    /// Whether the account is still empty.
    pub fn is_untouched(&self) -> Result<bool> {
        let sql = "SELECT 1 FROM tasks WHERE account = ?1
                   UNION ALL SELECT 1 FROM ledger WHERE account = ?1
                       AND kind NOT IN ('visit', 'midnight', 'rules', 'gentle', 'balanced')
                   UNION ALL SELECT 1 FROM lists WHERE account = ?1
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

    /// The number of tasks that are not deleted, and their total ticks.
    pub fn size(&self) -> Result<(u32, u32)> {
        let sql = "SELECT count(*), CAST(total(check_ins) AS INTEGER) FROM tasks WHERE account = ? AND deleted = 0";
        let size = self.row(sql, [self.account], |row| Ok((row.get(0)?, row.get(1).unwrap_or(u32::MAX))))?;
        Ok(size.unwrap_or_default())
    }
}
