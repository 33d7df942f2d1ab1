//! Translates between this device's ids and the keys that all devices share.

use std::collections::HashMap;

use journal::store::Store;
use journal::store::sync::{Fields, KnownRecord, RowKind};
use rules::error::Result;
use rules::hero::Change;
use rules::ledger::{Entry, Midnight};
use rules::planner::TaskId;
use serde_json::Value;

use crate::shared::names;
use crate::shared::stamp::Stamp;

/// The columns that each device fills in for itself.
const LOCAL_COLUMNS: &[&str] = &["id", "position", "import", "check_ins", "day", "visited_on", "unreported_since"];
const TREAT: &str = "treat:";

pub struct Ids<'db> {
    store: Store<'db>,
    is_loaded: bool,
    by_key: HashMap<String, KnownRecord>,
    keys: HashMap<(RowKind, i64), String>,
}

/// The columns of this kind that hold ids, each with the kind that it names.
fn references(kind: RowKind) -> &'static [(&'static str, RowKind)] {
    match kind {
        RowKind::Task => &[("list", RowKind::List), ("parent", RowKind::Task)],
        RowKind::List => &[("archived", RowKind::Task)],
        _ => &[],
    }
}

fn translate(kind: RowKind, fields: &mut Fields, other: impl Fn(RowKind, &Value) -> Option<Value>) {
    for (name, named) in references(kind) {
        match fields.get_mut(*name) {
            Some(Value::Array(values)) => *values = values.iter().filter_map(|value| other(*named, value)).collect(),
            Some(value) => *value = other(*named, value).unwrap_or_default(),
            None => {}
        }
    }
    fields.retain(|_, value| !value.is_null());
}

impl<'db> Ids<'db> {
    /// Call [`Self::load`] before any other method.
    pub fn new(store: Store<'db>) -> Self {
        Self { store, is_loaded: false, by_key: HashMap::new(), keys: HashMap::new() }
    }

    /// Reads a row for every task that there has ever been, so an exchange with nothing new does without it.
    pub fn load(&mut self) -> Result<()> {
        if !self.is_loaded {
            self.store.known_records()?.into_iter().for_each(|record| self.remember(record));
            self.is_loaded = true;
        }
        Ok(())
    }

    fn remember(&mut self, record: KnownRecord) {
        self.keys.extend(names::kind_of(&record.key).map(|kind| ((kind, record.id), record.key.clone())));
        self.by_key.insert(record.key.clone(), record);
    }

    pub fn age_of(created: Stamp, first_id: i64) -> String {
        format!("{created}{first_id:012}")
    }

    pub fn put(&mut self, record: KnownRecord) -> Result<()> {
        debug_assert!(self.is_loaded);
        if self.by_key.get(&record.key) != Some(&record) {
            self.store.save_known_record(&record)?;
            self.remember(record);
        }
        Ok(())
    }

    /// A key for a new row. Two devices that make the same thing apart give it the same key.
    pub fn new_key(&self, kind: RowKind, row: &Value) -> String {
        debug_assert!(self.is_loaded);
        let mut key = match row["uuid"].as_str() {
            Some(uuid) => names::key(kind, uuid),
            None => names::key(kind, &names::digest(format!("{} {}", row["title"], row["price"]))),
        };
        while self.by_key.contains_key(&key) {
            key.push('~');
        }
        key
    }

    pub fn id(&self, key: &str) -> Option<i64> {
        debug_assert!(self.is_loaded);
        self.by_key.get(key).map(|record| record.id)
    }

    pub fn key(&self, kind: RowKind, id: i64) -> Option<&str> {
        debug_assert!(self.is_loaded);
        self.keys.get(&(kind, id)).map(String::as_str)
    }

    /// Sorts tasks from oldest to newest, alike on every device.
    pub fn age(&self, task: TaskId) -> (&str, &str) {
        self.key(RowKind::Task, task.0).map_or(("", ""), |key| (&self.by_key[key].age, key))
    }

    /// Says in which order a midnight breaks ties, if this device's ids would break them in another.
    pub fn order_ties(&self, midnight: &mut Midnight) {
        let mut tasks: Vec<_> = midnight.tasks().collect();
        tasks.sort_by_key(|task| self.age(*task));
        midnight.ties = if tasks.is_sorted() { Vec::new() } else { tasks };
    }

    pub fn shared_fields(&self, kind: RowKind, row: &Value) -> Fields {
        let mut fields = row.as_object().cloned().unwrap_or_default();
        fields.retain(|name, _| !LOCAL_COLUMNS.contains(&name.as_str()));
        translate(kind, &mut fields, |named, id| self.key(named, id.as_i64()?).map(Value::from));
        fields
    }

    /// The row with these fields, and with this device's own columns as they are in `old`.
    pub fn local_row(&self, kind: RowKind, fields: &Fields, old: &Value) -> Value {
        let mut row = fields.clone();
        translate(kind, &mut row, |_, key| self.id(key.as_str()?).map(Value::from));
        row.extend(LOCAL_COLUMNS.iter().filter_map(|name| Some(((*name).to_owned(), old.get(name)?.clone()))));
        row.into()
    }

    /// The entry as a fact holds it, and the keys that it names. A row that is gone has an empty key.
    pub fn shared_entry(&self, entry: &Entry) -> (Entry, Vec<String>) {
        let (mut entry, mut names) = (entry.clone(), Vec::<String>::new());
        let mut place_of = |kind, id| {
            let key = self.key(kind, id).unwrap_or_default();
            names.iter().position(|own| own == key).unwrap_or_else(|| {
                names.push(key.into());
                names.len() - 1
            })
        };
        entry.renumber(|task| TaskId(place_of(RowKind::Task, task.0) as i64));
        if let Entry::Hero(Change::Bought { item, .. }) = &mut entry
            && let Some(id) = item.strip_prefix(TREAT).and_then(|id| id.parse().ok())
        {
            *item = format!("{TREAT}{}", place_of(RowKind::Treat, id));
        }
        (entry, names)
    }

    /// A row that is gone gets the id 0, which no row has.
    pub fn local_entry(&self, entry: &Entry, names: &[String]) -> Entry {
        let mut entry = entry.clone();
        let id_at = |place: usize| names.get(place).and_then(|key| self.id(key)).unwrap_or(0);
        entry.renumber(|place| TaskId(id_at(place.0 as usize)));
        if let Entry::Hero(Change::Bought { item, .. }) = &mut entry
            && item.starts_with(TREAT)
        {
            *item = format!("{TREAT}{}", id_at(0));
        }
        entry
    }
}
