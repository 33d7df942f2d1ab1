//! The Today tab.

mod add_bar;
mod facts;
mod finder;
mod header;
mod list;
mod putting_off;
mod report;
mod row;
mod selection;
mod ticking;

use dioxus::prelude::*;

use self::add_bar::AddBar;
use self::header::{Header, Meters};
pub(super) use self::list::move_row;
use self::list::{Habits, Someday, Tallies, Tasks, Upcoming};
pub(super) use self::putting_off::{about_skip, put_off};
pub(super) use self::report::{LastWeek, MorningReport};
pub(super) use self::selection::{MoveSelected, TagSelected, toggle_selected};
use super::alarms::Obstacle;
use super::bosses::FightCard;
use super::bridge;
use super::state::{App, Sheet, Tab, Toast, use_app};
use super::widgets::{Glyph, Icon, Pixel};
use crate::journal::Command;
use crate::planner::{Place, TaskId};
use crate::text::{Conventions, text};

#[component]
pub(super) fn TodayPage() -> Element {
    let app = use_app();
    let is_finding = use_memo(move || app.lists.filter.read().is_some());
    let is_selecting = use_memo(move || app.selected.read().is_some());
    rsx! {
        // Keyed, so that a search begins at the top.
        for is_finding in [is_finding()] {
            main { key: "{is_finding}", class: "scroll",
                if !is_finding {
                    Header {}
                }
                div { class: "leaf",
                    if is_finding {
                        finder::Heading {}
                    } else {
                        Meters {}
                        FightCard {}
                        ClockNotice {}
                        PauseNotice {}
                        if (app.has_alarms)() {
                            Obstacle {}
                        }
                    }
                    div { class: if is_finding { "" } else { "lists" },
                        div {
                            Habits {}
                            Tallies {}
                        }
                        div {
                            Tasks {}
                            Upcoming {}
                            Someday {}
                            if is_finding { finder::Results {} } else { Links {} }
                        }
                    }
                }
            }
        }
        if is_selecting() {
            selection::SelectionBar {}
        } else if is_finding() {
            finder::SearchBar {}
        } else {
            AddBar {}
        }
    }
}

#[component]
fn Links() -> Element {
    let mut app = use_app();
    let has_a_past =
        use_memo(move || app.account.read().as_ref().is_some_and(|account| account.first_day < account.day));
    let is_at_peace = use_memo(move || app.hero.read().fight().is_none() && app.hero.read().record().ticks > 0);
    let find_a_boss = move |_| {
        app.show_story(None);
        app.maze.set(None);
        app.shows_bosses.set(true);
        app.tab.set(Tab::Adventure);
    };
    rsx! {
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

#[component]
fn PauseNotice() -> Element {
    let app = use_app();
    let Some(since) = (app.paused_since)() else { return rsx! {} };
    rsx! {
        div { class: "notice with-link",
            Pixel { name: "tent" }
            p { {text!("pause-notice", day = Conventions::of_device().date(since, (app.day)()))} }
            button { class: "link", onclick: move |_| app.send(Command::Resume), {text!("pause-resume")} }
        }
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

/// Shows where a task that was just saved has gone, which may be out of sight. `before` is `None` for a new one.
pub(super) async fn say_where(app: App, id: TaskId, before: Option<Place>) {
    let Some(task) = app.lists.task(id) else { return };
    let (today, device) = (*app.day.peek(), Conventions::of_device());
    match (task.place, task.due) {
        (place, _) if Some(place) == before => {}
        (Place::Later, Some(day)) => app.say(Toast::Note(text!("edit-filed-for", day = device.day(day, today)))),
        (Place::Someday, _) => app.say(Toast::Note(text!("edit-filed", list = text!("list-someday")))),
        _ if before.is_none() => {
            app.remark.say(text!("add-done", title = task.title.as_str()));
            bridge::tell_page("reveal-row", &serde_json::json!(id));
        }
        _ => {}
    }
    if !task.alarms.is_empty() {
        say_next_alarm(app, id).await;
    }
}

/// 07:30 set at noon first rings tomorrow, which is better learnt now than by its silence.
async fn say_next_alarm(app: App, id: TaskId) {
    let next = app.ask(move |journal| {
        let (all, now) = (journal.next_alarms()?, journal.now()?);
        let today = now.at.with_timezone(&now.zone).date_naive();
        Ok(all.get(&id).map(|at| Conventions::of_device().moment(at.naive_local(), today)))
    });
    match next.await {
        Ok(Some(when)) => app.say(Toast::Note(text!("edit-rings-next", when = when))),
        Ok(None) => {}
        Err(error) => app.fail(&error),
    }
}
