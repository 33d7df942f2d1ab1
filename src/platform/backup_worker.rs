//! The thread that takes the daily backup while the app runs, so that ticking a task never waits for it.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use rules::error::Result;

use super::{Event, LazyJournal, copy_backups, tell};

/// How long to wait after a failure, such as a full disk, before trying again.
const REST: Duration = Duration::from_secs(600);

#[derive(Clone)]
pub(crate) struct BackupWorker(Sender<()>);

impl BackupWorker {
    pub fn start(journal: LazyJournal) -> Self {
        let (sender, inbox) = mpsc::channel();
        super::start_thread("backups", move || run(journal, &inbox));
        Self(sender)
    }

    /// Asks the thread to check whether a backup is due. Call it when the day or the journal may have changed.
    pub fn wake(&self) {
        // The thread runs until the app ends.
        let _ = self.0.send(());
    }
}

fn run(mut journal: LazyJournal, inbox: &Receiver<()>) {
    let (mut snapshots, mut copies) = (RetriedJob::default(), RetriedJob::default());
    while inbox.recv().is_ok() {
        inbox.try_iter().for_each(drop);
        if can_stay_closed(&journal) {
            continue;
        }
        let locale = journal.locale();
        // No need to report this error: the window already shows why the journal will not open.
        let Ok(journal) = journal.get() else { continue };
        let (backups, mut has_taken_one) = (journal.backups(), false);
        snapshots.attempt(None, || journal.back_up_daily().map(|is_taken| has_taken_one = is_taken));
        let copy_folder = backups.copy_folder();
        let place = copy_folder.clone().ok().flatten().map(|folder| folder.place);
        copies.attempt(place, || {
            backups.pending_copies()?.map_or(Ok(()), |pending_copies| copy_backups(&backups, &pending_copies, locale))
        });
        if has_taken_one || copy_folder != backups.copy_folder() {
            tell(Event::BackedUp);
        }
    }
}

/// After the day's first start there is usually nothing to do, and an open journal takes memory.
fn can_stay_closed(journal: &LazyJournal) -> bool {
    let backups = journal.backups();
    journal.if_open().is_none()
        && journal.clock().now().and_then(|now| backups.is_daily_due(now)) == Ok(false)
        && matches!(backups.pending_copies(), Ok(None))
}

#[derive(Default)]
struct RetriedJob {
    /// When the job last failed, and the folder it was copying to, if any.
    failed: Option<(Instant, Option<String>)>,
}

impl RetriedJob {
    /// Runs `work` unless it failed recently. A failure is reported once, until the job succeeds or `place` changes.
    fn attempt(&mut self, place: Option<String>, work: impl FnOnce() -> Result<()>) {
        self.failed.take_if(|(_, earlier)| *earlier != place);
        if self.failed.as_ref().is_some_and(|(at, _)| at.elapsed() < REST) {
            return;
        }
        let failure = work().err();
        let earlier = std::mem::replace(&mut self.failed, failure.as_ref().map(|_| (Instant::now(), place)));
        failure.filter(|_| earlier.is_none()).into_iter().for_each(|error| tell(Event::Failed(error)));
    }
}
