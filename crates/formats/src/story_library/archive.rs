//! Reads a story's zip, in memory.

use std::fs;
use std::io::{self, BufReader, Read};
use std::path::Path;

use games::story::{File, inside};
use rules::error::{Error, Result};
use text::message;
use zip::ZipArchive;
use zip::result::ZipError;

use super::limits::{SizeBudget, leaves_the_folder, not_a_story, shown, too_big, unreadable};
use super::{ZIP_LIMIT, is_system_file};

pub(super) fn read(path: &Path, size: u64) -> Result<Vec<File>> {
    let mut file = fs::File::open(path).map(BufReader::new).map_err(|error| unreadable(path, &error))?;
    let mut signature = [0; 2];
    if file.read_exact(&mut signature).is_err() || signature != *b"PK" {
        return Err(not_a_story(path));
    }
    if size > ZIP_LIMIT {
        return Err(too_big());
    }
    let damaged =
        |error: ZipError| Error::refused(message!("shelf-bad-zip", path = shown(path), detail = error.to_string()));
    let mut archive = ZipArchive::new(file).map_err(damaged)?;
    let (mut allowance, mut wanted) = (SizeBudget::default(), Vec::new());
    for index in 0..archive.len() {
        let entry = archive.by_index_raw(index).map_err(damaged)?;
        let name = entry.name().map_err(damaged)?;
        let parts =
            inside(&name).filter(|_| !entry.is_symlink()).ok_or_else(|| leaves_the_folder(Path::new(&*name)))?;
        if !parts.iter().any(|part| is_system_file(part)) {
            allowance.expect(entry.size())?;
            wanted.extend((!name.ends_with(['/', '\\'])).then(|| (index, parts.join("/"))));
        }
    }
    let files = wanted.into_iter().map(|(index, path)| {
        let entry = archive.by_index(index).map_err(damaged)?;
        Ok(File { bytes: allowance.read(io::Result::Ok(entry), Path::new(&path))?, path })
    });
    files.collect()
}
