//! A story as its author wrote it. Play changes none of this.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use rules::hero::quests::Goal;
use rules::hero::{Attribute, Prize};

use super::Name;
use super::act::{Thing, Verb};
use super::fault::Origin;
use super::item::Item;
use super::script::{Condition, SavedValue, Script};
use super::words::key;

/// The scenes and the characters that the app has pictures of.
pub const SCENES: &[&str] = &[
    "village",
    "cottage",
    "marsh",
    "mill",
    "cellar",
    "archive",
    "garden",
    "hall",
    "clockwork",
    "lane",
    "bridge",
    "office",
    "market",
    "fairground",
    "canal",
    "harbour",
    "deck",
    "inn",
    "lighthouse",
    "beach",
    "cave",
    "station",
    "mountain",
    "sky",
    "studio",
];
pub const SPRITES: &[&str] = &[
    "goose", "hedgehog", "heron", "mole", "moth", "snail", "mouse", "morrow", "otter", "hare", "troll", "pelican",
    "magpie", "crab", "octopus", "walrus", "ram", "bat", "spider", "cockerel",
];

/// The wildcard in a rule's `on`.
pub(super) const ANYTHING: &str = "*";

#[derive(Debug)]
pub struct Story {
    pub title: Name,
    pub intro: String,
    pub goal: String,
    pub(super) origin: Origin,
    /// The room where play begins.
    pub(super) start: Name,
    pub(super) rooms: Named<Room>,
    pub(super) items: Named<Item>,
    pub(super) characters: Named<Character>,
    pub(super) values: BTreeMap<Name, SavedValue>,
    pub(super) rules: Vec<Rule>,
    pub(super) spells: Vec<Spell>,
    pub(super) hints: Vec<Hint>,
    pub rewards: BTreeMap<Name, Prize>,
    pub quests: Vec<QuestOffer>,
    /// The quest that must be met before the story can be begun.
    pub opens_with: Option<Name>,
    /// What happened before, for someone who has been away.
    pub(super) previously: Text,
    /// The story's own values that later stories can read once it is won.
    pub(super) remembers: Vec<Name>,
    /// The earlier choices that it reads, each with what it can be. The first is for a hero who never chose.
    pub(super) recalls: BTreeMap<Name, Vec<Name>>,
    pub(super) lexicon: Lexicon,
    /// The rooms whose `visited` flag some script may read.
    pub(super) watched_rooms: BTreeSet<Name>,
}

/// What the parser needs to know of the whole story.
#[derive(Debug, Default)]
pub(super) struct Lexicon {
    pub verbs: BTreeSet<String>,
    /// Every word of every name.
    pub nouns: BTreeSet<String>,
    /// Pairs of adjacent words in names. A line is never split into commands between such a pair.
    pub pairs: BTreeSet<(String, String)>,
}

/// A list whose entries are looked up by name, ignoring case, accents and articles.
#[derive(Debug)]
pub(super) struct Named<T> {
    entries: Vec<T>,
    places: BTreeMap<String, usize>,
}

#[derive(Debug)]
pub(super) struct Room {
    pub origin: Origin,
    pub name: Name,
    pub desc: Text,
    pub exits: Vec<Exit>,
    pub item: Option<Reference>,
    pub character: Option<Reference>,
    pub scenery: Vec<Scenery>,
    pub rules: Vec<Rule>,
    pub scene: Scene,
    /// The ids of the camp's things that stand in the scene.
    pub props: Vec<&'static str>,
    pub at: Option<(i32, i32)>,
}

/// A name as the manifest gives it, which loading checks.
#[derive(Debug)]
pub(super) struct Reference {
    pub origin: Origin,
    pub name: Name,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Scene {
    /// One of `SCENES`.
    Drawn(&'static str),
    /// The path of an image in the story.
    Picture(Name),
}

#[derive(Debug)]
pub(super) struct Exit {
    pub way: Thing,
    pub to: Reference,
    pub begins_locked: bool,
    pub refusal: Text,
    pub hidden: bool,
    pub key: Option<Reference>,
    pub open_if: Option<Condition>,
}

#[derive(Debug)]
pub(super) struct Scenery {
    pub thing: Thing,
    pub desc: Text,
}

#[derive(Debug)]
pub(super) struct Character {
    pub name: Name,
    pub thing: Thing,
    pub desc: Text,
    pub here: Option<Text>,
    pub talk: Text,
    pub sprite: Option<&'static str>,
}

pub(super) type Text = Vec<Part>;

#[derive(Debug)]
pub(super) struct Part {
    pub guard: Guard,
    pub text: String,
    pub otherwise: String,
}

/// An `if` and a `needs`, either of which may be missing.
#[derive(Debug, Default)]
pub(super) struct Guard {
    pub condition: Option<Condition>,
    pub needs: Vec<(Attribute, u32)>,
}

#[derive(Debug)]
pub(super) struct Rule {
    pub on: Vec<Trigger>,
    pub guard: Guard,
    pub say: Text,
    pub scripts: Vec<Arc<Script>>,
    pub label: Option<String>,
    pub secret: bool,
}

/// One command in a rule's `on`. `first` and `second` are normalized names, or `ANYTHING`.
#[derive(Debug)]
pub(super) struct Trigger {
    pub origin: Origin,
    pub verb: Verb,
    pub first: Option<String>,
    pub second: Option<String>,
}

#[derive(Debug)]
pub(super) struct Spell {
    pub thing: Thing,
    pub mana: i64,
    pub desc: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QuestOffer {
    pub name: Name,
    pub giver: Name,
    pub sprite: Option<&'static str>,
    pub asks: String,
    pub ways: Vec<Goal>,
}

#[derive(Debug)]
pub(super) struct Hint {
    pub until: Option<Condition>,
    pub steps: Vec<String>,
}

impl Story {
    pub(super) fn room(&self, name: &str) -> Option<&Room> {
        self.rooms.get(name)
    }

    pub(super) fn item(&self, name: &str) -> Option<&Item> {
        self.items.get(name)
    }

    pub(super) fn character(&self, name: &str) -> Option<&Character> {
        self.characters.get(name)
    }

    pub(super) fn spell(&self, key: &str) -> Option<&Spell> {
        self.spells.iter().find(|spell| spell.thing.is(key))
    }

    /// Its items and characters.
    pub(super) fn things(&self) -> impl Iterator<Item = &Thing> {
        self.characters.iter().map(|character| &character.thing).chain(self.items.iter().map(|item| &item.thing))
    }

    /// The triggers of all rules, both the rooms' and the story's.
    pub(super) fn triggers(&self) -> impl Iterator<Item = &Trigger> {
        self.rooms.iter().flat_map(|room| &room.rules).chain(&self.rules).flat_map(|rule| &rule.on)
    }

    pub fn quest(&self, name: &str) -> Option<&QuestOffer> {
        self.quests.iter().find(|quest| &*quest.name == name)
    }

    /// Each combination of the earlier choices that it reads.
    pub(super) fn pasts(&self) -> Vec<BTreeMap<Name, Name>> {
        self.recalls.iter().fold(vec![BTreeMap::new()], |pasts, (name, all)| {
            let with = |past: &BTreeMap<_, _>, chosen: &Name| {
                past.clone().into_iter().chain([(name.clone(), chosen.clone())]).collect()
            };
            pasts.iter().flat_map(|past| all.iter().map(move |chosen| with(past, chosen))).collect()
        })
    }

    pub fn room_count(&self) -> usize {
        self.rooms.len()
    }

    pub fn item_count(&self) -> usize {
        self.items.len()
    }

    /// The picture of its first room.
    pub fn cover(&self) -> Option<&Scene> {
        self.room(&self.start).map(|room| &room.scene)
    }
}

impl Room {
    pub fn exit(&self, way: &str) -> Option<&Exit> {
        self.exits.iter().find(|exit| exit.way.is(way)).or_else(|| {
            let way = key(way);
            self.exits.iter().find(|exit| exit.way.is(&way))
        })
    }
}

impl<T> Default for Named<T> {
    fn default() -> Self {
        Self { entries: Vec::new(), places: BTreeMap::new() }
    }
}

impl<T> Named<T> {
    /// Adds an entry. Returns false if the name is taken.
    pub fn add(&mut self, name: &str, entry: T) -> bool {
        let is_new = self.get(name).is_none();
        if is_new {
            // Store the exact name too, so that most lookups need not normalize it.
            self.places.extend([name.to_owned(), key(name)].map(|spelling| (spelling, self.entries.len())));
            self.entries.push(entry);
        }
        is_new
    }

    pub fn get(&self, name: &str) -> Option<&T> {
        self.entries.get(*self.places.get(name).or_else(|| self.places.get(&key(name)))?)
    }

    pub fn iter(&self) -> std::slice::Iter<'_, T> {
        self.entries.iter()
    }

    pub fn iter_mut(&mut self) -> std::slice::IterMut<'_, T> {
        self.entries.iter_mut()
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }
}
