//! SQL for lists. A deleted one keeps its row and its tasks keep its id, so that Undo brings both back.

use std::collections::BTreeMap;

use rules::error::Result;
use rules::planner::{Colour, List, ListId, TaskId, search};
use rusqlite::{Row, params};

use super::Store;
use super::columns::{Json, Named};
use super::uuids::free_uuid;

const ONE_OFF_TASKS: &str = "FROM tasks INDEXED BY tasks_by_list WHERE account = ? AND list IS NOT NULL AND deleted = 0
                             AND schedule IS NULL AND event IS NULL AND NOT tally AND NOT archived";

fn read(row: &Row) -> rusqlite::Result<List> {
    let (Named(colour), archived) = (row.get(2)?, row.get::<_, Option<Json<Vec<TaskId>>>>(3)?);
    let mut list = List::new(ListId(row.get(0)?), row.get(1)?, colour, archived.is_some());
    list.shared_as = row.get(4)?;
    Ok(list)
}

impl Store<'_> {
    /// The lists that are not deleted, in the user's order.
    pub fn lists(&self) -> Result<Vec<List>> {
        let sql = "SELECT id, name, colour, archived, shared_as FROM lists WHERE account = ? AND NOT deleted ORDER BY position, id";
        self.rows(sql, [self.account], read)
    }

    /// A list, even a deleted one.
    pub fn list(&self, id: ListId) -> Result<Option<List>> {
        self.row(
            "SELECT id, name, colour, archived, shared_as FROM lists WHERE account = ? AND id = ?",
            [self.account, id.0],
            read,
        )
    }

    /// Adds a list at the end. `import` is the number of the import that makes it.
    pub fn insert_list(&self, name: &str, colour: Colour, import: Option<i64>) -> Result<ListId> {
        let last = self.row("SELECT max(id) FROM lists WHERE account = ?", [self.account], |row| row.get(0))?;
        let id = last.flatten().map_or(1, |last: i64| last + 1);
        let taken: Vec<String> =
            self.rows("SELECT uuid FROM lists WHERE account = ?", [self.account], |row| row.get(0))?;
        let uuid =
            free_uuid(&format!("{} {}", self.uuid()?, search::plain(name)), |uuid| taken.iter().any(|own| own == uuid));
        let sql =
            "INSERT INTO lists (account, id, uuid, name, colour, position, import) VALUES (?1, ?2, ?3, ?4, ?5, ?2, ?6)";
        self.execute(sql, params![self.account, id, uuid, name, colour.name(), import])?;
        Ok(ListId(id))
    }

    pub fn edit_list(&self, id: ListId, name: &str, colour: Colour) -> Result<()> {
        let sql = "UPDATE lists SET name = ?, colour = ?, import = NULL WHERE account = ? AND id = ?";
        self.execute(sql, params![name, colour.name(), self.account, id.0]).map(drop)
    }

    pub fn set_list_order(&self, order: &[ListId]) -> Result<()> {
        let sql = "UPDATE lists SET position = key FROM json_each(?) AS place WHERE account = ? AND lists.id = value";
        self.execute(sql, params![Json(order), self.account]).map(drop)
    }

    pub fn set_list_deleted(&self, id: ListId, deleted: bool) -> Result<()> {
        self.execute("UPDATE lists SET deleted = ? WHERE account = ? AND id = ?", params![deleted, self.account, id.0])
            .map(drop)
    }

    /// Archives the list with these tasks, or with `None` brings it back. Returns the tasks that it was archived with.
    pub fn set_list_archived(&self, id: ListId, tasks: Option<&[TaskId]>) -> Result<Vec<TaskId>> {
        let sql = "SELECT archived FROM lists WHERE account = ? AND id = ? AND archived IS NOT NULL";
        let before = self.row(sql, [self.account, id.0], |row| row.get(0).map(|Json(tasks)| tasks))?;
        let sql = "UPDATE lists SET archived = ? WHERE account = ? AND id = ?";
        self.execute(sql, params![tasks.map(Json), self.account, id.0])?;
        Ok(before.unwrap_or_default())
    }

    /// For each list that has one-off tasks: how many are done, and how many there are.
    pub fn list_progress(&self) -> Result<BTreeMap<ListId, (u32, u32)>> {
        let sql = format!("SELECT list, count(finished_on), count(*) {ONE_OFF_TASKS} GROUP BY list");
        let rows = self.rows(&sql, [self.account], |row| Ok((ListId(row.get(0)?), (row.get(1)?, row.get(2)?))))?;
        Ok(rows.into_iter().collect())
    }

    pub fn list_progress_without(&self, list: ListId, task: TaskId) -> Result<(u32, u32)> {
        let sql = format!("SELECT count(finished_on), count(*) {ONE_OFF_TASKS} AND list = ? AND id != ?");
        Ok(self.row(&sql, [self.account, list.0, task.0], |row| row.try_into())?.unwrap_or_default())
    }
}
