//! The Adventure tab: the hub, or the story, maze or expedition that is open.

mod adding;
mod buttons;
mod hub;
mod item;
mod log;
mod map;
mod picture;
mod quests;
mod reader;
mod sheets;
pub(super) mod state;
mod stories;

use dioxus::prelude::*;

pub(super) use self::adding::receive;
pub(super) use self::hub::read_ahead;
pub(super) use self::item::ItemSheet;
pub(super) use self::map::MapSheet;
pub(super) use self::quests::{QuestCards, QuestSheet, go_to_story};
pub(super) use self::sheets::{Choices, Pocket, StoryMenu};
use self::state::StoryState;
pub(super) use self::stories::RemoveStory;
use super::expedition::ExpeditionPage;
use super::expedition::state::ExpeditionState;
use super::maze::MazePage;
use super::maze::state::MazeState;
use super::state::use_app;
pub(super) use super::widgets::area::Area;

#[component]
pub(super) fn AdventurePage() -> Element {
    let mazes = use_context::<MazeState>();
    let reading = use_context::<StoryState>();
    let expeditions = use_context::<ExpeditionState>();
    let app = use_app();
    use_effect(move || {
        app.revision.read();
        reading.story.read();
        reading.reread_story();
    });
    if let Some(screen) = (mazes.screen)() {
        rsx! { MazePage { screen } }
    } else if let Some(screen) = (expeditions.screen)() {
        rsx! { ExpeditionPage { screen } }
    } else if reading.story.read().is_some() {
        rsx! { reader::Reader {} }
    } else {
        rsx! { hub::Hub {} }
    }
}
