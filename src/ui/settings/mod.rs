//! The Settings sheet.

mod accounts;
mod alarms;
mod appearance;
mod deleted;
mod rows;

use dioxus::prelude::*;
use journal::Command;

use self::accounts::{AccountDetails, AccountList};
pub(super) use self::accounts::{DeleteAccount, NewAccount};
pub(super) use self::alarms::AlarmsPage;
use self::appearance::{Appearance, Sound};
pub(super) use self::deleted::RecentlyDeleted;
use self::rows::{PageLink, TimeMenu};
use super::sheet::{PartyPage, Sheet};
use super::state::{App, use_app};
use super::syncing::state::{SyncState, SyncStep};
use super::system_requests;
use super::transfer::TransferStep;
use super::transfer::state::TransferState;
use super::widgets::{Dialog, SheetTitle, StrictnessPicker, Switch};
use super::words::text;
use crate::platform::{Delivery, SystemRequest, log};

#[component]
pub(super) fn Settings() -> Element {
    let sync = use_context::<SyncState>();
    let mut transfer = use_context::<TransferState>();
    let mut app = use_app();
    let day_start = app.account.read().as_ref().map(|account| account.day_start).unwrap_or_default();
    rsx! {
        Dialog { label: text!("settings-title"),
            div { class: "stack-body settings",
                SheetTitle { h2 { {text!("settings-title")} } }
                AccountList {}
                div { class: "setting-list",
                    PageLink { name: text!("party-title"), onopen: move |()| app.opened.set(Some(Sheet::Party(PartyPage::Overview))) }
                    PageLink { name: text!("alarms-title"), onopen: move |()| app.opened.set(Some(Sheet::Alarms)) }
                    PageLink { name: text!("deleted-title"), onopen: move |()| app.opened.set(Some(Sheet::RecentlyDeleted)) }
                    TimeMenu { label: text!("settings-day-start"), time: day_start, step: 60, onchoose: move |time| app.send(Command::SetDayStart(time)) }
                }
                p { class: "hint", {text!("settings-day-start-hint")} }
                DamageProtection {}
                Appearance {}
                div { class: "lower-part",
                    Sound {}
                    h3 { class: "caption", {text!("settings-your-data")} }
                    div { class: "setting-list",
                        PageLink { name: text!("sync-title"), onopen: move |()| sync.go_to(SyncStep::Overview) }
                        PageLink { name: text!("import-title"), onopen: move |()| transfer.step.set(Some(TransferStep::Choosing(None))) }
                        PageLink { name: text!("export-title"), onopen: move |()| app.opened.set(Some(Sheet::Export)) }
                        PageLink { name: text!("backups-title"), onopen: move |()| app.opened.set(Some(Sheet::Backups)) }
                        PageLink { name: text!("log-share"), onopen: move |()| share_log(app) }
                    }
                    AccountDetails {}
                    button { class: "link danger", onclick: move |_| app.opened.set(Some(Sheet::DeleteAccount)), {text!("account-delete")} }
                }
            }
        }
    }
}

#[component]
fn DamageProtection() -> Element {
    let app = use_app();
    let is_paused = app.paused_since.read().is_some();
    rsx! {
        Switch { label: text!("settings-pause"), is_on: is_paused, ontoggle: move |()| app.send(if is_paused { Command::Resume } else { Command::Pause }) }
        p { class: "hint", {text!("settings-pause-hint")} }
        StrictnessPicker { chosen: (app.strictness)(), onchoose: move |strictness| app.send(Command::SetStrictness(strictness)) }
    }
}

fn share_log(app: App) {
    app.when_done(app.ask(|journal| log::read(journal.folder())), |text| {
        let (delivery, name) = (Delivery::FOR_SHARING, "heros-journal-log.txt".to_owned());
        system_requests::send(SystemRequest::Export { delivery, name, bytes: text.into_bytes() });
    });
}
