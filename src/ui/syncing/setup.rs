//! The pages that turn sync on, or bring an account from another device.

use std::path::Path;

use dioxus::prelude::*;
use journal::Journal;
use rules::error::{Error, Result};
use sync::{Location, PairingCode};
use text::{excerpt, message};

use super::page::{JobStatus, Page};
use super::party_setup;
use super::state::{Purpose, SyncState, SyncStep};
use crate::platform::{FileWanted, SyncThread};
use crate::ui::forms::Fields;
use crate::ui::state::{App, use_app};
use crate::ui::system_requests;
use crate::ui::toast::Toast;
use crate::ui::widgets::{Dialog, Form, Glyph, Icon, SheetTitle, TextField};
use crate::ui::words::text;

pub(super) fn begin_pairing(sync: SyncState) {
    sync.run(SyncThread::begin_pairing, move |code| sync.go_to(SyncStep::Pairing(code)));
}

#[component]
pub(super) fn Ways(purpose: Purpose) -> Element {
    let sync = use_context::<SyncState>();
    let choose = move |way| match (way, purpose) {
        ("nearby", Purpose::Share) => begin_pairing(sync),
        ("nearby", Purpose::Join) => sync.go_to(SyncStep::JoinNearby(None)),
        ("nearby", _) => sync.go_to(SyncStep::PartyNearby(purpose, None)),
        ("folder", _) => sync.go_to(SyncStep::Folder(purpose)),
        _ => sync.go_to(SyncStep::WebDav(purpose)),
    };
    rsx! {
        div { class: "setting-list",
            for way in ["nearby", "folder", "webdav"] {
                button { class: "setting way", aria_label: text!(format!("sync-way-{way}")), aria_describedby: "about-{way}", onclick: move |_| choose(way),
                    span { class: "grows",
                        {text!(format!("sync-way-{way}"))}
                        span { id: "about-{way}", class: "hint", {text!(format!("sync-about-{way}"))} }
                    }
                    Icon { glyph: Glyph::Next }
                }
            }
        }
    }
}

fn title_of(purpose: Purpose) -> String {
    text!(match purpose {
        Purpose::Join => "sync-join-title",
        Purpose::Share | Purpose::MoveParty => "sync-change-way",
        Purpose::FoundParty => "party-found",
        Purpose::JoinParty => "party-join",
    })
}

#[component]
pub(super) fn WaysPage(purpose: Purpose) -> Element {
    let has_a_hero = use_app().account.read().is_some();
    rsx! {
        Page { title: title_of(purpose),
            if purpose.is_for_a_party() {
                p { {text!(if purpose == Purpose::JoinParty { "party-join-ways" } else { "party-ways" })} }
            }
            if purpose == Purpose::Join {
                p { {text!("sync-join-about")} }
                if has_a_hero {
                    p { class: "hint", {text!("sync-join-keeps")} }
                }
            }
            Ways { purpose }
        }
    }
}

fn join(app: App, sync: SyncState, work: impl FnOnce(&mut SyncThread) -> Result<()> + Send + 'static) {
    sync.run(work, move |()| {
        app.when_done(app.replace_account(|journal| journal.get()?.today()), move |today| {
            sync.show(None);
            app.visit();
            app.say(Toast::Note(text!("sync-joined", name = today.account.name)));
            if *app.has_alarms.peek() {
                app.alarm_service().ask(false);
            }
        });
    });
}

fn start(journal: &mut Journal, location: Location) -> Result<SyncStep> {
    sync::start(journal, location).map(|code| SyncStep::Code(code.to_string(), false))
}

#[component]
pub(super) fn PlaceTaken(location: Location) -> Element {
    let (sync, other) = (use_context::<SyncState>(), location.clone());
    let share = move |_| {
        let location = other.clone();
        sync.run(move |thread| start(thread.journal()?, location), move |step| sync.go_to(step));
    };
    let end = rsx! {
        button { class: "secondary", onclick: share, {text!("sync-taken-beside")} }
        button { class: "primary", onclick: move |_| sync.go_to(SyncStep::JoinAt(location.clone())), {text!("sync-taken-join")} }
    };
    rsx! { Page { title: text!("sync-taken-title"), end, p { {text!("sync-taken-hint")} } } }
}

#[component]
pub(super) fn JoinAt(location: Location) -> Element {
    rsx! {
        PlaceForm { title: text!("sync-join-title"), purpose: Purpose::Join, place: move |_| Ok(Some(location.clone())),
            p { {text!("sync-join-keeps")} }
        }
    }
}

#[component]
pub(super) fn PartyNearby(purpose: Purpose, #[props(!optional)] code: Option<String>) -> Element {
    rsx! {
        PlaceForm { title: title_of(purpose), purpose, code, place: |_| Ok(None),
            p { {text!(if purpose == Purpose::JoinParty { "party-join-nearby-hint" } else { "party-nearby-hint" })} }
        }
    }
}

/// A form that names a place, which only a party can do without. To join, it also asks for the code.
#[component]
fn PlaceForm(
    title: String,
    purpose: Purpose,
    #[props(!optional, default)] code: Option<String>,
    place: Callback<Fields, Result<Option<Location>>>,
    children: Element,
) -> Element {
    let (app, mut sync) = (use_app(), use_context::<SyncState>());
    let send = move |fields: Fields| {
        let (code, location) = (fields.text("code"), place(fields.clone()));
        if purpose.is_for_a_party() {
            return party_setup::send(app, sync, purpose, fields, location);
        }
        let location = location.and_then(|location| location.ok_or_else(no_folder));
        let share = |journal: &mut Journal, location| match sync::holds_another_hero(journal, &location)? {
            true => Ok(SyncStep::PlaceTaken(location)),
            false => start(journal, location),
        };
        match purpose {
            Purpose::Share => sync.run(move |thread| share(thread.journal()?, location?), move |step| sync.go_to(step)),
            _ => join(app, sync, move |thread| sync::join(thread.journal()?, location?, code.parse()?)),
        }
    };
    let deed = match purpose {
        Purpose::Join | Purpose::JoinParty => "sync-join",
        Purpose::Share => "sync-turn-on",
        Purpose::FoundParty => "party-found-it",
        Purpose::MoveParty => "save",
    };
    rsx! {
        Dialog { label: title.clone(),
            div { class: "stack-top", SheetTitle { h2 { "{title}" } } }
            Form { name: "sync-place", class: "stack", ontype: move |_| sync.complaint.set(None), onsend: send,
                div { class: "stack-body sync",
                    {children}
                    if purpose == Purpose::Join {
                        TextField { name: "code", kind: "exact", label: text!("sync-code") }
                        p { class: "hint", {text!("sync-code-where")} }
                    } else if purpose.is_for_a_party() {
                        {party_setup::fields(purpose, code)}
                    }
                }
                div { class: "stack-end",
                    JobStatus {}
                    button { class: "primary", aria_disabled: (sync.is_busy)(), {text!(deed)} }
                }
            }
        }
    }
}

fn no_folder() -> Error {
    Error::refused(message!("sync-no-folder"))
}

/// A mistyped path must not become a new folder that nothing carries.
fn typed_folder(typed: &str) -> Result<Location> {
    match Path::new(typed.trim()) {
        path if path.is_absolute() && path.is_dir() => Location::folder(path),
        _ if typed.trim().is_empty() => Err(no_folder()),
        _ => Err(Error::refused(message!("sync-not-a-folder", typed = excerpt(typed)))),
    }
}

#[component]
pub(super) fn FolderPage(purpose: Purpose) -> Element {
    let picked = use_context::<SyncState>().picked_folder;
    let place = move |fields: Fields| picked.cloned().map_or_else(|| typed_folder(&fields.text("path")), Ok).map(Some);
    rsx! {
        PlaceForm { title: text!("sync-way-folder"), purpose, place,
            p { {text!(if purpose.is_for_a_party() { "party-folder-hint" } else { "sync-folder-hint" })} }
            match picked.cloned() {
                Some(location) => rsx! { p { class: "folder", "{location.label()}" } },
                None if cfg!(phone) => rsx! {},
                None => rsx! { TextField { name: "path", kind: "exact", label: text!("sync-folder-path") } },
            }
            button { r#type: "button", class: "secondary", onclick: |_| system_requests::pick(FileWanted::SyncFolder), {text!("sync-choose-folder")} }
        }
    }
}

#[component]
pub(super) fn WebDavPage(purpose: Purpose) -> Element {
    let place = |fields: Fields| {
        Location::webdav(&fields.text("address"), &fields.text("user"), fields.text("password")).map(Some)
    };
    rsx! {
        PlaceForm { title: text!("sync-way-webdav"), purpose, place,
            TextField { name: "address", kind: "url", label: text!("sync-address"), focused: true }
            p { class: "hint", {text!("sync-address-hint")} }
            TextField { name: "user", kind: "exact", label: text!("sync-user") }
            TextField { name: "password", kind: "password", label: text!("sync-password") }
        }
    }
}

#[component]
pub(super) fn JoinNearby(code: Option<PairingCode>) -> Element {
    let (app, mut sync) = (use_app(), use_context::<SyncState>());
    let send = move |fields: Fields| join(app, sync, move |thread| thread.join_nearby(fields.text("code").parse()?));
    rsx! {
        Dialog { label: text!("sync-join-title"),
            div { class: "stack-top", SheetTitle { h2 { {text!("sync-join-title")} } } }
            Form { name: "sync-nearby", class: "stack", ontype: move |_| sync.complaint.set(None), onsend: send,
                div { class: "stack-body sync",
                    p { {text!(if code.is_some() { "sync-link-asks" } else { "sync-join-nearby-hint" })} }
                    TextField { name: "code", kind: "numeric", label: text!("sync-pairing-code"), value: code.map(|code| code.to_string()).unwrap_or_default(), focused: code.is_none() }
                }
                div { class: "stack-end",
                    JobStatus {}
                    button { class: "primary", aria_disabled: (sync.is_busy)(), {text!("sync-join")} }
                }
            }
        }
    }
}
