//! Expeditions: the title screen, lobbies, the run and its sheets, and the credits.

mod choices;
mod credits;
mod following;
mod icons;
mod invitation;
mod join;
mod lobby;
mod map;
mod menu;
mod pad;
mod paint;
mod play;
mod skills;
mod status;
mod table;
mod title;
mod trip;
mod wording;

use dioxus::prelude::*;

pub(super) use self::map::ExpeditionMap;
pub(super) use self::menu::{ExpeditionMenu, WarpRequest};
pub(super) use self::skills::{ExpeditionSkills, place_skill};
pub(super) use self::trip::{Screen, Trip};
use super::state::use_app;
use super::widgets::{Glyph, Icon};
use crate::text::text;

#[component]
pub(super) fn ExpeditionPage(screen: Screen) -> Element {
    rsx! {
        icons::IconStyle {}
        match screen {
            Screen::Title => rsx! { title::Title {} },
            Screen::Join => rsx! { join::Join {} },
            Screen::Lobby => rsx! { lobby::Lobby {} },
            Screen::Play => rsx! { play::Play {} },
            Screen::Credits => rsx! { credits::Credits {} },
        }
    }
}

#[component]
fn Heading(words: String) -> Element {
    let app = use_app();
    rsx! {
        header { class: "camp-heading",
            button { r#type: "button", class: "round", aria_label: text!("expedition-back"), onclick: move |_| app.go_back_in_expeditions(),
                Icon { glyph: Glyph::Back }
            }
            h1 { "{words}" }
        }
    }
}

#[component]
fn Notice() -> Element {
    let app = use_app();
    rsx! {
        if let Some(words) = (app.trip.notice)() {
            p { class: "notice", role: "alert", "data-reveal": true, "{words}" }
        }
    }
}
