//! The victory dialog: the boss's last words and the rewards.

use dioxus::prelude::*;
use rules::hero::{bosses, catalogue};
use rules::words::{AmountWords, HeroWords};

use super::state::BossState;
use crate::ui::sheet::Sheet;
use crate::ui::state::use_app;
use crate::ui::widgets::{BossFigure, Dialog, Figure, ItemTile, Mood, Pixel};
use crate::ui::words::{locale, text};

#[component]
pub(in crate::ui) fn Victory() -> Element {
    let mut boss_state = use_context::<BossState>();
    let mut app = use_app();
    let Some(terms) = app.hero.read().record().last_victory.clone() else { return rsx! {} };
    let title = text!("bosses-victory", name = locale().boss_name(&terms.boss));
    let see = move |item| {
        boss_state.is_victorious.set(false);
        app.opened.set(Some(Sheet::CatalogueItem(item)));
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
            p { class: "speech", {text!("quoted", words = text!(format!("boss-{}-falls", terms.boss)))} }
            p {
                Pixel { name: "xp" }
                {text!("prize-xp", amount = locale().amount(terms.xp))}
                Pixel { name: "coin" }
                {text!("prize-gold", amount = locale().amount(terms.gold))}
            }
            if let Some(count) = terms.materials {
                p { Pixel { name: "materials" } {text!("camp-materials", count = count)} }
            }
            if let Some((item, mut see)) = terms.drop.as_deref().and_then(catalogue::find).map(|item| (item, see)) {
                p { ItemTile { item } {locale().item_name(&item.id)} }
                button { class: "primary", onclick: move |_| see(item), {text!("bosses-see-drop")} }
            }
            button { class: "link", onclick: move |_| _ = app.back(), {text!("carry-on")} }
        }
    }
}
