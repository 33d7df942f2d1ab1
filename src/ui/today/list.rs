//! The lists of Today, and moving a row within one.

use dioxus::prelude::*;

use super::row::TaskRow;
use crate::journal::Command;
use crate::planner::TaskId;
use crate::text::text;
use crate::ui::lists::List;
use crate::ui::state::{App, use_app};
use crate::ui::widgets::{Glyph, Icon};

#[component]
pub(super) fn Habits() -> Element {
    let list = use_app().lists.habits;
    let (done, total) = ((list.done)(), list.rows.read().len());
    let progress = text!("list-habits-done", done = done, total = total);
    rsx! { Section { title: text!("list-habits"), progress, hint: text!("list-habits-hint"), list } }
}

#[component]
pub(super) fn Tasks() -> Element {
    let list = use_app().lists.tasks;
    let progress = text!("list-tasks-left", left = list.rows.read().len().saturating_sub((list.done)()));
    rsx! { Section { title: text!("list-tasks"), progress, hint: text!("list-tasks-hint"), list } }
}

#[component]
fn Section(title: String, progress: String, hint: String, list: List) -> Element {
    let is_empty = list.rows.read().is_empty();
    rsx! {
        section {
            div { class: "list-heading",
                h2 { "{title}" }
                if !is_empty {
                    p { "{progress}" }
                }
            }
            if is_empty {
                p { class: "hint empty", "{hint}" }
            }
            Rows { list, can_reorder: true }
        }
    }
}

/// A list that is one tap away.
#[component]
pub(super) fn Folded(title: String, list: List, can_reorder: bool) -> Element {
    let mut is_open = use_signal(|| false);
    let count = list.rows.read().len();
    rsx! {
        if count > 0 {
            section {
                button {
                    class: "list-heading fold",
                    aria_label: text!("list-folded", title = title.as_str(), count = count),
                    aria_expanded: is_open(),
                    onclick: move |_| is_open.toggle(),
                    b { "{title}" }
                    span { "{count}" }
                    Icon { glyph: Glyph::Next }
                }
                if is_open() {
                    Rows { list, can_reorder }
                }
            }
        }
    }
}

#[component]
fn Rows(list: List, can_reorder: bool) -> Element {
    #[cfg(test)]
    crate::ui::tests::note_drawn("list");
    rsx! {
        ul { class: "rows",
            for (id, task) in list.rows.cloned() {
                TaskRow { key: "{id}", task, list, can_reorder }
            }
        }
    }
}

/// Moves a row to this index of its list, on screen at once and then in the journal.
pub(in crate::ui) fn move_row(mut app: App, id: TaskId, to: usize) {
    let Some(mut list) = app.lists.list_of(id) else { return };
    let target = list.rows.peek().get(to).map(|(other, _)| *other);
    let Some((from, other)) = list.index_of(id).zip(target).filter(|(from, _)| *from != to) else { return };

    let mut rows = list.rows.write();
    let row = rows.remove(from);
    rows.insert(to, row);
    app.announcement.set(text!("row-moved", place = to + 1, count = rows.len()));
    app.send(if to < from { Command::MoveBefore(id, other) } else { Command::MoveAfter(id, other) });
}
