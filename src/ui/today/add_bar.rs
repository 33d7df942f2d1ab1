//! Adding takes one tap and typing.

use dioxus::prelude::*;

use crate::journal::Command;
use crate::planner::{Repeat, TaskInput};
use crate::text::text;
use crate::ui::bridge::{self, Fields};
use crate::ui::draft::{ADD_BAR, Draft, EDIT_SHEET};
use crate::ui::state::use_app;
use crate::ui::widgets::{Complaint, Form, Glyph, Icon};

const FIELD: &str = "add-bar-title";

#[component]
pub(super) fn AddBar() -> Element {
    let mut app = use_app();
    let first_text = use_hook(|| app.add_bar.peek().clone());
    let has_text = use_memo(move || !app.add_bar.read().trim().is_empty());

    let mut complaint = use_signal(|| None);

    let mut remember = move |title: String| {
        complaint.set(None);
        app.store_draft(ADD_BAR, Some(title.clone()));
        app.add_bar.set(title);
    };
    let mut open_sheet = move |title: String| {
        let draft = Draft::new(TaskInput::new(title.trim()));
        app.store_draft(EDIT_SHEET, Some(draft.clone()).filter(|draft| !draft.input.title.is_empty()));
        remember(String::new());
        app.edit(draft);
    };
    let add = move |fields: Fields| {
        let title = fields.text("title");
        let repeat = match fields.get("as").as_deref() {
            _ if title.trim().is_empty() => return open_sheet(title),
            Some("details") => return open_sheet(title),
            Some("habit") => Some(Repeat::Daily),
            _ => None,
        };
        complaint.set(None);
        app.add_bar.set(String::new());
        let added = app.run_draft(ADD_BAR, Command::Add(TaskInput { repeat, ..TaskInput::new(title.clone()) }));
        spawn(async move {
            match added.await {
                Ok(outcome) => super::reveal(app, outcome),
                Err(error) => {
                    complaint.set(Some(error.to_string()));
                    let restored = title + &app.add_bar.peek();
                    bridge::fill(FIELD, &restored);
                    app.add_bar.set(restored);
                }
            }
        });
    };

    rsx! {
        Form { name: "add", class: "dock", clears: true, ontype: move |fields: Fields| remember(fields.text("title")), onsend: add,
            // First in the form, so that Enter presses this button.
            div { class: "add-field",
                input {
                    id: FIELD,
                    name: "title",
                    dir: "auto",
                    "enterkeyhint": "done",
                    placeholder: text!("add-placeholder"),
                    aria_label: text!("add-placeholder"),
                    initial_value: first_text,
                }
                button { class: "round go", aria_label: text!("add"), Icon { glyph: Glyph::Plus } }
            }
            Complaint { words: complaint }
            if has_text() {
                div { class: "add-options",
                    button { name: "as", value: "habit", {text!("add-as-habit")} }
                    button { name: "as", value: "details", {text!("add-with-details")} }
                }
            }
        }
    }
}
