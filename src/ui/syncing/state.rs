//! Which of sync's pages is open, and what the sync thread has reported.

use std::collections::HashMap;

use chrono::NaiveDate;
use dioxus::core::spawn_forever;
use dioxus::prelude::*;
use rules::error::{Error, Result};
use rules::planner::AccountId;
use rules::points::Points;
use rules::words::AmountWords;
use sync::party::Connected;
use sync::{Conflict, Device, Exchanged, Location, PairingCode, Status};

use crate::platform::{SyncNews, SyncSubject, SyncThread, SyncWorker};
use crate::ui::signals::update;
use crate::ui::state::{App, awaited};
use crate::ui::toast::Toast;
use crate::ui::words::{explain, locale, text};

#[derive(Clone, Copy, PartialEq)]
pub(in crate::ui) enum Purpose {
    /// To share the open account.
    Share,
    /// To bring an account from another device.
    Join,
    FoundParty,
    JoinParty,
    /// To choose another place for the open account's party.
    MoveParty,
}

impl Purpose {
    pub fn is_for_a_party(self) -> bool {
        !matches!(self, Self::Share | Self::Join)
    }
}

#[derive(Clone, PartialEq)]
pub(in crate::ui) enum SyncStep {
    Overview,
    Ways(Purpose),
    Folder(Purpose),
    WebDav(Purpose),
    /// The place that was chosen to share through holds a hero already.
    PlaceTaken(Location),
    JoinAt(Location),
    /// With the code from a link, if one opened the app.
    JoinNearby(Option<PairingCode>),
    Pairing(PairingCode),
    /// Founds or joins a party with no place. It has the code from a link, if one opened the app.
    PartyNearby(Purpose, Option<String>),
    /// With whether a removal has just made it.
    Code(String, bool),
    Remove(Device),
    TurnOff,
    DeleteEverywhere(AccountId),
}

#[derive(Clone, Copy)]
pub(in crate::ui) struct SyncState {
    app: App,
    worker: CopyValue<SyncWorker>,
    pub step: Signal<Option<SyncStep>>,
    /// Whether the open account syncs.
    pub is_on: Signal<bool>,
    pub status: Signal<Option<Status>>,
    /// The id of the open account's party, and how this device reaches that. It is `Some(None)` if it has no key.
    party: Signal<Option<String>>,
    pub party_connection: Signal<Option<Option<Connected>>>,
    pub conflicts: Signal<Vec<Conflict>>,
    pub picked_folder: Signal<Option<Location>>,
    /// Whether a page's job is running, and why the last one failed.
    pub is_busy: Signal<bool>,
    pub complaint: Signal<Option<String>>,
    caught_up_on: Signal<Option<NaiveDate>>,
    failures: Signal<HashMap<Option<SyncSubject>, Error>>,
}

impl SyncState {
    pub fn new(app: App, worker: SyncWorker) -> Self {
        Self {
            app,
            worker: CopyValue::new(worker),
            step: Signal::default(),
            is_on: Signal::default(),
            status: Signal::default(),
            party: Signal::default(),
            party_connection: Signal::default(),
            conflicts: Signal::default(),
            picked_folder: Signal::default(),
            is_busy: Signal::default(),
            complaint: Signal::default(),
            caught_up_on: Signal::default(),
            failures: Signal::default(),
        }
    }

    /// Call it with each snapshot.
    pub fn follow(self, is_on: bool, party: Option<String>) {
        if party.is_some() {
            let read = self.app.ask(|journal| sync::party::connection(journal));
            // The sync thread meets the same failure, and it is shown then.
            spawn_forever(async move { update(self.party_connection, read.await.ok()) });
        } else {
            update(self.party_connection, None);
        }
        update(self.party, party);
        if is_on || *self.is_on.peek() {
            update(self.is_on, is_on);
            self.read_status();
        }
    }

    fn read_status(self) {
        let read = self.app.ask(|journal| Ok((sync::status(journal, None)?, sync::conflicts(journal)?)));
        spawn_forever(async move {
            // The sync thread meets the same failure, and it is shown then.
            let (status, conflicts) = read.await.unwrap_or_default();
            update(self.status, status);
            update(self.conflicts, conflicts);
        });
    }

    /// Whether the morning report may show: what other devices did in the night has been fetched, if it could be.
    pub fn has_caught_up(self) -> bool {
        let is_in_a_party = self.party.read().is_some() && *self.party_connection.read() != Some(None);
        let has_failed = self.failure().or(self.party_failure()).is_some();
        !((self.is_on)() || is_in_a_party) || (self.caught_up_on)() == Some((self.app.day)()) || has_failed
    }

    pub fn failure(self) -> Option<Error> {
        let account = self.app.account.read().as_ref().map(|account| SyncSubject::Account(account.id));
        self.failure_of(account).filter(|_| (self.is_on)())
    }

    pub fn party_failure(self) -> Option<Error> {
        self.party.cloned().and_then(|party| self.failure_of(Some(SyncSubject::Party(party))))
    }

    fn failure_of(self, subject: Option<SyncSubject>) -> Option<Error> {
        let failures = self.failures.read();
        failures.get(&subject).or(failures.get(&None)).cloned()
    }

    pub fn go_to(self, step: SyncStep) {
        self.show(Some(step));
    }

    pub fn show(mut self, step: Option<SyncStep>) {
        if matches!(self.step.replace(step), Some(SyncStep::Pairing(_))) {
            drop(self.worker.peek().submit(|thread| {
                thread.end_pairing();
                Ok(())
            }));
        }
        self.complaint.set(None);
        self.picked_folder.set(None);
    }

    /// Goes back a page. Returns `false` if none was open.
    pub fn back(self) -> bool {
        let Some(step) = self.step.peek().clone() else { return false };
        self.show(match step {
            SyncStep::Overview | SyncStep::DeleteEverywhere(_) => None,
            SyncStep::Ways(purpose) if purpose.is_for_a_party() => None,
            SyncStep::PartyNearby(_, Some(_)) => None,
            SyncStep::Folder(purpose) | SyncStep::WebDav(purpose) | SyncStep::PartyNearby(purpose, None)
                if purpose.is_for_a_party() =>
            {
                Some(SyncStep::Ways(purpose))
            }
            SyncStep::Ways(_) if self.app.account_id().is_none() => None,
            SyncStep::Folder(Purpose::Join) | SyncStep::WebDav(Purpose::Join) | SyncStep::JoinNearby(None) => {
                Some(SyncStep::Ways(Purpose::Join))
            }
            SyncStep::JoinNearby(Some(_)) => None,
            _ => Some(SyncStep::Overview),
        });
        true
    }

    /// Runs a page's job on the sync thread, and calls `then` once the screens show what it changed.
    pub fn run<T: Send + 'static>(
        mut self,
        work: impl FnOnce(&mut SyncThread) -> Result<T> + Send + 'static,
        then: impl FnOnce(T) + 'static,
    ) {
        if self.is_busy.replace(true) {
            return;
        }
        self.complaint.set(None);
        let (done, step) = (awaited(self.worker.peek().submit(work)), self.step.peek().clone());
        spawn_forever(async move {
            let result = done.await;
            let shown = self.app.write(|_| Ok(())).await;
            self.is_busy.set(false);
            match shown.and(result) {
                Ok(value) => then(value),
                Err(error) if *self.step.peek() == step => self.complaint.set(Some(explain(&error))),
                Err(error) => self.app.fail(&error),
            }
        });
    }

    pub fn receive(mut self, news: SyncNews) {
        let app = self.app;
        match news {
            // The snapshot comes first, or the report would show what the sync has just taken back.
            SyncNews::CaughtUp(day) => {
                app.when_done(app.ask_unopened(|_| Ok(())), move |()| update(self.caught_up_on, Some(day)))
            }
            SyncNews::Received(account, exchanged) => self.tell_of(account, exchanged),
            SyncNews::PartyReceived(exchanged) => app.when_done(app.ask_unopened(|_| Ok(())), move |()| {
                for (_, damage) in exchanged.taken_back.into_iter().filter(|(id, _)| app.account_id() == Some(*id)) {
                    app.say(Toast::Note(text!("party-taken-back", damage = locale().amount(damage))));
                }
            }),
            SyncNews::Failure(subject, Some(error)) => _ = self.failures.write().insert(subject, error),
            SyncNews::Failure(subject, None) => _ = self.failures.write().remove(&subject),
            SyncNews::Paired(result) => {
                if matches!(*self.step.peek(), Some(SyncStep::Pairing(_))) {
                    self.go_to(SyncStep::Overview);
                }
                result.map_or_else(|error| app.fail(&error), |()| app.say(Toast::Note(text!("sync-paired"))));
            }
            SyncNews::FolderPicked(location) => self.picked_folder.set(Some(location)),
            #[cfg(android_core)]
            SyncNews::NewFiles => self.worker.peek().note_new_files(),
        }
    }

    /// Opens the page that asks whether to join.
    pub fn show_invitation(self, link: &str) {
        let app = self.app;
        match (sync::party::read_code(link), link.parse()) {
            (Ok(_), _) if app.account_id().is_none() => app.say(Toast::Failure(text!("party-hero-first"))),
            (Ok(code), _) => self.go_to(SyncStep::PartyNearby(Purpose::JoinParty, Some(code.to_string()))),
            (_, Ok(code)) => self.go_to(SyncStep::JoinNearby(Some(code))),
            (_, Err(error)) => app.fail(&error),
        }
    }

    fn tell_of(self, account: AccountId, exchanged: Exchanged) {
        let (app, Exchanged { was_deleted, was_replaced, damage_taken_back, .. }) = (self.app, exchanged);
        if was_deleted || was_replaced {
            let words = text!(if was_deleted { "sync-was-deleted" } else { "sync-was-replaced" });
            return app.when_done(app.replace_account(|_| Ok(())), move |()| app.say(Toast::Failure(words)));
        }
        let has_shown_damage = damage_taken_back > Points::ZERO && app.account_id() == Some(account);
        app.when_done(app.ask_unopened(|_| Ok(())), move |()| {
            if has_shown_damage {
                app.say(Toast::Note(text!("sync-taken-back", damage = locale().amount(damage_taken_back))));
            }
        });
    }
}
