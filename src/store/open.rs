//! Opens the database: checks that it is ours before any write, then migrates it.

use std::ffi::c_int;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags, Transaction, TransactionBehavior, ffi};
use rusqlite_migration::{M, Migrations};

use crate::error::{Error, ErrorKind, Result};
use crate::text::text;

/// A released step is never edited: add another.
fn steps() -> Vec<M<'static>> {
    vec![
        M::up(include_str!("migrations/001-first.sql")),
        M::up(include_str!("migrations/002-alarms.sql")),
        M::up(include_str!("migrations/003-stories.sql")),
        M::up(include_str!("migrations/004-growth.sql")),
        M::up_with_hook(include_str!("migrations/005-planner.sql"), |db: &Transaction| {
            Ok(super::search::index_all(db)?)
        }),
        M::up(include_str!("migrations/006-transfer.sql")),
        M::up(include_str!("migrations/007-expeditions.sql")),
        M::up(include_str!("migrations/008-preferences.sql")),
    ]
}

/// Set by the first migration.
const APPLICATION_ID: i64 = 0x484a_726e;

/// How long to wait for another process's write.
const PATIENCE: Duration = Duration::from_secs(10);

/// `keep` is given the database as it is before any migration, or nothing if it is new.
pub(crate) fn open(file: &Path, keep: impl Fn(Option<&Connection>) -> Result<()>) -> Result<Connection> {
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
    db.set_prepared_statement_cache_capacity(128);

    leave_as_it_is(&db)?;
    // Changing the journal mode does not wait for a lock by itself, and two first runs can meet here.
    let started = Instant::now();
    while let Err(error) = prepare(&mut db, &keep) {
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

/// Closing folds the log into the file, which must not happen to one that is damaged or that we refuse.
pub(crate) fn leave_as_it_is(db: &Connection) -> Result<()> {
    Ok(db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).map(drop)?)
}

/// Even reading needs the log's index, a file that is otherwise deleted on closing. On a phone each alarm opens the
/// journal anew, and must be able to on a full disk.
#[cfg(any(phone, android_core))]
fn keep_room_to_read(db: &Connection) -> Result<()> {
    // The log itself is emptied on closing, so that the one file still holds everything.
    db.pragma_update(None, "journal_size_limit", 0)?;
    let code = control(db, ffi::SQLITE_FCNTL_PERSIST_WAL, &mut 1);
    if code == ffi::SQLITE_OK { Ok(()) } else { Err(Error::new(ErrorKind::Storage, ffi::code_to_str(code))) }
}

fn prepare(db: &mut Connection, keep: impl Fn(Option<&Connection>) -> Result<()>) -> Result<()> {
    let version = version(db)?;
    db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")?;
    if version == steps().len() {
        return Ok(());
    }
    keep(Some(&*db).filter(|_| version > 0))?;
    migrate(db)
}

pub(super) fn migrate(db: &mut Connection) -> Result<()> {
    match Migrations::new(steps()).to_latest(db) {
        Ok(()) => Ok(()),
        // The version is read before the lock is taken, so another process may have got there first.
        Err(_) if version(db)? == steps().len() => Ok(()),
        Err(rusqlite_migration::Error::RusqliteError { err, .. }) => Err(err.into()),
        Err(error) => Err(Error::new(ErrorKind::Storage, error)),
    }
}

/// In memory, as it was after so many migrations.
pub(super) fn empty(version: usize) -> Result<Connection> {
    let mut db = Connection::open_in_memory()?;
    Migrations::new(steps()).to_version(&mut db, version).map_err(|error| Error::new(ErrorKind::Storage, error))?;
    Ok(db)
}

/// Reads every page and every index.
pub(crate) fn check(db: &Connection) -> rusqlite::Result<()> {
    match db.query_row("PRAGMA integrity_check(1)", [], |row| row.get::<_, String>(0))? {
        verdict if verdict == "ok" => Ok(()),
        fault => {
            let fault = fault.lines().last().map(|line| line.replace(char::is_control, " "));
            Err(rusqlite::Error::SqliteFailure(ffi::Error::new(ffi::SQLITE_CORRUPT), fault))
        }
    }
}

/// Whether another file has taken its name, as after a damaged one is set aside.
pub(crate) fn has_moved(db: &Connection) -> bool {
    let mut has_moved: c_int = 0;
    // Windows has no answer, but there an open file cannot move.
    control(db, ffi::SQLITE_FCNTL_HAS_MOVED, &mut has_moved) == ffi::SQLITE_OK && has_moved != 0
}

/// For the operations that take a pointer to an int.
fn control(db: &Connection, operation: c_int, value: &mut c_int) -> c_int {
    // SAFETY: the handle is open, and the pointer outlives the call.
    unsafe { ffi::sqlite3_file_control(db.handle(), c"main".as_ptr(), operation, std::ptr::from_mut(value).cast()) }
}

/// How many migrations the file has had. Refuses one that is not ours, or is from a later version.
pub(super) fn version(db: &Connection) -> Result<usize> {
    let (application, version, tables): (i64, i64, i64) = db.query_row(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
        [],
        |row| row.try_into(),
    )?;
    match (application, usize::try_from(version)) {
        (0, Ok(0)) if tables == 0 => Ok(0),
        (APPLICATION_ID, Ok(version)) if version > steps().len() => Err(Error::new(ErrorKind::Newer, version)),
        (APPLICATION_ID, Ok(version @ 1..)) => Ok(version),
        _ => Err(Error::new(ErrorKind::Damaged, text!("cause-not-a-journal"))),
    }
}
