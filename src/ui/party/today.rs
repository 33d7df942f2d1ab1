//! What the party shows on Today: its boss, a cheer, and what needs the user.

use dioxus::prelude::*;
use journal::party::PartyWords;
use rules::party::PartyCommand;
use rules::planner::Place;
use rules::words::HeroWords;

use super::boss::{health, health_bar};
use super::state::{PartyState, open, send};
use crate::ui::rows::Row;
use crate::ui::sheet::PartyPage;
use crate::ui::state::use_app;
use crate::ui::syncing::state::{Purpose, SyncState, SyncStep};
use crate::ui::widgets::{BossFigure, Glyph, Icon, Pixel};
use crate::ui::words::{explain, locale, text};

#[component]
pub(in crate::ui) fn PartyCard() -> Element {
    let (app, state) = (use_app(), use_context::<PartyState>());
    let Some(party) = state.party.cloned() else { return rsx! {} };
    let fight = party.fight.filter(|fight| fight.began <= (app.day)());
    let name = if party.name.is_empty() { text!("party-title") } else { party.name };
    let about = fight
        .as_ref()
        .map(|fight| text!("bosses-card", name = locale().boss_name(&fight.boss.id), health = health(fight)));
    rsx! {
        button { class: "fight-card party-card", aria_label: text!("party-card", name = name.as_str()), aria_describedby: "party-boss", onclick: move |_| open(app, PartyPage::Overview),
            match &fight {
                Some(fight) => rsx! { BossFigure { id: &fight.boss.id } },
                None => rsx! { Pixel { name: "party" } },
            }
            span { class: "about",
                span { b { bdi { "{name}" } } {fight.as_ref().map(health)} }
                {fight.as_ref().map(health_bar)}
            }
            span { id: "party-boss", hidden: true, {about} }
            Icon { glyph: Glyph::Next }
        }
    }
}

/// Why this device does not reach the party, if it does not.
#[component]
pub(super) fn Trouble() -> Element {
    let sync = use_context::<SyncState>();
    rsx! {
        if *sync.party_connection.read() == Some(None) {
            div { class: "notice",
                p { {text!("party-cut-off")} }
                button { class: "link", onclick: move |_| sync.go_to(SyncStep::Ways(Purpose::JoinParty)), {text!("party-join")} }
            }
        } else if let Some(error) = sync.party_failure() {
            p { class: "notice refusal sync-notice", role: "alert", {explain(&error)} }
        }
    }
}

#[component]
pub(in crate::ui) fn PartyNotices() -> Element {
    let (app, state, sync) = (use_app(), use_context::<PartyState>(), use_context::<SyncState>());
    let (cheers, notices) =
        (state.party.read().iter().flat_map(|party| party.cheers.clone()).collect::<Vec<_>>(), (state.notices)());
    // Those of today have their buttons on their rows.
    let given = use_memo(move || {
        let is_hidden = |row: &&Row| row.read().asks_to_be_accepted() && row.read().place != Place::Today;
        if state.party.read().is_some() { app.rows.all().iter().filter(is_hidden).count() } else { 0 }
    });
    let needs_the_user = match sync.party_failure() {
        _ if notices.is_cut_off || *sync.party_connection.read() == Some(None) => Some(text!("party-cut-off-short")),
        Some(error) if sync.failure().as_ref() != Some(&error) => Some(explain(&error)),
        _ => (given() > 0).then(|| text!("party-given-count", count = given())),
    };
    rsx! {
        if !cheers.is_empty() {
            div { class: "notice with-link", role: "status",
                Pixel { name: "cheer" }
                p { {text!("party-cheered-you", names = locale().list(&cheers), count = cheers.len())} }
                button { class: "link", onclick: move |_| send(app, PartyCommand::DismissCheers), {text!("party-thanks")} }
            }
        }
        if let Some(parting) = notices.parting {
            div { class: "notice with-link", role: "status",
                p { {locale().about_parting(parting)} }
                button { class: "link", onclick: move |_| send(app, PartyCommand::DismissParting), {text!("party-understood")} }
            }
        }
        if let Some(words) = needs_the_user {
            div { class: "notice with-link sync-notice",
                p { "{words}" }
                button { class: "link", onclick: move |_| open(app, PartyPage::Overview), {text!("party-open")} }
            }
        }
    }
}
