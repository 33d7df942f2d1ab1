//! The party: its page, its settings, and what it shows on Today.

mod boss;
mod goal;
mod lists;
mod overview;
mod scene;
mod settings;
pub(super) mod state;
mod today;

use dioxus::prelude::*;

pub(super) use self::boss::PartyVictory;
pub(super) use self::lists::{AcceptButtons, ShareButton};
use self::state::PartyState;
pub(super) use self::today::{PartyCard, PartyNotices};
use super::sheet::PartyPage;
use super::syncing::state::SyncState;

#[component]
pub(super) fn PartySheet(page: PartyPage) -> Element {
    let (state, mut sync) = (use_context::<PartyState>(), use_context::<SyncState>());
    use_effect(use_reactive!(|page| {
        _ = page;
        sync.complaint.set(None);
    }));
    let Some(party) = state.party.cloned() else { return rsx! { settings::NoParty {} } };
    match page {
        PartyPage::Overview => rsx! { overview::Overview { party } },
        PartyPage::Invite => rsx! { settings::Invite { party } },
        PartyPage::NewGoal => rsx! { goal::NewGoal {} },
        PartyPage::DropGoal => rsx! { goal::DropGoal {} },
        PartyPage::Settings => rsx! { settings::Settings { party } },
        PartyPage::Remove(member) => rsx! { settings::RemoveMember { party, member } },
        PartyPage::Leave => rsx! { settings::Leave { party } },
        PartyPage::Unshare(list) => rsx! { lists::Unshare { list } },
    }
}
