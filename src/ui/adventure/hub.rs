//! The Adventure tab's places, with what there is to do at the one that is chosen.

use dioxus::prelude::*;

use super::area::Area;
use super::stories::StoryList;
use crate::games::maze::Which;
use crate::games::story::Scene;
use crate::journal::Journal;
use crate::text::text;
use crate::ui::bosses::BossList;
use crate::ui::maze::MazeScreen;
use crate::ui::state::{use_app, use_view_of};
use crate::ui::widgets::{Choice, Mood};

#[component]
pub(super) fn Hub() -> Element {
    let mut app = use_app();
    let daily = use_view_of(move || Which::Daily((app.day)()), Journal::maze_record).cloned().flatten();
    let daily_waits = daily.is_some_and(|record| !record.is_finished);
    let place = move |bosses: bool, area: &str, name: String| {
        rsx! {
            Choice { chosen: (app.shows_bosses)() == bosses, onchoose: move |()| app.shows_bosses.set(bosses),
                span { class: "thumbnail area-{area}" }
                "{name}"
            }
        }
    };
    rsx! {
        main { class: "scroll",
            Area { scene: Scene::Drawn("archive"), guest: "morrow", mood: Mood::of(&app.hero.read()) }
            div { class: "leaf stories",
                div { class: "places", role: "group", aria_label: text!("hub-places"),
                    {place(false, "village", text!("adventure-stories"))}
                    button { class: "choice", aria_describedby: daily_waits.then_some("daily-waits"), onclick: move |_| app.maze.set(Some(MazeScreen::Splash)),
                        span { class: "thumbnail area-cellar" }
                        {text!("hub-mazes")}
                        if daily_waits {
                            i { class: "dot" }
                        }
                    }
                    button { class: "choice", onclick: move |_| app.open_expeditions(),
                        span { class: "thumbnail area-marsh" }
                        {text!("hub-expeditions")}
                    }
                    {place(true, "hall", text!("bosses"))}
                    span { id: "daily-waits", hidden: true, {text!("hub-daily-waits")} }
                }
                if (app.shows_bosses)() { BossList {} } else { StoryList {} }
            }
        }
    }
}
