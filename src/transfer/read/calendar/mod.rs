//! iCalendar's `VTODO`s, as Apple Reminders, Thunderbird, Nextcloud and we write them.

mod parts;
mod times;

use std::collections::{BTreeSet, HashMap};

use chrono::{NaiveDate, NaiveTime, Weekday};

use self::parts::Component;
pub(super) use self::parts::mend_folds;
use self::times::{Zones, duration};
use super::Dates;
use crate::error::Result;
use crate::planner::Schedule;
use crate::planner::repeat::End;
use crate::planner::{Repeat, Rule, Unit};
use crate::text::text;
use crate::transfer::field::Field;
use crate::transfer::gather::gather;
use crate::transfer::item::own_id;
use crate::transfer::write::OWN_PROPERTY;
use crate::transfer::{Haul, Item, Past, Source};

pub(super) fn read(text: &str, dates: &Dates) -> Result<Haul> {
    let (file, mut haul) = (parts::parse(text)?, Haul::new(Source::Calendar));
    let mut places = Vec::new();
    for calendar in [&file].into_iter().chain(file.parts.iter().filter(|part| part.name == "VCALENDAR")) {
        let (zones, list) = (Zones::of(calendar, dates.here), calendar.text("X-WR-CALNAME"));
        calendar.strays.iter().try_for_each(|(line, words)| haul.leave_out(*line, words, text!("left-unreadable")))?;
        for entry in calendar.parts.iter().filter(|part| ["VEVENT", "VJOURNAL"].contains(&part.name.as_str())) {
            haul.leave_out(entry.line, &entry.text("SUMMARY"), text!("left-event"))?;
        }
        for (todo, changed_dates) in series(calendar) {
            if todo.is("STATUS", "CANCELLED") {
                haul.leave_out(todo.line, &todo.text("SUMMARY"), text!("left-cancelled"))?;
                continue;
            }
            let mut item = item(todo, &changed_dates, &zones, dates);
            item.input.tags.splice(..0, Some(list.clone()).filter(|list| !list.is_empty()));
            places.push(todo.text("X-APPLE-SORT-ORDER").trim().parse().unwrap_or(i64::MAX));
            haul.push(item)?;
        }
    }
    Ok(haul.in_order_of(places))
}

/// Each task, with the entries that stand for single dates of its repeat.
fn series(calendar: &Component) -> Vec<(&Component, Vec<&Component>)> {
    let todos = calendar.parts.iter().filter(|part| part.name == "VTODO");
    let (dates, tasks): (Vec<&Component>, Vec<&Component>) =
        todos.partition(|todo| todo.get("RECURRENCE-ID").and(todo.get("UID")).is_some());
    let places: HashMap<String, usize> = tasks.iter().map(|todo| todo.text("UID")).zip(0..).collect();
    let mut series: Vec<_> = tasks.into_iter().map(|todo| (todo, Vec::new())).collect();
    for group in gather(dates, |date| Some(date.text("UID"))) {
        let first: &Component = group[0];
        match places.get(&first.text("UID")) {
            Some(place) => series[*place].1 = group,
            // The file lacks the task itself, so its first date stands in.
            None => series.push((first, group)),
        }
    }
    series
}

/// If it is done, and on which day if it says.
fn completion(todo: &Component, zones: &Zones) -> Option<Option<NaiveDate>> {
    let is_done = match todo.get("STATUS") {
        Some(_) => todo.is("STATUS", "COMPLETED"),
        None => todo.get("COMPLETED").is_some() || todo.is("PERCENT-COMPLETE", "100"),
    };
    is_done.then(|| Some(zones.when(todo.get("COMPLETED")?)?.0))
}

fn item(todo: &Component, changed_dates: &[&Component], zones: &Zones, dates: &Dates) -> Item {
    let mut item = Item::new(todo.line, todo.text("SUMMARY"));
    let when = |name| zones.when(todo.get(name)?);
    item.id = todo.get("UID").map(|uid| own_id(uid.text().trim()));
    item.key = item.id.clone();
    let is_parent = |kind: &str| kind.eq_ignore_ascii_case("PARENT");
    let parent = todo.all("RELATED-TO").find(|relation| relation.parameter("RELTYPE").is_none_or(is_parent));
    item.parent = parent.map(|parent| own_id(parent.text().trim()));
    todo.all("DESCRIPTION").chain(todo.all("COMMENT")).for_each(|note| item.add_note(&note.text()));
    item.input.tags = todo.all("CATEGORIES").flat_map(|tags| tags.texts()).collect();
    item.added_on = when("CREATED").map(|(day, _)| day);
    completion(todo, zones).into_iter().for_each(|day| item.finish(day));
    match todo.text("PRIORITY").trim().parse() {
        Ok(1..=4) => item.input.flagged = true,
        Ok(5) => item.keep(&text!("label-priority"), text!("priority-medium")),
        Ok(6..=9_u8) => item.keep(&text!("label-priority"), text!("priority-low")),
        _ => {}
    }
    for (name, label) in [("LOCATION", "label-place"), ("URL", "label-link"), ("RDATE", "label-more-dates")] {
        todo.get(name).into_iter().for_each(|property| item.keep(&text!(label), property.text()));
    }
    for (line, words) in &todo.strays {
        item.keep_unread(&text!("remark-line", line = line.to_string()), words);
    }

    let (start, stated_due) = (when("DTSTART"), when("DUE"));
    let after_start = || {
        let (date, time) = start?;
        let end = date.and_time(time.unwrap_or_default()).checked_add_signed(duration(&todo.text("DURATION"))?)?;
        Some((crate::planner::typed::plausible(end.date()).ok()?, time.map(|_| end.time())))
    };
    let due = stated_due.or_else(after_start).or(start);
    due.into_iter().for_each(|due| item.set_due(due));
    for (name, read) in [("DUE", stated_due), ("DTSTART", start)] {
        if todo.get(name).is_some() && read.is_none() {
            item.keep_unread(&text!("label-due"), todo.text(name));
        }
    }
    if todo.get("DUE").or(todo.get("DTSTART")).is_some_and(|property| zones.is_unknown(property)) {
        item.remark(text!("remark-unknown-zone"));
    }
    if let Some((start, _)) = start.filter(|(start, _)| Some(*start) != item.due()) {
        item.keep(&text!("label-start"), start);
    }
    for trigger in
        todo.parts.iter().filter(|alarm| !alarm.is("ACTION", "NONE")).filter_map(|alarm| alarm.get("TRIGGER"))
    {
        let is_from_end = trigger.parameter("RELATED").is_some_and(|edge| edge.eq_ignore_ascii_case("END"));
        let at = |(date, time): (NaiveDate, Option<NaiveTime>)| date.and_time(time.unwrap_or_default());
        let edge = if is_from_end { due } else { start.or(due) };
        let relative = || at(edge?).checked_add_signed(duration(&trigger.value)?);
        match zones.when(trigger).map(at).or_else(relative) {
            // Apple's date for an alarm that rings at a place.
            _ if trigger.value.starts_with("19760401") => item.remark(text!("remark-place")),
            Some(at) => item.add_alarm(at),
            None => item.keep_unread(&text!("label-alarm"), &trigger.value),
        }
    }

    let own =
        |property: &parts::Property| Some((Field::named(property.name.strip_prefix(OWN_PROPERTY)?)?, property.text()));
    let mut fields: Vec<_> = todo.properties.iter().filter_map(own).collect();
    fields.sort();
    if fields.iter().all(|(field, _)| *field != Field::Repeat) {
        read_repeat(&mut item, todo, changed_dates, zones);
    }
    fields.into_iter().for_each(|(field, value)| field.read(&mut item, field.name(), &value, dates));
    item
}

fn read_repeat(item: &mut Item, todo: &Component, changed_dates: &[&Component], zones: &Zones) {
    let day_of = |date: &Component, name| Some(zones.when(date.get(name)?)?.0);
    let (mut over, mut moved) = (BTreeSet::new(), HashMap::new());
    for date in changed_dates {
        let (day, done) = (day_of(date, "RECURRENCE-ID"), completion(date, zones));
        item.history.extend(done.and_then(|done_on| done_on.or(day)).map(|day| (day, Past::Done)));
        match done.is_some() || date.is("STATUS", "CANCELLED") {
            true => over.extend(day),
            false => moved.extend(day.zip(date.get("DUE").and_then(|due| zones.when(due)))),
        }
    }
    for dates in todo.all("EXDATE") {
        over.extend(dates.value.split(',').filter_map(|date| Some(zones.read(date, dates.parameter("TZID"))?.0)));
    }

    let Some(rule) = todo.get("RRULE") else { return };
    item.set_repeat(&rule.value, zones.here.today);
    let (due, Some(repeat)) = (item.due(), item.input.repeat.as_mut()) else { return };
    let until = rule.value.split(';').find_map(|part| zones.read(part.strip_prefix("UNTIL=")?, None));
    repeat.end = until.map(|(date, _)| End::Until(date)).or(repeat.end);

    // The rule's dates are those of the start, and the task is due so long after each.
    let Some((first, due)) = day_of(todo, "DTSTART").or(due).zip(due) else { return };
    // And on this device's clock the start may fall on another day than it is written on.
    let written = todo
        .get("DTSTART")
        .or(todo.get("DUE"))
        .and_then(|start| Some(zones.read(start.value.trim_end_matches('Z'), None)?.0));
    let names_this_day =
        |day: &NaiveDate| repeat.rule().is_some_and(|rule| rule.dates(*day, *day, *day).next().is_some());
    let written = written.filter(names_this_day).unwrap_or(first);
    let schedule = Schedule::new(
        moved_by(repeat, (first - written).num_days()).unwrap_or(repeat.clone()),
        first,
        true,
        Weekday::Mon,
    );
    match moved_by(repeat, (due - written).num_days()) {
        Some(moved) => *repeat = moved,
        None => item.remark(text!("remark-dates-may-differ")),
    }
    let Ok(schedule) = schedule else { return };
    let last_done = item.history.iter().map(|(day, _)| *day).max();
    let is_open = |date: &NaiveDate| !over.contains(date);
    // Dates that were passed over before the last tick are not owed.
    let from = over.range(..=last_done.unwrap_or(NaiveDate::MIN)).next_back().map_or(first, |day| first.max(*day));
    let Some(next) = Some(from).filter(is_open).or_else(|| schedule.dates_from(from).find(is_open)) else {
        return item.finish(last_done);
    };
    item.start = Some(due);
    let own_date = next.checked_add_signed(due - first).and_then(|date| crate::planner::typed::plausible(date).ok());
    item.set_due(moved.get(&next).copied().unwrap_or((own_date.unwrap_or(next), None)));
    over.range(next..).filter(|day| **day > zones.here.today).for_each(|day| item.keep(&text!("label-exception"), day));
}

/// The same repeat, so many days later. `None` for one that names days of a month or year, which do not move evenly.
fn moved_by(repeat: &Repeat, days: i64) -> Option<Repeat> {
    let Some(rule) = repeat.rule().filter(|rule| days != 0 && !rule.is_plain()) else {
        return Some(repeat.clone());
    };
    let later = |day: Weekday| (0..days.rem_euclid(7)).fold(day, |day, _| day.succ());
    let weekdays = rule.weekdays.iter().map(|(place, day)| (*place, later(*day))).collect();
    let week_start = if rule.interval > 1 { later(rule.week_start) } else { rule.week_start };
    let moved = Rule { weekdays, week_start, ..rule.clone() }.tidy();
    (rule.unit <= Unit::Week && rule.month_days.is_empty()).then(|| Repeat { end: repeat.end, ..moved.into() })
}
