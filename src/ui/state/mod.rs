//! What the window shows, as signals that follow the journal's snapshots.

mod navigation;
mod news;
mod reading;
mod requests;
mod speech;
mod toasts;

use std::collections::BTreeSet;

use chrono::NaiveDate;
use dioxus::prelude::*;

pub(super) use self::navigation::{HeroSection, JournalSection, Sheet, Tab};
pub(super) use self::news::News;
pub(super) use self::reading::{Adding, Page, Reading};
pub(super) use self::requests::{use_view, use_view_of};
pub(super) use self::speech::Speech;
pub(super) use self::toasts::{Toast, Undo};
use super::draft::{Draft, Drafts};
use super::expedition::Trip;
use super::lists::Lists;
use super::maze::MazeScreen;
use super::transfer::Transfer;
use super::worker::{Update, Worker};
use crate::error::Error;
use crate::hero::{Hero, Looks};
use crate::journal::{Account, Preferences, Snapshot};
use crate::planner::{AccountId, TaskId};
use crate::platform::{Permissions, Ringer};

#[derive(Clone, PartialEq)]
pub(super) enum Stage {
    Starting,
    /// The journal would not open, for this reason.
    Failed(Error),
    Welcome,
    Home(AccountId),
}

/// A signal for each thing that changes by itself, so that each component hears of its own alone.
#[derive(Clone, Copy)]
pub(super) struct App {
    worker: CopyValue<Worker>,
    ringer: CopyValue<Ringer>,
    pub stage: Signal<Stage>,
    pub preferences: Signal<Preferences>,
    pub accounts: Signal<Vec<Account>>,
    pub account: Signal<Option<Account>>,
    pub day: Signal<NaiveDate>,
    pub doubted_date: Signal<Option<NaiveDate>>,
    pub is_late: Signal<bool>,
    pub paused_since: Signal<Option<NaiveDate>>,
    pub is_gentle: Signal<bool>,
    pub hero: Signal<Hero>,
    /// What a tick will make of the hero, which the bars show until the journal has answered.
    pub expected_hero: Signal<Option<Hero>>,
    pub lists: Lists,
    /// Counts snapshots, for the views that are read on demand.
    pub revision: Signal<u64>,

    pub permissions: Signal<Option<Permissions>>,
    #[cfg(not(phone))]
    pub banners: Signal<Vec<crate::alarms::Notice>>,
    /// Whether any task has an alarm.
    pub has_alarms: Signal<bool>,

    pub tab: Signal<Tab>,
    pub hero_section: Signal<HeroSection>,
    pub journal_section: Signal<JournalSection>,
    /// `None` unless the user is choosing rows.
    pub selected: Signal<Option<BTreeSet<TaskId>>>,
    /// What is typed in the search field.
    pub query: Signal<String>,
    /// On the Adventure tab, in place of the stories.
    pub shows_bosses: Signal<bool>,
    /// On the Adventure tab, in place of the hub.
    pub maze: Signal<Option<MazeScreen>>,
    pub trip: Trip,
    /// Those being chosen for an account that is not made yet.
    pub first_looks: Signal<Option<Looks>>,
    pub news: Signal<Vec<News>>,
    pub is_victorious: Signal<bool>,
    pub opened: Signal<Option<Sheet>>,
    pub transfer: Signal<Option<Transfer>>,
    /// Counts the files that were begun, so that a slow one's preview is not taken for a later one's.
    pub files_read: CopyValue<u32>,
    /// In percent, while an import or a restore is being written.
    pub progress: Signal<Option<i64>>,
    pub new_level: Signal<Option<u32>>,
    pub is_cheering: Signal<bool>,
    pub add_bar: Signal<String>,
    pub draft: Signal<Option<Draft>>,
    pub reading: Reading,
    /// With a count, so that each new one starts its own time on screen.
    pub toast: Signal<(u32, Option<Toast>)>,
    pub remark: Speech,
    pub narration: Speech,
    pub gain: Speech,
}

pub(super) fn use_app() -> App {
    use_context()
}

/// Sets a signal, and wakes its readers only if that changes it.
pub(super) fn update<T: PartialEq + 'static>(mut signal: Signal<T>, value: T) {
    if *signal.peek() != value {
        signal.set(value);
    }
}

impl App {
    pub fn new(worker: Worker, ringer: Ringer) -> Self {
        Self {
            ringer: CopyValue::new(ringer),
            permissions: Signal::default(),
            #[cfg(not(phone))]
            banners: Signal::default(),
            has_alarms: Signal::default(),
            worker: CopyValue::new(worker),
            stage: Signal::new(Stage::Starting),
            preferences: Signal::default(),
            accounts: Signal::default(),
            account: Signal::default(),
            day: Signal::default(),
            doubted_date: Signal::default(),
            is_late: Signal::default(),
            paused_since: Signal::default(),
            is_gentle: Signal::default(),
            hero: Signal::new(Hero::new()),
            expected_hero: Signal::default(),
            lists: Lists::new(),
            revision: Signal::default(),
            tab: Signal::new(Tab::Today),
            hero_section: Signal::default(),
            journal_section: Signal::default(),
            selected: Signal::default(),
            query: Signal::default(),
            shows_bosses: Signal::default(),
            maze: Signal::default(),
            trip: Trip::new(),
            first_looks: Signal::default(),
            news: Signal::default(),
            is_victorious: Signal::default(),
            opened: Signal::default(),
            transfer: Signal::default(),
            files_read: CopyValue::new(0),
            progress: Signal::default(),
            new_level: Signal::default(),
            is_cheering: Signal::default(),
            add_bar: Signal::default(),
            draft: Signal::default(),
            reading: Reading::new(),
            toast: Signal::default(),
            remark: Speech::default(),
            narration: Speech::default(),
            gain: Speech::default(),
        }
    }

    pub fn receive(self, update: Update) {
        match update {
            Update::Snapshot(both) => self.show(both.0, both.1),
            Update::Failed(error) => self.fail(&error),
            Update::Reply(reply) => reply().iter().for_each(|error| self.fail(error)),
        }
    }

    fn show(mut self, Snapshot { accounts, today, is_late, preferences }: Snapshot, drafts: Option<Drafts>) {
        update(self.accounts, accounts);
        update(self.preferences, preferences);
        update(self.is_late, is_late);
        update(self.account, today.as_ref().map(|today| today.account.clone()));
        update(self.stage, today.as_ref().map_or(Stage::Welcome, |today| Stage::Home(today.account.id)));
        self.revision += 1;
        let Some(today) = today else { return };

        let (level_before, level) = (self.hero.peek().level(), today.hero.level());
        if drafts.is_none() {
            self.gather_news(&today.hero);
        }
        if today.hero.fight().is_none() && *self.opened.peek() == Some(Sheet::Fight) {
            self.opened.set(None);
        }
        match drafts {
            Some(drafts) => self.begin_account(drafts),
            None if level != level_before => self.new_level.set(Some(level).filter(|_| level > level_before)),
            None => {}
        }
        update(self.day, today.day);
        update(self.doubted_date, today.doubted_date);
        update(self.paused_since, today.paused_since);
        update(self.is_gentle, today.is_gentle);
        update(self.hero, today.hero);
        update(self.has_alarms, today.tasks.iter().any(|task| !task.alarms.is_empty()));
        self.lists.show(today.tasks, today.day);
    }

    /// Nothing of the last account's may linger: its Undo would act on this one's task of the same id.
    fn begin_account(mut self, drafts: Drafts) {
        self.tab.set(Tab::Today);
        self.opened.set(drafts.edit_sheet.as_ref().map(|_| Sheet::Edit));
        self.maze.set(None);
        self.trip.forget();
        self.new_level.set(None);
        self.is_victorious.set(false);
        self.news.clear();
        self.selected.set(None);
        self.lists.set_filter(None);
        self.add_bar.set(drafts.add_bar);
        self.draft.set(drafts.edit_sheet);
        self.reading.show(drafts.open_story);
        self.take_undo();
    }

    pub fn ringer(self) -> Ringer {
        self.ringer.peek().clone()
    }

    /// The message for what keeps alarms from ringing as they should.
    pub fn obstacle(self) -> Option<&'static str> {
        (self.permissions)()?.obstacle()
    }

    pub fn account_id(self) -> Option<AccountId> {
        self.account.peek().as_ref().map(|account| account.id)
    }
}
