//! The figures in `assets/hero/camp.json`.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::hero::content::hero_file;

/// `docs/camp.md` says what each figure does. None of them changes a past day.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CampContent {
    /// The kinds of companion.
    pub kinds: Vec<String>,
    pub ticks_to_hatch: u32,
    pub days_to_grow: [u32; 2],
    pub days_to_next_egg: u32,
    /// By rarity, from common to legendary.
    pub materials_for_a_duplicate: [i64; 4],
    pub materials_to_improve: [i64; 4],
    pub most_improvements: u32,
    pub shortest_list_for_a_pennant: u32,
    /// The beginnings of the time zones' names in which July is winter.
    pub southern_zones: Vec<String>,
}

pub static CAMP: LazyLock<CampContent> = LazyLock::new(|| hero_file!("camp.json"));
