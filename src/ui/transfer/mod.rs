//! Importing, restoring, exporting and backups.

mod backups;
mod choosing;
mod export;
mod offers;
mod preview;
mod rescue;

use std::sync::{Arc, Mutex};

use dioxus::prelude::*;
use futures_lite::StreamExt;

pub(super) use self::backups::{BackupsPage, FirstRunOffers};
pub(super) use self::export::ExportPage;
pub(super) use self::rescue::Rescue;
use super::state::{App, use_app};
use super::widgets::{Bar, Dialog, SheetTitle};
use crate::error::Result;
use crate::journal::{Journal, Offer};
use crate::platform::PickedFile;
use crate::store::saved::Saved;
use crate::text::text;
use crate::transfer::{self, Contents, DateOrder, Haul, Summary};

/// Equal only to itself, so that a file of 100 MB is never compared.
pub(super) struct Shared<T>(Arc<T>);

impl<T> Clone for Shared<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<T> PartialEq for Shared<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

fn shared<T>(value: T) -> Shared<T> {
    Shared(Arc::new(value))
}

/// The steps from a file to its report. They lie over any screen, since the first run has them too.
#[derive(Clone, PartialEq)]
pub(super) enum Transfer {
    /// With why the last file was refused.
    Choosing(Option<String>),
    Reading,
    Doubt {
        file: Shared<PickedFile>,
        date: String,
        line: usize,
    },
    Preview(Shared<Haul>, Shared<Summary>),
    Offers {
        title: String,
        saved: Shared<Mutex<Saved>>,
        offers: Vec<Offer>,
    },
    Report(Shared<Summary>),
    /// The journal opened, and then proved to be damaged.
    Damaged(String),
}

impl Transfer {
    fn offers(journal: &Journal, saved: Saved, title: String) -> Result<Self> {
        Ok(Self::Offers { title, offers: journal.offers(&saved)?, saved: shared(Mutex::new(saved)) })
    }
}

#[component]
pub(super) fn TransferSheet() -> Element {
    let Some(step) = use_app().transfer.cloned() else { return rsx! {} };
    match step {
        Transfer::Choosing(refusal) => rsx! { choosing::Choosing { refusal } },
        Transfer::Reading => rsx! {
            Page { title: text!("import-reading-title"), p { role: "status", class: "reading", {text!("import-reading")} } }
        },
        Transfer::Doubt { file, date, line } => rsx! { choosing::Doubt { file, date, line } },
        Transfer::Preview(haul, summary) => rsx! { preview::Preview { haul, summary } },
        Transfer::Offers { title, saved, offers } => rsx! { offers::Offers { title, saved, offers } },
        Transfer::Report(summary) => rsx! { preview::Report { summary } },
        Transfer::Damaged(cause) => rsx! {
            Page { title: text!("rescue-title"),
                p { role: "alert", class: "cause", "{cause}" }
                Rescue {}
            }
        },
    }
}

/// A sheet whose buttons, if it has any, stay in reach.
#[component]
fn Page(title: String, end: Option<Element>, children: Element) -> Element {
    rsx! {
        Dialog { label: title.clone(),
            div { class: "stack-body settings transfer",
                SheetTitle { h2 { "{title}" } }
                {children}
            }
            if let Some(end) = end {
                div { class: "stack-end", {end} }
            }
        }
    }
}

/// Stands in for the buttons while the work goes on.
#[component]
fn Progress(label: String) -> Element {
    let percent = (use_app().progress)().unwrap_or(0);
    rsx! {
        div { class: "progress",
            p { {text!("transfer-progress", label = label.as_str(), percent = percent)} }
            Bar { label, class: "mana", value: percent, max: 100 }
        }
    }
}

pub(super) fn receive(mut app: App, picked: Result<PickedFile>) {
    match picked {
        Ok(file) => read(app, shared(file), None),
        Err(error) => app.transfer.set(Some(Transfer::Choosing(Some(error.to_string())))),
    }
}

fn read(app: App, file: Shared<PickedFile>, order: Option<DateOrder>) {
    let step = move |journal: &mut Journal| match transfer::read(&file.0.bytes, &file.0.name, journal.here()?, order)? {
        Contents::Doubt { date, line } => Ok(Transfer::Doubt { file, date, line }),
        Contents::Tasks(haul) => journal.preview(&haul).map(|summary| Transfer::Preview(shared(haul), shared(summary))),
        Contents::Accounts(saved) => Transfer::offers(journal, saved, text!("restore-title")),
    };
    prepare(app, move |journal| Ok(step(journal).unwrap_or_else(|error| Transfer::Choosing(Some(error.to_string())))));
}

/// Shows what the work comes to, unless the user has closed the sheet meanwhile.
fn prepare(mut app: App, work: impl FnOnce(&mut Journal) -> Result<Transfer> + Send + 'static) {
    app.transfer.set(Some(Transfer::Reading));
    *app.files_read.write() += 1;
    let (step, number) = (app.ask(work), app.files_read.cloned());
    dioxus::core::spawn_forever(async move {
        let step = step.await;
        if *app.transfer.peek() == Some(Transfer::Reading) && app.files_read.cloned() == number {
            app.transfer.set(step.as_ref().ok().cloned());
        }
        step.err().iter().for_each(|error| app.fail(error));
    });
}

/// Gives what long work reports its progress to. The sheet cannot be closed until that is dropped.
fn follow_progress(mut app: App) -> impl FnMut(usize, usize) + Send + 'static {
    let ((sender, mut percents), mut last) = (futures_channel::mpsc::unbounded(), 0);
    app.progress.set(Some(0));
    dioxus::core::spawn_forever(async move {
        while let Some(percent) = percents.next().await {
            app.progress.set(Some(percent));
        }
        app.progress.set(None);
    });
    move |done, all| {
        let percent = (done * 100 / all.max(1)) as i64;
        if std::mem::replace(&mut last, percent) != percent {
            // Only a window that has closed is no longer listening.
            let _ = sender.unbounded_send(percent);
        }
    }
}

/// Alarms from a file need the same permission as typed ones.
fn ask_to_ring(app: App) {
    if *app.has_alarms.peek() {
        app.ringer().ask(false);
    }
}
