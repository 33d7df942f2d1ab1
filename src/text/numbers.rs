//! Amounts as the screens show them.

use super::text;
use crate::hero::Hero;
use crate::points::Points;

/// A whole number, or "12.4k" once it is long.
pub(crate) fn count(number: i64) -> String {
    let units = [(1_000_000_000, "number-billions"), (1_000_000, "number-millions"), (1_000, "number-thousands")];
    match units.into_iter().find(|(unit, _)| number >= *unit.max(&10_000)) {
        Some((unit, message)) => text!(message, whole = number / unit, tenths = number % unit / (unit / 10)),
        None => number.to_string(),
    }
}

/// "2.5", with the language's own mark.
pub(crate) fn tenths(number: f64) -> String {
    format!("{number:.1}").replace('.', &text!("number-decimal-mark"))
}

pub(crate) fn rounded(points: Points) -> i64 {
    (points + Points::from_hundredths(50)).floor()
}

pub(crate) fn amount(points: Points) -> String {
    count(rounded(points))
}

/// Damage that happened never shows as none, and a living hero never shows 0 health.
pub(crate) fn at_least_one(points: Points) -> i64 {
    rounded(points).max(1)
}

/// Never the level's full amount before the level is reached.
pub(crate) fn shown_xp(hero: &Hero) -> i64 {
    rounded(hero.xp()).min(rounded(hero.xp_needed()) - 1)
}

/// Never more than is there to spend.
pub(crate) fn shown_gold(hero: &Hero) -> String {
    count(hero.gold().floor())
}

/// 100000 as "100,000".
pub(crate) fn grouped(number: usize) -> String {
    match number {
        ..1000 => number.to_string(),
        _ => text!("number-group", high = grouped(number / 1000), low = format!("{:03}", number % 1000)),
    }
}

/// The three bars of Today and of the widget: each one's name, its amount and its maximum.
pub(crate) fn meters(hero: &Hero) -> [(&'static str, i64, i64); 3] {
    let xp = if hero.is_at_last_level() { rounded(hero.xp_needed()) } else { shown_xp(hero) };
    [
        ("health", at_least_one(hero.health()), rounded(hero.max_health())),
        ("mana", rounded(hero.mana()), rounded(hero.max_mana())),
        ("xp", xp, rounded(hero.xp_needed())),
    ]
}
