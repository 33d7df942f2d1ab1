//! A zip, read in memory: Loop's sheets, Todoist's projects, a Takeout, or any one file.

use std::io::{Cursor, Read};

use zip::ZipArchive;

use super::table::Table;
use super::{Contents, Dates, loop_habits, read_file, text_of, todoist, too_big, unknown};
use crate::error::{Error, Result};
use crate::shelf::is_litter;
use crate::text::text;
use crate::transfer::{Haul, SIZE_LIMIT, Source};

pub(super) struct Packed {
    pub path: String,
    pub bytes: Vec<u8>,
}

impl Packed {
    fn is_named(&self, name: &str) -> bool {
        self.path.rsplit('/').next().is_some_and(|own| own.eq_ignore_ascii_case(name))
    }
}

fn damaged(error: impl ToString) -> Error {
    Error::refused(text!("import-bad-zip", detail = error.to_string()))
}

/// The sizes that an archive states are not trusted.
fn unpack(packed: impl Read, room: u64) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    packed.take(room + 1).read_to_end(&mut bytes).map_err(damaged)?;
    if bytes.len() as u64 > room { Err(too_big()) } else { Ok(bytes) }
}

pub(super) fn gunzip(bytes: &[u8]) -> Result<Vec<u8>> {
    unpack(flate2::read::MultiGzDecoder::new(bytes), SIZE_LIMIT)
}

fn files(bytes: &[u8]) -> Result<Vec<Packed>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut stated, mut wanted) = (0_u64, Vec::new());
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(damaged)?;
        let path = entry.name().map_err(damaged)?.replace('\\', "/");
        stated = stated.saturating_add(entry.size());
        if !path.ends_with('/') && !path.split('/').any(|part| part != "." && is_litter(part)) {
            wanted.push((index, path));
        }
    }
    if stated > SIZE_LIMIT {
        return Err(too_big());
    }
    let mut room = SIZE_LIMIT;
    let files = wanted.into_iter().map(|(index, path)| {
        let bytes = unpack(archive.by_index(index).map_err(damaged)?, room)?;
        room -= bytes.len() as u64;
        Ok(Packed { path, bytes })
    });
    files.collect()
}

pub(super) fn read_zip(bytes: &[u8], dates: &Dates) -> Result<Contents> {
    let files = files(bytes)?;
    let named = |name| files.iter().find(|file| file.is_named(name));
    if named("workbook.xml").or(named("content.xml")).or(named("Document.iwa")).is_some() {
        return Err(Error::refused(text!("import-workbook")));
    }
    if let Some(file) = named("Habits.csv")
        && let Some(table) = Table::headed(&text_of(&file.bytes)?, loop_habits::is_header)
    {
        return loop_habits::read_sheets(&table, &file.path, &files, dates).map(Contents::Tasks);
    }
    if let Some(file) = named("Tasks.json").or(files.first().filter(|_| files.len() == 1)) {
        return read_file(&file.bytes, &file.path, dates, false);
    }

    let (mut haul, mut projects) = (Haul::new(Source::Todoist), 0);
    for file in &files {
        haul.file = Some(file.path.as_str().into());
        let text = text_of(&file.bytes).unwrap_or_default();
        match Table::headed(&text, todoist::is_header) {
            Some(table) => todoist::read(&table, &file.path, dates, &mut haul).map(|()| projects += 1),
            None => haul.leave_out(0, "", text!("left-not-a-project")),
        }?;
    }
    match (projects, files.len()) {
        (_, 0) => Err(unknown()),
        (0, _) => Err(Error::refused(text!("import-many-files"))),
        _ => Ok(Contents::Tasks(haul)),
    }
}
