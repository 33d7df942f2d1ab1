//! What sync's forms ask and do when they are for a party.

use dioxus::prelude::*;
use rules::error::Result;
use sync::{Location, party};

use super::state::{Purpose, SyncState};
use crate::platform::SyncThread;
use crate::ui::forms::Fields;
use crate::ui::sheet::{PartyPage, Sheet};
use crate::ui::state::App;
use crate::ui::widgets::TextField;
use crate::ui::words::text;

pub(super) fn fields(purpose: Purpose, code: Option<String>) -> Element {
    rsx! {
        if purpose == Purpose::FoundParty {
            TextField { name: "party", label: text!("party-name"), value: text!("party-name-usual") }
        } else if purpose == Purpose::JoinParty {
            TextField { name: "code", kind: "exact", label: text!("party-code"), value: code.unwrap_or_default() }
            p { class: "hint", {text!("party-code-where")} }
        }
        if purpose != Purpose::MoveParty {
            p { class: "hint", {text!("party-privacy")} }
        }
    }
}

pub(super) fn send(
    mut app: App,
    sync: SyncState,
    purpose: Purpose,
    fields: Fields,
    location: Result<Option<Location>>,
) {
    let work = move |thread: &mut SyncThread| match (purpose, location?) {
        (Purpose::FoundParty, location) => {
            party::found(thread.journal()?, &fields.text("party"), location).map(|_| PartyPage::Invite)
        }
        (Purpose::MoveParty, Some(location)) => {
            party::set_place(thread.journal()?, location).map(|()| PartyPage::Settings)
        }
        (Purpose::MoveParty, None) => party::set_nearby(thread.journal()?, true).map(|()| PartyPage::Settings),
        (_, None) => thread.join_party_nearby(&party::read_code(&fields.text("code"))?).map(|()| PartyPage::Overview),
        (_, location) => party::join(thread.journal()?, &party::read_code(&fields.text("code"))?, location)
            .map(|_| PartyPage::Overview),
    };
    sync.run(work, move |page| {
        sync.show(None);
        app.opened.set(Some(Sheet::Party(page)));
    });
}
