//! Files that hold keys. Only their owner can read them, and no backup or export has them.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::path::Path;

use journal::disk;
use rules::error::{Error, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;
use text::message;

use crate::errors::internal;

/// `None` if there is no such file.
pub fn read<T: DeserializeOwned>(path: &Path) -> Result<Option<T>> {
    match fs::read(path) {
        Ok(bytes) => serde_json::from_slice(&bytes)
            .map_err(|_| Error::refused(message!("sync-bad-settings", file = path.display().to_string()))),
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(Error::from(error).in_file(path)),
    }
}

pub fn write(path: &Path, value: &impl Serialize) -> Result<()> {
    let (bytes, mut options) = (serde_json::to_vec(value).map_err(internal)?, File::options());
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    let mut write = || {
        fs::create_dir_all(path.with_file_name(""))?;
        disk::write_whole(path, |unfinished| {
            Ok(options.write(true).create_new(true).open(unfinished)?.write_all(&bytes)?)
        })
    };
    write().map_err(|error| error.in_file(path))
}

pub fn remove(path: &Path) -> Result<()> {
    disk::remove(path).map_err(|error| Error::from(error).in_file(path))
}
