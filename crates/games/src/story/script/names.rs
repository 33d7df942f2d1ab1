//! The names that a script may use.

pub(super) const FUNCTIONS: &[&str] = &["abs", "all", "any", "int", "len", "max", "min", "range", "str", "sum"];
pub(super) const METHODS: &[&str] = &["append", "count", "join", "lower", "pop", "remove", "strip", "upper", "values"];

pub(super) const GAME_METHODS: &[&str] = &[
    "ask",
    "drop",
    "item",
    "lock",
    "lose",
    "map",
    "met",
    "place_item",
    "remove_item",
    "reward",
    "say",
    "unlock",
    "win",
];

/// The names on `game` that are not the story's own values.
pub(crate) const GAME_ATTRIBUTES: &[&str] = &["active_map", "hero", "pocket"];

/// The names on `game.hero` besides the attributes.
pub(super) const HERO_FIELDS: &[&str] = &["name", "level", "health", "mana", "hero_class", "companion", "beaten"];
