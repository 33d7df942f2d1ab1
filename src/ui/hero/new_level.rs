//! The celebration.

use dioxus::prelude::*;

use crate::text::{amount, text};
use crate::ui::state::{HeroSection, Tab, use_app};
use crate::ui::widgets::{Dialog, Figure, Mood, Pixel};

const CONFETTI: usize = 28;

#[component]
pub(in crate::ui) fn NewLevel(level: u32) -> Element {
    let mut app = use_app();
    let hero = app.hero.cloned();
    let title = text!("level-reached", level = level);
    let spend = move |_| {
        app.new_level.set(None);
        app.hero_section.set(HeroSection::Attributes);
        app.tab.set(Tab::Hero);
    };
    rsx! {
        Dialog { label: title.clone(), class: "celebration",
            div { class: "stage",
                for piece in 0..CONFETTI {
                    // Two strides that share no factor with 100 scatter the pieces without any randomness.
                    i { style: "--across: {piece * 37 % 100}; --delay: {piece * 53 % 100}" }
                }
                div { class: "hops", Figure { mood: Mood::Cheering } }
            }
            h2 { "{title}" }
            p { Pixel { name: "health" } {text!("level-health", health = amount(hero.max_health()), full = (hero.health() == hero.max_health()).to_string())} }
            if hero.free_points() > 0 {
                p { Pixel { name: "xp" } {text!("points-to-spend", count = hero.free_points())} }
                button { class: "primary", onclick: spend, {text!("level-spend")} }
            }
            button { class: "link", onclick: move |_| _ = app.back(), {text!("carry-on")} }
        }
    }
}
