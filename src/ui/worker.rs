//! The thread that owns the journal, so that no sync of the disk holds up a frame.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use futures_channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};
use futures_channel::oneshot;

use super::draft::Drafts;
use crate::clock::Clock;
use crate::error::{Error, Result};
use crate::journal::{Journal, LazyJournal, Pulse, Snapshot};
use crate::planner::AccountId;
use crate::platform::Ringer;

/// How often the clock and other processes' writes are looked at. A timer for midnight would sleep
/// through a suspend or a change of zone.
const POLL: Duration = Duration::from_millis(400);

/// What the worker starts from.
#[derive(Clone)]
pub(super) struct Start {
    pub folder: PathBuf,
    pub clock: Clock,
    pub ringer: Ringer,
}

impl PartialEq for Start {
    fn eq(&self, other: &Self) -> bool {
        self.folder == other.folder
    }
}

/// Hands a job's result to whoever waits for it. If nobody does, gives back its error, to be shown anyway.
pub(super) type Reply = Box<dyn FnOnce() -> Option<Error> + Send>;

/// These arrive in order, so whoever gets a reply already has the snapshot that follows from the job.
pub(super) enum Update {
    /// With the drafts, when the account is not the last snapshot's.
    Snapshot(Box<Snapshot>, Option<Drafts>),
    Failed(Error),
    Reply(Reply),
}

type Work = Box<dyn FnOnce(Result<&mut Journal>) -> Reply + Send>;

struct Job {
    work: Work,
    redraws: bool,
}

#[derive(Clone)]
pub(super) struct Worker(Sender<Job>);

impl Worker {
    pub fn spawn(Start { folder, clock, ringer }: Start) -> (Self, UnboundedReceiver<Update>) {
        let (jobs, inbox) = mpsc::channel();
        let (updates, outbox) = unbounded();
        let journal = LazyJournal::new(folder, clock);
        std::thread::spawn(move || Thread { journal, ringer, seen: None, account: None, updates }.run(&inbox));
        (Self(jobs), outbox)
    }

    /// Queues the job at once, whether or not its result is awaited.
    pub fn submit<T: Send + 'static>(
        &self,
        redraws: bool,
        work: impl FnOnce(&mut Journal) -> Result<T> + Send + 'static,
    ) -> oneshot::Receiver<Result<T>> {
        let (sender, receiver) = oneshot::channel();
        let work = Box::new(|journal: Result<&mut Journal>| -> Reply {
            let result = journal.and_then(work);
            Box::new(|| sender.send(result).err()?.err())
        });
        // If the thread is gone, the dropped job cancels the receiver, which says so.
        let _ = self.0.send(Job { work, redraws });
        receiver
    }
}

struct Thread {
    journal: LazyJournal,
    ringer: Ringer,
    seen: Option<Result<Pulse>>,
    account: Option<AccountId>,
    updates: UnboundedSender<Update>,
}

impl Thread {
    fn run(mut self, inbox: &Receiver<Job>) {
        while !self.updates.is_closed() {
            match inbox.recv_timeout(POLL) {
                Ok(Job { work, redraws }) => {
                    let reply = work(self.journal.get());
                    if redraws || self.has_news() {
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
    }

    fn snapshot(&mut self) -> Result<Update> {
        let before = self.account;
        let journal = self.journal.get()?;
        let snapshot = journal.snapshot()?;
        let account = snapshot.today.as_ref().map(|today| today.account.id);
        let drafts = account.filter(|_| account != before).map(|account| Drafts::load(journal, account)).transpose()?;
        self.account = account;
        Ok(Update::Snapshot(Box::new(snapshot), drafts))
    }

    fn send(&self, update: Update) {
        // The window has closed, which ends the loop.
        let _ = self.updates.unbounded_send(update);
    }
}
