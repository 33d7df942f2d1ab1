//! CSV: a row for each task, with its history.

use crate::transfer::Item;
use crate::transfer::field::Field;

/// Whether a spreadsheet could take it for a formula, or would once its guard was taken off.
fn needs_a_guard(cell: &str) -> bool {
    let words = cell.trim_start_matches('\'');
    words.starts_with(['\t', '\r', '\n'])
        || words.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

pub(in crate::transfer) fn unguarded(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|rest| needs_a_guard(rest)).unwrap_or(cell)
}

/// Every cell is quoted, so that a spreadsheet that parts cells at semicolons cannot begin one within our text.
fn row(cells: impl Iterator<Item = String>) -> String {
    let quoted =
        |cell: String| format!("\"{}{}\"", if needs_a_guard(&cell) { "'" } else { "" }, cell.replace('"', "\"\""));
    cells.map(quoted).collect::<Vec<_>>().join(",") + "\r\n"
}

pub(crate) fn write(items: &[Item]) -> String {
    let header = Field::all().map(Field::name).collect::<Vec<_>>().join(",");
    let rows = items.iter().map(|item| row(Field::all().map(|field| field.write(item))));
    // Without the mark, Excel reads UTF-8 as Windows-1252.
    [format!("\u{feff}{header}\r\n")].into_iter().chain(rows).collect()
}
