//! Finds what a file is from what it holds, and hands it to that format's reader.

mod account;
mod archive;
mod calendar;
mod dates;
mod google;
mod habitica;
mod json;
mod list;
mod loop_habits;
mod sheet;
mod table;
mod tasks_org;
pub(super) mod todo_txt;
mod todoist;

pub(crate) use self::dates::DateOrder;
pub(super) use self::dates::Dates;
use super::{DEPTH_LIMIT, Haul, Here, SIZE_LIMIT, SQLITE, Source, nesting};
use crate::error::{Error, Result, excerpt};
use crate::planner::typed::{self, Invalid};
use crate::store::saved::{self, Saved, damaged_database};
use crate::text::{Undecodable, decode, text};

#[derive(Debug)]
pub(crate) enum Contents {
    Tasks(Haul),
    /// Our own export, or a backup.
    Accounts(Saved),
    /// A date that reads both ways, with nothing in the file to settle it.
    Doubt {
        date: String,
        line: usize,
    },
}

/// How pages, documents and programs begin, which would otherwise pass for lists.
const NOT_LISTS: &[&str] = &["<?xml", "<!doctype", "<html", "<opml", "<svg", "{\\rtf", "%pdf", "begin:v", "#!/"];

/// The name decides nothing, but a Todoist project has no other.
pub(crate) fn read(bytes: &[u8], name: &str, here: Here, order: Option<DateOrder>) -> Result<Contents> {
    let dates = Dates::new(here, order.unwrap_or(DateOrder::DayFirst));
    let contents = read_file(bytes, name, &dates, true)?;
    let contents = match (dates.doubt(), dates.order_shown().or(order)) {
        (Some((line, date)), None) => return Ok(Contents::Doubt { date: excerpt(&date), line }),
        (Some(_), Some(order)) if order != dates.order => read_file(bytes, name, &Dates::new(here, order), true)?,
        _ => contents,
    };
    let Contents::Tasks(mut haul) = contents else { return Ok(contents) };
    for item in nesting::flatten(std::mem::take(&mut haul.items))? {
        if typed::title(&item.input.title) == Err(Invalid::EmptyTitle) {
            let words = [&item.input.notes].into_iter().chain(item.input.checklist.iter().map(|step| &step.text));
            let words = words.chain(&item.extras).find(|words| !words.trim().is_empty());
            haul.file = item.spot.file.clone();
            haul.leave_out(item.spot.line, words.map_or("", |words| words), text!("left-untitled"))?;
        } else {
            haul.items.push(item);
        }
    }
    if haul.items.is_empty() && haul.left_out.is_empty() {
        return Err(Error::refused(text!("import-no-tasks")));
    }
    Ok(Contents::Tasks(haul))
}

fn read_file(bytes: &[u8], name: &str, dates: &Dates, may_be_packed: bool) -> Result<Contents> {
    match bytes {
        [b'P', b'K', 3 | 5, 4 | 6, ..] if may_be_packed => archive::read_zip(bytes, dates),
        [0x1f, 0x8b, ..] if may_be_packed => read_file(&archive::gunzip(bytes)?, name, dates, false),
        [0xd0, 0xcf, 0x11, 0xe0, ..] => Err(Error::refused(text!("import-workbook"))),
        _ if bytes.starts_with(SQLITE) => {
            let db = saved::in_memory(bytes).map_err(damaged_database)?;
            match loop_habits::is_backup(&db).map_err(damaged_database)? {
                true => loop_habits::read_backup(&db, dates.here).map(Contents::Tasks),
                false => Saved::from_database(db).map(Contents::Accounts),
            }
        }
        _ => read_text(&text_of(&calendar::mend_folds(bytes))?, name, dates),
    }
}

fn text_of(bytes: &[u8]) -> Result<String> {
    decode(bytes).map_err(|fault| match fault {
        Undecodable::NotText => unknown(),
        Undecodable::CutOff => Error::refused(text!("import-cut-in-a-letter")),
    })
}

fn read_text(text: &str, name: &str, dates: &Dates) -> Result<Contents> {
    let text = unfenced(text);
    let opening = text.trim_start().chars().take(1_000).collect::<String>().to_lowercase();
    let controls = opening.chars().filter(|letter| letter.is_control() && !letter.is_whitespace()).count();
    if opening.is_empty() {
        return Err(Error::refused(text!("import-empty")));
    }
    if json::is_json(text) {
        return read_json(text, dates);
    }
    let haul = if opening.starts_with("begin:vcal") || opening.starts_with("begin:vtodo") {
        calendar::read(text, dates)?
    } else if NOT_LISTS.iter().any(|start| opening.starts_with(start)) || controls > 2 + opening.len() / 50 {
        return Err(unknown());
    } else if let Some(table) = table::Table::headed(text, todoist::is_header) {
        let mut haul = Haul::new(Source::Todoist);
        todoist::read(&table, name, dates, &mut haul).map(|()| haul)?
    } else if let Some(table) = table::Table::headed(text, loop_habits::is_header) {
        loop_habits::read_sheets(&table, "", &[], dates)?
    } else if let Some(table) = sheet::headed(text) {
        sheet::read(&table, dates)?
    } else if todo_txt::is_todo_txt(text) {
        todo_txt::read(text, dates)?
    } else if let Some(table) = sheet::headless(text, dates.here)? {
        sheet::read(&table, dates)?
    } else {
        list::read(text)?
    };
    Ok(Contents::Tasks(haul))
}

/// What was copied from a chat or a page may stand between Markdown's fences. Its lines keep their numbers.
fn unfenced(text: &str) -> &str {
    let inner = text.strip_prefix("```").and_then(|rest| rest.trim_end().strip_suffix("```"));
    inner.and_then(|inner| Some(&inner[inner.find('\n')?..])).unwrap_or(text)
}

fn read_json(text: &str, dates: &Dates) -> Result<Contents> {
    let document = json::Document::parse(text)?;
    let root = document.root();
    if account::is_export(&root) {
        return account::read(&root).map(Contents::Accounts);
    }
    let (data, here) = (root.get("data"), dates.here);
    let haul = if let Some(lists) = google::lists(&root) {
        google::read(&lists, here)
    } else if let Some(data) = data.as_ref().filter(|data| tasks_org::is_backup(data)) {
        tasks_org::read(data, here)
    } else {
        habitica::read(data.as_ref().unwrap_or(&root), here)
    };
    haul.map(Contents::Tasks)
}

pub(super) fn too_big() -> Error {
    Error::refused(text!("import-too-big", limit = SIZE_LIMIT / 1_000_000))
}

pub(super) fn too_deep() -> Error {
    Error::refused(text!("import-too-deep", limit = DEPTH_LIMIT))
}

fn cut_off(line: usize) -> Error {
    Error::refused(text!("import-cut-off", line = line.to_string()))
}

fn unknown() -> Error {
    Error::refused(text!("import-unknown"))
}

/// Finds the line of a place in a text.
struct Lines(Vec<u32>);

impl Lines {
    fn of(text: &str) -> Self {
        Self(text.match_indices('\n').map(|(at, _)| at as u32).collect())
    }

    fn at(&self, offset: usize) -> usize {
        1 + self.0.partition_point(|end| (*end as usize) < offset)
    }
}
