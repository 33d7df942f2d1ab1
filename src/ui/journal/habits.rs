//! The list of habits with their streaks and strength, followed by archived and ended ones.

use dioxus::prelude::*;
use journal::{HabitRecord, Journal};
use rules::planner::Place;
use rules::planner::history::{History, Mark};
use rules::words::RepeatWords;

use super::parts::Empty;
use crate::ui::sheet::Sheet;
use crate::ui::state::{App, use_app, use_view};
use crate::ui::widgets::{Glyph, Icon, Pixel};
use crate::ui::words::{locale, text};

const RECENT_DAYS: usize = 14;

pub(super) fn percent(share: f64) -> String {
    text!("percent", number = (100.0 * share).round() as i64)
}

/// The mark's name, as used in CSS classes and message ids, such as `mark-done`.
#[component]
pub(super) fn Habits() -> Element {
    let app = use_app();
    let records = use_view(Journal::habits);
    let Some(Some(records)) = &*records.read() else { return rsx! {} };
    let those = |fits: fn(Place) -> bool| records.iter().filter(|record| fits(record.habit.place)).collect::<Vec<_>>();
    let groups = [
        (None, those(|place| !matches!(place, Place::Archived | Place::Finished))),
        (Some(text!("list-archived")), those(|place| place == Place::Archived)),
        (Some(text!("habits-ended")), those(|place| place == Place::Finished)),
    ];
    rsx! {
        if records.is_empty() {
            Empty { title: text!("habits-empty"), hint: text!("habits-empty-hint") }
        }
        for (title, records) in groups.into_iter().filter(|(_, records)| !records.is_empty()) {
            if let Some(title) = title {
                h3 { class: "chart-title", "{title}" }
            }
            ul { class: "records", for record in records { {row(app, record)} } }
        }
    }
}

fn row(mut app: App, HabitRecord { habit, history }: &HabitRecord) -> Element {
    let (id, is_running) = (habit.id, !matches!(habit.place, Place::Archived | Place::Finished));
    rsx! {
        li { key: "{id}",
            button {
                aria_label: text!("find-deed", deed = text!("edit-history"), title = habit.title.as_str()),
                aria_describedby: "record-{id}",
                onclick: move |_| app.opened.set(Some(Sheet::Habit { id, is_from_edit: false })),
                span { class: "what",
                    span { class: "title", dir: "auto", "{habit.title}" }
                    span { class: "facts", id: "record-{id}",
                        if is_running {
                            span { {text!("habits-strength", percent = percent(history.strength()))} }
                        } else {
                            span { {text!("habits-times", count = habit.check_ins)} }
                        }
                        if is_running && habit.streak > 0 {
                            span { Pixel { name: "streak", small: true } {locale().streak_length(habit.streak, habit.repeat.as_ref())} }
                        }
                    }
                }
                if is_running {
                    {recent_days(history)}
                }
                Icon { glyph: Glyph::Next }
            }
        }
    }
}

/// A tall bar for a day done, and a stub for any other.
fn recent_days(history: &History) -> Element {
    let marks = history.days.iter().rev().map(|day| day.mark).chain(std::iter::repeat(Mark::Off));
    rsx! {
        svg { class: "recent", view_box: "0 0 {6 * RECENT_DAYS} 20", "aria-hidden": "true",
            for (place, mark) in (0..RECENT_DAYS).rev().zip(marks) {
                for height in [match mark { Mark::Done => 20, Mark::Partly => 10, _ => 4 }] {
                    rect { class: "mark-{mark.name()}", x: 6 * place, y: 20 - height, width: 4, height }
                }
            }
        }
    }
}
