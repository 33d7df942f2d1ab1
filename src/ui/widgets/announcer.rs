//! What a screen reader says unasked, and nobody sees.

use dioxus::prelude::*;

use crate::ui::state::{Speech, use_app};

/// A region for each kind, so that a story's answer and what it paid do not cut each other short.
#[component]
pub(in crate::ui) fn Announcer() -> Element {
    let app = use_app();
    rsx! {
        Region { speech: app.remark }
        Region { speech: app.narration, lang: "en" }
        Region { speech: app.gain }
    }
}

#[component]
fn Region(speech: Speech, lang: Option<String>) -> Element {
    rsx! {
        div { class: "unseen", aria_live: "polite", lang,
            for (count, words) in [speech.latest()] {
                p { key: "{count}", "{words}" }
            }
        }
    }
}
