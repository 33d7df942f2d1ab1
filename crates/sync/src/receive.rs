//! Merges what other devices have sent, by whichever way it came.

use std::collections::BTreeSet;

use journal::backup::Reason;
use journal::replica::Wanted;
use journal::{Command, Journal};
use rules::error::{Error, Result};
use rules::points::Points;
use text::message;

use crate::files::handover::KeyPair;
use crate::files::parcel::{History, Parcel};
use crate::merge::{Merge, State, new_device};
use crate::party::Passes;
use crate::settings::{Settings, home, not_on, path};
use crate::shared::version::Version;

/// What one exchange did.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Exchanged {
    /// How many files brought something new.
    pub received: usize,
    /// How many files are still arriving, or wait for one that is.
    pub waiting: usize,
    pub has_sent: bool,
    /// Damage that this device had shown for things that were done on another.
    pub damage_taken_back: Points,
    /// Another device has restored a backup for all of them. This one took a backup first.
    pub was_replaced: bool,
    /// Another device has deleted the account for all of them. This one took a backup first.
    pub was_deleted: bool,
}

pub fn not_arrived() -> Error {
    Error::refused(message!("sync-not-arrived"))
}

pub struct Incoming<'all> {
    pub parcels: &'all [&'all Parcel],
    /// How much the other side says that it has, if it has said.
    pub version: Option<&'all Version>,
    /// The files that could not be read.
    pub damaged: &'all [String],
    /// Whether an account that has not synced before may be shared as the first of its history.
    pub may_begin: bool,
}

/// The history to follow: this device's, or a later one whose beginning has arrived.
pub fn latest_history(own: History, parcels: &[&Parcel]) -> History {
    let beginnings = parcels
        .iter()
        .filter(|parcel| parcel.history.family == own.family && Version::default().can_take(&parcel.spans));
    beginnings.map(|parcel| parcel.history).fold(own, History::max)
}

/// Merges in one transaction, and then calls `then` in it, with whether each parcel was taken.
/// That is left out if the account has been deleted.
pub fn receive<T>(
    journal: &mut Journal,
    settings: &mut Settings,
    incoming: &Incoming,
    then: impl FnOnce(&Merge, &[bool]) -> Result<T>,
) -> Result<(Exchanged, Option<T>)> {
    let account = journal.account_with_uuid(&settings.account)?;
    let state = account
        .map(|id| journal.read_replica(Some(id), |replica| replica.store().sync_state::<State>()))
        .transpose()?;
    let own = state.flatten().map(|state| state.history).filter(|own| own.family == settings.history.family);
    let history = latest_history(own.map_or(settings.history, |own| own.max(settings.history)), incoming.parcels);
    let was_deleted = incoming.parcels.iter().any(|parcel| parcel.history == history && parcel.spans.is_empty());
    let mut exchanged = Exchanged {
        was_replaced: own.is_some_and(|own| own < history) && !was_deleted,
        was_deleted,
        ..Exchanged::default()
    };
    if exchanged.was_replaced || was_deleted {
        journal.back_up(Reason::Sync)?;
    }
    if was_deleted {
        account.into_iter().try_for_each(|id| journal.run(Command::DeleteAccount(id)).map(drop))?;
        return Settings::remove(journal, &settings.account).map(|()| (exchanged, None));
    }
    let home = home(journal)?;
    if settings.home != home {
        (settings.keys, settings.home) = (KeyPair::random()?, home.clone());
        settings.save(journal)?;
    }

    let (stored, mut passes) = (path(journal, &settings.account), Passes::of(journal, &settings.account)?);
    let value = journal.write_replica(account.map_or(Wanted::Joined(&settings.account), Wanted::Id), |replica| {
        // The user may have turned sync off, or restored a backup, while the files were being fetched.
        Settings::read(&stored)?.filter(|stored| stored.history <= history).ok_or_else(not_on)?;
        if exchanged.was_replaced {
            replica.make_blank()?;
        }
        let mut merge = Merge::begin(replica, history, &home)?;
        if has_lost_changes(&merge, incoming) {
            merge.documents.device = new_device()?;
        }
        merge.capture()?;
        let taken = import(&mut merge, history, incoming.parcels, &mut exchanged)?;
        if merge.documents.first_synced_day()?.is_none() && (exchanged.waiting > 0 || !incoming.may_begin) {
            return Err(not_arrived());
        }
        exchanged.damage_taken_back = merge.apply()?;
        incoming.damaged.iter().try_for_each(|file| merge.documents.report_damaged(file))?;
        settings.removed.iter().try_for_each(|key| merge.documents.note_removed(key))?;
        if exchanged.received > 0 {
            merge.replica.store().set_party_stale(true)?;
        }
        passes.swap(&merge.documents, settings)?;
        merge.finish(&settings.keys.public, settings.is_moving)?;
        then(&merge, &taken)
    })?;
    if settings.history != history {
        settings.history = history;
        settings.save(journal)?;
    }
    passes.take_up(journal)?;
    Ok((exchanged, Some(value)))
}

/// Puts the account in the documents, with nothing to merge and no place to send it to.
pub fn share(journal: &mut Journal, settings: &mut Settings) -> Result<()> {
    let nothing = Incoming { parcels: &[], version: None, damaged: &[], may_begin: true };
    receive(journal, settings, &nothing, |_, _| Ok(())).map(drop)
}

/// Whether others have more of this device's changes than its journal, which must then have been put back to an old copy.
fn has_lost_changes(merge: &Merge, incoming: &Incoming) -> bool {
    let own = &merge.documents;
    let stated = incoming.version.map(|version| version.beyond(&own.version)).unwrap_or_default();
    let mut spans = incoming.parcels.iter().flat_map(|parcel| &parcel.spans).chain(&stated);
    spans.any(|span| span.device == own.device && !own.version.holds(span))
}

/// Takes each parcel whose predecessors are here.
fn import(merge: &mut Merge, history: History, parcels: &[&Parcel], exchanged: &mut Exchanged) -> Result<Vec<bool>> {
    let mut taken = vec![false; parcels.len()];
    let is_ready = |parcel: &Parcel, version: &Version| parcel.history == history && version.can_take(&parcel.spans);
    while let Some(next) =
        (0..parcels.len()).find(|index| !taken[*index] && is_ready(parcels[*index], &merge.documents.version))
    {
        let Parcel { spans, documents, .. } = parcels[next];
        let lacking: BTreeSet<_> =
            spans.iter().filter(|span| !merge.documents.version.holds(span)).map(|span| &span.document).collect();
        for (document, bytes) in documents.iter().filter(|(document, _)| lacking.contains(document)) {
            merge.documents.import(document, bytes)?;
        }
        exchanged.received += usize::from(!lacking.is_empty());
        taken[next] = true;
    }
    exchanged.waiting =
        parcels.iter().zip(&taken).filter(|(parcel, is_taken)| parcel.history >= history && !**is_taken).count();
    Ok(taken)
}
