//! The thread that owns the journal, so that slow disk writes never freeze the screen.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use futures_channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use futures_channel::oneshot;
use journal::{ChangeToken, Clock, Command, Journal, Snapshot, if_any};
use rules::error::{Error, Result};
use rules::planner::AccountId;

use super::draft::Drafts;
use crate::platform::{AlarmService, BackupWorker, JournalWatcher, LazyJournal, SyncWorker};

/// Sends a job's result to its caller. If the caller is no longer waiting, returns any error so that it can be shown.
pub(super) type Reply = Box<dyn FnOnce() -> Option<Error> + Send>;

/// A message from the worker to the page. A job's snapshot always arrives before its reply.
pub(super) enum Update {
    /// Includes the drafts if the account has changed since the last snapshot.
    Snapshot(Box<(Snapshot, Option<Drafts>)>),
    Failed(Error),
    Reply(Reply),
}

type Work = Box<dyn FnOnce(&mut LazyJournal) -> Reply + Send>;

/// What a job may have changed on screen.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Affects {
    Nothing,
    Journal,
    /// The account may have been replaced, even if its id is the same.
    Account,
}

enum Message {
    Job(Work, Affects),
    Attach(UnboundedSender<Update>),
    InSight(bool),
    /// The journal or the clock may have changed.
    Woken,
}

#[derive(Clone)]
pub(super) struct Worker {
    jobs: Sender<Message>,
    pub sync: SyncWorker,
    pub clock: Clock,
}

impl Worker {
    pub fn spawn(folder: PathBuf, clock: Clock, alarm_service: AlarmService) -> Self {
        let (jobs, inbox) = mpsc::channel();
        let updates = unbounded().0;
        let backups = BackupWorker::start(LazyJournal::new(folder.clone(), clock));
        let own = jobs.clone();
        let watcher = JournalWatcher::start(move || own.send(Message::Woken).is_ok());
        let (sync, journal) = (SyncWorker::start(folder.clone(), clock), LazyJournal::new(folder, clock));
        let thread = WorkerThread {
            journal,
            alarm_service,
            backups,
            sync: sync.clone(),
            watcher,
            is_in_sight: true,
            seen: None,
            account: None,
            updates,
        };
        crate::platform::start_thread("journal", move || thread.run(&inbox));
        Self { jobs, sync, clock }
    }

    /// Sends all updates to a new page from now on. Its first snapshot comes with the next change or visit.
    pub fn attach(&self) -> UnboundedReceiver<Update> {
        let (updates, outbox) = unbounded();
        // If the thread is gone, the next job reports the error.
        let _ = self.jobs.send(Message::Attach(updates));
        outbox
    }

    /// Tells the journal that the user is here. A failure comes as an update.
    pub fn visit(&self) {
        drop(self.submit(Affects::Journal, |journal| if_any(journal.get()?.run(Command::Visit))));
        self.sync.catch_up();
    }

    /// Tells the thread whether the app is visible. Call it at each touch too.
    pub fn set_in_sight(&self, is_in_sight: bool) {
        // If the thread is gone, the next job reports the error.
        let _ = self.jobs.send(Message::InSight(is_in_sight));
        self.sync.set_in_sight(is_in_sight);
    }

    /// Queues the job at once, whether or not its result is awaited.
    pub fn submit<T: Send + 'static>(
        &self,
        reach: Affects,
        work: impl FnOnce(&mut LazyJournal) -> Result<T> + Send + 'static,
    ) -> oneshot::Receiver<Result<T>> {
        let (sender, receiver) = oneshot::channel();
        let work = Box::new(|journal: &mut LazyJournal| -> Reply {
            let result = work(journal);
            Box::new(|| sender.send(result).err()?.err())
        });
        // If the thread is gone, the job is dropped and the receiver gets an error.
        let _ = self.jobs.send(Message::Job(work, reach));
        receiver
    }
}

struct WorkerThread {
    watcher: JournalWatcher,
    is_in_sight: bool,
    journal: LazyJournal,
    alarm_service: AlarmService,
    backups: BackupWorker,
    sync: SyncWorker,
    seen: Option<Result<ChangeToken>>,
    account: Option<AccountId>,
    updates: UnboundedSender<Update>,
}

impl WorkerThread {
    fn run(mut self, inbox: &Receiver<Message>) {
        loop {
            let wait =
                if self.is_needed() { self.watcher.time_to_sleep(self.journal.if_open()) } else { Duration::MAX };
            match inbox.recv_timeout(wait) {
                Ok(Message::Attach(updates)) => (self.updates, self.account, self.is_in_sight) = (updates, None, true),
                Ok(Message::InSight(is_in_sight)) => {
                    self.is_in_sight = is_in_sight;
                    self.look();
                }
                Ok(Message::Job(work, reach)) => {
                    let reply = work(&mut self.journal);
                    self.account.take_if(|_| reach == Affects::Account);
                    if reach != Affects::Nothing || self.has_news() {
                        self.publish();
                    }
                    self.send(Update::Reply(reply));
                }
                Ok(Message::Woken) | Err(RecvTimeoutError::Timeout) => self.look(),
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    /// On a phone the system rings the alarms, so a hidden app has nothing to do.
    fn is_needed(&self) -> bool {
        self.is_in_sight || !cfg!(phone)
    }

    fn look(&mut self) {
        let journal = self.journal.if_open().filter(|_| self.is_needed());
        self.watcher.begin_look(journal);
        if self.is_needed() && self.has_news() {
            self.publish();
        }
    }

    fn change_token(&self) -> Option<Result<ChangeToken>> {
        self.journal.if_open().map(Journal::change_token)
    }

    fn has_news(&self) -> bool {
        self.change_token() != self.seen
    }

    fn publish(&mut self) {
        // Read the token before the snapshot, so that a write between the two is noticed at the next check.
        self.seen = self.change_token();
        let update = self.snapshot().unwrap_or_else(Update::Failed);
        self.send(update);
        self.alarm_service.reconcile();
        self.backups.wake();
        self.sync.wake();
    }

    fn snapshot(&mut self) -> Result<Update> {
        let before = self.account;
        let journal = self.journal.get()?;
        let snapshot = journal.snapshot()?;
        let account = snapshot.today.as_ref().map(|today| today.account.id);
        let drafts = account.filter(|_| account != before).map(|account| Drafts::load(journal, account)).transpose()?;
        self.account = account;
        Ok(Update::Snapshot(Box::new((snapshot, drafts))))
    }

    fn send(&self, update: Update) {
        // If there is no page, the update can be dropped: the next page gets a fresh snapshot.
        let _ = self.updates.unbounded_send(update);
    }
}
