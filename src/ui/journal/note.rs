//! The user's own note for a day. It is saved as it is typed.

use chrono::NaiveDate;
use dioxus::prelude::*;

use crate::journal::Command;
use crate::text::{Conventions, text};
use crate::ui::bridge::Fields;
use crate::ui::state::use_app;
use crate::ui::widgets::{Complaint, Dialog, Form, SheetTitle};

#[component]
pub(in crate::ui) fn NoteSheet(day: NaiveDate) -> Element {
    let app = use_app();
    let mut complaint = use_signal(|| None);
    // Read once, since the field holds the newest text from then on.
    let first = use_resource(move || async move {
        app.ask(move |journal| journal.note(day)).await.inspect_err(|error| app.fail(error)).ok()
    });
    let Some(first) = first.cloned() else { return rsx! {} };
    let save = move |fields: Fields, closes: bool| {
        let saved = app.run(Command::SetNote(day, fields.text("note")));
        spawn(async move {
            complaint.set(saved.await.err().map(|error| error.to_string()));
            if closes && complaint.peek().is_none() {
                app.back();
            }
        });
    };
    let title = Conventions::of_device().weekday_and_date(day, (app.day)());
    rsx! {
        Dialog { label: text!("note-name"),
            Form { name: "note", class: "stack", ontype: move |fields| save(fields, false), onsend: move |fields| save(fields, true),
                div { class: "stack-body",
                    SheetTitle { h2 { "{title}" } }
                    if let Some(first) = first.as_ref() {
                        textarea {
                            class: "own-note",
                            name: "note",
                            rows: 5,
                            dir: "auto",
                            "data-focus": "true",
                            aria_label: text!("note-name"),
                            placeholder: text!("note-placeholder"),
                            initial_value: first.as_str(),
                        }
                    }
                }
                div { class: "stack-end",
                    Complaint { words: complaint }
                    if first.is_some() {
                        button { class: "primary", {text!("done")} }
                    }
                }
            }
        }
    }
}
