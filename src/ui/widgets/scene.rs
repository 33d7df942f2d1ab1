//! The hero's sprite and name, as the headers show them.

use dioxus::prelude::*;

use crate::hero::Hero;
use crate::text::{achievement_name, class_name, text};
use crate::ui::state::use_app;

/// One of the moods in `assets/hero.json`.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum Mood {
    Well,
    Hurt,
    Cheering,
    Fainted,
}

impl Mood {
    pub fn of(hero: &Hero) -> Self {
        if hero.health() <= hero.max_health().percent(30) { Self::Hurt } else { Self::Well }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Well => "well",
            Self::Hurt => "hurt",
            Self::Cheering => "cheering",
            Self::Fainted => "fainted",
        }
    }
}

#[component]
pub(in crate::ui) fn Figure(mood: Mood) -> Element {
    rsx! { span { class: "figure mood-{mood.name()}" } }
}

#[component]
pub(in crate::ui) fn Nameplate() -> Element {
    let app = use_app();
    let rank = use_memo(move || {
        let hero = app.hero.read();
        let rank = text!("hero-rank", level = hero.level(), class = class_name(hero.class()));
        (rank, hero.title().map(|title| achievement_name(&title.id)))
    });
    let (rank, title) = rank();
    let name = app.account.read().as_ref().map(|account| account.name.clone()).unwrap_or_default();
    rsx! {
        div { class: "nameplate",
            h1 { bdi { "{name}" } }
            p { "{rank}" }
            if let Some(title) = title {
                p { i { "{title}" } }
            }
        }
    }
}
