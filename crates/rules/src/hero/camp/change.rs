//! The user's changes to the camp, as the ledger stores them. One that two devices both made counts once.

use serde::{Deserialize, Serialize};

use super::layout::{Piece, Spot};
use crate::points::Points;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CampChange {
    Bought {
        thing: String,
        price: Points,
    },
    Began {
        thing: String,
        price: Points,
        materials: i64,
        days: u32,
    },
    /// With no spot, it takes a free one.
    Placed(Piece, Option<Spot>),
    PutAway(Piece),
    /// Each duplicate's id, and the materials that it gave.
    Salvaged(Vec<(String, i64)>),
    Improved {
        item: String,
        level: u32,
        materials: i64,
    },
    Hatched {
        kind: String,
        name: String,
    },
    Renamed {
        kind: String,
        name: String,
    },
    ChoseCompanion(String),
    ReadTrip(u32),
    ChoseOnTrip {
        trip: u32,
        choice: usize,
    },
    /// Time on the focus timer. It does not strike during a pause.
    Focused {
        title: String,
        minutes: u32,
        strikes: bool,
    },
}

impl CampChange {
    /// What names a salvage when it is taken back.
    pub const DUPLICATES: &str = "duplicates";

    /// What it paid for, or was paid for.
    pub fn item(&self) -> Option<&str> {
        match self {
            Self::Bought { thing: item, .. } | Self::Began { thing: item, .. } | Self::Improved { item, .. } => {
                Some(item)
            }
            Self::Salvaged(_) => Some(Self::DUPLICATES),
            _ => None,
        }
    }
}
