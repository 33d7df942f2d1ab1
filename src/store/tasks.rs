//! Tasks, habits and tallies. A deleted one keeps its row, for Undo and for the ledger's sake.

use chrono::NaiveDate;
use rusqlite::{Row, ToSql, params, params_from_iter};
use uuid::Uuid;

use super::Store;
use super::columns::Json;
use crate::error::Result;
use crate::planner::{Details, Task, TaskId, Timing};

pub(super) const COLUMNS: &str =
    "id, title, notes, difficulty, attribute, schedule, due, added_on, added_late, finished_on, check_ins, position,
     alarms, rings_until_answered, rounds, tally, target, checklist, tags, flagged, due_time, archived, steps_from, eras,
     brought";

const PLACES: &str = "?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20, ?21,
                      ?22, ?23, ?24, ?25";

pub(super) fn read(row: &Row) -> rusqlite::Result<Task> {
    let schedule = row.get::<_, Option<_>>(5)?.map(|Json(schedule)| schedule);
    Ok(Task {
        id: row.get(0)?,
        details: Details {
            title: row.get(1)?,
            notes: row.get(2)?,
            difficulty: row.get(3)?,
            attribute: row.get(4)?,
            timing: Timing { schedule, due: row.get(6)?, rounds: row.get(14)? },
            alarms: row.get(12).map(|Json(alarms)| alarms)?,
            rings_until_answered: row.get(13)?,
            tally: row.get(15)?,
            target: row.get::<_, Option<_>>(16)?.map(|Json(target)| target),
            checklist: row.get(17).map(|Json(steps)| steps)?,
            tags: row.get(18).map(|Json(tags)| tags)?,
            flagged: row.get(19)?,
            due_time: row.get(20)?,
        },
        added_on: row.get(7)?,
        added_late: row.get(8)?,
        finished_on: row.get(9)?,
        check_ins: row.get(10)?,
        position: row.get(11)?,
        archived: row.get(21)?,
        steps_from: row.get(22)?,
        eras: row.get(23).map(|Json(eras)| eras)?,
        brought: row.get::<_, Option<_>>(24)?.map(|Json(brought)| brought),
    })
}

impl Store<'_> {
    pub fn task(&self, id: TaskId) -> Result<Option<Task>> {
        let sql = format!("SELECT {COLUMNS} FROM tasks WHERE account = ? AND id = ? AND deleted = 0");
        self.row(&sql, params![self.account, id], read)
    }

    /// Of a deleted task too, which the Journal still tells of.
    pub fn title(&self, id: TaskId) -> Result<Option<String>> {
        self.row("SELECT title FROM tasks WHERE account = ? AND id = ?", params![self.account, id], |row| row.get(0))
    }

    /// What is not archived, and was not finished before this day, in the list's order.
    pub fn tasks_open_on(&self, day: NaiveDate) -> Result<Vec<Task>> {
        // Two searches of the index, where OR would read ten years of finished tasks.
        let sql = format!(
            "SELECT {COLUMNS} FROM tasks WHERE account = ?1 AND deleted = 0 AND finished_on IS NULL AND NOT archived
             UNION ALL
             SELECT {COLUMNS} FROM tasks WHERE account = ?1 AND deleted = 0 AND finished_on >= ?2 AND NOT archived"
        );
        let mut tasks = self.rows(&sql, params![self.account, day], read)?;
        tasks.sort_by_key(|task| task.position);
        Ok(tasks)
    }

    pub fn tasks_with_alarms(&self) -> Result<Vec<Task>> {
        let sql = format!(
            "SELECT {COLUMNS} FROM tasks
             WHERE account = ? AND deleted = 0 AND finished_on IS NULL AND alarms != '[]' AND NOT archived"
        );
        self.rows(&sql, [self.account], read)
    }

    /// The rest: what is archived, and then the latest finished first.
    pub fn tasks_closed_on(&self, day: NaiveDate) -> Result<Vec<Task>> {
        let sql = format!(
            "SELECT {COLUMNS} FROM tasks WHERE account = ? AND deleted = 0 AND (finished_on < ? OR archived)
             ORDER BY archived DESC, finished_on DESC, position"
        );
        self.rows(&sql, params![self.account, day], read)
    }

    /// Open or not, in the list's order.
    pub fn repeating_or_archived_tasks(&self) -> Result<Vec<Task>> {
        let sql = format!(
            "SELECT {COLUMNS} FROM tasks INDEXED BY repeating_tasks
             WHERE account = ? AND deleted = 0 AND (schedule IS NOT NULL OR archived) ORDER BY position"
        );
        self.rows(&sql, [self.account], read)
    }

    /// Positions are the ids, shuffled by moves, so a task with this id comes at the end of the list.
    pub fn next_task_id(&self) -> Result<TaskId> {
        let last = self.row("SELECT max(id) FROM tasks WHERE account = ?", [self.account], |row| row.get(0))?;
        Ok(TaskId(last.flatten().map_or(1, |last: i64| last + 1)))
    }

    /// With the import that brought it, and what it was known by there.
    pub fn insert_task(&self, task: &Task, source: Option<(i64, &str)>) -> Result<()> {
        let sql = format!(
            "INSERT INTO tasks ({COLUMNS}, account, uuid, import, origin) VALUES ({PLACES}, ?26, ?27, ?28, ?29)"
        );
        let (import, origin) = source.unzip();
        self.write_task(&sql, task, params![Uuid::new_v4().to_string(), import, origin])?;
        self.save_words(task)
    }

    /// After a change to its text, [`Self::save_words`] too.
    pub fn save_task(&self, task: &Task) -> Result<()> {
        // All but the id, whose index would be written for nothing.
        let (columns, places) = (COLUMNS.trim_start_matches("id,"), PLACES.trim_start_matches("?1,"));
        self.write_task(
            &format!("UPDATE tasks SET ({columns}) = ({places}) WHERE account = ?26 AND id = ?1"),
            task,
            &[],
        )
    }

    fn write_task(&self, sql: &str, task: &Task, more: &[&dyn ToSql]) -> Result<()> {
        let (details, timing) = (&task.details, &task.details.timing);
        let columns = params![
            task.id,
            details.title,
            details.notes,
            details.difficulty,
            details.attribute,
            timing.schedule.as_ref().map(Json),
            timing.due,
            task.added_on,
            task.added_late,
            task.finished_on,
            task.check_ins,
            task.position,
            Json(&details.alarms),
            details.rings_until_answered,
            timing.rounds,
            details.tally,
            details.target.as_ref().map(Json),
            Json(&details.checklist),
            Json(&details.tags),
            details.flagged,
            details.due_time,
            task.archived,
            task.steps_from,
            Json(&task.eras),
            task.brought.map(Json),
            self.account
        ];
        self.execute(sql, params_from_iter(columns.iter().chain(more))).map(drop)
    }

    pub fn set_deleted(&self, id: TaskId, deleted: bool) -> Result<()> {
        // Deletions are numbered, so that the latest can be listed first.
        let sql =
            "UPDATE tasks SET deleted = iif(?1, (SELECT max(max(deleted), 0) + 1 FROM tasks WHERE account = ?2), 0)
                   WHERE account = ?2 AND id = ?3";
        self.execute(sql, params![deleted, self.account, id]).map(drop)
    }

    /// The id and title of each of the last fifty deleted, latest first.
    pub fn recently_deleted(&self) -> Result<Vec<(TaskId, String)>> {
        let sql = "SELECT id, title FROM tasks WHERE account = ? AND deleted > 0 ORDER BY deleted DESC LIMIT 50";
        self.rows(sql, [self.account], |row| row.try_into())
    }

    /// All that is not deleted, in the list's order, each with the id that is its own on any device.
    pub fn tasks_with_uuids(&self) -> Result<Vec<(Task, String)>> {
        let sql = format!("SELECT {COLUMNS}, uuid FROM tasks WHERE account = ? AND deleted = 0 ORDER BY position");
        self.rows(&sql, [self.account], |row| Ok((read(row)?, row.get("uuid")?)))
    }

    /// Deleted ones too.
    pub(super) fn each_task(&self, mut visit: impl FnMut(Task) -> Result<()>) -> Result<()> {
        let mut query = self.db.prepare(&format!("SELECT {COLUMNS} FROM tasks WHERE account = ?"))?;
        query.query_map([self.account], read)?.try_for_each(|task| visit(task?))
    }

    /// Deleted ones too, since they may be restored.
    pub fn tasks_changed_after(&self, day: NaiveDate) -> Result<Vec<Task>> {
        let sql = format!(
            "SELECT {COLUMNS} FROM tasks
             WHERE account = ?1 AND (added_on > ?2 OR finished_on >= ?2 OR schedule IS NOT NULL OR eras != '[]'
                 OR json_extract(brought, '$.on') > ?2)"
        );
        self.rows(&sql, params![self.account, day], read)
    }
}
