//! Turns a story's files into a story, or says all that is wrong with them.

mod fields;
mod files;
mod items;
mod lexicon;
mod links;
mod manifest;
mod node;
mod quests;
mod rooms;
mod rules;

use std::collections::BTreeMap;
use std::sync::Arc;

use text::excerpt;

use self::fields::{Field, Read};
pub use self::files::{File, Files, WALKTHROUGH, inside};
use super::Name;
use super::english::english;
use super::fault::{Fault, Origin};
use super::item::{Item, media_type};
use super::model::Story;
use super::script::{Condition, Mention, Script};

/// Loads and checks a story. Faults are sorted by file and line.
pub fn load(files: &Files) -> Result<Story, Vec<Fault>> {
    let mut reader = Reader::new(Some(files));
    let items = reader.items(files);
    let story = reader.manifest(files, items);
    match reader.keep(story) {
        // Check references only if everything loaded, or each use of a broken part would be a fault too.
        Some(mut story) if reader.is_whole => {
            reader.link(&mut story);
            if reader.faults.is_empty() { Ok(story) } else { Err(reader.into_faults()) }
        }
        _ => Err(reader.into_faults()),
    }
}

/// Loads one `.item` file, without the files that it names.
pub fn load_item(file: &File) -> Result<Item, Vec<Fault>> {
    let mut reader = Reader::new(None);
    let item = reader.item(file);
    reader.keep(item).filter(|_| reader.faults.is_empty()).ok_or_else(|| reader.into_faults())
}

struct Reader<'files> {
    files: Option<&'files Files>,
    faults: Vec<Fault>,
    /// Whether every room, item and rule could be read.
    is_whole: bool,
    scripts: BTreeMap<Name, Option<Arc<Script>>>,
    mentions: Vec<(Origin, Mention)>,
}

impl<'files> Reader<'files> {
    fn new(files: Option<&'files Files>) -> Self {
        Self { files, faults: Vec::new(), is_whole: true, scripts: BTreeMap::new(), mentions: Vec::new() }
    }

    fn into_faults(mut self) -> Vec<Fault> {
        self.faults.sort();
        self.faults.dedup();
        self.faults
    }

    /// Records a fault and carries on, so that one check can report many.
    fn note<T>(&mut self, read: Read<T>) -> Option<T> {
        read.map_err(|fault| self.faults.push(fault)).ok()
    }

    /// Like `note`, for a part that others may refer to. A fault also clears `is_whole`.
    fn keep<T>(&mut self, read: Read<T>) -> Option<T> {
        self.is_whole &= read.is_ok();
        self.note(read)
    }

    fn all<T>(&mut self, fields: Vec<Field>, mut read: impl FnMut(&mut Self, Field) -> Read<T>) -> Vec<T> {
        let each = fields.into_iter().filter_map(|field| {
            let part = read(self, field);
            self.keep(part)
        });
        each.collect()
    }

    /// Finds a file that a field names. `Ok(None)` when an item is loaded without its story.
    fn file(&self, field: Field, path: &str, missing: fn(String) -> String) -> Read<Option<&'files File>> {
        if inside(path).is_none() {
            return Err(field.fault(english!("fault-path-leaves", path = excerpt(path))));
        }
        self.files.map(|files| files.get(path).ok_or_else(|| field.fault(missing(excerpt(path))))).transpose()
    }

    fn picture(&self, field: Field, path: &str) -> Read<Name> {
        let file = self.file(field, path, |path| english!("fault-missing-picture", path = path))?;
        if !media_type(path).is_some_and(|kind| kind.starts_with("image/")) {
            return Err(field.fault(english!("fault-not-a-picture", path = excerpt(path))));
        }
        Ok(file.map_or(path, |file| &file.path).into())
    }

    fn script_file(&mut self, field: Field) -> Read<Option<Arc<Script>>> {
        let found = self.file(field, field.raw()?.trim(), |path| english!("fault-missing-script", path = path));
        let Some(file) = self.note(found).flatten() else { return Ok(None) };
        if let Some(script) = self.scripts.get(&*file.path) {
            return Ok(script.clone());
        }
        let script = self.script(file.text().and_then(|source| Script::file(&source, &file.path)));
        self.scripts.insert(file.path.as_str().into(), script.clone());
        Ok(script)
    }

    fn script(&mut self, read: Read<Script>) -> Option<Arc<Script>> {
        let script = self.keep(read)?;
        self.mentions.extend(script.mentions());
        Some(Arc::new(script))
    }

    fn condition(&mut self, field: Field) -> Read<Condition> {
        let condition = Condition::read(field.raw()?, field.node.origin.clone())?;
        self.mentions.extend(condition.mentions());
        Ok(condition)
    }
}
