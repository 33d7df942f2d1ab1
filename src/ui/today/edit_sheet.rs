//! Edits a task, or writes a new one in full.

use dioxus::prelude::*;

use super::alarm_picker::{AlarmPicker, TicksToday};
use super::due_picker::DuePicker;
use crate::error::excerpt;
use crate::hero::{Attribute, Difficulty, Kind, gold_from};
use crate::journal::{Command, Outcome};
use crate::planner::{Place, Repeat, TaskId};
use crate::text::{Conventions, amount, at_least_one, attribute_name, count, text};
use crate::ui::bridge::Fields;
use crate::ui::draft::{Draft, EDIT_SHEET};
use crate::ui::state::{App, Toast, use_app};
use crate::ui::widgets::{Choice, Complaint, Dialog, Form, Pips, Pixel, SheetTitle};

/// Changes the draft, and stores it.
pub(super) fn change(mut app: App, change: impl FnOnce(&mut Draft)) {
    let changed = app.draft.write().as_mut().map(|draft| {
        change(draft);
        draft.clone()
    });
    app.store_draft(EDIT_SHEET, changed);
}

#[component]
pub(in crate::ui) fn EditSheet() -> Element {
    let mut app = use_app();
    let mut complaint = use_signal(|| None);
    let mut is_saving = use_signal(|| false);
    let first = use_hook(|| app.draft.peek().clone());
    let (Some(first), Some(draft)) = (first, app.draft.cloned()) else { return rsx! {} };

    let mut take = move |fields: Fields| {
        complaint.set(None);
        change(app, |draft| {
            (draft.input.title, draft.input.notes) = (fields.text("title"), fields.text("notes"));
            for alarm in &mut draft.alarms {
                // The fields are not on screen for Someday.
                if let Some(typed) = fields.get(&alarm.field()) {
                    alarm.text = typed;
                }
            }
        });
    };
    let save = move |fields: Fields| {
        if is_saving.replace(true) {
            return;
        }
        take(fields);
        spawn(async move {
            complaint.set(save(app).await.err().map(|error| error.to_string()));
            is_saving.set(false);
        });
    };
    let delete = move |id| {
        let title = app.lists.task(id).map(|task| excerpt(&task.title)).unwrap_or_default();
        app.store_draft(EDIT_SHEET, None::<Draft>);
        app.send_undoable(Command::Remove(id), text!("edit-deleted", title = title), Command::Restore(id));
        app.opened.set(None);
    };

    rsx! {
        Dialog { label: if draft.id.is_some() { text!("edit-title") } else { text!("edit-title-new") },
            Form { name: "edit", class: "stack", ontype: take, onsend: save,
                div { class: "stack-body",
                    SheetTitle {
                        textarea {
                            class: "name",
                            name: "title",
                            rows: 1,
                            dir: "auto",
                            "data-one-line": "true",
                            "data-focus": first.input.title.is_empty().then_some("true"),
                            aria_label: text!("edit-name"),
                            placeholder: text!("edit-name-placeholder"),
                            initial_value: first.input.title,
                        }
                    }
                    textarea {
                        class: "notes",
                        name: "notes",
                        rows: 1,
                        dir: "auto",
                        aria_label: text!("edit-comments"),
                        placeholder: text!("edit-comments"),
                        initial_value: first.input.notes,
                    }
                    if let Some(id) = draft.id {
                        TicksToday { id }
                    }
                    {choices(app, &draft)}
                    DuePicker {}
                    AlarmPicker {}
                }
                div { class: "stack-end",
                    {forecast(app, &draft)}
                    Complaint { words: complaint }
                    div { class: "buttons",
                        if let Some(id) = draft.id {
                            button { r#type: "button", class: "link danger", onclick: move |_| { delete }(id), {text!("edit-delete")} }
                        }
                        button { class: "primary", {text!("save")} }
                    }
                }
            }
        }
    }
}

async fn save(mut app: App) -> crate::error::Result<()> {
    let Some(mut draft) = app.draft.cloned() else { return Ok(()) };
    let before = draft.id.and_then(|id| app.lists.task(id)).map(|task| task.place);
    // Another process may have deleted or finished the task meanwhile. What was typed is kept all the same.
    let is_gone = draft.id.take_if(|_| before.is_none()).is_some();
    let outcome = app.run_draft(EDIT_SHEET, draft.command()?).await?;

    let id = if let Outcome::Added(id) = outcome { Some(id) } else { draft.id };
    let task = id.and_then(|id| app.lists.task(id));
    match task.as_ref().map(|task| task.place).filter(|place| Some(*place) != before) {
        _ if is_gone => app.say(Toast::Note(text!("edit-was-gone"))),
        Some(Place::Later) => app.say(Toast::Note(text!("edit-filed", list = text!("list-later")))),
        Some(Place::Someday) => app.say(Toast::Note(text!("edit-filed", list = text!("list-someday")))),
        _ => super::reveal(app, outcome),
    }
    if let Some(task) = task.filter(|task| !task.alarms.is_empty() && !is_gone) {
        say_next_alarm(app, task.id).await;
    }
    app.opened.set(None);
    Ok(())
}

/// 07:30 set at noon first rings tomorrow, which is better learnt now than by its silence.
async fn say_next_alarm(app: App, id: TaskId) {
    let next = app.ask(move |journal| {
        let (all, now) = (journal.next_alarms()?, journal.now()?);
        let today = now.at.with_timezone(&now.zone).date_naive();
        Ok(all.get(&id).map(|at| Conventions::of_device().moment(at.naive_local(), today)))
    });
    match next.await {
        Ok(Some(when)) => app.say(Toast::Note(text!("edit-rings-next", when = when))),
        Ok(None) => {}
        Err(error) => app.fail(&error),
    }
}

fn choices(app: App, draft: &Draft) -> Element {
    let input = &draft.input;
    rsx! {
        div { class: "segments", role: "group", aria_label: text!("edit-kind"),
            for (repeat, words) in [(None, text!("edit-kind-task")), (Some(Repeat::Daily), text!("edit-kind-habit"))] {
                Choice {
                    chosen: input.repeat == repeat,
                    onchoose: move |()| {
                        let (saved, today) = (app.saved_draft(), *app.day.peek());
                        change(app, |draft| draft.set_repeat(repeat, saved, today));
                    },
                    "{words}"
                }
            }
        }
        h2 { id: "difficulty", class: "caption", {text!("edit-difficulty")} }
        div { class: "segments", role: "group", aria_labelledby: "difficulty",
            for difficulty in Difficulty::ALL.iter().copied() {
                Choice { chosen: input.difficulty == difficulty, onchoose: move |()| change(app, |draft| draft.input.difficulty = difficulty),
                    Pips { difficulty }
                    {text!(&format!("difficulty-{}", difficulty.name()))}
                }
            }
        }
        h2 { id: "attribute", class: "caption",
            {text!("edit-attribute")}
            " "
            span { {text!("edit-attribute-hint", chosen = input.attribute.is_some().to_string())} }
        }
        div { class: "tiles", role: "group", aria_labelledby: "attribute",
            for attribute in Attribute::TRAINABLE.iter().copied() {
                Choice {
                    class: attribute.name(),
                    chosen: input.attribute == Some(attribute),
                    onchoose: move |()| change(app, |draft| {
                        draft.input.attribute = Some(attribute).filter(|_| draft.input.attribute != Some(attribute));
                    }),
                    Pixel { name: attribute.name() }
                    {attribute_name(attribute)}
                }
            }
        }
    }
}

/// What the next tick will earn, and what a miss will cost.
fn forecast(app: App, draft: &Draft) -> Element {
    let (hero, today, stakes) = (app.hero.read(), (app.day)(), draft.input.stakes());
    let saved = draft.id.and_then(|id| app.lists.task(id));
    let streak = saved.as_ref().map_or(0, |task| task.streak);
    let (xp, damage) = (hero.reward(stakes, streak), count(at_least_one(hero.damage(stakes, streak))));

    let too_new = saved.as_ref().map_or((app.is_late)(), |task| task.too_new);
    let is_done = saved.is_some_and(|task| task.done);
    let is_finished = is_done && stakes.kind == Kind::Task;
    let when = if is_done && !is_finished { "tomorrow" } else { "now" };
    let cost = match draft.date(today) {
        _ if is_finished => text!("forecast-finished"),
        None => text!("forecast-never"),
        Some(due) if due <= today && too_new && !is_done => text!("forecast-not-tonight", damage = damage),
        Some(due) if due < today && stakes.kind == Kind::Task => text!("forecast-overdue", damage = damage),
        _ => text!("forecast-cost", damage = damage),
    };
    rsx! {
        div { class: "forecast", aria_live: "polite",
            p { Pixel { name: "xp", small: true } {text!("forecast-reward", xp = amount(xp), gold = amount(gold_from(xp)), when = when)} }
            p { Pixel { name: "health", small: true } "{cost}" }
        }
    }
}
