//! The first run, and the form that makes any account.

use dioxus::prelude::*;
use serde::Deserialize;

use super::bridge::Fields;
use super::hero::LookPicker;
use super::state::use_app;
use super::transfer::FirstRunOffers;
use super::widgets::{Choice, Complaint, Figure, Form, Glyph, Icon, Mood, Pixel, TextField};
use crate::hero::{Attribute, Difficulty, HeroCommand, Looks};
use crate::journal::Command;
use crate::planner::{Repeat, TaskInput};
use crate::text::text;

#[derive(Clone, Deserialize)]
pub(super) struct Starter {
    name: String,
    difficulty: Difficulty,
    attribute: Attribute,
    chosen: bool,
}

impl Starter {
    /// A test holds the file to this shape.
    pub fn all() -> Vec<Self> {
        serde_json::from_str(include_str!("../../assets/starter-habits.json")).unwrap_or_default()
    }

    pub fn habit(&self) -> TaskInput {
        TaskInput {
            difficulty: self.difficulty,
            attribute: Some(self.attribute),
            repeat: Some(Repeat::daily()),
            ..TaskInput::new(text!(&format!("starter-{}", self.name)))
        }
    }
}

#[component]
pub(super) fn Welcome() -> Element {
    rsx! {
        main { class: "page", "inert": use_app().transfer.read().as_ref().map(|_| "true"),
            div { class: "scroll welcome",
                header { class: "scene meadow",
                    div { class: "nameplate", h1 { {text!("app-name")} } }
                    span { class: "standing", Figure { mood: Mood::Well } }
                }
                div { class: "leaf",
                    p { class: "pitch", {text!("welcome-pitch")} }
                    FirstRunOffers {}
                    AccountForm {}
                }
            }
        }
    }
}

#[component]
pub(super) fn AccountForm() -> Element {
    let mut app = use_app();
    use_drop(move || _ = app.first_looks.try_write().map(|mut looks| looks.take()));
    let mut starters = use_signal(Starter::all);
    let mut complaint = use_signal(|| None);
    let mut is_sending = use_signal(|| false);

    let begin = move |fields: Fields| {
        if is_sending.replace(true) {
            return;
        }
        let mut commands = vec![Command::NewAccount { name: fields.text("name"), email: fields.get("email") }];
        commands.extend(
            starters.read().iter().filter(|starter| starter.chosen).map(|starter| Command::Add(starter.habit())),
        );
        commands.extend(app.first_looks.cloned().map(|looks| Command::Hero(HeroCommand::SetLooks(looks))));
        let made = app.write(|journal| journal.run_all(commands));
        spawn(async move {
            complaint.set(made.await.err().map(|error| error.to_string()));
            is_sending.set(false);
        });
    };

    rsx! {
        Form { name: "new-account", class: "stack", ontype: move |_| complaint.set(None), onsend: begin,
            div { class: "stack-body",
                TextField { name: "name", label: text!("account-name"), focused: true }
                TextField { name: "email", kind: "email", label: text!("account-email") }
                match app.first_looks.cloned() {
                    Some(looks) => rsx! {
                        div { class: "preview pinned", role: "img", aria_label: text!("wardrobe-preview"), Figure { mood: Mood::Well } }
                        LookPicker { looks, onchoose: move |looks| app.first_looks.set(Some(looks)) }
                    },
                    None => rsx! {
                        button { r#type: "button", class: "link", onclick: move |_| app.first_looks.set(Some(Looks::default())),
                            Icon { glyph: Glyph::Helmet }
                            {text!("wardrobe-first")}
                        }
                    },
                }
                h2 { id: "starters", class: "caption", {text!("welcome-starters")} }
                div { class: "starters", role: "group", aria_labelledby: "starters",
                    for (index, starter) in starters().into_iter().enumerate() {
                        Choice {
                            class: starter.attribute.name(),
                            chosen: starter.chosen,
                            onchoose: move |()| starters.write()[index].chosen ^= true,
                            Pixel { name: starter.attribute.name() }
                            span { {starter.habit().title} }
                            span { class: "ring", Icon { glyph: Glyph::Check } }
                        }
                    }
                }
                p { class: "hint", {text!("welcome-privacy")} }
            }
            div { class: "stack-end",
                Complaint { words: complaint }
                button { class: "primary", {text!("welcome-begin")} }
            }
        }
    }
}
