//! Edits a task, or writes a new one in full.

mod actions;
mod alarm_picker;
mod checklist;
mod choices;
mod due_picker;
mod extras;
mod forecast;
mod repeat_form;
mod repeat_sheet;
mod ticks_today;

use dioxus::prelude::*;

pub(super) use self::checklist::move_step;
pub(super) use self::repeat_sheet::RepeatSheet;
use super::bridge::Fields;
use super::draft::{Draft, EDIT_SHEET};
use super::state::{App, Toast, use_app};
use super::today;
use super::widgets::{Complaint, Dialog, Form, SheetTitle};
use crate::error::{Result, excerpt};
use crate::journal::{Command, Outcome};
use crate::text::text;

/// Changes the draft, and stores it.
fn change(mut app: App, change: impl FnOnce(&mut Draft)) {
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

    let mut take = move |fields: &Fields| {
        complaint.set(None);
        let saved = app.saved_task();
        change(app, |draft| draft.take(fields, saved.as_ref()));
    };
    let mut finish = move |action: Option<actions::Action>| {
        if is_saving.replace(true) {
            return;
        }
        spawn(async move {
            complaint.set(save(app, action).await.err().map(|error| error.to_string()));
            is_saving.set(false);
        });
    };
    let submit = move |fields: Fields| {
        take(&fields);
        match fields.get("enter-in") {
            Some(field) => checklist::go_on_from(app, &field),
            None => finish(None),
        }
    };
    let delete = move |id| {
        let title = app.lists.task(id).map(|task| excerpt(&task.title)).unwrap_or_default();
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
                    ticks_today::TicksToday {}
                    {choices::choices(app, &draft)}
                    due_picker::DuePicker {}
                    div { class: "setting-list",
                        repeat_sheet::RepeatRow {}
                        due_picker::DueTime {}
                        alarm_picker::AlarmPicker {}
                        extras::DailyTarget {}
                        checklist::Checklist {}
                        extras::Tags {}
                        extras::Priority {}
                    }
                    actions::Actions { onact: move |action| finish(Some(action)) }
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

/// An action saves what was typed too, so that none of it is lost.
async fn save(mut app: App, action: Option<actions::Action>) -> Result<()> {
    let Some(mut draft) = app.draft.cloned() else { return Ok(()) };
    let before = app.saved_task().map(|task| task.place);
    // Another process may have deleted or finished the task meanwhile. What was typed is kept all the same.
    let is_gone = draft.id.take_if(|_| before.is_none()).is_some();
    let mut commands = draft.commands()?;
    commands.extend(action.as_ref().map(|action| action.command.clone()));
    let outcomes = app.run_draft(EDIT_SHEET, commands).await?;

    match (action, outcomes.first(), draft.id) {
        (Some(action), ..) => app.say(action.toast),
        _ if is_gone => app.say(Toast::Note(text!("edit-was-gone"))),
        (_, Some(&Outcome::Added(id)), _) | (_, _, Some(id)) => today::say_where(app, id, before).await,
        _ => {}
    }
    app.opened.set(None);
    Ok(())
}
