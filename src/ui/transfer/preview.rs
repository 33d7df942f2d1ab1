//! What a file will bring and what it will not, and afterwards what it did.

use dioxus::prelude::*;

use super::choosing::undo;
use super::{Page, Progress, Shared, Transfer, follow_progress, shared};
use crate::platform::outside::{self, Wanted};
use crate::text::{grouped, text};
use crate::transfer::{Haul, Summary, by_sentence};
use crate::ui::bridge::Fields;
use crate::ui::state::{Tab, use_app};
use crate::ui::widgets::{Complaint, Dialog, Form, Glyph, Icon, Pixel, SheetTitle, TextField};

/// A file may have a remark on each of 200,000 lines.
const SHOWN_AT_A_TIME: usize = 50;

#[component]
pub(super) fn Preview(haul: Shared<Haul>, summary: Shared<Summary>) -> Element {
    let mut app = use_app();
    let mut complaint = use_signal(|| None);
    let is_first_run = use_hook(|| app.account.peek().is_none());
    let import = move |fields: Fields| {
        if app.progress.peek().is_some() {
            return;
        }
        let (haul, name, mut on_progress) = (haul.clone(), fields.get("name"), follow_progress(app));
        let imported = app.write(move |journal| journal.import(&haul.0, name.as_deref(), &mut on_progress));
        spawn(async move {
            match imported.await {
                Ok(summary) => {
                    app.opened.set(None);
                    app.tab.set(Tab::Today);
                    app.transfer.set(Some(Transfer::Report(shared(summary))));
                }
                Err(error) => complaint.set(Some(error.to_string())),
            }
        });
    };
    let (title, has_news) = (text!("import-from", source = summary.0.source.title()), summary.0.new_ones() > 0);
    rsx! {
        Dialog { label: title.clone(),
            Form { name: "import", class: "stack", ontype: move |_| complaint.set(None), onsend: import,
                div { class: "stack-body transfer",
                    SheetTitle { h2 { "{title}" } }
                    if has_news {
                        h3 { class: "caption", {text!("import-will-come")} }
                    } else {
                        p { {text!("import-nothing-new")} }
                    }
                    Contents { summary }
                }
                div { class: "stack-end",
                    if is_first_run && has_news {
                        TextField { name: "name", label: text!("account-name") }
                    }
                    Complaint { words: complaint }
                    if app.progress.read().is_some() {
                        Progress { label: text!("import-working") }
                    } else if has_news {
                        button { class: "primary", {text!("import-confirm")} }
                    } else {
                        button { r#type: "button", class: "secondary", onclick: |_| outside::pick(Wanted::Import), {text!("import-choose-another")} }
                    }
                }
            }
        }
    }
}

#[component]
pub(super) fn Report(summary: Shared<Summary>) -> Element {
    let app = use_app();
    let import = summary.0.import;
    use_hook(|| super::ask_to_ring(app));
    rsx! {
        Page {
            title: text!("import-done", source = summary.0.source.title()),
            // The safe choice lies where the last tap was.
            end: rsx! {
                button { class: "secondary", onclick: move |_| import.into_iter().for_each(|import| undo(app, import)), {text!("import-undo")} }
                button { class: "primary", onclick: move |_| _ = app.back(), {text!("import-close")} }
            },
            Contents { summary }
        }
    }
}

#[component]
fn Contents(summary: Shared<Summary>) -> Element {
    let Shared(facts) = summary.clone();
    rsx! {
        ul { class: "brings",
            for (count, kind) in facts.counts() {
                li { b { "{count}" } " {kind}" }
            }
        }
        if let Some((streak, title)) = &facts.longest_streak {
            p { class: "kept-streak",
                Pixel { name: "streak" }
                span { {text!("import-streak", streak = grouped(*streak as usize), title = crate::error::excerpt(title))} }
            }
        }
        if facts.import.is_none() && !facts.examples.is_empty() {
            p { class: "hint examples",
                {text!("import-such-as")}
                for title in &facts.examples {
                    " "
                    bdi { "{title}" }
                }
            }
        }
        if facts.known > 0 {
            p { class: "hint", {text!("import-known", count = facts.known, shown = grouped(facts.known))} }
        }
        if facts.new_ones() > 0 {
            p { class: "hint", {text!("import-mercy")} }
        }
        Remarks { summary: summary.clone(), are_left_out: true }
        Remarks { summary, are_left_out: false }
    }
}

#[component]
fn Remarks(summary: Shared<Summary>, are_left_out: bool) -> Element {
    // The group that is open, and how much of it shows.
    let mut open = use_signal(|| None);
    let mut groups_shown = use_signal(|| SHOWN_AT_A_TIME);
    let groups = by_sentence(if are_left_out { &summary.0.left_out } else { &summary.0.changed });
    let shown_of = move |index| open().filter(|(group, _)| *group == index).map_or(0, |(_, shown)| shown);
    rsx! {
        if !groups.is_empty() {
            h3 { class: "caption", {text!(if are_left_out { "import-left-out" } else { "import-changed" })} }
        }
        for (index, (sentence, remarks)) in groups.iter().take(groups_shown()).enumerate() {
            div { class: "remarks",
                button {
                    r#type: "button",
                    class: "setting",
                    aria_label: "{sentence}: {remarks.len()}",
                    aria_expanded: shown_of(index) > 0,
                    onclick: move |_| open.set((shown_of(index) == 0).then_some((index, SHOWN_AT_A_TIME))),
                    span { class: "grows", "{sentence}" }
                    span { class: "hint", {grouped(remarks.len())} }
                    Icon { glyph: if shown_of(index) > 0 { Glyph::Minus } else { Glyph::Plus } }
                }
                ul {
                    for remark in remarks.iter().take(shown_of(index)) {
                        li { dir: "auto", "{remark}" }
                    }
                }
                if (1..remarks.len()).contains(&shown_of(index)) {
                    button { r#type: "button", class: "link", onclick: move |_| open.set(Some((index, shown_of(index) * 2))), {text!("import-show-more")} }
                }
            }
        }
        if groups.len() > groups_shown() {
            button { r#type: "button", class: "link", onclick: move |_| groups_shown *= 2, {text!("import-show-more")} }
        }
    }
}
