//! Holds an account from a file to what the app itself could have written.

use chrono::NaiveDate;
use serde_json::Value;

use super::tables::{ACCOUNT, LEDGER, NOTES, RINGS, TASKS, TREATS};
use crate::error::{Error, Result, excerpt};
use crate::journal::Account;
use crate::planner::{Task, typed};
use crate::store::Store;
use crate::text::text;

/// Far above any true count, and far enough below the types' limits for any sum of them.
const MOST: u64 = 1_000_000_000;

/// Where the user's own text could look like a date.
const TEXTS: &[&str] = &["name", "title", "notes", "note", "tags", "checklist", "unit", "origin"];

const DAYS: &[&str] = &["day", "first_day", "due", "added_on", "finished_on"];

fn is_plausible(name: &str, value: &Value) -> bool {
    match value {
        _ if TEXTS.contains(&name) => true,
        Value::Number(number) => number.as_i64().is_some_and(|whole| whole.unsigned_abs() <= MOST),
        // Days are compared as text, so each has one spelling.
        Value::String(text) => match text.parse::<NaiveDate>() {
            Ok(date) => typed::plausible(date).is_ok() && date.to_string() == *text,
            Err(_) => !DAYS.contains(&name),
        },
        Value::Array(values) => values.iter().all(|value| is_plausible("", value)),
        Value::Object(members) => members.iter().all(|(name, value)| is_plausible(name, value)),
        Value::Null | Value::Bool(_) => true,
    }
}

fn impossible(words: &str) -> Error {
    Error::refused(text!("cause-impossible", words = excerpt(words)))
}

fn check_task(task: &Task) -> Result<()> {
    let details = &task.details;
    details.target.iter().try_for_each(|target| typed::target(target).map(drop))?;
    typed::alarms(&details.alarms)?;
    let lines =
        [&details.title].into_iter().chain(&details.tags).chain(details.checklist.iter().map(|step| &step.text));
    let is_timed = details.timing.due.is_some() || details.timing.schedule.is_none();
    let is_sound = is_timed && task.id.0 > 0 && task.eras.is_sorted_by_key(|era| era.until);
    let is_a_line = |line: &String| typed::title(line).is_ok() && !line.contains(char::is_control);
    if is_sound && lines.into_iter().all(is_a_line) { Ok(()) } else { Err(impossible(&details.title)) }
}

impl Store<'_> {
    pub(super) fn check(&self, account: &Account) -> Result<()> {
        if typed::name(&account.name)? != account.name || account.first_day > account.day {
            return Err(impossible(&account.name));
        }
        for table in [ACCOUNT, TASKS, LEDGER, TREATS, NOTES, RINGS] {
            table.each_row(self.db, self.account, "true", |row| {
                let object = table.object(row)?;
                if is_plausible("", &object) { Ok(()) } else { Err(impossible(&object.to_string())) }
            })?;
        }
        self.each_task(|task| check_task(&task))?;
        if self.lines_from(NaiveDate::MIN)?.last().is_some_and(|line| line.day > account.day) {
            return Err(impossible(&account.day.to_string()));
        }
        self.marks()?;
        self.treats()?;
        self.expedition()?;
        self.stories_played()?.iter().try_for_each(|story| self.game(story).map(drop))
    }
}
