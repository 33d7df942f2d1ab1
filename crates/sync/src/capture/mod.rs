//! Writes what this device did into the shared documents.

mod context;
mod ledger;
mod records;
mod whole_account;

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use journal::replica::Replica;
use journal::store::sync::{LocalChange, RowChange, RowKind};
use rules::error::Result;
use rules::ledger::Effect;
use serde_json::Value;

pub use self::context::Capture;
use self::ledger::LedgerChange;
use crate::errors::internal;
use crate::shared::facts::Mark;
use crate::shared::names::Container;
use crate::shared::stamp::microseconds;

impl Capture<'_, '_> {
    /// Takes the commands since the last time, and the faints from `first` on.
    pub fn new_changes(mut self, replica: &Replica, first: NaiveDate) -> Result<()> {
        self.store.end_command(replica.now().at)?;
        for change in self.store.take_outbox()? {
            self.ids.load()?;
            self.command(change)?;
        }
        self.counts_and_order(replica)?;
        for (row, effect) in replica.effects_from(first.min(replica.account().day))? {
            match effect {
                Effect::Night(night) if night.faint.is_some() => self.documents.day(row.day)?.mark(Mark::Fainted)?,
                Effect::Lost(_, Some(_)) => self.documents.day(row.day)?.mark(Mark::FaintedAt(row.at))?,
                _ => {}
            }
        }
        Ok(())
    }

    fn command(&mut self, LocalChange { day, at, rows }: LocalChange) -> Result<()> {
        let (mut records, mut ledger, mut saves) = (BTreeMap::<_, RowChange>::new(), Vec::new(), BTreeSet::new());
        let mut expeditions = BTreeSet::new();
        for row in rows {
            let either = row.new.as_ref().or(row.old.as_ref()).unwrap_or(&Value::Null);
            match row.kind {
                RowKind::Ledger => ledger.push(LedgerChange::of(row)?),
                RowKind::Save => saves.extend(either["story"].as_str().map(str::to_owned)),
                RowKind::Expedition => expeditions.extend(either["id"].as_str().map(str::to_owned)),
                RowKind::Note => {
                    let day = serde_json::from_value(either["day"].clone()).map_err(internal)?;
                    self.documents.set_text(&Container::DayNote(day), &self.store.note(day)?)?;
                }
                kind => {
                    let (id, new) = (either["id"].as_i64().unwrap_or(0), row.new.clone());
                    records.entry((kind, id)).or_insert(row).new = new;
                }
            }
        }

        let mut earlier = Vec::new();
        for key in records.keys().filter_map(|(kind, id)| self.key_of(*kind, *id)) {
            earlier.extend(self.documents.edit_stamps(&key)?.pop());
        }
        for day in ledger.iter().flat_map(LedgerChange::days).collect::<BTreeSet<_>>() {
            earlier.extend(self.documents.day(day)?.last_stamp()?);
        }
        let stamp = self.documents.stamp_after(microseconds(at), earlier);

        let mut edits = self.edits(&records, stamp, day)?;
        for (index, change) in ledger.into_iter().enumerate() {
            self.ledger_change(change, (stamp, index), day, &mut edits)?;
        }
        edits.into_iter().try_for_each(|(key, edit)| self.documents.add_edit(&key, stamp, edit))?;
        saves.into_iter().try_for_each(|story| self.saved_story(&story, day))?;
        expeditions.into_iter().try_for_each(|id| self.expedition(&id, at, day))?;
        if self.documents.first_synced_day()?.is_some_and(|first| day < first) {
            self.documents.sync_from(day)?;
        }
        Ok(())
    }
}
