//! The Settings sheet.

mod accounts;

use chrono::NaiveTime;
use dioxus::prelude::*;

use self::accounts::{AccountDetails, AccountList};
pub(super) use self::accounts::{DeleteAccount, NewAccount};
use super::format::DEVICE;
use super::state::{Sheet, use_app};
use super::widgets::{Choice, Dialog, SheetTitle};
use crate::journal::Command;
use crate::planner::typed;
use crate::text::text;

#[component]
pub(super) fn Settings() -> Element {
    let mut app = use_app();
    rsx! {
        Dialog { label: text!("settings-title"),
            div { class: "stack-body settings",
                SheetTitle { h2 { {text!("settings-title")} } }
                AccountList {}
                Theme {}
                DayStart {}
                AccountDetails {}
                button { class: "link danger", onclick: move |_| app.opened.set(Some(Sheet::DeleteAccount)), {text!("account-delete")} }
            }
        }
    }
}

#[component]
fn Theme() -> Element {
    let app = use_app();
    rsx! {
        h3 { id: "theme", class: "caption", {text!("settings-theme")} }
        div { class: "segments", role: "group", aria_labelledby: "theme",
            for theme in [None, Some("light"), Some("dark")] {
                Choice {
                    chosen: app.theme.read().as_deref() == theme,
                    onchoose: move |()| drop(app.write(move |journal| journal.set_theme(theme))),
                    {text!(&format!("theme-{}", theme.unwrap_or("system")))}
                }
            }
        }
    }
}

#[component]
fn DayStart() -> Element {
    let app = use_app();
    let current = app.account.read().as_ref().map(|account| account.day_start).unwrap_or_default();
    let hours = (0..24).filter_map(|hour| NaiveTime::from_hms_opt(hour, 0, 0));
    let times: std::collections::BTreeSet<_> = hours.chain([current]).collect();
    let choose = move |event: FormEvent| match typed::time(&event.value()) {
        Ok(time) => app.send(Command::SetDayStart(time)),
        Err(invalid) => app.fail(&invalid.into()),
    };
    rsx! {
        label { class: "setting",
            span { {text!("settings-day-start")} }
            select { aria_label: text!("settings-day-start"), onchange: choose,
                for time in times {
                    option { key: "{time}", value: time.format("%H:%M").to_string(), selected: time == current, {DEVICE.time(time)} }
                }
            }
        }
        p { class: "hint", {text!("settings-day-start-hint")} }
    }
}
