//! What the home-screen widget shows, down to its words.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};

use crate::alarms::{Key, Subject};
use crate::art;
use crate::error::Result;
use crate::hero::Kind;
use crate::journal::{TaskView, Today};
use crate::planner::Place;
use crate::platform::fault;
use crate::text::{Conventions, count, meters, shown_gold, streak_length, text};

/// More than the tallest widget has room for.
const MOST_ROWS: usize = 40;

pub(super) fn view(today: &Today) -> Result<Value> {
    let picture = art::portrait(&today.hero.outfit()).and_then(|picture| picture.png()).map_err(fault)?;
    let tasks: Vec<_> = today.tasks.iter().filter(|task| task.place == Place::Today && !task.skipped).collect();
    let left = tasks.iter().filter(|task| task.is_to_do()).count();
    let fits = tasks.len() <= MOST_ROWS;
    let rows = tasks.iter().filter(|task| fits || !task.done).take(MOST_ROWS);
    let bars = meters(&today.hero).map(|(name, value, max)| {
        let share = format!("{}/{}", count(value), count(max));
        json!({ "text": share, "label": format!("{} {share}", text!(&format!("meter-{name}"))), "per_mille": value * 1000 / max.max(1) })
    });
    Ok(json!({
        "picture": BASE64_STANDARD.encode(picture),
        "name": today.account.name,
        "rank": text!("widget-rank", level = today.hero.level(), left = left),
        "gold": shown_gold(&today.hero),
        "gold_label": text!("hero-gold", gold = shown_gold(&today.hero)),
        "bars": bars,
        "rows": rows.map(|task| row(today, task)).collect::<Vec<_>>(),
        "hint": text!("widget-empty"),
    }))
}

fn row(today: &Today, task: &TaskView) -> Value {
    // With no day, since a tap on a widget that missed midnight still means today.
    let key = Key {
        account: today.account.id,
        subject: Subject::Task(task.id),
        day: None,
        time: task.alarm_in_turn.unwrap_or_default(),
    };
    let alarm = task.alarm_in_turn.or(task.alarms.first().copied()).filter(|_| !task.done);
    let streak = (task.streak > 0).then(|| streak_length(task.streak, task.repeat.as_ref()));
    let amount = task.target.as_ref().map(|target| format!("{}/{}", task.so_far, target.amount));
    let pluses = (task.kind == Kind::Tally).then(|| format!("+{}", task.pluses));
    json!({
        "key": key.to_string(),
        "title": task.title,
        "done": task.done,
        "detail": pluses.or(amount).or(alarm.map(|time| Conventions::of_device().time(time))).or(streak),
        "label": text!("widget-row", title = task.title.as_str(), done = task.done.to_string()),
    })
}
