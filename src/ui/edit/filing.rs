//! A task's list, its parent, and the button that adds a subtask.

use dioxus::prelude::*;
use rules::hero::Kind;
use rules::planner::{Due, TaskInput};
use text::excerpt;

use super::assigning::is_shared;
use crate::ui::draft::Draft;
use crate::ui::editor::Editor;
use crate::ui::state::use_app;
use crate::ui::widgets::{Glyph, Icon, Menu, Remove};
use crate::ui::words::text;

/// Shown once the user has a list. A subtask is always in its parent's list.
#[component]
pub(super) fn ListMenu() -> Element {
    let editor = use_context::<Editor>();
    let app = use_app();
    let Some(input) = editor.draft.cloned().map(|draft| draft.input).filter(|input| input.parent.is_none()) else {
        return rsx! {};
    };
    let mut names: Vec<_> = app.rows.lists.iter().filter(|list| !list.archived).map(|list| list.name.clone()).collect();
    // A list that was typed in the add bar is not made until the task is saved.
    names.extend(input.list.clone().filter(|own| !names.contains(own)));
    let options: Vec<_> = (-1..).zip([text!("lists-inbox")].into_iter().chain(names.clone())).collect();
    let chosen = (0..).zip(&names).find(|(_, name)| Some(*name) == input.list.as_ref()).map_or(-1, |(index, _)| index);
    let has_lists = !names.is_empty();
    let choose = move |index: i32| {
        editor.change_draft(|draft| {
            draft.input.list = usize::try_from(index).ok().and_then(|index| names.get(index).cloned());
            draft.input.assignee = draft.input.assignee.take().filter(|_| is_shared(app, &draft.input));
        });
    };
    rsx! {
        if has_lists {
            label { class: "setting filing",
                span { class: "lead", Icon { glyph: Glyph::Folder } }
                span { class: "grows", {text!("lists-one")} }
                Menu { label: text!("lists-one"), options, chosen, onchoose: choose }
            }
        }
    }
}

#[component]
pub(super) fn Subtasks(onadd: EventHandler<Draft>) -> Element {
    let editor = use_context::<Editor>();
    let app = use_app();
    let Some(Draft { id, input, .. }) = editor.draft.cloned() else { return rsx! {} };
    let parent = input
        .parent
        .and_then(|id| app.rows.task(id))
        .map(|parent| text!("subtask-of", parent = excerpt(&parent.title)));
    // With its parent's date it shows under its parent, and the two hurt as one.
    let due = if input.repeat.is_none() { input.due } else { Due::Someday };
    let subtask = Draft::new(TaskInput { parent: id, due, list: input.list.clone(), ..TaskInput::new("") });
    rsx! {
        if let Some(name) = parent {
            div { class: "setting",
                span { class: "lead", Icon { glyph: Glyph::Upstairs } }
                span { class: "grows two-lines", "{name}" }
                Remove { name, onremove: move |()| editor.change_draft(|draft| draft.input.parent = None) }
            }
        }
        if id.is_some() && input.kind() == Kind::Task {
            button { r#type: "button", class: "setting", "data-leads-to-field": true, onclick: move |_| onadd(subtask.clone()),
                span { class: "lead", Icon { glyph: Glyph::Downstairs } }
                span { class: "link", {text!("subtask-add")} }
            }
        }
    }
}
