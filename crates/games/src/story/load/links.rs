//! Checks that every name in a story stands for something, and that every room can be reached.

use std::collections::{BTreeMap, BTreeSet};

use text::excerpt;

use super::Reader;
use super::lexicon::lexicon;
use crate::story::Name;
use crate::story::act::{Thing, Verb};
use crate::story::english::{ENGLISH, english};
use crate::story::fault::Origin;
use crate::story::model::{ANYTHING, Room, Story, Trigger};
use crate::story::script::Mention;
use crate::story::words::{WORDS, among, key, nearest};

/// Limits that keep each turn fast.
const THING_LIMIT: usize = 300;
const TRIGGER_LIMIT: usize = 5_000;

/// The most faults to report. Finding a spelling suggestion for each is slow.
const FAULT_LIMIT: usize = 100;

impl Reader<'_> {
    pub(super) fn link(&mut self, story: &mut Story) {
        if story.things().count() > THING_LIMIT || story.triggers().count() > TRIGGER_LIMIT {
            let cause = english!("fault-too-much", things = THING_LIMIT, commands = ENGLISH.grouped(TRIGGER_LIMIT));
            return self.complain(&story.origin, cause);
        }
        self.check_rooms(story);
        self.check_mentions(story);
        self.check_reach(story);
        self.settle_triggers(story);
        story.lexicon = lexicon(story);
        story.watched_rooms = self.watched_rooms(story);
    }

    fn watched_rooms(&self, story: &Story) -> BTreeSet<Name> {
        let mut watched = BTreeSet::new();
        for (_, mention) in &self.mentions {
            match mention {
                Mention::Visited(Some(room)) => watched.extend(story.room(room).map(|room| room.name.clone())),
                Mention::Visited(None) => return story.rooms.iter().map(|room| room.name.clone()).collect(),
                _ => {}
            }
        }
        watched
    }

    fn complain(&mut self, origin: &Origin, cause: String) {
        self.faults.push(origin.fault(cause));
    }

    fn check_rooms(&mut self, story: &Story) {
        let mut homes: BTreeMap<String, &Name> = BTreeMap::new();
        for room in story.rooms.iter() {
            if self.faults.len() > FAULT_LIMIT {
                return;
            }
            for exit in room.exits.iter().filter(|exit| story.room(&exit.to.name).is_none()) {
                let cause =
                    english!("fault-dangling-exit", way = &*exit.way.title, room = &*room.name, to = &*exit.to.name);
                self.complain(
                    &exit.to.origin,
                    suggesting(cause, &exit.to.name, story.rooms.iter().map(|room| &*room.name)),
                );
            }
            let items = room.item.iter().chain(room.exits.iter().filter_map(|exit| exit.key.as_ref()));
            for item in items.filter(|item| story.item(&item.name).is_none()) {
                self.complain(&item.origin, unknown_item(story, &item.name));
            }
            for who in room.character.iter().filter(|who| story.character(&who.name).is_none()) {
                self.complain(&who.origin, english!("fault-unknown-character", name = &*who.name));
            }
            for thing in room.item.iter().chain(&room.character) {
                if let Some(other) = homes.insert(key(&thing.name), &room.name) {
                    self.complain(&thing.origin, english!("fault-two-places", name = &*thing.name, room = &**other));
                }
            }
        }
    }

    fn check_mentions(&mut self, story: &Story) {
        let written: BTreeSet<&Name> = (self.mentions.iter())
            .filter_map(|(_, mention)| if let Mention::Writes(name) = mention { Some(name) } else { None })
            .chain(story.values.keys())
            .collect();
        let faults = self.mentions.iter().filter_map(|(origin, mention)| {
            let cause = match mention {
                Mention::Thing(name) if story.item(name).is_none() && story.character(name).is_none() => {
                    unknown_item(story, name)
                }
                Mention::Room(name) | Mention::Exit(name, _) if story.room(name).is_none() => {
                    english!("fault-unknown-room", name = excerpt(name))
                }
                Mention::Exit(room, way) if story.room(room)?.exit(way).is_none() => {
                    english!("fault-unknown-exit", room = excerpt(room), way = excerpt(way))
                }
                Mention::Reward(name) if !story.rewards.contains_key(name) => {
                    english!("fault-unknown-reward", name = excerpt(name))
                }
                Mention::Quest(name) if story.quest(name).is_none() => {
                    english!("fault-unknown-quest", name = excerpt(name))
                }
                Mention::UnknownOfHero(name) => {
                    english!("script-unknown-attribute", kind = "game.hero", name = excerpt(name))
                }
                Mention::Reads(name) if !written.contains(name) => english!("script-unset-value", name = excerpt(name)),
                _ => return None,
            };
            Some(origin.fault(cause))
        });
        self.faults.extend(faults.take(FAULT_LIMIT));
    }

    /// Reports rooms that cannot be reached, ignoring locks. A room that a script moves the player to counts as
    /// reached.
    fn check_reach(&mut self, story: &Story) {
        let mut frontier = vec![&story.start];
        for (_, mention) in &self.mentions {
            match mention {
                Mention::Moves(Some(room)) => frontier.push(room),
                Mention::Moves(None) => return,
                _ => {}
            }
        }
        let mut reached = BTreeSet::new();
        while let Some(name) = frontier.pop() {
            if let Some(room) = story.room(name).filter(|room| reached.insert(&room.name)) {
                frontier.extend(room.exits.iter().map(|exit| &exit.to.name));
            }
        }
        for room in story.rooms.iter().filter(|room| !reached.contains(&room.name)) {
            self.complain(&room.origin, english!("fault-unreachable", room = &*room.name, start = &*story.start));
        }
    }

    fn settle_triggers(&mut self, story: &mut Story) {
        let scenery_of = |room: &Room| room.scenery.iter().flat_map(|scenery| scenery.thing.keys.to_vec()).collect();
        let everywhere: BTreeSet<String> = story.rooms.iter().flat_map::<BTreeSet<_>, _>(scenery_of).collect();
        let names = Names {
            titles: titles(story.things()),
            spells: story.spells.iter().map(|spell| spell.thing.key().to_owned()).collect(),
        };
        for trigger in story.rules.iter_mut().flat_map(|rule| &mut rule.on) {
            self.settle(trigger, &names, &everywhere);
        }
        for room in story.rooms.iter_mut() {
            let scenery = scenery_of(room);
            for trigger in room.rules.iter_mut().flat_map(|rule| &mut rule.on) {
                self.settle(trigger, &names, &scenery);
            }
        }
    }

    /// Checks the names in a trigger, and replaces an item's or character's other name with its title.
    fn settle(&mut self, trigger: &mut Trigger, names: &Names, scenery: &BTreeSet<String>) {
        let Trigger { origin, verb, first, second } = trigger;
        match (&*verb, &mut *first) {
            (Verb::Cast, Some(spell)) if spell != ANYTHING && !among(&names.spells, spell) => {
                self.complain(origin, english!("fault-unknown-spell", name = excerpt(spell)));
            }
            (Verb::Move, Some(way)) if way.len() <= 2 => *way = WORDS.direction(way).unwrap_or(way).to_owned(),
            _ => {}
        }
        let first = first.as_mut().filter(|_| !verb.takes_words()).map(|target| (target, false));
        for (target, is_topic) in first.into_iter().chain(second.as_mut().map(|target| (target, *verb == Verb::Ask))) {
            match names.titles.get(target) {
                _ if target == ANYTHING || scenery.contains(target) => {}
                Some(title) => target.clone_from(title),
                None if is_topic => {}
                None => self.complain(origin, english!("fault-unknown-thing", name = excerpt(target))),
            }
        }
    }
}

struct Names {
    /// Maps every name of an item or character to its title.
    titles: BTreeMap<String, String>,
    spells: Vec<String>,
}

fn titles<'story>(things: impl Iterator<Item = &'story Thing>) -> BTreeMap<String, String> {
    let things: Vec<_> = things.collect();
    let others = things.iter().rev().flat_map(|thing| thing.keys.iter().map(|name| (name.as_str(), thing.key())));
    let own = things.iter().map(|thing| (thing.key(), thing.key()));
    others.chain(own).map(|(name, title)| (name.to_owned(), title.to_owned())).collect()
}

fn unknown_item(story: &Story, name: &str) -> String {
    suggesting(english!("fault-unknown-item", name = excerpt(name)), name, story.things().map(|thing| &*thing.title))
}

fn suggesting<'story>(cause: String, name: &str, choices: impl Iterator<Item = &'story str>) -> String {
    // Compare with only 200 names, so that a huge story stays fast.
    match nearest(name, choices.take(200)) {
        Some(meant) => english!("fault-suggesting", cause = cause, meant = meant),
        None => cause,
    }
}
