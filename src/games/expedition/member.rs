//! Who a player is for one run, and what their attributes are worth in it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::content::{Calling, Character};
use super::id::Id;
use crate::hero::{Attribute, Hero, Outfit};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Member {
    pub name: String,
    pub outfit: Outfit,
    pub calling: Id<Calling>,
    /// With those of their gear.
    pub points: BTreeMap<Attribute, u16>,
}

impl Member {
    pub fn of_hero(name: String, hero: &Hero, calling: Id<Calling>) -> Self {
        let points = |attribute: &Attribute| (*attribute, hero.points(*attribute).try_into().unwrap_or(u16::MAX));
        Self { name, outfit: hero.outfit(), calling, points: Attribute::ALL.iter().map(points).collect() }
    }

    pub fn of_character(name: String, character: &Character, calling: Id<Calling>) -> Self {
        Self { name, outfit: character.outfit.clone(), calling, points: character.points.clone() }
    }

    /// Each point is worth less than the last, so that a new hero and one of ten years can share a run.
    fn percent(&self, attribute: Attribute, most: u32) -> u32 {
        let points = u32::from(self.points.get(&attribute).copied().unwrap_or(0));
        let halfway = if Attribute::TRAINABLE.contains(&attribute) { 40 } else { 8 };
        most * points / (points + halfway)
    }

    pub fn more_damage(&self) -> u32 {
        self.percent(self.calling.attribute, 60)
    }

    pub fn more_health(&self) -> u32 {
        self.percent(Attribute::Constitution, 60)
    }

    pub fn more_coins(&self) -> u32 {
        self.percent(Attribute::Perception, 60)
    }

    pub fn quicker_skills(&self) -> u32 {
        self.percent(Attribute::Endurance, 50)
    }

    pub fn less_hurt(&self) -> u32 {
        self.percent(Attribute::Agility, 30)
    }

    /// Of a hit that does double.
    pub fn critical_chance(&self) -> u32 {
        5 + self.percent(Attribute::Luck, 25)
    }
}
