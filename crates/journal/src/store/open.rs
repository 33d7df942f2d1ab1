//! Opens the database: checks that it is ours before any write, then migrates it.

use std::ffi::c_int;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

use formats::database::SQLITE;
use rules::error::{Error, ErrorKind, Result};
use rusqlite::config::DbConfig;
use rusqlite::{Connection, OpenFlags, Transaction, TransactionBehavior, ffi};
use rusqlite_migration::{M, Migrations};
use text::message;

use super::sql_error;

/// The schema migrations. Never edit one that has been released: add a new one.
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
        M::up(include_str!("migrations/009-care.sql")),
        M::up(include_str!("migrations/010-lists.sql")),
        M::up(include_str!("migrations/011-sync.sql")),
        M::up(include_str!("migrations/012-party.sql")),
        M::up(include_str!("migrations/013-camp.sql")),
    ]
}

/// Set by the first migration.
const APPLICATION_ID: i64 = 0x484a_726e;

/// How long to wait for another process's write.
const PATIENCE: Duration = Duration::from_secs(10);

/// Opens and migrates the database. Before migrating, calls `keep` with the old database, or `None` if it is new.
pub(crate) fn open(file: &Path, keep: impl Fn(Option<&Connection>) -> Result<()>) -> Result<Connection> {
    if let Some(folder) = file.parent() {
        if folder.exists() && !folder.is_dir() {
            return Err(Error::new(ErrorKind::Storage, message!("cause-not-a-folder")));
        }
        fs::create_dir_all(folder)?;
    }
    // The bundled SQLite reads a name that starts with "file:" as a URI, whatever the flags say.
    let mut db = Connection::open_with_flags(std::path::absolute(file)?, OpenFlags::default()).map_err(sql_error)?;
    db.busy_timeout(PATIENCE).map_err(sql_error)?;
    db.set_transaction_behavior(TransactionBehavior::Immediate);
    db.set_prepared_statement_cache_capacity(128);
    // Otherwise SQLite compiles a query again whenever a date that it compares with changes.
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true).map_err(sql_error)?;

    skip_checkpoint_on_close(&db)?;
    // Retry while busy: setting the journal mode does not wait for locks, and two processes may start at once.
    let started = Instant::now();
    while let Err(error) = prepare(&mut db, &keep) {
        if error.kind() != ErrorKind::Busy || started.elapsed() > PATIENCE {
            return Err(error);
        }
        thread::sleep(Duration::from_millis(10));
    }
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, false).map_err(sql_error)?;
    Ok(db)
}

/// Stops SQLite from merging the write-ahead log into the file on closing. Used for damaged or refused files.
pub(crate) fn skip_checkpoint_on_close(db: &Connection) -> Result<()> {
    db.set_db_config(DbConfig::SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, true).map(drop).map_err(sql_error)
}

/// Keeps the write-ahead log's index file after closing. SQLite needs it even to read, and cannot create it on a full
/// disk. On a phone, each alarm opens the journal again.
pub(crate) fn keep_wal_index(db: &Connection) -> Result<()> {
    // The log itself is emptied on closing, so that the one file still holds everything.
    db.pragma_update(None, "journal_size_limit", 0).map_err(sql_error)?;
    let code = control(db, ffi::SQLITE_FCNTL_PERSIST_WAL, &mut 1);
    if code == ffi::SQLITE_OK { Ok(()) } else { Err(Error::new(ErrorKind::Storage, ffi::code_to_str(code))) }
}

fn prepare(db: &mut Connection, keep: impl Fn(Option<&Connection>) -> Result<()>) -> Result<()> {
    let version = version(db)?;
    // On Apple's systems only `fullfsync` reaches the disk. Elsewhere it does nothing.
    db.execute_batch(
        "PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON",
    )
    .map_err(sql_error)?;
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
        Err(rusqlite_migration::Error::RusqliteError { err, .. }) => Err(sql_error(err)),
        Err(error) => Err(Error::new(ErrorKind::Storage, error.to_string())),
    }
}

pub(super) fn migrate_to(db: &mut Connection, version: usize) -> Result<()> {
    Migrations::new(steps()).to_version(db, version).map_err(|error| Error::new(ErrorKind::Storage, error.to_string()))
}

/// Whether another connection holds the lock for writing.
pub(crate) fn is_locked(db: &Connection) -> Result<bool> {
    db.busy_timeout(Duration::ZERO).map_err(sql_error)?;
    let taken = Transaction::new_unchecked(db, TransactionBehavior::Immediate).and_then(Transaction::rollback);
    db.busy_timeout(PATIENCE).map_err(sql_error)?;
    match taken.map_err(sql_error) {
        Err(error) if error.kind() == ErrorKind::Busy => Ok(true),
        taken => taken.map(|()| false),
    }
}

/// Whether a file that starts with these bytes is a journal database.
pub(crate) fn is_a_journal(start: &[u8]) -> bool {
    start.starts_with(SQLITE) && start.get(68..72) == Some(&(APPLICATION_ID as u32).to_be_bytes())
}

/// Whether the database file was moved or replaced since it was opened, as happens in recovery from damage.
pub(crate) fn has_moved(db: &Connection) -> bool {
    let mut has_moved: c_int = 0;
    // Windows does not support this check, but there an open file cannot be moved.
    control(db, ffi::SQLITE_FCNTL_HAS_MOVED, &mut has_moved) == ffi::SQLITE_OK && has_moved != 0
}

/// Calls `sqlite3_file_control` with an operation that takes a pointer to an int.
fn control(db: &Connection, operation: c_int, value: &mut c_int) -> c_int {
    // SAFETY: the handle is open, and the pointer outlives the call.
    unsafe { ffi::sqlite3_file_control(db.handle(), c"main".as_ptr(), operation, std::ptr::from_mut(value).cast()) }
}

/// How many migrations the file has had. Refuses one that is not ours, or is from a later version.
pub(super) fn version(db: &Connection) -> Result<usize> {
    let (application, version, tables): (i64, i64, i64) = db
        .query_row(
            "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
         FROM pragma_application_id, pragma_user_version",
            [],
            |row| row.try_into(),
        )
        .map_err(sql_error)?;
    match (application, usize::try_from(version)) {
        (0, Ok(0)) if tables == 0 => Ok(0),
        (APPLICATION_ID, Ok(version)) if version > steps().len() => Err(Error::new(ErrorKind::Newer, version)),
        (APPLICATION_ID, Ok(version @ 1..)) => Ok(version),
        _ => Err(Error::new(ErrorKind::Damaged, message!("cause-not-a-journal"))),
    }
}
