//! One item: tried on, compared with what is equipped, and bought, worn, improved or sold.

use dioxus::prelude::*;
use journal::{Command, Journal};
use rules::hero::camp::CampCommand;
use rules::hero::catalogue::{CatalogueItem, Slot};
use rules::hero::{Attribute, Hero, HeroCommand};
use rules::words::HeroWords;

use super::market::buy;
use crate::ui::state::{use_app, use_view};
use crate::ui::widgets::{Dialog, ItemTile, Pixel, Portrait, SheetTitle};
use crate::ui::words::{locale, text};

#[component]
pub(in crate::ui) fn CatalogueItemSheet(item: &'static CatalogueItem) -> Element {
    let app = use_app();
    let Some(offer) = use_view(Journal::offer).cloned() else { return rsx! {} };
    let (hero, name, id) = (app.hero.read(), locale().item_name(&item.id), || item.id.clone());
    let is_owned = hero.owns(&item.id);
    let price = hero.asking_price(item, offer.flatten()).filter(|_| !(is_owned && item.slot().is_some()));
    let equip = item.slot().filter(|_| is_owned).map(|slot| match hero.equipped(slot) == Some(item) {
        true => (text!("ware-unequip"), HeroCommand::Unequip(id())),
        false => (text!("ware-equip"), HeroCommand::Equip(id())),
    });
    let guise = item
        .slot()
        .filter(|slot| hero.can_wear(item) && (hero.equipped(*slot) != Some(item) || hero.guise(*slot).is_some()));
    let guise = guise.map(|slot| match hero.guise(slot) == Some(item) {
        true => (text!("ware-remove-look"), HeroCommand::RemoveLook(id())),
        false => (text!("ware-wear-look"), HeroCommand::WearLook(id())),
    });
    let choose = move |command: &HeroCommand| {
        app.send(Command::Hero(command.clone()));
        app.back();
    };
    let sell = move |_| {
        let words = text!("ware-sold", name = locale().item_name(&item.id));
        app.send_undoable(Command::Hero(HeroCommand::Sell(item.id.clone())), words, Command::TakeBack(item.id.clone()));
        app.back();
    };
    let improve = move |_| {
        let (wanted, words) =
            (CampCommand::Improve(item.id.clone()), text!("materials-improved", name = locale().item_name(&item.id)));
        app.send_undoable(Command::Hero(HeroCommand::Camp(wanted)), words, Command::TakeBack(item.id.clone()));
    };
    rsx! {
        Dialog { label: name.clone(),
            div { class: "stack-body",
                SheetTitle { h2 { "{name}" } }
                div { class: "fitting",
                    match item.slot() {
                        Some(_) => rsx! { span { class: "mirror", role: "img", aria_label: text!("ware-tried-on"), Portrait { outfit: hero.outfit().wearing(item) } } },
                        None => rsx! { ItemTile { item } },
                    }
                    div {
                        if let Some((sort, rarity)) = locale().kind_of_item(item).zip(item.rarity()) {
                            p { class: "chip {rarity.name()}", "{sort}" }
                        }
                        p { {locale().about_item(item, &hero)} }
                        if let Some(other) = item.slot().and_then(|slot| hero.guise(slot)).filter(|other| *other != item) {
                            p { class: "hint", {text!("ware-hidden", name = locale().item_name(&other.id))} }
                        }
                        if let Some(slot) = item.slot().filter(|slot| item.rarity().is_some() && hero.equipped(*slot) != Some(item)) {
                            {comparison(&hero, item, slot)}
                        }
                    }
                }
                if let Some((cost, attribute)) = hero.cost_to_improve(item).zip(item.main_attribute()) {
                    button { class: "link", "data-costs": true, onclick: improve,
                        Pixel { name: "materials" }
                        {text!("materials-improve", attribute = locale().attribute_name(attribute), count = cost)}
                    }
                }
            }
            div { class: "stack-end",
                if let Some(gold) = hero.sale_price_of(item).filter(|_| is_owned) {
                    button { class: "secondary", "data-costs": true, onclick: sell, {text!("ware-sell", gold = gold.floor())} }
                }
                for (class, (words, command)) in [("secondary", guise), ("primary", equip)].into_iter().filter_map(|(class, choice)| Some((class, choice?))) {
                    button { class, onclick: move |_| choose(&command), "{words}" }
                }
                if let Some(price) = price {
                    button { class: "primary", "data-costs": true, onclick: move |_| buy(app, item), {text!("ware-buy", gold = price.floor())} }
                }
            }
        }
    }
}

fn comparison(hero: &Hero, item: &CatalogueItem, slot: Slot) -> Element {
    let equipped = hero.equipped(slot);
    let changes = Attribute::ALL.iter().filter_map(|attribute| {
        let now = hero.points(*attribute);
        let then = now - equipped.map_or(0, |equipped| hero.points_from(equipped, *attribute))
            + hero.points_from(item, *attribute);
        (then != now).then_some((*attribute, now, then))
    });
    rsx! {
        p { class: "caption", {equipped.map_or_else(|| text!("ware-instead-of-nothing"), |other| text!("ware-instead-of", name = locale().item_name(&other.id)))} }
        for (attribute, now, then) in changes {
            p { class: "change", class: if then < now { "worse" },
                Pixel { name: attribute.name(), small: true }
                {text!("ware-change", attribute = locale().attribute_name(attribute), now = now, then = then)}
            }
        }
    }
}
