//! A story's scene: above its text with the hero in it, or small in a list.

use dioxus::prelude::*;
use games::story::Scene;

use crate::art::camp::PieceArt;
use crate::ui::art_css::area_style;
use crate::ui::state::use_app;
use crate::ui::widgets::{CastFigure, CompanionFigure, CompanionMood, Figure, Mood, PieceFigure};
use crate::ui::words::text;

/// A story's own picture covers this scene, which gives it its size.
const UNDER_OWN_PICTURE: &str = "cottage";

/// The scene with nobody in it.
#[component]
pub(in crate::ui) fn Backdrop(name: &'static str, #[props(default, into)] class: String, children: Element) -> Element {
    match area_style(name) {
        Ok(style) => rsx! { header { class: "scene area {class}", style, {children} } },
        Err(fault) => rsx! { p { class: "complaint", "{fault}" } },
    }
}

/// With no `name`, it stands for a story's own picture.
#[component]
pub(in crate::ui) fn Thumbnail(#[props(!optional)] name: Option<String>, children: Element) -> Element {
    match area_style(name.as_deref().unwrap_or(UNDER_OWN_PICTURE)) {
        Ok(style) => rsx! { span { class: "thumbnail", style, {children} } },
        Err(fault) => rsx! { span { class: "complaint", "{fault}" } },
    }
}

#[component]
pub(in crate::ui) fn Area(
    scene: Scene,
    #[props(default)] things: Vec<&'static str>,
    guest: Option<&'static str>,
    mood: Mood,
    picture: Option<Element>,
    children: Element,
) -> Element {
    let (name, class) = if let Scene::Drawn(name) = scene { (name, "") } else { (UNDER_OWN_PICTURE, "area-own") };
    let companion = use_app().hero.read().companions().chosen().cloned();
    let companions_mood = if mood == Mood::Cheering { CompanionMood::Happy } else { CompanionMood::Idle };
    rsx! {
        Backdrop { name, class,
            {picture}
            for (place, id) in things.into_iter().enumerate() {
                span { key: "{place}", class: "prop prop-{place}", PieceFigure { art: PieceArt::of_thing(id) } }
            }
            if companion.is_some() {
                CompanionFigure { companion, mood: companions_mood }
            }
            span { class: "standing", role: "img", aria_label: text!("story-hero-picture"), Figure { mood } }
            if let Some(name) = guest {
                CastFigure { name }
            }
            {children}
        }
    }
}
