//! The root component. It shows the welcome, failure or home screen, and the sheet on top.

pub(super) mod features;
mod links;
mod navigation;
pub(super) mod page_messages;
mod system_events;
mod tabs;

use std::cell::RefCell;
use std::future::poll_fn;
use std::rc::Rc;

use dioxus::prelude::*;
use futures_channel::mpsc::UnboundedReceiver;
use futures_lite::StreamExt;
use journal::Preferences;
use rules::error::{Error, ErrorKind};
use text::Language;

use self::features::Features;
use self::tabs::{TabBar, TabPages};
use super::adventure::state::StoryState;
use super::adventure::{Choices, ItemSheet, MapSheet, Pocket, QuestSheet, RemoveStory, StoryMenu};
use super::alarms::Banners;
use super::bosses::{FightSheet, Victory};
use super::camp::{CampPage, CompanionSheet};
use super::edit::{EditSheet, RepeatSheet};
use super::editor::Editor;
use super::expedition::{ExpeditionMap, ExpeditionMenu, ExpeditionSkills, WarpRequest};
use super::focus::FocusSheet;
use super::hero::{CatalogueItemSheet, NewLevel, NewTreat, Wardrobe};
use super::journal::{HabitSheet, NoteSheet};
use super::maze::{AboutMazes, Shortcuts};
use super::news::NewsBar;
use super::party::{PartySheet, PartyVictory};
use super::settings::{AlarmsPage, DeleteAccount, NewAccount, RecentlyDeleted, Settings};
use super::sheet::{Sheet, Tab};
use super::sound;
use super::state::{App, ShellActions, Stage, use_app};
use super::syncing::SyncSheet;
use super::today::{LastWeek, ListSheet, MorningReport, MoveSheet, TagSelected};
use super::transfer::state::TransferStep;
use super::transfer::{BackupsPage, ExportPage, Rescue, TransferSheet};
use super::welcome::Welcome;
use super::widgets::{Announcer, Figure, HeroStyle, Mood, SceneStyle, ToastBar};
use super::words::{explain, text};
use super::worker::{Update, Worker};
use crate::platform::AlarmService;

#[derive(Clone)]
pub(super) struct Start {
    pub worker: Worker,
    pub alarm_service: AlarmService,
    pub updates: Rc<RefCell<UnboundedReceiver<Update>>>,
    pub prepare: fn(),
}

pub(super) fn start(worker: Worker, alarm_service: AlarmService) -> Features {
    let shell = ShellActions {
        back: Callback::new(|()| consume_context::<Features>().back()),
        offer_rescue: Callback::new(|cause| {
            consume_context::<Features>().transfer.step.set(Some(TransferStep::Damaged(cause)))
        }),
    };
    let sync = worker.sync.clone();
    Features::provide(App::new(worker, alarm_service, shell), sync)
}

pub(super) fn root(Start { worker, alarm_service, updates, prepare }: Start) -> Element {
    let app = use_hook(|| {
        prepare();
        let features = start(worker, alarm_service);
        spawn(system_events::listen(features.app));
        #[cfg(feature = "bench-internals")]
        spawn(crate::bench::probe::probe());
        spawn(page_messages::listen(features.app, consume_context()));
        // Apply the updates that have already arrived, so that the first frame usually shows Today.
        while let Ok(update) = updates.borrow_mut().try_recv() {
            features.receive(update);
        }
        spawn(async move {
            while let Some(update) = poll_fn(|context| updates.borrow_mut().poll_next(context)).await {
                features.receive(update);
                features.follow_waiting_link();
            }
        });
        features.app
    });

    let Preferences { theme, language, text_percent, .. } = (app.preferences)();
    let language = Language::chosen_or_of_device(language);
    rsx! {
        div { class: "app", "data-theme": theme, lang: language.tag(), dir: language.direction(),
            if let Some(percent) = text_percent {
                style { "html {{ font-size: {percent}% }}" }
            }
            SceneStyle {}
            HeroStyle {}
            // The key rebuilds the screen when the language changes, so that all text is translated again.
            for language in [language] {
                Screen { key: "{language:?}" }
            }
        }
    }
}

#[component]
fn Screen() -> Element {
    let reading = use_context::<StoryState>();
    let app = use_app();
    let features = use_context::<Features>();
    sound::use_tune(app, move || features.tune());
    // On list screens, toasts get their own space at the bottom, since a list can shrink without moving any control.
    let is_docked = use_memo(move || {
        let is_reading = (app.tab)() == Tab::Adventure && reading.story.read().is_some();
        let is_covered = features.sheet().is_some() || features.is_covered();
        matches!((app.stage)(), Stage::Home(_)) && !is_covered && !is_reading && !features.is_in_a_game()
    });
    rsx! {
        div { class: "screen",
            match (app.stage)() {
                Stage::Starting => rsx! {},
                Stage::Failed(error) => rsx! { Failure { error } },
                Stage::Welcome => rsx! { Welcome { is_covered: features.is_covered() } },
                // The key rebuilds the screen for each account, so that no field keeps another account's text.
                Stage::Home(account) => rsx! {
                    for account in [account] {
                        Home { key: "{account:?}" }
                    }
                },
            }
            if features.transfer.step.read().is_some() { TransferSheet {} } else { SyncSheet {} }
        }
        div { class: "notices", class: if is_docked() { "docked" },
            NewsBar {}
            ToastBar {}
        }
        Banners {}
        Announcer {}
    }
}

#[component]
fn Home() -> Element {
    let editor = use_context::<Editor>();
    let features = use_context::<Features>();
    let is_covered = use_memo(move || features.is_covered());
    let sheet = use_memo(move || features.sheet().filter(|_| !is_covered()));
    let editing = use_memo(move || editor.draft.read().as_ref().and_then(|draft| draft.id));
    rsx! {
        div { class: "page", "data-covered": (is_covered() || sheet().is_some()).then_some("true"),
            TabPages { is_in_a_game: features.is_in_a_game() }
            if !features.is_in_a_game() {
                TabBar {}
            }
        }
        match sheet() {
            None => rsx! {},
            // The key rebuilds the sheet if a notification opens another task in it.
            Some(Sheet::Edit) => rsx! {
                for task in [editing()] {
                    EditSheet { key: "{task:?}" }
                }
            },
            Some(Sheet::Repeat) => rsx! { RepeatSheet {} },
            Some(Sheet::Habit { id, is_from_edit }) => rsx! { HabitSheet { id, is_from_edit } },
            Some(Sheet::Note(day)) => rsx! { NoteSheet { day } },
            Some(Sheet::Move(moving)) => rsx! { MoveSheet { moving } },
            Some(Sheet::List(id)) => rsx! { ListSheet { id } },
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
            Some(Sheet::Quest) => rsx! { QuestSheet {} },
            Some(Sheet::Wardrobe) => rsx! { Wardrobe {} },
            Some(Sheet::CatalogueItem(item)) => rsx! { CatalogueItemSheet { item } },
            Some(Sheet::NewTreat) => rsx! { NewTreat {} },
            Some(Sheet::Fight) => rsx! { FightSheet {} },
            Some(Sheet::AboutMazes) => rsx! { AboutMazes {} },
            Some(Sheet::Shortcuts(x, y)) => rsx! { Shortcuts { x, y } },
            Some(Sheet::ExpeditionMenu) => rsx! { ExpeditionMenu {} },
            Some(Sheet::ExpeditionMap) => rsx! { ExpeditionMap {} },
            Some(Sheet::ExpeditionSkills) => rsx! { ExpeditionSkills {} },
            Some(Sheet::Victory) => rsx! { Victory {} },
            Some(Sheet::Party(page)) => rsx! { PartySheet { page } },
            Some(Sheet::PartyVictory) => rsx! { PartyVictory {} },
            Some(Sheet::Camp) => rsx! { CampPage {} },
            Some(Sheet::Companion { page, .. }) => rsx! { CompanionSheet { page } },
            Some(Sheet::Focus) => rsx! { FocusSheet {} },
        }
        WarpRequest {}
    }
}

#[component]
fn Failure(error: Error) -> Element {
    let (app, is_damaged) = (use_app(), error.kind() == ErrorKind::Damaged);
    rsx! {
        main { class: "failure",
            Figure { mood: Mood::Hurt }
            h1 { {text!("failure-title")} }
            p { role: "alert", {explain(&error)} }
            if is_damaged {
                Rescue {}
            }
            button { class: if is_damaged { "link" } else { "primary" }, onclick: move |_| app.visit(), {text!("failure-retry")} }
        }
    }
}
