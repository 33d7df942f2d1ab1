//! Loop's CSV export: `Habits.csv`, and for each habit a numbered folder with its `Checkmarks.csv`.

use std::collections::HashMap;

use super::{Habit, Measure, SKIP, UNKNOWN, YES};
use crate::error::Result;
use crate::text::text;
use crate::transfer::read::archive::Packed;
use crate::transfer::read::table::{Row, SEPARATORS, Table, first_rows};
use crate::transfer::read::{Dates, text_of};
use crate::transfer::{Haul, Source};

const VALUES: [(&str, i64); 5] =
    [("UNKNOWN", UNKNOWN), ("NO", 0), ("YES_AUTO", 1), ("YES_MANUAL", YES), ("SKIP", SKIP)];

pub(in crate::transfer::read) fn is_header(table: &Table) -> bool {
    let has = |heading| table.column(heading).is_some();
    has("position") && has("name") && (has("numrepetitions") || has("frequencynumerator"))
}

/// `path` is that of the table among the files.
pub(in crate::transfer::read) fn read_sheets(
    table: &Table,
    path: &str,
    files: &[Packed],
    dates: &Dates,
) -> Result<Haul> {
    // Two habits may share a name, and a folder's name drops each letter that is not English.
    let number_of = |file: &Packed| {
        let mut parts = file.path.rsplit('/');
        parts.next().filter(|name| name.eq_ignore_ascii_case("Checkmarks.csv"))?;
        parts.next()?.split(' ').next()?.parse::<u32>().ok()
    };
    let checkmarks: HashMap<_, _> = files.iter().filter_map(|file| Some((number_of(file)?, file))).collect();
    let mut haul = Haul::new(Source::Loop);
    for row in table.rows() {
        let row = row?;
        let mut habit = habit(table, &row);
        let file = table.number(&row, "position").and_then(|number| checkmarks.get(&number));
        file.into_iter().try_for_each(|file| read_checkmarks(&mut habit, file, dates, &mut haul))?;
        // Older exports do not say which habits are amounts.
        if table.column("type").is_none() && habit.entries.iter().any(|(_, value, _)| *value > SKIP) {
            habit.measure = Some(Measure::default());
        }
        let mut item = habit.into_item(row.line, dates.here.today);
        if file.is_none() {
            item.remark(text!("remark-no-checkmarks"));
        }
        haul.file = (!path.is_empty()).then(|| path.into());
        haul.push(item)?;
    }
    Ok(haul)
}

fn habit(table: &Table, row: &Row) -> Habit {
    let cell = |heading| table.cell(row, heading);
    let count = |new, old| table.number(row, new).or_else(|| table.number(row, old)).unwrap_or(1);
    let is = |heading, words: [&str; 2]| words.iter().any(|word| cell(heading).eq_ignore_ascii_case(word));
    Habit {
        name: cell("name").into(),
        question: cell("question").into(),
        description: cell("description").into(),
        archived: is("archived", ["true", "1"]),
        frequency: (count("frequencynumerator", "numrepetitions"), count("frequencydenominator", "interval")),
        measure: is("type", ["NUMERICAL", "1"]).then(|| Measure {
            target: cell("targetvalue").replace(',', ".").parse().unwrap_or(0.0),
            unit: cell("unit").into(),
            is_at_most: is("targettype", ["AT_MOST", "1"]),
        }),
        ..Habit::default()
    }
}

fn read_checkmarks(habit: &mut Habit, file: &Packed, dates: &Dates, haul: &mut Haul) -> Result<()> {
    let text = text_of(&file.bytes)?;
    let first_line = text.trim_start().lines().next().unwrap_or_default();
    let separator =
        SEPARATORS.into_iter().find(|separator| first_rows(first_line, *separator).iter().any(|row| row.len() > 1));
    haul.file = Some(file.path.as_str().into());
    for row in Table::new(&text, separator.unwrap_or(b','), [], 0).rows() {
        let row = row?;
        let cell = |column| row.cells.get(column).unwrap_or_default().trim();
        let named = VALUES.iter().find(|(name, _)| name.eq_ignore_ascii_case(cell(1))).map(|(_, value)| *value);
        match dates.read(cell(0), row.line).zip(named.or_else(|| cell(1).parse().ok())) {
            Some(((day, _), value)) => habit.entries.push((day, value, cell(2).into())),
            None if cell(0).eq_ignore_ascii_case("date") => {}
            None => haul.leave_out(row.line, &row.words(), text!("left-unreadable"))?,
        }
    }
    Ok(())
}
