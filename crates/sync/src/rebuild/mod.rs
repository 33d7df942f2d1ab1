//! Works the journal's rows out from the shared documents, from the earliest day that has changed.
//!
//! The result depends only on the documents and on the day, so devices that have the same documents agree.

mod context;
mod days;
mod nights;
mod records;
mod task_past;

use std::collections::{BTreeSet, HashMap};

use chrono::{Days, NaiveDate, TimeDelta};
use journal::replica::Replica;
use rules::error::{Error, Result};
use rules::ledger::{Effect, Entry};
use text::message;

use self::context::Rebuild;
use crate::ids::Ids;
use crate::shared::documents::Documents;
use crate::shared::names::{self, Container};

/// Two right clocks differ by less than this.
const DRIFT: TimeDelta = TimeDelta::hours(1);
/// Time zones put two devices at most this far apart.
const ZONES: Days = Days::new(2);

/// `last` is the journal's day as the last rebuild left it.
pub fn rebuild<'db>(
    replica: &mut Replica<'db>,
    documents: &mut Documents<'db>,
    ids: &mut Ids<'db>,
    conflicted: &mut BTreeSet<String>,
    last: NaiveDate,
) -> Result<()> {
    let (store, changed) = (replica.store(), std::mem::take(&mut documents.changed));
    let first_synced_day = documents.first_synced_day()?.ok_or_else(|| Error::refused(message!("sync-not-arrived")))?;
    let own_day = if replica.is_blank() { first_synced_day } else { replica.account().day };
    let first = changed.iter().filter_map(Container::day).fold(last.min(own_day), NaiveDate::min);
    let mut rebuild =
        Rebuild { store, documents, ids, conflicted, first, today: own_day, first_synced_day, pasts: HashMap::new() };
    if changed.contains(&Container::Record(names::account_key())) {
        store.without_recording(|| rebuild.account(replica))?;
    }
    rebuild.today = rebuild.latest_day(replica)?;
    if changed.is_empty() && rebuild.today == first {
        return Ok(());
    }
    rebuild.ids.load()?;
    let written = store.without_recording(|| {
        let written = rebuild.records(&changed)?;
        let first_changed = rebuild.days(&written)?;
        first_changed.map(|day| replica.refold_from(day)).transpose()?;
        rebuild.move_to_today(replica, first_changed.is_some_and(|day| day < rebuild.today)).map(|()| written)
    })?;
    // This is recorded, so that a device which joins later is told.
    written.into_iter().try_for_each(|task| rebuild.break_circle(task))
}

impl Rebuild<'_, '_> {
    /// The last day on which a device was used. A day that only a clock far ahead has reached does not count.
    fn latest_day(&self, replica: &Replica) -> Result<NaiveDate> {
        let (date, now) = (replica.clock_date(), replica.now().at);
        let days = self.documents.stored_days_from(self.today + Days::new(1))?;
        for day in days.into_iter().rev().filter(|day| *day <= date + ZONES) {
            let mut facts = self.documents.day(day)?.standing()?.into_iter();
            if facts.any(|(_, fact)| fact.entry == Entry::Visit && (day <= date || fact.at <= now + DRIFT)) {
                return Ok(day);
            }
        }
        Ok(self.today)
    }

    fn move_to_today(&self, replica: &mut Replica, has_the_past_changed: bool) -> Result<()> {
        let mut account = replica.account().clone();
        if self.today != account.day {
            // The nights before today were reported on the device that was used.
            account.unreported_since = None;
            self.store.keep_marks_between(self.today - Days::new(1), self.today)?;
            for mut task in self.store.tasks_open_on(self.first)?.into_iter().filter(|task| task.has_ended(self.today))
            {
                task.close_if_ended(self.today);
                self.store.save_task(&task)?;
            }
        }
        (account.day, account.visited_on) = (self.today, self.store.last_visit_before(self.today + Days::new(1))?);
        if let Some(since) = account.unreported_since.filter(|_| has_the_past_changed) {
            let has_news = |(_, effect): &(_, Effect)| matches!(effect, Effect::Night(night) if night.has_news());
            account.unreported_since = replica.effects_from(since)?.iter().any(has_news).then_some(since);
        }
        account.first_day = account.first_day.min(self.today);
        self.store.save_account(&account)?;
        replica.reload()
    }
}
