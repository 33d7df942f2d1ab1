//! The text adventure. One engine plays every story, and a story is only data.

mod act;
mod english;
mod fault;
#[cfg(any(test, feature = "fixtures"))]
pub mod fixtures;
mod game;
mod interpreter;
mod item;
mod load;
pub mod model;
mod parser;
mod passage;
mod screen;
mod script;
mod search;
#[cfg(test)]
mod tests;
mod turn;
mod walkthrough;
mod words;
mod world;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use self::act::{Act, Thing, Verb, VerbAction};
pub use self::fault::Fault;
pub use self::game::{Game, Input, Step};
pub use self::item::{Media, media_type};
pub use self::load::{File, Files, inside, load, load_item};
pub use self::model::{QuestOffer, Scene, Story};
pub use self::passage::{Passage, Voice};
pub use self::screen::{Button, Chart, ItemDialog, Line, Path, Place, Press, Screen, Way};
pub use self::search::search;
pub use self::walkthrough::Walkthrough;
pub use self::walkthrough::prove;
pub use self::words::key;
pub use self::world::Ending;
use rules::hero::{Attribute, Class, Hero, bosses};

pub type Name = Arc<str>;

/// The hero as a story sees them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Adventurer {
    name: String,
    level: u32,
    health: i64,
    mana: i64,
    attributes: BTreeMap<Attribute, u32>,
    class: Class,
    /// Its name, which is empty until one has hatched.
    companion: Name,
    /// The ids of the bosses.
    beaten: Vec<Name>,
    /// The quests of the story in play that the hero has met.
    met: Vec<Name>,
    /// The earlier choices that the story in play reads.
    choices: BTreeMap<Name, Name>,
}

impl Adventurer {
    pub fn of(name: &str, hero: &Hero) -> Self {
        Self {
            name: name.to_owned(),
            level: hero.level(),
            health: hero.health().floor().max(1),
            mana: hero.mana().floor(),
            attributes: Attribute::ALL.iter().map(|attribute| (*attribute, hero.points(*attribute))).collect(),
            class: hero.class(),
            companion: hero.companions().chosen().map_or("", |companion| &companion.name).into(),
            beaten: hero.record().victories.keys().map(|boss| boss.as_str().into()).collect(),
            met: Vec::new(),
            choices: BTreeMap::new(),
        }
    }

    /// The hero in the story with this id. `stored_as` gives the name under which the hero keeps one of its choices.
    pub fn in_story(name: &str, hero: &Hero, (id, story): (&str, &Story), stored_as: impl Fn(&str) -> String) -> Self {
        let met = hero.quests().iter().filter(|quest| quest.terms.story == id && quest.is_met());
        let choices =
            story.recalls.keys().filter_map(|name| Some((name.clone(), hero.choice(&stored_as(name))?.into())));
        Self {
            met: met.map(|quest| quest.terms.name.as_str().into()).collect(),
            choices: choices.collect(),
            ..Self::of(name, hero)
        }
    }

    /// A new hero with no mana, who must be able to win every story.
    pub fn novice() -> Self {
        Self { mana: 0, ..Self::of("Hero", &Hero::new()) }
    }

    /// A very strong hero, who meets every requirement.
    fn champion() -> Self {
        let attributes = Attribute::ALL.iter().map(|attribute| (*attribute, 1_000)).collect();
        let beaten = bosses::all().iter().map(|boss| boss.id.as_str().into()).collect();
        Self {
            level: 50,
            mana: 1_000,
            attributes,
            class: Class::Mage,
            companion: "Pip".into(),
            beaten,
            ..Self::novice()
        }
    }

    fn points(&self, attribute: Attribute) -> u32 {
        self.attributes.get(&attribute).copied().unwrap_or(0)
    }
}
