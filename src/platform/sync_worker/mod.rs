//! The app's handle on the thread that syncs, so that no command waits for a drive or a network.

mod attempts;
mod thread;
mod watchers;

use std::path::PathBuf;
use std::sync::mpsc::{self, Sender};

use futures_channel::oneshot;
use journal::Clock;
use rules::error::Result;

use self::thread::Message;
pub(crate) use self::thread::SyncThread;
use super::{Event, tell};

#[derive(Clone)]
pub(crate) struct SyncWorker(Sender<Message>);

impl SyncWorker {
    pub fn start(folder: PathBuf, clock: Clock) -> Self {
        let (sender, inbox) = mpsc::channel();
        let thread = SyncThread::new(folder, clock, &sender);
        super::start_thread("sync", move || thread.run(&inbox));
        Self(sender)
    }

    /// Call it when the journal may have changed.
    pub fn wake(&self) {
        self.send(Message::Changed);
    }

    /// Exchanges at once, and then tells `SyncNews::CaughtUp`.
    pub fn catch_up(&self) {
        self.send(Message::Opened);
    }

    #[cfg(android_core)]
    pub fn note_new_files(&self) {
        self.send(watchers::Change::Files.into());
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
