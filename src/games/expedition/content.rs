//! The classes, enemies, places, difficulties and ready-made characters.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::Deserialize;

use super::id::{Id, content};
use super::moves::Move;
use crate::hero::{Attribute, Class, Outfit};

/// How a class fights here.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Calling {
    pub id: String,
    pub class: Class,
    /// The one that raises its damage.
    pub attribute: Attribute,
    pub health: u32,
    pub speed: i32,
    #[serde(default)]
    pub percent_more_from_behind: u32,
    pub attack: Id<Move>,
    /// One for each level from the second.
    pub skills: Vec<Id<Move>>,
}

/// A kind of enemy.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Kind {
    pub id: String,
    pub size: [i32; 2],
    pub health: u32,
    pub experience: u32,
    pub coins: u32,
    pub speed: i32,
    pub flies: bool,
    /// The distance that it tries to keep, across and up.
    pub keeps: [i32; 2],
    /// A hit with less stun does not break its attack off.
    pub poise: u16,
    /// Ticks that it takes to turn round.
    pub turning: u16,
    /// In front, except while it attacks.
    pub is_shielded: bool,
    pub is_boss: bool,
    pub splits_into: Vec<String>,
    pub phases: Vec<Phase>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Phase {
    /// It begins at this percentage of health.
    pub from: u32,
    /// Ticks between attacks.
    pub rest: u16,
    pub moves: Vec<Id<Move>>,
}

/// An environment. They follow each other in the file's order.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Place {
    pub id: String,
    #[serde(default)]
    pub enemies: Vec<Id<Kind>>,
    pub boss: Option<Id<Kind>>,
}

/// A difficulty.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Hardship {
    pub id: String,
    pub enemies_a_room: usize,
    pub health_percent: u32,
    pub damage_percent: u32,
    /// Of its wounds, that a boss recovers from once everyone has left it.
    pub recovery_percent: u32,
    /// For a run that is won. One that is not gets a share for each boss.
    pub xp: i64,
    pub most_gold: i64,
    pub drop_percent: u64,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Character {
    pub id: String,
    pub outfit: Outfit,
    pub points: BTreeMap<Attribute, u16>,
}

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rules {
    pub mana: i64,
    /// The experience at which each level from the second begins.
    pub levels: Vec<u32>,
    pub percent_more_a_level: u32,
    pub percent_more_a_charm: u32,
    pub health_percent_a_friend: u32,
    pub spike_damage: u16,
    pub heart_chance_percent: u32,
    pub heart_heals_percent: u16,
    pub coins_a_chest: u16,
    pub coins_a_gold: i64,
    pub drop_percent_a_chest: u64,
}

content!(Calling = "classes.json5");
content!(Kind = "enemies.json5");
content!(Place = "places.json5");
content!(Hardship = "difficulties.json5");
content!(Character = "characters.json5");

pub(crate) static RULES: LazyLock<Rules> =
    LazyLock::new(|| json5::from_str(include_str!("../../../assets/expeditions/rules.json5")).unwrap_or_default());
