//! The hero's rank in their class and in each attribute, and what the next one gives.

use dioxus::prelude::*;
use rules::hero::camp::things::{self, Source};
use rules::hero::catalogue;
use rules::hero::ranks::{self, Ladder, Track};
use rules::words::HeroWords;

use crate::art::camp::PieceArt;
use crate::ui::bridge;
use crate::ui::state::use_app;
use crate::ui::widgets::{Bar, ItemTile, PieceTile};
use crate::ui::words::{locale, text};

/// The name and the picture of what this rank gives.
pub(in crate::ui) fn gift(ladder: &Ladder, rank: usize) -> Option<(String, Element)> {
    match things::all().iter().find(|thing| thing.from == Source::Rank(ladder.track, rank)) {
        Some(thing) => {
            Some((locale().thing_name(&thing.id), rsx! { PieceTile { art: PieceArt::of_thing(&thing.id) } }))
        }
        None => catalogue::find(&ladder.hat.0).map(|item| (locale().item_name(&item.id), rsx! { ItemTile { item } })),
    }
}

/// They are below the screen, so they are drawn a frame later.
#[component]
pub(super) fn Ranks() -> Element {
    let class = use_app().hero.read().class();
    if !bridge::use_has_been_painted() {
        return rsx! {};
    }
    let is_shown = |ladder: &&Ladder| !matches!(ladder.track, Track::Class(other) if other != class);
    rsx! {
        div { class: "list-heading", h2 { {text!("ranks")} } }
        ul { class: "entries ranks",
            for ladder in ranks::all().iter().filter(is_shown) {
                Row { key: "{ladder.track:?}", ladder }
            }
        }
    }
}

#[component]
fn Row(ladder: &'static Ladder) -> Element {
    let app = use_app();
    let (hero, track) = (app.hero.read(), ladder.track);
    let (rank, progress, name) = (hero.rank(track), hero.progress_on(track), locale().track_name(track));
    let Some((gift, picture)) = gift(ladder, ladder.steps.len().min(rank + 1)) else { return rsx! {} };
    let message = if matches!(track, Track::Class(_)) { "rank-next-ticks" } else { "rank-next-points" };
    let heading = text!("rank-of", name = name, rank = rank, all = ladder.steps.len());
    rsx! {
        li {
            {picture}
            div { class: "about",
                h3 { "{heading}" }
                if let Some(goal) = ladder.steps.get(rank).copied() {
                    p { {text!(message, goal = goal, gift = gift)} }
                    Bar { label: heading.clone(), class: "xp", value: progress.min(goal).into(), max: goal.into() }
                }
            }
        }
    }
}
