//! Messages to and from `assets/scripts/`.
//!
//! Typed text comes this way rather than in Dioxus's events, which can be lost near 16 KB.

use std::collections::HashMap;

use dioxus::prelude::*;
use serde::Deserialize;

use super::state::{App, Sheet, Toast};
use super::{edit, expedition, today};
use crate::planner::TaskId;
use crate::text::text;

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
enum Message {
    Form {
        form: String,
        submitted: bool,
        fields: Fields,
    },
    Move {
        task: TaskId,
        to: usize,
    },
    /// A checklist's step was dragged.
    Reorder {
        step: u32,
        to: usize,
    },
    Swipe {
        task: TaskId,
    },
    /// A long press.
    Hold {
        task: TaskId,
    },
    Shortcuts {
        x: i32,
        y: i32,
    },
    /// A skill was dragged to a slot.
    Place {
        skill: String,
        slot: u8,
    },
    Copied {
        done: bool,
    },
    /// The app is no longer in front.
    Away,
    /// Nor can it be seen.
    Hidden,
    Back,
    Undo,
    /// The user tapped, typed or came back.
    Present,
}

/// A form's text fields, by name.
#[derive(Clone, Debug, Deserialize)]
pub(super) struct Fields(HashMap<String, String>);

impl Fields {
    pub fn get(&self, name: &str) -> Option<String> {
        self.0.get(name).cloned()
    }

    pub fn text(&self, name: &str) -> String {
        self.get(name).unwrap_or_default()
    }
}

/// The forms on screen, each with what hears of its fields and of whether it was submitted.
#[derive(Clone, Copy)]
pub(super) struct Forms(pub CopyValue<HashMap<&'static str, Callback<(Fields, bool)>>>);

impl Forms {
    pub fn new() -> Self {
        Self(CopyValue::new(HashMap::new()))
    }
}

pub(super) async fn listen(app: App, forms: Forms) {
    let mut page = document::eval(
        "addEventListener('to-app', event => dioxus.send(event.detail));
         await new Promise(() => {});",
    );
    // Only a page that has gone away fails to deliver.
    while let Ok(message) = page.recv::<serde_json::Value>().await {
        match serde_json::from_value(message) {
            Ok(message) => handle(app, forms, message),
            Err(error) => app.say(Toast::Failure(text!("error-page", detail = error.to_string()))),
        }
    }
}

fn handle(mut app: App, Forms(forms): Forms, message: Message) {
    match message {
        Message::Form { form, submitted, fields } => {
            let listener = forms.peek().get(form.as_str()).copied();
            if let Some(listener) = listener {
                listener((fields, submitted));
            }
        }
        Message::Move { task, to } => today::move_row(app, task, to),
        Message::Reorder { step, to } => edit::move_step(app, step, to),
        Message::Swipe { task } => today::put_off(app, task),
        Message::Hold { task } => today::toggle_selected(app, task),
        Message::Shortcuts { x, y } => app.opened.set(Some(Sheet::Shortcuts(x, y))),
        Message::Place { skill, slot } => expedition::place_skill(app, slot, &skill),
        Message::Copied { done: true } => app.say(Toast::Note(text!("together-copied"))),
        Message::Copied { done: false } => app.say(Toast::Failure(text!("together-not-copied"))),
        Message::Away => app.pause_expedition(),
        Message::Hidden => {
            app.set_in_sight(false);
            app.pause_expedition();
        }
        Message::Back => _ = app.back(),
        Message::Undo => app.undo(),
        Message::Present => {
            app.set_in_sight(true);
            if app.account.peek().as_ref().is_some_and(|account| account.visited_on != Some(account.day)) {
                app.visit();
            }
        }
    }
}

/// Sets a field's text. Fields are not bound to signals, because a bound value loses keystrokes.
pub(super) fn fill(id: &str, value: &str) {
    tell_page("fill-field", &serde_json::json!({ "id": id, "value": value }));
}

/// Ends once what is in the page now has been painted.
pub(super) async fn next_frame() {
    // Where there is no page, there is nothing to wait for.
    let _ =
        document::eval("await new Promise(done => requestAnimationFrame(() => setTimeout(done))); return true;").await;
}

pub(super) fn scroll_to_top() {
    tell_page("scroll-to-top", &serde_json::Value::Null);
}

/// The detail travels as data, never as part of the script.
pub(super) fn tell_page(event: &str, detail: &serde_json::Value) {
    let page =
        document::eval("const [name, detail] = await dioxus.recv(); dispatchEvent(new CustomEvent(name, { detail }));");
    // Only a page that has gone away fails to hear.
    let _ = page.send((event, detail));
}
