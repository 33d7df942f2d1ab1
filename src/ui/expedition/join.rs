//! Typing an invite code.

use dioxus::prelude::*;

use super::{Heading, Notice, Screen};
use crate::lobby::Invite;
use crate::text::text;
use crate::ui::bridge::Fields;
use crate::ui::state::use_app;
use crate::ui::widgets::Form;

#[component]
pub(super) fn Join() -> Element {
    let mut app = use_app();
    let join = move |fields: Fields| match fields.text("code").parse::<Invite>() {
        Ok(invite) => app.join_lobby(Screen::Join, invite),
        Err(trouble) => app.trip.notice.set(Some(trouble.to_string())),
    };
    rsx! {
        main { class: "camp",
            Heading { words: text!("expedition-join") }
            Form { name: "join", class: "stack", onsend: join,
                div { class: "stack-body",
                    p { class: "blurb", {text!("together-join-hint")} }
                    label { class: "text-field",
                        span { class: "caption", {text!("together-code")} }
                        input { class: "invite", name: "code", aria_label: text!("together-code"), autocapitalize: "characters", spellcheck: false, "data-take-focus": true }
                    }
                    Notice {}
                    p { class: "blurb", role: "status",
                        if app.trip.invite.read().is_some() {
                            {text!("together-calling")}
                        }
                    }
                    button { class: "primary", {text!("together-join")} }
                }
            }
        }
    }
}
