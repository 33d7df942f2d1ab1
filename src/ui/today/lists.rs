//! The page of all lists, and a list's own page.

use std::collections::HashMap;

use dioxus::prelude::*;
use journal::Command;
use rules::planner::{Colour, List, ListId};
use text::excerpt;

use super::groups::RowList;
use super::header::{Meters, PageStrip};
use crate::ui::bridge;
use crate::ui::forms::Fields;
use crate::ui::party;
use crate::ui::sheet::{PartyPage, Sheet, View};
use crate::ui::state::{App, use_app, use_view};
use crate::ui::widgets::{Bar, Complaint, Form, Glyph, Icon, Pixel, grip};
use crate::ui::words::{explain, text};

const FIELD: &str = "new-list-name";

/// Moves a list to this place among those that are not archived.
pub(in crate::ui) fn move_list(app: App, id: ListId, to: usize) {
    let lists = app.rows.lists.peek();
    let places: Vec<_> = (0..lists.len()).filter(|place| !lists[*place].archived).collect();
    if let Some((from, place)) = lists.iter().position(|list| list.id == id).zip(places.get(to)) {
        let words = text!("row-moved", place = to + 1, count = places.len());
        app.send_undoable(Command::MoveList(id, *place), words, Command::MoveList(id, from));
    }
}

/// How many tasks are not done, by the name of their list.
fn count_open(app: App) -> HashMap<Option<String>, usize> {
    let mut counts = HashMap::new();
    for row in app.rows.all().iter().filter(|row| !row.read().done) {
        *counts.entry(row.read().list.clone()).or_default() += 1;
    }
    counts
}

fn progress_bar(name: &str, (done, total): (u32, u32)) -> Element {
    rsx! {
        div { class: "list-progress",
            Bar { label: name, class: "", value: done.into(), max: total.into() }
            span { {text!("lists-progress", done = done, total = total)} }
        }
    }
}

#[component]
pub(super) fn ListsPage() -> Element {
    let app = use_app();
    let progress = use_view(|journal| journal.list_progress()).cloned().flatten().unwrap_or_default();
    let (archived, lists): (Vec<_>, Vec<_>) = app.rows.lists.cloned().into_iter().partition(|list| list.archived);
    let counts = count_open(app);
    let open_in = |list: Option<&String>| counts.get(&list.cloned()).copied().unwrap_or(0);
    let (count, inbox, waiting) = (lists.len(), text!("lists-inbox"), open_in(None));
    rsx! {
        PageStrip { title: text!("lists-title"), back_to: View::Today }
        div { class: "leaf",
            div { class: "row list-row",
                span { class: "check", Icon { glyph: Glyph::Archive } }
                button { class: "what", aria_label: text!("list-folded", title = inbox.as_str(), count = waiting), onclick: move |_| app.rows.go_to(View::List(None)),
                    span { class: "title", "{inbox}" }
                    span { class: "facts", {text!("lists-open", count = waiting)} }
                }
            }
            ul { class: "rows",
                for (index, list) in lists.into_iter().enumerate() {
                    ListRow { key: "{list.id.0}", progress: progress.get(&list.id).copied(), open: open_in(Some(&list.name)), list, index, count }
                }
            }
            if count == 0 {
                p { class: "hint empty", {text!("lists-hint")} }
            }
            button { class: "quiet-link", onclick: move |_| party::state::open(app, PartyPage::Overview),
                Pixel { name: "party" }
                {text!("party-door")}
            }
            if !archived.is_empty() {
                div { class: "list-heading", h2 { {text!("list-archived")} } }
                ul { class: "missed closed",
                    for List { id, name, .. } in archived {
                        li { key: "{id.0}", class: "one-day",
                            div { class: "what", span { class: "title", dir: "auto", "{name}" } }
                            button { class: "link", aria_label: text!("find-deed", deed = text!("habit-bring-back"), title = name.as_str()), onclick: move |_| app.send(Command::SetListArchived(id, false)),
                                {text!("habit-bring-back")}
                            }
                        }
                    }
                }
            }
        }
    }
}

#[component]
fn ListRow(
    list: List,
    #[props(!optional)] progress: Option<(u32, u32)>,
    open: usize,
    index: usize,
    count: usize,
) -> Element {
    let (app, is_moving) = (use_app(), use_signal(|| false));
    let id = list.id;
    rsx! {
        li { class: "row list-row list-{list.colour.name()}", "data-list": "{id.0}",
            span { class: "check", i { class: "list-dot" } }
            button { class: "what", aria_label: text!("list-folded", title = list.name.as_str(), count = open), aria_describedby: "list-{id.0}", onclick: move |_| app.rows.go_to(View::List(Some(id))),
                span { class: "title", dir: "auto", "{list.name}" }
                span { class: "facts", id: "list-{id.0}",
                    if list.shared_as.is_some() {
                        span { class: "chip for-whom", {text!("party-shared")} }
                    }
                    match progress {
                        Some(progress) => progress_bar(&list.name, progress),
                        None => rsx! { {text!("lists-open", count = open)} },
                    }
                }
            }
            {grip(&list.name, is_moving, move || (index, count), move |to| move_list(app, id, to))}
        }
    }
}

#[component]
pub(super) fn NewListBar() -> Element {
    let app = use_app();
    let mut complaint = use_signal(|| None);
    let add = move |fields: Fields| {
        let (name, colour) = (fields.text("name"), Colour::for_next(&app.rows.lists.peek()));
        let added = app.run(Command::AddList(name.clone(), colour));
        spawn(async move {
            match added.await {
                Ok(_) => app.remark.say(text!("add-done", title = excerpt(&name))),
                Err(error) => {
                    complaint.set(Some(explain(&error)));
                    bridge::fill(FIELD, &name);
                }
            }
        });
    };
    rsx! {
        Form { name: "new-list", class: "dock", label: text!("bar-new-list"), clears: true, ontype: move |_| complaint.set(None), onsend: add,
            div { class: "add-field",
                input { id: FIELD, name: "name", dir: "auto", "enterkeyhint": "done", placeholder: text!("lists-new"), aria_label: text!("lists-new") }
                button { class: "round go", aria_label: text!("lists-add"), Icon { glyph: Glyph::Plus } }
            }
            Complaint { words: complaint }
        }
    }
}

#[component]
pub(super) fn ListPage() -> Element {
    let mut app = use_app();
    let progress = use_view(|journal| journal.list_progress()).cloned().flatten().unwrap_or_default();
    let list = app.rows.open_list();
    let title = list.as_ref().map_or(text!("lists-inbox"), |list| list.name.clone());
    let tools = rsx! {
        if let Some(id) = list.as_ref().map(|list| list.id) {
            button { class: "round", aria_label: text!("lists-edit"), onclick: move |_| app.opened.set(Some(Sheet::List(id))), Icon { glyph: Glyph::Sliders } }
        }
    };
    rsx! {
        PageStrip { title, back_to: View::Lists, tools, Meters {} }
        div { class: "leaf",
            if let Some((list, progress)) = list.as_ref().and_then(|list| Some((list, *progress.get(&list.id)?))) {
                div { class: "list-heading list-{list.colour.name()}", {progress_bar(&list.name, progress)} }
            }
            if list.as_ref().is_some_and(|list| list.shared_as.is_some()) {
                p { class: "hint empty", {text!("party-list-hint")} }
            }
            if app.rows.filed.entries.read().is_empty() {
                p { class: "hint empty", {text!("lists-empty")} }
            }
            RowList { group: app.rows.filed }
        }
    }
}
