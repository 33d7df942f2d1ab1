//! The thread that syncs while the app runs, so that no command waits for a drive or a network.

use std::collections::HashMap;
use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use chrono::NaiveDate;
use futures_channel::oneshot;
use journal::{Clock, Journal, if_any};
use rules::error::{Error, Result};
use rules::planner::AccountId;
use sync::party::{Connected, PartyExchanged};
use sync::{Code, Exchanged, Happened, Nearby, PairingCode, Synced, TIME_TO_FIND};

use super::events::{SyncNews, SyncSubject};
use super::sync_attempts::Attempts;
use super::{Event, LazyJournal, tell};

const NEARBY_STEP: Duration = Duration::from_millis(400);
/// How often to look whether the device has moved to another network.
const ADDRESS_CHECK: Duration = Duration::from_secs(10);
/// The morning report waits this long for a device on the same network to answer.
const TIME_TO_ANSWER: Duration = Duration::from_secs(2);

enum Message {
    Changed,
    Opened,
    InSight(bool),
    Job(Box<dyn FnOnce(&mut SyncThread) + Send>),
}

#[derive(Clone)]
pub(crate) struct SyncWorker(Sender<Message>);

impl SyncWorker {
    pub fn start(folder: PathBuf, clock: Clock) -> Self {
        let (sender, inbox) = mpsc::channel();
        let thread = SyncThread {
            settings: sync::settings_folder(&folder),
            journal: LazyJournal::new(folder, clock),
            nearby: None,
            address_checked: None,
            attempts: HashMap::new(),
            is_in_sight: true,
            opened: Instant::now(),
            caught_up_on: None,
        };
        std::thread::spawn(move || thread.run(&inbox));
        Self(sender)
    }

    /// Call it when the journal may have changed.
    pub fn wake(&self) {
        self.send(Message::Changed);
    }

    /// Exchanges at once, and then tells [`SyncNews::CaughtUp`].
    pub fn catch_up(&self) {
        self.send(Message::Opened);
    }

    pub fn set_in_sight(&self, is_in_sight: bool) {
        self.send(Message::InSight(is_in_sight));
    }

    /// Queues the job at once, whether or not its result is awaited.
    pub fn submit<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut SyncThread) -> Result<T> + Send + 'static,
    ) -> oneshot::Receiver<Result<T>> {
        let (sender, receiver) = oneshot::channel();
        self.send(Message::Job(Box::new(|thread| {
            if let Err(Err(error)) = sender.send(work(thread)) {
                tell(Event::Failed(error));
            }
        })));
        receiver
    }

    fn send(&self, message: Message) {
        // If the thread is gone, the next job reports that.
        let _ = self.0.send(message);
    }
}

pub(crate) struct SyncThread {
    settings: PathBuf,
    journal: LazyJournal,
    nearby: Option<Nearby>,
    address_checked: Option<Instant>,
    attempts: HashMap<SyncSubject, Attempts>,
    is_in_sight: bool,
    opened: Instant,
    caught_up_on: Option<NaiveDate>,
}

impl SyncThread {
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
        Ok((self.nearby.insert(open.map_or_else(|| Nearby::open(journal, address), Ok)?), journal))
    }

    fn run(mut self, inbox: &Receiver<Message>) {
        let (mut wait, mut failure) = (Duration::MAX, None);
        loop {
            match inbox.recv_timeout(wait) {
                Ok(first) => [first].into_iter().chain(inbox.try_iter()).for_each(|message| self.take(message)),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
            let round = self.round();
            if round.as_ref().err() != failure.as_ref() {
                failure = round.clone().err();
                tell(Event::Sync(SyncNews::Failure(None, failure.clone())));
            }
            wait = round.unwrap_or(ADDRESS_CHECK);
            // A phone stops the app soon after it leaves the screen. A computer's alarms still ring, so it goes on.
            if cfg!(phone) && !self.is_in_sight {
                (wait, self.nearby, self.address_checked) = (Duration::MAX, None, None);
            }
        }
    }

    fn take(&mut self, message: Message) {
        match message {
            Message::Changed => {}
            Message::InSight(is_in_sight) if is_in_sight == self.is_in_sight => {}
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

    /// Does whatever is due, and returns how long to sleep.
    fn round(&mut self) -> Result<Duration> {
        if !self.settings.exists() {
            self.nearby = None;
            return Ok(Duration::MAX);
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
        let mut wait = nearby.clone().unwrap_or(ADDRESS_CHECK);
        for account in accounts.iter().filter(|account| account.has_a_place) {
            wait = wait.min(self.exchange_if_due(account)?);
        }
        // Read again, since an account's own sync may have brought a party, or changes for one.
        for party in sync::party::connected(self.journal()?)? {
            wait = wait.min(self.exchange_party_if_due(&party)?);
        }
        if self.caught_up_on.is_none() && (self.nearby.is_none() || self.opened.elapsed() > TIME_TO_ANSWER) {
            self.caught_up_on = day;
            day.into_iter().for_each(|day| tell(Event::Sync(SyncNews::CaughtUp(day))));
        }
        nearby.map(|_| wait)
    }

    fn step_nearby(&mut self, accounts: &[Synced], parties: &[Connected]) -> Result<Duration> {
        if !accounts.iter().any(|account| account.is_nearby_on) && !parties.iter().any(|party| party.uses_nearby) {
            (self.nearby, self.address_checked) = (None, None);
            return Ok(Duration::MAX);
        }
        if self.address_checked.is_none_or(|at| at.elapsed() > ADDRESS_CHECK) {
            self.address_checked = Some(Instant::now());
            // Having no local network is normal.
            match sync::local_address() {
                Ok(address) => self.nearby_at(address).map(drop)?,
                Err(_) => self.nearby = None,
            }
        }
        let Some(nearby) = &mut self.nearby else { return Ok(ADDRESS_CHECK) };
        for happened in nearby.step(self.journal.get()?)? {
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
        Ok(NEARBY_STEP)
    }

    fn note_call(&mut self, subject: SyncSubject, has_a_place: bool, is_news: bool, failure: Option<&Error>) {
        // A device that answers must not hide a place that fails.
        if !has_a_place {
            self.note(subject, failure, Duration::ZERO);
        } else if is_news {
            self.attempts.entry(subject).or_default().note_change();
        }
    }

    fn note(&mut self, subject: SyncSubject, failure: Option<&Error>, interval: Duration) {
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

    fn exchange_if_due(&mut self, account: &Synced) -> Result<Duration> {
        let subject = SyncSubject::Account(account.id);
        if self.wait_for(&subject).is_zero() {
            let result = sync::exchange(self.journal()?, Some(account.id));
            self.note(subject.clone(), result.as_ref().err(), interval(account.is_on_a_server));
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
            let result = sync::party::exchange(self.journal()?, &party.party);
            self.note(subject.clone(), result.as_ref().err(), interval(party.is_on_a_server));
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

/// How often a place is asked for changes.
fn interval(is_on_a_server: bool) -> Duration {
    Duration::from_secs(if is_on_a_server { 60 } else { 10 })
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
