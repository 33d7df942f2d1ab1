//! The widget with the hero's bars and today's rows.

use journal::Today;
use rules::error::Result;
use rules::planner::Place;
use rules::words::{AmountWords, meters};
use serde_json::{Value, json};
use text::{Locale, say};

use super::parts::{can_be_ticked, encoded, rows};
use crate::art;

pub(super) fn left_to_do(today: &Today) -> usize {
    today.tasks.iter().filter(|task| task.is_to_do() && can_be_ticked(task)).count()
}

pub(super) fn view(today: &Today, locale: Locale) -> Result<Value> {
    let tasks: Vec<_> = today.tasks.iter().filter(|task| task.place == Place::Today && can_be_ticked(task)).collect();
    let bars = meters(&today.hero).map(|(name, value, max)| {
        let share = format!("{}/{}", locale.count(value), locale.count(max));
        json!({ "text": share, "label": format!("{} {share}", say!(locale, format!("meter-{name}"))), "per_mille": value * 1000 / max.max(1) })
    });
    Ok(json!({
        "picture": encoded(art::camp::pair(&today.hero.outfit(), today.hero.companions().chosen()))?,
        "name": today.account.name,
        "rank": say!(locale, "widget-rank", level = today.hero.level(), left = left_to_do(today)),
        "gold": locale.shown_gold(&today.hero),
        "gold_label": say!(locale, "hero-gold", gold = locale.shown_gold(&today.hero)),
        "bars": bars,
        "rows": rows(today.account.id, &tasks, today.day, locale),
        "hint": say!(locale, "widget-empty"),
    }))
}
