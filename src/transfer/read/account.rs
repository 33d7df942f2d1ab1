//! Our own export of an account.

use super::json::{Lenient, Node};
use crate::error::{Error, Result};
use crate::store::saved::{ACCOUNT, FORMAT, LISTS, Saved, Table, VERSION};
use crate::text::text;
use crate::transfer::TASK_LIMIT;
use crate::transfer::haul::too_many_tasks;

pub(super) fn is_export(root: &Node) -> bool {
    root.value_of("format") == FORMAT
}

/// All of it or nothing: an account with a row missing would be another account.
pub(super) fn read(root: &Node) -> Result<Saved> {
    let lacks = |key: &str| Error::refused(text!("import-lacks", key = key));
    if root.value_of("version").as_u64().filter(|version| *version > 0).ok_or_else(|| lacks("version"))? > VERSION {
        return Err(Error::refused(text!("import-newer")));
    }
    if root.get("tasks").is_some_and(|tasks| tasks.entries().len() > TASK_LIMIT) {
        return Err(too_many_tasks());
    }
    let saved = Saved::begin(root.value_of("saved_at").instant())?;
    let put = |table: &Table, row: Node| {
        let fault =
            |error: rusqlite::Error| text!("import-bad-row", line = row.line().to_string(), detail = error.to_string());
        saved.put(table, &row.value()).map_err(|error| Error::refused(fault(error)))
    };
    put(&ACCOUNT, root.get(ACCOUNT.key).ok_or_else(|| lacks(ACCOUNT.key))?)?;
    for table in LISTS.iter().filter(|table| root.get(table.key).is_some() || !table.may_be_left_out()) {
        let rows = root.get(table.key).filter(Node::is_list).ok_or_else(|| lacks(table.key))?;
        rows.entries().try_for_each(|row| put(table, row))?;
    }
    saved.finish()
}
