//! The run's menu, and the question whether someone may warp here.

use dioxus::prelude::*;

use super::wording::hardship_name;
use crate::text::text;
use crate::ui::state::use_app;
use crate::ui::widgets::{Dialog, SheetTitle};

#[component]
pub(in crate::ui) fn ExpeditionMenu() -> Element {
    let app = use_app();
    let shown = app.trip.read_run(|run, seat| match (app.trip.invite.peek().is_some(), seat) {
        _ if run.lesson.is_some() => (text!("expedition-paused"), text!("expedition-tutorial")),
        (false, _) => {
            let about =
                text!("expedition-is-saved", difficulty = hardship_name(run.hardship), seed = run.seed().to_string());
            (text!("expedition-paused"), about)
        }
        (_, 0) => (text!("together-not-paused"), text!("together-host-leaves")),
        _ => (text!("together-not-paused"), text!("together-guest-leaves")),
    });
    let (title, about) = shown.unwrap_or_default();
    rsx! {
        Dialog { label: title.clone(),
            div { class: "stack-body",
                SheetTitle { h2 { "{title}" } }
                p { class: "blurb", "{about}" }
                if !cfg!(phone) {
                    p { class: "hint", {text!("expedition-keys")} }
                }
            }
            div { class: "stack-end",
                button { class: "secondary", onclick: move |_| app.exit_to_menu(), {text!("expedition-exit")} }
                button { class: "primary", onclick: move |_| _ = app.back(), {text!("expedition-resume")} }
            }
        }
    }
}

/// It covers nothing and takes no tap but its own, since it may come in the middle of a fight.
#[component]
pub(in crate::ui) fn WarpRequest() -> Element {
    let app = use_app();
    let Some((_, name)) = (app.trip.asker)() else { return rsx! {} };
    let question = text!("together-request", name = name);
    rsx! {
        div { class: "request", role: "dialog", aria_label: "{question}", tabindex: -1,
            h2 { "{question}" }
            button { class: "secondary", onclick: move |_| app.answer_warp(false), {text!("together-decline")} }
            button { class: "primary", onclick: move |_| app.answer_warp(true), {text!("together-accept")} }
        }
    }
}
