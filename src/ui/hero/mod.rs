//! The Hero tab: the seven attributes, points to spend, and the bag.

mod bag;
mod new_level;

use dioxus::prelude::*;

pub(super) use self::new_level::NewLevel;
use super::state::use_app;
use super::widgets::{Bar, Figure, Glyph, Icon, Mood, Nameplate, Pixel};
use crate::hero::{Attribute, Hero};
use crate::journal::Command;
use crate::points::Points;
use crate::text::{amount, attribute_name, count, rounded, shown_xp, text};

#[component]
pub(super) fn HeroPage() -> Element {
    let hero = use_app().hero.cloned();
    let (mood, xp, needed) = (Mood::of(&hero), shown_xp(&hero), rounded(hero.xp_needed()));
    rsx! {
        main { class: "scroll",
            header { class: "scene summit",
                span { class: "standing", role: "img", aria_label: text!("hero-picture", mood = mood.name()), Figure { mood } }
                div { class: "beside",
                    Nameplate {}
                    div { class: "next-level",
                        if hero.is_at_last_level() {
                            p { {text!("hero-last-level")} }
                        } else {
                            p { {text!("hero-next-level", xp = count(needed - xp), level = hero.level() + 1)} }
                            Bar { label: text!("meter-xp"), class: "xp", value: xp, max: needed }
                        }
                    }
                }
            }
            div { class: "leaf",
                div { class: "list-heading spend",
                    h2 { {text!("hero-attributes")} }
                    if hero.free_points() > 0 {
                        p { class: "pill", Pixel { name: "xp", small: true } {text!("points-to-spend", count = hero.free_points())} }
                    } else if hero.points_owed() > 0 {
                        p { class: "overdue", {text!("points-owed", count = hero.points_owed())} }
                    } else if !hero.is_at_last_level() {
                        p { {text!("hero-points-at", level = hero.level() + 1)} }
                    }
                }
                ul { class: "attributes",
                    for attribute in Attribute::ALL.iter().copied() {
                        AttributeRow { attribute }
                    }
                }
                p { class: "hint footnote", {text!("hero-footnote")} }
                bag::Bag {}
            }
        }
    }
}

#[component]
fn AttributeRow(attribute: Attribute) -> Element {
    let app = use_app();
    let hero = app.hero.read();
    let (name, points, percent) = (attribute_name(attribute), hero.points(attribute), hero.training_percent(attribute));
    let spend = move |_| {
        let words = text!("hero-point-spent", attribute = attribute_name(attribute));
        app.send_undoable(Command::SpendPoint(attribute), words, Command::RefundPoint(attribute));
    };
    rsx! {
        li { class: attribute.name(),
            span { class: "tile", Pixel { name: attribute.name() } }
            div {
                h3 { "{name}" }
                p { {effect(&hero, attribute)} }
                if Attribute::TRAINABLE.contains(&attribute) {
                    div { class: "training",
                        Bar { label: text!("hero-training", attribute = name.as_str()), class: "tinted", value: percent.into(), max: 100 }
                        p { {text!("hero-training-progress", percent = percent, next = points + 1)} }
                    }
                }
            }
            strong { role: "img", aria_label: "{name} {points}", "{points}" }
            if hero.free_points() > 0 {
                button { class: "round raise", aria_label: text!("hero-raise", attribute = name.as_str()), onclick: spend,
                    Icon { glyph: Glyph::Plus }
                }
            }
        }
    }
}

/// What this attribute does for this hero.
fn effect(hero: &Hero, attribute: Attribute) -> String {
    let whole = Points::whole(100);
    text!(
        &format!("effect-{}", attribute.name()),
        points = hero.points(attribute),
        softened = amount(whole - hero.soften(whole)),
        mana = amount(hero.max_mana()),
    )
}
