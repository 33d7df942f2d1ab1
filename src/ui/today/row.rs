//! One task, habit or tally: its ring, its words, its checklist and its grip.

use dioxus::prelude::*;

use super::facts::facts;
use super::putting_off::swipe_label;
use super::ticking::use_ticking;
use super::{move_row, toggle_selected};
use crate::hero::Kind;
use crate::journal::{Command, TaskView};
use crate::text::{amount, text};
use crate::ui::draft::Draft;
use crate::ui::lists::{List, Row};
use crate::ui::state::{App, use_app};
use crate::ui::widgets::{Glyph, Icon, Pixel, grip, use_single_taps};

/// It can be moved within `list`, if it has one.
#[component]
pub(super) fn TaskRow(task: Row, list: Option<List>) -> Element {
    #[cfg(test)]
    crate::ui::tests::note_drawn("row");
    let app = use_app();
    let mut ticking = use_ticking(task);
    let is_moving = use_signal(|| false);
    let mut shows_steps = use_signal(|| false);
    let mut taps = use_single_taps();
    let selected = use_memo(move || app.selected.read().as_ref().map(|selected| selected.contains(&task.peek().id)));

    let (view, today) = (task.read(), (app.day)());
    let (id, done, title) = (view.id, ticking.is_done(), view.title.as_str());
    if let Some(is_selected) = selected() {
        return rsx! {
            li { class: "row", class: if done { "done" }, class: if is_selected { "picked" }, "data-task": "{id}",
                button { class: "pick", role: "checkbox", aria_checked: is_selected, aria_label: text!("select-row", title = title), onclick: move |_| toggle_selected(app, id),
                    span { class: "ring", Icon { glyph: Glyph::Check } }
                    span { class: "what", span { class: "title", dir: "auto", "{title}" } {facts(app, &view)} }
                }
            }
        };
    }
    let is_to_begin = view.timing.of_habit().is_some_and(|schedule| schedule.start > today);
    let share = view.target.as_ref().map(|target| 100 * view.so_far.hundredths() / target.amount.hundredths().max(1));
    let is_begun = share.map_or(!view.ticked_at.is_empty(), |_| view.so_far.hundredths() > 0);
    let place = move |list: List| (list.index_of(id).unwrap_or(0), list.rows.read().len());

    rsx! {
        li { class: "row", class: if done { "done" }, class: if view.skipped { "skipped" }, class: if ticking.reward.read().is_some() { "rewarded" }, "data-task": "{id}", "data-swipe": swipe_label(&view, today),
            if view.kind == Kind::Tally {
                button { class: "check plus", aria_label: text!("tally-plus", title = title), aria_describedby: "facts-{id}", onclick: move |_| ticking.toggle(),
                    span { class: "ring", Icon { glyph: Glyph::Plus } }
                }
            } else {
                button {
                    class: "check",
                    role: "checkbox",
                    aria_checked: if done { "true" } else if is_begun { "mixed" } else { "false" },
                    aria_label: "{title}",
                    aria_describedby: "facts-{id}",
                    style: "--share: {share.unwrap_or(50)}%",
                    disabled: is_to_begin,
                    onclick: move |_| if taps.is_new() { ticking.toggle() },
                    span { class: "ring", Icon { glyph: if view.skipped && !done { Glyph::Skip } else { Glyph::Check } } }
                }
            }
            button { class: "what", aria_label: text!("row-edit", title = title), onclick: move |_| app.edit(Draft::of(&task.peek())),
                span { class: "title", dir: "auto", "{title}" }
                {facts(app, &view)}
            }
            if view.kind == Kind::Tally {
                button { class: "check minus", aria_label: text!("tally-minus", title = title), onclick: move |_| if taps.is_new() { ticking.send(Command::Minus(id)) },
                    span { class: "ring", Icon { glyph: Glyph::Minus } }
                }
            }
            if !view.checklist.is_empty() {
                button { class: "check unfold", aria_label: text!("row-checklist", title = title), aria_expanded: shows_steps(), onclick: move |_| shows_steps.toggle(),
                    Icon { glyph: Glyph::Next }
                }
            }
            if let Some(list) = list {
                {grip(title, is_moving, move || place(list), move |to| move_row(app, id, to))}
            }
            if shows_steps() {
                {steps(app, &view)}
            }
            if let Some(xp) = (ticking.reward)() {
                span { class: "reward", onanimationend: move |_| ticking.reward.set(None),
                    Pixel { name: "xp", small: true }
                    {text!("reward-xp", xp = amount(xp))}
                }
            }
        }
    }
}

fn steps(app: App, task: &TaskView) -> Element {
    let id = task.id;
    rsx! {
        div { class: "steps", role: "group", aria_label: text!("row-checklist", title = task.title.as_str()),
            for (index, done, words) in task.checklist.iter().enumerate().map(|(index, step)| (index, step.done, &step.text)) {
                button { role: "checkbox", aria_checked: done, onclick: move |_| app.send(Command::TickStep(id, index, !done)),
                    span { class: "ring", Icon { glyph: Glyph::Check } }
                    span { dir: "auto", "{words}" }
                }
            }
        }
    }
}
