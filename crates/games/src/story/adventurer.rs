//! What a story can read of the hero.

use std::collections::BTreeMap;

use rules::hero::{Attribute, Class, Hero, bosses};

use super::Name;
use super::model::Story;

/// The hero as a story sees them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Adventurer {
    pub(super) name: String,
    pub(super) level: u32,
    pub(super) health: i64,
    pub(super) mana: i64,
    pub(super) attributes: BTreeMap<Attribute, u32>,
    pub(super) class: Class,
    /// Its name, which is empty until one has hatched.
    pub(super) companion: Name,
    /// The ids of the bosses.
    pub(super) beaten: Vec<Name>,
    /// The quests of the story in play that the hero has met.
    pub(super) met: Vec<Name>,
    /// The earlier choices that the story in play reads.
    pub(super) choices: BTreeMap<Name, Name>,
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
    pub(super) fn champion() -> Self {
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

    pub(super) fn points(&self, attribute: Attribute) -> u32 {
        self.attributes.get(&attribute).copied().unwrap_or(0)
    }
}
