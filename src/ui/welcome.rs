//! The first run, and the form that makes any account.

use dioxus::prelude::*;
use journal::Command;
use rules::hero::{Attribute, Difficulty, HeroCommand, Looks, built_in};
use rules::ledger::Strictness;
use rules::planner::{Repeat, TaskInput};
use serde::Deserialize;

use super::forms::Fields;
use super::hero::LookPicker;
use super::state::use_app;
use super::syncing::JoinLink;
use super::transfer::FirstRunOffers;
use super::widgets::{Choice, Complaint, Figure, Form, Glyph, Icon, Mood, Pixel, StrictnessPicker, TextField};
use super::words::{explain, text};

#[derive(Clone, Deserialize)]
pub(super) struct Starter {
    name: String,
    difficulty: Difficulty,
    attribute: Attribute,
    chosen: bool,
}

impl Starter {
    /// The suggested first habits. A test checks that their JSON file parses.
    pub fn all() -> Vec<Self> {
        built_in("assets/starter-habits.json", serde_json::from_str(include_str!("../../assets/starter-habits.json")))
    }

    pub fn habit(&self) -> TaskInput {
        TaskInput {
            difficulty: self.difficulty,
            attribute: Some(self.attribute),
            repeat: Some(Repeat::daily()),
            ..TaskInput::new(text!(format!("starter-{}", self.name)))
        }
    }
}

#[component]
pub(super) fn Welcome(is_covered: bool) -> Element {
    rsx! {
        main { class: "page", "data-covered": is_covered.then_some("true"),
            div { class: "scroll welcome",
                header { class: "scene meadow",
                    div { class: "nameplate", h1 { {text!("app-name")} } }
                    span { class: "standing", Figure { mood: Mood::Well } }
                }
                div { class: "leaf",
                    p { class: "pitch", {text!("welcome-pitch")} }
                    div { class: "first-offers", JoinLink {} FirstRunOffers {} }
                    AccountForm {}
                }
            }
        }
    }
}

#[component]
pub(super) fn AccountForm() -> Element {
    let mut app = use_app();
    use_drop(move || _ = app.tried_looks.try_write().map(|mut looks| looks.take()));
    let mut starters = use_signal(Starter::all);
    let mut strictness = use_signal(|| Strictness::Balanced);
    let mut complaint = use_signal(|| None);
    let mut is_sending = use_signal(|| false);

    let begin = move |fields: Fields| {
        if is_sending.replace(true) {
            return;
        }
        let mut commands =
            vec![Command::new_account(fields.text("name"), fields.get("email")), Command::SetStrictness(strictness())];
        commands.extend(
            starters.read().iter().filter(|starter| starter.chosen).map(|starter| Command::Add(starter.habit())),
        );
        commands.extend(app.tried_looks.cloned().map(|looks| Command::Hero(HeroCommand::SetLooks(looks))));
        let made = app.write(|journal| journal.run_all(commands));
        spawn(async move {
            complaint.set(made.await.err().map(|error| explain(&error)));
            is_sending.set(false);
        });
    };

    rsx! {
        Form { name: "new-account", class: "stack", ontype: move |_| complaint.set(None), onsend: begin,
            div { class: "stack-body",
                TextField { name: "name", label: text!("account-name"), focused: true }
                StrictnessPicker { level: 2, chosen: strictness(), onchoose: move |chosen| strictness.set(chosen) }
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
                match app.tried_looks.cloned() {
                    Some(looks) => rsx! {
                        div { class: "preview pinned", role: "img", aria_label: text!("wardrobe-preview"), Figure { mood: Mood::Well } }
                        LookPicker { looks, onchoose: move |looks| app.tried_looks.set(Some(looks)) }
                    },
                    None => rsx! {
                        button { r#type: "button", class: "link", onclick: move |_| app.tried_looks.set(Some(Looks::default())),
                            Icon { glyph: Glyph::Helmet }
                            {text!("wardrobe-first")}
                        }
                    },
                }
                TextField { name: "email", kind: "email", label: text!("account-email") }
                p { class: "hint", {text!("welcome-privacy")} }
            }
            div { class: "stack-end",
                Complaint { words: complaint }
                button { class: "primary", {text!("welcome-begin")} }
            }
        }
    }
}
