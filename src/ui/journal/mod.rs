//! The Journal tab: each day's summary, the week, the year and each habit's record.

mod charts;
mod days;
mod habit_sheet;
mod habits;
mod note;
mod parts;
pub(super) mod state;
mod week;
mod year;

use chrono::NaiveDate;
use dioxus::prelude::*;
use journal::Journal;
use rules::error::Result;

pub(super) use self::habit_sheet::HabitSheet;
pub(super) use self::note::NoteSheet;
use self::state::{JournalSection, JournalState};
use super::state::{App, use_app, use_remembered_view_of};
use super::widgets::{Choice, Figure, Mood};
use super::words::{locale, text};

fn first_day(journal: &Journal, (): ()) -> Result<NaiveDate> {
    journal.first_day()
}

/// Reads what the tab opens with.
pub(super) async fn read_ahead(app: App) {
    let shows_days = *consume_context::<JournalState>().section.peek() == JournalSection::Days;
    if let Some(begins) = app.remember_view((), first_day).await.filter(|_| shows_days) {
        app.remember_view(days::page_ending(app.day.cloned(), begins), days::summaries).await;
    }
}

#[component]
pub(super) fn JournalPage() -> Element {
    let mut journal_state = use_context::<JournalState>();
    let app = use_app();
    let (section, today) = ((journal_state.section)(), (app.day)());
    // Count from the account's first day, not from `begins`: imported days may be older.
    let born = app.account.read().as_ref().map_or(today, |account| account.first_day);
    let begins = use_remembered_view_of(|| (), first_day).unwrap_or(born.min(today));
    let sections = [
        (JournalSection::Days, text!("journal-days")),
        (JournalSection::Week, text!("journal-week")),
        (JournalSection::Year, text!("journal-year")),
        (JournalSection::Habits, text!("list-habits")),
    ];
    let mut show = move |section| {
        journal_state.section.set(section);
        super::bridge::scroll_to_top();
    };
    rsx! {
        main { class: "scroll",
            header { class: "scene study",
                div { class: "nameplate",
                    h1 { {text!("tab-journal")} }
                    p { {text!("journal-age", day = locale().grouped((today - born).num_days().max(0) as usize + 1))} }
                }
                span { class: "standing", Figure { mood: Mood::of(&app.hero.read()) } }
            }
            div { class: "leaf",
                div { class: "sections",
                    div { class: "segments",
                        for (choice, name) in sections {
                            Choice { chosen: section == choice, onchoose: move |()| show(choice), "{name}" }
                        }
                    }
                }
                div { class: "journal",
                    match section {
                        JournalSection::Days => rsx! { days::Days { begins } },
                        JournalSection::Week => rsx! { week::Week { begins } },
                        JournalSection::Year => rsx! { year::YearView { begins } },
                        JournalSection::Habits => rsx! { habits::Habits {} },
                    }
                }
            }
        }
    }
}
