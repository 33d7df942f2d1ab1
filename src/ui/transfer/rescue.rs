//! The way out of a damaged journal.

use dioxus::prelude::*;

use crate::text::text;
use crate::ui::state::{Toast, use_app};
use crate::ui::widgets::Complaint;

#[component]
pub(in crate::ui) fn Rescue() -> Element {
    let mut app = use_app();
    let mut complaint = use_signal(|| None);
    let mut is_working = use_signal(|| false);
    let newest = use_resource(move || app.ask_unopened(|journal| journal.backups().newest_good()));
    let backup = match newest.cloned() {
        None => return rsx! {},
        Some(Err(error)) => return rsx! { p { class: "complaint", role: "alert", "{error}" } },
        Some(Ok(backup)) => backup,
    };
    let (about, label) = match &backup {
        Some(backup) => (text!("rescue-with-backup"), text!("rescue-restore", when = backup.when())),
        None => (text!("rescue-without-backup"), text!("rescue-afresh")),
    };
    let recover = move |_| {
        if is_working.replace(true) {
            return;
        }
        let backup = backup.clone();
        let recovered = app.renew(move |journal| journal.recover(backup.as_ref()));
        // This component goes once the journal opens.
        dioxus::core::spawn_forever(async move {
            match recovered.await {
                Ok(folder) => {
                    app.transfer.set(None);
                    app.visit();
                    app.say(Toast::Note(text!("backup-set-aside", path = folder.display().to_string())));
                }
                Err(error) => {
                    let _ = complaint.try_write().map(|mut words| *words = Some(error.to_string()));
                    let _ = is_working.try_write().map(|mut is_working| *is_working = false);
                }
            }
        });
    };
    rsx! {
        div { class: "rescue",
            p { class: "hint", "{about}" }
            Complaint { words: complaint }
            button { class: "primary", onclick: recover, "{label}" }
        }
    }
}
