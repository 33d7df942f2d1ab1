//! What the hero owns.

use dioxus::prelude::*;
use journal::Command;
use rules::hero::HeroCommand;
use rules::hero::camp::{CampChange, CampCommand};
use rules::hero::catalogue::{self, CatalogueItem, Purpose, Slot};
use rules::words::{HeroWords, shown_healing};

use crate::ui::sheet::Sheet;
use crate::ui::state::use_app;
use crate::ui::toast::Toast;
use crate::ui::widgets::{Glyph, Icon, ItemTile, Pixel};
use crate::ui::words::{locale, text};

#[component]
pub(super) fn Bag() -> Element {
    let app = use_app();
    let hero = app.hero.read();
    let owned: Vec<_> = catalogue::all().iter().filter(|item| hero.can_wear(item)).collect();
    let in_slot = |slot: Option<Slot>| {
        let mut items: Vec<_> = owned.iter().copied().filter(|item| item.slot() == slot).collect();
        items.sort_by_key(|item| {
            (slot.and_then(|slot| hero.equipped(slot)) != Some(item), std::cmp::Reverse(item.rarity()))
        });
        items
    };
    let headings = Slot::ALL.map(|slot| (text!(format!("slot-{}", slot.name())), in_slot(Some(slot))));
    let groups = headings.into_iter().chain([(text!("hero-supplies"), in_slot(None))]);
    rsx! {
        Materials {}
        for (heading, items) in groups.filter(|(_, items)| !items.is_empty()) {
            div { class: "list-heading", h2 { "{heading}" } }
            ul { class: "entries",
                for item in items {
                    ItemRow { key: "{item.id}", item,
                        if let Purpose::Food { heals } = item.purpose {
                            EatButton { item, heals }
                        }
                    }
                }
            }
        }
        p { class: "hint footnote", {text!("hero-bag-footnote")} }
    }
}

#[component]
fn Materials() -> Element {
    let app = use_app();
    let hero = app.hero.read();
    let duplicates = hero.duplicates();
    let (count, gained) = (duplicates.len(), duplicates.iter().map(|(_, materials)| materials).sum::<i64>());
    let salvage = move |_| {
        let (wanted, undo) =
            (HeroCommand::Camp(CampCommand::Salvage), Command::TakeBack(CampChange::DUPLICATES.into()));
        app.send_undoable(Command::Hero(wanted), text!("materials-salvaged", count = gained), undo);
    };
    rsx! {
        h2 { class: "unseen", {text!("hero-bag")} }
        ul { class: "entries materials",
            li {
                span { class: "ware-tile", Pixel { name: "materials" } }
                div { class: "about",
                    h3 { {text!("camp-materials", count = hero.camp().materials())} }
                    p { {text!("materials-about", count = count)} }
                }
                if count > 0 {
                    button { class: "deed", aria_label: text!("materials-salvage-named", count = gained), "data-costs": true, onclick: salvage,
                        {text!("materials-salvage")}
                        small { Pixel { name: "materials", small: true } "+{locale().count(gained)}" }
                    }
                }
            }
        }
    }
}

/// An item's row, which opens its sheet when tapped. `children` go at the end of the row.
#[component]
pub(super) fn ItemRow(item: &'static CatalogueItem, children: Element) -> Element {
    let mut app = use_app();
    let hero = app.hero.read();
    let name = text!("hero-ware", name = locale().item_name(&item.id), count = hero.count_of(&item.id).max(1));
    let state = match item.slot() {
        Some(slot) if hero.equipped(slot) == Some(item) => Some(text!("ware-equipped")),
        Some(slot) if hero.guise(slot) == Some(item) => Some(text!("ware-worn-for-look")),
        _ => None,
    };
    let rarity = item.rarity().map(|rarity| (rarity.name(), text!(format!("rarity-{}", rarity.name()))));
    rsx! {
        li {
            button { class: "opener", aria_label: "{name}", aria_describedby: "about-{item.id}", onclick: move |_| app.opened.set(Some(Sheet::CatalogueItem(item))),
                ItemTile { item }
                span { class: "about",
                    b { "{name}" }
                    span { id: "about-{item.id}",
                        span { {locale().about_item(item, &hero)} }
                        span { class: "marks",
                            if let Some((class, words)) = rarity {
                                span { class: "chip {class}", "{words}" }
                            }
                            if let Some(state) = state {
                                span { class: "state", Icon { glyph: Glyph::Check } "{state}" }
                            }
                        }
                    }
                }
            }
            {children}
        }
    }
}

#[component]
fn EatButton(item: &'static CatalogueItem, heals: i64) -> Element {
    let app = use_app();
    let (name, health) =
        (locale().item_name(&item.id), shown_healing(&app.hero.read(), app.hero.read().food_healing(heals)));
    let eat = move |_| {
        let (hero, name) = (app.hero.peek().clone(), locale().item_name(&item.id));
        if hero.health() == hero.max_health() {
            app.say(Toast::Note(text!("error-not-hungry", item = name)));
        } else {
            let words = text!("hero-ate", name = name, health = locale().count(health));
            app.send_undoable(
                Command::Hero(HeroCommand::Eat(item.id.clone())),
                words,
                Command::TakeBack(item.id.clone()),
            );
        }
    };
    rsx! {
        button { class: "deed", aria_label: text!("hero-eat-named", name = name, heals = locale().count(health)), "data-costs": true, onclick: eat,
            {text!("hero-eat")}
            small { Pixel { name: "health", small: true } {locale().count(health)} }
        }
    }
}
