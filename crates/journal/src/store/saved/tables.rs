//! The rows that make up an account, as its export names them. `docs/account-file.md` is the specification.

use ColumnType::{Flag, Json, Plain};
use rules::error::Result;
use rusqlite::types::{Value as Cell, ValueRef};
use rusqlite::{Connection, Row};
use serde_json::{Map, Value};

use crate::store::sql_error;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::store) enum ColumnType {
    Plain,
    Flag,
    Json,
}

impl ColumnType {
    pub fn read(self, row: &Row, index: usize) -> rusqlite::Result<Option<Value>> {
        Ok(Some(match (row.get_ref(index)?, self) {
            (ValueRef::Null, _) => return Ok(None),
            (_, Json) => row.get(index)?,
            (_, Flag) => Value::Bool(row.get(index)?),
            (ValueRef::Integer(number), Plain) => number.into(),
            (_, Plain) => Value::String(row.get(index)?),
        }))
    }
}

#[derive(Clone, Copy)]
pub struct Table {
    pub key: &'static str,
    pub(in crate::store) name: &'static str,
    order: &'static str,
    pub(in crate::store) columns: &'static [(&'static str, ColumnType)],
}

#[rustfmt::skip]
pub(crate) const ACCOUNT: Table = Table { key: "account", name: "accounts", order: "id", columns: &[
    ("uuid", Plain), ("name", Plain), ("email", Plain), ("first_day", Plain), ("day", Plain), ("day_start", Plain),
    ("visited_on", Plain), ("unreported_since", Plain), ("evening_reminder", Plain), ("seed", Plain),
    ("starts_on_eve", Flag),
] };

#[rustfmt::skip]
pub(in crate::store) const TASKS: Table = Table { key: "tasks", name: "tasks", order: "id", columns: &[
    ("id", Plain), ("uuid", Plain), ("position", Plain), ("title", Plain), ("notes", Plain), ("difficulty", Plain),
    ("attribute", Plain), ("due", Plain), ("due_time", Plain), ("schedule", Json), ("eras", Json), ("rounds", Plain),
    ("tally", Flag), ("target", Json), ("checklist", Json), ("steps_from", Plain), ("tags", Json), ("flagged", Flag),
    ("alarms", Json), ("rings_until_answered", Flag), ("added_on", Plain), ("added_late", Flag), ("finished_on", Plain),
    ("check_ins", Plain), ("archived", Flag), ("deleted", Plain), ("import", Plain), ("origin", Plain), ("brought", Json),
    ("used", Flag), ("put_off_from", Plain), ("list", Plain), ("parent", Plain), ("priority", Plain), ("event", Flag),
    ("start", Json), ("reminders", Json), ("at_most", Json), ("sharing", Json),
] };

#[rustfmt::skip]
pub(in crate::store) const LISTS: Table = Table { key: "lists", name: "lists", order: "id", columns: &[
    ("id", Plain), ("uuid", Plain), ("name", Plain), ("colour", Plain), ("position", Plain), ("archived", Json),
    ("deleted", Flag), ("import", Plain), ("shared_as", Plain),
] };

pub(in crate::store) const LEDGER: Table =
    Table { key: "ledger", name: "ledger", order: "id", columns: &[("day", Plain), ("at", Plain), ("entry", Json)] };

#[rustfmt::skip]
pub(in crate::store) const TREATS: Table = Table { key: "rewards", name: "treats", order: "id", columns: &[
    ("id", Plain), ("title", Plain), ("price", Plain), ("deleted", Flag), ("import", Plain), ("origin", Plain),
] };

pub(in crate::store) const NOTES: Table =
    Table { key: "notes", name: "day_notes", order: "day", columns: &[("day", Plain), ("note", Plain)] };

#[rustfmt::skip]
pub(in crate::store) const SAVES: Table = Table { key: "saves", name: "story_saves", order: "rowid", columns: &[
    ("story", Plain), ("played_at", Plain), ("game", Json),
] };

#[rustfmt::skip]
pub(in crate::store) const RINGS: Table = Table { key: "rings", name: "rings", order: "day, time, subject", columns: &[
    ("subject", Plain), ("day", Plain), ("time", Plain), ("mark", Json),
] };

#[rustfmt::skip]
pub(in crate::store) const EXPEDITIONS: Table = Table { key: "expeditions", name: "expeditions", order: "account", columns: &[
    ("id", Plain), ("for_rewards", Flag), ("haul", Json), ("run", Json),
] };

/// Every table but the account's own.
pub(crate) const ROW_TABLES: [Table; 8] = [LISTS, TASKS, LEDGER, TREATS, NOTES, SAVES, EXPEDITIONS, RINGS];

impl Table {
    pub fn may_be_left_out(&self) -> bool {
        [EXPEDITIONS.name, LISTS.name].contains(&self.name)
    }

    pub(in crate::store) fn owner(&self) -> &'static str {
        if self.name == ACCOUNT.name { "id" } else { "account" }
    }

    pub(in crate::store) fn names(&self) -> String {
        self.columns.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ")
    }

    /// The INSERT statement. Its parameters are the columns, and then the account.
    pub(in crate::store) fn insertion(&self) -> String {
        format!(
            "INSERT INTO {} ({}, {}) VALUES ({}?)",
            self.name,
            self.names(),
            self.owner(),
            "?, ".repeat(self.columns.len())
        )
    }

    /// Visits, in order, the account's rows that meet the SQL `condition`.
    pub(in crate::store) fn each_row(
        &self,
        db: &Connection,
        account: i64,
        condition: &str,
        mut visit: impl FnMut(&Row) -> Result<()>,
    ) -> Result<()> {
        let Self { name, order, .. } = self;
        let sql =
            format!("SELECT {} FROM {name} WHERE {} = ? AND {condition} ORDER BY {order}", self.names(), self.owner());
        let mut query = db.prepare(&sql).map_err(sql_error)?;
        let mut rows = query.query([account]).map_err(sql_error)?;
        while let Some(row) = rows.next().map_err(sql_error)? {
            visit(row)?;
        }
        Ok(())
    }

    /// Turns a row into a JSON object, leaving out null columns.
    pub(in crate::store) fn object(&self, row: &Row) -> Result<Value> {
        let mut object = Map::new();
        for (index, (name, shape)) in self.columns.iter().enumerate() {
            object.extend(shape.read(row, index).map_err(sql_error)?.map(|value| ((*name).to_owned(), value)));
        }
        Ok(object.into())
    }

    /// SQL for a row as a JSON object with the same values as [`Self::object`]. `row` is a name such as `NEW`.
    pub(in crate::store) fn object_sql(&self, row: &str) -> String {
        let member = |(name, shape): &(&str, ColumnType)| match shape {
            Plain => format!("'{name}', {row}.{name}"),
            Flag => format!("'{name}', json(CASE {row}.{name} WHEN 0 THEN 'false' WHEN 1 THEN 'true' END)"),
            Json => format!("'{name}', json({row}.{name})"),
        };
        format!("json_object({})", self.columns.iter().map(member).collect::<Vec<_>>().join(", "))
    }

    pub(in crate::store) fn cells(&self, object: &Value) -> Vec<Cell> {
        let cell = |(name, shape): &(&str, ColumnType)| match (&object[name], shape) {
            (Value::Null, _) => Cell::Null,
            (Value::Bool(flag), Flag) => Cell::from(*flag),
            (Value::String(text), Plain) => Cell::Text(text.clone()),
            (other, Plain) if other.is_i64() => other.as_i64().into(),
            (other, Json) => Cell::Text(other.to_string()),
            // A value of the wrong type becomes a blob, which no column accepts, so the insert fails.
            _ => Cell::Blob(Vec::new()),
        };
        self.columns.iter().map(cell).collect()
    }
}
