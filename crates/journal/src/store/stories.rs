//! The stories that were added, and each account's saved games.

use chrono::{DateTime, Utc};
use formats::story_library::Cover;
use games::story::{File, Files, Game, media_type};
use rules::error::Result;
use rusqlite::{Connection, OptionalExtension, params};

use super::columns::Json;
use super::{Store, sql_error};

/// The covers of the added stories, ordered by title.
pub(crate) fn covers(db: &Connection) -> Result<Vec<Cover>> {
    let mut statement =
        db.prepare_cached("SELECT id, title, goal, rooms, scene FROM stories ORDER BY id").map_err(sql_error)?;
    let covers = statement
        .query_map([], |row| {
            Ok(Cover { id: row.get(0)?, title: row.get(1)?, goal: row.get(2)?, rooms: row.get(3)?, scene: row.get(4)? })
        })
        .map_err(sql_error)?;
    covers.collect::<Result<_, _>>().map_err(sql_error)
}

pub(crate) fn edition(db: &Connection, id: &str) -> Result<Option<i64>> {
    db.prepare_cached("SELECT edition FROM stories WHERE id = ?")
        .map_err(sql_error)?
        .query_row([id], |row| row.get(0))
        .optional()
        .map_err(sql_error)
}

/// Adds a story, replacing any with the same id.
pub(crate) fn add(db: &Connection, cover: &Cover, files: &Files) -> Result<()> {
    remove(db, &cover.id)?;
    let sql = "INSERT INTO stories (id, title, goal, rooms, scene) VALUES (?, ?, ?, ?, ?)";
    db.execute(sql, params![cover.id, cover.title, cover.goal, cover.rooms, cover.scene]).map_err(sql_error)?;
    let (edition, mut insert) =
        (db.last_insert_rowid(), db.prepare("INSERT INTO story_files VALUES (?, ?, ?)").map_err(sql_error)?);
    for file in files.iter() {
        insert.execute(params![edition, file.path, &*file.bytes]).map_err(sql_error)?;
    }
    Ok(())
}

/// Deletes a story. Its saved games stay, in case it is added again.
pub(crate) fn remove(db: &Connection, id: &str) -> Result<()> {
    db.execute("DELETE FROM stories WHERE id = ?", [id]).map_err(sql_error)?;
    Ok(())
}

/// A story's files. Media files come back empty, and are read only when shown.
pub(crate) fn files(db: &Connection, edition: i64) -> Result<Files> {
    let mut statement = db.prepare("SELECT path FROM story_files WHERE edition = ?").map_err(sql_error)?;
    let files = statement.query_map([edition], |row| row.get::<_, String>(0)).map_err(sql_error)?.map(|path| {
        let path = path.map_err(sql_error)?;
        let bytes = if media_type(&path).is_some() { None } else { file(db, edition, &path)? };
        Ok(File { path, bytes: bytes.unwrap_or_default() })
    });
    Ok(Files::new(files.collect::<Result<_>>()?))
}

pub(super) fn whole_files(db: &Connection, edition: i64) -> Result<Files> {
    let mut statement = db.prepare("SELECT path, bytes FROM story_files WHERE edition = ?").map_err(sql_error)?;
    let files =
        statement.query_map([edition], |row| Ok(File { path: row.get(0)?, bytes: row.get(1)? })).map_err(sql_error)?;
    Ok(Files::new(files.collect::<Result<_, _>>().map_err(sql_error)?))
}

pub(crate) fn file(db: &Connection, edition: i64, path: &str) -> Result<Option<Vec<u8>>> {
    let mut statement =
        db.prepare_cached("SELECT bytes FROM story_files WHERE edition = ? AND path = ?").map_err(sql_error)?;
    statement.query_row(params![edition, path], |row| row.get(0)).optional().map_err(sql_error)
}

impl Store<'_> {
    pub fn game(&self, story: &str) -> Result<Option<Game>> {
        let sql = "SELECT game FROM story_saves WHERE account = ? AND story = ?";
        self.row(sql, params![self.account, story], |row| row.get(0).map(|Json(game)| game))
    }

    pub fn played_at(&self, story: &str) -> Result<Option<DateTime<Utc>>> {
        let sql = "SELECT played_at FROM story_saves WHERE account = ? AND story = ?";
        self.row(sql, params![self.account, story], |row| row.get(0))
    }

    pub fn save_game(&self, story: &str, at: DateTime<Utc>, game: &Game) -> Result<()> {
        self.execute("REPLACE INTO story_saves VALUES (?, ?, ?, ?)", params![self.account, story, at, Json(game)])?;
        Ok(())
    }

    /// The ids of the stories with a saved game, last played first.
    pub fn stories_played(&self) -> Result<Vec<String>> {
        let sql = "SELECT story FROM story_saves WHERE account = ? ORDER BY played_at DESC, rowid DESC";
        self.rows(sql, [self.account], |row| row.get(0))
    }
}
