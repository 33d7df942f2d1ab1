//! Puts an export on the disk, without losing what was there.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use formats::write::{calendar, sheet};
use rules::error::{Error, Result};
use text::message;

use super::account_file;
use crate::FILE_NAME;
use crate::disk::write_whole;
use crate::store::is_a_journal;

/// Which existing files an export may overwrite. A journal's own files are never overwritten.
#[derive(Clone, Copy, PartialEq)]
pub enum Replace {
    /// Only an earlier export or an empty file.
    OwnExport,
    /// Any file, because the user confirmed it.
    Anything,
}

pub fn save(path: &Path, bytes: &[u8], replace: Replace) -> Result<()> {
    let shown = path.display().to_string();
    let failed =
        |error: Error| Error::refused(message!("export-failed", path = shown.as_str(), detail = error.detail()));
    // Follow symbolic links, so that the target is replaced and the link stays.
    let in_its_folder = || {
        Ok::<_, io::Error>(
            std::path::absolute(path)?.with_file_name("").canonicalize()?.join(path.file_name().unwrap_or_default()),
        )
    };
    let path = path.canonicalize().or_else(|_| in_its_folder()).map_err(|error| failed(error.into()))?;
    let mut start = Vec::new();
    if path.is_file() {
        File::open(&path)
            .and_then(|file| file.take(1 << 26).read_to_end(&mut start))
            .map_err(|error| failed(error.into()))?;
    }
    if is_a_journal(&start) || belongs_to_a_journal(&path) {
        return Err(Error::refused(message!("export-over-the-journal", path = shown.as_str())));
    }
    if replace == Replace::OwnExport && !is_own_export(&start) {
        return Err(Error::refused(message!("cli-export-over-another", path = shown.as_str())));
    }
    match path.metadata() {
        // A pipe or a device cannot be replaced by renaming, so write to it directly.
        Ok(there) if !there.is_file() => fs::write(&path, bytes).map_err(Error::from),
        there => write_whole(&path, |unfinished| {
            let mut file = create_private(unfinished)?;
            file.write_all(bytes)?;
            Ok(there.iter().try_for_each(|there| file.set_permissions(there.permissions()))?)
        }),
    }
    .map_err(failed)
}

fn create_private(path: &Path) -> io::Result<File> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.write(true).create_new(true).open(path)
}

/// Whether the path is a journal's database, one of SQLite's files beside it, or a backup.
fn belongs_to_a_journal(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_among_backups =
        path.parent().is_some_and(|folder| folder.ends_with("backups") && folder.with_file_name(FILE_NAME).exists());
    is_among_backups
        || name.strip_prefix(FILE_NAME).is_some_and(|ending| ["", "-wal", "-shm", "-journal"].contains(&ending))
}

fn is_own_export(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let mut lines = text.trim_start_matches('\u{feff}').lines().filter(|line| !line.trim().is_empty());
    // A todo.txt is ours only if every line has our id. Other lines may be tasks that exist nowhere else.
    let has_our_id =
        |line: &str| line.split(' ').any(|word| word.strip_prefix("uuid:").is_some_and(|id| id.len() == 36));
    account_file::begins(bytes)
        || lines.clone().next().is_some_and(sheet::is_header)
        || lines.clone().take(3).any(|line| line == calendar::MAKER)
        || lines.all(has_our_id)
}
