//! The values that lost when two devices changed the same field. The user can take one, or let it go.

use journal::Journal;
use journal::replica::Wanted;
use journal::store::Store;
use journal::store::sync::{Fields, RowKind};
use rules::error::{Error, Result};
use serde_json::Value;
use text::message;

use crate::merge::{Merge, State, read_documents};
use crate::settings::{Settings, home, not_on};
use crate::shared::documents::Documents;
use crate::shared::edits::Edit;
use crate::shared::names::{self, Container};
use crate::shared::stamp::{Stamp, microseconds};
use crate::timeline::{HAS_SHARED_NOTES, TIMING, Timeline};

#[derive(Clone, Debug, PartialEq)]
pub struct Conflict {
    key: String,
    stamp: Stamp,
    pub kind: RowKind,
    /// The task's title, the list's or account's name, or the story's id.
    pub title: String,
    /// As the account file names it.
    pub field: String,
    /// The value that stands, and the one that lost. A list is given by its name.
    pub kept: Value,
    pub other: Value,
}

fn of_record(documents: &Documents, store: Store, key: &str) -> Result<Vec<Conflict>> {
    let (timeline, mut conflicts) = (Timeline::latest(&documents.edits(key)?, store)?, Vec::<Conflict>::new());
    let Some(kind) = names::kind_of(key) else { return Ok(conflicts) };
    let title = ["title", "name", "story"].iter().find_map(|name| timeline.field(name).as_str()).unwrap_or_default();
    for (field, stamp, other) in timeline.losers() {
        let shown = |value: &Value| match value.as_str().filter(|_| field == "list") {
            Some(list) => Timeline::latest(&documents.edits(list)?, store).map(|list| list.field("name").clone()),
            None => Ok(value.clone()),
        };
        let kept = match field == "notes" && !timeline.field(HAS_SHARED_NOTES).is_null() {
            true => documents.text(&Container::TaskNotes(key.into()))?.into(),
            false => shown(timeline.field(field))?,
        };
        let conflict = Conflict {
            key: key.into(),
            stamp,
            kind,
            title: title.into(),
            field: field.into(),
            kept,
            other: shown(other)?,
        };
        let is_listed =
            conflicts.iter().any(|listed| (&listed.field, &listed.other) == (&conflict.field, &conflict.other));
        conflicts.extend((conflict.kept != conflict.other && !is_listed).then_some(conflict));
    }
    Ok(conflicts)
}

/// The open account's conflicts as of the last sync, in the same order on every device.
///
/// # Errors
/// If there is no account, or the journal cannot be read.
pub fn conflicts(journal: &Journal) -> Result<Vec<Conflict>> {
    let all = read_documents(journal, None, |documents, state| {
        state.conflicted.iter().map(|key| of_record(documents, documents.store, key)).collect::<Result<Vec<_>>>()
    })?;
    Ok(all.unwrap_or_default().concat())
}

/// Takes the value that lost, or else lets it go. The other devices follow at the next exchange.
///
/// # Errors
/// If sync is off, the field has been changed since, or the journal cannot be written.
pub fn settle(journal: &mut Journal, conflict: &Conflict, takes_other: bool) -> Result<()> {
    let (home, id) = (home(journal)?, journal.read_replica(None, |replica| Ok(replica.account().id))?);
    let key = Settings::of(journal, None)?.keys.public;
    journal.write_replica(Wanted::Id(id), |replica| {
        let (store, now, day) = (replica.store(), replica.now().at, replica.account().day);
        let history = store.sync_state::<State>()?.ok_or_else(not_on)?.history;
        let mut merge = Merge::begin(replica, history, &home)?;
        merge.capture()?;
        let edits = merge.documents.edits(&conflict.key)?;
        let set = chosen_fields(&edits, conflict, takes_other, store)?;
        let stamp = merge.documents.stamp_after(microseconds(now), edits.iter().map(|(stamp, _)| *stamp));
        merge.documents.add_edit(&conflict.key, stamp, Edit { day, set, ..Edit::default() })?;
        merge.save()?;
        merge.apply()?;
        merge.finish(&key, false)?;
        store.mark_unsent(now)
    })
}

fn chosen_fields(edits: &[(Stamp, Edit)], conflict: &Conflict, takes_other: bool, store: Store) -> Result<Fields> {
    let (mut timeline, field) = (Timeline::latest(edits, store)?, conflict.field.as_str());
    let other = timeline.losers().find(|(name, stamp, _)| (*name, *stamp) == (field, conflict.stamp));
    let other = other.ok_or_else(|| Error::refused(message!("sync-no-conflict")))?.2.clone();
    if !takes_other {
        return Ok(Fields::from_iter([(field.into(), timeline.field(field).clone())]));
    }
    timeline.put(field, other.clone());
    let mut set = Fields::from_iter([(field.into(), other)]);
    set.extend((field == "notes").then(|| (HAS_SHARED_NOTES.into(), Value::Null)));
    // A date or a repeat that does not fit the rest comes with all the timing that its device had.
    if field == "schedule" || !timeline.has_sound_timing() {
        let edit = edits.iter().find(|(stamp, _)| *stamp == conflict.stamp).map(|(_, edit)| edit);
        let timing = edit.map(|edit| edit.timing.as_ref().unwrap_or(&edit.set));
        set.extend(
            TIMING.map(|name| (name.into(), timing.and_then(|timing| timing.get(name)).cloned().unwrap_or_default())),
        );
    }
    Ok(set)
}
