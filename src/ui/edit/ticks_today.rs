//! How far a task has come today. A notification opens the sheet, so a task with alarms can be ticked from here.

use dioxus::prelude::*;

use crate::hero::Kind;
use crate::journal::Command;
use crate::planner::Place;
use crate::text::{Conventions, about_progress, text};
use crate::ui::state::use_app;
use crate::ui::widgets::{Glyph, Icon, NumberField, use_single_taps};

#[component]
pub(super) fn TicksToday() -> Element {
    let app = use_app();
    let mut taps = use_single_taps();
    let mut typed = use_hook(|| CopyValue::new(app.draft.peek().as_ref().and_then(|draft| draft.so_far.clone())));
    let Some(task) = app.saved_task().filter(|task| task.place == Place::Today) else { return rsx! {} };
    let (id, has_taps) = (task.id, task.pluses + task.minuses > 0);
    if task.alarms.is_empty() && task.target.is_none() && !has_taps && !task.skipped {
        return rsx! {};
    }
    let mut send = move |command| {
        typed.set(None);
        super::change(app, |draft| draft.so_far = None);
        app.send(command);
    };
    let tick = move |_| {
        if taps.is_new() {
            app.ringer().buzz();
            send(Command::Tick(id));
        }
    };
    let times: Vec<_> = task.ticked_at.iter().map(|time| Conventions::of_device().time(*time)).collect();
    let (words, undo) = match times.is_empty() {
        _ if task.skipped => (text!("ticks-skipped"), Some(text!("ticks-unskip"))),
        _ if has_taps => (about_progress(&task).concat(), Some(text!("ticks-untap"))),
        true => (text!("ticks-none"), None),
        false => (text!("ticks-made", times = times.join(", ")), Some(text!("ticks-undo"))),
    };
    rsx! {
        div { class: "ticks-today",
            if let Some(target) = task.target.as_ref().filter(|_| !task.skipped) {
                label {
                    // Keyed, so that a tick shows in the field.
                    for so_far in [task.so_far] {
                        NumberField {
                            key: "{so_far}",
                            name: "so-far",
                            keys: "decimal",
                            label: text!("ticks-so-far"),
                            first: typed.cloned().unwrap_or_else(|| so_far.to_string()),
                        }
                    }
                    span { {text!("ticks-of-target", amount = target.amount.to_string(), unit = target.unit.as_str())} }
                }
            } else {
                p { aria_live: "polite", "{words}" }
            }
            if let Some(undo) = undo {
                button { r#type: "button", class: "link", onclick: move |_| send(Command::Untick(id)), "{undo}" }
            }
            if task.kind != Kind::Tally && task.is_to_do() {
                button { r#type: "button", class: "secondary", onclick: tick,
                    Icon { glyph: Glyph::Check }
                    {text!("ticks-tick")}
                }
            }
        }
    }
}
