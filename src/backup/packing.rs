//! The copy that Android's own backup takes and gives back. It is compressed, since the system keeps 25 MB at most.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use rusqlite::Connection;

use super::{Backups, Reason, copy_whole, failed, local, write_copy, write_whole};
use crate::error::Result;
use crate::planner::Moment;

pub(crate) fn pack(db: &Connection, path: &Path) -> Result<()> {
    let plain = path.with_extension("plain");
    write_copy(db, &plain)?;
    let compress = || {
        let mut packed = GzEncoder::new(File::create(path)?, Compression::default());
        io::copy(&mut File::open(&plain)?, &mut packed).and_then(|_| packed.finish())
    };
    compress().and(fs::remove_file(&plain)).map_err(|error| failed(path, error))
}

impl Backups {
    /// It joins the backups, and becomes the journal only where there is none.
    pub fn unpack(&self, packed: &Path, now: Moment) -> Result<()> {
        let expand = |unfinished: &Path| {
            Ok(io::copy(&mut GzDecoder::new(File::open(packed)?), &mut File::create(unfinished)?).map(drop)?)
        };
        self.add(Reason::Restore, local(now), |path| {
            write_whole(path, expand).map_err(|error| failed(packed, error.detail()))
        })?;
        match self.newest_good()?.filter(|_| !self.journal.exists()) {
            Some(backup) => copy_whole(&backup.path, &self.journal),
            None => Ok(()),
        }
    }
}
