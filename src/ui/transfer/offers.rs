//! The accounts in an export or a backup, each beside what this device has of it.

use std::sync::{Mutex, PoisonError};

use dioxus::prelude::*;

use super::{Page, Progress, Shared, follow_progress};
use crate::journal::{Choice as Decision, Offer, Twin};
use crate::store::saved::Saved;
use crate::text::{list, text};
use crate::ui::state::{Toast, use_app};
use crate::ui::widgets::{Choice, Complaint};

#[component]
pub(super) fn Offers(title: String, saved: Shared<Mutex<Saved>>, offers: Vec<Offer>) -> Element {
    let mut app = use_app();
    let mut complaint = use_signal(|| None);
    let open_one = offers.iter().position(|offer| offer.twin.id().is_some() && offer.twin.id() == app.account_id());
    let mut chosen = use_signal(|| open_one.unwrap_or(0));
    let Some(offer) = offers.get(chosen()).cloned() else { return rsx! {} };
    // On a new phone, a backup brings everyone back.
    let is_all_absent = offers.iter().all(|offer| offer.twin == Twin::Absent);
    let others = offers.iter().filter(|other| is_all_absent && other.account != offer.account);
    let wanted: Vec<_> = [&offer].into_iter().chain(others).map(|offer| offer.account).collect();
    let brings_several = wanted.len() > 1;

    let restore = use_callback(move |decision: Option<Decision>| {
        if app.progress.peek().is_some() {
            return;
        }
        let (saved, wanted, mut on_progress) = (saved.clone(), wanted.clone(), follow_progress(app));
        let restored = app.renew(move |journal| {
            journal.get()?.restore(
                &saved.0.lock().unwrap_or_else(PoisonError::into_inner),
                &wanted,
                decision,
                &mut on_progress,
            )
        });
        spawn(async move {
            match restored.await {
                Ok(names) => {
                    app.say(Toast::Note(text!("restore-done", name = list(&names))));
                    super::ask_to_ring(app);
                    app.transfer.set(None);
                }
                Err(error) => complaint.set(Some(error.to_string())),
            }
        });
    });

    let end = rsx! {
        Complaint { words: complaint }
        match offer.twin {
            _ if app.progress.read().is_some() => rsx! { Progress { label: text!("restore-working") } },
            Twin::Same(_) => rsx! { button { class: "primary", onclick: move |_| _ = app.back(), {text!("import-close")} } },
            Twin::Absent | Twin::Behind(_) => rsx! {
                button { class: "primary", onclick: move |_| restore(None), {text!(if brings_several { "restore-all" } else { "restore-confirm" })} }
            },
            Twin::Changed(..) => rsx! {
                button { class: "secondary danger", onclick: move |_| restore(Some(Decision::Replace)), {text!("restore-replace")} }
                button { class: "primary", onclick: move |_| restore(Some(Decision::KeepBoth)), {text!("restore-keep-both")} }
            },
        }
    };
    rsx! {
        Page { title, end,
            if offers.len() > 1 {
                div { class: "accounts", role: "group", aria_label: text!("account-list"),
                    for (index, other) in offers.iter().enumerate() {
                        Choice { chosen: index == chosen(), onchoose: move |()| chosen.set(index), bdi { "{other.name}" } }
                    }
                }
            }
            dl { class: "glimpses",
                dt { {text!("restore-saved", name = offer.name.as_str())} }
                dd { {offer.saved.words()} }
                if let Twin::Changed(_, here) = &offer.twin {
                    dt { {text!("restore-here")} }
                    dd { {here.words()} }
                }
            }
            match offer.twin {
                Twin::Absent => rsx! { p { class: "hint", {text!("restore-absent")} } },
                Twin::Same(_) => rsx! { p { class: "hint", {text!("restore-same")} } },
                Twin::Behind(_) => rsx! { p { class: "hint", {text!("restore-behind")} } },
                Twin::Changed(..) => rsx! { p { class: "notice", {text!("restore-changed")} } },
            }
        }
    }
}
