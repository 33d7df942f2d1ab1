//! When a task is due, or a habit starts.

use chrono::{Days, NaiveTime};
use dioxus::prelude::*;

use super::change;
use crate::hero::Kind;
use crate::planner::{Due, typed};
use crate::text::{Conventions, text};
use crate::ui::state::use_app;
use crate::ui::widgets::{Calendar, Choice, Glyph, Icon, Remove, TimeField, time_text};

#[component]
pub(super) fn DuePicker() -> Element {
    let app = use_app();
    let mut shows_calendar = use_signal(|| false);
    let (today, saved) = ((app.day)(), app.saved_task());
    let Some(draft) = app.draft.cloned().filter(|draft| !draft.input.tally) else { return rsx! {} };
    let (date, is_habit) = (draft.date(saved.as_ref(), today), draft.input.kind() == Kind::Habit);
    // A habit that has begun has no date left to choose.
    let has_begun = saved.as_ref().is_some_and(|saved| saved.kind == Kind::Habit && saved.timing.due == date);
    if is_habit && has_begun && date < Some(today) {
        return rsx! {};
    }

    let mut shortcuts = vec![(Some(today), text!("day-today")), (Some(today + Days::new(1)), text!("day-tomorrow"))];
    shortcuts.extend(draft.input.repeat.is_none().then(|| (None, text!("list-someday"))));
    let other_date = date.filter(|_| shortcuts.iter().all(|(day, _)| *day != date));
    let other_words = other_date.map(|date| Conventions::of_device().date(date, today));
    let mut choose = move |day: Option<_>| {
        shows_calendar.set(false);
        change(app, |draft| draft.input.due = day.map_or(Due::Someday, Due::On));
    };
    let keeps_its_repeat = saved.is_some_and(|saved| saved.kind == Kind::Task && saved.repeat == draft.input.repeat);
    let caption = match &draft.input.repeat {
        None => text!("edit-due"),
        Some(_) if is_habit => text!("edit-starts"),
        Some(_) if keeps_its_repeat => text!("edit-next-due"),
        Some(_) => text!("edit-first-due"),
    };

    rsx! {
        h2 { id: "due", class: "caption", "{caption}" }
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

#[component]
pub(super) fn DueTime() -> Element {
    let app = use_app();
    let mut is_new = use_signal(|| false);
    let Some(draft) = app.draft.cloned().filter(|draft| draft.has_a_date()) else { return rsx! {} };
    let add = move |_| {
        is_new.set(true);
        change(app, |draft| {
            let alarm = draft.alarms.iter().find_map(|alarm| typed::time(&alarm.text).ok());
            draft.due_time = alarm.or(NaiveTime::from_hms_opt(17, 0, 0)).map(time_text);
        });
    };
    rsx! {
        if let Some(first) = draft.due_time {
            div { class: "setting",
                span { class: "lead", Icon { glyph: Glyph::Clock } }
                span { class: "grows", aria_hidden: true, {text!("edit-due-time")} }
                TimeField { name: "due-time", label: text!("edit-due-time"), first, focused: is_new() }
                Remove { name: text!("edit-due-time"), onremove: move |()| change(app, |draft| draft.due_time = None) }
            }
        } else {
            button { r#type: "button", class: "setting", onclick: add,
                span { class: "lead", Icon { glyph: Glyph::Clock } }
                span { class: "link", {text!("edit-due-time-add")} }
            }
        }
    }
}
