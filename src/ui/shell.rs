//! The root: the stage that the app is at, the tabs, and whichever sheet is on top.

use std::cell::RefCell;
use std::future::poll_fn;
use std::rc::Rc;

use dioxus::prelude::*;
use futures_channel::mpsc::UnboundedReceiver;
use futures_lite::StreamExt;

use super::adventure::{AdventurePage, Choices, ItemSheet, MapSheet, Pocket, RemoveStory, StoryMenu};
use super::alarms::Banners;
use super::bosses::{FightSheet, Victory};
use super::bridge::{self, Forms};
use super::edit::{EditSheet, RepeatSheet};
use super::events;
use super::expedition::{ExpeditionMap, ExpeditionMenu, ExpeditionSkills, WarpRequest};
use super::hero::{HeroPage, NewLevel, NewTreat, Wardrobe, WareSheet};
use super::journal::{HabitSheet, JournalPage, NoteSheet};
use super::maze::{AboutMazes, Shortcuts};
use super::settings::{AlarmsPage, DeleteAccount, NewAccount, RecentlyDeleted, Settings};
use super::state::{App, Sheet, Stage, Tab, use_app};
use super::today::{LastWeek, MorningReport, MoveSelected, TagSelected, TodayPage};
use super::transfer::{BackupsPage, ExportPage, Rescue, TransferSheet};
use super::welcome::Welcome;
use super::widgets::{Announcer, Figure, Glyph, HeroStyle, Icon, Mood, NewsBar, SceneStyle, StoryStyle, ToastBar};
use super::worker::{Update, Worker};
use crate::error::{Error, ErrorKind};
use crate::journal::Preferences;
use crate::platform::Ringer;
use crate::text::{Language, text};

/// What is under way before there is a page.
#[derive(Clone)]
pub(super) struct Start {
    pub worker: Worker,
    pub ringer: Ringer,
    pub updates: Rc<RefCell<UnboundedReceiver<Update>>>,
}

pub(super) fn root(Start { worker, ringer, updates }: Start) -> Element {
    let app = use_hook(|| {
        super::window::prepare_web_view();
        let app = provide_context(App::new(worker, ringer));
        let forms = provide_context(Forms::new());
        spawn(events::listen(app));
        #[cfg(feature = "bench-internals")]
        spawn(crate::bench::probe::probe());
        spawn(bridge::listen(app, forms));
        // The journal has usually answered by now, so that the first page drawn is Today.
        while let Ok(update) = updates.borrow_mut().try_recv() {
            app.receive(update);
        }
        spawn(async move {
            while let Some(update) = poll_fn(|context| updates.borrow_mut().poll_next(context)).await {
                app.receive(update);
            }
        });
        app
    });

    let Preferences { theme, language, text_percent } = (app.preferences)();
    let language = Language::chosen_or_of_device(language);
    rsx! {
        div { class: "app", "data-theme": theme, lang: language.tag(), dir: language.direction(),
            if let Some(percent) = text_percent {
                style { "html {{ font-size: {percent}% }}" }
            }
            SceneStyle {}
            StoryStyle {}
            HeroStyle {}
            // Keyed, since words are looked up only as they are drawn.
            for language in [language] {
                Screen { key: "{language:?}" }
            }
        }
    }
}

#[component]
fn Screen() -> Element {
    let app = use_app();
    rsx! {
        match (app.stage)() {
            Stage::Starting => rsx! {},
            Stage::Failed(error) => rsx! { Failure { error } },
            Stage::Welcome => rsx! { Welcome {} },
            // Keyed, so that no field keeps what was typed for another account.
            Stage::Home(account) => rsx! {
                for account in [account] {
                    Home { key: "{account:?}" }
                }
            },
        }
        TransferSheet {}
        ToastBar {}
        NewsBar {}
        Banners {}
        Announcer {}
    }
}

#[component]
fn Home() -> Element {
    let app = use_app();
    let is_covered = use_memo(move || app.transfer.read().is_some());
    let sheet = use_memo(move || app.sheet().filter(|_| !is_covered()));
    let editing = use_memo(move || app.draft.read().as_ref().and_then(|draft| draft.id));
    rsx! {
        div { class: "page", "inert": (is_covered() || sheet().is_some()).then_some("true"),
            match (app.tab)() {
                Tab::Today => rsx! { TodayPage {} },
                Tab::Hero => rsx! { HeroPage {} },
                Tab::Adventure => rsx! { AdventurePage {} },
                Tab::Journal => rsx! { JournalPage {} },
            }
            if !app.is_in_a_game() {
                TabBar {}
            }
        }
        match sheet() {
            None => rsx! {},
            // Keyed, since a notification can put another task in the open sheet.
            Some(Sheet::Edit) => rsx! {
                for task in [editing()] {
                    EditSheet { key: "{task:?}" }
                }
            },
            Some(Sheet::Repeat) => rsx! { RepeatSheet {} },
            Some(Sheet::Habit { id, is_from_edit }) => rsx! { HabitSheet { id, is_from_edit } },
            Some(Sheet::Note(day)) => rsx! { NoteSheet { day } },
            Some(Sheet::MoveSelected) => rsx! { MoveSelected {} },
            Some(Sheet::TagSelected) => rsx! { TagSelected {} },
            Some(Sheet::Settings) => rsx! { Settings {} },
            Some(Sheet::Alarms) => rsx! { AlarmsPage {} },
            Some(Sheet::RecentlyDeleted) => rsx! { RecentlyDeleted {} },
            Some(Sheet::Export) => rsx! { ExportPage {} },
            Some(Sheet::Backups) => rsx! { BackupsPage {} },
            Some(Sheet::NewAccount) => rsx! { NewAccount {} },
            Some(Sheet::DeleteAccount) => rsx! { DeleteAccount {} },
            Some(Sheet::MorningReport(since)) => rsx! { MorningReport { since } },
            Some(Sheet::LastWeek) => rsx! { LastWeek {} },
            Some(Sheet::NewLevel(level)) => rsx! { NewLevel { level } },
            Some(sheet @ (Sheet::Item | Sheet::Media)) => rsx! { ItemSheet { shows_media: sheet == Sheet::Media } },
            Some(Sheet::Choices) => rsx! { Choices {} },
            Some(Sheet::Pocket) => rsx! { Pocket {} },
            Some(Sheet::Map) => rsx! { MapSheet {} },
            Some(Sheet::StoryMenu) => rsx! { StoryMenu {} },
            Some(Sheet::RemoveStory) => rsx! { RemoveStory {} },
            Some(Sheet::Wardrobe) => rsx! { Wardrobe {} },
            Some(Sheet::Ware(ware)) => rsx! { WareSheet { ware } },
            Some(Sheet::NewTreat) => rsx! { NewTreat {} },
            Some(Sheet::Fight) => rsx! { FightSheet {} },
            Some(Sheet::AboutMazes) => rsx! { AboutMazes {} },
            Some(Sheet::Shortcuts(x, y)) => rsx! { Shortcuts { x, y } },
            Some(Sheet::ExpeditionMenu) => rsx! { ExpeditionMenu {} },
            Some(Sheet::ExpeditionMap) => rsx! { ExpeditionMap {} },
            Some(Sheet::ExpeditionSkills) => rsx! { ExpeditionSkills {} },
            Some(Sheet::Victory) => rsx! { Victory {} },
        }
        WarpRequest {}
    }
}

#[component]
fn TabBar() -> Element {
    let mut app = use_app();
    let free_points = use_memo(move || app.hero.read().free_points());
    let tabs = [
        (Tab::Today, Glyph::Today, text!("tab-today")),
        (Tab::Hero, Glyph::Helmet, text!("tab-hero")),
        (Tab::Adventure, Glyph::Map, text!("tab-adventure")),
        (Tab::Journal, Glyph::Book, text!("tab-journal")),
    ];
    rsx! {
        nav { class: "tabs",
            for (tab, glyph, name) in tabs {
                button {
                    aria_current: ((app.tab)() == tab).then_some("page"),
                    aria_describedby: (tab == Tab::Hero && free_points() > 0).then_some("points-waiting"),
                    onclick: move |_| app.tab.set(tab),
                    span { class: "tab-icon",
                        Icon { glyph }
                        if tab == Tab::Hero && free_points() > 0 {
                            i { class: "dot" }
                        }
                    }
                    "{name}"
                }
            }
            span { id: "points-waiting", hidden: true, {text!("points-to-spend", count = free_points())} }
        }
    }
}

#[component]
fn Failure(error: Error) -> Element {
    let (app, is_damaged) = (use_app(), error.kind() == ErrorKind::Damaged);
    rsx! {
        main { class: "failure",
            Figure { mood: Mood::Hurt }
            h1 { {text!("failure-title")} }
            p { role: "alert", "{error}" }
            if is_damaged {
                Rescue {}
            }
            button { class: if is_damaged { "link" } else { "primary" }, onclick: move |_| app.visit(), {text!("failure-retry")} }
        }
    }
}
