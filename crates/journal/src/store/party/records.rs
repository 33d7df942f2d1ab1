//! One party's records, and what this device knows of its places.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use rules::error::Result;
use rules::party::{Record, RecordKind, Roster};
use rules::planner::AccountId;
use rusqlite::{Connection, Row, params};
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::store::Store;
use crate::store::columns::Json;

/// A task's ticks before these change nothing about how it stands.
const TICKS_READ: u32 = 400;

/// A record as it is sent.
#[derive(Clone, Debug)]
pub struct StoredRecord {
    pub id: i64,
    pub author: String,
    pub text: String,
    /// Empty until this device has signed it.
    pub signature: Vec<u8>,
}

#[derive(Clone)]
pub struct PartyStore<'db> {
    /// Only its way of running SQL is used: these tables have no account.
    sql: Store<'db>,
    pub party: String,
}

fn record(row: &Row) -> rusqlite::Result<Record> {
    row.get(0).map(|Json(record)| record)
}

fn stored(row: &Row) -> rusqlite::Result<StoredRecord> {
    let (id, author, text, signature): (_, _, _, Option<_>) = row.try_into()?;
    Ok(StoredRecord { id, author, text, signature: signature.unwrap_or_default() })
}

fn in_order(mut records: Vec<Record>) -> Vec<Record> {
    records.sort_by_cached_key(|record| (record.stamp, record.author.clone(), record.slot()));
    records
}

impl<'db> PartyStore<'db> {
    pub fn new(db: &'db Connection, party: &str) -> Self {
        Self { sql: Store::new(db, AccountId(0)), party: party.to_owned() }
    }

    pub fn roster(&self) -> Result<Roster> {
        self.roster_with(Vec::new())
    }

    /// The roster as it would be with these records too. Where one has the slot of a stored one, that stays.
    pub fn roster_with(&self, mut more: Vec<Record>) -> Result<Roster> {
        let mut records = self.all_of(&[&RecordKind::OF_MEMBERSHIP[..], &[RecordKind::Card]].concat())?;
        more.retain(|new| records.iter().all(|old| old.author != new.author || old.slot() != new.slot()));
        records.extend(more);
        Ok(Roster::of(&self.party, &in_order(records)))
    }

    pub fn all_of(&self, kinds: &[RecordKind]) -> Result<Vec<Record>> {
        self.since(kinds, NaiveDate::MIN)
    }

    /// The records of these kinds from this day on, in the order of their stamps.
    pub fn since(&self, kinds: &[RecordKind], day: NaiveDate) -> Result<Vec<Record>> {
        let sql = "SELECT record FROM party_records INDEXED BY party_records_by_kind WHERE party = ? AND kind = ? AND day >= ?";
        let of_kind = |kind: &RecordKind| self.sql.rows(sql, params![self.party, <&str>::from(kind), day], record);
        Ok(in_order(kinds.iter().map(of_kind).collect::<Result<Vec<_>>>()?.concat()))
    }

    /// A shared task's edits and its latest ticks, in the order of their stamps.
    pub fn of_task(&self, task: &str) -> Result<Vec<Record>> {
        let sql = "SELECT record FROM party_records WHERE party = ?1 AND subject = ?2 AND +kind != 'tick' UNION ALL
                   SELECT record FROM party_records WHERE id IN (SELECT id FROM party_records
                       WHERE party = ?1 AND subject = ?2 AND +kind = 'tick' ORDER BY stamp DESC, author, name LIMIT ?3)";
        self.sql.rows(sql, params![self.party, format!("task {task}"), TICKS_READ], record).map(in_order)
    }

    /// The id of every task that was ever shared, oldest first.
    pub fn tasks(&self) -> Result<Vec<String>> {
        let sql = "SELECT substr(subject, 6) FROM party_records WHERE party = ? AND kind = 'edit'
                   GROUP BY subject ORDER BY min(stamp), subject";
        self.sql.rows(sql, [&self.party], |row| row.get(0))
    }

    /// For each fight, the earliest day on which a member saw it won.
    pub fn claimed_victories(&self) -> Result<BTreeMap<u32, NaiveDate>> {
        let sql = "SELECT substr(subject, 7) + 0, min(day) FROM party_records WHERE party = ? AND kind = 'victory' GROUP BY subject";
        Ok(self.sql.rows(sql, [&self.party], |row| row.try_into())?.into_iter().collect())
    }

    /// The stored record that `like` would replace.
    pub fn in_slot_of(&self, like: &Record) -> Result<Option<Record>> {
        let (subject, name) = like.slot();
        let sql = "SELECT record FROM party_records WHERE party = ? AND subject = ? AND author = ? AND name = ?";
        self.sql.row(sql, params![self.party, subject, like.author, name], record)
    }

    /// The latest stamp among the records about the same thing.
    pub fn last_stamp_about(&self, like: &Record) -> Result<Option<i64>> {
        let sql = "SELECT max(stamp) FROM party_records WHERE party = ? AND subject = ?";
        Ok(self.sql.row(sql, params![self.party, like.slot().0], |row| row.get(0))?.flatten())
    }

    /// This author's latest stamp among the last few records, which is enough to keep one command's in order.
    pub fn recent_stamp_by(&self, author: &str) -> Result<Option<i64>> {
        let sql = "SELECT max(stamp) FROM (SELECT * FROM party_records ORDER BY id DESC LIMIT 20) WHERE author = ?";
        Ok(self.sql.row(sql, [author], |row| row.get(0))?.flatten())
    }

    pub fn last_stamp_by(&self, author: &str) -> Result<Option<i64>> {
        let sql = "SELECT max(stamp) FROM party_records WHERE party = ? AND author = ?";
        Ok(self.sql.row(sql, params![self.party, author], |row| row.get(0))?.flatten())
    }

    /// Stores a record that this device has made, in place of any in its slot.
    pub fn put_own(&self, record: &Record) -> Result<()> {
        self.put(record, &Json(record), None)
    }

    /// Stores a signed record, unless its slot has a later one. Returns whether it did.
    pub fn put_if_later(&self, record: &Record, text: &str, signature: &[u8]) -> Result<bool> {
        let (subject, name) = record.slot();
        let sql = "SELECT 1 FROM party_records WHERE party = ? AND subject = ? AND author = ? AND name = ?
                   AND (? OR (stamp, record) >= (?, ?))";
        let slot = params![self.party, subject, record.author, name, record.is_about_membership(), record.stamp, text];
        let is_later = self.sql.row(sql, slot, |_| Ok(()))?.is_none();
        if is_later {
            self.put(record, &text, Some(signature))?;
        }
        Ok(is_later)
    }

    fn put(&self, record: &Record, text: &dyn rusqlite::ToSql, signature: Option<&[u8]>) -> Result<()> {
        let ((subject, name), kind) = (record.slot(), <&str>::from(record.kind()));
        let sql = "REPLACE INTO party_records (party, subject, author, name, kind, day, stamp, record, signature)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)";
        let row = params![self.party, subject, record.author, name, kind, record.day, record.stamp, text, signature];
        self.sql.execute(sql, row).map(drop)
    }

    pub fn unsigned(&self) -> Result<Vec<StoredRecord>> {
        let sql = "SELECT id, author, record, signature FROM party_records INDEXED BY unsigned_party_records
                   WHERE party = ? AND signature IS NULL";
        self.sql.rows(sql, [&self.party], stored)
    }

    pub fn sign(&self, id: i64, signature: &[u8]) -> Result<()> {
        self.sql.execute("UPDATE party_records SET signature = ? WHERE id = ?", params![signature, id]).map(drop)
    }

    pub fn delete(&self, id: i64) -> Result<()> {
        self.sql.execute("DELETE FROM party_records WHERE id = ?", [id]).map(drop)
    }

    pub fn stored_after(&self, id: i64) -> Result<Vec<Record>> {
        self.sql.rows("SELECT record FROM party_records WHERE id > ? AND +party = ?", params![id, self.party], record)
    }

    /// What was stored after the record with this id, oldest first, as far as it has been signed.
    pub fn signed_after(&self, id: i64) -> Result<Vec<StoredRecord>> {
        let sql = "SELECT id, author, record, signature FROM party_records WHERE id > ? AND +party = ? ORDER BY id";
        let records = self.sql.rows(sql, params![id, self.party], stored)?;
        Ok(records.into_iter().take_while(|record| !record.signature.is_empty()).collect())
    }

    /// A number for each day's signed records, which differs between two devices if the records do.
    pub fn day_digests(&self) -> Result<BTreeMap<NaiveDate, u64>> {
        // Signatures are as good as random, so a few bytes of each are enough.
        let sql = "SELECT day, substr(signature, 1, 8) FROM party_records WHERE +party = ? AND signature IS NOT NULL";
        let mut days = BTreeMap::new();
        self.sql.rows(sql, [&self.party], |row| {
            *days.entry(row.get(0)?).or_default() ^= u64::from_le_bytes(row.get(1)?);
            Ok(())
        })?;
        Ok(days)
    }

    /// The signed records of these days, those about membership first.
    pub fn signed_on(&self, days: &[NaiveDate]) -> Result<Vec<StoredRecord>> {
        let sql = "SELECT id, author, record, signature FROM party_records
                   WHERE +party = ? AND signature IS NOT NULL AND day IN (SELECT value FROM json_each(?))
                   ORDER BY kind NOT IN ('charter', 'join', 'admit', 'leave'), id";
        self.sql.rows(sql, params![self.party, Json(days)], stored)
    }

    pub fn signed_about_membership(&self) -> Result<Vec<(Record, StoredRecord)>> {
        let sql = "SELECT id, author, record, signature FROM party_records
                   WHERE party = ? AND kind IN ('charter', 'join', 'admit', 'leave') AND signature IS NOT NULL
                   ORDER BY stamp, record";
        self.sql.rows(sql, [&self.party], |row| Ok((row.get(2).map(|Json(record)| record)?, stored(row)?)))
    }

    /// It goes up with each record that is stored.
    pub fn progress(&self) -> Result<i64> {
        let sql = "SELECT id FROM party_records WHERE +party = ? ORDER BY id DESC LIMIT 1";
        Ok(self.sql.row(sql, [&self.party], |row| row.get(0))?.unwrap_or(0))
    }

    pub fn count(&self) -> Result<u32> {
        let sql = "SELECT count(*) FROM party_records WHERE party = ?";
        Ok(self.sql.row(sql, [&self.party], |row| row.get(0))?.unwrap_or(0))
    }

    pub fn place_state<State: DeserializeOwned>(&self, place: &str) -> Result<Option<State>> {
        let sql = "SELECT state FROM party_places WHERE party = ? AND place = ?";
        self.sql.row(sql, params![self.party, place], |row| row.get(0).map(|Json(state)| state))
    }

    pub fn save_place_state(&self, place: &str, state: &impl Serialize) -> Result<()> {
        self.sql
            .execute("REPLACE INTO party_places VALUES (?, ?, ?)", params![self.party, place, Json(state)])
            .map(drop)
    }

    /// Deletes all that the party has sent. The accounts keep their tasks.
    pub fn forget(&self) -> Result<()> {
        self.sql.execute("DELETE FROM party_records WHERE party = ?", [&self.party])?;
        self.sql.execute("DELETE FROM party_places WHERE party = ?", [&self.party]).map(drop)
    }
}
