//! What several widgets have: rows, pictures and links.

use base64::prelude::{BASE64_STANDARD, Engine};
use chrono::NaiveDate;
use journal::TaskView;
use rules::alarms::{Key, Subject};
use rules::error::Result;
use rules::hero::Kind;
use rules::planner::{AccountId, Place};
use rules::words::RepeatWords;
use serde_json::{Value, json};
use text::{Locale, say};

use crate::art::Picture;
use crate::platform::system::fault;

/// More than the tallest widget has room for.
const MOST_ROWS: usize = 40;

pub(super) fn encoded(picture: Result<Picture, String>) -> Result<String> {
    picture.and_then(|picture| picture.png()).map(|png| BASE64_STANDARD.encode(png)).map_err(fault)
}

pub(super) fn link(page: &str, field: &str, value: &str) -> String {
    format!(
        "herosjournal://{page}?{}",
        url::form_urlencoded::Serializer::new(String::new()).append_pair(field, value).finish()
    )
}

/// An event cannot be ticked, and a stray tap would use up a limit, or a repeat's next date.
pub(super) fn can_be_ticked(task: &TaskView) -> bool {
    let is_due =
        task.place == Place::Today || task.repeat.is_none() && matches!(task.place, Place::Later | Place::Someday);
    is_due && !task.skipped && !task.event && task.at_most.is_none()
}

pub(super) fn rows(account: AccountId, tasks: &[&TaskView], today: NaiveDate, locale: Locale) -> Vec<Value> {
    let fits = tasks.len() <= MOST_ROWS;
    tasks
        .iter()
        .filter(|task| fits || !task.done)
        .take(MOST_ROWS)
        .map(|task| row(account, task, today, locale))
        .collect()
}

pub(super) fn row(account: AccountId, task: &TaskView, today: NaiveDate, locale: Locale) -> Value {
    // The key has no day, so a tap counts for today even if the widget was not refreshed at midnight.
    let key = Key { account, subject: Subject::Task(task.id), day: None, time: task.alarm_in_turn.unwrap_or_default() };
    let alarm = task.alarm_in_turn.or(task.alarms.first().copied()).filter(|_| !task.done);
    let streak = (task.streak > 0).then(|| locale.streak_length(task.streak, task.repeat.as_ref()));
    let amount = task.target.as_ref().map(|target| format!("{}/{}", task.so_far, target.amount));
    let pluses = (task.kind == Kind::Tally).then(|| format!("+{}", task.pluses));
    let later = task.due.filter(|due| *due > today && !task.done).map(|due| locale.day(due, today));
    json!({
        "key": (can_be_ticked(task) && !task.done).then(|| key.to_string()),
        "title": task.title,
        "done": task.done,
        "detail": later.or(pluses).or(amount).or(alarm.map(|time| locale.time(time))).or(streak),
        "label": match can_be_ticked(task) || task.done {
            true => say!(locale, "widget-row", title = task.title.as_str(), done = task.done.to_string()),
            false => task.title.clone(),
        },
    })
}
