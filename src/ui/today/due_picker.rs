//! When a task is due, or a habit starts.

use chrono::Days;
use dioxus::prelude::*;

use super::calendar::Calendar;
use super::edit_sheet::change;
use crate::planner::Due;
use crate::text::{Conventions, text};
use crate::ui::state::use_app;
use crate::ui::widgets::Choice;

#[component]
pub(super) fn DuePicker() -> Element {
    let app = use_app();
    let mut shows_calendar = use_signal(|| false);
    let today = (app.day)();
    let Some(draft) = app.draft.cloned() else { return rsx! {} };
    let has_begun = app.saved_draft().is_some_and(|saved| saved.is_running_habit(today));
    if has_begun && draft.is_running_habit(today) {
        return rsx! {};
    }

    let (date, is_habit) = (draft.date(today), draft.input.repeat.is_some());
    let mut shortcuts = vec![(Some(today), text!("day-today")), (Some(today + Days::new(1)), text!("day-tomorrow"))];
    shortcuts.extend((!is_habit).then(|| (None, text!("list-someday"))));
    let other_date = date.filter(|_| shortcuts.iter().all(|(day, _)| *day != date));
    let other_words = other_date.map(|date| Conventions::of_device().date(date, today));
    let mut choose = move |day: Option<_>| {
        shows_calendar.set(false);
        change(app, |draft| draft.input.due = day.map_or(Due::Someday, Due::On));
    };

    rsx! {
        h2 { id: "due", class: "caption", if is_habit { {text!("edit-starts")} } else { {text!("edit-due")} } }
        div { class: "segments", role: "group", aria_labelledby: "due",
            for (day, words) in shortcuts {
                Choice { chosen: date == day, onchoose: move |()| choose(day), "{words}" }
            }
            Choice {
                label: other_words.as_ref().map(|date| text!("edit-other-date", date = date.as_str())),
                chosen: other_date.is_some(),
                onchoose: move |()| shows_calendar.toggle(),
                {other_words.clone().unwrap_or_else(|| text!("edit-pick-date"))}
            }
        }
        if shows_calendar() {
            Calendar { chosen: date, today, onchoose: move |day| choose(Some(day)) }
        }
    }
}
