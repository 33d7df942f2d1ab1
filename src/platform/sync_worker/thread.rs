//! The sync thread's loop: when it exchanges, and with whom. It sleeps until something changes, and asks only a server.

use super::attempts::{Attempts, STALE};
use super::watchers::{Change, Watchers};
use crate::platform::events::{SyncNews, SyncSubject};
use crate::platform::own_writes::note_write;
use crate::platform::{Event, LazyJournal, tell};
use chrono::NaiveDate;
use journal::{Clock, Journal, if_any};
use rules::error::{Error, Result};
use rules::planner::AccountId;
use std::collections::HashMap;
use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};
use sync::party::{Connected, PartyExchanged};
use sync::{Code, Exchanged, Happened, Nearby, PairingCode, Synced, TIME_TO_FIND};

/// How often a place that cannot say that it has changed is asked.
const POLL: Duration = Duration::from_secs(60);
/// What one device has brought is passed on to the others after this long.
const PASSING_ON: Duration = Duration::from_millis(400);
const AFTER_A_FAILURE: Duration = Duration::from_secs(10);
/// The morning report waits this long for a device on the same network to answer.
const TIME_TO_ANSWER: Duration = Duration::from_secs(2);

pub(super) enum Message {
    Changed,
    Opened,
    InSight(bool),
    Outside(Change),
    Job(Box<dyn FnOnce(&mut SyncThread) + Send>),
}

impl From<Change> for Message {
    fn from(change: Change) -> Self {
        Self::Outside(change)
    }
}

pub(crate) struct SyncThread {
    settings: PathBuf,
    journal: LazyJournal,
    watchers: Watchers<Message>,
    nearby: Option<Nearby>,
    address_checked: Option<Instant>,
    attempts: HashMap<SyncSubject, Attempts>,
    is_in_sight: bool,
    opened: Instant,
    caught_up_on: Option<NaiveDate>,
}

impl SyncThread {
    pub(super) fn new(folder: PathBuf, clock: Clock, sender: &Sender<Message>) -> Self {
        Self {
            settings: sync::settings_folder(&folder),
            journal: LazyJournal::new(folder, clock),
            watchers: Watchers::new(sender.clone()),
            nearby: None,
            address_checked: None,
            attempts: HashMap::new(),
            is_in_sight: true,
            opened: Instant::now(),
            caught_up_on: None,
        }
    }

    pub fn journal(&mut self) -> Result<&mut Journal> {
        self.journal.get()
    }

    /// Exchanges with the open account's place. Here, being offline is a failure.
    pub fn exchange_now(&mut self) -> Result<()> {
        let account = self.journal()?.today()?.account.id;
        sync::exchange(self.journal()?, Some(account)).map(|exchanged| announce(account, exchanged))
    }

    pub fn begin_pairing(&mut self) -> Result<PairingCode> {
        let (nearby, journal) = self.nearby_at(sync::local_address()?)?;
        nearby.begin_pairing(journal)
    }

    pub fn end_pairing(&mut self) {
        self.nearby.iter_mut().for_each(Nearby::end_pairing);
    }

    pub fn join_nearby(&mut self, code: PairingCode) -> Result<()> {
        let (nearby, journal) = self.nearby_at(sync::local_address()?)?;
        nearby.join(journal, code, TIME_TO_FIND)
    }

    /// Joins a party that is on this device, or on one nearby.
    pub fn join_party_nearby(&mut self, code: &Code) -> Result<()> {
        if sync::party::join(self.journal()?, code, None)? {
            return Ok(());
        }
        let (nearby, journal) = self.nearby_at(sync::local_address()?)?;
        nearby.join_party(journal, code, TIME_TO_FIND)
    }

    fn nearby_at(&mut self, address: Ipv4Addr) -> Result<(&mut Nearby, &mut Journal)> {
        let (journal, open) = (self.journal.get()?, self.nearby.take().filter(|nearby| nearby.address == address));
        let report = self.watchers.reporter(|| Change::Nearby);
        let start = || Nearby::open(journal, address).map(|nearby| nearby.waking(Arc::new(move || _ = report())));
        Ok((self.nearby.insert(open.map_or_else(start, Ok)?), journal))
    }

    pub(super) fn run(mut self, inbox: &Receiver<Message>) {
        let (mut wait, mut failure) = (Duration::MAX, None);
        loop {
            match inbox.recv_timeout(wait) {
                Ok(first) => [first].into_iter().chain(inbox.try_iter()).for_each(|message| self.take(message)),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            let round = self.round();
            note_write();
            if round.as_ref().err() != failure.as_ref() {
                failure = round.clone().err();
                tell(Event::Sync(SyncNews::Failure(None, failure.clone())));
            }
            wait = round.unwrap_or(AFTER_A_FAILURE);
            // A phone stops the app soon after it leaves the screen. A computer's alarms still ring, so it goes on.
            if cfg!(phone) && !self.is_in_sight {
                (wait, self.nearby, self.address_checked) = (Duration::MAX, None, None);
            }
        }
    }

    fn take(&mut self, message: Message) {
        match message {
            Message::Outside(Change::Nearby) => {}
            Message::Outside(Change::Network) => self.address_checked = None,
            Message::Outside(Change::Files) => self.attempts.values_mut().for_each(Attempts::note_new_files),
            Message::Changed => self.note_use(),
            Message::InSight(true) if self.is_in_sight => self.note_use(),
            Message::InSight(false) => self.is_in_sight = false,
            Message::InSight(true) | Message::Opened => {
                (self.is_in_sight, self.opened, self.caught_up_on) = (true, Instant::now(), None);
                self.attempts.values_mut().for_each(Attempts::make_due);
            }
            Message::Job(work) => {
                work(self);
                self.address_checked = None;
                self.attempts.values_mut().for_each(Attempts::make_due);
            }
        }
    }

    fn note_use(&mut self) {
        self.address_checked.take_if(|at| at.elapsed() > STALE);
        self.attempts.values_mut().for_each(Attempts::note_use);
    }

    /// Does whatever is due, and returns how long to sleep.
    fn round(&mut self) -> Result<Duration> {
        if !self.settings.exists() {
            self.nearby = None;
            return Ok(Duration::MAX);
        }
        if self.attempts.is_empty() {
            // The command line can change the settings and nothing else. Unwatched, they are read at the next use.
            self.watchers.watch_folder(&self.settings);
        }
        let (accounts, day) = (sync::synced_accounts(self.journal()?)?, if_any(self.journal()?.day())?);
        let parties = sync::party::connected(self.journal()?)?;
        self.attempts.retain(|subject, _| match subject {
            SyncSubject::Account(id) => accounts.iter().any(|account| account.id == *id),
            SyncSubject::Party(id) => parties.iter().any(|party| party.party == *id),
        });
        if self.caught_up_on.take_if(|earlier| Some(*earlier) != day).is_some() {
            self.take(Message::Opened);
        }
        for account in accounts.iter().filter(|account| account.has_changes) {
            self.attempts.entry(SyncSubject::Account(account.id)).or_default().note_change();
        }
        let nearby = self.step_nearby(&accounts, &parties);
        let mut wait = nearby.clone().unwrap_or(AFTER_A_FAILURE);
        for account in accounts.iter().filter(|account| account.has_a_place) {
            wait = wait.min(self.exchange_if_due(account)?);
        }
        // Read again, since an account's own sync may have brought a party, or changes for one.
        for party in sync::party::connected(self.journal()?)? {
            wait = wait.min(self.exchange_party_if_due(&party)?);
        }
        if self.caught_up_on.is_none() {
            match TIME_TO_ANSWER.checked_sub(self.opened.elapsed()).filter(|_| self.nearby.is_some()) {
                Some(rest) => wait = wait.min(rest),
                None => {
                    self.caught_up_on = day;
                    day.into_iter().for_each(|day| tell(Event::Sync(SyncNews::CaughtUp(day))));
                }
            }
        }
        nearby.map(|_| wait)
    }

    fn step_nearby(&mut self, accounts: &[Synced], parties: &[Connected]) -> Result<Duration> {
        if !accounts.iter().any(|account| account.is_nearby_on) && !parties.iter().any(|party| party.uses_nearby) {
            (self.nearby, self.address_checked) = (None, None);
            return Ok(Duration::MAX);
        }
        if self.address_checked.is_none() {
            self.watchers.watch_network();
            // Having no local network is normal.
            match sync::local_address() {
                Ok(address) => self.nearby_at(address).map(drop)?,
                Err(_) => self.nearby = None,
            }
            self.address_checked = Some(Instant::now());
        }
        let Some(nearby) = &mut self.nearby else { return Ok(Duration::MAX) };
        let all = nearby.step(self.journal.get()?)?;
        let next = if all.is_empty() { nearby.next_step() } else { Some(Instant::now() + PASSING_ON) };
        for happened in all {
            match happened {
                Happened::Paired(result) => tell(Event::Sync(SyncNews::Paired(result))),
                Happened::Exchanged(id, result) => {
                    let has_a_place = accounts.iter().all(|account| account.id != id || account.has_a_place);
                    let is_news = result.as_ref().is_ok_and(|exchanged| exchanged.received > 0 || exchanged.has_sent);
                    self.note_call(SyncSubject::Account(id), has_a_place, is_news, result.as_ref().err());
                    result.into_iter().for_each(|exchanged| announce(id, exchanged));
                }
                Happened::PartyExchanged(id, result) => {
                    let has_a_place = parties.iter().all(|party| party.party != id || party.place.is_some());
                    let is_news = result.as_ref().is_ok_and(|exchanged| exchanged.received > 0);
                    self.note_call(SyncSubject::Party(id), has_a_place, is_news, result.as_ref().err());
                    result.into_iter().for_each(announce_party);
                }
            }
        }
        Ok(next.map_or(Duration::MAX, |next| next.saturating_duration_since(Instant::now())))
    }

    fn note_call(&mut self, subject: SyncSubject, has_a_place: bool, is_news: bool, failure: Option<&Error>) {
        // A device that answers must not hide a place that fails.
        if !has_a_place {
            self.note(subject, failure, None);
        } else if is_news {
            self.attempts.entry(subject).or_default().note_change();
        }
    }

    fn note(&mut self, subject: SyncSubject, failure: Option<&Error>, interval: Option<Duration>) {
        let attempts = self.attempts.entry(subject.clone()).or_default();
        let before = attempts.lasting_failure();
        attempts.note(failure, interval);
        if attempts.lasting_failure() != before || attempts.lasting_failure().is_some() {
            tell(Event::Sync(SyncNews::Failure(Some(subject), attempts.lasting_failure())));
        }
    }

    fn wait_for(&mut self, subject: &SyncSubject) -> Duration {
        self.attempts.entry(subject.clone()).or_default().wait()
    }

    /// Watches these folders. Returns how often to ask anyway, if one is missing or there is a server.
    fn watch(&mut self, is_on_a_server: bool, folders: &[PathBuf]) -> Option<Duration> {
        let unwatched = folders.iter().filter(|folder| !self.watchers.watch_folder(folder)).count();
        (is_on_a_server || unwatched > 0).then_some(POLL)
    }

    fn exchange_if_due(&mut self, account: &Synced) -> Result<Duration> {
        let subject = SyncSubject::Account(account.id);
        if self.wait_for(&subject).is_zero() {
            let interval = self.watch(account.is_on_a_server, account.folder.as_slice());
            let result = sync::exchange(self.journal()?, Some(account.id));
            self.note(subject.clone(), result.as_ref().err(), interval);
            result.into_iter().for_each(|exchanged| announce(account.id, exchanged));
        }
        Ok(self.wait_for(&subject))
    }

    fn exchange_party_if_due(&mut self, party: &Connected) -> Result<Duration> {
        let subject = SyncSubject::Party(party.party.clone());
        if party.has_changes {
            self.attempts.entry(subject.clone()).or_default().note_change();
        }
        if self.wait_for(&subject).is_zero() {
            let interval = self.watch(party.is_on_a_server, &party.folders);
            let result = sync::party::exchange(self.journal()?, &party.party);
            self.note(subject.clone(), result.as_ref().err(), interval);
            match result {
                Ok(exchanged) => announce_party(exchanged),
                // A file is refused only once, so this failure would never last long enough to be told.
                Err(error) if error.message().ids().contains(&"party-refused") => tell(Event::Failed(error)),
                Err(_) => {}
            }
        }
        Ok(self.wait_for(&subject))
    }
}

fn announce(account: AccountId, exchanged: Exchanged) {
    if exchanged.received > 0 || exchanged.was_deleted {
        tell(Event::Sync(SyncNews::Received(account, exchanged)));
    }
}

fn announce_party(exchanged: PartyExchanged) {
    if exchanged.received > 0 {
        tell(Event::Sync(SyncNews::PartyReceived(exchanged)));
    }
}
