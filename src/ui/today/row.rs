//! One task or habit: its ring, its words and its grip.

use dioxus::prelude::*;

use super::move_row;
use crate::hero::Kind;
use crate::journal::{Command, Outcome, TaskView};
use crate::planner::{Place, TaskId};
use crate::points::Points;
use crate::text::{Conventions, amount, attribute_name, text};
use crate::ui::draft::Draft;
use crate::ui::lists::{List, Row};
use crate::ui::state::{App, Toast, Undo, use_app};
use crate::ui::widgets::{Glyph, Icon, Pips, Pixel, use_single_taps};

#[component]
pub(super) fn TaskRow(task: Row, list: List, can_reorder: bool) -> Element {
    #[cfg(test)]
    crate::ui::tests::note_drawn("row");
    let mut app = use_app();
    // What the user has asked for, shown until the journal has answered.
    let mut wanted = use_signal(|| None::<bool>);
    let mut reward = use_signal(|| None::<Points>);
    let mut is_moving = use_signal(|| false);
    let mut taps = use_single_taps();

    let view = task.read();
    let (id, done) = (view.id, wanted().unwrap_or(view.done));
    let can_tick = view.kind == Kind::Task || view.place == Place::Today;

    let toggle = move |_| {
        if !taps.is_new() {
            return;
        }
        let finishes = !done && task.peek().ticks_left <= 1;
        wanted.set(Some(finishes));
        let xp = app.hero.peek().reward(task.peek().input().stakes(), task.peek().streak);
        reward.set(finishes.then_some(xp));
        app.is_cheering.set(finishes);
        if !done {
            app.ringer().buzz();
        }
        let outcome = app.run(if done { Command::Untick(id) } else { Command::Tick(id) });
        spawn(async move {
            match outcome.await {
                Ok(Outcome::Earned(xp)) => {
                    app.announcement.set(text!("row-earned", title = task.peek().title.clone(), xp = amount(xp)));
                }
                Ok(Outcome::TicksLeft(left)) => {
                    app.say(Toast::Undoable(text!("ticks-left", left = left), Undo::Run(Command::Untick(id))));
                }
                Ok(_) => reward.set(None),
                Err(error) => {
                    reward.set(None);
                    app.fail(&error);
                }
            }
            wanted.set(None);
        });
    };
    let step = move |event: KeyboardEvent| {
        let Some(index) = list.index_of(id) else { return };
        match event.key() {
            Key::ArrowUp => move_row(app, id, index.saturating_sub(1)),
            Key::ArrowDown => move_row(app, id, index + 1),
            _ => return,
        }
        event.prevent_default();
    };

    rsx! {
        li { class: "row", class: if done { "done" }, "data-task": "{id}",
            button {
                class: "check",
                role: "checkbox",
                aria_checked: if done { "true" } else if view.ticked_at.is_empty() { "false" } else { "mixed" },
                aria_label: "{view.title}",
                aria_describedby: "facts-{id}",
                disabled: !can_tick,
                onclick: toggle,
                span { class: "ring", Icon { glyph: Glyph::Check } }
            }
            button {
                class: "what",
                aria_label: text!("row-edit", title = view.title.as_str()),
                onclick: move |_| app.edit(Draft::of(&task.peek())),
                span { class: "title", dir: "auto", "{view.title}" }
                {facts(app, &view)}
            }
            if can_reorder {
                button {
                    class: "grip",
                    aria_label: text!("row-reorder", title = view.title.as_str()),
                    aria_expanded: is_moving(),
                    onclick: move |_| is_moving.toggle(),
                    onkeydown: step,
                    Icon { glyph: Glyph::Grip }
                }
            }
            if is_moving() {
                MoveButtons { id, list }
            }
            if let Some(xp) = reward() {
                span { class: "reward", onanimationend: move |_| reward.set(None),
                    Pixel { name: "xp", small: true }
                    {text!("reward-xp", xp = amount(xp))}
                }
            }
        }
    }
}

fn facts(app: App, task: &TaskView) -> Element {
    let (today, device) = ((app.day)(), Conventions::of_device());
    let list = |times: &[chrono::NaiveTime]| times.iter().map(|time| device.time(*time)).collect::<Vec<_>>().join(", ");
    let due = task.due.filter(|due| *due != today);
    rsx! {
        span { class: "facts", id: "facts-{task.id}",
            span { role: "img", aria_label: text!(&format!("difficulty-{}", task.difficulty.name())), Pips { difficulty: task.difficulty } }
            if let Some(attribute) = task.attribute {
                span { class: "chip {attribute.name()}", {attribute_name(attribute)} }
            }
            if task.streak > 0 {
                span { role: "img", aria_label: text!("streak", days = task.streak),
                    Pixel { name: "streak", small: true }
                    {text!("row-streak", days = task.streak)}
                }
            }
            match due {
                Some(due) if due < today => rsx! { span { class: "overdue", {text!("row-overdue", day = device.day(due, today))} } },
                Some(due) => rsx! { span { {text!("row-due", kind = task.kind.name(), day = device.day(due, today))} } },
                None => rsx! {},
            }
            if !task.alarms.is_empty() {
                span { role: "img", aria_label: text!("alarm-at", time = list(&task.alarms)),
                    Pixel { name: "alarm", small: true }
                    {list(&task.alarms)}
                }
                if app.obstacle().is_some() {
                    span { class: "overdue", {text!("row-may-not-ring")} }
                }
            }
            if task.kind == Kind::Habit && task.alarms.len() > 1 && !task.ticked_at.is_empty() {
                span { class: "ticked", {text!("ticks-made", times = list(&task.ticked_at))} }
            }
            if !task.notes.is_empty() {
                span { class: "has-notes", role: "img", aria_label: text!("row-has-comments") }
            }
        }
    }
}

/// What replaces the drag for a screen reader or an unsteady hand.
#[component]
fn MoveButtons(id: TaskId, list: List) -> Element {
    let app = use_app();
    let index = list.index_of(id).unwrap_or(0);
    let up = index.checked_sub(1);
    let down = Some(index + 1).filter(|next| *next < list.rows.read().len());
    rsx! {
        div { class: "move-buttons",
            for (to, glyph, words) in [(up, Glyph::Up, text!("row-move-up")), (down, Glyph::Down, text!("row-move-down"))] {
                // Not `disabled`, which would drop the focus when the row reaches the end.
                button { aria_disabled: to.is_none(), onclick: move |_| to.into_iter().for_each(|to| move_row(app, id, to)),
                    Icon { glyph }
                    "{words}"
                }
            }
        }
    }
}
