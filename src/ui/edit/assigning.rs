//! Who a task in a shared list is for.

use dioxus::prelude::*;
use rules::planner::{Assignee, TaskInput};

use crate::ui::editor::Editor;
use crate::ui::party::AcceptButtons;
use crate::ui::party::state::PartyState;
use crate::ui::state::{App, use_app};
use crate::ui::widgets::Choice;
use crate::ui::words::text;

pub(super) fn is_shared(app: App, input: &TaskInput) -> bool {
    input
        .list
        .as_ref()
        .is_some_and(|name| app.rows.lists.read().iter().any(|list| list.shared_as.is_some() && list.is_named(name)))
}

#[component]
pub(super) fn Assignees() -> Element {
    let (app, editor, state) = (use_app(), use_context::<Editor>(), use_context::<PartyState>());
    let Some(input) = editor.draft.cloned().map(|draft| draft.input) else { return rsx! {} };
    let chosen = input.assignee.clone().unwrap_or_default();
    let mut options = Vec::new();
    if let Some(party) = state.party.read().as_ref().filter(|_| is_shared(app, &input)) {
        options.push((Assignee::Anyone, text!("party-anyone")));
        options.extend(party.members.iter().map(|member| (Assignee::Member(member.name.clone()), member.name.clone())));
        options.push((Assignee::Everyone, text!("party-everyone")));
        options.extend(
            (input.repeat.is_some() || chosen == Assignee::Turns).then(|| (Assignee::Turns, text!("party-turns"))),
        );
    }
    rsx! {
        if !options.is_empty() {
            h3 { id: "assignees", class: "caption", {text!("party-for")} }
            div { class: "assignees", role: "group", aria_labelledby: "assignees",
                for (assignee, words) in options {
                    Choice { chosen: assignee == chosen, onchoose: move |()| editor.change_draft(|draft| draft.input.assignee = Some(assignee.clone())), bdi { "{words}" } }
                }
            }
        }
        if let Some(task) = editor.saved_task().filter(|task| task.asks_to_be_accepted()) {
            AcceptButtons { task }
        }
    }
}
