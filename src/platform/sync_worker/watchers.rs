//! What the system can tell the sync thread: that a folder has new files, and that the network has changed.

use std::path::Path;
use std::sync::mpsc::Sender;

pub(super) enum Change {
    #[cfg_attr(all(phone, not(android_core)), expect(dead_code, reason = "iOS tells of no folder"))]
    Files,
    #[cfg_attr(not(any(target_os = "linux", windows)), expect(dead_code, reason = "only these tell of it"))]
    Network,
    /// Another device has come, gone or called.
    Nearby,
}

pub(super) struct Watchers<Message> {
    sender: Sender<Message>,
    #[cfg(not(phone))]
    folders: Option<crate::platform::folder_watcher::FolderWatcher>,
    is_network_watched: bool,
}

impl<Message: From<Change> + Send + 'static> Watchers<Message> {
    pub fn new(sender: Sender<Message>) -> Self {
        Self {
            sender,
            #[cfg(not(phone))]
            folders: None,
            is_network_watched: false,
        }
    }

    /// A function that reports this change, and returns whether anyone still listens.
    pub fn reporter(&self, change: fn() -> Change) -> impl Fn() -> bool + Send + Sync + use<Message> {
        let sender = self.sender.clone();
        move || sender.send(change().into()).is_ok()
    }

    /// Returns whether the folder is watched. One that is missing cannot be.
    #[cfg(not(phone))]
    pub fn watch_folder(&mut self, folder: &Path) -> bool {
        let report = self.reporter(|| Change::Files);
        let start = || crate::platform::folder_watcher::FolderWatcher::start(move || _ = report()).ok();
        self.folders = self.folders.take().or_else(start);
        self.folders.as_mut().is_some_and(|watcher| watcher.watch(folder).is_ok())
    }

    #[cfg(phone)]
    pub fn watch_folder(&mut self, _: &Path) -> bool {
        false
    }

    /// Where the system cannot tell of a new address, it is noticed when the app is next used.
    pub fn watch_network(&mut self) {
        if !std::mem::replace(&mut self.is_network_watched, true) {
            #[cfg(any(target_os = "linux", windows))]
            if sync::watch_addresses(self.reporter(|| Change::Network)).is_err() {
                crate::platform::log::note_unwatched("the network");
            }
        }
    }
}
