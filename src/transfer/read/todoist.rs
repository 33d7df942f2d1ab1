//! A Todoist project as CSV.

use chrono::TimeDelta;

use super::table::{Row, Table};
use super::{Dates, too_deep};
use crate::error::Result;
use crate::planner::{Due, Repeat};
use crate::text::text;
use crate::transfer::{DEPTH_LIMIT, Haul, Item};

pub(super) fn is_header(table: &Table) -> bool {
    let has = |heading| table.column(heading).is_some();
    has("type") && has("content") && (has("indent") || has("priority"))
}

/// "Home [2203306141].csv", or "Home (1).csv" from a second download.
fn project_of(file: &str) -> Option<String> {
    let stem = file.rsplit(['/', '\\']).next()?.rsplit_once('.')?.0;
    let numbered = stem
        .rsplit_once(['[', '('])
        .filter(|(_, end)| end.ends_with(']') || end.trim_end_matches(')').parse::<u32>().is_ok());
    Some(numbered.map_or(stem, |(name, _)| name).trim().to_owned())
}

pub(super) fn read(table: &Table, file: &str, dates: &Dates, haul: &mut Haul) -> Result<()> {
    let (project, first) = (project_of(file), haul.items.len());
    // The indents and keys of the last task and those that it is under.
    let (mut section, mut above) = (None, Vec::<(usize, String)>::new());
    for row in table.rows() {
        let row = row?;
        let (kind, content) = (table.cell(&row, "type").to_lowercase(), table.cell(&row, "content"));
        match (kind.as_str(), haul.items[first..].last_mut()) {
            ("meta", _) => {}
            ("section", _) => (section, above) = (Some(content.to_owned()), Vec::new()),
            ("note", Some(item)) => item.add_note(content),
            ("reminder", Some(item)) => read_reminder(item, table, &row, dates),
            ("task" | "", _) => {
                let (mut item, indent) = (task(table, &row, dates), table.number(&row, "indent").unwrap_or(1));
                if indent > DEPTH_LIMIT {
                    return Err(too_deep());
                }
                above.retain(|(outer, _)| *outer < indent);
                let key = haul.items.len().to_string();
                (item.key, item.parent) = (Some(key.clone()), above.last().map(|(_, key)| key.clone()));
                above.push((indent, key));
                item.project = project.clone();
                item.input.tags.splice(..0, section.clone());
                haul.push(item)?;
            }
            _ => haul.leave_out(row.line, &row.words(), text!("left-not-a-task"))?,
        }
    }
    Ok(())
}

fn task(table: &Table, row: &Row, dates: &Dates) -> Item {
    let cell = |heading| table.cell(row, heading);
    // A star makes a task that cannot be ticked.
    let content = cell("content").strip_prefix("* ").unwrap_or(cell("content"));
    let (labels, words): (Vec<_>, Vec<_>) =
        content.split(' ').partition(|word| word.len() > 1 && word.starts_with('@'));
    let mut item = Item::new(row.line, if words.is_empty() { content.to_owned() } else { words.join(" ") });
    item.input.tags = labels.iter().map(|label| label[1..].to_owned()).collect();
    item.input.notes = cell("description").to_owned();
    match (table.number(row, "priority"), cell("priority")) {
        (Some(1), _) => item.input.flagged = true,
        (Some(4), _) | (_, "") => {}
        (number, typed) => {
            item.keep(&text!("label-priority"), number.map_or(typed.to_owned(), |number: u8| number.to_string()))
        }
    }
    let (date, deadline) = (cell("date"), cell("deadline"));
    if !date.is_empty() && dates.set_due(&mut item, date).or_else(|| read_repeat(&mut item, date, dates)).is_none() {
        item.keep_unread(&text!("label-due"), date);
    }
    if !deadline.is_empty() && (!date.is_empty() || dates.set_due(&mut item, deadline).is_none()) {
        item.keep(&text!("label-deadline"), deadline);
    }
    if !cell("duration").is_empty() {
        item.keep(&text!("label-duration"), format!("{} {}", cell("duration"), cell("durationunit")).trim());
    }
    if !cell("responsible").is_empty() {
        item.keep(&text!("label-responsible"), cell("responsible"));
    }
    item
}

/// Todoist's words for a repeat are nearly those of our add bar.
fn read_repeat(item: &mut Item, date: &str, dates: &Dates) -> Option<()> {
    let (lower, today) = (date.to_lowercase(), dates.here.today);
    let (lead, rest) = lower.split_once(' ').unwrap_or((&lower, ""));
    let is_after_done = ["every!", "ev!", "after"].contains(&lead);
    let phrase = if is_after_done || lead == "ev" { format!("every {rest}") } else { lower.clone() };
    let phrase = phrase.replace("workday", "weekday").replace("everyday", "every day").replace(" ending ", " until ");
    let phrase = phrase.replace("every last day", "every month on the last day");
    let workday = |word: &str, place| {
        (phrase == format!("every {word} weekday")).then(|| format!("BYDAY=MO,TU,WE,TH,FR;BYSETPOS={place}"))
    };
    let days = rest.contains(',').then(|| {
        rest.split(',').map(|day| day.trim().parse::<u8>().ok().map(|day| day.to_string())).collect::<Option<Vec<_>>>()
    });
    let days = days.flatten().map(|days| format!("BYMONTHDAY={}", days.join(",")));
    if let Some(monthly) = workday("first", 1).or(workday("last", -1)).or(days) {
        item.input.repeat = Some(Repeat::read(&format!("FREQ=MONTHLY;{monthly}"), today).ok()?);
        return Some(());
    }
    let input = dates.as_the_add_bar(&phrase, Due::Today).filter(|input| input.target.is_none())?;
    item.input.repeat = Some(input.repeat?);
    item.set_due((input.due.date(today)?, input.due_time));
    if is_after_done {
        item.count_from_done();
    }
    Some(())
}

fn read_reminder(item: &mut Item, table: &Table, row: &Row, dates: &Dates) {
    let (offset, date) = (table.cell(row, "reminderoffset"), table.cell(row, "reminderdate"));
    let before_due = || {
        let due = item.due()?.and_time(item.input.due_time?);
        due.checked_sub_signed(TimeDelta::minutes(table.number::<i32>(row, "reminderoffset")?.into()))
    };
    let on_a_date = || dates.read(date, row.line).and_then(|(day, time)| Some(day.and_time(time?)));
    match on_a_date().or_else(before_due) {
        Some(at) => item.add_alarm(at),
        None => {
            item.keep_unread(&text!("label-alarm"), [table.cell(row, "remindertype"), offset, date].join(" ").trim())
        }
    }
}
