//! The companion's part of the camp's page.

use dioxus::prelude::*;
use rules::hero::Hero;
use rules::hero::camp::{CAMP, CampCommand, Companion};

use super::state::command;
use crate::ui::sheet::{CompanionPage, Sheet};
use crate::ui::state::{App, use_app};
use crate::ui::widgets::{CompanionFigure, CompanionMood};
use crate::ui::words::text;

fn open(mut app: App, page: CompanionPage) {
    app.opened.set(Some(Sheet::Companion { page, is_from_camp: true }));
}

#[component]
pub(super) fn CompanionSection() -> Element {
    let app = use_app();
    let hero = app.hero.read();
    let companions = hero.companions();
    let chosen = companions.chosen();
    let egg = match companions.days_until_next_egg() {
        _ if hero.can_hatch() => Some(text!("companion-egg-ready")),
        Some(days) => Some(text!("companion-next-egg", days = days)),
        None => chosen
            .is_none()
            .then(|| text!("companion-egg-waits", ticks = CAMP.ticks_to_hatch.saturating_sub(hero.record().ticks))),
    };
    rsx! {
        ul { class: "entries companions",
            if let Some(companion) = chosen {
                li {
                    span { class: "ware-tile", CompanionFigure { companion: Some(companion.clone()), mood: CompanionMood::Idle } }
                    div { class: "about",
                        h3 { bdi { "{companion.name}" } }
                        p { {doing(&hero, app)} }
                        p { {growth(companion)} }
                    }
                }
                li { class: "side-by-side",
                    button { class: "secondary", onclick: move |_| open(app, CompanionPage::Rename), {text!("companion-rename")} }
                    if companions.trips > 0 {
                        button { class: if companions.has_unread_trip() { "primary" } else { "secondary" }, onclick: move |_| open(app, CompanionPage::Trips), {text!("companion-trips")} }
                    }
                }
            }
            for other in companions.all.iter().filter(|other| Some(*other) != chosen).cloned() {
                Resting { key: "{other.kind}", companion: other.clone() }
            }
            if let Some(words) = egg {
                li {
                    span { class: "ware-tile", CompanionFigure { companion: None, mood: if hero.can_hatch() { CompanionMood::Happy } else { CompanionMood::Idle } } }
                    div { class: "about", h3 { {text!("companion-egg")} } p { "{words}" } }
                    if hero.can_hatch() {
                        button { class: "deed", onclick: move |_| open(app, CompanionPage::Hatch), {text!("companion-hatch-open")} }
                    }
                }
            }
        }
    }
}

#[component]
fn Resting(companion: Companion) -> Element {
    let (app, kind) = (use_app(), companion.kind.clone());
    rsx! {
        li {
            span { class: "ware-tile", CompanionFigure { companion: Some(companion.clone()), mood: CompanionMood::Asleep } }
            div { class: "about", h3 { bdi { "{companion.name}" } } }
            button { class: "deed", aria_label: text!("companion-choose-named", name = companion.name.as_str()),
                onclick: move |_| app.send(command(CampCommand::ChooseCompanion(kind.clone()))),
                {text!("companion-choose")}
            }
        }
    }
}

fn doing(hero: &Hero, app: App) -> String {
    match hero.ticks_until_companion_returns() {
        Some(ticks) => text!("companion-away", ticks = ticks),
        None if hero.companions().is_back_on((app.day)()) => text!("companion-home"),
        None => text!("companion-sets-out", ticks = hero.ticks_until_companion_sets_out()),
    }
}

fn growth(companion: &Companion) -> String {
    companion
        .days_until_it_grows()
        .map_or_else(|| text!("companion-grown"), |days| text!("companion-grows", days = days))
}
