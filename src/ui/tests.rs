//! What can be tested without a window. `tests/window/` drives the real one.

use std::cell::RefCell;
use std::collections::BTreeMap;

use chrono::NaiveTime;
use dioxus::prelude::*;
use journal::Clock;
use journal::fixtures::*;
use rules::hero::Difficulty::*;
use rules::planner::TaskInput;
use rules::words::{AmountWords, at_least_one};
use testing::{date, files};
use text::Locale;

use super::shell::features::Features;
use super::state::App;
use super::today::TodayPage;
use super::words::locale;
use super::worker::{Update, Worker};
use crate::platform::{AlarmService, Notifications, Permissions};

thread_local! {
    static DRAWN: RefCell<BTreeMap<&'static str, usize>> = RefCell::default();
}

pub(super) fn note_drawn(part: &'static str) {
    DRAWN.with_borrow_mut(|drawn| *drawn.entry(part).or_default() += 1);
}

/// Today, drawn into no window, from snapshots that the test hands it.
struct Page(VirtualDom);

impl Page {
    fn new(player: &Player) -> Self {
        fn root(folder: std::path::PathBuf) -> Element {
            use_hook(|| {
                super::shell::start(
                    Worker::spawn(folder, Clock::system(), AlarmService::silent()),
                    AlarmService::silent(),
                )
            });
            rsx! { TodayPage {} }
        }
        let mut dom = VirtualDom::new_with_props(root, player.folder.path().into());
        dom.rebuild_in_place();
        Self(dom)
    }

    /// Returns the changes to the page, as text.
    fn change(&mut self, change: impl FnOnce(App)) -> String {
        self.0.in_scope(ScopeId::APP, || change(consume_context()));
        DRAWN.take();
        format!("{:?}", self.0.render_immediate_to_vec())
    }

    fn show(&mut self, player: &mut Player) -> String {
        self.change(|_| {
            consume_context::<Features>()
                .receive(Update::Snapshot(Box::new((player.journal.snapshot().unwrap(), None))))
        })
    }
}

#[test]
fn a_tick_redraws_its_row_and_the_bars_but_not_the_list() {
    let mut player = Player::new();
    let ids = player.add_many(200, &habit("Habit", Easy, None));
    let mut page = Page::new(&player);
    page.show(&mut player);
    assert_eq!(DRAWN.take()["row"], 14);
    player.tick(ids[10]);
    page.show(&mut player);
    assert_eq!(DRAWN.take(), [("bars", 1), ("row", 1)].into());
}

#[test]
fn a_task_says_when_its_alarm_is_not_allowed_with_a_button_to_the_setting() {
    let mut player = Player::new();
    player.add(TaskInput { alarms: vec![NaiveTime::MIN], ..TaskInput::new("Tax") });
    let mut page = Page::new(&player);
    assert!(!page.show(&mut player).contains("May not ring"));
    let mut allow = |notifications, on_time| {
        page.change(|mut app| app.permissions.set(Some(Permissions { notifications, on_time: Some(on_time) })))
    };
    let drawn = allow(Notifications::NotAllowed, false);
    assert!(drawn.contains("May not ring") && drawn.contains("Allow notifications"), "{drawn}");
    assert!(allow(Notifications::Allowed, false).contains("Allow exact alarms"));
}

#[test]
fn the_page_embeds_every_style_and_script() {
    assert!(super::art_css::ART.is_ok());
    assert_eq!(games::story::model::SCENES.iter().find_map(|scene| super::art_css::area_style(scene).err()), None);
    let html = super::page::html("").unwrap();
    assert!(html.is_ascii(), "one other letter makes a web view keep the page's text at two bytes to each");
    for file in files("assets/styles", "css").into_iter().chain(files("assets/scripts", "js")) {
        assert!(html.contains(&std::fs::read_to_string(&file).unwrap()), "{}", file.display());
    }
}

#[test]
fn each_starter_habit_can_be_added() {
    let (mut player, starters) = (Player::new(), super::welcome::Starter::all());
    for starter in &starters {
        player.add(starter.habit());
    }
    assert_eq!(player.today().tasks.len(), 4);
}

#[test]
fn screens_show_whole_numbers_and_shorten_long_ones() {
    assert_eq!([16.49, 16.5, 172.8].map(|exact| locale().amount(points(exact))), ["16", "17", "173"]);
    let shown = [9_999, 10_000, 12_449, 999_999, 1_250_000, 6_901_497_877].map(|value| locale().count(value));
    assert_eq!(shown, ["9999", "10k", "12.4k", "999.9k", "1.2M", "6.9B"]);
}

#[test]
fn a_living_hero_never_shows_0_health() {
    assert_eq!(at_least_one(points(0.01)), 1);
}

#[test]
fn dates_and_times_follow_the_device() {
    let (today, evening) = (date("2027-03-01"), NaiveTime::from_hms_opt(21, 5, 0).unwrap());
    for (tag, soon, next_year, time) in [
        ("en-US", "Mar 9", "Mar 9, 2028", "9:05 PM"),
        ("en_GB.UTF-8", "9 Mar", "9 Mar 2028", "21:05"),
        ("de-DE", "9 Mar", "9 Mar 2028", "21:05"),
        ("C", "9 Mar", "9 Mar 2028", "21:05"),
    ] {
        let device = Locale::of(text::Language::English, tag);
        let shown = ["2027-02-28", "2027-03-02", "2027-03-05", "2027-03-09", "2028-03-09"];
        assert_eq!(shown.map(|day| device.day(date(day), today)), ["Yesterday", "Tomorrow", "Fri", soon, next_year]);
        assert_eq!(device.time(evening), time);
        assert_eq!(device.week_start, if tag == "en-US" { chrono::Weekday::Sun } else { chrono::Weekday::Mon });
    }
}
