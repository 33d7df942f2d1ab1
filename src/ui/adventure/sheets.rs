//! The small sheets of a story: its menu, the Pocket, and a choice among things.

use dioxus::prelude::*;

use super::buttons::Deed;
use crate::games::story::Act;
use crate::text::text;
use crate::ui::state::use_app;
use crate::ui::widgets::{Dialog, Glyph, Icon, SheetTitle};

#[component]
pub(in crate::ui) fn Choices() -> Element {
    let (question, choices) = use_app().reading.choices.cloned();
    rsx! {
        Dialog { label: question.clone(),
            div { class: "stack-top", SheetTitle { h2 { dir: "auto", lang: "en", "{question}" } } }
            div { class: "stack-body deeds last",
                for button in choices {
                    Deed { button }
                }
            }
        }
    }
}

#[component]
pub(in crate::ui) fn Pocket() -> Element {
    let app = use_app();
    let Some(page) = app.reading.page.cloned() else { return rsx! {} };
    let held: Vec<_> = page.screen.nouns.iter().filter(|noun| noun.is_held).collect();
    rsx! {
        Dialog { label: text!("story-pocket"),
            div { class: "stack-top", SheetTitle { h2 { {text!("story-pocket")} } } }
            div { class: "stack-body last",
                if held.is_empty() {
                    p { class: "empty-pocket", {text!("story-pocket-empty")} }
                }
                ul { class: "pocket",
                    for (noun, title) in held.into_iter().map(|noun| (noun, noun.thing.title.clone())) {
                        li { key: "{noun.thing.title}",
                            button { class: "setting", onclick: move |_| app.act(Act::View(title.clone())),
                                bdi { class: "grows", lang: "en", "{noun.thing.title}" }
                                Icon { glyph: Glyph::Next }
                            }
                            div { class: "deeds",
                                for button in noun.buttons.iter().cloned() {
                                    Deed { button, about: noun.thing.title.to_string() }
                                }
                            }
                        }
                    }
                }
            }
        }
    }
}

#[component]
pub(in crate::ui) fn StoryMenu() -> Element {
    let app = use_app();
    let can_undo = app.reading.page.read().as_ref().is_some_and(|page| page.screen.can_undo);
    let entries = [
        Some((Act::Help, text!("story-help"), text!("story-help-about"))),
        can_undo.then(|| (Act::Undo, text!("undo"), text!("story-undo-about"))),
        Some((Act::NewGame, text!("story-new-game"), text!("story-new-game-about"))),
        Some((Act::Quit, text!("story-quit"), text!("story-quit-about"))),
    ];
    rsx! {
        Dialog { label: text!("story-menu"),
            div { class: "stack-top", SheetTitle { h2 { {text!("story-menu")} } } }
            div { class: "stack-body story-menu last",
                for (place, (act, name, about)) in entries.into_iter().flatten().enumerate() {
                    button { aria_label: "{name}", aria_describedby: "about-{place}", onclick: move |_| app.act(act.clone()),
                        "{name}"
                        span { id: "about-{place}", class: "hint", "{about}" }
                    }
                }
            }
        }
    }
}
