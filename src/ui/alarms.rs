//! A ringing alarm's banner, and what keeps alarms from ringing.

use dioxus::prelude::*;

use super::state::use_app;
use crate::text::text;

/// Says why an alarm may not ring, with the way to mend it.
#[component]
pub(super) fn Obstacle() -> Element {
    let app = use_app();
    let Some(obstacle) = app.obstacle() else { return rsx! {} };
    rsx! {
        div { class: "notice", role: "alert",
            p { {text!(obstacle)} }
            button { r#type: "button", class: "link", onclick: move |_| app.ringer().ask(true), {text!(&format!("{obstacle}-mend"))} }
        }
    }
}

#[cfg(phone)]
#[component]
pub(super) fn Banners() -> Element {
    rsx! {}
}

/// Stands in for a notification where the desktop has none with buttons.
#[cfg(not(phone))]
#[component]
pub(super) fn Banners() -> Element {
    use super::widgets::Pixel;
    use crate::alarms::Action;

    let app = use_app();
    // One at a time, so that a morning's worth does not bury the page.
    let Some(notice) = app.banners.read().first().cloned() else { return rsx! {} };
    let actions = notice.ring.subject.actions().iter().copied().chain([Action::Open]);
    rsx! {
        for notice in [&notice] {
            div { key: "{notice.ring.key()}", class: "banner", role: "alert",
                Pixel { name: "alarm" }
                div {
                    b { class: "title", dir: "auto", "{notice.title}" }
                    p { class: "hint", "{notice.body}" }
                }
                div { class: "banner-actions",
                    for (ring, action) in actions.clone().map(|action| (notice.ring, action)) {
                        button { class: "secondary", onclick: move |_| app.ringer().answer(ring, action), {action.label()} }
                    }
                }
            }
        }
    }
}
