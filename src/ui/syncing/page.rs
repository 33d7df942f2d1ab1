//! The frame of each of sync's pages.

use dioxus::prelude::*;

use super::state::SyncState;
use crate::ui::state::use_app;
use crate::ui::widgets::{Complaint, Dialog, SheetTitle};
use crate::ui::words::text;

#[component]
pub(in crate::ui) fn Page(title: String, end: Option<Element>, children: Element) -> Element {
    rsx! {
        Dialog { label: title.clone(),
            div { class: "stack-body settings transfer sync",
                SheetTitle { h2 { "{title}" } }
                if end.is_none() {
                    JobStatus {}
                }
                {children}
            }
            if let Some(end) = end {
                div { class: "stack-end", JobStatus {} {end} }
            }
        }
    }
}

/// Says that the page's job is running, or why it failed.
#[component]
pub(in crate::ui) fn JobStatus() -> Element {
    let sync = use_context::<SyncState>();
    rsx! {
        Complaint { words: sync.complaint }
        if (sync.is_busy)() {
            p { class: "working", role: "status", "data-reveal": true, {text!("sync-working")} }
        }
    }
}

/// Cancel is lowest, where a thumb rests, so that a double tap ends nothing.
#[component]
pub(in crate::ui) fn Question(title: String, consequence: String, yes: String, onyes: EventHandler) -> Element {
    let app = use_app();
    let end = rsx! {
        button { class: "secondary danger", onclick: move |_| onyes(()), "{yes}" }
        button { class: "primary", onclick: move |_| _ = app.back(), {text!("sync-cancel")} }
    };
    rsx! { Page { title, end, p { "{consequence}" } } }
}
