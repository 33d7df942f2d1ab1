//! Art that is drawn when it is first shown: outfits, gear, bosses and the camp's things.

use dioxus::prelude::*;
use rules::hero::Outfit;
use rules::hero::camp::{Companion, Sky};
use rules::hero::catalogue::{CatalogueItem, Rarity};

use super::{Mood, Pixel};
use crate::art::camp::PieceArt;
use crate::art::{self, Picture};
use crate::ui::art_css::{ART, url};
use crate::ui::state::use_app;

/// Shows a picture, scaled by the CSS variable `--px`. If it could not be drawn, shows the error instead.
fn sprite(class: &str, picture: Result<Picture, String>) -> Element {
    match picture.and_then(|picture| Ok((url(&picture)?, picture.width(), picture.height()))) {
        Ok((url, width, height)) => rsx! {
            span { class: "sprite {class}", style: "--width: {width}; --height: {height}; --picture: {url}" }
        },
        Err(fault) => rsx! { span { class: "complaint", "{fault}" } },
    }
}

#[component]
pub(in crate::ui) fn Portrait(outfit: Outfit) -> Element {
    sprite("portrait", art::portrait(&outfit))
}

/// Another person's hero, which moves as the user's own does.
#[component]
pub(in crate::ui) fn OtherFigure(outfit: Outfit, mood: Mood) -> Element {
    let poses = art::hero_strips(&outfit).and_then(|strips| url(strips.get(mood.name()).ok_or("no such mood")?));
    match poses {
        Ok(poses) => rsx! { span { class: "figure mood-{mood.name()}", style: "--poses: {poses}" } },
        Err(fault) => rsx! { span { class: "complaint", "{fault}" } },
    }
}

/// A character in a story.
#[component]
pub(in crate::ui) fn CastFigure(name: &'static str) -> Element {
    sprite("guest", art::cast(name))
}

#[component]
pub(in crate::ui) fn BossFigure(id: &'static str) -> Element {
    sprite("boss", art::boss(id))
}

/// Something from the camp, by daylight unless a `sky` is given.
#[component]
pub(in crate::ui) fn PieceFigure(art: PieceArt, #[props(default)] sky: Sky) -> Element {
    sprite("", art.picture(sky))
}

#[component]
pub(in crate::ui) fn PieceTile(art: PieceArt) -> Element {
    let picture = art.picture(Sky::Day);
    let is_large = picture.as_ref().is_ok_and(|picture| picture.width().max(picture.height()) > 30);
    rsx! { span { class: "ware-tile", {sprite(if is_large { "large" } else { "" }, picture)} } }
}

#[derive(Clone, Copy, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(in crate::ui) enum CompanionMood {
    Idle,
    Happy,
    Asleep,
}

/// With no companion, it is the egg.
#[component]
pub(in crate::ui) fn CompanionFigure(#[props(!optional)] companion: Option<Companion>, mood: CompanionMood) -> Element {
    match art::camp::companion_strip(companion.as_ref()).and_then(|strip| url(&strip)) {
        Ok(poses) => rsx! { span { class: "companion companion-{<&str>::from(mood)}", style: "--poses: {poses}" } },
        Err(fault) => rsx! { span { class: "complaint", "{fault}" } },
    }
}

#[component]
pub(in crate::ui) fn ItemTile(item: &'static CatalogueItem) -> Element {
    rsx! {
        span { class: "ware-tile {item.rarity().map_or(\"\", Rarity::name)}",
            if item.slot().is_some() {
                {sprite("", art::gear(&item.id))}
            } else {
                Pixel { name: &item.id }
            }
        }
    }
}

/// The CSS that gives every `Figure` on the page the hero's current outfit.
#[component]
pub(in crate::ui) fn HeroStyle() -> Element {
    let app = use_app();
    let outfit =
        use_memo(move || app.tried_looks.read().clone().map_or_else(|| app.hero.read().outfit(), Outfit::of_new_hero));
    let rules = art::hero_strips(&outfit.read()).and_then(|strips| {
        strips.iter().map(|(mood, strip)| Ok(format!(".mood-{mood} {{ --poses: {} }}", url(strip)?))).collect()
    });
    style(&rules)
}

#[component]
pub(in crate::ui) fn SceneStyle() -> Element {
    style(&ART)
}

fn style(rules: &Result<String, String>) -> Element {
    match rules {
        Ok(rules) => rsx! { style { "{rules}" } },
        Err(fault) => rsx! { p { class: "complaint", "{fault}" } },
    }
}
