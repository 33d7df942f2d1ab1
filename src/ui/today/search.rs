//! Search and filters. They take the add bar's place, and narrow the lists above them.

use std::collections::BTreeSet;

use dioxus::prelude::*;
use journal::{Command, MOST_FOUND, SearchResults, TaskView};
use rules::hero::{Attribute, Kind};
use rules::planner::{Due, Place, Step, TaskId, TaskInput};

use super::drawn_rows::DrawnLists;
use super::state::TodayState;
use crate::ui::bridge;
use crate::ui::draft::Draft;
use crate::ui::editor::Editor;
use crate::ui::filter::{Filter, FilterCondition};
use crate::ui::forms::Fields;
use crate::ui::sheet::Sheet;
use crate::ui::state::{App, use_app};
use crate::ui::widgets::{Choice, Form, Glyph, Icon};
use crate::ui::words::{locale, text};

const IN_NO_TASK: &str = "\u{10FFFF}";

pub(in crate::ui) fn open(app: App) {
    let mut today_state = consume_context::<TodayState>();
    today_state.query.set(String::new());
    app.rows.set_filter(Some(Filter::default()));
    // A search that finds nothing reads every task's words, so they are off the disk before the first rare word is typed.
    // Any error shows at the first real search.
    drop(app.ask(|journal| Ok(journal.search(IN_NO_TASK).is_ok())));
}

/// The filters to offer: those that match some task, and those that are already on.
fn conditions(app: App, filter: &Filter) -> Vec<FilterCondition> {
    let (rows, today) = (app.rows.all(), (app.day)());
    let tags = app.rows.tags.cloned().into_iter().map(FilterCondition::Tag);
    let all = [FilterCondition::Flagged, FilterCondition::Overdue]
        .into_iter()
        .chain(tags)
        .chain(Attribute::TRAINABLE.iter().copied().map(FilterCondition::Attribute));
    let is_in_use = |condition: &FilterCondition| {
        matches!(condition, FilterCondition::Tag(_)) || rows.iter().any(|row| condition.fits(&row.read(), today))
    };
    let mut conditions: Vec<_> = all.filter(is_in_use).collect();
    let spent: Vec<_> = filter.conditions.iter().filter(|condition| !conditions.contains(condition)).cloned().collect();
    conditions.extend(spent);
    conditions
}

#[component]
pub(super) fn SearchBar() -> Element {
    let mut today_state = use_context::<TodayState>();
    let app = use_app();
    let first = use_hook(|| today_state.query.peek().clone());
    let filter = app.rows.filter.cloned().unwrap_or_default();
    let take = move |fields: Fields| today_state.query.set(fields.text("query"));
    rsx! {
        Form { name: "search", class: "dock", label: text!("bar-search"), ontype: take, onsend: take,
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
                button { r#type: "button", class: "round", aria_label: text!("find-close"), onclick: move |_| app.rows.set_filter(None),
                    Icon { glyph: Glyph::Close }
                }
            }
            div { class: "pills facets", role: "group", aria_label: text!("find-filters"),
                for condition in conditions(app, &filter) {
                    Choice {
                        chosen: filter.conditions.contains(&condition),
                        onchoose: { let condition = condition.clone(); move |()| app.rows.change_filter(|filter| filter.toggle(&condition)) },
                        bdi { {condition.name()} }
                    }
                }
            }
        }
    }
}

fn shown(app: App) -> BTreeSet<TaskId> {
    let (filter, today) = (app.rows.filter.cloned().unwrap_or_default(), (app.day)());
    let is_shown = |task: &TaskView| filter.shows(task, today) && app.rows.is_unfolded(app.rows.heading_of(task));
    app.rows.all().iter().filter(|row| is_shown(&row.read())).map(|row| row.read().id).collect()
}

/// The heading that replaces Today's header during a search.
#[component]
pub(super) fn Heading() -> Element {
    let mut today_state = use_context::<TodayState>();
    let app = use_app();
    let hidden = (app.rows.hidden_at_stake)();
    rsx! {
        div { class: "list-heading finding",
            h1 { {text!("find-title")} }
            if today_state.selected.read().is_some() {
                button { class: "link", onclick: move |_| today_state.selected.set(Some(shown(app))), {text!("select-all")} }
            } else if !shown(app).is_empty() {
                button { class: "link", onclick: move |_| today_state.selected.set(Some(BTreeSet::new())), {text!("select-begin")} }
            }
        }
        if hidden > 0 {
            div { class: "notice with-link", role: "status",
                p { {text!("find-hides", count = hidden)} }
                button { class: "link", onclick: move |_| app.rows.set_filter(None), {text!("find-show-all")} }
            }
        }
    }
}

/// Runs the search, and lists what it finds among the finished and archived.
#[component]
pub(super) fn Results() -> Element {
    let today_state = use_context::<TodayState>();
    let app = use_app();
    let lists = use_context::<DrawnLists>();
    let mut answered = use_hook(|| CopyValue::new(today_state.query.peek().trim().to_owned()));
    let found = use_resource(move || {
        let query = today_state.query.cloned();
        let words = query.trim().to_owned();
        let answer = app.view(move |journal| (!query.trim().is_empty()).then(|| journal.search(&query)).transpose());
        async move {
            let found = answer.await?;
            // In the same step, so that the open and the finished rows change in one paint.
            let open = found.as_ref().map(|found| found.open.iter().copied().collect());
            let are_other_rows = app.rows.filter.peek().as_ref().is_some_and(|filter| filter.found != open);
            app.rows.change_filter(|filter| filter.found = open);
            // A tick searches again too, and must leave the list where it is.
            if std::mem::replace(&mut *answered.write(), words.clone()) != words && are_other_rows {
                lists.start_over();
            }
            found
        }
    });
    let (filter, today) = (app.rows.filter.cloned().unwrap_or_default(), (app.day)());
    let SearchResults { mut closed, has_more, .. } = found.cloned().flatten().unwrap_or_default();
    closed.retain(|task| filter.conditions.iter().all(|condition| condition.fits(task, today)));
    let open = shown(app).len();
    let count = open + closed.len();
    rsx! {
        if !closed.is_empty() {
            section {
                div { class: "list-heading", h2 { {text!("find-closed")} } }
                ClosedRows { tasks: closed, rows_above: open }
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

/// A new row below the screen is drawn a frame later.
#[component]
fn ClosedRows(tasks: ReadSignal<Vec<TaskView>>, rows_above: usize) -> Element {
    let painted = use_resource(move || {
        let ids = BTreeSet::from_iter(tasks.read().iter().map(|task| task.id));
        async move {
            bridge::until_painted().await;
            ids
        }
    });
    let painted = painted.cloned().unwrap_or_default();
    let screenful = use_context::<DrawnLists>().screenful();
    let is_drawn = |(place, task): &(usize, TaskView)| *place < screenful || painted.contains(&task.id);
    rsx! {
        ul { class: "missed closed",
            for (_, task) in (rows_above..).zip(tasks.cloned()).filter(is_drawn) {
                ClosedRow { key: "{task.id}", task }
            }
        }
    }
}

#[component]
fn ClosedRow(task: TaskView) -> Element {
    let editor = use_context::<Editor>();
    let mut app = use_app();
    let (id, today) = (task.id, (app.day)());
    let state = match task.finished_on.filter(|_| task.place != Place::Archived) {
        Some(day) => text!("find-finished", day = locale().date(day, today)),
        None => text!("list-archived"),
    };
    let checklist = task.checklist.iter().map(|step| Step::new(&step.text)).collect();
    let again = TaskInput { due: Due::Today, repeat: None, parent: None, start: None, checklist, ..task.input() };
    let (deed, act): (_, Box<dyn FnMut()>) = match (task.kind, task.place) {
        (Kind::Habit, _) => {
            (text!("edit-history"), Box::new(move || app.opened.set(Some(Sheet::Habit { id, is_from_edit: false }))))
        }
        (_, Place::Archived) => {
            (text!("habit-bring-back"), Box::new(move || app.send(Command::SetArchived(id, false))))
        }
        _ => (text!("find-add-again"), Box::new(move || editor.edit(Draft::new(again.clone())))),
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
