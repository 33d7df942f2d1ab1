//! Events from the system to the window. They are queued while no page is listening.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::task::{Poll, Waker};

use formats::story_library::LoadedStory;
use games::story::Files;
use rules::alarms::Ring;
use rules::error::Error;
use rules::planner::AccountId;
use text::Message;

use super::Permissions;

pub(crate) enum Event {
    /// The user tapped this ring's notification.
    Opened(Ring),
    /// The alarms to show as banners, because no notification with buttons could be shown.
    #[cfg(not(phone))]
    Banners(Vec<rules::alarms::Notice>),
    Permissions(Permissions),
    #[cfg(android_core)]
    Back,
    /// A `herosjournal://` link has opened the app.
    Link(String),
    Story(PickedStory),
    /// A file to import has been picked, and is being read.
    Reading,
    File(rules::error::Result<journal::files::PickedFile>),
    #[cfg(not(target_os = "android"))]
    #[cfg_attr(not(feature = "window"), allow(dead_code, reason = "a browser cannot pick one"))]
    CopyFolder(journal::backup::CopyFolder),
    /// The backups or their copies have changed.
    BackedUp,
    #[cfg(not(target_os = "ios"))]
    #[cfg_attr(not(feature = "window"), allow(dead_code, reason = "a browser shows its own downloads"))]
    Exported,
    Sync(SyncNews),
    Failed(Error),
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum SyncSubject {
    Account(AccountId),
    Party(String),
}

pub(crate) enum SyncNews {
    /// All that could be fetched on this day has been merged, so the morning report may show.
    CaughtUp(chrono::NaiveDate),
    Received(AccountId, sync::Exchanged),
    PartyReceived(sync::party::PartyExchanged),
    /// The failure that lasts, or `None` once it has ended. With no subject, it concerns them all.
    Failure(Option<SyncSubject>, Option<Error>),
    /// The pairing code has been used, or has ended for this reason.
    Paired(rules::error::Result<()>),
    #[cfg_attr(not(any(feature = "window", android_core)), allow(dead_code, reason = "a browser cannot pick one"))]
    FolderPicked(sync::Location),
    /// A folder that the user has granted has new files.
    #[cfg(android_core)]
    NewFiles,
}

struct EventQueue {
    waiting: VecDeque<Event>,
    /// The number of listeners made so far. Only the newest gets events.
    listeners: u32,
    waker: Option<Waker>,
}

static MAILBOX: Mutex<EventQueue> = Mutex::new(EventQueue { waiting: VecDeque::new(), listeners: 0, waker: None });

fn mailbox() -> MutexGuard<'static, EventQueue> {
    MAILBOX.lock().unwrap_or_else(PoisonError::into_inner)
}

pub(crate) fn tell(event: Event) {
    let waker = {
        let mut mailbox = mailbox();
        mailbox.waiting.push_back(event);
        mailbox.waker.take()
    };
    waker.into_iter().for_each(Waker::wake);
}

pub(crate) struct Listener(u32);

/// Starts listening, and replaces any earlier listener. Unread events are kept, so a reloaded page misses none.
pub(crate) fn listen() -> Listener {
    let mut mailbox = mailbox();
    mailbox.listeners += 1;
    Listener(mailbox.listeners)
}

impl Listener {
    /// Waits for the next event. `None` once a newer listener has replaced this one.
    pub async fn next(&self) -> Option<Event> {
        poll_fn(|context| {
            let mut mailbox = mailbox();
            if mailbox.listeners != self.0 {
                return Poll::Ready(None);
            }
            mailbox.waker = Some(context.waker().clone());
            mailbox.waiting.pop_front().map_or(Poll::Pending, |event| Poll::Ready(Some(event)))
        })
        .await
    }
}

/// What became of a story that was picked.
pub(crate) enum PickedStory {
    Checking,
    Sound(Box<LoadedStory>, Files),
    Refused(Vec<Message>),
}

#[cfg(feature = "window")]
pub(super) fn in_the_background(work: impl FnOnce() -> rules::error::Result<()> + Send + 'static) {
    std::thread::spawn(|| work().unwrap_or_else(|error| tell(Event::Failed(error))));
}
