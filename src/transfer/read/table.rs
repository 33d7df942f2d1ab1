//! Rows and cells, under any separator.

use std::io::Read;

use csv::{ReaderBuilder, StringRecord};

use super::{Lines, cut_off};
use crate::error::{Error, Result};
use crate::text::text;
use crate::transfer::field::heading;

pub(super) const SEPARATORS: [u8; 4] = [b',', b';', b'\t', b'|'];

/// How far down a header is looked for, in rows and in bytes.
const ROWS_OF_TITLE: usize = 20;
const BYTES_OF_TITLE: usize = 200_000;

/// Read after the text, as a row of its own unless a quotation mark was left open.
const END: &str = "\n\0";

/// A last row that is this much too short, and has no line end, was cut. People who type leave off a cell or two.
const COLUMNS_OF_A_PROGRAM: usize = 6;

pub(super) struct Table<'text> {
    text: &'text str,
    pub separator: u8,
    /// As they are written.
    pub labels: Vec<String>,
    /// As they are compared.
    pub headings: Vec<String>,
    /// The rows to pass over: titles and the header.
    pub rows_above: usize,
}

pub(super) struct Row {
    pub line: usize,
    pub cells: StringRecord,
}

impl Row {
    pub fn words(&self) -> String {
        self.cells.iter().filter(|cell| !cell.trim().is_empty()).collect::<Vec<_>>().join(", ")
    }
}

fn records(text: &str, separator: u8) -> impl Iterator<Item = StringRecord> {
    let mut reader = ReaderBuilder::new();
    let reader = reader.delimiter(separator).has_headers(false).flexible(true);
    // Text in memory, with rows of any length, gives the reader nothing to fail on.
    let records = reader.from_reader(text.as_bytes().chain(END.as_bytes())).into_records().map_while(Result::ok);
    // Markdown rules its header off with dashes.
    let is_blank =
        move |cell: &str| cell.trim().is_empty() || separator == b'|' && cell.trim_matches([' ', '-', ':']).is_empty();
    records.filter(move |record| !record.iter().all(is_blank))
}

pub(super) fn first_rows(text: &str, separator: u8) -> Vec<StringRecord> {
    let top = &text[..text.floor_char_boundary(BYTES_OF_TITLE)];
    records(top, separator).filter(|row| !row.as_slice().ends_with('\0')).take(ROWS_OF_TITLE).collect()
}

impl<'text> Table<'text> {
    pub fn new<'cell>(
        text: &'text str,
        separator: u8,
        labels: impl IntoIterator<Item = &'cell str>,
        rows_above: usize,
    ) -> Self {
        let labels: Vec<_> = labels.into_iter().map(|label| label.trim().trim_matches('"').to_owned()).collect();
        Self { text, separator, headings: labels.iter().map(|label| heading(label)).collect(), labels, rows_above }
    }

    /// One for each row near the top that could be a header.
    pub fn candidates(text: &'text str) -> impl Iterator<Item = Self> {
        SEPARATORS.into_iter().flat_map(move |separator| {
            let rows = first_rows(text, separator).into_iter().zip(1..).filter(|(row, _)| row.len() > 1);
            rows.map(move |(row, number)| Self::new(text, separator, &row, number))
        })
    }

    pub fn headed(text: &'text str, is_header: fn(&Self) -> bool) -> Option<Self> {
        Self::candidates(text).find(is_header)
    }

    pub fn column(&self, heading: &str) -> Option<usize> {
        self.headings.iter().position(|own| own == heading)
    }

    /// Empty if there is no such column.
    pub fn cell<'row>(&self, row: &'row Row, heading: &str) -> &'row str {
        self.column(heading).and_then(|column| row.cells.get(column)).unwrap_or_default().trim()
    }

    /// A program that has saved the table anew may have made 1.0 of 1.
    pub fn number<T: std::str::FromStr>(&self, row: &Row, heading: &str) -> Option<T> {
        let cell = self.cell(row, heading);
        cell.strip_suffix(".0").unwrap_or(cell).parse().ok()
    }

    pub fn first_rows(&self) -> Vec<StringRecord> {
        first_rows(self.text, self.separator)
    }

    /// Each that is not blank, below the header.
    pub fn rows(&self) -> impl Iterator<Item = Result<Row>> {
        let (lines, bytes) = (Lines::of(self.text), self.text.as_bytes());
        let mut records = records(self.text, self.separator).skip(self.rows_above).peekable();
        let mut width_before = self.labels.len();
        std::iter::from_fn(move || {
            let cells = records.next().filter(|cells| cells.as_slice() != "\0")?;
            let start = cells.position().map_or(0, |position| position.byte() as usize);
            let line = lines.at(start + bytes.iter().skip(start).take_while(|byte| **byte == b'\n').count());
            let is_last = records.peek().is_some_and(|next| next.as_slice() == "\0");
            let is_short = cells.len() < width_before && width_before == self.labels.len().max(COLUMNS_OF_A_PROGRAM);
            width_before = cells.len();
            Some(match cells.as_slice().ends_with('\0') {
                true => Err(Error::refused(text!("import-open-quote", line = line.to_string()))),
                false if is_last && is_short && !bytes.ends_with(b"\n") => Err(cut_off(line)),
                false => Ok(Row { line, cells }),
            })
        })
    }
}
