//! The Settings sheet.

mod accounts;
mod alarms;
mod deleted;

use chrono::NaiveTime;
use dioxus::prelude::*;

use self::accounts::{AccountDetails, AccountList};
pub(super) use self::accounts::{DeleteAccount, NewAccount};
pub(super) use self::alarms::AlarmsPage;
pub(super) use self::deleted::RecentlyDeleted;
use super::state::{Sheet, use_app};
use super::widgets::{Choice, Dialog, Glyph, Icon, SheetTitle};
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
                // A phone's bars follow the system's dark mode, so the page does too.
                if !cfg!(phone) {
                    Theme {}
                }
                div { class: "setting-list",
                    for (sheet, name) in [(Sheet::Alarms, text!("alarms-title")), (Sheet::RecentlyDeleted, text!("deleted-title"))] {
                        button { class: "setting", onclick: move |_| app.opened.set(Some(sheet)),
                            span { class: "grows", "{name}" }
                            Icon { glyph: Glyph::Next }
                        }
                    }
                    TimeMenu { label: text!("settings-day-start"), time: day_start, step: 60, onchoose: move |time| app.send(Command::SetDayStart(time)) }
                }
                p { class: "hint", {text!("settings-day-start-hint")} }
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

/// Offers a time of day every `step` minutes, and the one that is set.
#[component]
fn TimeMenu(label: String, time: NaiveTime, step: usize, onchoose: EventHandler<NaiveTime>) -> Element {
    let app = use_app();
    let steps = (0..24 * 60).step_by(step).filter_map(|minute| NaiveTime::from_hms_opt(minute / 60, minute % 60, 0));
    let options: std::collections::BTreeSet<_> = steps.chain([time]).collect();
    let choose = move |event: FormEvent| match typed::time(&event.value()) {
        Ok(time) => onchoose(time),
        Err(invalid) => app.fail(&invalid.into()),
    };
    rsx! {
        label { class: "setting",
            span { class: "grows", "{label}" }
            select { aria_label: "{label}", onchange: choose,
                for other in options {
                    option { key: "{other}", value: other.format("%H:%M").to_string(), selected: other == time, {Conventions::of_device().time(other)} }
                }
            }
        }
    }
}
