//! The edit sheet's alarms, and the ticks that answer them.

use dioxus::prelude::*;

use super::edit_sheet::change;
use crate::journal::Command;
use crate::planner::{Due, Place, TaskId, typed};
use crate::text::{Conventions, text};
use crate::ui::alarms::Obstacle;
use crate::ui::draft::TypedAlarm;
use crate::ui::state::use_app;
use crate::ui::widgets::use_single_taps;
use crate::ui::widgets::{Glyph, Icon, Pixel, Switch, TimeField};

#[component]
pub(super) fn AlarmPicker() -> Element {
    let app = use_app();
    let Some(draft) = app.draft.cloned() else { return rsx! {} };
    let count = draft.alarms.len();
    if draft.input.due == Due::Someday {
        return rsx! {
            if count > 0 {
                p { class: "notice", {text!("alarms-someday")} }
            }
        };
    }
    let add = move |_| {
        change(app, |draft| draft.add_alarm());
        app.ringer().ask(false);
    };

    rsx! {
        div { class: "alarm-list",
            for (place, alarm) in (1..).zip(draft.alarms) {
                AlarmRow { key: "{alarm.key}", name: text!("alarm-name", place = place, count = count), alarm }
            }
            if count < typed::ALARM_LIMIT {
                button { r#type: "button", class: "setting", onclick: add,
                    span { class: "lead", if count == 0 { Pixel { name: "alarm" } } }
                    span { class: "link", {text!("alarm-add", count = count)} }
                }
            }
            if count > 0 {
                Switch {
                    label: text!("alarm-until-answered"),
                    is_on: draft.input.rings_until_answered,
                    ontoggle: move |()| change(app, |draft| draft.input.rings_until_answered ^= true),
                }
            }
        }
        if count > 1 && draft.input.repeat.is_some() {
            p { class: "hint", {text!("alarms-need-ticks", count = count)} }
        }
        if count > 0 {
            Obstacle {}
        }
    }
}

#[component]
fn AlarmRow(name: String, alarm: TypedAlarm) -> Element {
    let app = use_app();
    let key = alarm.key;
    // One that has just been added wants its time typed.
    let is_new = use_hook(|| app.saved_draft().is_none_or(|saved| !saved.alarms.contains(&alarm)));
    rsx! {
        div { class: "setting", "data-reveal": is_new.then_some("true"),
            span { class: "lead", Pixel { name: "alarm" } }
            span { class: "grows", aria_hidden: true, "{name}" }
            TimeField { name: alarm.field(), label: name.clone(), first: alarm.text, focused: is_new }
            button {
                r#type: "button",
                class: "round remove",
                aria_label: text!("alarm-remove", name = name.as_str()),
                onclick: move |_| change(app, |draft| draft.alarms.retain(|alarm| alarm.key != key)),
                Icon { glyph: Glyph::Close }
            }
        }
    }
}

/// A notification opens the sheet, so a task with alarms can be ticked from here.
#[component]
pub(super) fn TicksToday(id: TaskId) -> Element {
    let app = use_app();
    let mut taps = use_single_taps();
    let tick = move |_| {
        if taps.is_new() {
            app.ringer().buzz();
            app.send(Command::Tick(id));
        }
    };
    let Some(task) = app.lists.task(id).filter(|task| !task.alarms.is_empty() && task.place == Place::Today) else {
        return rsx! {};
    };
    let times: Vec<_> = task.ticked_at.iter().map(|time| Conventions::of_device().time(*time)).collect();
    rsx! {
        div { class: "ticks-today",
            p { aria_live: "polite",
                if times.is_empty() { {text!("ticks-none")} } else { {text!("ticks-made", times = times.join(", "))} }
            }
            if !times.is_empty() {
                button { r#type: "button", class: "link", onclick: move |_| app.send(Command::Untick(id)), {text!("ticks-undo")} }
            }
            if !task.done {
                button {
                    r#type: "button",
                    class: "secondary",
                    onclick: tick,
                    Icon { glyph: Glyph::Check }
                    {text!("ticks-tick")}
                }
            }
        }
    }
}
