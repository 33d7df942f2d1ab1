//! The widget for one habit's recent weeks.

use chrono::Days;
use journal::HabitRecord;
use rules::planner::history::Mark;
use rules::planner::{AccountId, Unit};
use serde_json::{Value, json};
use text::{Locale, say};

use super::parts::{link, row};

/// As many as the tallest widget shows.
const WEEKS: u64 = 8;
pub(super) const DAYS: Days = Days::new(7 * WEEKS);

pub(super) fn view(account: AccountId, HabitRecord { habit, history }: &HabitRecord, locale: Locale) -> Value {
    let today = history.days.last().map(|day| day.date).unwrap_or_default();
    let this_week = Unit::Week.around(today, locale.week_start).0;
    let week = |weeks_ago| {
        let first = this_week - Days::new(7 * weeks_ago);
        let marks: Vec<_> = first.iter_days().take(7).filter_map(|date| Some(history.day(date)?.mark)).collect();
        let done = marks.iter().filter(|mark| **mark == Mark::Done).count();
        json!({
            "marks": marks.into_iter().map(Mark::name).collect::<Vec<_>>(),
            "label": say!(locale, "widget-week", day = locale.date(first, today), count = done),
        })
    };
    json!({
        "row": row(account, habit, today, locale),
        "link": link("habit", "name", &habit.title),
        "weekdays": locale.week().map(|day| locale.weekday_short(day)).collect::<Vec<_>>(),
        "weeks": (0..WEEKS).rev().map(week).collect::<Vec<_>>(),
    })
}
