//! The hero's sprite and name, as the headers show them.

use dioxus::prelude::*;
use rules::hero::Hero;
use rules::words::HeroWords;

use crate::ui::state::use_app;
use crate::ui::words::{locale, text};

/// One of the moods in `assets/hero/figure.json`.
#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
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
        self.into()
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
        let rank = text!("hero-rank", level = hero.level(), class = locale().class_name(hero.class()));
        (rank, hero.title().map(|title| locale().achievement_name(&title.id)))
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
