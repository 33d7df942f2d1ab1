//! Builds everything that the home-screen widget shows, including its text.

use base64::prelude::{BASE64_STANDARD, Engine};
use journal::{TaskView, Today};
use rules::alarms::{Key, Subject};
use rules::error::Result;
use rules::hero::Kind;
use rules::planner::Place;
use rules::words::{AmountWords, RepeatWords, meters};
use serde_json::{Value, json};
use text::{Locale, say};

use crate::art;
use crate::platform::system::fault;

/// More than the tallest widget has room for.
const MOST_ROWS: usize = 40;

pub(super) fn view(today: &Today, locale: Locale) -> Result<Value> {
    let picture = art::camp::pair(&today.hero.outfit(), today.hero.companions().chosen())
        .and_then(|picture| picture.png())
        .map_err(fault)?;
    // A tap on a row ticks it, which an event does not allow, and which would use up a limit by mistake.
    let has_a_row =
        |task: &&TaskView| task.place == Place::Today && !task.skipped && !task.event && task.at_most.is_none();
    let tasks: Vec<_> = today.tasks.iter().filter(has_a_row).collect();
    let left = tasks.iter().filter(|task| task.is_to_do()).count();
    let fits = tasks.len() <= MOST_ROWS;
    let rows = tasks.iter().filter(|task| fits || !task.done).take(MOST_ROWS);
    let bars = meters(&today.hero).map(|(name, value, max)| {
        let share = format!("{}/{}", locale.count(value), locale.count(max));
        json!({ "text": share, "label": format!("{} {share}", say!(locale, format!("meter-{name}"))), "per_mille": value * 1000 / max.max(1) })
    });
    Ok(json!({
        "picture": BASE64_STANDARD.encode(picture),
        "name": today.account.name,
        "rank": say!(locale, "widget-rank", level = today.hero.level(), left = left),
        "gold": locale.shown_gold(&today.hero),
        "gold_label": say!(locale, "hero-gold", gold = locale.shown_gold(&today.hero)),
        "bars": bars,
        "rows": rows.map(|task| row(today, task, locale)).collect::<Vec<_>>(),
        "hint": say!(locale, "widget-empty"),
    }))
}

fn row(today: &Today, task: &TaskView, locale: Locale) -> Value {
    // The key has no day, so a tap counts for today even if the widget was not refreshed at midnight.
    let key = Key {
        account: today.account.id,
        subject: Subject::Task(task.id),
        day: None,
        time: task.alarm_in_turn.unwrap_or_default(),
    };
    let alarm = task.alarm_in_turn.or(task.alarms.first().copied()).filter(|_| !task.done);
    let streak = (task.streak > 0).then(|| locale.streak_length(task.streak, task.repeat.as_ref()));
    let amount = task.target.as_ref().map(|target| format!("{}/{}", task.so_far, target.amount));
    let pluses = (task.kind == Kind::Tally).then(|| format!("+{}", task.pluses));
    json!({
        "key": key.to_string(),
        "title": task.title,
        "done": task.done,
        "detail": pluses.or(amount).or(alarm.map(|time| locale.time(time))).or(streak),
        "label": say!(locale, "widget-row", title = task.title.as_str(), done = task.done.to_string()),
    })
}
