//! TickTick's backup, a CSV file with a few lines above its header.

use chrono::{DateTime, NaiveDateTime, NaiveTime, TimeDelta};
use rules::error::Result;
use rules::planner::Zone;
use rules::planner::{Priority, Step, validate};
use text::message;

use super::calendar::duration;
use super::known_fields::KnownFields;
use super::table::{Row, Table};
use crate::dates::DateParser;
use crate::gather::gather;
use crate::item::When;
use crate::{DayOutcome, Item, ParsedImport, Source};

pub const FIELDS: KnownFields = KnownFields {
    read: "foldername listname columnname title kind tags content startdate duedate reminder repeat priority status
           createdtime completedtime order timezone isallday isfloating taskid parentid",
    ignored: "ischecklist columnorder viewmode projectkind",
};

pub(super) fn is_header(table: &Table) -> bool {
    let has = |heading| table.column(heading).is_some();
    has("listname") && has("title") && (has("ischecklist") || has("isallday"))
}

pub(super) fn read(table: &Table, dates: &DateParser) -> Result<ParsedImport> {
    let (mut parsed, mut entries) = (ParsedImport::new(Source::TickTick), Vec::new());
    for row in table.rows() {
        let entry = Entry { table, row: &row?, dates };
        parsed.check_room_for(entries.len() + 1)?;
        if table.number(entry.row, "status") == Some(-1) {
            parsed.leave_out(entry.row.line, entry.cell("title"), message!("left-cancelled"))?;
        } else {
            let order = table.number::<f64>(entry.row, "order").unwrap_or(0.0);
            entries.push((
                entry.cell("listname").to_owned(),
                order,
                entry.cell("createdtime").to_owned(),
                entry.item(),
            ));
        }
    }
    for mut list in gather(entries, |(list, ..)| Some(list.clone())) {
        list.sort_by(|one, other| one.1.total_cmp(&other.1));
        // Ticking a repeating task leaves a finished copy, with the same title and creation time.
        let same =
            gather(list, |(.., made, item)| (!made.is_empty()).then(|| (made.clone(), item.input.title.clone())));
        for copies in same {
            joined(copies.into_iter().map(|(.., item)| item).collect())
                .into_iter()
                .try_for_each(|item| parsed.push(item))?;
        }
    }
    Ok(parsed)
}

fn joined(copies: Vec<Item>) -> Vec<Item> {
    let open: Vec<_> = copies.iter().filter(|item| !item.is_done).collect();
    if !matches!(open[..], [item] if item.input.repeat.is_some()) {
        return copies;
    }
    let history: Vec<_> = copies.iter().filter_map(|copy| Some((copy.done_on?, DayOutcome::Done))).collect();
    Item::for_all_of(copies)
        .into_iter()
        .map(|item| Item { history: [history.clone(), item.history.clone()].concat(), ..item })
        .collect()
}

struct Entry<'row> {
    table: &'row Table<'row>,
    row: &'row Row,
    dates: &'row DateParser,
}

impl Entry<'_> {
    fn cell(&self, heading: &str) -> &str {
        self.table.cell(self.row, heading)
    }

    fn is(&self, heading: &str) -> bool {
        self.cell(heading).eq_ignore_ascii_case("true")
    }

    /// Reads a date. An all-day date is written as midnight in the task's own zone, and must not shift to another day.
    fn when(&self, heading: &str, may_be_a_day: bool) -> Option<When> {
        let Ok(instant) = DateTime::parse_from_str(self.cell(heading), "%FT%T%.f%#z") else {
            return self.dates.read(self.cell(heading), self.row.line);
        };
        let here = self.dates.here.local(instant)?;
        let there = self.cell("timezone").parse::<Zone>().map_or(here, |zone| zone.local(instant.to_utc()));
        let is_a_day = self.is("isallday") || self.cell("isallday").is_empty() && there.time() == NaiveTime::MIN;
        let timed = |local: NaiveDateTime| (local.date(), Some(validate::whole_minute(local.time())));
        Some(match may_be_a_day {
            // The zone is unknown, so round to the nearest midnight.
            true if is_a_day && self.cell("timezone").is_empty() => ((there + TimeDelta::hours(12)).date(), None),
            true if is_a_day => (there.date(), None),
            true if self.is("isfloating") => timed(there),
            _ => timed(here),
        })
    }

    fn item(&self) -> Item {
        let mut item = Item::new(self.row.line, self.cell("title"));
        let key = |heading| Some(self.cell(heading).trim_end_matches(".0").to_owned()).filter(|key| !key.is_empty());
        (item.key, item.parent) = (key("taskid"), key("parentid"));
        let homes = ["foldername", "listname", "columnname"].map(|heading| self.cell(heading));
        let tags = homes.into_iter().chain(self.cell("tags").split(',')).map(str::trim);
        item.input.tags = tags.filter(|tag| !["", "Inbox", "Not Sectioned"].contains(tag)).map(str::to_owned).collect();
        item.input.list = Some(self.cell("listname").to_owned());
        self.read_content(&mut item);
        match (self.table.number(self.row, "priority"), self.cell("priority")) {
            (Some(5), _) => item.input.set_priority(Priority::High),
            (Some(3), _) => item.input.set_priority(Priority::Medium),
            (Some(1), _) => item.input.set_priority(Priority::Low),
            (Some(0), _) | (_, "") => {}
            (_, typed) => item.keep_unread(message!("label-priority"), typed),
        }
        if !["TEXT", "CHECKLIST"].contains(&self.cell("kind")) {
            item.keep_unknown("Kind", self.cell("kind"));
        }
        item.added_on = self.when("createdtime", false).map(|(day, _)| day);
        self.read_dates(&mut item);
        self.read_repeat(&mut item);

        // An open task may have a completion time too, so only the status says whether it is done.
        let done_on = self.when("completedtime", false).map(|(day, _)| day);
        match (self.table.number(self.row, "status"), done_on) {
            (Some(1 | 2), _) => item.finish(done_on),
            (_, Some(day)) if item.input.repeat.is_some() => item.history.push((day, DayOutcome::Done)),
            (_, Some(day)) => item.keep(message!("label-last-done"), day),
            (Some(0), None) => {}
            (_, None) => item.keep_unknown("Status", self.cell("status")),
        }
        FIELDS.keep_other_cells(&mut item, self.table, self.row);
        item
    }

    fn read_content(&self, item: &mut Item) {
        let mut notes = Vec::new();
        for line in self.cell("content").lines() {
            match line.strip_prefix(['▫', '▪']) {
                Some(words) => item.input.checklist.push(Step::with_state(words.trim().into(), line.starts_with('▪'))),
                None => notes.push(line),
            }
        }
        item.input.notes = notes.join("\n");
    }

    fn read_dates(&self, item: &mut Item) {
        let [start, due] = [("startdate", "label-start"), ("duedate", "label-due")].map(|(heading, label)| {
            let when = self.when(heading, true);
            if when.is_none() && !self.cell(heading).is_empty() {
                item.keep_unread(message!(label), self.cell(heading));
            }
            when
        });
        // A range of whole days ends at midnight after its last day, so go back one day.
        let due = due.map(|(day, time)| {
            (day - TimeDelta::days((time.is_none() && start.is_some_and(|start| start.0 < day)).into()), time)
        });
        due.or(start).into_iter().for_each(|due| item.set_due(due));
        item.input.start = start.map(|(day, _)| day).filter(|day| Some(*day) != item.due());
        // A start date has no time of day.
        if let Some((day, Some(time))) = start.filter(|start| due.is_some_and(|due| due != *start)) {
            item.keep(message!("label-start"), format!("{day} {}", time.format("%H:%M")));
        }
        for reminder in self.cell("reminder").split([',', '\n']).map(str::trim).filter(|reminder| !reminder.is_empty())
        {
            let from = if reminder.contains("RELATED=END") { due } else { start.or(due) };
            let at = from.zip(reminder.rsplit(':').next().and_then(duration));
            match at.and_then(|((day, time), offset)| day.and_time(time.unwrap_or_default()).checked_add_signed(offset))
            {
                Some(at) => item.add_relative_alarm(at),
                None => item.keep_unread(message!("label-alarm"), reminder),
            }
        }
    }

    fn read_repeat(&self, item: &mut Item) {
        let (own, mut parts): (Vec<_>, Vec<_>) =
            self.cell("repeat").split(';').map(str::to_owned).partition(|part| part.starts_with("TT_"));
        for part in own {
            match part.strip_prefix("TT_WORKDAY=") {
                Some(place) => {
                    parts.retain(|part| !part.starts_with("BYMONTHDAY="));
                    parts.push(format!("BYDAY=MO,TU,WE,TH,FR;BYSETPOS={place}"));
                }
                None if part == "TT_SKIP=WEEKEND" && self.cell("repeat").contains("FREQ=DAILY;INTERVAL=1;") => {
                    parts.push("BYDAY=MO,TU,WE,TH,FR".to_owned());
                }
                None => item.keep_unread(message!("label-repeat"), part),
            }
        }
        if !self.cell("repeat").is_empty() {
            item.set_repeat(&parts.join(";"), self.dates.here.today);
        }
    }
}
