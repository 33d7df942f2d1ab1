//! Sync's sheet, and its notice on Today.

mod codes;
mod conflicts;
mod overview;
mod page;
mod party_setup;
mod setup;
pub(super) mod state;

use dioxus::prelude::*;

pub(super) use self::codes::QrPicture;
pub(super) use self::page::{Page, Question};
use self::state::{Purpose, SyncState, SyncStep};
use super::widgets::{Glyph, Icon};
use super::words::{explain, text};

#[component]
pub(super) fn SyncSheet() -> Element {
    let Some(step) = use_context::<SyncState>().step.cloned() else { return rsx! {} };
    match step {
        SyncStep::Overview => rsx! { overview::Overview {} },
        SyncStep::Ways(purpose) => rsx! { setup::WaysPage { purpose } },
        SyncStep::Folder(purpose) => rsx! { setup::FolderPage { purpose } },
        SyncStep::WebDav(purpose) => rsx! { setup::WebDavPage { purpose } },
        SyncStep::PlaceTaken(location) => rsx! { setup::PlaceTaken { location } },
        SyncStep::JoinAt(location) => rsx! { setup::JoinAt { location } },
        SyncStep::JoinNearby(code) => rsx! { setup::JoinNearby { code } },
        SyncStep::PartyNearby(purpose, code) => rsx! { setup::PartyNearby { purpose, code } },
        SyncStep::Pairing(code) => rsx! { codes::Pairing { code } },
        SyncStep::Code(code, is_new) => rsx! { codes::LongCode { code, is_new } },
        SyncStep::Remove(device) => rsx! { overview::RemoveDevice { device } },
        SyncStep::TurnOff => rsx! { overview::TurnOff {} },
        SyncStep::DeleteEverywhere(account) => rsx! { overview::DeleteEverywhere { account } },
    }
}

/// For the welcome screen.
#[component]
pub(super) fn JoinLink() -> Element {
    let sync = use_context::<SyncState>();
    rsx! {
        button { class: "link", onclick: move |_| sync.go_to(SyncStep::Ways(Purpose::Join)),
            Icon { glyph: Glyph::Devices }
            {text!("sync-have-a-hero")}
        }
    }
}

/// Says what needs the user: a failure that lasts, a new code to save, or a choice between two values.
#[component]
pub(super) fn SyncNotice() -> Element {
    let sync = use_context::<SyncState>();
    let words = match (sync.failure(), sync.conflicts.read().len()) {
        (Some(error), _) => explain(&error),
        _ if sync.status.read().as_ref().is_some_and(|status| status.is_code_new) => text!("sync-code-new"),
        _ if sync.status.read().as_ref().is_some_and(sync::Status::has_a_device_moved) => text!("sync-device-moved"),
        (None, 0) => return rsx! {},
        (None, count) => text!("sync-conflicts", count = count),
    };
    rsx! {
        div { class: "notice with-link sync-notice",
            p { "{words}" }
            button { class: "link", onclick: move |_| sync.go_to(SyncStep::Overview), {text!("sync-open")} }
        }
    }
}
