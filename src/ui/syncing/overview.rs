//! Sync's first page, with the devices, and the questions that it asks before it ends something.

use dioxus::prelude::*;
use rules::planner::AccountId;
use sync::{Device, Status};

use super::conflicts::Conflicts;
use super::page::{Page, Question};
use super::setup::{Ways, begin_pairing};
use super::state::{Purpose, SyncState, SyncStep};
use crate::platform::SyncThread;
use crate::ui::state::{use_app, use_view};
use crate::ui::toast::Toast;
use crate::ui::widgets::{Glyph, Icon, Switch};
use crate::ui::words::{explain, locale, text};

#[component]
pub(super) fn Overview() -> Element {
    let sync = use_context::<SyncState>();
    rsx! {
        Page { title: text!("sync-title"),
            if let Some(error) = sync.failure() {
                p { class: "notice refusal", role: "alert", {explain(&error)} }
            }
            match sync.status.cloned() {
                // Nothing else works until it has joined again.
                Some(_) if sync.failure().is_some_and(|error| error.message().ids() == ["sync-code-ended"]) => rsx! {
                    p { {text!("sync-removed-here")} }
                    Ways { purpose: Purpose::Join }
                },
                Some(status) => rsx! { Connected { status } },
                None => rsx! {
                    p { {text!("sync-about")} }
                    Ways { purpose: Purpose::Share }
                },
            }
            button { class: "link", onclick: move |_| sync.go_to(SyncStep::Ways(Purpose::Join)),
                Icon { glyph: Glyph::Devices }
                {text!("sync-join-title")}
            }
            if (sync.is_on)() {
                button { class: "link danger", onclick: move |_| sync.go_to(SyncStep::TurnOff), {text!("sync-turn-off")} }
            }
        }
    }
}

#[component]
fn Connected(status: Status) -> Element {
    let (app, sync) = (use_app(), use_context::<SyncState>());
    let (is_nearby_on, has_a_place, has_moved) =
        (status.is_nearby_on, status.place.is_some(), status.has_a_device_moved());
    let show_code = move |_| {
        sync.run(
            |thread| sync::code(thread.journal()?),
            move |code| sync.go_to(SyncStep::Code(code.to_string(), false)),
        )
    };
    let sync_now =
        move |_| sync.run(SyncThread::exchange_now, move |()| app.say(Toast::Note(text!("sync-up-to-date"))));
    rsx! {
        if status.is_code_new {
            p { class: "notice", {text!("sync-code-new")} }
        }
        if has_moved {
            p { class: "notice", {text!("sync-device-moved")} }
        }
        Conflicts {}
        h3 { class: "caption", {text!("sync-devices")} }
        ul { class: "devices",
            for device in status.devices {
                DeviceRow { key: "{device.id}", device: device.clone() }
            }
        }
        div { class: "side-by-side",
            button { class: "secondary", onclick: move |event| if has_a_place { show_code(event) } else { begin_pairing(sync) }, {text!(if has_a_place { "sync-pair" } else { "sync-pair-nearby" })} }
            if has_a_place {
                button { class: "secondary", onclick: sync_now, {text!("sync-now")} }
            }
        }
        h3 { class: "caption", {text!("sync-ways")} }
        p { class: "folder", {status.place.map_or_else(|| text!("sync-only-nearby"), |place| text!("sync-through", place = place))} }
        div { class: "setting-list",
            if has_a_place {
                Switch { label: text!("sync-also-nearby"), is_on: is_nearby_on, ontoggle: move |()| sync.run(move |thread| sync::set_nearby(thread.journal()?, !is_nearby_on), drop) }
            }
            if has_a_place {
                button { class: "setting", onclick: move |_| begin_pairing(sync), span { class: "grows", {text!("sync-pair-nearby")} } Icon { glyph: Glyph::Next } }
            }
            if has_a_place || status.is_code_new {
                button { class: "setting", onclick: show_code, span { class: "grows", {text!("sync-show-code")} } Icon { glyph: Glyph::Next } }
            }
            button { class: "setting", onclick: move |_| sync.go_to(SyncStep::Ways(Purpose::Share)),
                span { class: "grows", {text!("sync-change-way")} }
                Icon { glyph: Glyph::Next }
            }
        }
    }
}

/// Two devices of one kind differ by the start of their id.
fn name_of(device: &Device) -> String {
    text!(
        "sync-device",
        system = device.system.as_str(),
        id = device.id.chars().take(4).collect::<String>().to_uppercase()
    )
}

#[component]
fn DeviceRow(device: Device) -> Element {
    let (app, sync) = (use_app(), use_context::<SyncState>());
    let zone = use_view(|journal| Ok(journal.now()?.zone)).cloned().flatten();
    let heard = zone.map(|zone| locale().moment(zone.local(device.last_heard), (app.day)()));
    let name = name_of(&device);
    rsx! {
        li {
            div { class: "grows",
                b { "{name}" }
                p { class: "hint", {if device.is_this_one { Some(text!("sync-this-device")) } else { heard.map(|when| text!("sync-last-heard", when = when)) }} }
            }
            if !device.is_this_one {
                button { class: "link danger", aria_label: text!("edit-remove", name = name), onclick: move |_| sync.go_to(SyncStep::Remove(device.clone())),
                    {text!("sync-remove-short")}
                }
            }
        }
    }
}

#[component]
pub(super) fn RemoveDevice(device: Device) -> Element {
    let (sync, title) = (use_context::<SyncState>(), text!("sync-remove-title", name = name_of(&device)));
    let remove = move |()| {
        let id = device.id.clone();
        sync.run(
            move |thread| sync::remove_device(thread.journal()?, &id).and_then(|()| sync::code(thread.journal()?)),
            move |code| sync.go_to(SyncStep::Code(code.to_string(), true)),
        );
    };
    rsx! { Question { title, consequence: text!("sync-remove-hint"), yes: text!("sync-remove"), onyes: remove } }
}

#[component]
pub(super) fn TurnOff() -> Element {
    let (app, sync) = (use_app(), use_context::<SyncState>());
    let stop = move |()| {
        sync.run(
            |thread| sync::stop(thread.journal()?, None),
            move |()| {
                sync.go_to(SyncStep::Overview);
                app.say(Toast::Note(text!("sync-stopped")));
            },
        );
    };
    rsx! { Question { title: text!("sync-turn-off"), consequence: text!("sync-turn-off-hint"), yes: text!("sync-turn-off-here"), onyes: stop } }
}

#[component]
pub(super) fn DeleteEverywhere(account: AccountId) -> Element {
    let sync = use_context::<SyncState>();
    let delete = move |()| {
        sync.run(move |thread| sync::delete_everywhere(thread.journal()?, account), move |()| sync.show(None))
    };
    rsx! { Question { title: text!("sync-delete-everywhere"), consequence: text!("sync-delete-everywhere-hint"), yes: text!("account-delete-confirm"), onyes: delete } }
}
