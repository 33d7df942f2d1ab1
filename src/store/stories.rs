//! The stories that were added, and each account's saved games.

use chrono::{DateTime, Utc};
use rusqlite::{Connection, OptionalExtension, params};

use super::Store;
use super::columns::Json;
use crate::error::Result;
use crate::games::story::{File, Files, Game, media_type};
use crate::shelf::Cover;

/// In the order of their titles.
pub(crate) fn covers(db: &Connection) -> Result<Vec<Cover>> {
    let mut statement = db.prepare_cached("SELECT id, title, goal, rooms, scene FROM stories ORDER BY id")?;
    let covers = statement.query_map([], |row| {
        Ok(Cover { id: row.get(0)?, title: row.get(1)?, goal: row.get(2)?, rooms: row.get(3)?, scene: row.get(4)? })
    })?;
    Ok(covers.collect::<Result<_, _>>()?)
}

pub(crate) fn edition(db: &Connection, id: &str) -> Result<Option<i64>> {
    Ok(db.prepare_cached("SELECT edition FROM stories WHERE id = ?")?.query_row([id], |row| row.get(0)).optional()?)
}

/// In place of any story with the same id.
pub(crate) fn add(db: &Connection, cover: &Cover, files: &Files) -> Result<()> {
    remove(db, &cover.id)?;
    let sql = "INSERT INTO stories (id, title, goal, rooms, scene) VALUES (?, ?, ?, ?, ?)";
    db.execute(sql, params![cover.id, cover.title, cover.goal, cover.rooms, cover.scene])?;
    let (edition, mut insert) = (db.last_insert_rowid(), db.prepare("INSERT INTO story_files VALUES (?, ?, ?)")?);
    for file in files.iter() {
        insert.execute(params![edition, file.path, &*file.bytes])?;
    }
    Ok(())
}

/// Its saves stay, for the day that it is added again.
pub(crate) fn remove(db: &Connection, id: &str) -> Result<()> {
    db.execute("DELETE FROM stories WHERE id = ?", [id])?;
    Ok(())
}

/// Media come without their bytes, which are read only to be shown.
pub(crate) fn files(db: &Connection, edition: i64) -> Result<Files> {
    let mut statement = db.prepare("SELECT path FROM story_files WHERE edition = ?")?;
    let files = statement.query_map([edition], |row| row.get::<_, String>(0))?.map(|path| {
        let path = path?;
        let bytes = if media_type(&path).is_some() { None } else { file(db, edition, &path)? };
        Ok(File { path, bytes: bytes.unwrap_or_default().into() })
    });
    Ok(Files::new(files.collect::<Result<_>>()?))
}

pub(super) fn whole_files(db: &Connection, edition: i64) -> Result<Files> {
    let mut statement = db.prepare("SELECT path, bytes FROM story_files WHERE edition = ?")?;
    let files =
        statement.query_map([edition], |row| Ok(File { path: row.get(0)?, bytes: row.get::<_, Vec<_>>(1)?.into() }))?;
    Ok(Files::new(files.collect::<Result<_, _>>()?))
}

pub(crate) fn file(db: &Connection, edition: i64, path: &str) -> Result<Option<Vec<u8>>> {
    let mut statement = db.prepare_cached("SELECT bytes FROM story_files WHERE edition = ? AND path = ?")?;
    Ok(statement.query_row(params![edition, path], |row| row.get(0)).optional()?)
}

impl Store<'_> {
    pub fn game(&self, story: &str) -> Result<Option<Game>> {
        let sql = "SELECT game FROM story_saves WHERE account = ? AND story = ?";
        self.row(sql, params![self.account, story], |row| row.get(0).map(|Json(game)| game))
    }

    pub fn save_game(&self, story: &str, at: DateTime<Utc>, game: &Game) -> Result<()> {
        self.execute("REPLACE INTO story_saves VALUES (?, ?, ?, ?)", params![self.account, story, at, Json(game)])?;
        Ok(())
    }

    /// The latest first.
    pub fn stories_played(&self) -> Result<Vec<String>> {
        let sql = "SELECT story FROM story_saves WHERE account = ? ORDER BY played_at DESC, rowid DESC";
        self.rows(sql, [self.account], |row| row.get(0))
    }
}
