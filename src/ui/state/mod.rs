//! What the window shows, as signals that follow the journal's snapshots.

mod requests;
mod speech;
mod toasts;

use std::any::{Any, TypeId};
use std::collections::HashMap;

use chrono::{NaiveDate, NaiveTime};
use dioxus::prelude::*;
use journal::{Account, CampView, FocusTimer, Preferences, Snapshot, TaskView, reader_at};
use rules::error::Error;
use rules::hero::{Hero, Looks};
use rules::ledger::Strictness;
use rules::planner::quick::Reader;
use rules::planner::{AccountId, Moment};
use text::Language;

pub(super) use self::requests::{awaited, use_remembered_view_of, use_view, use_view_of};
pub(super) use self::speech::Announcement;
use super::rows::Rows;
use super::sheet::{Sheet, Tab};
use super::signals::update;
use super::toast::Toast;
use super::words::{locale, set_language};
use super::worker::Worker;
use crate::platform::{AlarmService, Permissions};

#[derive(Clone, PartialEq)]
pub(super) enum Stage {
    Starting,
    /// The journal would not open, for this reason.
    Failed(Error),
    Welcome,
    Home(AccountId),
}

/// Actions that `App` leaves to the shell, because they need the state of other features.
#[derive(Clone, Copy)]
pub(super) struct ShellActions {
    pub back: Callback<(), bool>,
    /// Opens the recovery sheet for a damaged journal. Takes the error's text.
    pub offer_rescue: Callback<String>,
}

/// The journal's latest snapshot, and what all screens share. Each feature keeps its own state in its own context.
/// There is a signal for each part, so that a component is redrawn only for what it reads.
#[derive(Clone, Copy)]
pub(super) struct App {
    worker: CopyValue<Worker>,
    alarm_service: CopyValue<AlarmService>,
    shell: ShellActions,
    /// For `use_remembered_view_of`, by the type of its function.
    remembered_views: CopyValue<HashMap<TypeId, Box<dyn Any>>>,
    pub stage: Signal<Stage>,
    pub preferences: Signal<Preferences>,
    pub accounts: Signal<Vec<Account>>,
    pub account: Signal<Option<Account>>,
    pub day: Signal<NaiveDate>,
    pub doubted_date: Signal<Option<NaiveDate>>,
    pub is_late: Signal<bool>,
    pub paused_since: Signal<Option<NaiveDate>>,
    pub strictness: Signal<Strictness>,
    pub hero: Signal<Hero>,
    pub camp: Signal<CampView>,
    pub focus: Signal<Option<FocusTimer>>,
    pub rows: Rows,
    /// Goes up with each snapshot, which makes `use_view` reload.
    pub revision: Signal<u64>,

    pub permissions: Signal<Option<Permissions>>,
    #[cfg(not(phone))]
    pub banners: Signal<Vec<rules::alarms::Notice>>,
    /// Whether any task has an alarm or a reminder.
    pub has_alarms: Signal<bool>,

    pub tab: Signal<Tab>,
    /// Looks being tried in the new account form. While set, the hero is drawn with them.
    pub tried_looks: Signal<Option<Looks>>,
    pub opened: Signal<Option<Sheet>>,
    /// The current toast, with a counter that restarts the display time for each new one.
    pub toast: Signal<(u32, Option<Toast>)>,
    pub remark: Announcement,
    pub narration: Announcement,
    pub gain: Announcement,
}

pub(super) fn use_app() -> App {
    use_context()
}

impl App {
    pub fn new(worker: Worker, alarm_service: AlarmService, shell: ShellActions) -> Self {
        Self {
            shell,
            remembered_views: CopyValue::default(),
            alarm_service: CopyValue::new(alarm_service),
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
            strictness: Signal::new(Strictness::Classic),
            hero: Signal::new(Hero::new()),
            camp: Signal::default(),
            focus: Signal::default(),
            rows: Rows::new(),
            revision: Signal::default(),
            tab: Signal::new(Tab::Today),
            tried_looks: Signal::default(),
            opened: Signal::default(),
            toast: Signal::default(),
            remark: Announcement::default(),
            narration: Announcement::default(),
            gain: Announcement::default(),
        }
    }

    pub fn show(mut self, Snapshot { accounts, today, is_late, camp, focus, preferences, .. }: Snapshot) {
        set_language(Language::chosen_or_of_device(preferences.language));
        update(self.accounts, accounts);
        update(self.preferences, preferences);
        update(self.is_late, is_late);
        update(self.camp, camp);
        update(self.focus, focus);
        update(self.account, today.as_ref().map(|today| today.account.clone()));
        update(self.stage, today.as_ref().map_or(Stage::Welcome, |today| Stage::Home(today.account.id)));
        self.revision += 1;
        let Some(today) = today else { return };
        update(self.day, today.day);
        update(self.doubted_date, today.doubted_date);
        update(self.paused_since, today.paused_since);
        update(self.strictness, today.strictness);
        update(self.hero, today.hero);
        update(self.has_alarms, today.tasks.iter().any(TaskView::rings));
        self.rows.show(today.tasks, today.lists, today.day, today.account.day_start);
    }

    /// Closes what is on top, or returns to Today. Returns `false` if there was nothing to go back from.
    pub fn back(self) -> bool {
        self.shell.back.call(())
    }

    pub fn is_gentle(self) -> bool {
        (self.strictness)() == Strictness::Gentle
    }

    pub fn alarm_service(self) -> AlarmService {
        self.alarm_service.peek().clone()
    }

    pub fn now(self) -> Result<Moment, Error> {
        self.worker.peek().clock.now()
    }

    /// The parser for the add bar's text, set to the current date and time.
    pub fn reader(self) -> Reader {
        let (today, day_start) =
            ((self.day)(), self.account.peek().as_ref().map_or(NaiveTime::MIN, |account| account.day_start));
        // A clock error can be ignored here: it also stops the journal from opening, and is shown then.
        self.now().map_or(Reader::on(today), |now| reader_at(now, today, day_start, locale()))
    }

    /// The id of the message that says why alarms may not ring, if there is a problem.
    pub fn alarm_problem(self) -> Option<&'static str> {
        (self.permissions)()?.alarm_problem()
    }

    pub fn account_id(self) -> Option<AccountId> {
        self.account.peek().as_ref().map(|account| account.id)
    }
}
