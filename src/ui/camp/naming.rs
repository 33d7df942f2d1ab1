//! Hatching a companion, and changing its name.

use dioxus::prelude::*;
use rules::hero::camp::{CAMP, CampCommand, Companion};

use super::state::command;
use crate::ui::forms::Fields;
use crate::ui::sound::{self, Effect};
use crate::ui::state::use_app;
use crate::ui::widgets::{Choice, CompanionFigure, CompanionMood, Complaint, Dialog, Form, SheetTitle, TextField};
use crate::ui::words::{explain, text};

#[component]
pub(super) fn Hatch() -> Element {
    let app = use_app();
    let kinds = use_hook(|| Vec::from_iter(CAMP.kinds.iter().filter(|kind| !app.hero.peek().companions().has(kind))));
    let mut chosen = use_signal(|| kinds.first().map_or("", |kind| kind.as_str()));
    let young = |kind: &str| Some(Companion { kind: kind.to_owned(), name: String::new(), days: 0 });
    rsx! {
        NameSheet { title: text!("companion-hatch-title"), first: text!("companion-first-name"), button: text!("companion-hatch"),
            wanted: move |name| CampCommand::Hatch { kind: chosen().to_owned(), name },
            ondone: move |()| sound::play(app, Effect::Hatch),
            div { class: "tiles kinds",
                for kind in kinds {
                    Choice { chosen: chosen() == kind, onchoose: move |()| chosen.set(kind),
                        CompanionFigure { companion: young(kind), mood: if chosen() == kind { CompanionMood::Happy } else { CompanionMood::Idle } }
                        {text!(format!("species-{kind}"))}
                    }
                }
            }
            p { class: "hint", {text!("companion-about")} }
        }
    }
}

#[component]
pub(super) fn Rename() -> Element {
    let Some(Companion { kind, name, .. }) = use_app().hero.read().companions().chosen().cloned() else {
        return rsx! {};
    };
    rsx! {
        NameSheet { title: text!("companion-rename"), first: name, button: text!("save"), wanted: move |name| CampCommand::Rename { kind: kind.clone(), name } }
    }
}

#[component]
fn NameSheet(
    title: String,
    first: String,
    button: String,
    wanted: Callback<String, CampCommand>,
    #[props(default)] ondone: EventHandler,
    children: Element,
) -> Element {
    let (app, mut complaint) = (use_app(), use_signal(|| None));
    let save = move |fields: Fields| {
        let saved = app.run(command(wanted(fields.text("name"))));
        spawn(async move {
            match saved.await {
                Ok(_) => {
                    ondone(());
                    app.back();
                }
                Err(error) => complaint.set(Some(explain(&error))),
            }
        });
    };
    rsx! {
        Dialog { label: title.clone(),
            div { class: "stack-top", SheetTitle { h2 { "{title}" } } }
            Form { name: "companion", class: "stack", ontype: move |_| complaint.set(None), onsend: save,
                div { class: "stack-body",
                    {children}
                    TextField { name: "name", label: text!("companion-name"), value: first }
                }
                div { class: "stack-end",
                    Complaint { words: complaint }
                    button { class: "primary", "{button}" }
                }
            }
        }
    }
}
