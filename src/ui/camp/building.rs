//! What can be built and bought for the camp.

use dioxus::prelude::*;
use journal::Command;
use rules::hero::camp::things::{self, Thing};
use rules::hero::camp::{CampCommand, Piece};
use rules::words::HeroWords;

use super::state::{CampState, command};
use crate::art::camp::PieceArt;
use crate::ui::hero::BuyButton;
use crate::ui::sound::{self, Effect};
use crate::ui::state::{App, use_app};
use crate::ui::toast::Toast;
use crate::ui::widgets::{Bar, PieceTile, Pixel};
use crate::ui::words::{locale, text};

/// The shop shows this many, the newest first, until the user asks for all.
const FIRST_SHOWN: usize = 8;

fn pay_for(app: App, thing: &'static Thing) {
    let (id, name, mut state) = (thing.id.clone(), locale().thing_name(&thing.id), consume_context::<CampState>());
    let (wanted, words, effect) = match thing.plan() {
        Some(_) => (CampCommand::Build(id), text!("camp-begun", name = name), Effect::Build),
        None => (CampCommand::Buy(id), text!("camp-bought", name = name), Effect::Coin),
    };
    app.when_done(app.run(command(wanted)), move |_| {
        sound::play(app, effect);
        state.selected.set(Some(Piece::Thing(thing.id.clone())));
        app.say(Toast::undone_by(words, Command::TakeBack(thing.id.clone())));
    });
}

#[component]
pub(super) fn Buildings() -> Element {
    let app = use_app();
    let hero = app.hero.read();
    let site = hero.camp().site().and_then(|site| Some((things::find(&site.thing)?, site.days_left)));
    let (open, locked): (Vec<_>, Vec<_>) = hero.things_to_build().partition(|(_, is_open)| *is_open);
    rsx! {
        if site.is_some() || !open.is_empty() {
            div { class: "list-heading", h2 { {text!("camp-buildings")} } }
        }
        ul { class: "entries",
            if let Some((thing, days_left)) = site {
                SiteRow { thing, days_left }
            }
            for (thing, is_open) in open.into_iter().chain(locked.into_iter().take(1)) {
                BuildingRow { key: "{thing.id}", thing, is_open }
            }
        }
    }
}

#[component]
fn SiteRow(thing: &'static Thing, days_left: u32) -> Element {
    let (name, days) =
        (locale().thing_name(&thing.id), thing.plan().map_or(days_left, |plan| plan.days.max(days_left)));
    rsx! {
        li {
            PieceTile { art: PieceArt::of_thing(&thing.id) }
            div { class: "about",
                h3 { "{name}" }
                p { {text!("camp-days-left", days = days_left)} }
                Bar { label: name.clone(), class: "xp", value: (days - days_left).into(), max: days.into() }
            }
        }
    }
}

#[component]
fn BuildingRow(thing: &'static Thing, is_open: bool) -> Element {
    let app = use_app();
    let Some(plan) = thing.plan() else { return rsx! {} };
    let (name, hero) = (locale().thing_name(&thing.id), app.hero.read());
    let can_begin =
        hero.camp().site().is_none() && hero.gold().floor() >= plan.price && hero.camp().materials() >= plan.materials;
    rsx! {
        li { class: if !is_open { "shut" },
            PieceTile { art: PieceArt::of_thing(&thing.id) }
            div { class: "about",
                h3 { "{name}" }
                match plan.after.as_deref().filter(|_| !is_open) {
                    Some(before) => rsx! { p { {text!("camp-after", name = locale().thing_name(before))} } },
                    None => rsx! { p { {text!("camp-days-to-build", days = plan.days)} } },
                }
                if plan.materials > 0 {
                    p { class: "opens", Pixel { name: "materials", small: true } {text!("camp-materials", count = plan.materials)} }
                }
            }
            if is_open {
                button { class: "deed", class: if !can_begin { "spent" }, aria_label: text!("camp-build-named", name = name.as_str(), price = locale().count(plan.price)), "data-costs": true,
                    onclick: move |_| pay_for(app, thing),
                    {text!("camp-build")}
                    small { Pixel { name: "coin", small: true } {locale().count(plan.price)} }
                }
            }
        }
    }
}

#[component]
pub(super) fn Shop() -> Element {
    let (app, mut shows_all) = (use_app(), use_signal(|| false));
    let hero = app.hero.read();
    let on_sale: Vec<_> = hero.things_to_buy().rev().filter(|(.., days)| *days == 0).collect();
    let (count, next) = (on_sale.len(), hero.things_to_buy().map(|(.., days)| days).find(|days| *days > 0));
    rsx! {
        div { class: "list-heading", h2 { {text!("camp-shop")} } }
        ul { class: "entries",
            for (thing, price, _) in on_sale.into_iter().take(if shows_all() { count } else { FIRST_SHOWN }) {
                li { key: "{thing.id}",
                    PieceTile { art: PieceArt::of_thing(&thing.id) }
                    div { class: "about", h3 { {locale().thing_name(&thing.id)} } }
                    BuyButton { name: locale().thing_name(&thing.id), price, onbuy: move |()| pay_for(app, thing) }
                }
            }
        }
        if count > FIRST_SHOWN && !shows_all() {
            button { class: "link", onclick: move |_| shows_all.set(true), {text!("camp-shop-all", count = count)} }
        }
        if let Some(days) = next {
            p { class: "hint footnote", {text!("camp-shop-next", days = days)} }
        }
    }
}
