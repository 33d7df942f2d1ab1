use dioxus::prelude::*;

use super::{BossFigure, Pixel, WareTile};
use crate::text::{achievement_name, boss_name, item_name, skill_name, text};
use crate::ui::state::{News, use_app};

/// One piece at a time, over the art. Taps pass through it, and the end of its animation brings the next.
#[component]
pub(in crate::ui) fn NewsBar() -> Element {
    let mut app = use_app();
    let first = app.news.read().first().map(|news| match *news {
        News::Found(ware) => (text!("news-found"), item_name(&ware.id), rsx! { WareTile { ware } }),
        News::InStock(ware) => (text!("news-in-stock"), item_name(&ware.id), rsx! { WareTile { ware } }),
        News::Earned(achievement) => {
            (text!("news-earned"), achievement_name(&achievement.id), rsx! { Pixel { name: "trophy" } })
        }
        News::Learned(skill) => (text!("news-learned"), skill_name(&skill.id), rsx! { Pixel { name: "mana" } }),
        News::Challenger(boss) => (text!("news-challenger"), boss_name(&boss.id), rsx! { BossFigure { id: &boss.id } }),
    });
    let next = move |_| {
        let shown = app.news.peek().first().copied();
        app.news.retain(|news| Some(*news) != shown);
    };
    rsx! {
        div { class: "news-bar", role: "status",
            for (kind, name, picture) in first {
                div { key: "{kind} {name}", class: "news", onanimationend: next,
                    {picture}
                    p { small { "{kind}" } " " b { "{name}" } }
                }
            }
        }
    }
}
