//! The Today tab.

mod add_bar;
mod alarm_picker;
mod calendar;
mod due_picker;
mod edit_sheet;
mod header;
mod list;
mod report;
mod row;

use dioxus::prelude::*;

use self::add_bar::AddBar;
pub(super) use self::edit_sheet::EditSheet;
use self::header::{Header, Meters};
pub(super) use self::list::move_row;
use self::list::{Folded, Habits, Tasks};
pub(super) use self::report::{LastWeek, MorningReport};
use super::alarms::Obstacle;
use super::bosses::FightCard;
use super::bridge;
use super::state::{App, Sheet, Tab, use_app};
use super::widgets::{Glyph, Icon};
use crate::journal::{Command, Outcome};
use crate::text::{Conventions, text};

#[component]
pub(super) fn TodayPage() -> Element {
    let mut app = use_app();
    let has_a_past =
        use_memo(move || app.account.read().as_ref().is_some_and(|account| account.first_day < account.day));
    let is_at_peace = use_memo(move || app.hero.read().fight().is_none() && app.hero.read().record().ticks > 0);
    let find_a_boss = move |_| {
        app.show_story(None);
        app.shows_bosses.set(true);
        app.tab.set(Tab::Adventure);
    };
    rsx! {
        main { class: "scroll",
            Header {}
            div { class: "leaf",
                Meters {}
                FightCard {}
                ClockNotice {}
                if (app.has_alarms)() {
                    Obstacle {}
                }
                div { class: "lists",
                    Habits {}
                    div {
                        Tasks {}
                        Folded { title: text!("list-later"), list: app.lists.later, can_reorder: false }
                        Folded { title: text!("list-someday"), list: app.lists.someday, can_reorder: true }
                        if is_at_peace() {
                            button { class: "quiet-link", onclick: find_a_boss,
                                Icon { glyph: Glyph::Helmet }
                                {text!("bosses-find")}
                            }
                        }
                        if has_a_past() {
                            button { class: "quiet-link", onclick: move |_| app.opened.set(Some(Sheet::LastWeek)),
                                Icon { glyph: Glyph::History }
                                {text!("report-open")}
                            }
                        }
                    }
                }
            }
        }
        AddBar {}
    }
}

#[component]
fn ClockNotice() -> Element {
    let app = use_app();
    let Some(doubted) = (app.doubted_date)() else { return rsx! {} };
    let (clock, day) =
        (Conventions::of_device().date(doubted, (app.day)()), Conventions::of_device().date((app.day)(), doubted));
    rsx! {
        div { class: "notice", role: "alert",
            p { {text!("clock-doubted", clock = clock.as_str(), day = day)} }
            p { {text!("clock-consequence")} }
            button { class: "link", onclick: move |_| app.send(Command::TrustClock), {text!("clock-trust", clock = clock)} }
        }
    }
}

/// Scrolls to a task that has just been added, which may be below the fold.
fn reveal(mut app: App, outcome: Outcome) {
    if let Outcome::Added(id) = outcome {
        app.announcement.set(text!("add-done", title = app.lists.task(id).map(|task| task.title).unwrap_or_default()));
        bridge::tell_page("reveal-row", &serde_json::json!(id));
    }
}
