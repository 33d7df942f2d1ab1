//! The button that buys gear, a thing for the camp, or one of the user's own rewards.

use dioxus::prelude::*;
use rules::points::Points;

use crate::ui::state::use_app;
use crate::ui::widgets::Pixel;
use crate::ui::words::{locale, text};

#[component]
pub(in crate::ui) fn BuyButton(name: String, price: Points, onbuy: EventHandler) -> Element {
    rsx! {
        button {
            class: "deed",
            class: if price > use_app().hero.read().gold() { "spent" },
            aria_label: text!("market-buy-named", name = name, price = price.floor()),
            "data-costs": true,
            onclick: move |_| onbuy(()),
            {text!("market-buy")}
            small { Pixel { name: "coin", small: true } {locale().count(price.floor())} }
        }
    }
}
