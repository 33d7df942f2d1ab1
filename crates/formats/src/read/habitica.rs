//! Habitica's user data, or its API's list of tasks. Of the user, only the day's start and the zone are read.

use std::collections::HashMap;

use chrono::{DateTime, Datelike, NaiveDate, NaiveDateTime, TimeDelta, Utc, Weekday};
use rules::error::Result;
use rules::hero::{Attribute, Difficulty};
use rules::planner::{Repeat, Rule, Step, Unit, validate};
use serde_json::Value;
use text::message;

use super::json::{Lenient, Node};
use super::known_fields::KnownFields;
use crate::refusals::unknown;
use crate::{DateAndZone, DayOutcome, Item, ParsedImport, STREAK_LIMIT, Source};

pub const FIELDS: KnownFields = KnownFields {
    read:
        "id _id type text notes priority attribute tags checklist value reminders createdAt date completed dateCompleted
           history streak startDate frequency everyX repeat daysOfMonth weeksOfMonth",
    ignored: "userId updatedAt byHabitica _legacyId __v challenge group up down counterUp counterDown collapseChecklist
                  isDue nextDue yesterDaily",
};

const KINDS: [&str; 4] = ["daily", "habit", "todo", "reward"];

/// Habitica's keys for the weekdays, from Monday.
const WEEKDAYS: [&str; 7] = ["m", "t", "w", "th", "f", "s", "su"];

struct User {
    here: DateAndZone,
    /// The user's UTC offset, if it differs from this device's.
    offset: Option<TimeDelta>,
    day_start: TimeDelta,
    /// The day on which the user was last seen, which a daily's `completed` is about.
    last_day: Option<NaiveDate>,
    /// The time of the user's first visit on each day.
    day_begun: HashMap<NaiveDate, DateTime<Utc>>,
    tags: HashMap<String, String>,
}

pub(super) fn read(root: &Node, here: DateAndZone) -> Result<ParsedImport> {
    let (mut parsed, user) = (ParsedImport::new(Source::Habitica), User::of(root, here));
    let tasks = root.get("tasks");
    if let Some(list) = Some(root).filter(|root| root.is_list()).or(tasks.as_ref().filter(|tasks| tasks.is_list())) {
        let is_task = |entry: Node| KINDS.contains(&&*entry.value_of("type").words()) && entry.get("text").is_some();
        if !list.entries().take(20).any(is_task) {
            return Err(unknown());
        }
        list.for_each_object(&mut parsed, |parsed, line, task| user.add(parsed, line, &task, &task["type"].words()))?;
        return Ok(parsed);
    }

    let lists = KINDS.map(|kind| tasks.as_ref().and_then(|tasks| tasks.get(&format!("{kind}s"))));
    if lists.iter().all(Option::is_none) {
        return Err(unknown());
    }
    let orders = root.value_of("tasksOrder");
    for (kind, list) in KINDS.into_iter().zip(lists) {
        let first = parsed.items.len();
        list.iter().try_for_each(|list| {
            list.for_each_object(&mut parsed, |parsed, line, task| user.add(parsed, line, &task, kind))
        })?;
        let order: HashMap<_, _> = orders[format!("{kind}s")].list().iter().map(id_of).zip(0..).collect();
        parsed.items[first..].sort_by_cached_key(|item| order.get(&item.id).copied().unwrap_or(usize::MAX));
    }
    Ok(parsed)
}

fn id_of(id: &Value) -> Option<String> {
    Some(format!("habitica:{}", id.as_str()?))
}

impl User {
    fn of(root: &Node, here: DateAndZone) -> Self {
        let preferences = root.value_of("preferences");
        let whole = |name: &str, most: f64| {
            preferences[name].number().filter(|number| number.abs() <= most).map(|number| number as i64)
        };
        let last_seen = root.value_of("lastCron").instant();
        // Prefer the device's zone if it matches: it knows about summer time, and Habitica's fixed offset does not.
        let is_here = |offset: &TimeDelta| {
            let at = last_seen.map_or(here.today.into(), |at| at.naive_utc());
            i64::from(here.zone.offset_at(at.and_utc()).local_minus_utc()) == offset.num_seconds()
        };
        let tags = root.value_of("tags");
        let mut user = Self {
            here,
            offset: whole("timezoneOffset", 900.0)
                .map(|west| TimeDelta::minutes(-west))
                .filter(|offset| !is_here(offset)),
            day_start: TimeDelta::hours(whole("dayStart", 23.0).unwrap_or(0)),
            last_day: None,
            day_begun: HashMap::new(),
            tags: tags.list().iter().map(|tag| (tag["id"].words(), tag["name"].words())).collect(),
        };
        user.last_day = user.day(&root.value_of("lastCron"));
        let log = root.get("history").map(|history| history.value_of("exp")).unwrap_or_default();
        for begun in log.list().iter().map(|row| &row["date"]).chain([&root.value_of("lastCron")]) {
            if let Some((day, at)) = user.day(begun).zip(begun.instant()) {
                user.day_begun.entry(day).or_insert(at);
            }
        }
        user
    }

    fn local(&self, value: &Value) -> Option<NaiveDateTime> {
        let instant = value.instant()?;
        self.offset.map_or_else(|| self.here.local(instant), |offset| Some(instant.naive_utc() + offset))
    }

    fn day(&self, value: &Value) -> Option<NaiveDate> {
        Some((self.local(value)? - self.day_start).date())
    }

    fn date(&self, value: &Value) -> Option<NaiveDate> {
        self.local(value).map(|local| local.date()).or_else(|| validate::date(value.as_str()?).ok())
    }

    fn add(&self, parsed: &mut ParsedImport, line: usize, task: &Value, kind: &str) -> Result<()> {
        let mut item = Item::new(line, task["text"].words());
        item.id = id_of(&task["id"]).or_else(|| id_of(&task["_id"]));
        let input = &mut item.input;
        input.notes = task["notes"].words();
        input.difficulty = match task["priority"].number().unwrap_or(1.0) {
            ..1.25 => Difficulty::Easy,
            ..1.75 => Difficulty::Medium,
            _ => Difficulty::Hard,
        };
        input.attribute = match task["attribute"].as_str() {
            Some("con") => Some(Attribute::Constitution),
            Some("int") => Some(Attribute::Intelligence),
            Some("per") => Some(Attribute::Perception),
            // Strength is Habitica's default, so it does not show that the user chose it.
            _ => None,
        };
        input.tags = task["tags"].list().iter().filter_map(|id| self.tags.get(id.as_str()?).cloned()).collect();
        let step = |line: &Value| Step::with_state(line["text"].words(), line["completed"] == true);
        input.checklist = task["checklist"].list().iter().map(step).collect();
        if input.tags.len() < task["tags"].list().len() && self.tags.is_empty() {
            item.remark(message!("remark-nameless-tags"));
        }
        match kind {
            "daily" => self.read_daily(&mut item, task),
            "habit" => self.read_tally(&mut item, task),
            "todo" => self.read_todo(&mut item, task),
            "reward" => item.price = Some(task["value"].number().unwrap_or(0.0).round() as u32),
            _ => return parsed.leave_out(line, &item.input.title, message!("left-not-a-task")),
        }
        FIELDS.keep_other_members(&mut item, task);
        parsed.push(item)
    }

    fn reminders(&self, task: &Value) -> impl Iterator<Item = NaiveDateTime> {
        task["reminders"].list().iter().filter_map(|reminder| self.local(&reminder["time"]))
    }

    fn read_todo(&self, item: &mut Item, task: &Value) {
        item.added_on = self.day(&task["createdAt"]);
        match self.date(&task["date"]) {
            Some(date) => item.set_due((date, None)),
            None if task["date"].words().is_empty() => {}
            None => item.keep_unread(message!("label-due"), task["date"].words()),
        }
        if task["completed"] == true {
            item.finish(self.day(&task["dateCompleted"]));
        }
        self.reminders(task).for_each(|at| item.add_alarm(at));
    }

    fn read_tally(&self, item: &mut Item, task: &Value) {
        item.input.tally = true;
        let (rows, has) = (task["history"].list(), |row: &Value, taps: &str| row[taps].number() > Some(0.0));
        let days = rows.iter().filter(|row| has(row, "scoredUp")).filter_map(|row| self.day(&row["date"]));
        item.history = days.map(|day| (day, DayOutcome::Done)).collect();
        let pluses: f64 = rows.iter().filter_map(|row| row["scoredUp"].number()).sum();
        if pluses > item.history.len() as f64 {
            item.keep(message!("label-pluses"), pluses);
        }
        let minuses: f64 = rows.iter().filter_map(|row| row["scoredDown"].number()).sum();
        if minuses > 0.0 {
            item.keep(message!("label-minuses"), minuses);
        }
    }

    /// Reads a daily's ticks. Habitica dates entries when it writes them, so a miss or a late tick has the next day's
    /// date. A tick counts for yesterday if it comes before that day's first visit, or before another entry for that
    /// day.
    fn read_history(&self, item: &mut Item, rows: &[Value]) {
        let dated = rows
            .iter()
            .filter_map(|row| Some((row["date"].instant()?, self.day(&row["date"])?, row["completed"].as_bool()?)));
        let mut entries: Vec<_> = dated.collect();
        if entries.len() < rows.len() {
            item.remark(message!("remark-averaged-history"));
        }
        entries.sort();
        let mut taken_from = NaiveDate::MAX;
        for (at, day, is_done) in entries.into_iter().rev() {
            let is_for_yesterday =
                !is_done || day >= taken_from || self.day_begun.get(&day).is_some_and(|begun| at < *begun);
            let day = day - TimeDelta::days(is_for_yesterday.into());
            match item.history.last() {
                _ if !is_done => {}
                Some((later, _)) if *later == day => item.remark(message!("remark-ticks-merged")),
                _ => item.history.push((day, DayOutcome::Done)),
            }
            taken_from = taken_from.min(day);
        }
    }

    fn read_daily(&self, item: &mut Item, task: &Value) {
        self.read_history(item, task["history"].list());
        item.history.extend(self.last_day.filter(|_| task["completed"] == true).map(|day| (day, DayOutcome::Done)));
        item.streak = task["streak"].number().unwrap_or(0.0).min(f64::from(STREAK_LIMIT)) as u32;
        item.input.alarms = self.reminders(task).map(|at| at.time()).collect();
        if item.input.alarms.len() > 1 {
            item.remark(message!("remark-tick-for-each-alarm"));
        }
        if self.last_day != Some(self.here.today) {
            item.input.checklist.iter_mut().for_each(|step| step.done = false);
        }
        let start = self.date(&task["startDate"]).unwrap_or(self.here.today);
        (item.start, item.input.stays) = (Some(start), false);
        item.input.repeat = Some(rule(task, start).map_or_else(
            || {
                item.archived = true;
                item.remark(message!("remark-never-due"));
                Repeat::daily()
            },
            Repeat::from,
        ));
    }
}

/// `None` for a daily that is never due.
fn rule(task: &Value, start: NaiveDate) -> Option<Rule> {
    let interval = Some(task["everyX"].number().unwrap_or(1.0) as u32).filter(|interval| *interval > 0)?;
    let chosen = (0..7).filter(|day| task["repeat"][WEEKDAYS[usize::from(*day)]] == true || task["repeat"].is_null());
    let weekdays: Vec<_> = chosen.filter_map(|day| Weekday::try_from(day).ok()).collect();
    let numbers = |name: &str, range: std::ops::RangeInclusive<i32>| {
        let all = task[name].list().iter().filter_map(Lenient::number).map(|number| number as i32);
        all.filter(|number| range.contains(number)).collect::<Vec<_>>()
    };
    let weeks = numbers("weeksOfMonth", 0..=4);
    let rule = match task["frequency"].as_str().unwrap_or("weekly") {
        "daily" => Rule::every(interval, Unit::Day),
        "yearly" => Rule::every(interval, Unit::Year),
        "monthly" if weeks.is_empty() => {
            Rule { month_days: numbers("daysOfMonth", 1..=31), ..Rule::every(interval, Unit::Month) }
        }
        _ if weekdays.is_empty() => return None,
        "monthly" => {
            let placed = weeks.iter().flat_map(|week| weekdays.iter().map(move |day| (week + 1, *day)));
            Rule { weekdays: placed.collect(), ..Rule::every(interval, Unit::Month) }
        }
        _ if interval == 1 && weekdays.len() == 7 => Rule::every(1, Unit::Day),
        _ if interval == 1 => Rule::on(&weekdays),
        // Habitica counts the weeks from the task's start date.
        _ => Rule { interval, week_start: start.weekday(), ..Rule::on(&weekdays) },
    };
    Some(rule.tidy())
}
