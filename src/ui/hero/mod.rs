//! The Hero tab: attributes, skills, the bag, the market and achievements.

mod achievements;
mod attributes;
mod bag;
mod buy_button;
mod item_sheet;
mod market;
mod new_level;
mod ranks;
mod skills;
pub(super) mod state;
mod treats;
mod wardrobe;

use dioxus::prelude::*;
use rules::words::{rounded, shown_xp};

pub(super) use self::buy_button::BuyButton;
pub(super) use self::item_sheet::CatalogueItemSheet;
pub(super) use self::new_level::NewLevel;
pub(super) use self::ranks::gift;
pub(super) use self::skills::CastButton;
use self::state::{HeroSection, HeroState};
pub(super) use self::treats::NewTreat;
pub(super) use self::wardrobe::{LookPicker, Wardrobe};
use super::bridge;
use super::sheet::Sheet;
use super::state::use_app;
use super::widgets::{Bar, Choice, Figure, Mood, Nameplate};
use super::words::{locale, text};

#[component]
pub(super) fn HeroPage() -> Element {
    let mut hero_state = use_context::<HeroState>();
    let mut app = use_app();
    let (hero, section) = (app.hero.read(), (hero_state.section)());
    let (mood, xp, needed) = (Mood::of(&hero), shown_xp(&hero), rounded(hero.xp_needed()));
    let sections = [
        (HeroSection::Attributes, text!("hero-section-attributes")),
        (HeroSection::Skills, text!("hero-section-skills")),
        (HeroSection::Bag, text!("hero-bag")),
        (HeroSection::Market, text!("hero-section-market")),
        (HeroSection::Achievements, text!("hero-section-achievements")),
    ];
    let mut show = move |section| {
        hero_state.section.set(section);
        bridge::scroll_to_top();
    };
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
                            p { {text!("hero-next-level", xp = locale().count(needed - xp), level = hero.level() + 1)} }
                            Bar { label: text!("meter-xp"), class: "xp", value: xp, max: needed }
                        }
                    }
                    button { class: "wardrobe-door", onclick: move |_| app.opened.set(Some(Sheet::Wardrobe)), {text!("wardrobe")} }
                }
            }
            div { class: "leaf",
                div { class: "sections",
                    div { class: "segments",
                        for (choice, name) in sections {
                            Choice { chosen: section == choice, onchoose: move |()| show(choice), "{name}" }
                        }
                    }
                }
                match section {
                    HeroSection::Attributes => rsx! { attributes::Attributes {} ranks::Ranks {} },
                    HeroSection::Skills => rsx! { skills::Skills {} },
                    HeroSection::Bag => rsx! { bag::Bag {} },
                    HeroSection::Market => rsx! { market::Market {} },
                    HeroSection::Achievements => rsx! { achievements::Achievements {} },
                }
            }
        }
    }
}
