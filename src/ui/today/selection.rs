//! Moves, tags or deletes several rows at once.

use chrono::Days;
use dioxus::prelude::*;

use crate::error::Result;
use crate::hero::Kind;
use crate::journal::{Command, TaskView};
use crate::planner::{Due, TaskId, Unit, typed};
use crate::text::{Conventions, list, text};
use crate::ui::bridge::Fields;
use crate::ui::filter::is_same_tag;
use crate::ui::state::{App, Sheet, Toast, Undo, use_app};
use crate::ui::widgets::{Calendar, Choice, Complaint, Dialog, Form, Glyph, Icon, SheetTitle, TextField};

pub(in crate::ui) fn toggle_selected(mut app: App, id: TaskId) {
    let mut selected = app.selected.write();
    let selected = selected.get_or_insert_default();
    if !selected.remove(&id) {
        selected.insert(id);
    }
}

/// Without any that have gone from the lists meanwhile.
fn chosen(app: App) -> Vec<TaskView> {
    app.selected.read().iter().flatten().filter_map(|id| app.lists.task(*id)).collect()
}

/// Each change comes with what undoes it. The selection ends once they are all stored.
async fn apply(mut app: App, changes: Vec<(Command, Command)>, words: String) -> Result<()> {
    let (commands, undo) = changes.into_iter().unzip();
    app.run_all(commands).await?;
    app.selected.set(None);
    app.opened.set(None);
    app.say(Toast::Undoable(words, Undo::Run(undo)));
    Ok(())
}

/// It outlives the bar or sheet that it closes.
fn apply_or_complain(app: App, changes: Vec<(Command, Command)>, words: String) {
    app.when_done(apply(app, changes, words), drop);
}

#[component]
pub(super) fn SelectionBar() -> Element {
    let mut app = use_app();
    let count = app.selected.read().iter().flatten().filter(|id| app.lists.is_open(**id)).count();
    let mut act = move |sheet: Option<Sheet>| match sheet {
        _ if count == 0 => app.say(Toast::Note(text!("select-hint"))),
        Some(sheet) => app.opened.set(Some(sheet)),
        None => {
            let changes =
                chosen(app).iter().map(|task| (Command::Remove(task.id), Command::Restore(task.id))).collect();
            apply_or_complain(app, changes, text!("select-deleted", count = count));
        }
    };
    let actions = [
        (Some(Sheet::MoveSelected), Glyph::Calendar, text!("select-move")),
        (Some(Sheet::TagSelected), Glyph::Tag, text!("select-tag")),
        (None, Glyph::Trash, text!("edit-delete")),
    ];
    rsx! {
        div { class: "dock",
            div { class: "add-field selecting",
                button { class: "round", aria_label: text!("select-end"), onclick: move |_| app.selected.set(None), Icon { glyph: Glyph::Close } }
                p { role: "status", {text!("select-count", count = count)} }
                for (sheet, glyph, words) in actions {
                    button { class: "tool", aria_disabled: count == 0, onclick: move |_| act(sheet), Icon { glyph } "{words}" }
                }
            }
        }
    }
}

#[component]
pub(in crate::ui) fn MoveSelected() -> Element {
    let app = use_app();
    let (today, device) = ((app.day)(), Conventions::of_device());
    let is_movable = |task: &TaskView| task.kind == Kind::Task && !task.done;
    let tasks = chosen(app);
    let (all, movable) = (tasks.len(), tasks.into_iter().filter(is_movable).count());
    let choose = move |due: Due| {
        let tasks = chosen(app).into_iter().filter(is_movable);
        let changes =
            tasks.map(|task| (Command::Postpone(task.id, due), Command::Postpone(task.id, task.input().due))).collect();
        let day = due.date(today).map_or(text!("list-someday"), |day| device.day(day, today));
        apply_or_complain(app, changes, text!("select-moved", count = movable, day = day));
    };
    let shortcuts = [
        (Due::Today, text!("day-today")),
        (Due::On(today + Days::new(1)), text!("day-tomorrow")),
        (Due::On(Unit::Week.around(today, device.week_start).1 + Days::new(1)), text!("select-next-week")),
        (Due::Someday, text!("list-someday")),
    ];
    rsx! {
        Dialog { label: text!("select-move"),
            div { class: "stack-body settings",
                SheetTitle { h2 { {text!("select-move-title", count = movable)} } }
                if movable < all {
                    p { class: "notice", {text!("select-unmovable", count = all - movable)} }
                }
                if movable > 0 {
                    div { class: "segments",
                        for (due, words) in shortcuts {
                            button { class: "choice", onclick: move |_| choose(due), "{words}" }
                        }
                    }
                    Calendar { chosen: None, today, earliest: today, onchoose: move |day| choose(Due::On(day)) }
                }
            }
        }
    }
}

#[component]
pub(in crate::ui) fn TagSelected() -> Element {
    let app = use_app();
    let mut complaint = use_signal(|| None);
    let holds = |tags: &[String], tag: &str| tags.iter().any(|own| is_same_tag(own, tag));
    let shared = use_hook(|| {
        let (mut tags, tasks) = (app.lists.tags.cloned(), chosen(app));
        tags.retain(|tag| tasks.iter().all(|task| holds(&task.tags, tag)));
        CopyValue::new(tags)
    });
    let mut wanted = use_signal(|| shared.cloned());
    let save = move |fields: Fields| {
        spawn(async move {
            let saved = async {
                let added = [wanted.cloned(), typed::tags(&[fields.text("tags")])?].concat();
                let retagged = |task: TaskView| {
                    let kept = task.tags.iter().filter(|tag| holds(&added, tag) || !holds(&shared.read(), tag));
                    let new = added.iter().filter(|tag| !holds(&task.tags, tag));
                    (
                        Command::SetTags(task.id, kept.chain(new).cloned().collect()),
                        Command::SetTags(task.id, task.tags),
                    )
                };
                let changes: Vec<_> = chosen(app).into_iter().map(retagged).collect();
                let names: Vec<_> =
                    added.iter().filter(|tag| !holds(&shared.read(), tag)).map(|tag| format!("#{tag}")).collect();
                let words = text!("select-tagged", count = changes.len(), added = names.len(), tags = list(&names));
                apply(app, changes, words).await
            };
            if let Err(error) = saved.await {
                complaint.set(Some(error.to_string()));
            }
        });
    };
    let mut toggle = move |tag: &String| match wanted.iter().position(|other| *other == *tag) {
        Some(index) => _ = wanted.remove(index),
        None => wanted.push(tag.clone()),
    };
    rsx! {
        Dialog { label: text!("select-tag"),
            Form { name: "tag", class: "stack", ontype: move |_| complaint.set(None), onsend: save,
                div { class: "stack-body",
                    SheetTitle { h2 { {text!("select-tag-title", count = chosen(app).len())} } }
                    div { class: "pills",
                        for tag in app.lists.tags.cloned() {
                            Choice {
                                key: "{tag}",
                                chosen: wanted.read().contains(&tag),
                                onchoose: { let tag = tag.clone(); move |()| toggle(&tag) },
                                bdi { "#{tag}" }
                            }
                        }
                    }
                    TextField { name: "tags", label: text!("select-new-tag"), focused: app.lists.tags.read().is_empty() }
                }
                div { class: "stack-end",
                    Complaint { words: complaint }
                    button { class: "primary", {text!("save")} }
                }
            }
        }
    }
}
