//! The Journal tab: the days' stories, the week, the year and each habit's record.

mod charts;
mod days;
mod habit_sheet;
mod habits;
mod note;
mod week;
mod year;

use chrono::{Datelike, NaiveDate};
use dioxus::prelude::*;

pub(super) use self::habit_sheet::HabitSheet;
pub(super) use self::note::NoteSheet;
use super::state::{JournalSection, use_app, use_view};
use super::widgets::{Choice, Figure, Glyph, Icon, Mood, Pixel};
use crate::journal::Journal;
use crate::text::{Conventions, grouped, text};

#[component]
pub(super) fn JournalPage() -> Element {
    let mut app = use_app();
    let (section, today) = ((app.journal_section)(), (app.day)());
    let begins = use_view(Journal::first_day).cloned().flatten().unwrap_or(today);
    let sections = [
        (JournalSection::Days, text!("journal-days")),
        (JournalSection::Week, text!("journal-week")),
        (JournalSection::Year, text!("journal-year")),
        (JournalSection::Habits, text!("list-habits")),
    ];
    let mut show = move |section| {
        app.journal_section.set(section);
        super::bridge::scroll_to_top();
    };
    rsx! {
        main { class: "scroll",
            header { class: "scene study",
                div { class: "nameplate",
                    h1 { {text!("tab-journal")} }
                    p { {text!("journal-age", day = grouped((today - begins).num_days().max(0) as usize + 1))} }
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

/// Turns to the stretch of days before or after this one.
#[component]
fn Pager(
    first: NaiveDate,
    end: NaiveDate,
    begins: NaiveDate,
    onturn: EventHandler<bool>,
    children: Element,
) -> Element {
    let today = (use_app().day)();
    let button = move |is_forward: bool, is_open: bool, glyph, label: String| {
        rsx! {
            button { class: "round", aria_label: label, aria_disabled: !is_open, onclick: move |_| if is_open { onturn(is_forward) },
                Icon { glyph }
            }
        }
    };
    rsx! {
        div { class: "pager",
            h2 { aria_live: "polite", {span_of(first, end, today)} }
            {children}
            {button(false, first > begins, Glyph::Back, text!("journal-earlier"))}
            {button(true, end < today, Glyph::Next, text!("journal-later"))}
        }
    }
}

/// "21 Dec to 27 Dec"
fn span_of(first: NaiveDate, last: NaiveDate, today: NaiveDate) -> String {
    // Across New Year, both say their year.
    let known = if first.year() == last.year() { today } else { NaiveDate::MIN };
    let [first, last] = [first, last].map(|day| Conventions::of_device().date(day, known));
    if first == last { last } else { text!("journal-span", first = first, last = last) }
}

/// One figure, with its name under it.
#[component]
fn Stat(icon: &'static str, value: String, name: String) -> Element {
    rsx! {
        div { class: "stat", role: "img", aria_label: text!("journal-stat", name = name.as_str(), value = value.as_str()),
            Pixel { name: icon }
            b { "{value}" }
            small { "{name}" }
        }
    }
}

/// Says what will appear here, and how to bring that about.
#[component]
fn Empty(title: String, hint: String) -> Element {
    rsx! {
        div { class: "blank-page",
            Pixel { name: "book" }
            h3 { "{title}" }
            p { class: "hint", "{hint}" }
        }
    }
}
