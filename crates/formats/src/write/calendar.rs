//! iCalendar: a `VEVENT` for each event, a `VTODO` for each task, and one under it for each line of its checklist.

use chrono::{DateTime, NaiveDate, NaiveTime, Utc, Weekday};
use rules::planner::repeat::{End, rrule};
use rules::planner::{Calendar, Reminder, Schedule};

use crate::field::{Field, OWN_PROPERTY};
use crate::{DateAndZone, Item};

/// Fields that iCalendar has no exact property for. They are written as `X-HEROS-JOURNAL-` properties.
const OWN_FIELDS: [Field; 16] = [
    Field::Repeat,
    Field::Kind,
    Field::Start,
    Field::Difficulty,
    Field::Attribute,
    Field::Ring,
    Field::Target,
    Field::Unit,
    Field::Archived,
    Field::Streak,
    Field::History,
    Field::Skipped,
    Field::List,
    Field::Lead,
    Field::Limit,
    Field::Over,
];

/// The longest line that RFC 5545 allows, in bytes.
const LINE_LENGTH: usize = 75;
const UTC: &str = "%Y%m%dT%H%M%SZ";
const NOON: NaiveTime = NaiveTime::from_hms_opt(12, 0, 0).expect("a real time");

struct Writer {
    text: String,
    here: DateAndZone,
    stamp: String,
}

pub const MAKER: &str = "PRODID:-//Hero's Journal//EN";

pub fn write(items: &[Item], here: DateAndZone, now: DateTime<Utc>) -> String {
    let mut writer = Writer { text: String::new(), here, stamp: now.format(UTC).to_string() };
    ["BEGIN:VCALENDAR", "VERSION:2.0", MAKER].into_iter().for_each(|line| writer.line(line));
    items.iter().for_each(|item| writer.task(item));
    writer.line("END:VCALENDAR");
    writer.text
}

fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace(';', "\\;").replace(',', "\\,").replace('\n', "\\n")
}

impl Writer {
    fn line(&mut self, mut line: &str) {
        let mut room = LINE_LENGTH;
        while line.len() > room {
            let (part, rest) = line.split_at(line.floor_char_boundary(room));
            self.text.extend([part, "\r\n "]);
            (line, room) = (rest, LINE_LENGTH - 1);
        }
        self.text.extend([line, "\r\n"]);
    }

    fn property(&mut self, name: &str, value: &str) {
        if !value.is_empty() {
            self.line(&format!("{name}:{value}"));
        }
    }

    fn noon_of(&self, day: Option<NaiveDate>) -> String {
        let calendar = Calendar { zone: self.here.zone, day_start: NaiveTime::MIN };
        day.map(|day| calendar.instant_of(day, NOON).format(UTC).to_string()).unwrap_or_default()
    }

    fn begin(&mut self, component: &str, uid: &str, title: &str, is_done: bool) {
        self.property("BEGIN", component);
        self.property("UID", uid);
        self.property("DTSTAMP", &self.stamp.clone());
        self.property("SUMMARY", &escaped(title));
        if component == "VTODO" {
            self.property("STATUS", if is_done { "COMPLETED" } else { "NEEDS-ACTION" });
        }
    }

    fn own_property(&mut self, field: Field, value: &str) {
        self.property(&format!("{OWN_PROPERTY}{}", field.name().to_uppercase()), &escaped(value));
    }

    fn task(&mut self, item: &Item) {
        let (input, uid, plain) = (&item.input, Field::Id.write(item), Item::new(0, ""));
        let component = if input.event { "VEVENT" } else { "VTODO" };
        self.begin(component, &uid, &input.title, item.is_done);
        self.property("RELATED-TO", &Field::Parent.write(item));
        self.property("DESCRIPTION", &escaped(&Field::Notes.write(item)));
        self.property("CREATED", &self.noon_of(item.added_on));
        self.property("COMPLETED", &self.noon_of(item.done_on));
        self.property("CATEGORIES", &input.tags.iter().map(|tag| escaped(tag)).collect::<Vec<_>>().join(","));
        self.property("PRIORITY", ["1", "5", "9", ""][usize::from(input.priority().number() - 1)]);
        let due = item.due().or(item.start);
        due.into_iter().for_each(|due| self.dates(item, due));
        for field in OWN_FIELDS {
            let value = field.write(item);
            if value != field.write(&plain) {
                self.own_property(field, &value);
            }
        }
        self.alarms(item);
        self.property("END", component);

        for (step, number) in input.checklist.iter().zip(1..) {
            self.begin("VTODO", &format!("{uid}-{number}"), &step.text, step.done);
            self.property("RELATED-TO", &uid);
            self.line("END:VTODO");
        }
    }

    /// Writes a `VALARM` for each alarm and reminder. iCalendar cannot tell the two apart, so a property of ours does.
    fn alarms(&mut self, Item { input, .. }: &Item) {
        let after_due = |minutes: i64| {
            let name = if input.event { "TRIGGER" } else { "TRIGGER;RELATED=END" };
            format!("{name}:{}PT{}M", if minutes < 0 { "-" } else { "" }, minutes.abs())
        };
        let minutes_to = |time: NaiveTime| (time - input.due_time.unwrap_or_default()).num_minutes();
        let zone = self.here.zone;
        let alarms = input.alarms.iter().map(|time| {
            (after_due(minutes_to(*time)), input.event.then(|| (Field::Alarms, time.format("%H:%M").to_string())))
        });
        let reminders = input.reminders.iter().map(|reminder| {
            let trigger = match *reminder {
                Reminder::Before(minutes) => {
                    after_due(minutes_to(input.due_time.unwrap_or(Reminder::USUAL_TIME)) - i64::from(minutes))
                }
                _ => {
                    let at = zone.first_instant(reminder.rings_at(NaiveDate::MIN, None));
                    format!("TRIGGER;VALUE=DATE-TIME:{}", at.format(UTC))
                }
            };
            (trigger, Some((Field::Reminders, reminder.to_string())))
        });
        for (trigger, own) in alarms.chain(reminders) {
            ["BEGIN:VALARM", "ACTION:DISPLAY"].into_iter().for_each(|line| self.line(line));
            self.property("DESCRIPTION", &escaped(&input.title));
            self.line(&trigger);
            own.into_iter().for_each(|(field, value)| self.own_property(field, &value));
            self.line("END:VALARM");
        }
    }

    /// Writes the due date and repeat. Times have no zone: 08:00 is 08:00 wherever the user is.
    fn dates(&mut self, item: &Item, due: NaiveDate) {
        let time = item.input.due_time.map(|time| time.format("T%H%M%S").to_string()).unwrap_or_default();
        let (kind, value) =
            (if time.is_empty() { ";VALUE=DATE" } else { "" }, format!("{}{time}", due.format("%Y%m%d")));
        self.property(&format!("{}{kind}", if item.input.event { "DTSTART" } else { "DUE" }), &value);
        if let Some(start) = item.input.start.filter(|_| item.input.repeat.is_none() && !item.input.event) {
            let midnight = if time.is_empty() { "" } else { "T000000" };
            self.property(&format!("DTSTART{kind}"), &format!("{}{midnight}", start.format("%Y%m%d")));
        }
        let Some((repeat, start)) = item.input.repeat.as_ref().zip(item.start) else { return };
        let Some(rule) = repeat.rule() else { return };
        // The exported rule starts at the next due date, so "N times" is written as an end date.
        let last = Schedule::new(repeat.clone(), start, true, Weekday::Mon).ok().and_then(|schedule| schedule.last);
        let rule = rrule::write(&rule.with_implied_days(start), last.map(End::Until));
        if !item.input.event {
            self.property(&format!("DTSTART{kind}"), &value);
        }
        self.property("RRULE", &if last.is_some() { rule + &time } else { rule });
    }
}
