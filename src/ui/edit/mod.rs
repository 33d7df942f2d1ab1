//! Edits a task, or writes a new one in full.

mod actions;
mod alarm_picker;
mod assigning;
mod checklist;
mod choices;
mod due_picker;
mod extras;
mod filing;
mod forecast;
mod reminders;
mod repeat_controls;
mod repeat_form;
mod repeat_sheet;
mod ticks_today;

use dioxus::prelude::*;
use journal::{Command, Outcome};
use rules::error::Result;
use text::excerpt;

pub(super) use self::checklist::move_step;
pub(super) use self::repeat_sheet::RepeatSheet;
use super::bridge;
use super::draft::{Draft, EDIT_SHEET};
use super::editor::Editor;
use super::forms::Fields;
use super::state::{App, use_app};
use super::toast::Toast;
use super::today;
use super::widgets::{Complaint, Dialog, Form, SheetTitle};
use super::words::{explain, text};

#[component]
pub(in crate::ui) fn EditSheet() -> Element {
    let editor = use_context::<Editor>();
    let mut app = use_app();
    let mut complaint = use_signal(|| None);
    let mut is_saving = use_signal(|| false);
    let first = use_hook(|| editor.draft.peek().clone());
    let (Some(first), Some(draft)) = (first, editor.draft.cloned()) else { return rsx! {} };

    let mut take = move |fields: &Fields| {
        complaint.set(None);
        let saved = editor.saved_task();
        editor.change_draft(|draft| {
            if let Some(alarm) = draft.take(fields, saved.as_ref()) {
                bridge::fill(&alarm.field("alarm"), &alarm.text);
            }
        });
    };
    let mut finish = move |action: Option<actions::Action>, next: Option<Draft>| {
        if is_saving.replace(true) {
            return;
        }
        spawn(async move {
            let saved = save(app, action).await;
            complaint.set(saved.as_ref().err().map(explain));
            is_saving.set(false);
            next.filter(|_| saved.is_ok()).into_iter().for_each(|next| editor.edit(next));
        });
    };
    let submit = move |fields: Fields| {
        take(&fields);
        match fields.get("enter-in") {
            Some(field) => checklist::enter_in_step(&field),
            None => finish(None, None),
        }
    };
    let delete = move |id| {
        let title = app.rows.task(id).map(|task| excerpt(&task.title)).unwrap_or_default();
        app.store_draft(EDIT_SHEET, None::<Draft>);
        app.send_undoable(Command::Remove(id), text!("edit-deleted", title = title), Command::Restore(id));
        app.opened.set(None);
    };

    rsx! {
        Dialog { label: if draft.id.is_some() { text!("edit-title") } else { text!("edit-title-new") },
            Form { name: "edit", class: "stack", ontype: move |fields| take(&fields), onsend: submit,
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
                    reminders::Snooze {}
                    ticks_today::TicksToday {}
                    assigning::Assignees {}
                    {choices::choices(&draft)}
                    due_picker::DuePicker {}
                    div { class: "setting-list",
                        repeat_sheet::RepeatRow {}
                        due_picker::DueTime {}
                        alarm_picker::AlarmPicker {}
                        reminders::Reminders {}
                        due_picker::StartDate {}
                        extras::DailyTarget {}
                    }
                    div { class: "lower-part",
                        div { class: "setting-list",
                            checklist::Checklist {}
                            filing::Subtasks { onadd: move |subtask| finish(None, Some(subtask)) }
                            filing::ListMenu {}
                            extras::Tags {}
                        }
                        extras::Priorities {}
                        actions::Actions { onact: move |action| finish(Some(action), None) }
                    }
                }
                div { class: "stack-end",
                    {forecast::forecast(app, &draft)}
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

/// Saves the draft and then runs `action`, if any. So Skip or Archive does not lose what was typed.
async fn save(mut app: App, action: Option<actions::Action>) -> Result<()> {
    let editor = consume_context::<Editor>();
    let Some(draft) = editor.draft.cloned() else { return Ok(()) };
    let (account, id, before) = (app.account_id(), draft.id, editor.saved_task().map(|task| task.place));
    let (command, toast) = action.map(|action| (action.command, action.toast)).unzip();
    // Compare with the task in the journal, which may be newer than the one on screen.
    let saved = app.write(move |journal| {
        let today = journal.today()?;
        let saved = today.tasks.iter().find(|task| Some(task.id) == id);
        // The task may have been deleted or finished meanwhile. What was typed is then kept as a new one.
        let is_moot = id.is_some() && saved.is_none() && !draft.is_changed();
        let commands = if is_moot { Vec::new() } else { draft.commands(saved, today.day)? };
        journal.run_draft(account, EDIT_SHEET, commands.into_iter().chain(command).collect())
    });
    let outcomes = saved.await?;

    app.take_undo();
    match (toast, outcomes.first(), id) {
        (Some(toast), ..) => app.say(toast),
        (_, Some(Outcome::Added(_)), Some(_)) => app.say(Toast::Note(text!("edit-was-gone"))),
        (_, Some(&Outcome::Added(id)), _) | (_, _, Some(id)) => today::say_where(app, id, before).await,
        _ => {}
    }
    app.opened.set(None);
    Ok(())
}
