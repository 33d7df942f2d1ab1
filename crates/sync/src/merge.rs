//! One transaction of sync: what this device did goes into the documents, and what they hold comes back as rows.

use std::collections::BTreeSet;

use chrono::{Days, NaiveDate, TimeDelta};
use journal::Journal;
use journal::replica::Replica;
use rules::error::Result;
use rules::ledger::Effect;
use rules::planner::AccountId;
use rules::points::Points;
use serde::{Deserialize, Serialize};

use crate::capture::Capture;
use crate::errors::internal;
use crate::files::parcel::{History, Parcel};
use crate::ids::Ids;
use crate::rebuild::rebuild;
use crate::shared::documents::Documents;
use crate::shared::names::Container;
use crate::shared::stamp::DeviceId;
use crate::shared::version::Version;

/// How far back a sync looks for damage that it has taken back.
const DAYS_COMPARED: Days = Days::new(60);
/// A device with nothing new still says this often that it is there.
const QUIET: TimeDelta = TimeDelta::hours(12);

/// What the journal stores of its account's sync.
#[derive(Serialize, Deserialize)]
pub struct State {
    pub history: History,
    pub device: DeviceId,
    /// Which file the journal was in. In any other it is a copy, and so another device.
    home: String,
    /// The journal's day after the last sync.
    day: NaiveDate,
    pub version: Version,
    pub conflicted: BTreeSet<String>,
    /// The claims that the rows treat as second.
    second_claims: BTreeSet<(NaiveDate, String)>,
}

pub fn new_device() -> Result<DeviceId> {
    // Loro keeps the largest id for itself.
    getrandom::u64().map(|random| random >> 1).map_err(internal)
}

pub struct Merge<'all, 'db> {
    pub replica: &'all mut Replica<'db>,
    pub documents: Documents<'db>,
    ids: Ids<'db>,
    state: State,
    /// Whether the account has not synced before, and so is still to be shared whole.
    is_new: bool,
    has_written: bool,
}

/// Reads the documents of this account, or else of the open one. `None` if it has not synced.
pub fn read_documents<T>(
    journal: &Journal,
    account: Option<AccountId>,
    read: impl FnOnce(&Documents, &State) -> Result<T>,
) -> Result<Option<T>> {
    journal.read_replica(account, |replica| {
        let Some(state) = replica.store().sync_state::<State>()? else { return Ok(None) };
        read(&Documents::new(replica.store(), state.device, state.version.clone()), &state).map(Some)
    })
}

impl<'all, 'db> Merge<'all, 'db> {
    /// An account that has synced under another history counts as a copy, which joins anew.
    pub fn begin(replica: &'all mut Replica<'db>, history: History, home: &str) -> Result<Self> {
        let store = replica.store();
        let stored = store.sync_state::<State>()?.filter(|state| state.history == history);
        let is_new = stored.is_none();
        let mut state = match stored {
            Some(state) => state,
            None => {
                store.forget_sync()?;
                replica.catch_up()?;
                let ((version, conflicted, second_claims), day) = (Default::default(), replica.account().day);
                let state = State {
                    history,
                    device: new_device()?,
                    home: home.into(),
                    day,
                    version,
                    conflicted,
                    second_claims,
                };
                store.save_sync_state(&state).map(|()| state)?
            }
        };
        if state.home != home {
            (state.device, state.home) = (new_device()?, home.into());
        }
        let documents = Documents::new(store, state.device, std::mem::take(&mut state.version));
        Ok(Self { ids: Ids::new(store), replica, documents, state, is_new, has_written: false })
    }

    pub fn history(&self) -> History {
        self.state.history
    }

    /// Stores what this device has put in the documents.
    pub fn save(&mut self) -> Result<()> {
        self.has_written |= self.documents.save()?;
        Ok(())
    }

    /// Call it before importing anything, since each edit says what its device had seen.
    pub fn capture(&mut self) -> Result<()> {
        if !self.is_new {
            Capture::new(self.replica.store(), &self.documents, &mut self.ids)
                .new_changes(self.replica, self.state.day)?;
        }
        self.save()
    }

    fn rebuild(&mut self) -> Result<()> {
        // A claim that comes or goes can decide whether one on an earlier day counts.
        if self.documents.changed.remove(&Container::Claims) {
            let before = std::mem::replace(&mut self.state.second_claims, self.documents.all_second_claims()?);
            let days = before.symmetric_difference(&self.state.second_claims).map(|(day, _)| Container::Day(*day));
            self.documents.changed.extend(days);
        }
        rebuild(self.replica, &mut self.documents, &mut self.ids, &mut self.state.conflicted, self.state.day)?;
        self.state.day = self.replica.account().day;
        Ok(())
    }

    fn damage_between(&self, first: NaiveDate, end: NaiveDate) -> Result<Points> {
        let effects = if first < end { self.replica.effects_from(first)? } else { Vec::new() };
        let nights = effects.iter().filter_map(|(row, effect)| match effect {
            Effect::Night(night) if row.day < end => Some(night),
            _ => None,
        });
        Ok(nights.flat_map(|night| &night.misses).map(|miss| miss.damage).sum())
    }

    /// Brings the rows up to date, and ends the days that have passed. Returns the damage that was taken back.
    pub fn apply(&mut self) -> Result<Points> {
        if std::mem::take(&mut self.is_new) && !self.replica.is_blank() {
            let is_first = self.documents.first_synced_day()?.is_none();
            self.ids.load()?;
            Capture::new(self.replica.store(), &self.documents, &mut self.ids).whole_account(self.replica)?;
            self.save()?;
            if is_first {
                self.documents.changed.clear();
            }
        }
        let end = self.replica.account().day;
        let first =
            self.documents.changed.iter().filter_map(|container| container.day()).fold(self.state.day, NaiveDate::min);
        let first = first.max(end - DAYS_COMPARED);
        let (before, due) = (self.damage_between(first, end)?, self.replica.due_rings()?);
        self.rebuild()?;
        let taken_back = (before - self.damage_between(first, end)?).max(Points::ZERO);
        // On a new day, the alarms that are due now would have rung without sync too.
        if self.replica.account().day == end {
            self.replica.skip_newly_due(&due)?;
        }
        self.replica.catch_up()?;
        self.capture()?;
        self.rebuild().map(|()| taken_back)
    }

    /// All that this device has and `other` lacks. Call it after `finish`.
    pub fn parcel_beyond(&self, other: &Version) -> Result<Option<Parcel>> {
        let spans = self.documents.version.beyond(other);
        if spans.is_empty() {
            return Ok(None);
        }
        let (account, documents) = (self.replica.store().uuid()?, self.documents.export(&spans)?);
        Ok(Some(Parcel { account, history: self.state.history, spans, documents }))
    }

    /// Stores sync's own state. `key` is this device's public key.
    pub fn finish(&mut self, key: &str, has_moved: bool) -> Result<()> {
        let now = self.replica.now().at;
        self.save()?;
        let heard = self.documents.last_heard_here()?;
        if self.has_written
            || heard
                .is_none_or(|heard| heard.key != key || heard.has_moved != has_moved || (now - heard.at).abs() > QUIET)
        {
            self.documents.note_this_device(now, key, has_moved)?;
            self.save()?;
        }
        (self.state.device, self.state.version) = (self.documents.device, self.documents.version.clone());
        self.replica.store().save_sync_state(&self.state)
    }
}
