//! SQL for tasks, habits and tallies. A deleted one keeps its row, because Undo and the ledger need it.

use chrono::NaiveDate;
use rules::error::Result;
use rules::planner::{Details, ListId, Priority, Reminder, Task, TaskId, Timing};
use rusqlite::{Row, ToSql, params, params_from_iter};
use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::columns::{Date, Json, Named};
use super::uuids::uuid_of;
use super::{Store, sql_error};

pub(super) const COLUMNS: &str =
    "id, title, notes, difficulty, attribute, schedule, due, added_on, added_late, finished_on, check_ins, position,
     alarms, rings_until_answered, rounds, tally, target, checklist, tags, flagged, due_time, archived, steps_from, eras,
     brought, put_off_from, uuid, list, parent, priority, event, start, reminders, at_most, sharing";

const PLACES: &str = "?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18, ?19, ?20, ?21,
                      ?22, ?23, ?24, ?25, ?26, ?27, ?28, ?29, ?30, ?31, ?32, ?33, ?34, ?35";

#[derive(Serialize, Deserialize)]
struct StoredReminder {
    uuid: Uuid,
    when: Reminder,
}

impl StoredReminder {
    /// The UUID follows from the task and the time, so two devices that add the same reminder agree on it.
    fn of(task: &Task, when: Reminder) -> Self {
        Self { uuid: uuid_of(&format!("{} {when}", task.uuid)), when }
    }
}

fn read_priority(row: &Row) -> rusqlite::Result<Priority> {
    let number = if row.get(19)? { 1 } else { row.get::<_, Option<u8>>(29)?.unwrap_or(4) };
    Priority::numbered(number).ok_or(rusqlite::Error::IntegralValueOutOfRange(29, number.into()))
}

pub(super) fn read(row: &Row) -> rusqlite::Result<Task> {
    let schedule = row.get::<_, Option<_>>(5)?.map(|Json(schedule)| schedule);
    let reminders: Vec<StoredReminder> = row.get::<_, Option<_>>(32)?.map_or_else(Vec::new, |Json(stored)| stored);
    Ok(Task {
        id: TaskId(row.get(0)?),
        uuid: row.get(26)?,
        list: row.get::<_, Option<_>>(27)?.map(ListId),
        parent: row.get::<_, Option<_>>(28)?.map(TaskId),
        details: Details {
            title: row.get(1)?,
            notes: row.get(2)?,
            difficulty: row.get(3).map(|Named(difficulty)| difficulty)?,
            attribute: row.get::<_, Option<_>>(4)?.map(|Named(attribute)| attribute),
            timing: Timing {
                schedule,
                due: row.get::<_, Option<_>>(6)?.map(|Date(due)| due),
                rounds: row.get(14)?,
                put_off_from: row.get(25)?,
                is_event: row.get::<_, Option<_>>(30)?.unwrap_or(false),
            },
            alarms: row.get(12).map(|Json(alarms)| alarms)?,
            rings_until_answered: row.get(13)?,
            tally: row.get(15)?,
            target: row.get::<_, Option<_>>(16)?.map(|Json(target)| target),
            checklist: row.get(17).map(|Json(steps)| steps)?,
            tags: row.get(18).map(|Json(tags)| tags)?,
            priority: read_priority(row)?,
            start: row.get::<_, Option<_>>(31)?.map(|Json(start)| start),
            reminders: reminders.into_iter().map(|stored| stored.when).collect(),
            at_most: row.get::<_, Option<_>>(33)?.map(|Json(at_most)| at_most),
            due_time: row.get(20)?,
        },
        added_on: row.get(7).map(|Date(day)| day)?,
        added_late: row.get(8)?,
        finished_on: row.get(9)?,
        check_ins: row.get(10)?,
        position: row.get(11)?,
        archived: row.get(21)?,
        steps_from: row.get(22)?,
        past_schedules: row.get(23).map(|Json(past_schedules)| past_schedules)?,
        import_info: row.get::<_, Option<_>>(24)?.map(|Json(import_info)| import_info),
        sharing: row.get::<_, Option<_>>(34)?.map(|Json(sharing)| sharing),
    })
}

impl Store<'_> {
    pub fn task(&self, id: TaskId) -> Result<Option<Task>> {
        let sql = format!("SELECT {COLUMNS} FROM tasks WHERE account = ? AND id = ? AND deleted = 0");
        self.row(&sql, params![self.account, id.0], read)
    }

    /// A task's title. Works for deleted tasks too, which the Journal tab still shows.
    pub fn title(&self, id: TaskId) -> Result<Option<String>> {
        self.row("SELECT title FROM tasks WHERE account = ? AND id = ?", params![self.account, id.0], |row| row.get(0))
    }

    /// The tasks that are not archived and were not finished before this day, in the list's order.
    pub fn tasks_open_on(&self, day: NaiveDate) -> Result<Vec<Task>> {
        // UNION ALL uses the index twice. With OR, SQLite would read every finished task.
        let sql = format!(
            "SELECT {COLUMNS} FROM tasks WHERE account = ?1 AND deleted = 0 AND finished_on IS NULL AND NOT archived
             UNION ALL
             SELECT {COLUMNS} FROM tasks WHERE account = ?1 AND deleted = 0 AND finished_on >= ?2 AND NOT archived"
        );
        let mut tasks = self.rows(&sql, params![self.account, day], read)?;
        tasks.sort_by_cached_key(|task| task.position);
        Ok(tasks)
    }

    /// The open tasks that have an alarm or a reminder.
    pub fn tasks_with_alarms(&self) -> Result<Vec<Task>> {
        let sql = format!(
            "SELECT {COLUMNS} FROM tasks
             WHERE account = ? AND deleted = 0 AND finished_on IS NULL AND (alarms != '[]' OR reminders IS NOT NULL)
                 AND NOT archived"
        );
        self.rows(&sql, [self.account], read)
    }

    /// Archived tasks, then tasks finished before this day, latest first.
    pub fn tasks_closed_on(&self, day: NaiveDate) -> Result<Vec<Task>> {
        let sql = format!(
            "SELECT {COLUMNS} FROM tasks WHERE account = ? AND deleted = 0 AND (finished_on < ? OR archived)
             ORDER BY archived DESC, finished_on DESC, position"
        );
        self.rows(&sql, params![self.account, day], read)
    }

    /// All repeating or archived tasks, finished or not, in the list's order.
    pub fn repeating_or_archived_tasks(&self) -> Result<Vec<Task>> {
        let sql = format!(
            "SELECT {COLUMNS} FROM tasks INDEXED BY repeating_tasks
             WHERE account = ? AND deleted = 0 AND (schedule IS NOT NULL OR archived) ORDER BY position"
        );
        self.rows(&sql, [self.account], read)
    }

    /// The id for a new task. It is also the task's position, which puts it at the end of the list.
    pub fn next_task_id(&self) -> Result<TaskId> {
        let last = self.row("SELECT max(id) FROM tasks WHERE account = ?", [self.account], |row| row.get(0))?;
        Ok(TaskId(last.flatten().map_or(1, |last: i64| last + 1)))
    }

    /// Inserts a task. For an imported one, `source` is the import's number and the task's origin.
    pub fn insert_task(&self, task: &Task, source: Option<(i64, &str)>) -> Result<()> {
        let sql = format!("INSERT INTO tasks ({COLUMNS}, account, import, origin) VALUES ({PLACES}, ?36, ?37, ?38)");
        let (import, origin) = source.unzip();
        self.write_task(&sql, task, params![import, origin])?;
        self.save_words(task)
    }

    /// Updates a task. If its text changed, also call [`Self::save_words`] to update the search index.
    pub fn save_task(&self, task: &Task) -> Result<()> {
        // Leave out the id, so that SQLite does not rewrite its index.
        let (columns, places) = (COLUMNS.trim_start_matches("id,"), PLACES.trim_start_matches("?1,"));
        self.write_task(
            &format!("UPDATE tasks SET ({columns}) = ({places}) WHERE account = ?36 AND id = ?1"),
            task,
            &[],
        )
    }

    fn write_task(&self, sql: &str, task: &Task, more: &[&dyn ToSql]) -> Result<()> {
        let (details, timing) = (&task.details, &task.details.timing);
        let reminders: Vec<_> = details.reminders.iter().map(|when| StoredReminder::of(task, *when)).collect();
        let columns = params![
            task.id.0,
            details.title,
            details.notes,
            details.difficulty.name(),
            details.attribute.map(|attribute| attribute.name()),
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
            details.priority == Priority::High,
            details.due_time,
            task.archived,
            task.steps_from,
            Json(&task.past_schedules),
            task.import_info.map(Json),
            timing.put_off_from,
            task.uuid,
            task.list.map(|list| list.0),
            task.parent.map(|parent| parent.0),
            matches!(details.priority, Priority::Medium | Priority::Low).then(|| details.priority.number()),
            timing.is_event.then_some(true),
            details.start.map(Json),
            (!reminders.is_empty()).then_some(Json(&reminders)),
            details.at_most.as_ref().map(Json),
            task.sharing.as_ref().map(Json),
            self.account
        ];
        self.execute(sql, params_from_iter(columns.iter().chain(more))).map(drop)
    }

    /// Deletes these tasks together. Deletions are numbered, so that the latest can be listed first.
    pub fn delete_tasks(&self, ids: &[TaskId]) -> Result<()> {
        let sql = "UPDATE tasks SET deleted = (SELECT max(max(deleted), 0) + 1 FROM tasks WHERE account = ?1)
                   WHERE account = ?1 AND id IN (SELECT value FROM json_each(?2))";
        self.execute(sql, params![self.account, Json(ids)]).map(drop)
    }

    /// Brings back a task and the subtasks that were deleted with it. Returns their ids.
    pub fn undelete_task(&self, id: TaskId) -> Result<Vec<TaskId>> {
        let sql = "WITH RECURSIVE family (id, deleted) AS (
                       SELECT id, deleted FROM tasks WHERE account = ?1 AND id = ?2 UNION
                       SELECT tasks.id, tasks.deleted FROM family CROSS JOIN tasks INDEXED BY subtasks
                       ON account = ?1 AND parent = family.id AND tasks.deleted = family.deleted)
                   UPDATE tasks SET deleted = 0 WHERE account = ?1 AND id IN (SELECT id FROM family) RETURNING id";
        self.rows(sql, params![self.account, id.0], |row| row.get(0).map(TaskId))
    }

    /// The task's subtasks, and theirs, finished or not.
    pub fn subtasks(&self, id: TaskId) -> Result<Vec<Task>> {
        let sql = format!(
            "WITH RECURSIVE family (member) AS (
                 SELECT ?2 UNION SELECT id FROM family CROSS JOIN tasks INDEXED BY subtasks
                 ON account = ?1 AND parent = member AND deleted = 0)
             SELECT {COLUMNS} FROM family CROSS JOIN tasks ON account = ?1 AND id = member WHERE id != ?2"
        );
        self.rows(&sql, params![self.account, id.0], read)
    }

    /// The id and title of each of the last fifty deleted, latest first. Subtasks that went with a parent are left out.
    pub fn recently_deleted(&self) -> Result<Vec<(TaskId, String)>> {
        let sql = "SELECT id, title FROM tasks AS own WHERE account = ?1 AND deleted > 0 AND NOT EXISTS (
                       SELECT 1 FROM tasks WHERE account = ?1 AND id = own.parent AND deleted = own.deleted)
                   ORDER BY deleted DESC LIMIT 50";
        self.rows(sql, [self.account], |row| Ok((TaskId(row.get(0)?), row.get(1)?)))
    }

    /// All tasks that are not deleted, in the user's order.
    pub fn all_tasks(&self) -> Result<Vec<Task>> {
        let sql = format!("SELECT {COLUMNS} FROM tasks WHERE account = ? AND deleted = 0 ORDER BY position");
        self.rows(&sql, [self.account], read)
    }

    /// Visits each task that meets the SQL `condition`, including deleted ones.
    pub(super) fn each_task(&self, condition: &str, mut visit: impl FnMut(Task) -> Result<()>) -> Result<()> {
        let mut query = self
            .db
            .prepare(&format!("SELECT {COLUMNS} FROM tasks WHERE account = ? AND {condition}"))
            .map_err(sql_error)?;
        query.query_map([self.account], read).map_err(sql_error)?.try_for_each(|task| visit(task.map_err(sql_error)?))
    }

    /// The tasks that may have changed after this day. Includes deleted ones, since they may be restored.
    pub fn tasks_changed_after(&self, day: NaiveDate) -> Result<Vec<Task>> {
        let sql = format!(
            "SELECT {COLUMNS} FROM tasks
             WHERE account = ?1 AND (added_on > ?2 OR finished_on >= ?2 OR finished_on IS NULL OR schedule IS NOT NULL OR eras != '[]'
                 OR json_extract(brought, '$.on') > ?2)"
        );
        self.rows(&sql, params![self.account, day], read)
    }
}
