//! The party's heroes together in one picture, with their boss.

use dioxus::prelude::*;
use journal::party::PartyView;
use rules::hero::{Looks, Outfit};
use rules::words::HeroWords;

use crate::ui::state::use_app;
use crate::ui::widgets::area::Backdrop;
use crate::ui::widgets::{BossFigure, Mood, OtherFigure};
use crate::ui::words::{locale, text};

/// With more members than this, they are drawn smaller and in two rows.
const ONE_ROW: usize = 3;

#[component]
pub(super) fn PartyScene(party: PartyView, children: Element) -> Element {
    let today = (use_app().day)();
    let boss = party.fight.as_ref().filter(|fight| fight.began <= today).map(|fight| fight.boss);
    let is_resting = party.fight.is_some() && boss.is_none();
    let names: Vec<_> = party.members.iter().map(|member| member.name.clone()).collect();
    let label = match boss {
        Some(boss) => text!("party-picture-boss", names = locale().list(&names), boss = locale().boss_name(&boss.id)),
        None => locale().list(&names),
    };
    let (area, count) = (boss.map_or("village", |boss| &boss.area), party.members.len());
    rsx! {
        Backdrop { name: area, class: if count > ONE_ROW { "party-scene crowd" } else { "party-scene" },
            div { class: "line-up", role: "img", aria_label: label,
                div { class: "heroes", style: "--count: {count.max(2)}",
                    for (place, member) in party.members.into_iter().enumerate() {
                        span { key: "{member.id}", style: "--place: {place}",
                            OtherFigure {
                                outfit: member.outfit.unwrap_or_else(|| Outfit::of_new_hero(Looks::default())),
                                mood: if is_resting { Mood::Cheering } else { Mood::Well },
                            }
                        }
                    }
                }
                if let Some(boss) = boss {
                    BossFigure { id: &boss.id }
                }
            }
            {children}
        }
    }
}
