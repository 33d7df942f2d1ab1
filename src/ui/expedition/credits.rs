//! The end of a run that was won.

use dioxus::prelude::*;

use super::Notice;
use super::wording::{foe_name, hardship_name, place_name};
use crate::games::TICKS_A_SECOND;
use crate::games::expedition::{Content, Member, Place, Run};
use crate::text::{class_name, list, text};
use crate::ui::state::use_app;
use crate::ui::widgets::Portrait;

#[derive(Clone, PartialEq)]
pub(super) struct Ending {
    summary: String,
    party: Vec<Member>,
}

impl Ending {
    pub fn of(run: &Run, seat: usize) -> Option<Self> {
        let seconds = run.tick / TICKS_A_SECOND;
        let summary = text!(
            "expedition-summary",
            difficulty = hardship_name(run.hardship),
            seed = run.seed().to_string(),
            minutes = seconds / 60,
            seconds = seconds % 60,
            falls = run.players.get(seat)?.falls
        );
        Some(Self { summary, party: run.players.iter().map(|player| (*player.member).clone()).collect() })
    }
}

#[component]
pub(super) fn Credits() -> Element {
    let app = use_app();
    let Some(Ending { summary, party }) = (app.trip.ending)() else { return rsx! {} };
    rsx! {
        main { class: "camp credits",
            div { class: "stack-top",
                div { class: "winners",
                    for member in &party {
                        Portrait { outfit: member.outfit.clone() }
                    }
                }
                h1 { {text!("expedition-won")} }
                p { class: "hint", "{summary}" }
                Notice {}
            }
            section { aria_label: text!("expedition-credits"),
                div { class: "roll",
                    h2 { {text!("expedition-starring")} }
                    for member in &party {
                        p { {text!("expedition-role", name = member.name.as_str(), class = class_name(member.calling.class))} }
                    }
                    for (place, boss) in Place::all().filter_map(|place| Some((place, place.boss?))) {
                        h2 { {place_name(place)} }
                        p { {foe_name(boss)} }
                        p { class: "hint", {list(&place.enemies.iter().copied().map(foe_name).collect::<Vec<_>>())} }
                    }
                    h2 { {text!("expedition-thanks")} }
                }
            }
            div { class: "stack-end",
                button { class: "primary", onclick: move |_| app.go_back_in_expeditions(), {text!("expedition-back")} }
            }
        }
    }
}
