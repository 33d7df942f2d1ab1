//! The party's boss: how the fight stands, and the victory.

use dioxus::prelude::*;
use journal::party::{PartyView, PartyWords};
use rules::party::Fight;
use rules::party::bosses::CONTENT;
use rules::words::{AmountWords, HeroWords, at_least_one, rounded};

use super::state::PartyState;
use crate::ui::state::use_app;
use crate::ui::widgets::{Bar, BossFigure, Dialog, Figure, Mood, Pixel};
use crate::ui::words::{locale, text};

pub(super) fn health(fight: &Fight) -> String {
    format!("{}/{}", locale().count(at_least_one(fight.health)), locale().amount(fight.max_health))
}

pub(super) fn health_bar(fight: &Fight) -> Element {
    rsx! { Bar { label: text!("bosses-health"), class: "health", value: at_least_one(fight.health), max: rounded(fight.max_health) } }
}

#[component]
pub(super) fn BossStatus(party: PartyView) -> Element {
    let today = (use_app().day)();
    let Some(fight) = &party.fight else { return rsx! { p { class: "hint", {text!("party-boss-waits")} } } };
    let (id, name) = (&fight.boss.id, locale().boss_name(&fight.boss.id));
    if fight.began > today {
        return rsx! { p { class: "hint", {text!("party-boss-tomorrow", name = name)} } };
    }
    let moment = if fight.health <= fight.max_health.percent(50) { "wavers" } else { "greets" };
    rsx! {
        div { class: "list-heading", h3 { "{name}" } p { {health(fight)} } }
        {health_bar(fight)}
        p { class: "speech", {text!("quoted", words = text!(format!("boss-{id}-{moment}")))} }
        p { class: "hint",
            {text!("party-boss-hint")}
            " "
            {locale().about_party_twist(fight.boss.twist)}
            " "
            {locale().about_waiting(&party, fight)}
        }
    }
}

#[component]
pub(in crate::ui) fn PartyVictory() -> Element {
    let (app, state) = (use_app(), use_context::<PartyState>());
    let Some(boss) = state.party.read().as_ref().and_then(|party| party.new_victory) else { return rsx! {} };
    let title = text!("bosses-victory", name = locale().boss_name(&boss.id));
    rsx! {
        Dialog { label: title.clone(), class: "celebration",
            div { class: "stage triumph",
                div { class: "hops", Figure { mood: Mood::Cheering } }
                BossFigure { id: &boss.id }
            }
            h2 { "{title}" }
            p { class: "speech", {text!("quoted", words = text!(format!("boss-{}-falls", boss.id)))} }
            p { {text!("party-victory")} }
            p {
                Pixel { name: "xp" }
                {text!("prize-xp", amount = locale().count(CONTENT.xp))}
                Pixel { name: "coin" }
                {text!("prize-gold", amount = locale().count(CONTENT.gold))}
            }
            button { class: "link", onclick: move |_| _ = app.back(), {text!("carry-on")} }
        }
    }
}
