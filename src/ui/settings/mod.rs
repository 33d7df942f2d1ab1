//! The Settings sheet.

mod accounts;
mod alarms;
mod appearance;
mod deleted;

use chrono::NaiveTime;
use dioxus::prelude::*;

use self::accounts::{AccountDetails, AccountList};
pub(super) use self::accounts::{DeleteAccount, NewAccount};
pub(super) use self::alarms::AlarmsPage;
use self::appearance::Appearance;
pub(super) use self::deleted::RecentlyDeleted;
use super::state::{Sheet, use_app};
use super::transfer::Transfer;
use super::widgets::{Dialog, Glyph, Icon, SheetTitle, Switch};
use crate::journal::Command;
use crate::planner::typed;
use crate::text::{Conventions, text};

#[component]
pub(super) fn Settings() -> Element {
    let mut app = use_app();
    let day_start = app.account.read().as_ref().map(|account| account.day_start).unwrap_or_default();
    rsx! {
        Dialog { label: text!("settings-title"),
            div { class: "stack-body settings",
                SheetTitle { h2 { {text!("settings-title")} } }
                AccountList {}
                div { class: "setting-list",
                    Door { name: text!("alarms-title"), onopen: move |()| app.opened.set(Some(Sheet::Alarms)) }
                    Door { name: text!("deleted-title"), onopen: move |()| app.opened.set(Some(Sheet::RecentlyDeleted)) }
                    TimeMenu { label: text!("settings-day-start"), time: day_start, step: 60, onchoose: move |time| app.send(Command::SetDayStart(time)) }
                }
                p { class: "hint", {text!("settings-day-start-hint")} }
                Mercy {}
                Appearance {}
                h3 { class: "caption", {text!("settings-your-data")} }
                div { class: "setting-list",
                    Door { name: text!("import-title"), onopen: move |()| app.transfer.set(Some(Transfer::Choosing(None))) }
                    Door { name: text!("export-title"), onopen: move |()| app.opened.set(Some(Sheet::Export)) }
                    Door { name: text!("backups-title"), onopen: move |()| app.opened.set(Some(Sheet::Backups)) }
                }
                AccountDetails {}
                button { class: "link danger", onclick: move |_| app.opened.set(Some(Sheet::DeleteAccount)), {text!("account-delete")} }
            }
        }
    }
}

/// A row that leads to a page.
#[component]
fn Door(name: String, onopen: EventHandler) -> Element {
    rsx! {
        button { class: "setting", onclick: move |_| onopen(()),
            span { class: "grows", "{name}" }
            Icon { glyph: Glyph::Next }
        }
    }
}

#[component]
fn Mercy() -> Element {
    let app = use_app();
    let (is_paused, is_gentle) = (app.paused_since.read().is_some(), (app.is_gentle)());
    rsx! {
        Switch { label: text!("settings-pause"), is_on: is_paused, ontoggle: move |()| app.send(if is_paused { Command::Resume } else { Command::Pause }) }
        p { class: "hint", {text!("settings-pause-hint")} }
        Switch { label: text!("settings-gentle"), is_on: is_gentle, ontoggle: move |()| app.send(Command::SetGentle(!is_gentle)) }
        p { class: "hint", {text!("settings-gentle-hint")} }
    }
}

/// Offers a time of day every `step` minutes, and the one that is set.
#[component]
fn TimeMenu(label: String, time: NaiveTime, step: usize, onchoose: EventHandler<NaiveTime>) -> Element {
    let app = use_app();
    let steps = (0..24 * 60).step_by(step).filter_map(|minute| NaiveTime::from_hms_opt(minute / 60, minute % 60, 0));
    let options: std::collections::BTreeSet<_> = steps.chain([time]).collect();
    let options = options
        .into_iter()
        .map(|other| (other.format("%H:%M").to_string(), Conventions::of_device().time(other), other == time));
    let choose = move |value: String| match typed::time(&value) {
        Ok(time) => onchoose(time),
        Err(invalid) => app.fail(&invalid.into()),
    };
    rsx! { MenuRow { label, options: options.collect::<Vec<_>>(), onchoose: choose } }
}

/// A row with the system's own menu. Each option is a value, its words, and whether it is the chosen one.
#[component]
fn MenuRow(label: String, options: Vec<(String, String, bool)>, onchoose: EventHandler<String>) -> Element {
    rsx! {
        label { class: "setting",
            span { class: "grows", "{label}" }
            select { aria_label: "{label}", onchange: move |event| onchoose(event.value()),
                for (value, words, selected) in options {
                    option { key: "{value}", value: "{value}", selected, "{words}" }
                }
            }
        }
    }
}
