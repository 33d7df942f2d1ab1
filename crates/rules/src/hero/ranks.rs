//! The ranks in each class and attribute.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::attribute::Attribute;
use super::content::hero_file;
use super::skills::Class;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Track {
    Class(Class),
    Attribute(Attribute),
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
pub struct Ladder {
    pub track: Track,
    /// What each rank takes: ticks in the class, or points in the attribute.
    pub steps: Vec<u32>,
    /// A hat's id, and the rank that gives it. Each other rank gives a thing for the camp.
    pub hat: (String, usize),
}

pub fn all() -> &'static [Ladder] {
    static ALL: LazyLock<Vec<Ladder>> = LazyLock::new(|| hero_file!("ranks.json"));
    &ALL
}
