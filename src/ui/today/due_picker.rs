//! When a task is due, or a habit starts.

use chrono::Days;
use dioxus::prelude::*;

use super::edit_sheet::change;
use crate::planner::Due;
use crate::text::text;
use crate::ui::state::use_app;
use crate::ui::widgets::Choice;

#[component]
pub(super) fn DuePicker() -> Element {
    let app = use_app();
    let today = (app.day)();
    let Some(draft) = app.draft.cloned().filter(|draft| !draft.is_running_habit(today)) else { return rsx! {} };

    let (tomorrow, is_habit) = (today + Days::new(1), draft.input.repeat.is_some());
    let mut shortcuts = vec![
        (Due::On(today), Some(today), text!("day-today")),
        (Due::On(tomorrow), Some(tomorrow), text!("day-tomorrow")),
    ];
    shortcuts.extend((!is_habit).then(|| (Due::Someday, None, text!("list-someday"))));
    let (date, is_typed) = (draft.date(today), draft.typed_date.is_some());

    rsx! {
        h2 { id: "due", class: "caption", if is_habit { {text!("edit-starts")} } else { {text!("edit-due")} } }
        div { class: "segments", role: "group", aria_labelledby: "due",
            for (due, day, words) in shortcuts {
                Choice { chosen: !is_typed && date == day, onchoose: move |()| change(app, |draft| draft.set_due(due)), "{words}" }
            }
            Choice {
                chosen: is_typed,
                onchoose: move |()| change(app, |draft| _ = draft.typed_date.get_or_insert(date.unwrap_or(today).to_string())),
                {text!("edit-pick-date")}
            }
        }
        if let Some(first) = draft.typed_date {
            DateField { first }
        }
    }
}

#[component]
fn DateField(first: String) -> Element {
    let first = use_hook(|| first);
    rsx! {
        input { class: "date", r#type: "date", name: "date", max: "9999-12-31", "data-reveal": "true", aria_label: text!("edit-date"), initial_value: first }
    }
}
