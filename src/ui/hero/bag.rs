//! What the hero owns.

use dioxus::prelude::*;

use crate::hero::catalogue::{self, Purpose};
use crate::journal::Command;
use crate::points::Points;
use crate::text::{at_least_one, item_name, text};
use crate::ui::state::{App, Toast, use_app};
use crate::ui::widgets::Pixel;

#[component]
pub(super) fn Bag() -> Element {
    let app = use_app();
    let hero = app.hero.read();
    let owned =
        catalogue::all().iter().map(|ware| (ware, hero.inventory().iter().filter(|id| **id == ware.id).count()));
    rsx! {
        div { class: "list-heading spend", h2 { {text!("hero-bag")} } }
        if hero.inventory().is_empty() {
            p { class: "hint footnote", {text!("hero-bag-empty")} }
        }
        ul { class: "attributes wares",
            for (ware, count) in owned.filter(|(_, count)| *count > 0) {
                li { key: "{ware.id}",
                    span { class: "tile", Pixel { name: &ware.id } }
                    div {
                        h3 { {text!("hero-ware", name = item_name(&ware.id), count = count)} }
                        p { {text!(&format!("item-{}-about", ware.id))} }
                    }
                    if let Purpose::Food { heals } = ware.purpose {
                        button {
                            class: "deed",
                            aria_label: text!("hero-eat-named", name = item_name(&ware.id), heals = heals),
                            onclick: move |_| eat(app, &ware.id, heals),
                            {text!("hero-eat")}
                            small { Pixel { name: "health", small: true } "{heals}" }
                        }
                    }
                }
            }
        }
    }
}

fn eat(app: App, food: &'static str, heals: i64) {
    let (hero, name) = (app.hero.peek().clone(), item_name(food));
    if hero.health() == hero.max_health() {
        return app.say(Toast::Note(text!("error-not-hungry", item = name)));
    }
    let words = text!("hero-ate", name = name, health = at_least_one(hero.healed_by(Points::whole(heals))));
    app.send_undoable(Command::Eat(food.to_owned()), words, Command::Uneat(food.to_owned()));
}
