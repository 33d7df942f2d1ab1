//! The market: the day's offer, the fixed stock, and the user's own rewards.

use dioxus::prelude::*;

use super::bag::WareRow;
use super::treats::Treats;
use crate::hero::catalogue::Ware;
use crate::hero::{HeroCommand, TUNING};
use crate::journal::{Command, Journal};
use crate::points::Points;
use crate::text::{count, item_name, shown_gold, text};
use crate::ui::state::{App, use_app, use_view};
use crate::ui::widgets::{Pixel, use_careful_taps};

#[component]
pub(super) fn Market() -> Element {
    let app = use_app();
    let Some(offer) = use_view(Journal::offer).cloned() else { return rsx! {} };
    let (hero, offer) = (app.hero.read(), offer.flatten());
    let (mut gear, supplies): (Vec<_>, Vec<_>) =
        hero.stock().filter(|ware| Some(*ware) != offer).partition(|ware| ware.slot().is_some());
    gear.retain(|ware| !hero.owns(&ware.id));
    gear.sort_by_key(|ware| ware.price);
    let next = hero
        .next_in_stock()
        .map(|ware| text!("market-next", name = item_name(&ware.id), days = ware.opens - hero.record().days));
    let purse = match hero.gold_owed() {
        Points::ZERO => text!("hero-gold", gold = shown_gold(&hero)),
        owed => text!("hero-gold-owed", gold = count(crate::text::at_least_one(owed))),
    };
    rsx! {
        div { class: "list-heading spend",
            h2 { {text!("market-offer", percent = 100 - TUNING.offer_percent)} }
            p { class: "amount", Pixel { name: "coin", small: true } "{purse}" }
        }
        match offer.filter(|ware| !hero.owns(&ware.id)) {
            Some(ware) => rsx! { ul { class: "entries", ForSale { ware, is_on_offer: true } } },
            None => rsx! { p { class: "hint footnote", {text!("market-no-offer")} } },
        }
        div { class: "list-heading", h2 { {text!("market-gear")} } }
        ul { class: "entries",
            for ware in gear {
                ForSale { key: "{ware.id}", ware, is_on_offer: false }
            }
        }
        if let Some(next) = next {
            p { class: "hint footnote", "{next}" }
        }
        div { class: "list-heading", h2 { {text!("hero-supplies")} } }
        ul { class: "entries",
            for ware in supplies {
                ForSale { key: "{ware.id}", ware, is_on_offer: false }
            }
        }
        Treats {}
    }
}

/// Gear is bought from its sheet, since its row would leave the list and put another under the finger.
#[component]
fn ForSale(ware: &'static Ware, is_on_offer: bool) -> Element {
    let app = use_app();
    let price = app.hero.read().price_of(ware, is_on_offer).unwrap_or_default();
    rsx! {
        WareRow { ware,
            if ware.slot().is_some() {
                span { class: "amount", class: if price > app.hero.read().gold() { "dear" }, role: "img", aria_label: text!("hero-gold", gold = price.floor()),
                    Pixel { name: "coin", small: true }
                    {count(price.floor())}
                }
            } else {
                BuyButton { name: item_name(&ware.id), price, onbuy: move |()| buy(app, ware) }
            }
        }
    }
}

pub(super) fn buy(app: App, ware: &Ware) {
    let words = text!("market-bought", name = item_name(&ware.id));
    app.send_undoable(Command::Hero(HeroCommand::Buy(ware.id.clone())), words, Command::TakeBack(ware.id.clone()));
}

#[component]
pub(super) fn BuyButton(name: String, price: Points, onbuy: EventHandler) -> Element {
    let mut taps = use_careful_taps();
    rsx! {
        button {
            class: "deed",
            class: if price > use_app().hero.read().gold() { "spent" },
            aria_label: text!("market-buy-named", name = name, price = price.floor()),
            onclick: move |_| if taps.is_new() { onbuy(()) },
            {text!("market-buy")}
            small { Pixel { name: "coin", small: true } {count(price.floor())} }
        }
    }
}
