//! Everything that can stand in the camp.

use serde::Deserialize;

use crate::hero::content::content;
use crate::hero::ranks::Track;

/// Its id also names its text (`thing-ID`) and its picture (`camp-ID`).
#[derive(Debug, PartialEq, Eq, Deserialize)]
pub struct Thing {
    pub id: String,
    /// The picture's width and height.
    pub size: (i32, i32),
    pub from: Source,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    Start,
    /// On sale after this many days with a tick.
    Shop {
        price: i64,
        opens: u32,
    },
    Building(BuildingPlan),
    /// The trophy of the boss with this id.
    Boss(String),
    Rank(Track, usize),
    /// Found on the trip with this number.
    Trip(u32),
    /// The keepsake of the story with this id.
    Story(String),
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
pub struct BuildingPlan {
    pub price: i64,
    pub materials: i64,
    /// Days with a tick.
    pub days: u32,
    /// The building that must be finished first.
    pub after: Option<String>,
    /// Where it stands at first. Without one, it takes any free place.
    pub spot: Option<(i32, i32)>,
}

content!(all: Thing = "things.json");

impl Thing {
    pub fn plan(&self) -> Option<&BuildingPlan> {
        if let Source::Building(plan) = &self.from { Some(plan) } else { None }
    }
}

/// Its place in the list. Stored states name things by it, so new things go at the list's end.
pub(super) fn number_of(id: &str) -> Option<usize> {
    all().iter().position(|thing| thing.id == id)
}
