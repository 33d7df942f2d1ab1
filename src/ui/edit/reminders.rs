//! The edit sheet's reminders, and the snooze buttons for the notification that opened it.

use chrono::{Days, NaiveDate, TimeDelta};
use dioxus::prelude::*;
use journal::TaskWords;
use rules::alarms::Action;
use rules::hero::Kind;
use rules::planner::{Reminder, validate};

use crate::ui::alarms::AlarmProblem;
use crate::ui::draft::Draft;
use crate::ui::editor::Editor;
use crate::ui::state::use_app;
use crate::ui::toast::Toast;
use crate::ui::widgets::{Calendar, Choice, Glyph, Icon, Remove, TimeField};
use crate::ui::words::{locale, text, time_text};

/// In minutes before the task is due.
const USUAL_LEADS: [u32; 5] = [0, 10, 60, 24 * 60, 7 * 24 * 60];

#[component]
pub(super) fn Reminders() -> Element {
    let editor = use_context::<Editor>();
    let app = use_app();
    let (mut is_choosing, mut shows_calendar) = (use_signal(|| false), use_signal(|| false));
    let Some(draft) = editor.draft.cloned() else { return rsx! {} };
    let today = (app.day)();
    let about = move |reminder| locale().about_reminder(reminder, today);
    let fits = |reminder: &Reminder| draft.has_a_date() || matches!(reminder, Reminder::At(_));
    let own: Vec<_> = draft.input.reminders.iter().copied().filter(fits).collect();
    let leads: Vec<_> =
        USUAL_LEADS.map(Reminder::Before).into_iter().filter(|lead| fits(lead) && !own.contains(lead)).collect();
    let has_any = !own.is_empty() || draft.new_reminder.is_some();
    let mut add = move |reminder| {
        is_choosing.set(false);
        editor.change_draft(|draft| draft.add_reminder(reminder));
        app.alarm_service().ask(false);
    };
    let in_two_hours = move |_| {
        let at = app.reader().now + TimeDelta::hours(2);
        add(Reminder::At(at.date().and_time(validate::whole_minute(at.time()))));
    };
    let at_a_date = move |_| {
        is_choosing.set(false);
        shows_calendar.set(true);
        editor.change_draft(|draft| begin_reminder(draft, today + Days::new(1)));
        app.alarm_service().ask(false);
    };
    let set_day = move |day| {
        shows_calendar.set(false);
        editor.change_draft(|draft| draft.new_reminder.iter_mut().for_each(|(own, _)| *own = day));
    };
    rsx! {
        div { class: "alarm-list",
            for reminder in own.iter().copied() {
                div { key: "{reminder}", class: "setting",
                    span { class: "lead", Icon { glyph: Glyph::Bell } }
                    span { class: "grows", {about(reminder)} }
                    Remove {
                        name: text!("reminder-named", when = about(reminder)),
                        onremove: move |()| editor.change_draft(|draft| draft.input.reminders.retain(|other| *other != reminder)),
                    }
                }
            }
            if let Some((day, time)) = draft.new_reminder.clone() {
                // The key gives the next reminder a fresh time field.
                div { key: "{own.len()}", class: "setting spaced",
                    span { class: "lead", Icon { glyph: Glyph::Bell } }
                    Choice { class: "grows", label: text!("reminder-date", date = locale().day(day, today)), chosen: shows_calendar(), onchoose: move |()| shows_calendar.toggle(), {locale().day(day, today)} }
                    TimeField { name: "reminder-time", label: text!("reminder-time"), first: time }
                    Remove { name: text!("reminder-named", when = locale().day(day, today)), onremove: move |()| editor.change_draft(|draft| draft.new_reminder = None) }
                }
                if shows_calendar() {
                    Calendar { chosen: day, today, earliest: today, onchoose: set_day }
                }
            }
            button { r#type: "button", class: "setting", aria_expanded: is_choosing(), onclick: move |_| is_choosing.toggle(),
                span { class: "lead", if !has_any { Icon { glyph: Glyph::Bell } } }
                span { class: "link", {text!("reminder-add")} }
            }
            if is_choosing() {
                p { class: "hint indented", {text!("reminder-hint")} }
                div { class: "pills indented", "data-reveal": true,
                    for lead in leads {
                        button { r#type: "button", class: "choice", onclick: move |_| add(lead), {about(lead)} }
                    }
                    button { r#type: "button", class: "choice", onclick: in_two_hours, {text!("reminder-in-two-hours")} }
                    button { r#type: "button", class: "choice", onclick: at_a_date, {text!("reminder-at-a-date")} }
                }
            }
            if has_any && draft.alarms.is_empty() {
                AlarmProblem {}
            }
        }
    }
}

/// Keeps the reminder that was being typed, and begins another. One whose time cannot be read stays to be mended.
fn begin_reminder(draft: &mut Draft, day: NaiveDate) {
    if let Some((day, time)) = draft.new_reminder.clone() {
        let Ok(time) = validate::time(&time) else { return };
        draft.add_reminder(Reminder::At(day.and_time(time)));
    }
    draft.new_reminder = Some((day, time_text(Reminder::USUAL_TIME)));
}

/// Android shows only three buttons on a notification, so all the snoozes are here too.
#[component]
pub(super) fn Snooze() -> Element {
    let editor = use_context::<Editor>();
    let app = use_app();
    let Some((ring, task)) = (editor.ring)().zip(editor.saved_task()).filter(|(_, task)| !task.done) else {
        return rsx! {};
    };
    let snooze = move |action| {
        let locale = locale();
        let snoozed = app.write(move |journal| {
            let (until, now) = (journal.snooze(ring, action)?, journal.now()?);
            let today = now.zone.local(now.at).date();
            Ok(until.map(|until| locale.moment(now.zone.local(until), today)))
        });
        app.when_done(snoozed, move |when| {
            if !editor.draft.peek().as_ref().is_some_and(Draft::is_changed) {
                editor.discard_draft();
            }
            when.into_iter().for_each(|when| app.say(Toast::Note(text!("edit-rings-next", when = when))));
        });
    };
    rsx! {
        div { class: "pills snoozes", role: "group", aria_label: text!("snooze-title"),
            for action in Action::buttons(false, task.kind == Kind::Habit || task.event).iter().copied() {
                button { r#type: "button", class: "choice", onclick: move |_| snooze(action), Icon { glyph: Glyph::Bell } {action.label(locale())} }
            }
        }
    }
}
