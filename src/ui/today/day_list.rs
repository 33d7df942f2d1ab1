//! Rows under the headings of their days, as Upcoming and the calendar show them.

use chrono::NaiveDate;
use dioxus::prelude::*;

use super::drawn_rows::use_drawn_rows;
use super::row::{Handle, TaskRow};
use crate::ui::draft::Draft;
use crate::ui::editor::Editor;
use crate::ui::rows::{DayRows, Row};
use crate::ui::state::use_app;
use crate::ui::widgets::{Glyph, Icon};
use crate::ui::words::{locale, text};

#[component]
pub(super) fn DayList(days: ReadSignal<Vec<(NaiveDate, DayRows)>>, handle: Handle) -> Element {
    let mut drawn = use_drawn_rows(days.read().iter().map(|(_, day)| 1 + day.count()).sum(), |_| None);
    let mut parts = Vec::new();
    for (date, day) in days.read().iter() {
        let (has_heading, range) = (drawn.has_next_heading(), drawn.next(day.count()));
        parts.extend(
            (has_heading || !range.is_empty())
                .then(|| (*date, day.part(range.clone()), day.count(), has_heading, range.start)),
        );
    }
    drawn.between_gaps(rsx! {
        for (date, part, count, has_heading, first) in parts {
            Day { key: "{date}", date, part, count, has_heading, first, handle }
        }
    })
}

/// `part` holds those of the day's `count` rows that are drawn, from `first` on.
#[component]
fn Day(date: NaiveDate, part: DayRows, count: usize, has_heading: bool, first: usize, handle: Handle) -> Element {
    let DayRows { rows, again } = part;
    let today = (use_app().day)();
    let words = locale().weekday_and_date(date, today);
    rsx! {
        div { "data-day": "{date}",
            if has_heading {
                h3 { class: "group-heading",
                    match (date - today).num_days() {
                        0 => text!("calendar-today", date = words),
                        1 => text!("list-tomorrow", date = words),
                        _ => words,
                    }
                }
            }
            if count == 0 {
                p { class: "hint empty", {text!("calendar-empty")} }
            }
            ul { class: "rows", "data-first": first, "data-count": count,
                for (id, task) in rows {
                    TaskRow { key: "{id}", task, handle }
                }
                for (id, task) in again {
                    Again { key: "{id}", task }
                }
            }
        }
    }
}

/// The row for a later date of a repeating task. It cannot be ticked, since the earlier date comes first.
#[component]
fn Again(task: Row) -> Element {
    let editor = use_context::<Editor>();
    let (title, time) = (task.read().title.clone(), task.read().due_time.or(task.read().alarms.first().copied()));
    rsx! {
        li { class: "row again",
            span { class: "check", Icon { glyph: Glyph::Repeat } }
            button { class: "what", aria_label: text!("row-again", title = title.as_str()), onclick: move |_| editor.edit(Draft::of(&task.peek())),
                span { class: "title", dir: "auto", "{title}" }
                if let Some(time) = time {
                    span { class: "facts", span { Icon { glyph: Glyph::Clock } {locale().time(time)} } }
                }
            }
        }
    }
}
