//! The picture above a story's text, with the hero in it.

use dioxus::prelude::*;
use games::story::Scene;

use crate::ui::state::use_app;
use crate::ui::widgets::{CompanionFigure, CompanionMood, Figure, Mood};
use crate::ui::words::text;

#[component]
pub(in crate::ui) fn Area(
    scene: Scene,
    guest: Option<&'static str>,
    mood: Mood,
    picture: Option<Element>,
    children: Element,
) -> Element {
    let drawn = if let Scene::Drawn(name) = scene { name } else { "own" };
    let companion = use_app().hero.read().companions().chosen().cloned();
    let companions_mood = if mood == Mood::Cheering { CompanionMood::Happy } else { CompanionMood::Idle };
    rsx! {
        header { class: "scene area area-{drawn}",
            {picture}
            if companion.is_some() {
                CompanionFigure { companion, mood: companions_mood }
            }
            span { class: "standing", role: "img", aria_label: text!("story-hero-picture"), Figure { mood } }
            if let Some(guest) = guest {
                span { class: "guest cast-{guest}" }
            }
            {children}
        }
    }
}
