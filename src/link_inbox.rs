//! Hands a link to the app on a desktop, through a file in the journal's folder. A phone's system does that itself.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use journal::disk;
use rules::error::{Error, Result};

const LINK: &str = "link.txt";
const LOCK: &str = "running.lock";

/// Held by the app while it runs.
#[cfg_attr(not(feature = "screens"), expect(dead_code, reason = "only the screens take links"))]
pub(crate) struct LinkInbox {
    file: PathBuf,
    _lock: File,
}

fn lock_file(folder: &Path) -> io::Result<File> {
    File::options().read(true).write(true).create(true).truncate(false).open(folder.join(LOCK))
}

#[cfg(feature = "screens")]
impl LinkInbox {
    pub fn open(folder: &Path) -> io::Result<Self> {
        let lock = lock_file(folder)?;
        lock.lock_shared().map(|()| Self { file: folder.join(LINK), _lock: lock })
    }

    pub fn take(&self) -> Result<Option<String>> {
        // It is moved aside first, so that a link which arrives meanwhile is not deleted unread.
        let taken = self.file.with_extension("taken");
        let read = fs::rename(&self.file, &taken).and_then(|()| fs::read_to_string(&taken));
        match read.and_then(|link| fs::remove_file(&taken).map(|()| link)) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            link => link.map(Some).map_err(|error| Error::from(error).in_file(&self.file)),
        }
    }
}

pub(crate) fn is_app_running(folder: &Path) -> Result<bool> {
    match lock_file(folder).map_err(TryLockError::Error).and_then(|lock| lock.try_lock()) {
        Err(TryLockError::WouldBlock) => Ok(true),
        Err(TryLockError::Error(error)) if error.kind() != io::ErrorKind::NotFound => {
            Err(Error::from(error).in_file(folder))
        }
        _ => Ok(false),
    }
}

/// The app takes it at once if it runs, and otherwise when it starts.
pub(crate) fn leave(folder: &Path, link: &str) -> Result<()> {
    let write = || {
        fs::create_dir_all(folder)?;
        disk::write_whole(&folder.join(LINK), |unfinished| Ok(fs::write(unfinished, link)?))
    };
    write().map_err(|error| error.in_file(folder))
}
