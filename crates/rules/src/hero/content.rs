//! Reads the game's data, which is built in from `assets/`.

use std::fmt::Display;
use std::sync::LazyLock;

use serde::Deserialize;

/// Unwraps a parsed built-in data file.
///
/// # Panics
/// If the file did not parse. It is part of the program, and a test loads each one.
pub fn built_in<T>(file: &str, parsed: Result<T, impl Display>) -> T {
    parsed.unwrap_or_else(|error| panic!("{file} is broken: {error}"))
}

/// The contents of this JSON file in `assets/hero/`.
macro_rules! hero_file {
    ($file:literal) => {
        $crate::hero::built_in(
            $file,
            serde_json::from_str(&packed::text(include_bytes!(concat!(env!("OUT_DIR"), "/hero/", $file)))),
        )
    };
}

/// Gives a module `all()` and `find(id)` for the list in this file, or in this field of the current `Rules`.
macro_rules! content {
    (all: $type:ty = $file:literal) => {
        static ALL: std::sync::LazyLock<Vec<$type>> =
            std::sync::LazyLock::new(|| $crate::hero::content::hero_file!($file));
        $crate::hero::content::content!(@of $type = ALL);
    };
    (all: $type:ty = rules.$field:ident) => {
        $crate::hero::content::content!(@of $type = $crate::hero::versions::Rules::current().$field);
    };
    (@of $type:ty = $list:expr) => {
        pub fn all() -> &'static [$type] {
            &$list
        }

        pub fn find(id: &str) -> Option<&'static $type> {
            static BY_ID: std::sync::LazyLock<std::collections::BTreeMap<&str, &$type>> =
                std::sync::LazyLock::new(|| all().iter().map(|entry| (&*entry.id, entry)).collect());
            BY_ID.get(id).copied()
        }
    };
}

pub(super) use {content, hero_file};

/// `docs/growing.md` and `docs/camp.md` say what each figure does.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tuning {
    /// The base XP for each difficulty: without an attribute, and with one.
    pub xp: [[i64; 2]; 3],
    pub training_hundredths: [i64; 3],
    pub longest_paid_streak: u32,
    pub damage_percent_of_xp: i64,
    pub health_percent_of_xp: i64,
    pub mana_percent_of_xp: i64,
    pub gold_percent_of_xp: i64,
    pub softening_per_constitution: i64,
    pub mana_per_endurance: i64,
    pub faint_percent_of_gold: i64,
    pub waking_percent_of_health: i64,
    pub xp_per_level: i64,
    pub health_percent_per_level: i64,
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
    pub rematch_gold_per_level: i64,
    pub rematch_materials_per_level: i64,
    pub ticks_to_set_out: u32,
    pub ticks_to_return: u32,
    pub materials_per_trip: i64,
    pub days_until_a_present: u32,
    pub focus_minutes_per_damage: i64,
    pub focus_minutes_that_strike: u32,
}

/// The current figures, for values that are decided once and stored. Replaying the ledger uses `Hero::rules` instead.
pub static TUNING: LazyLock<Tuning> = LazyLock::new(|| hero_file!("tuning.json"));
