//! What the companion tells of its trips. Like the stories, they are in English.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::hero::content::hero_file;

/// `{name}` in a text stands for the companion's name.
#[derive(Debug, PartialEq, Eq, Deserialize)]
pub struct Trip {
    pub text: String,
    /// `None` if it depends on a choice.
    pub find: Option<String>,
    #[serde(default)]
    pub choices: Vec<TripChoice>,
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
pub struct TripChoice {
    pub label: String,
    pub text: String,
    pub find: String,
}

pub fn all() -> &'static [Trip] {
    static ALL: LazyLock<Vec<Trip>> = LazyLock::new(|| hero_file!("trips.json"));
    &ALL
}

/// Trips are counted from 0, and begin again after the last.
pub fn numbered(number: u32) -> Option<&'static Trip> {
    all().get((number as usize).checked_rem(all().len())?)
}
