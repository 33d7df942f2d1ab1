//! Every item that a hero can own.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Attribute;
use super::content::content;

/// Its id also names its words (`item-ID` in the locales) and its picture (`gear-ID` or `icon-ID`).
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct Ware {
    pub id: String,
    #[serde(flatten)]
    pub purpose: Purpose,
    /// In gold. What has none is never found, bought or sold.
    pub price: Option<i64>,
    /// Days with a tick.
    #[serde(default)]
    pub opens: u32,
    /// It is in the market's fixed stock, once it has opened.
    #[serde(default)]
    pub stocked: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub(crate) enum Purpose {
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
    /// Comes with an achievement, and can only be worn for its look.
    Look {
        slot: Slot,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Slot {
    Weapon,
    Head,
    Body,
    OffHand,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Rarity {
    Common,
    Uncommon,
    Rare,
    Legendary,
}

content!(all: Ware = "catalogue.json");

impl Slot {
    pub const ALL: [Self; 4] = [Self::Weapon, Self::Head, Self::Body, Self::OffHand];

    pub fn name(self) -> &'static str {
        ["weapon", "head", "body", "off-hand"][self as usize]
    }
}

impl Rarity {
    pub const ALL: [Self; 4] = [Self::Common, Self::Uncommon, Self::Rare, Self::Legendary];

    pub fn name(self) -> &'static str {
        ["common", "uncommon", "rare", "legendary"][self as usize]
    }
}

impl Ware {
    pub fn slot(&self) -> Option<Slot> {
        match self.purpose {
            Purpose::Gear { slot, .. } | Purpose::Look { slot } => Some(slot),
            _ => None,
        }
    }

    /// Only gear has one.
    pub fn rarity(&self) -> Option<Rarity> {
        if let Purpose::Gear { rarity, .. } = self.purpose { Some(rarity) } else { None }
    }

    pub fn points(&self, attribute: Attribute) -> u32 {
        if let Purpose::Gear { points, .. } = &self.purpose { points.get(&attribute).copied().unwrap_or(0) } else { 0 }
    }
}
