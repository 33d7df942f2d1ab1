//! Reads and writes the user's file.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use super::read::too_big;
use super::{SIZE_LIMIT, SQLITE};
use crate::backup::write_whole;
use crate::error::{Error, Result};
use crate::text::text;

pub(crate) fn load(path: &Path) -> Result<Vec<u8>> {
    let unreadable = |error: std::io::Error| {
        let message =
            if error.kind() == std::io::ErrorKind::NotFound { "import-not-found" } else { "import-unreadable" };
        Error::refused(text!(message, path = path.display().to_string(), detail = error.to_string()))
    };
    if path.is_dir() {
        return Err(Error::refused(text!("import-a-folder", path = path.display().to_string())));
    }
    let (file, mut bytes) = (File::open(path).map_err(unreadable)?, Vec::new());
    if file.metadata().map_err(unreadable)?.len() > SIZE_LIMIT {
        return Err(too_big());
    }
    // A pipe does not know its length.
    file.take(SIZE_LIMIT + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() as u64 > SIZE_LIMIT { Err(too_big()) } else { Ok(bytes) }
}

/// In place of any file of that name, but never of a database.
pub(crate) fn save(path: &Path, text: &str) -> Result<()> {
    let failed =
        |detail: &str| Error::refused(text!("export-failed", path = path.display().to_string(), detail = detail));
    // A link is written through, and a pipe or device is written to.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    let mut start = [0; 16];
    if path.is_file() && File::open(&path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == *SQLITE
    {
        return Err(failed(&text!("cause-a-database")));
    }
    let write = |path: &Path| Ok(fs::write(path, text)?);
    let written = if path.exists() && !path.is_file() { write(&path) } else { write_whole(&path, write) };
    written.map_err(|error| failed(error.detail()))
}
