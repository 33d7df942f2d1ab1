//! Expeditions: the title screen, lobbies, the run and its sheets, and the credits.

mod choices;
mod credits;
mod icons;
mod invitation;
mod join;
mod lobby;
mod map;
mod menu;
mod pad;
mod paint;
mod parts;
mod play;
mod run_lifecycle;
mod shared_party;
mod skills;
mod sounds;
pub(super) mod state;
mod status;
mod title;
mod wording;

pub(super) use self::map::ExpeditionMap;
pub(super) use self::menu::{ExpeditionMenu, WarpRequest};
pub(super) use self::skills::{ExpeditionSkills, place_skill};
pub(super) use self::state::Screen;
use dioxus::prelude::*;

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
