//! A spreadsheet of anyone's making, and our own.

use std::cmp::Reverse;

use csv::StringRecord;

use super::table::{SEPARATORS, Table, first_rows};
use super::{DateOrder, Dates};
use crate::error::{Error, Result, excerpt};
use crate::text::text;
use crate::transfer::field::{Field, says_cancelled};
use crate::transfer::write::unguarded;
use crate::transfer::{Haul, Here, Item, Source};

/// What each column holds. Of two that could be one field, the likelier is.
fn fields(table: &Table) -> Vec<Option<Field>> {
    let meanings: Vec<_> = table.headings.iter().map(|heading| Field::under(heading)).collect();
    let mut ranked: Vec<_> =
        meanings.iter().zip(0..).filter_map(|(meaning, column)| Some(((*meaning)?, column))).collect();
    ranked.sort();
    ranked.dedup_by(|((field, _), _), ((before, _), _)| {
        field == before && !matches!(field, Field::Tags | Field::Notes | Field::Done)
    });
    let mut fields = vec![None; meanings.len()];
    ranked.into_iter().for_each(|((field, _), column)| fields[column] = Some(field));
    let description = table.column("description").or(table.column("taskdescription"));
    if let Some(column) = description.filter(|_| !fields.contains(&Some(Field::Title))) {
        fields[column] = Some(Field::Title);
    }
    fields
}

/// "Name, rank and number" may be a line of a list, so one known heading is not enough unless all rows are alike.
pub(super) fn headed(text: &str) -> Option<Table<'_>> {
    let scored = Table::candidates(text).filter_map(|table| {
        let fields = fields(&table);
        let known = fields.iter().flatten().count();
        let is_even = || table.first_rows().iter().skip(table.rows_above).all(|row| row.len() == fields.len());
        (fields.contains(&Some(Field::Title)) && (known > 1 || is_even() && !is_prose(&table.first_rows())))
            .then_some((known, table))
    });
    scored.min_by_key(|(known, table)| (Reverse(*known), table.rows_above)).map(|(_, table)| table)
}

/// People put a space after a comma, and programs do not.
fn is_prose(rows: &[StringRecord]) -> bool {
    rows.iter().all(|row| row.iter().skip(1).all(|cell| cell.starts_with(' ')))
}

/// Rows of titles and dates with no header. Any other table is refused, since its lines are no titles.
pub(super) fn headless(text: &str, here: Here) -> Result<Option<Table<'_>>> {
    let dates = Dates::new(here, DateOrder::DayFirst);
    for separator in SEPARATORS {
        let rows = first_rows(text, separator);
        let width = rows.first().map_or(0, StringRecord::len);
        let filled = |column: usize| rows.iter().map(move |row| row[column].trim()).filter(|cell| !cell.is_empty());
        if width < 2 || rows.iter().any(|row| row.len() != width) || filled(0).count() < rows.len() {
            continue;
        }
        let is_dates =
            |column: &usize| filled(*column).count() > 0 && filled(*column).all(|cell| dates.read(cell, 0).is_some());
        let is_words =
            |column: &usize| !is_dates(column) && filled(*column).any(|cell| cell.contains(char::is_alphabetic));
        if let Some((title, due)) = (0..width).find(is_words).zip((0..width).find(is_dates)) {
            let label = |column| {
                if column == title {
                    "Title"
                } else if column == due {
                    "Due"
                } else {
                    "Notes"
                }
            };
            return Ok(Some(Table::new(text, separator, (0..width).map(label), 0)));
        }
        if rows.len() > 1 && !is_prose(&rows) && !rows.iter().all(|row| row.as_slice().starts_with(['-', '*'])) {
            let header = rows[0].iter().collect::<Vec<_>>().join(", ");
            return Err(Error::refused(text!("import-no-title-column", header = excerpt(&header))));
        }
    }
    Ok(None)
}

pub(super) fn read(table: &Table, dates: &Dates) -> Result<Haul> {
    let (mut haul, fields) = (Haul::new(Source::Sheet), fields(table));
    for row in table.rows() {
        let row = row?;
        // Sheets that were joined repeat their header.
        if row.cells.iter().map(str::trim).eq(&table.labels) {
            continue;
        }
        let mut item = Item::new(row.line, "");
        let field_of = |column: usize| fields.get(column).copied().flatten();
        let mut cells: Vec<_> = row.cells.iter().enumerate().filter(|(_, cell)| !cell.trim().is_empty()).collect();
        cells.sort_by_key(|(column, _)| (field_of(*column).is_none(), field_of(*column)));
        let is_cancelled =
            cells.iter().any(|(column, cell)| field_of(*column) == Some(Field::Done) && says_cancelled(cell));
        for (column, cell) in cells {
            let label = table.labels.get(column).filter(|label| !label.is_empty()).map(|label| excerpt(label));
            let label = label.unwrap_or_else(|| text!("label-column", number = (column + 1).to_string()));
            match field_of(column) {
                // Outlook parts its categories so. In our own column a tag may hold a semicolon.
                Some(Field::Tags) if label != Field::Tags.name() => {
                    Field::Tags.read(&mut item, &label, &cell.replace(';', ","), dates)
                }
                Some(field) => field.read(&mut item, &label, unguarded(cell), dates),
                None => item.keep(&label, unguarded(cell).trim()),
            }
        }
        match item.input.title.is_empty() {
            true => haul.leave_out(row.line, &row.words(), text!("left-untitled")),
            false if is_cancelled => haul.leave_out(row.line, &item.input.title, text!("left-cancelled")),
            false => haul.push(item),
        }?;
    }
    Ok(haul)
}
