//! Tells a thread when a file in a folder changes. A phone needs none: no other program writes to the app's folder.

use std::path::Path;

use notify::{Config, Event, EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

/// Watches until it is dropped.
pub(crate) struct FolderWatcher(RecommendedWatcher);

impl FolderWatcher {
    /// `wake` is also called if events may have been lost.
    pub fn start(wake: impl Fn() + Send + 'static) -> notify::Result<Self> {
        // Reading a file is no change, or each look would lead to another.
        let changes = Config::default().with_event_kinds(EventKindMask::CORE);
        RecommendedWatcher::new(move |_: notify::Result<Event>| wake(), changes).map(Self)
    }

    /// Call it again for a folder that may have been deleted and made anew.
    pub fn watch(&mut self, folder: &Path) -> notify::Result<()> {
        self.0.watch(folder, RecursiveMode::NonRecursive)
    }
}
