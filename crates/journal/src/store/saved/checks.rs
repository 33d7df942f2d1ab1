//! Checks that an account from a file holds only values that the app itself could have written.

use chrono::{DateTime, NaiveDate, Utc};
use rules::error::{Error, ErrorKind, Result};
use rules::ledger::{Entry, LedgerState};
use rules::planner::{List, Reminder, Task, validate};
use rusqlite::{Connection, Row};
use serde_json::Value;
use text::{excerpt, message};

use super::tables::{ACCOUNT, EXPEDITIONS, LEDGER, LISTS, RINGS, ROW_TABLES, SAVES, TASKS, TREATS, Table};
use crate::Account;
use crate::store::columns::Json;
use crate::store::ledger::kind_of;
use crate::store::{Store, accounts, preferences, sql_error, stories};

/// The largest number allowed. It is far above any real count, and small enough that sums cannot overflow.
const MOST: u64 = 1_000_000_000;

/// Fields that hold the user's own text. They are not checked, even if they look like a date.
const TEXTS: &[&str] = &[
    "name",
    "title",
    "notes",
    "note",
    "tags",
    "checklist",
    "unit",
    "origin",
    "people",
    "given_by",
    "finished_by",
    "assignee",
    "pennant",
    "chosen",
];

const DAYS: &[&str] = &["day", "first_day", "due", "added_on", "finished_on"];

fn is_plausible(name: &str, value: &Value) -> bool {
    match value {
        _ if TEXTS.contains(&name) => true,
        Value::Number(number) => number.as_i64().is_some_and(|whole| whole.unsigned_abs() <= MOST),
        // Dates are compared as text, so only the standard spelling is allowed.
        Value::String(text) => match text.parse::<NaiveDate>() {
            Ok(date) => validate::plausible(date).is_ok() && date.to_string() == *text,
            Err(_) => !DAYS.contains(&name),
        },
        Value::Array(values) => values.iter().all(|value| is_plausible("", value)),
        Value::Object(members) => members.iter().all(|(name, value)| is_plausible(name, value)),
        Value::Null | Value::Bool(_) => true,
    }
}

fn impossible(words: &str) -> Error {
    Error::refused(message!("cause-impossible", words = excerpt(words)))
}

fn check_account(account: &Account) -> Result<()> {
    let is_sound = validate::name(&account.name)? == account.name && account.first_day <= account.day;
    if is_sound { Ok(()) } else { Err(impossible(&account.name)) }
}

fn check_list(list: &List) -> Result<()> {
    if validate::list_name(&list.name)? == list.name { Ok(()) } else { Err(impossible(&list.name)) }
}

fn check_task(task: &Task) -> Result<()> {
    let details = &task.details;
    details.target.iter().try_for_each(|target| validate::target(target).map(drop))?;
    details.at_most.iter().try_for_each(|limit| validate::limit(limit).map(drop))?;
    validate::alarms(&details.alarms)?;
    Reminder::checked(&details.reminders)?;
    let lines =
        [&details.title].into_iter().chain(&details.tags).chain(details.checklist.iter().map(|step| &step.text));
    let is_timed = details.timing.due.is_some() || details.timing.schedule.is_none();
    let is_sound = is_timed && task.id.0 > 0 && task.past_schedules.is_sorted_by_key(|past| past.until);
    let is_a_line = |line: &String| validate::title(line).is_ok() && !line.contains(char::is_control);
    if is_sound && lines.into_iter().all(is_a_line) { Ok(()) } else { Err(impossible(&details.title)) }
}

impl Store<'_> {
    /// Checks that this account could be restored.
    pub(super) fn check(&self) -> Result<()> {
        [ACCOUNT].into_iter().chain(ROW_TABLES).try_for_each(|table| self.check_rows(&table, "true"))?;
        let sql = "SELECT ledger.day FROM ledger JOIN accounts ON accounts.id = account
                   WHERE account = ? AND ledger.day > accounts.day";
        self.row(sql, [self.account], |row| row.get::<_, String>(0))?.map_or(Ok(()), |day| Err(impossible(&day)))
    }

    /// Checks each row of `table` that meets the SQL `condition`.
    pub(super) fn check_rows(&self, table: &Table, condition: &str) -> Result<()> {
        let is_a_game = [SAVES.name, EXPEDITIONS.name].contains(&table.name);
        table.each_row(self.db, self.account, condition, |row| {
            let object = table.object(row)?;
            if table.name == LEDGER.name {
                let (_, _, Json(entry)) =
                    <(NaiveDate, DateTime<Utc>, Json<Entry>)>::try_from(row).map_err(sql_error)?;
                if matches!(entry, Entry::Rules(version) if version > rules::hero::versions::VERSION) {
                    return Err(Error::refused(message!("import-newer")));
                }
            }
            if is_a_game || is_plausible("", &object) { Ok(()) } else { Err(impossible(&object.to_string())) }
        })?;
        match table.name {
            name if name == ACCOUNT.name => self.account()?.iter().try_for_each(check_account),
            name if name == TASKS.name => self.each_task(condition, |task| check_task(&task)),
            name if name == LISTS.name => self.lists()?.iter().try_for_each(check_list),
            name if name == RINGS.name => self.marks().map(drop),
            name if name == TREATS.name => self.treats().map(drop),
            name if name == EXPEDITIONS.name => self.expedition().map(drop),
            name if name == SAVES.name => {
                self.stories_played()?.iter().try_for_each(|story| self.game(story).map(drop))
            }
            _ => Ok(()),
        }
    }

    /// Checks the derived data. A restore rebuilds it, but a database that is opened directly relies on it.
    fn check_what_follows(&self) -> Result<()> {
        let mut lines =
            self.db.prepare("SELECT entry, kind, task, day FROM ledger WHERE account = ?").map_err(sql_error)?;
        for line in lines
            .query_map([self.account], |row| <(Json<Entry>, String, _, String)>::try_from(row))
            .map_err(sql_error)?
        {
            let (Json(entry), kind, task, day) = line.map_err(sql_error)?;
            if (kind.as_str(), task) != (kind_of(&entry), entry.task().map(|task| task.0)) {
                return Err(impossible(&format!("{day} {kind}")));
            }
        }
        let mut openings =
            self.db.prepare("SELECT day, standing FROM openings WHERE account = ?").map_err(sql_error)?;
        let read = |row: &Row| <(NaiveDate, Json<LedgerState>)>::try_from(row).map(drop);
        openings.query_map([self.account], read).map_err(sql_error)?.collect::<Result<(), _>>().map_err(sql_error)
    }

    /// Fails with `Damaged` if its export would not restore.
    pub fn check_for_export(&self) -> Result<()> {
        self.check().map_err(damaged)
    }
}

/// Checks a whole journal or backup. Fails with `Damaged` if any part is damaged.
pub(crate) fn check_journal(db: &Connection) -> Result<()> {
    let read_all = || {
        formats::database::check_integrity(db).map_err(sql_error)?;
        check_references(db).map_err(sql_error)?;
        preferences::preferences(db)?;
        accounts::current(db)?;
        stories::covers(db)?;
        let mut stores = accounts::all(db)?.into_iter().map(|account| Store::new(db, account.id));
        stores.try_for_each(|store| store.check().and_then(|()| store.check_what_follows()))
    };
    read_all().map_err(damaged)
}

/// SQLite notices a damaged name in a `REFERENCES` clause only when it prepares a write, so this prepares one for each clause.
fn check_references(db: &Connection) -> rusqlite::Result<()> {
    let mut references =
        db.prepare("SELECT name, \"from\" FROM sqlite_schema, pragma_foreign_key_list(name) WHERE type = 'table'")?;
    references.query_map([], |row| Ok((row.get::<_, String>(0)?, row.get::<_, String>(1)?)))?.try_for_each(
        |reference| {
            let (table, column) =
                reference.map(|(table, column)| (table.replace('"', "\"\""), column.replace('"', "\"\"")))?;
            db.prepare(&format!("UPDATE \"{table}\" SET \"{column}\" = 0")).map(drop)
        },
    )
}

/// Turns a failed check into a `Damaged` error. Other errors, such as a disk failure, are unchanged.
fn damaged(error: Error) -> Error {
    match error.kind() {
        ErrorKind::Refused => Error::new(ErrorKind::Damaged, error.detail().into_clause()),
        _ => error,
    }
}
