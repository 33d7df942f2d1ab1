//! The thread that takes the daily snapshot while the app runs, so that no tick waits for it.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use super::{Event, doors, tell};
use crate::error::Result;
use crate::journal::LazyJournal;

/// A full disk is not tried again at every tick.
const REST: Duration = Duration::from_secs(600);

#[derive(Clone)]
pub(crate) struct Keeper(Sender<()>);

impl Keeper {
    pub fn start(journal: LazyJournal) -> Self {
        let (sender, inbox) = mpsc::channel();
        std::thread::spawn(move || run(journal, &inbox));
        Self(sender)
    }

    /// The day or the journal may have changed.
    pub fn wake(&self) {
        // Its thread ends only with the app.
        let _ = self.0.send(());
    }
}

fn run(mut journal: LazyJournal, inbox: &Receiver<()>) {
    let (mut snapshots, mut copies) = (Chore::default(), Chore::default());
    while inbox.recv().is_ok() {
        inbox.try_iter().for_each(drop);
        // The window says why a journal will not open.
        let Ok(journal) = journal.get() else { continue };
        let (backups, mut has_taken_one) = (journal.backups(), false);
        snapshots.attempt(None, || journal.back_up_daily().map(|is_taken| has_taken_one = is_taken));
        let copy_folder = backups.copy_folder();
        let place = copy_folder.clone().ok().flatten().map(|folder| folder.place);
        copies.attempt(place, || backups.chores()?.map_or(Ok(()), |chores| doors::copy_backups(&backups, &chores)));
        if has_taken_one || copy_folder != backups.copy_folder() {
            tell(Event::BackedUp);
        }
    }
}

#[derive(Default)]
struct Chore {
    /// With the place that it was for.
    failed: Option<(Instant, Option<String>)>,
}

impl Chore {
    /// A failure is told once, until the chore has worked again or is for another place.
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
