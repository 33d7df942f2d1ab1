//! Starting, inviting to and leaving a party, and the ways by which this device reaches it.

use dioxus::prelude::*;
use journal::party::{MemberView, PartyView};
use rules::party::PartyCommand;
use sync::party;

use super::state::{PartyState, open, send, send_and_open};
use super::today::Trouble;
use crate::ui::sheet::PartyPage;
use crate::ui::state::{use_app, use_view};
use crate::ui::syncing::state::{Purpose, SyncState, SyncStep};
use crate::ui::syncing::{Page, QrPicture, Question};
use crate::ui::toast::Toast;
use crate::ui::widgets::{BossFigure, Figure, Glyph, Icon, Mood, Switch};
use crate::ui::words::{locale, text};

fn short_id(member: &MemberView) -> [u8; 8] {
    member.id.as_bytes().first_chunk().copied().unwrap_or_default()
}

#[component]
pub(super) fn NoParty() -> Element {
    let (app, state, sync) = (use_app(), use_context::<PartyState>(), use_context::<SyncState>());
    let here = use_view(party::parties_here).cloned().flatten().unwrap_or_default();
    let join = move |id: String| {
        sync.run(move |thread| party::join_here(thread.journal()?, &id, None), move |()| open(app, PartyPage::Overview))
    };
    let end = rsx! {
        button { class: "secondary", onclick: move |_| sync.go_to(SyncStep::Ways(Purpose::JoinParty)), {text!("party-join")} }
        button { class: if here.is_empty() { "primary" } else { "secondary" }, onclick: move |_| sync.go_to(SyncStep::Ways(Purpose::FoundParty)), {text!("party-found")} }
        for (id, name) in here.clone() {
            button { key: "{id}", class: "primary", onclick: move |_| join(id.clone()), {text!("party-join-named", name = name)} }
        }
    };
    rsx! {
        Page { title: text!("party-title"), end,
            if state.notices.read().is_cut_off {
                p { class: "notice", {text!("party-cut-off")} }
                button { class: "link danger", onclick: move |_| send(app, PartyCommand::Leave), {text!("party-keep-own")} }
            } else {
                div { class: "party-teaser", Figure { mood: Mood::Cheering } BossFigure { id: "dish-tower" } }
                p { {text!("party-about")} }
            }
        }
    }
}

#[component]
pub(super) fn Invite(party: PartyView) -> Element {
    let (app, sync) = (use_app(), use_context::<SyncState>());
    let code = use_view(|journal| party::connection(journal)?.map(|_| party::code(journal)).transpose());
    let taken = use_view(|journal| Ok(Vec::from_iter(journal.memberships()?.iter().filter_map(|own| own.active()))));
    let (code, taken) = (code.cloned().flatten().flatten(), taken.cloned().flatten());
    let free = app
        .accounts
        .cloned()
        .into_iter()
        .filter(|account| taken.as_ref().is_some_and(|taken| !taken.contains(&account.id)));
    let place = sync.party_connection.cloned().flatten().and_then(|connection| connection.place);
    let id = use_hook(|| CopyValue::new(party.id.clone()));
    let add = move |account| {
        let id = id.cloned();
        sync.run(move |thread| party::join_here(thread.journal()?, &id, Some(account)), drop);
    };
    let others: Vec<_> =
        party.members.iter().filter(|member| !member.is_own).map(|member| member.name.clone()).collect();
    let end = rsx! { button { class: "primary", onclick: move |_| _ = app.back(), {text!("party-invite-done")} } };
    rsx! {
        Page { title: text!("party-invite"), end,
            Trouble {}
            for account in free {
                button { key: "{account.id.0}", class: "secondary", onclick: move |_| add(account.id), {text!("party-add-account", name = account.name.as_str())} }
            }
            if let Some(code) = code {
                div { class: "invitation",
                    p { class: "invite", "{code}" }
                    button { class: "secondary", "data-copies": "{code}", {text!("together-copy")} }
                }
                match place {
                    Some(place) => rsx! { p { class: "folder", {text!("party-invite-place", place = place)} } },
                    None => rsx! { QrPicture { link: party::link(&code) } p { {text!("party-invite-nearby")} } },
                }
                p { class: "hint", {text!("party-invite-careful")} }
            }
            p { role: "status",
                if !others.is_empty() {
                    {text!("party-with-you", names = locale().list(&others))}
                }
            }
        }
    }
}

#[component]
pub(super) fn Settings(party: PartyView) -> Element {
    let (app, sync) = (use_app(), use_context::<SyncState>());
    let (connection, leads) = (sync.party_connection.cloned().flatten(), party.is_leader());
    let exchange = move |id: String| {
        sync.run(
            move |thread| party::exchange(thread.journal()?, &id),
            move |_| app.say(Toast::Note(text!("sync-up-to-date"))),
        );
    };
    let new_code =
        move |_| sync.run(|thread| party::new_code(thread.journal()?), move |_| open(app, PartyPage::Invite));
    rsx! {
        Page { title: text!("party-settings"),
            Trouble {}
            h3 { class: "caption", {text!("party-members")} }
            ul { class: "devices",
                for (index, member) in party.members.iter().enumerate() {
                    li { key: "{member.id}",
                        div { class: "grows",
                            b { bdi { "{member.name}" } }
                            if index == 0 {
                                p { class: "hint", {text!("party-founder")} }
                            }
                        }
                        if let Some(id) = Some(short_id(member)).filter(|_| leads && !member.is_own) {
                            button { class: "link danger", aria_label: text!("edit-remove", name = member.name.as_str()), onclick: move |_| open(app, PartyPage::Remove(id)),
                                {text!("sync-remove-short")}
                            }
                        }
                    }
                }
            }
            if let Some(party::Connected { party: id, place, is_nearby_on, .. }) = connection {
                h3 { class: "caption", {text!("sync-ways")} }
                p { class: "folder", {place.clone().map_or_else(|| text!("party-no-place"), |place| text!("sync-through", place = place))} }
                div { class: "setting-list",
                    Switch { label: text!("party-nearby"), is_on: is_nearby_on, ontoggle: move |()| sync.run(move |thread| party::set_nearby(thread.journal()?, !is_nearby_on), drop) }
                    button { class: "setting", onclick: move |_| sync.go_to(SyncStep::Ways(Purpose::MoveParty)), span { class: "grows", {text!("sync-change-way")} } Icon { glyph: Glyph::Next } }
                    if leads {
                        button { class: "setting", onclick: new_code, span { class: "grows", {text!("party-new-code")} } Icon { glyph: Glyph::Next } }
                    }
                }
                if place.is_some() {
                    button { class: "secondary", onclick: move |_| exchange(id.clone()), {text!("sync-now")} }
                }
            }
            button { class: "link danger", onclick: move |_| open(app, PartyPage::Leave), {text!("party-leave")} }
        }
    }
}

#[component]
pub(super) fn RemoveMember(party: PartyView, member: [u8; 8]) -> Element {
    let (app, sync) = (use_app(), use_context::<SyncState>());
    let name = party.members.into_iter().find(|own| short_id(own) == member).map(|own| own.name);
    let name = use_hook(|| name.unwrap_or_default());
    let (title, consequence) =
        (text!("party-remove-title", name = name.as_str()), text!("party-remove-hint", name = name.as_str()));
    let remove = move |()| {
        let name = name.clone();
        sync.run(move |thread| party::remove(thread.journal()?, &name), move |_| open(app, PartyPage::Settings));
    };
    rsx! { Question { title, consequence, yes: text!("party-remove"), onyes: remove } }
}

#[component]
pub(super) fn Leave(party: PartyView) -> Element {
    let app = use_app();
    let heir = party
        .members
        .get(1)
        .filter(|_| party.is_leader())
        .map(|member| text!("party-leave-heir", name = member.name.as_str()));
    let consequence = [text!("party-leave-hint")].into_iter().chain(heir).collect::<Vec<_>>().join(" ");
    let leave = move |()| send_and_open(app, PartyCommand::Leave, None);
    rsx! { Question { title: text!("party-leave"), consequence, yes: text!("party-leave-yes"), onyes: leave } }
}
