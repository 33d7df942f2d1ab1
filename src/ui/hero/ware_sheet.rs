//! One item: tried on, compared with what is equipped, and bought, worn or sold.

use dioxus::prelude::*;

use super::market::buy;
use crate::hero::catalogue::{Slot, Ware};
use crate::hero::{Attribute, Hero, HeroCommand};
use crate::journal::{Command, Journal};
use crate::text::{about_ware, attribute_name, item_name, sort_of_ware, text};
use crate::ui::state::{use_app, use_view};
use crate::ui::widgets::{Dialog, Pixel, Portrait, SheetTitle, WareTile, use_careful_taps};

#[component]
pub(in crate::ui) fn WareSheet(ware: &'static Ware) -> Element {
    let (app, mut taps) = (use_app(), use_careful_taps());
    let Some(offer) = use_view(Journal::offer).cloned() else { return rsx! {} };
    let (hero, name, id) = (app.hero.read(), item_name(&ware.id), || ware.id.clone());
    let is_owned = hero.owns(&ware.id);
    let price = hero.asking_price(ware, offer.flatten()).filter(|_| !(is_owned && ware.slot().is_some()));
    let equip = ware.slot().filter(|_| is_owned).map(|slot| match hero.equipped(slot) == Some(ware) {
        true => (text!("ware-unequip"), HeroCommand::Unequip(id())),
        false => (text!("ware-equip"), HeroCommand::Equip(id())),
    });
    let guise = ware
        .slot()
        .filter(|slot| hero.can_wear(ware) && (hero.equipped(*slot) != Some(ware) || hero.guise(*slot).is_some()));
    let guise = guise.map(|slot| match hero.guise(slot) == Some(ware) {
        true => (text!("ware-remove-look"), HeroCommand::RemoveLook(id())),
        false => (text!("ware-wear-look"), HeroCommand::WearLook(id())),
    });
    // One guard for all, since each button may come to stand where the last one was.
    let mut choose = move |command: &HeroCommand| {
        if taps.is_new() {
            app.send(Command::Hero(command.clone()));
            app.back();
        }
    };
    let sell = move |_| {
        if taps.is_new() {
            let words = text!("ware-sold", name = item_name(&ware.id));
            app.send_undoable(
                Command::Hero(HeroCommand::Sell(ware.id.clone())),
                words,
                Command::TakeBack(ware.id.clone()),
            );
            app.back();
        }
    };
    rsx! {
        Dialog { label: name.clone(),
            div { class: "stack-body",
                SheetTitle { h2 { "{name}" } }
                div { class: "fitting",
                    match ware.slot() {
                        Some(_) => rsx! { span { class: "mirror", role: "img", aria_label: text!("ware-tried-on"), Portrait { outfit: hero.outfit().wearing(ware) } } },
                        None => rsx! { WareTile { ware } },
                    }
                    div {
                        if let Some((sort, rarity)) = sort_of_ware(ware).zip(ware.rarity()) {
                            p { class: "chip {rarity.name()}", "{sort}" }
                        }
                        p { {about_ware(ware)} }
                        if let Some(other) = ware.slot().and_then(|slot| hero.guise(slot)).filter(|other| *other != ware) {
                            p { class: "hint", {text!("ware-hidden", name = item_name(&other.id))} }
                        }
                        if let Some(slot) = ware.slot().filter(|slot| ware.rarity().is_some() && hero.equipped(*slot) != Some(ware)) {
                            {comparison(&hero, ware, slot)}
                        }
                    }
                }
            }
            div { class: "stack-end",
                if let Some(gold) = hero.sale_price_of(ware).filter(|_| is_owned) {
                    button { class: "secondary", onclick: sell, {text!("ware-sell", gold = gold.floor())} }
                }
                for (class, (words, command)) in [("secondary", guise), ("primary", equip)].into_iter().filter_map(|(class, choice)| Some((class, choice?))) {
                    button { class, onclick: move |_| choose(&command), "{words}" }
                }
                if let Some(price) = price {
                    button { class: "primary", onclick: move |_| if taps.is_new() { buy(app, ware) }, {text!("ware-buy", gold = price.floor())} }
                }
            }
        }
    }
}

fn comparison(hero: &Hero, ware: &Ware, slot: Slot) -> Element {
    let equipped = hero.equipped(slot);
    let changes = Attribute::ALL.iter().filter_map(|attribute| {
        let now = hero.points(*attribute);
        let then = now - equipped.map_or(0, |equipped| equipped.points(*attribute)) + ware.points(*attribute);
        (then != now).then_some((*attribute, now, then))
    });
    rsx! {
        p { class: "caption", {equipped.map_or_else(|| text!("ware-instead-of-nothing"), |other| text!("ware-instead-of", name = item_name(&other.id)))} }
        for (attribute, now, then) in changes {
            p { class: "change", class: if then < now { "worse" },
                Pixel { name: attribute.name(), small: true }
                {text!("ware-change", attribute = attribute_name(attribute), now = now, then = then)}
            }
        }
    }
}
