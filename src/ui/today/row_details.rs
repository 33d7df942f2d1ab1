//! The small print under a row's title.

use chrono::NaiveTime;
use dioxus::prelude::*;
use journal::party::PartyWords;
use journal::{TaskView, TaskWords};
use rules::hero::Kind;
use rules::planner::{Place, Priority};
use rules::words::{HeroWords, RepeatWords};
use text::excerpt;

use crate::ui::filter::is_same_tag;
use crate::ui::sheet::View;
use crate::ui::state::App;
use crate::ui::widgets::{Glyph, Icon, Pips, Pixel};
use crate::ui::words::{locale, text};

pub(super) fn facts(app: App, task: &TaskView, depth: usize, is_next: bool) -> Element {
    let (today, device) = ((app.day)(), locale());
    let list = |times: &[NaiveTime]| times.iter().map(|time| device.time(*time)).collect::<Vec<_>>().join(", ");
    // Leave out what a heading already says: the date in Upcoming, the tag in Someday, and the list on its page.
    let is_on_a_list = matches!(*app.rows.view.peek(), View::List(_));
    let due = task.due.filter(|due| {
        is_on_a_list && task.kind == Kind::Task || *due != today && (is_on_a_list || task.place != Place::Later)
    });
    let in_list = task.list.as_ref().filter(|_| !is_on_a_list && task.place != Place::Someday && depth == 0);
    let in_list = in_list.and_then(|name| app.rows.lists.read().iter().find(|list| list.name == *name).cloned());
    let tags = task.tags.iter().skip((task.place == Place::Someday && !is_on_a_list).into());
    let tags = tags.filter(|tag| task.list.as_ref().is_none_or(|list| !is_same_tag(list, tag)));
    let parent = task.parent.filter(|_| depth == 0).and_then(|id| app.rows.task(id));
    let reminders: Vec<_> = task.reminders.iter().map(|reminder| device.about_reminder(*reminder, today)).collect();
    let due_time = task.due_time.filter(|time| !task.alarms.contains(time));
    let rule = task.timing.schedule.as_ref().filter(|schedule| schedule.stays || task.place == Place::Later);
    let progress = if task.place == Place::Today { locale().about_progress(task) } else { Vec::new() };
    let shows_each_time = !task.times.is_empty() && progress.len() >= task.times.len();
    let (steps, steps_done) = (task.checklist.len(), task.checklist.iter().filter(|step| step.done).count());
    let is_at_risk = task.rings() && task.place != Place::WithOthers && !task.asks_to_be_accepted();
    // A list, because an `if` in the markup leaves a placeholder in the page for each fact that a row lacks.
    let facts = [
        is_next.then(|| rsx! { span { class: "chip up-next", {text!("row-up-next")} } }),
        (task.priority != Priority::None).then(|| rsx! {
            span { class: "priority", role: "img", aria_label: text!("priority-number", number = task.priority.number()),
                if task.flagged { Pixel { name: "flag", small: true } } else { {text!("priority-short", number = task.priority.number())} }
            }
        }),
        (!task.event).then(|| rsx! { Pips { difficulty: task.difficulty, label: text!(format!("difficulty-{}", task.difficulty.name())) } }),
        task.attribute.map(|attribute| rsx! { span { class: "chip {attribute.name()}", {locale().attribute_name(attribute)} } }),
        device.about_sharing(task).map(|words| rsx! { span { class: "chip for-whom", bdi { "{words}" } } }),
        task.skipped.then(|| rsx! { span { {text!("row-skipped")} } }),
        (!progress.is_empty()).then(|| rsx! { for words in progress { span { class: "so-far", bdi { "{words}" } } } }),
        (task.streak > 0).then(|| rsx! {
            span { role: "img", aria_label: locale().about_streak(task),
                Pixel { name: "streak", small: true }
                {locale().streak_length(task.streak, task.repeat.as_ref())}
            }
        }),
        due.map(|due| match device.day(due, today) {
            day if due < today => rsx! { span { class: "overdue", {text!("row-overdue", day = day)} } },
            day if task.kind == Kind::Task && !task.done => rsx! { span { {day} } },
            day => rsx! { span { {text!("row-next", day = day)} } },
        }),
        due_time.map(|time| rsx! {
            span { role: "img", aria_label: text!("row-due-at", time = device.time(time)), Icon { glyph: Glyph::Clock } {device.time(time)} }
        }),
        (!task.alarms.is_empty()).then(|| rsx! {
            span { role: "img", aria_label: text!("alarm-at", time = list(&task.alarms)),
                Pixel { name: "alarm", small: true }
                if !shows_each_time {
                    {list(&task.alarms)}
                }
            }
        }),
        (!reminders.is_empty()).then(|| rsx! {
            span { role: "img", aria_label: text!("reminder-named", when = device.list(&reminders)), Icon { glyph: Glyph::Bell } }
        }),
        (is_at_risk && app.alarm_problem().is_some()).then(|| rsx! { span { class: "overdue", {text!("row-may-not-ring")} } }),
        task.start.filter(|start| *start > today).map(|start| rsx! { span { {text!("start-on", day = device.day(start, today))} } }),
        rule.map(|schedule| rsx! {
            span { role: "img", aria_label: locale().about_schedule(schedule, today), Icon { glyph: Glyph::Repeat } }
        }),
        (steps > 0).then(|| rsx! {
            span { role: "img", aria_label: text!("row-steps", done = steps_done, total = steps), Icon { glyph: Glyph::Checklist } "{steps_done}/{steps}" }
        }),
        parent.map(|parent| rsx! { span { class: "tag", bdi { {text!("subtask-of", parent = excerpt(&parent.title))} } } }).or_else(|| {
            in_list.map(|list| rsx! { span { class: "tag list-{list.colour.name()}", i { class: "list-dot" } bdi { "{list.name}" } } })
        }),
    ];
    let tags = tags.map(|tag| rsx! { span { class: "tag", bdi { "#{tag}" } } });
    let notes = (!task.notes.is_empty())
        .then(|| rsx! { span { class: "has-notes", role: "img", aria_label: text!("row-has-comments") } });
    rsx! { span { class: "facts", id: "facts-{task.id}", {facts.into_iter().flatten().chain(tags).chain(notes)} } }
}
