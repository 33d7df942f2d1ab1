//! Messages to and from `assets/scripts/`.
//!
//! Typed text comes this way rather than in Dioxus's events, which can be lost near 16 KB.

use std::collections::HashMap;

use dioxus::prelude::*;
use serde::Deserialize;

use super::state::{App, Toast};
use super::today;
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

fn handle(app: App, Forms(forms): Forms, message: Message) {
    match message {
        Message::Form { form, submitted, fields } => {
            let listener = forms.peek().get(form.as_str()).copied();
            if let Some(listener) = listener {
                listener((fields, submitted));
            }
        }
        Message::Move { task, to } => today::move_row(app, task, to),
        Message::Back => _ = app.back(),
        Message::Undo => app.undo(),
        Message::Present => {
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

/// The detail travels as data, never as part of the script.
pub(super) fn tell_page(event: &str, detail: &serde_json::Value) {
    let page =
        document::eval("const [name, detail] = await dioxus.recv(); dispatchEvent(new CustomEvent(name, { detail }));");
    // Only a page that has gone away fails to hear.
    let _ = page.send((event, detail));
}
