//! The thread that owns the journal, so that no sync of the disk holds up a frame.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

use futures_channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use futures_channel::oneshot;

use super::draft::Drafts;
use crate::clock::Clock;
use crate::error::{Error, Result};
use crate::journal::{Command, Journal, LazyJournal, Pulse, Snapshot, if_any};
use crate::planner::AccountId;
use crate::platform::{Keeper, Ringer, Vigil};

/// How often the clock and other processes' writes are looked at, while the thread is not asleep.
const POLL: Duration = Duration::from_millis(400);

/// A write is heard of before its commit, which waits for the disk. So the thread stays up for this long.
const AFTERMATH: Duration = Duration::from_secs(10);

/// Hands a job's result to whoever waits for it. If nobody does, gives back its error, to be shown anyway.
pub(super) type Reply = Box<dyn FnOnce() -> Option<Error> + Send>;

/// These arrive in order, so whoever gets a reply already has the snapshot that follows from the job.
pub(super) enum Update {
    /// With the drafts, when the account is not the last snapshot's.
    Snapshot(Box<(Snapshot, Option<Drafts>)>),
    Failed(Error),
    Reply(Reply),
}

type Work = Box<dyn FnOnce(&mut LazyJournal) -> Reply + Send>;

/// What a job may have changed on screen.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Reach {
    Nothing,
    Journal,
    /// The open account may be another under the same id.
    Account,
}

enum Message {
    Job(Work, Reach),
    InSight(bool),
    /// The journal or the clock may have changed.
    Stirred,
}

#[derive(Clone)]
pub(super) struct Worker(Sender<Message>);

impl Worker {
    pub fn spawn(folder: PathBuf, clock: Clock, ringer: Ringer) -> (Self, UnboundedReceiver<Update>) {
        let (jobs, inbox) = mpsc::channel();
        let (updates, outbox) = unbounded();
        let keeper = Keeper::start(LazyJournal::new(folder.clone(), clock));
        let rest =
            Rest { folder: folder.clone(), own: jobs.clone(), vigil: None, is_in_sight: true, stirred: Instant::now() };
        let journal = LazyJournal::new(folder, clock);
        std::thread::spawn(move || {
            Thread { journal, ringer, keeper, rest, seen: None, account: None, updates }.run(&inbox)
        });
        (Self(jobs), outbox)
    }

    /// Tells the journal that the user is here. A failure comes as an update.
    pub fn visit(&self) {
        drop(self.submit(Reach::Journal, |journal| if_any(journal.get()?.run(Command::Visit))));
    }

    /// Out of sight, the thread sleeps.
    pub fn set_in_sight(&self, is_in_sight: bool) {
        // If the thread is gone, the next job says so.
        let _ = self.0.send(Message::InSight(is_in_sight));
    }

    /// Queues the job at once, whether or not its result is awaited.
    pub fn submit<T: Send + 'static>(
        &self,
        reach: Reach,
        work: impl FnOnce(&mut LazyJournal) -> Result<T> + Send + 'static,
    ) -> oneshot::Receiver<Result<T>> {
        let (sender, receiver) = oneshot::channel();
        let work = Box::new(|journal: &mut LazyJournal| -> Reply {
            let result = work(journal);
            Box::new(|| sender.send(result).err()?.err())
        });
        // If the thread is gone, the dropped job cancels the receiver, which says so.
        let _ = self.0.send(Message::Job(work, reach));
        receiver
    }
}

/// What decides whether the thread may sleep.
struct Rest {
    folder: PathBuf,
    own: Sender<Message>,
    vigil: Option<Vigil>,
    is_in_sight: bool,
    stirred: Instant,
}

impl Rest {
    fn may_sleep(&mut self, journal: Option<&Journal>) -> bool {
        if self.is_in_sight {
            return false;
        }
        // A phone's system sees to the alarms, and the app looks again on its return.
        if cfg!(phone) {
            return true;
        }
        if self.vigil.is_none() {
            let own = self.own.clone();
            self.vigil = Vigil::start(Some(&self.folder), move || own.send(Message::Stirred).is_ok()).ok();
            self.stirred = Instant::now();
        }
        let set_for_midnight = || self.vigil.as_ref()?.stir_after(journal?.rest_of_the_day().ok()??).ok();
        self.stirred.elapsed() > AFTERMATH && set_for_midnight().is_some()
    }
}

struct Thread {
    rest: Rest,
    journal: LazyJournal,
    ringer: Ringer,
    keeper: Keeper,
    seen: Option<Result<Pulse>>,
    account: Option<AccountId>,
    updates: UnboundedSender<Update>,
}

impl Thread {
    fn run(mut self, inbox: &Receiver<Message>) {
        while !self.updates.is_closed() {
            let wait = if self.rest.may_sleep(self.journal.if_open()) { Duration::MAX } else { POLL };
            match inbox.recv_timeout(wait) {
                Ok(Message::InSight(is_in_sight)) => self.rest.is_in_sight = is_in_sight,
                Ok(Message::Stirred) => self.rest.stirred = Instant::now(),
                Ok(Message::Job(work, reach)) => {
                    let reply = work(&mut self.journal);
                    self.account.take_if(|_| reach == Reach::Account);
                    if reach != Reach::Nothing || self.has_news() {
                        self.publish();
                    }
                    self.send(Update::Reply(reply));
                }
                Err(RecvTimeoutError::Timeout) if self.has_news() => self.publish(),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn pulse(&self) -> Option<Result<Pulse>> {
        self.journal.if_open().map(Journal::pulse)
    }

    fn has_news(&self) -> bool {
        self.pulse() != self.seen
    }

    fn publish(&mut self) {
        // Taken first: a write that comes in between then shows as news, rather than going unseen.
        self.seen = self.pulse();
        let update = self.snapshot().unwrap_or_else(Update::Failed);
        self.send(update);
        self.ringer.reconcile();
        self.keeper.wake();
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
        // The window has closed, which ends the loop.
        let _ = self.updates.unbounded_send(update);
    }
}
