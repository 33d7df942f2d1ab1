//! The text adventure. One engine plays every story, and a story is only data.

mod act;
mod fault;
mod game;
mod item;
mod load;
pub(crate) mod model;
mod parser;
mod passage;
mod screen;
mod script;
mod search;
#[cfg(test)]
pub(crate) mod tests;
mod turn;
mod walkthrough;
mod words;
mod world;

use std::collections::BTreeMap;
use std::sync::Arc;

pub(crate) use self::act::{Act, Deed, Thing, Verb};
pub(crate) use self::fault::Fault;
pub(crate) use self::game::{Game, Input, Step};
pub(crate) use self::item::{Media, media_type};
pub(crate) use self::load::{File, Files, inside, load, load_item};
pub(crate) use self::model::{Scene, Story};
pub(crate) use self::passage::{Passage, Voice};
pub(crate) use self::screen::{Button, Chart, ItemDialog, Line, Path, Place, Press, Screen, Way};
pub(crate) use self::search::search;
#[cfg(any(test, feature = "bench-internals"))]
pub(crate) use self::walkthrough::Walkthrough;
pub(crate) use self::walkthrough::prove;
pub(crate) use self::words::key;
pub(crate) use self::world::Ending;
use crate::hero::{Attribute, Hero};

pub(crate) type Name = Arc<str>;

/// The hero as a story sees them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Adventurer {
    name: String,
    level: u32,
    health: i64,
    mana: i64,
    attributes: BTreeMap<Attribute, u32>,
}

impl Adventurer {
    pub fn of(name: &str, hero: &Hero) -> Self {
        Self {
            name: name.to_owned(),
            level: hero.level(),
            health: hero.health().floor().max(1),
            mana: hero.mana().floor(),
            attributes: Attribute::ALL.iter().map(|attribute| (*attribute, hero.points(*attribute))).collect(),
        }
    }

    /// A new hero with no mana, who must be able to win every story.
    pub fn novice() -> Self {
        Self { mana: 0, ..Self::of("Hero", &Hero::new()) }
    }

    /// One to whom every way is open.
    fn champion() -> Self {
        let attributes = Attribute::ALL.iter().map(|attribute| (*attribute, 1_000)).collect();
        Self { level: 50, mana: 1_000, attributes, ..Self::novice() }
    }

    fn points(&self, attribute: Attribute) -> u32 {
        self.attributes.get(&attribute).copied().unwrap_or(0)
    }
}
