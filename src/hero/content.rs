//! Reads the game's data from `assets/hero/`. Tests hold each file to its shape, so a fault there reads as nothing.

use std::sync::LazyLock;

use serde::Deserialize;

/// Gives a module `all()` and `find(id)` for the list in this file.
macro_rules! content {
    (all: $type:ty = $file:literal) => {
        pub(crate) fn all() -> &'static [$type] {
            static ALL: std::sync::LazyLock<Vec<$type>> = std::sync::LazyLock::new(|| {
                serde_json::from_str(include_str!(concat!("../../assets/hero/", $file))).unwrap_or_default()
            });
            &ALL
        }

        pub(crate) fn find(id: &str) -> Option<&'static $type> {
            all().iter().find(|entry| entry.id == id)
        }
    };
}

pub(super) use content;

/// `docs/growing.md` says what each figure does.
#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tuning {
    pub starter_gear: Vec<String>,
    pub finds_per_thousand_ticks: i64,
    pub finds_percent_per_perception: i64,
    pub longest_dry_run: u32,
    pub rarity_weights: [u64; 4],
    pub rarity_percent_per_luck: u64,
    pub finds_days_ahead: u32,
    pub sale_percent: i64,
    pub offer_percent: i64,
    pub shortest_shielded_streak: u32,
    pub strike_percent_per_strength: i64,
    pub blow_per_thousand_health: i64,
    pub blow_softening_per_agility: i64,
    pub health_percent_per_victory: i64,
    pub xp_percent_of_health: i64,
    pub gold_percent_of_health: i64,
}

pub(crate) static TUNING: LazyLock<Tuning> =
    LazyLock::new(|| serde_json::from_str(include_str!("../../assets/hero/tuning.json")).unwrap_or_default());
