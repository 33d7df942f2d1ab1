//! One task, habit or tally: its ring, its words, its checklist and its grip.

use dioxus::prelude::*;
use journal::{Command, TaskView};
use rules::hero::Kind;

use super::postponing::{about_skip, is_movable, swipe_label};
use super::row_details::facts;
use super::state::TodayState;
use super::ticking::use_ticking;
use super::{move_row, toggle_selected};
use crate::ui::draft::Draft;
use crate::ui::editor::Editor;
use crate::ui::party::AcceptButtons;
use crate::ui::rows::{Row, RowGroup};
use crate::ui::sheet::{Moving, Sheet};
use crate::ui::state::{App, use_app};
use crate::ui::widgets::{Glyph, Icon, Pixel, grip};
use crate::ui::words::{locale, text};

/// Deeper subtasks are drawn at this depth, so that their titles keep some room.
const DEEPEST_DRAWN: usize = 3;

/// What the handle at a row's end does.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Handle {
    None,
    Reorder(RowGroup),
    /// Carries it to a day of the calendar.
    Carry,
}

#[component]
pub(super) fn TaskRow(
    task: Row,
    handle: Handle,
    #[props(default)] depth: usize,
    #[props(default)] is_next: bool,
) -> Element {
    let today_state = use_context::<TodayState>();
    let editor = use_context::<Editor>();
    #[cfg(test)]
    crate::ui::tests::note_drawn("row");
    let mut app = use_app();
    let mut ticking = use_ticking(task);
    let is_moving = use_signal(|| false);
    let mut shows_steps = use_signal(|| false);
    let selected =
        use_memo(move || today_state.selected.read().as_ref().map(|selected| selected.contains(&task.peek().id)));

    let (view, today) = (task.read(), (app.day)());
    let (id, done, title) = (view.id, ticking.is_done(), view.title.as_str());
    if let Some(is_selected) = selected() {
        return rsx! {
            li { class: "row", class: if done { "done" }, class: if is_selected { "picked" }, "data-task": "{id}",
                button { class: "pick", role: "checkbox", aria_checked: is_selected, aria_label: text!("select-row", title = title), onclick: move |_| toggle_selected(id),
                    span { class: "ring", Icon { glyph: Glyph::Check } }
                    span { class: "what", span { class: "title", dir: "auto", "{title}" } {facts(app, &view, depth, is_next)} }
                }
            }
        };
    }
    let is_to_begin = view.timing.of_habit().is_some_and(|schedule| schedule.start > today);
    let share = view.target.as_ref().map(|target| 100 * view.so_far.hundredths() / target.amount.hundredths().max(1));
    let is_begun =
        share.map_or(view.kind == Kind::Habit && !view.ticked_at.is_empty(), |_| view.so_far.hundredths() > 0);
    let place = move |group: RowGroup| (group.index_of(id).unwrap_or(0), group.entries.read().len());

    rsx! {
        li { class: "row", class: if done { "done" }, class: if view.skipped { "skipped" }, class: if ticking.reward.read().is_some() { "rewarded" }, "data-task": "{id}", "data-swipe": swipe_label(&view, today),
            class: if is_next { "next" },
            style: (depth > 0).then(|| format!("--depth: {}", depth.min(DEEPEST_DRAWN))),
            if view.event {
                span { class: "check event", role: "img", aria_label: text!("edit-kind-event"), Icon { glyph: Glyph::Calendar } }
            } else if view.at_most.is_some() {
                button { class: "check plus limit", aria_label: text!("limit-count", title = title), aria_describedby: "facts-{id}", disabled: is_to_begin, onclick: move |_| ticking.toggle(),
                    span { class: "ring", Icon { glyph: Glyph::Plus } }
                }
            } else if view.kind == Kind::Tally {
                button { class: "check plus", aria_label: text!("tally-plus", title = title), aria_describedby: "facts-{id}", "data-repeats": true, onclick: move |_| ticking.toggle(),
                    span { class: "ring", Icon { glyph: Glyph::Plus } }
                }
            } else {
                button {
                    class: "check",
                    role: "checkbox",
                    aria_checked: if done { "true" } else if is_begun { "mixed" } else { "false" },
                    aria_label: "{title}",
                    aria_describedby: "facts-{id}",
                    "data-flips": ticking.would_flip().then_some(true),
                    style: share.map(|share| format!("--share: {share}%")),
                    disabled: is_to_begin,
                    onclick: move |_| ticking.toggle(),
                    span { class: "ring",
                        if done || view.skipped {
                            Icon { glyph: if done { Glyph::Check } else { Glyph::Skip } }
                        }
                    }
                }
            }
            button { class: "what", "data-opens": true, aria_label: text!("row-edit", title = title), onclick: move |_| editor.edit(Draft::of(&task.peek())),
                span { class: "title", dir: "auto", "{title}" }
                {facts(app, &view, depth, is_next)}
            }
            if view.kind == Kind::Tally {
                button { class: "check minus", aria_label: text!("tally-minus", title = title), onclick: move |_| ticking.send(Command::Minus(id)),
                    span { class: "ring", Icon { glyph: Glyph::Minus } }
                }
            }
            if !view.checklist.is_empty() {
                button { class: "check unfold", aria_label: text!("row-checklist", title = title), aria_expanded: shows_steps(), onclick: move |_| shows_steps.toggle(),
                    Icon { glyph: Glyph::Next }
                }
            }
            if let Handle::Reorder(group) = handle {
                {grip(title, is_moving, move || place(group), move |to| move_row(app, id, to, 0))}
                if is_moving() {
                    {nesting_buttons(app, &view, group, depth)}
                }
            } else if handle == Handle::Carry && is_movable(&view) {
                button { class: "carry", aria_label: text!("calendar-carry", title = title), onclick: move |_| app.opened.set(Some(Sheet::Move(Moving::One(id)))) }
            }
            if view.is_behind {
                button { class: "link catch-up", aria_label: text!("row-catch-up-of", title = title), onclick: move |_| app.send_undoable(Command::Skip(id), about_skip(&task.peek()), Command::Untick(id)),
                    {text!("row-catch-up")}
                }
            }
            if view.asks_to_be_accepted() {
                AcceptButtons { task: view.clone() }
            }
            if shows_steps() {
                {steps(app, &view)}
            }
            if let Some(xp) = (ticking.reward)() {
                span { class: "reward", onanimationend: move |_| ticking.reward.set(None),
                    Pixel { name: "xp", small: true }
                    {text!("reward-xp", xp = locale().count(xp))}
                }
            }
        }
    }
}

/// Indent and Outdent, for those who cannot drag.
fn nesting_buttons(app: App, task: &TaskView, group: RowGroup, depth: usize) -> Element {
    let (id, index) = (task.id, group.index_of(task.id).unwrap_or(0));
    let can_go_in = index.checked_sub(1).is_some_and(|above| group.entries.read()[above].depth >= depth);
    let buttons = [
        (-1, task.parent.is_some(), Glyph::Back, text!("subtask-outdent")),
        (1, can_go_in, Glyph::Next, text!("subtask-indent")),
    ];
    rsx! {
        div { class: "move-buttons",
            for (shift, is_possible, glyph, words) in buttons {
                button { aria_disabled: !is_possible, onclick: move |_| if is_possible { move_row(app, id, index, shift) }, Icon { glyph } "{words}" }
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
