//! What the window shows, and the ways that components change it.

use std::future::Future;

use chrono::NaiveDate;
use dioxus::prelude::*;

use super::draft::{self, Draft, Drafts};
use super::lists::Lists;
use super::worker::{Update, Worker};
use crate::error::{Error, Result};
use crate::hero::Hero;
use crate::journal::{Account, Command, Journal, Outcome, Snapshot, if_any};
use crate::planner::AccountId;
use crate::platform::{Permissions, Ringer};
use crate::text::text;

#[derive(Clone, PartialEq)]
pub(super) enum Stage {
    Starting,
    /// The journal would not open, for this reason.
    Failed(String),
    Welcome,
    Home(AccountId),
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Tab {
    Today,
    Hero,
}

/// What lies over the page.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Sheet {
    Edit,
    Settings,
    Alarms,
    RecentlyDeleted,
    NewAccount,
    DeleteAccount,
    MorningReport(NaiveDate),
    LastWeek,
    NewLevel(u32),
}

#[derive(Clone, PartialEq)]
pub(super) enum Toast {
    Note(String),
    /// Stays until it is dismissed.
    Failure(String),
    Undoable(String, Undo),
}

#[derive(Clone, PartialEq)]
pub(super) enum Undo {
    Run(Command),
    Reopen(Draft),
}

/// A signal for each thing that changes by itself, so that each component hears of its own alone.
#[derive(Clone, Copy)]
pub(super) struct App {
    worker: CopyValue<Worker>,
    ringer: CopyValue<Ringer>,
    pub stage: Signal<Stage>,
    pub theme: Signal<Option<String>>,
    pub accounts: Signal<Vec<Account>>,
    pub account: Signal<Option<Account>>,
    pub day: Signal<NaiveDate>,
    pub doubted_date: Signal<Option<NaiveDate>>,
    pub is_late: Signal<bool>,
    pub hero: Signal<Hero>,
    pub lists: Lists,
    /// Counts snapshots, for the views that are read on demand.
    pub revision: Signal<u64>,

    pub permissions: Signal<Option<Permissions>>,
    #[cfg(not(phone))]
    pub banners: Signal<Vec<crate::alarms::Notice>>,
    /// Whether any task has an alarm.
    pub has_alarms: Signal<bool>,

    pub tab: Signal<Tab>,
    pub opened: Signal<Option<Sheet>>,
    pub new_level: Signal<Option<u32>>,
    pub is_cheering: Signal<bool>,
    pub add_bar: Signal<String>,
    pub draft: Signal<Option<Draft>>,
    /// With a count, so that each new one starts its own time on screen.
    pub toast: Signal<(u32, Option<Toast>)>,
    /// Read out by a screen reader.
    pub announcement: Signal<String>,
}

pub(super) fn use_app() -> App {
    use_context()
}

/// A view that is read on demand, and again after each change. It holds `Some(None)` if that failed.
pub(super) fn use_view<T: Send + 'static>(
    view: impl Fn(&Journal) -> Result<T> + Copy + Send + 'static,
) -> Resource<Option<T>> {
    let app = use_app();
    use_resource(move || {
        app.revision.read();
        let answer = app.ask(move |journal| view(journal));
        async move { answer.await.inspect_err(|error| app.fail(error)).ok() }
    })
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
            theme: Signal::default(),
            accounts: Signal::default(),
            account: Signal::default(),
            day: Signal::default(),
            doubted_date: Signal::default(),
            is_late: Signal::default(),
            hero: Signal::new(Hero::new()),
            lists: Lists::new(),
            revision: Signal::default(),
            tab: Signal::new(Tab::Today),
            opened: Signal::default(),
            new_level: Signal::default(),
            is_cheering: Signal::default(),
            add_bar: Signal::default(),
            draft: Signal::default(),
            toast: Signal::default(),
            announcement: Signal::default(),
        }
    }

    pub fn receive(self, update: Update) {
        match update {
            Update::Snapshot(snapshot, drafts) => self.show(*snapshot, drafts),
            Update::Failed(error) => self.fail(&error),
            Update::Reply(reply) => reply().iter().for_each(|error| self.fail(error)),
        }
    }

    fn show(mut self, Snapshot { accounts, today, is_late, theme }: Snapshot, drafts: Option<Drafts>) {
        update(self.accounts, accounts);
        update(self.theme, theme);
        update(self.is_late, is_late);
        update(self.account, today.as_ref().map(|today| today.account.clone()));
        update(self.stage, today.as_ref().map_or(Stage::Welcome, |today| Stage::Home(today.account.id)));
        self.revision += 1;
        let Some(today) = today else { return };

        let (level_before, level) = (self.hero.peek().level(), today.hero.level());
        match drafts {
            Some(drafts) => self.begin_account(drafts),
            None if level != level_before => self.new_level.set(Some(level).filter(|_| level > level_before)),
            None => {}
        }
        update(self.day, today.day);
        update(self.doubted_date, today.doubted_date);
        update(self.hero, today.hero);
        update(self.has_alarms, today.tasks.iter().any(|task| !task.alarms.is_empty()));
        self.lists.show(today.tasks);
    }

    /// Nothing of the last account's may linger: its Undo would act on this one's task of the same id.
    fn begin_account(mut self, drafts: Drafts) {
        self.tab.set(Tab::Today);
        self.opened.set(drafts.edit_sheet.as_ref().map(|_| Sheet::Edit));
        self.new_level.set(None);
        self.add_bar.set(drafts.add_bar);
        self.draft.set(drafts.edit_sheet);
        self.toast.write().1.take_if(|toast| matches!(toast, Toast::Undoable(..)));
    }

    pub fn fail(mut self, error: &Error) {
        if matches!(*self.stage.peek(), Stage::Starting | Stage::Failed(_)) {
            self.stage.set(Stage::Failed(error.to_string()));
        } else {
            self.say(Toast::Failure(error.to_string()));
        }
    }

    pub fn say(mut self, toast: Toast) {
        self.toast.with_mut(|(count, showing)| (*count, *showing) = (count.wrapping_add(1), Some(toast)));
    }

    /// Takes the way back that the toast offers, if it offers one.
    pub fn undo(mut self) {
        let toast = self.toast.write().1.take_if(|toast| matches!(toast, Toast::Undoable(..)));
        match toast {
            Some(Toast::Undoable(_, Undo::Run(command))) => self.send(command),
            Some(Toast::Undoable(_, Undo::Reopen(edit))) => {
                self.store_draft(draft::EDIT_SHEET, Some(edit.clone()));
                self.edit(edit);
            }
            _ => {}
        }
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

    /// Changes the journal. The future ends once the window has the result; dropping it shows any error as a toast.
    pub fn write<T: Send + 'static, Work>(self, work: Work) -> impl Future<Output = Result<T>> + use<T, Work>
    where
        Work: FnOnce(&mut Journal) -> Result<T> + Send + 'static,
    {
        awaited(self.worker.peek().submit(true, work))
    }

    /// As [`Self::write`], for work that changes nothing on screen.
    pub fn ask<T: Send + 'static, Work>(self, work: Work) -> impl Future<Output = Result<T>> + use<T, Work>
    where
        Work: FnOnce(&mut Journal) -> Result<T> + Send + 'static,
    {
        awaited(self.worker.peek().submit(false, work))
    }

    pub fn run(self, command: Command) -> impl Future<Output = Result<Outcome>> + use<> {
        let account = self.account_id();
        self.write(move |journal| journal.run_on(account, command))
    }

    pub fn send(self, command: Command) {
        drop(self.run(command));
    }

    /// Runs a command, and offers to undo it.
    pub fn send_undoable(self, command: Command, words: String, undo: Command) {
        let outcome = self.run(command);
        dioxus::core::spawn_forever(async move {
            match outcome.await {
                Ok(_) => self.say(Toast::Undoable(words, Undo::Run(undo))),
                Err(error) => self.fail(&error),
            }
        });
    }

    pub fn visit(self) {
        drop(self.write(|journal| if_any(journal.run(Command::Visit))));
    }

    pub fn store_draft<T: serde::Serialize + Send + 'static>(self, slot: &'static str, draft: Option<T>) {
        if let Some(account) = self.account_id() {
            drop(self.ask(move |journal| journal.set_draft(account, slot, draft)));
        }
    }

    /// Runs what a draft came to, and forgets the draft.
    pub fn run_draft(self, slot: &'static str, command: Command) -> impl Future<Output = Result<Outcome>> + use<> {
        let account = self.account_id();
        self.write(move |journal| journal.run_draft(account, slot, command))
    }

    pub fn edit(mut self, draft: Draft) {
        self.draft.set(Some(draft));
        self.opened.set(Some(Sheet::Edit));
    }

    /// What the user opened comes first, so that midnight never interrupts their typing.
    pub fn sheet(self) -> Option<Sheet> {
        let report = self.account.read().as_ref()?.unreported_since.map(Sheet::MorningReport);
        (self.opened)().or(report).or((self.new_level)().map(Sheet::NewLevel))
    }

    /// One step back: closes what is on top, or returns to Today. Says whether there was a step to take.
    pub fn back(mut self) -> bool {
        match self.sheet() {
            Some(Sheet::Edit) => self.discard_draft(),
            Some(Sheet::Alarms | Sheet::RecentlyDeleted | Sheet::NewAccount | Sheet::DeleteAccount) => {
                self.opened.set(Some(Sheet::Settings))
            }
            Some(Sheet::Settings | Sheet::LastWeek) => self.opened.set(None),
            Some(Sheet::MorningReport(_)) => self.dismiss_report(),
            Some(Sheet::NewLevel(_)) => self.new_level.set(None),
            None if *self.tab.peek() != Tab::Today => self.tab.set(Tab::Today),
            None => return false,
        }
        true
    }

    /// Closes at once, so that a journal that cannot be written does not hold the user in the report.
    fn dismiss_report(mut self) {
        if let Some(account) = &mut *self.account.write() {
            account.unreported_since = None;
        }
        self.send(Command::DismissReport);
    }

    /// The task that the draft is of, as it is saved.
    pub fn saved_draft(self) -> Option<Draft> {
        let task = self.lists.task(self.draft.peek().as_ref()?.id?)?;
        Some(Draft::of(&task))
    }

    fn discard_draft(mut self) {
        let saved = self.saved_draft();
        let is_blank =
            |draft: &Draft| draft.id.is_none() && draft.input.title.is_empty() && draft.input.notes.is_empty();
        let changed = self.draft.cloned().filter(|draft| Some(draft) != saved.as_ref() && !is_blank(draft));
        self.opened.set(None);
        self.store_draft(draft::EDIT_SHEET, None::<Draft>);
        if let Some(draft) = changed {
            self.say(Toast::Undoable(text!("edit-discarded"), Undo::Reopen(draft)));
        }
    }
}

async fn awaited<T>(reply: futures_channel::oneshot::Receiver<Result<T>>) -> Result<T> {
    reply.await.unwrap_or_else(|_| Err(Error::refused(text!("error-worker"))))
}
