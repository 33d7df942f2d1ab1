//! The races, each with a small perk.

use serde::Deserialize;

use super::content::content;
use super::skills::Perk;

#[derive(Debug, Deserialize)]
pub struct Race {
    pub id: String,
    /// The race's perk, and its percentage.
    pub perk: (Perk, i64),
}

content!(all: Race = rules.races);
