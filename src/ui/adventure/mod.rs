//! The Adventure tab: the hub, or the story, maze or expedition that is open.

mod adding;
mod area;
mod buttons;
mod hub;
mod item;
mod log;
mod map;
mod reader;
mod sheets;
mod stories;

use dioxus::prelude::*;

pub(super) use self::adding::receive;
pub(super) use self::area::Area;
pub(super) use self::item::ItemSheet;
pub(super) use self::map::MapSheet;
pub(super) use self::sheets::{Choices, Pocket, StoryMenu};
pub(super) use self::stories::RemoveStory;
use super::expedition::ExpeditionPage;
use super::maze::MazePage;
use super::state::use_app;

#[component]
pub(super) fn AdventurePage() -> Element {
    let app = use_app();
    use_effect(move || {
        app.revision.read();
        app.reading.story.read();
        app.reread_story();
    });
    if let Some(screen) = (app.maze)() {
        rsx! { MazePage { screen } }
    } else if let Some(screen) = (app.trip.screen)() {
        rsx! { ExpeditionPage { screen } }
    } else if app.reading.story.read().is_some() {
        rsx! { reader::Reader {} }
    } else {
        rsx! { hub::Hub {} }
    }
}
