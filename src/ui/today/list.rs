//! The lists of Today, and moving a row within one.

use chrono::NaiveDate;
use dioxus::prelude::*;

use super::row::TaskRow;
use crate::journal::Command;
use crate::planner::TaskId;
use crate::text::{Conventions, text};
use crate::ui::bridge;
use crate::ui::draft::Draft;
use crate::ui::filter::Filter;
use crate::ui::lists::{List, Row};
use crate::ui::state::{App, use_app};
use crate::ui::widgets::{Glyph, Icon};

const SCREENFUL: usize = 16;

fn is_narrowed(app: App) -> bool {
    app.lists.filter.read().as_ref().is_some_and(Filter::narrows)
}

#[component]
pub(super) fn Habits() -> Element {
    let list = use_app().lists.habits;
    let progress = text!("list-habits-done", done = (list.done)(), total = (list.done)() + (list.to_do)());
    rsx! { Section { title: text!("list-habits"), progress, hint: text!("list-habits-hint"), list } }
}

#[component]
pub(super) fn Tallies() -> Element {
    rsx! { Section { title: text!("list-tallies"), progress: "", list: use_app().lists.tallies } }
}

#[component]
pub(super) fn Tasks() -> Element {
    let list = use_app().lists.tasks;
    let progress = text!("list-tasks-left", left = (list.to_do)());
    rsx! { Section { title: text!("list-tasks"), progress, hint: text!("list-tasks-hint"), list } }
}

/// While it is empty it shows its hint, or nothing.
#[component]
fn Section(title: String, progress: String, hint: Option<String>, list: List) -> Element {
    let (is_empty, is_finding) = (list.rows.read().is_empty(), use_app().lists.filter.read().is_some());
    let hint = hint.filter(|_| is_empty && !is_finding);
    rsx! {
        if !is_empty || hint.is_some() {
            section {
                div { class: "list-heading",
                    h2 { "{title}" }
                    if !is_empty {
                        p { "{progress}" }
                    }
                }
                if let Some(hint) = hint {
                    p { class: "hint empty", "{hint}" }
                }
                Rows { list }
            }
        }
    }
}

#[component]
pub(super) fn Upcoming() -> Element {
    let app = use_app();
    let days = app.lists.upcoming.read();
    let count = days.values().map(|day| day.rows.len() + day.again.len()).sum::<usize>();
    rsx! { Folded { title: text!("list-later"), count, DaysToCome {} } }
}

#[component]
fn DaysToCome() -> Element {
    let app = use_app();
    rsx! {
        for (date, day) in app.lists.upcoming.cloned() {
            div { key: "{date}",
                h3 { class: "group-heading", {heading(date, (app.day)())} }
                ul { class: "rows",
                    for (id, task) in day.rows {
                        TaskRow { key: "{id}", task, list: None }
                    }
                    for (id, task) in day.again {
                        Again { key: "{id}", task }
                    }
                }
            }
        }
    }
}

fn heading(day: NaiveDate, today: NaiveDate) -> String {
    let date = Conventions::of_device().weekday_and_date(day, today);
    if today.succ_opt() == Some(day) { text!("list-tomorrow", date = date) } else { date }
}

/// A repeat's later date, which cannot be ticked before the one ahead of it.
#[component]
fn Again(task: Row) -> Element {
    let app = use_app();
    let title = task.read().title.clone();
    rsx! {
        li { class: "row again",
            span { class: "check", Icon { glyph: Glyph::Repeat } }
            button { class: "what", aria_label: text!("row-again", title = title.as_str()), onclick: move |_| app.edit(Draft::of(&task.peek())),
                span { class: "title", dir: "auto", "{title}" }
            }
        }
    }
}

#[component]
pub(super) fn Someday() -> Element {
    let groups = use_app().lists.someday.cloned();
    let (count, has_tags) = (
        groups.iter().map(|(_, list)| list.rows.read().len()).sum::<usize>(),
        groups.iter().any(|(tag, _)| tag.is_some()),
    );
    rsx! {
        Folded { title: text!("list-someday"), count,
            for (tag, list) in groups {
                div { key: "{tag:?}",
                    if has_tags {
                        h3 { class: "group-heading", bdi { {tag.as_ref().map_or(text!("list-untagged"), |tag| format!("#{tag}"))} } }
                    }
                    Rows { list }
                }
            }
        }
    }
}

/// A list that is one tap away, unless a search has found something in it.
#[component]
fn Folded(title: String, count: usize, children: Element) -> Element {
    let mut is_open = use_signal(|| false);
    let is_narrowed = is_narrowed(use_app());
    rsx! {
        if count > 0 {
            section {
                if is_narrowed {
                    div { class: "list-heading", h2 { "{title}" } }
                } else {
                    button {
                        class: "list-heading fold",
                        aria_label: text!("list-folded", title = title.as_str(), count = count),
                        aria_expanded: is_open(),
                        onclick: move |_| is_open.toggle(),
                        b { "{title}" }
                        span { "{count}" }
                        Icon { glyph: Glyph::Next }
                    }
                }
                if is_open() || is_narrowed {
                    {children}
                }
            }
        }
    }
}

#[component]
fn Rows(list: List) -> Element {
    #[cfg(test)]
    crate::ui::tests::note_drawn("list");
    let drawn = use_growing_count(list);
    rsx! {
        ul { class: "rows",
            for (id, task) in list.rows.read().iter().copied().take(drawn) {
                TaskRow { key: "{id}", task, list }
            }
        }
    }
}

/// How many rows to draw: a screenful at once, and more after each frame, so that a long list shows as soon as a short one.
fn use_growing_count(list: List) -> usize {
    let mut count = use_signal(|| SCREENFUL);
    use_resource(move || async move {
        if list.rows.read().len() > count() {
            bridge::next_frame().await;
            count.set(count() * 2 + 200);
        }
    });
    count()
}

/// Moves a row to this index of its list, on screen at once and then in the journal.
pub(in crate::ui) fn move_row(app: App, id: TaskId, to: usize) {
    let Some(mut list) = app.lists.list_of(id) else { return };
    let target = list.rows.peek().get(to).map(|(other, _)| *other);
    let Some((from, other)) = list.index_of(id).zip(target).filter(|(from, _)| *from != to) else { return };

    let mut rows = list.rows.write();
    let row = rows.remove(from);
    rows.insert(to, row);
    app.remark.say(text!("row-moved", place = to + 1, count = rows.len()));
    app.send(if to < from { Command::MoveBefore(id, other) } else { Command::MoveAfter(id, other) });
}
