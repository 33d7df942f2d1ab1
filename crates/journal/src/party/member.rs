//! One account as a member of its party, during one transaction.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use rules::error::{Error, Result};
use rules::party::{Body, Change, Chore, LATEST_STAMP, MemberId, Record, RecordKind, Roster};
use rules::planner::DAYS_TO_MAKE_UP;
use text::message;

use crate::AccountTransaction;
use crate::store::party::PartyStore;

pub(super) struct Member<'all, 'db> {
    pub own: &'all AccountTransaction<'db>,
    pub records: PartyStore<'db>,
    pub roster: Roster,
    pub id: MemberId,
}

/// What new records may have changed.
#[derive(Clone, Default)]
pub(super) struct Changed {
    pub tasks: BTreeSet<String>,
    /// The earliest day of a record about those tasks.
    pub since: Option<NaiveDate>,
    /// The members or the lists have changed, which concerns every open task.
    pub all_tasks: bool,
    pub savings: bool,
}

impl Changed {
    pub fn everything(today: NaiveDate) -> Self {
        Self { tasks: BTreeSet::new(), since: Some(today - DAYS_TO_MAKE_UP), all_tasks: true, savings: true }
    }

    pub fn note(&mut self, record: &Record) {
        if let Some(task) = record.task() {
            self.tasks.insert(task.to_owned());
        }
        let is_general = record.is_about_membership() || matches!(record.body, Body::List(_) | Body::Card(_));
        if is_general || record.task().is_some() {
            self.since = Some(self.since.map_or(record.day, |since| since.min(record.day)));
        }
        // A subtask's place depends on the tasks above it.
        let moves_subtasks =
            |change: &Change| matches!(change, Change::Parent(_) | Change::Deleted(_) | Change::List(_));
        let is_a_move =
            matches!(&record.body, Body::Edit { is_new: false, changes, .. } if changes.iter().any(moves_subtasks));
        self.all_tasks |= is_general || is_a_move;
        self.savings |= RecordKind::OF_SAVINGS.contains(&record.kind());
    }
}

impl<'all, 'db> Member<'all, 'db> {
    /// `None` if the account is in no party.
    pub fn of(own: &'all AccountTransaction<'db>) -> Result<Option<Self>> {
        let Some(membership) = own.store.membership()? else { return Ok(None) };
        let records = PartyStore::new(own.store.db(), &membership.party);
        Ok(Some(Self { own, roster: records.roster()?, records, id: membership.member }))
    }

    /// False on a second device, until the party's records have reached it.
    pub fn has_arrived(&self) -> bool {
        self.roster.member(&self.id).is_some()
    }

    pub fn joined_on(&self) -> NaiveDate {
        self.roster.member(&self.id).map_or(self.own.day(), |member| member.joined_on)
    }

    pub fn chore(&self, id: &str) -> Result<Option<Chore>> {
        Ok(Chore::of(&self.records.of_task(id)?, &self.roster, &self.id))
    }

    fn unstamped(&self, day: NaiveDate, body: Body) -> Record {
        Record { author: self.id.clone(), stamp: 0, day, body }
    }

    /// This member's record in the slot that `like` would take on this day.
    pub fn own_like(&self, day: NaiveDate, like: Body) -> Result<Option<Record>> {
        self.records.in_slot_of(&self.unstamped(day, like))
    }

    /// Writes a record that is later than all that this device has seen about the same thing.
    pub fn write(&self, day: NaiveDate, body: Body) -> Result<Record> {
        let mut record = self.unstamped(day, body);
        let after = |last: Option<i64>| last.map_or(0, |last| last + 1).max(self.own.now.at.timestamp_micros());
        record.stamp = match record.kind() {
            // A time would say when a private task was ticked.
            RecordKind::Day | RecordKind::Card | RecordKind::Victory | RecordKind::Forfeit => {
                // Even if the old one was never sent: it may have kept out one from the user's other device.
                self.records.in_slot_of(&record)?.map_or(0, |old| old.stamp + 1)
            }
            RecordKind::Leave => after(self.records.last_stamp_by(&self.id)?),
            _ => after(self.records.last_stamp_about(&record)?.max(self.records.recent_stamp_by(&self.id)?)),
        }
        .min(LATEST_STAMP);
        // The others would refuse it, and with it the whole file.
        if !record.is_sound() {
            return Err(Error::refused(message!("party-error-cannot-share")));
        }
        self.records.put_own(&record).map(|()| record)
    }

    /// Writes a record for today, and notes what it changes.
    pub fn say(&self, body: Body, changed: &mut Changed) -> Result<()> {
        self.write(self.own.day(), body).map(|record| changed.note(&record))
    }
}
