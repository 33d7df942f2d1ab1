//! What a beaten boss says, and what it pays.

use dioxus::prelude::*;

use crate::hero::{bosses, catalogue};
use crate::text::{amount, boss_name, item_name, text};
use crate::ui::state::{Sheet, use_app};
use crate::ui::widgets::{BossFigure, Dialog, Figure, Mood, Pixel, WareTile};

#[component]
pub(in crate::ui) fn Victory() -> Element {
    let mut app = use_app();
    let Some(terms) = app.hero.read().record().last_victory.clone() else { return rsx! {} };
    let title = text!("bosses-victory", name = boss_name(&terms.boss));
    let see = move |ware| {
        app.is_victorious.set(false);
        app.opened.set(Some(Sheet::Ware(ware)));
    };
    rsx! {
        Dialog { label: title.clone(), class: "celebration",
            div { class: "stage triumph",
                div { class: "hops", Figure { mood: Mood::Cheering } }
                for boss in bosses::find(&terms.boss) {
                    BossFigure { id: &boss.id }
                }
            }
            h2 { "{title}" }
            p { class: "speech", {text!("quoted", words = text!(&format!("boss-{}-falls", terms.boss)))} }
            p {
                Pixel { name: "xp" }
                {text!("prize-xp", amount = amount(terms.xp))}
                Pixel { name: "coin" }
                {text!("prize-gold", amount = amount(terms.gold))}
            }
            if let Some((ware, mut see)) = terms.drop.as_deref().and_then(catalogue::find).map(|ware| (ware, see)) {
                p { WareTile { ware } {item_name(&ware.id)} }
                button { class: "primary", onclick: move |_| see(ware), {text!("bosses-see-drop")} }
            }
            button { class: "link", onclick: move |_| _ = app.back(), {text!("carry-on")} }
        }
    }
}
