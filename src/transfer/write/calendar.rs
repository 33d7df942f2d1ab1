//! iCalendar: a `VTODO` for each task, and one under it for each line of its checklist.

use chrono::{DateTime, NaiveDate, NaiveTime, Utc, Weekday};

use crate::planner::repeat::{End, rrule};
use crate::planner::{Calendar, Schedule};
use crate::transfer::field::Field;
use crate::transfer::{Here, Item};

pub(in crate::transfer) const OWN_PROPERTY: &str = "X-HEROS-JOURNAL-";

/// What the standard has no property for, or none that is exact.
const OWN_FIELDS: [Field; 12] = [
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
];

/// In bytes, by RFC 5545.
const LINE_LENGTH: usize = 75;
const UTC: &str = "%Y%m%dT%H%M%SZ";
const NOON: NaiveTime = NaiveTime::from_hms_opt(12, 0, 0).expect("a real time");

struct Writer {
    text: String,
    here: Here,
    stamp: String,
}

pub(crate) fn write(items: &[Item], here: Here, now: DateTime<Utc>) -> String {
    let mut writer = Writer { text: String::new(), here, stamp: now.format(UTC).to_string() };
    ["BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Hero's Journal//EN"].into_iter().for_each(|line| writer.line(line));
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

    fn begin(&mut self, uid: &str, title: &str, is_done: bool) {
        self.line("BEGIN:VTODO");
        self.property("UID", uid);
        self.property("DTSTAMP", &self.stamp.clone());
        self.property("SUMMARY", &escaped(title));
        self.property("STATUS", if is_done { "COMPLETED" } else { "NEEDS-ACTION" });
    }

    fn task(&mut self, item: &Item) {
        let (input, uid, plain) = (&item.input, Field::Id.write(item), Item::new(0, ""));
        self.begin(&uid, &input.title, item.is_done);
        self.property("DESCRIPTION", &escaped(&Field::Notes.write(item)));
        self.property("CREATED", &self.noon_of(item.added_on));
        self.property("COMPLETED", &self.noon_of(item.done_on));
        self.property("CATEGORIES", &input.tags.iter().map(|tag| escaped(tag)).collect::<Vec<_>>().join(","));
        self.property("PRIORITY", if input.flagged { "1" } else { "" });
        let due = item.due().or(item.start);
        due.into_iter().for_each(|due| self.dates(item, due));
        for field in OWN_FIELDS {
            let value = field.write(item);
            if value != field.write(&plain) {
                self.property(&format!("{OWN_PROPERTY}{}", field.name().to_uppercase()), &escaped(&value));
            }
        }
        for alarm in &input.alarms {
            let minutes = (*alarm - input.due_time.unwrap_or_default()).num_minutes();
            ["BEGIN:VALARM", "ACTION:DISPLAY"].into_iter().for_each(|line| self.line(line));
            self.property("DESCRIPTION", &escaped(&input.title));
            self.property(
                "TRIGGER;RELATED=END",
                &format!("{}PT{}M", if minutes < 0 { "-" } else { "" }, minutes.abs()),
            );
            self.line("END:VALARM");
        }
        self.line("END:VTODO");

        for (step, number) in input.checklist.iter().zip(1..) {
            self.begin(&format!("{uid}-{number}"), &step.text, step.done);
            self.property("RELATED-TO", &uid);
            self.line("END:VTODO");
        }
    }

    /// Times float, as ours do: 08:00 is 08:00 wherever the user is.
    fn dates(&mut self, item: &Item, due: NaiveDate) {
        let time = item.input.due_time.map(|time| time.format("T%H%M%S").to_string()).unwrap_or_default();
        let (kind, value) =
            (if time.is_empty() { ";VALUE=DATE" } else { "" }, format!("{}{time}", due.format("%Y%m%d")));
        self.property(&format!("DUE{kind}"), &value);
        let Some((repeat, start)) = item.input.repeat.as_ref().zip(item.start) else { return };
        let Some(rule) = repeat.rule() else { return };
        // The rule begins anew at the next date, so a count is given as the day that it ends.
        let last = Schedule::new(repeat.clone(), start, true, Weekday::Mon).ok().and_then(|schedule| schedule.last);
        let rule = rrule::write(&rule.spelt_out(start), last.map(End::Until));
        self.property(&format!("DTSTART{kind}"), &value);
        self.property("RRULE", &if last.is_some() { rule + &time } else { rule });
    }
}
