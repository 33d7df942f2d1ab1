//! Opens the database: checks that it is ours before any write, then migrates it.

use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags, TransactionBehavior};
use rusqlite_migration::{M, Migrations};

use crate::error::{Error, ErrorKind, Result};
use crate::text::text;

/// A released step is never edited: add another.
const STEPS: &[M] = &[
    M::up(include_str!("migrations/001-first.sql")),
    M::up(include_str!("migrations/002-alarms.sql")),
    M::up(include_str!("migrations/003-stories.sql")),
    M::up(include_str!("migrations/004-growth.sql")),
];

/// Set by the first migration.
const APPLICATION_ID: i64 = 0x484a_726e;

/// How long to wait for another process's write.
const PATIENCE: Duration = Duration::from_secs(10);

pub(crate) fn open(file: &Path) -> Result<Connection> {
    if let Some(folder) = file.parent() {
        if folder.exists() && !folder.is_dir() {
            return Err(Error::new(ErrorKind::Storage, text!("cause-not-a-folder")));
        }
        fs::create_dir_all(folder)?;
    }
    // The bundled SQLite reads a name that starts with "file:" as a URI, whatever the flags say.
    let mut db = Connection::open_with_flags(std::path::absolute(file)?, OpenFlags::default())?;
    db.busy_timeout(PATIENCE)?;
    db.set_transaction_behavior(TransactionBehavior::Immediate);
    db.set_prepared_statement_cache_capacity(64);

    // Closing folds the log into the file, which must not happen to one that we refuse.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true)?;
    // Changing the journal mode does not wait for a lock by itself, and two first runs can meet here.
    let started = Instant::now();
    while let Err(error) = prepare(&mut db) {
        if error.kind() != ErrorKind::Busy || started.elapsed() > PATIENCE {
            return Err(error);
        }
        thread::sleep(Duration::from_millis(10));
    }
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false)?;
    #[cfg(any(phone, android_core))]
    keep_room_to_read(&db)?;
    Ok(db)
}

/// Even reading needs the log's index, a file that is otherwise deleted on closing. On a phone each alarm opens the
/// journal anew, and must be able to on a full disk.
#[cfg(any(phone, android_core))]
fn keep_room_to_read(db: &Connection) -> Result<()> {
    use rusqlite::ffi;

    // The log itself is emptied on closing, so that the one file still holds everything.
    db.pragma_update(None, "journal_size_limit", 0)?;
    let mut on: std::ffi::c_int = 1;
    // SAFETY: the handle is open, and this operation takes a pointer to an int.
    let code = unsafe {
        ffi::sqlite3_file_control(db.handle(), c"main".as_ptr(), ffi::SQLITE_FCNTL_PERSIST_WAL, (&raw mut on).cast())
    };
    if code == ffi::SQLITE_OK { Ok(()) } else { Err(Error::new(ErrorKind::Storage, ffi::code_to_str(code))) }
}

fn prepare(db: &mut Connection) -> Result<()> {
    let version = version(db)?;
    db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")?;
    if version == STEPS.len() {
        return Ok(());
    }
    match Migrations::from_slice(STEPS).to_latest(db) {
        Ok(()) => Ok(()),
        // The version is read before the lock is taken, so another process may have got there first.
        Err(_) if self::version(db)? == STEPS.len() => Ok(()),
        Err(rusqlite_migration::Error::RusqliteError { err, .. }) => Err(err.into()),
        Err(error) => Err(Error::new(ErrorKind::Storage, error)),
    }
}

/// How many migrations the file has had. Refuses one that is not ours, or is from a later version.
fn version(db: &Connection) -> Result<usize> {
    let (application, version, tables): (i64, i64, i64) = db.query_row(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    match (application, usize::try_from(version)) {
        (0, Ok(0)) if tables == 0 => Ok(0),
        (APPLICATION_ID, Ok(version)) if version > STEPS.len() => Err(Error::new(ErrorKind::Newer, version)),
        (APPLICATION_ID, Ok(version @ 1..)) => Ok(version),
        _ => Err(Error::new(ErrorKind::Damaged, text!("cause-not-a-journal"))),
    }
}
