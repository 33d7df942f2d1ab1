//! Repeats, and how far a day or week has come, in words.

use chrono::{NaiveDate, Weekday};

use super::{Conventions, grouped, list, month_name, text, weekday_name, weekday_short};
use crate::error::excerpt;
use crate::hero::Kind;
use crate::journal::TaskView;
use crate::planner::repeat::{End, Fault, Pattern, WORKING_DAYS};
use crate::planner::{Repeat, Rule, Schedule, Unit};

/// "Every 2 weeks on Mon and Thu, until 3 Mar"
pub(crate) fn about_repeat(repeat: &Repeat, today: NaiveDate) -> String {
    let pattern = match &repeat.pattern {
        Pattern::Dates(rule) => about_rule(rule),
        Pattern::Times(count, unit) => text!("repeat-times", count = *count, unit = unit.name()),
        Pattern::AfterDone(count, unit) => text!("repeat-after-done", length = length(*count, *unit)),
    };
    match repeat.end {
        Some(End::Until(day)) => {
            text!("repeat-until", repeat = pattern, day = Conventions::of_device().date(day, today))
        }
        Some(End::Count(count)) => text!("repeat-count", repeat = pattern, count = count),
        None => pattern,
    }
}

/// Likewise, with the days that its first date settles.
pub(crate) fn about_schedule(schedule: &Schedule, today: NaiveDate) -> String {
    about_repeat(&schedule.repeat.spelt_out(schedule.start), today)
}

fn length(count: u32, unit: Unit) -> String {
    text!(&format!("length-{}", unit.name()), count = count)
}

fn about_rule(rule: &Rule) -> String {
    let every = match rule.interval {
        1 => text!("repeat-every-one", unit = rule.unit.name()),
        count => text!("repeat-every", length = length(count, rule.unit)),
    };
    let places = |places: &[i32]| list(&places.iter().map(|place| ordinal(*place)).collect::<Vec<_>>());
    let months = list(&rule.months.iter().map(|month| month_name(*month as u32)).collect::<Vec<_>>());
    let has_only = |part: Rule| Rule { interval: rule.interval, week_start: rule.week_start, ..part } == *rule;
    if let ([day @ (1..)], [_]) = (rule.month_days.as_slice(), rule.months.as_slice())
        && has_only(Rule { month_days: vec![*day], months: rule.months.clone(), ..Rule::every(1, Unit::Year) })
    {
        let form = if Conventions::of_device().month_first { "date-month-first" } else { "date-day-first" };
        return text!("repeat-on", repeat = every, days = text!(form, day = *day, month = months, year = "same"));
    }
    if rule.interval == 1
        && !rule.weekdays.is_empty()
        && has_only(Rule { weekdays: rule.weekdays.clone(), ..Rule::every(1, Unit::Week) })
    {
        return match rule.weekdays.len() {
            7 => text!("repeat-every-one", unit = "day"),
            _ if *rule == Rule::on(&WORKING_DAYS) => text!("repeat-weekdays"),
            _ => text!("repeat-every-named", days = weekdays(&rule.weekdays)),
        };
    }

    let parts = [
        (&rule.month_days, "repeat-on-month-days"),
        (&rule.year_days, "repeat-on-year-days"),
        (&rule.weeks, "repeat-in-weeks"),
    ];
    let mut words = match rule.weekdays.as_slice() {
        [] => every,
        days => text!("repeat-on", repeat = every, days = weekdays(days)),
    };
    for (numbers, message) in parts.into_iter().filter(|(numbers, _)| !numbers.is_empty()) {
        let is_counted_back = numbers.iter().any(|number| *number < 0);
        words = text!(message, repeat = words, places = places(numbers), back = is_counted_back.to_string());
    }
    if !rule.months.is_empty() {
        words = text!("repeat-in-months", repeat = words, months = months);
    }
    if !rule.positions.is_empty() {
        words = text!("repeat-positions", repeat = words, places = places(&rule.positions));
    }
    words
}

fn weekdays(days: &[(i32, Weekday)]) -> String {
    let name = |(place, day): &(i32, Weekday)| match (*place, days.len()) {
        (0, 1) => weekday_name(*day),
        (0, _) => weekday_short(*day),
        _ => text!("repeat-placed-weekday", place = ordinal(*place), weekday = weekday_name(*day)),
    };
    list(&days.iter().map(name).collect::<Vec<_>>())
}

/// "3rd", or from the end, "last" and "2nd last".
pub(crate) fn ordinal(place: i32) -> String {
    match (place, place % 100 / 10, place % 10) {
        (-1, ..) => text!("ordinal-last"),
        (..0, ..) => text!("ordinal-from-end", place = ordinal(-place)),
        (_, tens, units) => text!("ordinal", number = place, units = if tens == 1 { 0 } else { units }),
    }
}

/// "12 days", or "12 in a row" where not every day has a tick.
pub(crate) fn streak_length(streak: u32, repeat: Option<&Repeat>) -> String {
    if repeat.is_none_or(Repeat::is_daily) { length(streak, Unit::Day) } else { text!("row-in-a-row", count = streak) }
}

pub(crate) fn about_streak(task: &TaskView) -> String {
    match task.repeat.as_ref().is_none_or(Repeat::is_daily) {
        true => text!("streak", days = task.streak),
        false => text!("streak-of-ticks", count = task.streak),
    }
}

/// "3/8 glasses", "2 of 3 this week", "+4 −1 today"
pub(crate) fn about_progress(task: &TaskView) -> Vec<String> {
    let amount = task
        .target
        .iter()
        .map(|target| format!("{}/{} {}", task.so_far, target.amount, target.unit).trim_end().to_owned());
    let quota = task.quota.iter().map(|(quota, ticks)| {
        let unit = if (quota.last - quota.first).num_days() < 7 { Unit::Week } else { Unit::Month };
        text!("row-quota", ticks = *ticks, needed = quota.needed, unit = unit.name())
    });
    let has_taps = task.kind == Kind::Tally && task.pluses + task.minuses > 0;
    amount
        .chain(quota)
        .chain(has_taps.then(|| text!("row-taps", pluses = task.pluses, minuses = task.minuses)))
        .collect()
}

pub(crate) fn about_fault(fault: &Fault) -> String {
    match fault {
        Fault::Unreadable(typed) => text!("error-repeat", typed = excerpt(typed)),
        Fault::UnknownPart(part) => text!("error-rule-unknown", part = excerpt(part)),
        Fault::BadValue(part) => text!("error-rule-value", part = excerpt(part)),
        Fault::PartTwice(name) => text!("error-rule-twice", part = excerpt(name)),
        Fault::NoFrequency => text!("error-rule-frequency"),
        Fault::TwoEnds => text!("error-rule-two-ends"),
        Fault::Misplaced(name) => text!("error-rule-misplaced", part = *name),
        Fault::WithinADay => text!("error-repeat-within-a-day"),
        Fault::NoSuchDate(day, month) => text!("error-repeat-no-such-date", day = *day, month = month_name(*month)),
        Fault::Never => text!("error-repeat-never"),
        Fault::Ended(last) => text!("error-repeat-ended", last = last.to_string()),
        Fault::OutOfRange(count, limit) => {
            text!("error-repeat-range", count = grouped(*count as usize), limit = grouped(*limit as usize))
        }
    }
}
