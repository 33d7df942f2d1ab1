//! What a swipe does: a task waits a day longer, and a habit is skipped.

use chrono::NaiveDate;
use dioxus::prelude::*;

use crate::error::excerpt;
use crate::hero::Kind;
use crate::journal::{Command, TaskView};
use crate::planner::{Due, TaskId};
use crate::text::{Conventions, text};
use crate::ui::state::App;

fn postponed(task: &TaskView, today: NaiveDate) -> Option<NaiveDate> {
    task.due.filter(|_| task.kind == Kind::Task && !task.done)?.max(today).succ_opt()
}

/// What shows beside the row as it slides. `None` if it does not.
pub(super) fn swipe_label(task: &TaskView, today: NaiveDate) -> Option<String> {
    let skip = (task.kind == Kind::Habit && task.is_to_do()).then(|| text!("row-skip"));
    skip.or_else(|| postponed(task, today).map(|day| Conventions::of_device().day(day, today)))
}

pub(in crate::ui) fn about_skip(task: &TaskView) -> String {
    text!("row-was-skipped", title = excerpt(&task.title), whole = task.quota.is_some().to_string())
}

pub(in crate::ui) fn put_off(app: App, id: TaskId) {
    let (Some(task), today) = (app.lists.task(id), *app.day.peek()) else { return };
    if let Some(day) = postponed(&task, today) {
        let words =
            text!("row-postponed", title = excerpt(&task.title), day = Conventions::of_device().day(day, today));
        app.send_undoable(Command::Postpone(id, Due::On(day)), words, Command::Postpone(id, task.input().due));
    } else if task.is_to_do() {
        app.send_undoable(Command::Skip(id), about_skip(&task), Command::Untick(id));
    }
}
