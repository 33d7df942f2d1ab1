//! Every item that a hero can own.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Attribute;
use super::content::content;

/// An item in the catalogue. Its id also names its text (`item-ID`) and its picture (`gear-ID` or `icon-ID`).
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub struct CatalogueItem {
    pub id: String,
    #[serde(flatten)]
    pub purpose: Purpose,
    /// The price in gold. An item without one is never found, bought or sold.
    pub price: Option<i64>,
    /// How many days with a tick unlock this item.
    #[serde(default)]
    pub opens: u32,
    /// Whether the market always sells it, once it is unlocked.
    #[serde(default)]
    pub stocked: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Purpose {
    /// Heals this percentage of maximum health.
    Food {
        heals: i64,
    },
    Shield,
    Keepsake,
    Gear {
        slot: Slot,
        rarity: Rarity,
        points: BTreeMap<Attribute, u32>,
    },
    /// Comes with an achievement or a rank, and can only be worn for its look.
    Look {
        slot: Slot,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Slot {
    Weapon,
    Head,
    Body,
    OffHand,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "lowercase")]
pub enum Rarity {
    Common,
    Uncommon,
    Rare,
    Legendary,
}

content!(all: CatalogueItem = rules.catalogue);

impl Slot {
    pub const ALL: [Self; 4] = [Self::Weapon, Self::Head, Self::Body, Self::OffHand];

    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl Rarity {
    pub const ALL: [Self; 4] = [Self::Common, Self::Uncommon, Self::Rare, Self::Legendary];

    pub fn name(self) -> &'static str {
        self.into()
    }
}

impl CatalogueItem {
    pub fn slot(&self) -> Option<Slot> {
        match self.purpose {
            Purpose::Gear { slot, .. } | Purpose::Look { slot } => Some(slot),
            _ => None,
        }
    }

    /// The rarity, or `None` if the item is not gear.
    pub fn rarity(&self) -> Option<Rarity> {
        if let Purpose::Gear { rarity, .. } = self.purpose { Some(rarity) } else { None }
    }

    /// The attribute that it gives the most points in.
    pub fn main_attribute(&self) -> Option<Attribute> {
        let Purpose::Gear { points, .. } = &self.purpose else { return None };
        points.iter().rev().max_by_key(|(_, points)| **points).map(|(attribute, _)| *attribute)
    }

    pub fn points(&self, attribute: Attribute) -> u32 {
        if let Purpose::Gear { points, .. } = &self.purpose { points.get(&attribute).copied().unwrap_or(0) } else { 0 }
    }
}

/// An item that a tick found. It is stored with the tick, so that undoing another tick does not change it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Find {
    pub item: String,
    /// Whether the find was guaranteed after many ticks without one, rather than lucky.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub was_due: bool,
}
