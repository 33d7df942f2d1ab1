//! The Adventure tab's start page: choose stories, mazes, expeditions or bosses.

use dioxus::prelude::*;
use games::maze::MazeId;
use games::story::Scene;
use journal::Journal;

use super::state::StoryState;
use super::stories::{StoryList, stories};
use crate::ui::art_css::area_style;
use crate::ui::bosses::BossList;
use crate::ui::expedition::state::ExpeditionState;
use crate::ui::maze::MazeScreen;
use crate::ui::maze::state::MazeState;
use crate::ui::state::{App, use_app, use_remembered_view_of};
use crate::ui::widgets::area::{Area, Thumbnail};
use crate::ui::widgets::{Choice, Mood};
use crate::ui::words::text;

/// The scene at the top, and those of the four places.
const SCENES: [&str; 5] = ["archive", "village", "cellar", "marsh", "hall"];

/// Reads and draws what the tab opens with.
pub(in crate::ui) async fn read_ahead(app: App) {
    if consume_context::<StoryState>().story.peek().is_some() {
        return;
    }
    app.remember_view(MazeId::Daily(app.day.cloned()), Journal::maze_record).await;
    let stories = app.remember_view((), stories).await.unwrap_or_default();
    let covers = stories.iter().filter_map(|story| story.cover.scene.as_deref());
    // The tab shows any fault in a scene when it opens.
    SCENES.into_iter().chain(covers).for_each(|name| _ = area_style(name));
}

#[component]
pub(super) fn Hub() -> Element {
    let mut mazes = use_context::<MazeState>();
    let mut reading = use_context::<StoryState>();
    let expeditions = use_context::<ExpeditionState>();
    let app = use_app();
    let daily = use_remembered_view_of(move || MazeId::Daily((app.day)()), Journal::maze_record);
    let daily_waits = daily.is_some_and(|record| !record.is_finished);
    let [top, of_stories, of_mazes, of_expeditions, of_bosses] = SCENES;
    let place = move |bosses: bool, area: &str, name: String| {
        rsx! {
            Choice { chosen: (reading.shows_bosses)() == bosses, onchoose: move |()| reading.shows_bosses.set(bosses),
                Thumbnail { name: Some(area.to_owned()) }
                "{name}"
            }
        }
    };
    rsx! {
        main { class: "scroll",
            Area { scene: Scene::Drawn(top), guest: "morrow", mood: Mood::of(&app.hero.read()) }
            div { class: "leaf stories",
                div { class: "places", role: "group", aria_label: text!("hub-places"),
                    {place(false, of_stories, text!("adventure-stories"))}
                    button { class: "choice", aria_describedby: daily_waits.then_some("daily-waits"), onclick: move |_| mazes.screen.set(Some(MazeScreen::Splash)),
                        Thumbnail { name: Some(of_mazes.into()) }
                        {text!("hub-mazes")}
                        if daily_waits {
                            i { class: "dot" }
                        }
                    }
                    button { class: "choice", onclick: move |_| expeditions.open_expeditions(),
                        Thumbnail { name: Some(of_expeditions.into()) }
                        {text!("hub-expeditions")}
                    }
                    {place(true, of_bosses, text!("bosses"))}
                    span { id: "daily-waits", hidden: true, {text!("hub-daily-waits")} }
                }
                if (reading.shows_bosses)() { BossList {} } else { StoryList {} }
            }
        }
    }
}
