//! Wakes the window's worker when the journal or the clock may have changed, so that it need not keep looking.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use journal::Journal;

use super::own_writes::on_write;
use super::wake_watcher::WakeWatcher;

/// A file's change is reported before its commit has ended. This is the wait for that.
const COMMIT: Duration = Duration::from_millis(30);
/// How often to look if the system cannot watch the folder, or the clock.
#[cfg(not(phone))]
const FOLDER_UNWATCHED: Duration = Duration::from_secs(1);
const CLOCK_UNWATCHED: Duration = Duration::from_secs(60);

pub(crate) struct JournalWatcher {
    #[cfg_attr(phone, expect(dead_code, reason = "no folder is watched there"))]
    wake: Arc<dyn Fn() -> bool + Send + Sync>,
    /// One commit makes many events, and one wake is enough for them all.
    is_woken: Arc<AtomicBool>,
    is_mid_write: bool,
    clock: Option<WakeWatcher>,
    #[cfg(not(phone))]
    folder: Option<(super::folder_watcher::FolderWatcher, crate::link_inbox::LinkInbox)>,
}

impl JournalWatcher {
    /// `wake` returns false once nobody is left to wake.
    pub fn start(wake: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        let is_woken = Arc::new(AtomicBool::new(false));
        let flag = is_woken.clone();
        let wake = Arc::new(move || flag.swap(true, Ordering::SeqCst) || wake());
        let (after_a_write, on_time) = (wake.clone(), wake.clone());
        on_write(move || after_a_write());
        Self {
            wake,
            is_woken,
            is_mid_write: false,
            clock: WakeWatcher::start(move || on_time()).ok(),
            #[cfg(not(phone))]
            folder: None,
        }
    }

    /// Call it on waking, before reading the journal.
    pub fn begin_look(&mut self, journal: Option<&Journal>) {
        self.is_woken.store(false, Ordering::SeqCst);
        // The read that follows meets any failure too, and it is shown then.
        self.is_mid_write = journal.is_some_and(|journal| journal.is_being_written() == Ok(true));
        #[cfg(not(phone))]
        if let Some((_, inbox)) = &self.folder {
            super::desktop::deliver_link(inbox);
        }
    }

    /// How long the worker may sleep unless it is woken.
    pub fn time_to_sleep(&mut self, journal: Option<&Journal>) -> Duration {
        let Some(journal) = journal else { return Duration::MAX };
        #[cfg(not(phone))]
        if self.watch_folder(journal.folder()).is_err() {
            static ONCE: std::sync::Once = std::sync::Once::new();
            ONCE.call_once(|| super::log::note_unwatched("the journal's folder"));
            return FOLDER_UNWATCHED;
        }
        match journal.time_until_the_next_change() {
            _ if self.is_mid_write => COMMIT,
            Ok(None) => Duration::MAX,
            Ok(Some(wait)) if self.clock.as_ref().is_some_and(|clock| clock.wake_after(wait).is_ok()) => Duration::MAX,
            // A phone does not sleep with the app in sight, and the app looks again when it comes back.
            Ok(Some(wait)) if cfg!(phone) => wait,
            Ok(Some(wait)) => wait.min(CLOCK_UNWATCHED),
            Err(_) => CLOCK_UNWATCHED,
        }
    }

    #[cfg(not(phone))]
    fn watch_folder(&mut self, folder: &std::path::Path) -> notify::Result<()> {
        if self.folder.is_none() {
            let wake = self.wake.clone();
            let mut watcher = super::folder_watcher::FolderWatcher::start(move || _ = wake())?;
            watcher.watch(folder)?;
            self.folder = Some((watcher, crate::link_inbox::LinkInbox::open(folder)?));
            // For what was written before the watch began.
            (self.wake)();
        }
        Ok(())
    }
}
