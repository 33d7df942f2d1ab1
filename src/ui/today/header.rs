//! The hero in the meadow, and the three bars.

use dioxus::prelude::*;

use crate::text::{count, meters, shown_gold, text};
use crate::ui::state::{Sheet, Tab, use_app};
use crate::ui::widgets::{Bar, Figure, Glyph, Icon, Mood, Nameplate, Pixel};

#[component]
pub(super) fn Header() -> Element {
    let mut app = use_app();
    let hero = app.hero.read().clone();
    let (mood, gold) = (Mood::of(&hero), shown_gold(&hero));
    rsx! {
        header { class: "scene meadow",
            Nameplate {}
            p { class: "purse", role: "img", aria_label: text!("hero-gold", gold = gold.as_str()), Pixel { name: "coin" } "{gold}" }
            button { class: "round on-sky first", aria_label: text!("find-open"), onclick: move |_| super::finder::open(app),
                Icon { glyph: Glyph::Search }
            }
            button { class: "round on-sky", aria_label: text!("settings-title"), onclick: move |_| app.opened.set(Some(Sheet::Settings)),
                Icon { glyph: Glyph::Sliders }
            }
            button {
                class: "standing",
                class: if (app.is_cheering)() { "hops" },
                aria_label: text!("hero-open", mood = mood.name()),
                onclick: move |_| app.tab.set(Tab::Hero),
                onanimationend: move |_| app.is_cheering.set(false),
                Figure { mood: if (app.is_cheering)() { Mood::Cheering } else { mood } }
            }
        }
    }
}

#[component]
pub(super) fn Meters() -> Element {
    #[cfg(test)]
    crate::ui::tests::note_drawn("bars");
    let app = use_app();
    let meters = meters(app.expected_hero.read().as_ref().unwrap_or(&app.hero.read()));
    rsx! {
        div { class: "meters",
            for (name, value, max) in meters {
                div { class: "meter",
                    Pixel { name }
                    p {
                        small { {text!(&format!("meter-{name}"))} }
                        " "
                        b { "{count(value)}" span { "/{count(max)}" } }
                    }
                    Bar { label: text!(&format!("meter-{name}")), class: name, value, max }
                }
            }
        }
    }
}
