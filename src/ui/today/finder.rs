//! Search and filters. They take the add bar's place, and narrow the lists above them.

use std::collections::BTreeSet;

use dioxus::prelude::*;

use crate::hero::{Attribute, Kind};
use crate::journal::{Command, Found, MOST_FOUND, TaskView};
use crate::planner::{Due, Place, Step, TaskId, TaskInput};
use crate::text::{Conventions, text};
use crate::ui::bridge::Fields;
use crate::ui::draft::Draft;
use crate::ui::filter::{Facet, Filter};
use crate::ui::state::{App, Sheet, use_app, use_view_of};
use crate::ui::widgets::{Choice, Form, Glyph, Icon};

pub(super) fn open(mut app: App) {
    app.query.set(String::new());
    app.lists.set_filter(Some(Filter::default()));
}

/// Those that would find something, and those that are on.
fn facets(app: App, filter: &Filter) -> Vec<Facet> {
    let (rows, today) = (app.lists.all(), (app.day)());
    let tags = app.lists.tags.cloned().into_iter().map(Facet::Tag);
    let all = [Facet::Flagged, Facet::Overdue]
        .into_iter()
        .chain(tags)
        .chain(Attribute::TRAINABLE.iter().copied().map(Facet::Attribute));
    let is_in_use =
        |facet: &Facet| matches!(facet, Facet::Tag(_)) || rows.iter().any(|row| facet.fits(&row.read(), today));
    let mut facets: Vec<_> = all.filter(is_in_use).collect();
    let spent: Vec<_> = filter.facets.iter().filter(|facet| !facets.contains(facet)).cloned().collect();
    facets.extend(spent);
    facets
}

#[component]
pub(super) fn SearchBar() -> Element {
    let mut app = use_app();
    let first = use_hook(|| app.query.peek().clone());
    let filter = app.lists.filter.cloned().unwrap_or_default();
    let take = move |fields: Fields| app.query.set(fields.text("query"));
    rsx! {
        Form { name: "search", class: "dock", ontype: take, onsend: take,
            div { class: "add-field searching",
                Icon { glyph: Glyph::Search }
                input {
                    name: "query",
                    dir: "auto",
                    autocapitalize: "none",
                    "enterkeyhint": "search",
                    "data-take-focus": first.is_empty().then_some("true"),
                    placeholder: text!("find-placeholder"),
                    aria_label: text!("find-field"),
                    initial_value: first.clone(),
                }
                button { r#type: "button", class: "round", aria_label: text!("find-close"), onclick: move |_| app.lists.set_filter(None),
                    Icon { glyph: Glyph::Close }
                }
            }
            div { class: "pills facets", role: "group", aria_label: text!("find-filters"),
                for facet in facets(app, &filter) {
                    Choice {
                        chosen: filter.facets.contains(&facet),
                        onchoose: { let facet = facet.clone(); move |()| app.lists.change_filter(|filter| filter.toggle(&facet)) },
                        bdi { {facet.name()} }
                    }
                }
            }
        }
    }
}

fn shown(app: App) -> BTreeSet<TaskId> {
    let (filter, today) = (app.lists.filter.cloned().unwrap_or_default(), (app.day)());
    app.lists.all().iter().filter(|row| filter.shows(&row.read(), today)).map(|row| row.read().id).collect()
}

/// Takes the header's place.
#[component]
pub(super) fn Heading() -> Element {
    let mut app = use_app();
    let hidden = (app.lists.hidden_at_stake)();
    rsx! {
        div { class: "list-heading finding",
            h1 { {text!("find-title")} }
            if app.selected.read().is_some() {
                button { class: "link", onclick: move |_| app.selected.set(Some(shown(app))), {text!("select-all")} }
            } else if !shown(app).is_empty() {
                button { class: "link", onclick: move |_| app.selected.set(Some(BTreeSet::new())), {text!("select-begin")} }
            }
        }
        if hidden > 0 {
            div { class: "notice with-link", role: "status",
                p { {text!("find-hides", count = hidden)} }
                button { class: "link", onclick: move |_| app.lists.set_filter(None), {text!("find-show-all")} }
            }
        }
    }
}

/// Runs the search, and lists what it finds among the finished and archived.
#[component]
pub(super) fn Results() -> Element {
    let app = use_app();
    let found = use_view_of(
        move || app.query.cloned(),
        |journal, query| (!query.trim().is_empty()).then(|| journal.search(&query)).transpose(),
    );
    use_effect(move || {
        if let Some(Some(found)) = &*found.read() {
            app.lists.change_filter(|filter| {
                filter.found = found.as_ref().map(|found| found.open.iter().copied().collect())
            });
        }
    });
    let (filter, today) = (app.lists.filter.cloned().unwrap_or_default(), (app.day)());
    let Found { mut closed, has_more, .. } = found.cloned().flatten().flatten().unwrap_or_default();
    closed.retain(|task| filter.facets.iter().all(|facet| facet.fits(task, today)));
    let count = shown(app).len() + closed.len();
    rsx! {
        if !closed.is_empty() {
            section {
                div { class: "list-heading", h2 { {text!("find-closed")} } }
                ul { class: "missed closed",
                    for task in closed {
                        ClosedRow { key: "{task.id}", task }
                    }
                }
                if has_more {
                    p { class: "hint empty", {text!("find-more", most = MOST_FOUND)} }
                }
            }
        }
        p { class: if count == 0 { "hint empty" } else { "unseen" }, role: "status",
            if filter.narrows() {
                {text!("find-count", count = count)}
            }
        }
    }
}

#[component]
fn ClosedRow(task: TaskView) -> Element {
    let mut app = use_app();
    let (id, today) = (task.id, (app.day)());
    let state = match task.finished_on.filter(|_| task.place != Place::Archived) {
        Some(day) => text!("find-finished", day = Conventions::of_device().date(day, today)),
        None => text!("list-archived"),
    };
    let checklist = task.checklist.iter().map(|step| Step::new(&step.text)).collect();
    let again = TaskInput { due: Due::Today, repeat: None, checklist, ..task.input() };
    let (deed, act): (_, Box<dyn FnMut()>) = match (task.kind, task.place) {
        (Kind::Habit, _) => {
            (text!("edit-history"), Box::new(move || app.opened.set(Some(Sheet::Habit { id, is_from_edit: false }))))
        }
        (_, Place::Archived) => {
            (text!("habit-bring-back"), Box::new(move || app.send(Command::SetArchived(id, false))))
        }
        _ => (text!("find-add-again"), Box::new(move || app.edit(Draft::new(again.clone())))),
    };
    let mut act = act;
    rsx! {
        li { class: "one-day",
            div { class: "what",
                span { class: "title", dir: "auto", "{task.title}" }
                if !task.notes.is_empty() {
                    span { class: "title hint", dir: "auto", "{task.notes}" }
                }
                span { class: "facts", "{state}" }
            }
            button { class: "link", aria_label: text!("find-deed", deed = deed.as_str(), title = task.title.as_str()), onclick: move |_| act(), "{deed}" }
        }
    }
}
