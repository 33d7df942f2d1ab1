//! The root: the stage that the app is at, the tabs, and whichever sheet is on top.

use dioxus::prelude::*;
use futures_lite::StreamExt;

use super::adventure::{AdventurePage, Choices, ItemSheet, MapSheet, Pocket, RemoveStory, StoryMenu};
use super::alarms::{self, Banners};
use super::bosses::{FightSheet, Victory};
use super::bridge::{self, Forms};
use super::hero::{HeroPage, NewLevel, NewTreat, Wardrobe, WareSheet};
use super::settings::{AlarmsPage, DeleteAccount, NewAccount, RecentlyDeleted, Settings};
use super::state::{App, Sheet, Stage, Tab, use_app};
use super::today::{EditSheet, LastWeek, MorningReport, TodayPage};
use super::welcome::Welcome;
use super::widgets::{Figure, Glyph, HeroStyle, Icon, Mood, NewsBar, ToastBar};
use super::worker::{Start, Worker};
use crate::text::text;

#[component]
pub(super) fn Root(start: Start) -> Element {
    let app = use_hook(|| {
        super::window::prepare_web_view();
        let ringer = start.ringer.clone();
        let (worker, mut updates) = Worker::spawn(start);
        let app = provide_context(App::new(worker, ringer));
        let forms = provide_context(Forms::new());
        app.visit();
        spawn(alarms::listen(app));
        spawn(bridge::listen(app, forms));
        spawn(async move {
            while let Some(update) = updates.next().await {
                app.receive(update);
            }
        });
        app
    });

    rsx! {
        div { class: "app", "data-theme": (app.theme)(),
            HeroStyle {}
            match (app.stage)() {
                Stage::Starting => rsx! {},
                Stage::Failed(reason) => rsx! { Failure { reason } },
                Stage::Welcome => rsx! { Welcome {} },
                // Keyed, so that no field keeps what was typed for another account.
                Stage::Home(account) => rsx! {
                    for account in [account] {
                        Home { key: "{account:?}" }
                    }
                },
            }
            ToastBar {}
            NewsBar {}
            Banners {}
            Announcer {}
        }
    }
}

#[component]
fn Home() -> Element {
    let app = use_app();
    let sheet = use_memo(move || app.sheet());
    let editing = use_memo(move || app.draft.read().as_ref().and_then(|draft| draft.id));
    rsx! {
        div { class: "page", "inert": sheet().map(|_| "true"),
            match (app.tab)() {
                Tab::Today => rsx! { TodayPage {} },
                Tab::Hero => rsx! { HeroPage {} },
                Tab::Adventure => rsx! { AdventurePage {} },
            }
            TabBar {}
        }
        match sheet() {
            None => rsx! {},
            // Keyed, since a notification can put another task in the open sheet.
            Some(Sheet::Edit) => rsx! {
                for task in [editing()] {
                    EditSheet { key: "{task:?}" }
                }
            },
            Some(Sheet::Settings) => rsx! { Settings {} },
            Some(Sheet::Alarms) => rsx! { AlarmsPage {} },
            Some(Sheet::RecentlyDeleted) => rsx! { RecentlyDeleted {} },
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
            Some(Sheet::Victory) => rsx! { Victory {} },
        }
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
fn Announcer() -> Element {
    let app = use_app();
    rsx! { p { class: "unseen", aria_live: "polite", "{app.announcement}" } }
}

#[component]
fn Failure(reason: String) -> Element {
    let app = use_app();
    rsx! {
        main { class: "failure",
            Figure { mood: Mood::Hurt }
            h1 { {text!("failure-title")} }
            p { role: "alert", "{reason}" }
            button { class: "primary", onclick: move |_| app.visit(), {text!("failure-retry")} }
        }
    }
}
