//! What the system has to say to the window. It waits here if the window is not up yet.

use std::sync::{LazyLock, Mutex, PoisonError};

use futures_channel::mpsc::{UnboundedReceiver, UnboundedSender, unbounded};

use super::{Arrival, Permissions};
use crate::alarms::Ring;
use crate::error::Error;

pub(crate) enum Event {
    /// The user tapped this ring's notification.
    Opened(Ring),
    /// The alarms that no notification could carry.
    #[cfg(not(phone))]
    Banners(Vec<crate::alarms::Notice>),
    Permissions(Permissions),
    #[cfg(android_core)]
    Back,
    /// The app has come to the front.
    #[cfg(phone)]
    Returned,
    Story(Arrival),
    /// A file to import has been picked, and is on its way.
    Reading,
    File(crate::error::Result<super::PickedFile>),
    #[cfg(not(target_os = "android"))]
    CopyFolder(crate::backup::CopyFolder),
    /// The backups, or their copies, are not what they were.
    BackedUp,
    #[cfg(not(target_os = "ios"))]
    Exported,
    Failed(Error),
}

type Channel = (UnboundedSender<Event>, Mutex<Option<UnboundedReceiver<Event>>>);

static EVENTS: LazyLock<Channel> = LazyLock::new(|| {
    let (sender, receiver) = unbounded();
    (sender, Mutex::new(Some(receiver)))
});

pub(crate) fn tell(event: Event) {
    // Only a window that has closed is no longer listening.
    let _ = EVENTS.0.unbounded_send(event);
}

/// Gives the events to the first caller alone.
pub(crate) fn listen() -> Option<UnboundedReceiver<Event>> {
    EVENTS.1.lock().unwrap_or_else(PoisonError::into_inner).take()
}
