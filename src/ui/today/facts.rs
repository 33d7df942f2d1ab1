//! The small print under a row's title.

use chrono::NaiveTime;
use dioxus::prelude::*;

use crate::hero::Kind;
use crate::journal::TaskView;
use crate::planner::Place;
use crate::text::{Conventions, about_progress, about_schedule, about_streak, attribute_name, streak_length, text};
use crate::ui::state::App;
use crate::ui::widgets::{Glyph, Icon, Pips, Pixel};

pub(super) fn facts(app: App, task: &TaskView) -> Element {
    let (today, device) = ((app.day)(), Conventions::of_device());
    let list = |times: &[NaiveTime]| times.iter().map(|time| device.time(*time)).collect::<Vec<_>>().join(", ");
    // Upcoming has the day in its headings.
    let due = task.due.filter(|due| *due != today && task.place != Place::Later);
    let due_time = task.due_time.filter(|time| !task.alarms.contains(time));
    let rule = task.timing.schedule.as_ref().filter(|schedule| schedule.stays || task.place == Place::Later);
    let progress = if task.place == Place::Today { about_progress(task) } else { Vec::new() };
    let (steps, steps_done) = (task.checklist.len(), task.checklist.iter().filter(|step| step.done).count());
    rsx! {
        span { class: "facts", id: "facts-{task.id}",
            if task.flagged {
                span { role: "img", aria_label: text!("edit-flag"), Pixel { name: "flag", small: true } }
            }
            span { role: "img", aria_label: text!(&format!("difficulty-{}", task.difficulty.name())), Pips { difficulty: task.difficulty } }
            if let Some(attribute) = task.attribute {
                span { class: "chip {attribute.name()}", {attribute_name(attribute)} }
            }
            if task.skipped {
                span { {text!("row-skipped")} }
            }
            for words in progress {
                span { class: "so-far", bdi { "{words}" } }
            }
            if task.streak > 0 {
                span { role: "img", aria_label: about_streak(task),
                    Pixel { name: "streak", small: true }
                    {streak_length(task.streak, task.repeat.as_ref())}
                }
            }
            match due {
                Some(due) if due < today => rsx! { span { class: "overdue", {text!("row-overdue", day = device.day(due, today))} } },
                Some(due) => rsx! { span { {text!("row-next", day = device.day(due, today))} } },
                None => rsx! {},
            }
            if let Some(time) = due_time {
                span { role: "img", aria_label: text!("row-due-at", time = device.time(time)), Icon { glyph: Glyph::Clock } {device.time(time)} }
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
            if task.kind == Kind::Habit && task.alarms.len() > 1 && task.target.is_none() && !task.ticked_at.is_empty() {
                span { class: "ticked", {text!("ticks-made", times = list(&task.ticked_at))} }
            }
            if let Some(schedule) = rule {
                span { role: "img", aria_label: about_schedule(schedule, today), Icon { glyph: Glyph::Repeat } }
            }
            if steps > 0 {
                span { role: "img", aria_label: text!("row-steps", done = steps_done, total = steps), Icon { glyph: Glyph::Checklist } "{steps_done}/{steps}" }
            }
            // Someday has the first in its headings.
            for tag in task.tags.iter().skip((task.place == Place::Someday).into()) {
                span { class: "tag", bdi { "#{tag}" } }
            }
            if !task.notes.is_empty() {
                span { class: "has-notes", role: "img", aria_label: text!("row-has-comments") }
            }
        }
    }
}
