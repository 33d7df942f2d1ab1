//! The state that play changes and Undo restores. It refers to things by name, so a save survives edits to its story.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Name;
use super::model::{Exit, Story};
use super::script::SavedValue;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct World {
    pub room: Name,
    /// The room that "go back" leads to.
    pub previous: Option<Name>,
    pub visited: BTreeSet<Name>,
    pub pocket: Vec<Name>,
    /// The room of each item and character that is in one.
    pub lying: BTreeMap<Name, Name>,
    /// The items that the player put down.
    pub left: BTreeSet<Name>,
    /// The room and way of each exit that is locked where it began open, or open where it began locked.
    pub turned: BTreeSet<(Name, Name)>,
    /// The story's own values, where a script has touched them.
    pub values: BTreeMap<Name, SavedValue>,
    /// The item whose dialog is open.
    pub dialog: Option<Name>,
    pub ending: Option<Ending>,
    /// The quests that have been asked for, and those that the story has seen met. Those stay met, whatever is undone.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub asked: BTreeSet<Name>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub met: BTreeSet<Name>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Won,
    Lost,
}

impl World {
    pub(super) fn new(story: &Story, choices: &BTreeMap<Name, Name>) -> Self {
        let recalled =
            choices.iter().filter(|(name, chosen)| story.recalls.get(*name).is_some_and(|all| all.contains(chosen)));
        let placed = story.rooms.iter().flat_map(|room| {
            let item = room.item.as_ref().and_then(|item| story.item(&item.name)).map(|item| &item.name);
            let character = room.character.as_ref().and_then(|who| story.character(&who.name)).map(|who| &who.name);
            item.into_iter().chain(character).map(|thing| (thing.clone(), room.name.clone()))
        });
        Self {
            room: story.start.clone(),
            previous: None,
            visited: BTreeSet::new(),
            pocket: Vec::new(),
            lying: placed.collect(),
            left: BTreeSet::new(),
            turned: BTreeSet::new(),
            values: recalled.map(|(name, chosen)| (name.clone(), SavedValue::Text(chosen.clone()))).collect(),
            dialog: None,
            ending: None,
            asked: BTreeSet::new(),
            met: story.opens_with.iter().cloned().collect(),
        }
    }

    /// Whether the story still has the rooms and things that are in play, spelled as they were. A name that is gone
    /// may stay in `visited`, `left` and `turned`.
    pub(super) fn fits(&self, story: &Story) -> bool {
        let is_room = |name: &Name| story.room(name).is_some_and(|room| room.name == *name);
        let is_item = |name: &Name| story.item(name).is_some_and(|item| item.name == *name);
        let is_character = |name: &Name| story.character(name).is_some_and(|character| character.name == *name);
        [&self.room].into_iter().chain(&self.previous).chain(self.lying.values()).all(is_room)
            && self.pocket.iter().chain(&self.dialog).all(is_item)
            && self.lying.keys().all(|name| is_item(name) || is_character(name))
    }

    pub(super) fn lying_in<'world>(&'world self, room: &'world str) -> impl Iterator<Item = &'world Name> {
        self.lying.iter().filter(move |(_, place)| &***place == room).map(|(thing, _)| thing)
    }

    pub(super) fn is_here(&self, thing: &str) -> bool {
        self.lying.get(thing) == Some(&self.room)
    }

    pub(super) fn holds(&self, item: &str) -> bool {
        self.pocket.iter().any(|held| &**held == item)
    }

    pub(super) fn hold(&mut self, item: &Name) {
        if !self.holds(item) {
            self.take_away(item);
            self.pocket.push(item.clone());
        }
    }

    pub(super) fn leave(&mut self, item: &Name) {
        self.place(item, &self.room.clone());
        self.left.insert(item.clone());
    }

    pub(super) fn place(&mut self, thing: &Name, room: &Name) {
        self.take_away(thing);
        self.lying.insert(thing.clone(), room.clone());
    }

    pub(super) fn take_away(&mut self, thing: &Name) {
        self.pocket.retain(|held| held != thing);
        self.lying.remove(thing);
        self.left.remove(thing);
    }

    pub(super) fn is_locked(&self, room: &Name, exit: &Exit) -> bool {
        exit.begins_locked != self.turned.contains(&(room.clone(), exit.way.title.clone()))
    }

    pub(super) fn set_lock(&mut self, room: &Name, exit: &Exit, locked: bool) {
        let door = (room.clone(), exit.way.title.clone());
        if locked == exit.begins_locked {
            self.turned.remove(&door);
        } else {
            self.turned.insert(door);
        }
    }
}
