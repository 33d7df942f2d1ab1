//! What a notification says. It is plain text on every platform.

use std::collections::BTreeMap;

use chrono::{NaiveDate, NaiveTime};
use text::{Locale, excerpt, say};

use crate::planner::Task;
use crate::points::Points;
use crate::words::at_least_one;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NotificationText {
    pub title: String,
    pub body: String,
    /// For a ring that comes well after its time.
    pub late_body: String,
    /// The task's day, and its date in words. A ring on a later day starts with that date.
    date: Option<(NaiveDate, String)>,
    /// For a reminder: what the ring on each day says of the due date.
    by_day: BTreeMap<NaiveDate, String>,
}

/// How many titles the evening reminder lists.
const NAMED: usize = 4;

impl NotificationText {
    /// The text for a task's alarm. It avoids anything that changes daily, since iOS repeats it without running the
    /// app. `days` holds the task's own day and today.
    pub fn of_task(
        task: &Task,
        time: NaiveTime,
        place: usize,
        days: Option<(NaiveDate, NaiveDate)>,
        locale: Locale,
    ) -> Self {
        let due = task.details.timing.put_off_from.or(task.details.timing.due);
        let date = days
            .zip(due)
            .map(|((own, today), due)| (own, say!(locale, "alarm-for", date = locale.weekday_and_date(due, today))));
        let comment = first_comment(task);
        let count = (task.ticks_needed() > 1)
            .then(|| say!(locale, "alarm-place", place = place + 1, count = task.ticks_needed()));
        let body = |when: String| {
            [Some(when), count.clone(), comment.clone()].into_iter().flatten().collect::<Vec<_>>().join(" · ")
        };
        Self {
            title: task.details.title.clone(),
            body: body(locale.time(time)),
            late_body: body(say!(locale, "alarm-late", time = locale.time(time))),
            date,
            by_day: BTreeMap::new(),
        }
    }

    /// The text for a task's reminders. `dates` has the day of each ring, and the due date that it is about.
    pub fn of_reminder(task: &Task, dates: &BTreeMap<NaiveDate, Option<NaiveDate>>, locale: Locale) -> Self {
        let about = |(day, due): (&NaiveDate, &Option<NaiveDate>)| {
            let (due, day) = ((*due)?, *day);
            let at = |time| locale.moment(due.and_time(time), day);
            Some((day, task.details.due_time.map_or_else(|| locale.day(due, day), at)))
        };
        let body = first_comment(task).unwrap_or_else(|| say!(locale, "reminder-body"));
        Self { by_day: dates.iter().filter_map(about).collect(), ..Self::plain(task.details.title.clone(), body) }
    }

    /// The body for a ring on `day`. Pass `None` for a repeating notification, which may come on any day.
    pub fn body_on(&self, day: Option<NaiveDate>, is_late: bool) -> String {
        let body = if is_late { &self.late_body } else { &self.body };
        let date = self.date.as_ref().filter(|(own, _)| day.is_none_or(|day| day > *own));
        let date = date.map(|(_, date)| date).or_else(|| self.by_day.get(&day?));
        date.map_or_else(|| body.clone(), |date| format!("{date} · {body}"))
    }

    pub fn of_evening(
        damage: Points,
        faints: bool,
        [titles, missed]: &[Vec<&str>; 2],
        day_start: NaiveTime,
        locale: Locale,
    ) -> Self {
        let named: Vec<_> = titles.iter().take(NAMED).map(|title| excerpt(title)).collect();
        let to_do = say!(locale, "evening-body", titles = named.join(", "), more = titles.len().saturating_sub(NAMED));
        // A dose that was missed is not "still to do".
        let to_skip =
            missed.iter().take(NAMED).map(|title| say!(locale, "evening-missed-time", title = excerpt(title)));
        let body = (!titles.is_empty()).then_some(to_do).into_iter().chain(to_skip).collect::<Vec<_>>().join(" · ");
        let when = if day_start == NaiveTime::MIN { say!(locale, "evening-midnight") } else { locale.time(day_start) };
        let title =
            say!(locale, "evening-title", faints = faints.to_string(), damage = at_least_one(damage), when = when);
        Self::plain(title, body)
    }

    pub fn of_test(locale: Locale) -> Self {
        Self::plain(say!(locale, "alarm-test-title"), say!(locale, "alarm-test-body"))
    }

    pub fn of_focus(task_title: &str, locale: Locale) -> Self {
        Self::plain(say!(locale, "focus-over"), task_title.to_owned())
    }

    pub(super) fn of_last_planned(locale: Locale) -> Self {
        Self::plain(say!(locale, "alarm-refresh-title"), say!(locale, "alarm-refresh-body"))
    }

    fn plain(title: String, body: String) -> Self {
        Self { title, late_body: body.clone(), body, date: None, by_day: BTreeMap::new() }
    }

    /// Puts the account's name before the body, for a device with several accounts.
    pub fn for_account(self, name: &str) -> Self {
        Self { body: format!("{name} · {}", self.body), late_body: format!("{name} · {}", self.late_body), ..self }
    }
}

fn first_comment(task: &Task) -> Option<String> {
    task.details.notes.lines().map(str::trim).find(|line| !line.is_empty()).map(excerpt)
}
