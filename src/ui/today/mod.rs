//! The Today tab.

mod add_bar;
mod after_saving;
mod calendar;
mod chips;
mod day_list;
pub(super) mod drawn_rows;
mod groups;
mod header;
mod list_sheet;
mod lists;
mod move_sheet;
mod moving;
mod postponing;
mod report;
mod row;
mod row_details;
mod search;
mod selection;
pub(super) mod state;
mod ticking;

use dioxus::prelude::*;
use formats::story_library;
use journal::Command;

use self::add_bar::AddBar;
pub(super) use self::add_bar::{begin_typing, offer_text};
pub(super) use self::after_saving::say_where;
use self::groups::Group;
use self::header::{Header, TodayStrip};
pub(super) use self::list_sheet::ListSheet;
pub(super) use self::lists::move_list;
pub(super) use self::move_sheet::MoveSheet;
pub(super) use self::moving::move_row;
pub(super) use self::postponing::{about_skip, move_to_day, put_off};
pub(super) use self::report::{LastWeek, MorningReport};
pub(super) use self::search::open as open_search;
pub(super) use self::selection::{TagSelected, toggle_selected};
use self::state::TodayState;
use super::adventure::state::StoryState;
use super::adventure::{QuestCards, go_to_story};
use super::alarms::AlarmProblem;
use super::bosses::FightCard;
use super::expedition::state::ExpeditionState;
use super::focus::FocusCard;
use super::maze::state::MazeState;
use super::party::{PartyCard, PartyNotices};
use super::sheet::{Sheet, Tab, View};
use super::state::use_app;
use super::syncing::SyncNotice;
use super::toast::{Toast, Undo};
use super::widgets::{Glyph, Icon, Pixel};
use super::words::{locale, text};

#[component]
pub(super) fn TodayPage() -> Element {
    let today_state = use_context::<TodayState>();
    let app = use_app();
    let is_finding = use_memo(move || app.rows.filter.read().is_some());
    let is_selecting = use_memo(move || today_state.selected.read().is_some());
    let view = (app.rows.view)();
    rsx! {
        // The key resets the scroll position on another page, and when a search starts or ends.
        for is_finding in [is_finding()] {
            main { key: "{is_finding} {view:?}", class: "scroll", class: if (app.rows.is_long)() { "long" },
                match view {
                    View::Today => rsx! { Groups { is_finding } },
                    View::Calendar => rsx! { calendar::CalendarPage {} },
                    View::Lists => rsx! { lists::ListsPage {} },
                    View::List(_) => rsx! { lists::ListPage {} },
                }
            }
        }
        if is_selecting() {
            selection::SelectionBar {}
        } else if is_finding() {
            search::SearchBar {}
        } else if view == View::Lists {
            lists::NewListBar {}
        } else {
            AddBar {}
        }
    }
}

#[component]
fn Groups(is_finding: bool) -> Element {
    let app = use_app();
    let is_long = (app.rows.is_long)();
    let [first, second] = groups::columns(is_long);
    rsx! {
        if !is_finding && !is_long {
            Header {}
        }
        div { class: "leaf",
            if is_finding {
                search::Heading {}
            } else {
                TodayStrip {}
                FocusCard {}
                FightCard {}
                QuestCards {}
                PartyCard {}
                ClockNotice {}
                PauseNotice {}
                SyncNotice {}
                PartyNotices {}
                if (app.has_alarms)() {
                    AlarmProblem {}
                }
            }
            div { class: if is_finding { "" } else { "lists" },
                div { for heading in first.iter().copied() { Group { key: "{heading:?}", heading } } }
                div {
                    for heading in second.iter().copied() { Group { key: "{heading:?}", heading } }
                    if is_finding { search::Results {} } else { Links {} }
                }
            }
        }
    }
}

#[component]
fn Links() -> Element {
    let mut mazes = use_context::<MazeState>();
    let mut reading = use_context::<StoryState>();
    let expeditions = use_context::<ExpeditionState>();
    let mut app = use_app();
    let has_a_past =
        use_memo(move || app.account.read().as_ref().is_some_and(|account| account.first_day < account.day));
    let is_at_peace = use_memo(move || app.hero.read().fight().is_none() && app.hero.read().record().ticks > 0);
    // An episode whose quest is taken has its card instead.
    let episode = use_memo(move || {
        let hero = app.hero.read();
        let next = story_library::next_episode(&hero).map(|episode| episode.name.as_str());
        next.filter(|next| hero.quests().iter().all(|quest| quest.terms.story != *next))
    });
    let find_a_boss = move |_| {
        reading.show_story(None);
        mazes.screen.set(None);
        expeditions.go_to(None);
        reading.shows_bosses.set(true);
        app.tab.set(Tab::Adventure);
    };
    rsx! {
        if let Some(id) = episode() {
            button { class: "quiet-link", onclick: move |_| go_to_story(id.to_owned()),
                Icon { glyph: Glyph::Book }
                {text!("quest-go-on")}
            }
        }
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
            p { {text!("pause-notice", day = locale().date(since, (app.day)()))} }
            button { class: "link", onclick: move |_| app.send(Command::Resume), {text!("pause-resume")} }
        }
    }
}

#[component]
fn ClockNotice() -> Element {
    let app = use_app();
    let Some(doubted) = (app.doubted_date)() else { return rsx! {} };
    let (clock, day) = (locale().date(doubted, (app.day)()), locale().date((app.day)(), doubted));
    let trusted = Toast::Undoable(
        text!("clock-trusted", day = clock.as_str()),
        Undo::by(move || drop(app.replace_account(|journal| journal.get()?.undo_trust_in_clock()))),
    );
    rsx! {
        div { class: "notice", role: "alert",
            p { {text!("clock-doubted", clock = clock.as_str(), day = day)} }
            p { {text!("clock-consequence")} }
            button { class: "link", onclick: move |_| app.send_saying(vec![Command::TrustClock], Some(trusted.clone())), {text!("clock-trust", clock = clock)} }
        }
    }
}
