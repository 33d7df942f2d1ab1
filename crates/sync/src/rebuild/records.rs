//! Writes the rows of the account, its tasks, lists, rewards, notes and saved stories.

use std::collections::{BTreeSet, HashMap, HashSet};

use journal::replica::Replica;
use journal::store::sync::{KnownRecord, RowKind};
use rules::error::Result;
use rules::planner::{Task, TaskId};
use serde_json::{Value, json};

use super::context::Rebuild;
use crate::ids::Ids;
use crate::shared::names::{self, Container};
use crate::timeline::{HAS_SHARED_NOTES, Timeline};

const MANY_RECORDS: usize = 500;

impl Rebuild<'_, '_> {
    fn note_conflicts(&mut self, key: &str, timeline: &Timeline) {
        // The party's records decide a shared task.
        match timeline.losers().next().filter(|_| timeline.field("sharing")["id"].is_null()) {
            Some(_) => self.conflicted.insert(key.into()),
            None => self.conflicted.remove(key),
        };
    }

    pub(super) fn account(&mut self, replica: &mut Replica) -> Result<()> {
        let timeline = self.timeline(&names::account_key())?;
        self.note_conflicts(&names::account_key(), &timeline);
        let mut old = Value::Null;
        self.store.each_object(RowKind::Account, |row| {
            old = row;
            Ok(())
        })?;
        let mut row = self.ids.local_row(RowKind::Account, &timeline.fields, &old);
        row["name"] = replica.free_name(timeline.field("name").as_str().unwrap_or_default())?.into();
        row["day"] = json!(self.today);
        self.store.put_object(RowKind::Account, &row)?;
        replica.reload()
    }

    /// Writes what has changed, and each task that was edited on the days to work out. Returns those tasks.
    pub(super) fn records(&mut self, changed: &BTreeSet<Container>) -> Result<Vec<TaskId>> {
        let mut keys = BTreeSet::new();
        for container in changed {
            match container {
                Container::Record(key) | Container::TaskNotes(key) => _ = keys.insert(key.clone()),
                Container::DayNote(day) => self.store.set_note(*day, &self.documents.text(container)?)?,
                _ => {}
            }
        }
        // With no night to work out, the tasks that have not changed are right as they are.
        if self.first < self.today {
            for day in self.documents.stored_days_from(self.first)? {
                keys.extend(self.documents.day(day)?.edited());
                self.close_old_month(day);
            }
        }
        let mut keys = Vec::from_iter(keys);
        keys.sort_by_cached_key(|key| Container::Record(key.clone()).document());
        self.give_ids(&keys)?;

        let mut tasks = Vec::new();
        for (index, key) in keys.iter().enumerate() {
            self.close_before(&keys, index);
            let (kind, id) = (names::kind_of(key), self.ids.id(key));
            if kind == Some(RowKind::Account) {
                continue;
            }
            let timeline = self.timeline(key)?;
            self.note_conflicts(key, &timeline);
            match (kind, id) {
                (Some(RowKind::Task), Some(id)) => tasks.push(self.task(key, TaskId(id), timeline)?),
                (Some(RowKind::Save), _) => {
                    self.put(RowKind::Save, timeline.field("story"), |_| timeline.fields.clone().into())?
                }
                (Some(RowKind::Expedition), _) => self.expedition(&timeline)?,
                (Some(kind), Some(id)) => self.put(kind, &id.into(), |old| {
                    self.ids.local_row(
                        kind,
                        &timeline.fields,
                        &old.cloned().unwrap_or(json!({ "id": id, "position": id })),
                    )
                })?,
                // A kind that a later version has added stays in its document.
                _ => {}
            }
        }
        for kind in [RowKind::List, RowKind::Task].into_iter().filter(|kind| changed.contains(&Container::Order(*kind)))
        {
            let mut placed = HashSet::new();
            let order = self.documents.order(kind)?;
            let ids: Vec<_> = order.iter().filter_map(|key| self.ids.id(key)).filter(|id| placed.insert(*id)).collect();
            self.store.set_positions(kind, &ids)?;
        }
        Ok(tasks)
    }

    /// Keeps the memory small while thousands of records are read, one document after another.
    fn close_before(&self, keys: &[String], index: usize) {
        if keys.len() > MANY_RECORDS && index > 0 {
            let [last, next] = [index - 1, index].map(|index| Container::Record(keys[index].clone()));
            if last.document() != next.document() {
                self.documents.close(&last);
            }
        }
    }

    /// Gives each new record an id, oldest first.
    fn give_ids(&mut self, keys: &[String]) -> Result<()> {
        let mut records = Vec::new();
        for (index, key) in keys.iter().enumerate() {
            self.close_before(keys, index);
            let kind = names::kind_of(key).filter(|kind| [RowKind::List, RowKind::Treat, RowKind::Task].contains(kind));
            if let Some((kind, (stamp, first))) = kind.zip(self.documents.first_edit(key)?) {
                records.push((Ids::age_of(stamp, first.creates.unwrap_or(0)), kind, key));
            }
        }
        records.sort();
        let mut last_ids = HashMap::new();
        for (age, kind, key) in records {
            let id = match self.ids.id(key) {
                Some(id) => id,
                None => {
                    let last = last_ids.get(&kind).map_or_else(|| self.store.last_id(kind), |last| Ok(*last))?;
                    *last_ids.entry(kind).insert_entry(last + 1).get()
                }
            };
            self.ids.put(KnownRecord { key: key.clone(), id, age })?;
        }
        Ok(())
    }

    fn put(&self, kind: RowKind, id: &Value, new: impl FnOnce(Option<&Value>) -> Value) -> Result<()> {
        let old = self.store.object(kind, id)?;
        let row = new(old.as_ref());
        if old.as_ref() == Some(&row) { Ok(()) } else { self.store.put_object(kind, &row) }
    }

    /// An account shows one expedition. This device keeps its own until that ends, and then gets any other.
    fn expedition(&self, shared: &Timeline) -> Result<()> {
        let own = self.store.expedition()?.filter(|own| !shared.field(&own.id).is_null());
        let tick = own.as_ref().and_then(|own| own.run.as_ref()).map(|run| u64::from(run.tick));
        match own.map(|own| shared.field(&own.id)).or(shared.fields.values().find(|row| !row.is_null())) {
            None => self.store.forget_expedition(),
            // The saves during play are not shared, so this device may be further on.
            Some(row) if row["run"]["tick"].as_u64() < tick => Ok(()),
            Some(row) => self.put(RowKind::Expedition, &row["id"], |_| row.clone()),
        }
    }

    fn task(&mut self, key: &str, id: TaskId, timeline: Timeline) -> Result<TaskId> {
        let old = self.store.object(RowKind::Task, &id.0.into())?.unwrap_or_default();
        let mut row = self.task_row(id, &timeline.fields, &old);
        if !timeline.field(HAS_SHARED_NOTES).is_null() {
            row["notes"] = self.documents.text(&Container::TaskNotes(key.into()))?.into();
        }
        let mut task = self.store.task_of(&row)?;
        task.close_if_ended(self.today);
        row["finished_on"] = json!(task.finished_on);
        if old.is_null()
            || old["deleted"] != row["deleted"]
            || old["used"] != row["used"]
            || self.store.task_of(&old)? != task
        {
            self.store.put_object(RowKind::Task, &row)?;
            self.store.save_words(&task)?;
        }
        self.keep_past(id, timeline).map(|()| id)
    }

    /// If two devices have each put a task under the other, the newest of the circle loses its parent.
    pub(super) fn break_circle(&self, id: TaskId) -> Result<()> {
        let (mut above, mut next) = (Vec::<Task>::new(), Some(id));
        while let Some(task) = next.map(|id| self.store.task(id)).transpose()?.flatten() {
            if let Some(start) = above.iter().position(|other| other.id == task.id) {
                let newest = above.drain(start..).max_by_key(|task| self.ids.age(task.id));
                return newest.into_iter().try_for_each(|task| self.store.save_task(&Task { parent: None, ..task }));
            }
            next = task.parent;
            above.push(task);
        }
        Ok(())
    }
}
