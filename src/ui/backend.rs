//! Starts the threads behind the screens, and gives them a page.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::LazyLock;

use dioxus::prelude::*;
use journal::Clock;

use super::art_css;
use super::shell::{Start, root};
use super::system_requests::SystemRequests;
use super::worker::Worker;
use crate::platform::{AlarmService, LazyJournal};

/// The threads that keep running when the page is replaced, as after a browser reload or when a phone kills it.
#[derive(Clone)]
pub(super) struct Backend {
    pub worker: Worker,
    alarm_service: AlarmService,
}

impl Backend {
    pub fn start(folder: PathBuf, clock: Clock) -> Self {
        crate::platform::log::start(&folder);
        let alarm_service = AlarmService::start(LazyJournal::new(folder.clone(), clock));
        // The art is drawn and the journal opens while the web view starts.
        std::thread::spawn(|| LazyLock::force(&art_css::ART));
        Self { worker: Worker::spawn(folder, clock, alarm_service.clone()), alarm_service }
    }

    /// Creates a page that replaces any earlier one. It stays blank until `Worker::visit` is called.
    /// `prepare` runs in the page before anything is drawn.
    pub fn new_page(&self, outside: SystemRequests, prepare: fn()) -> VirtualDom {
        let updates = Rc::new(RefCell::new(self.worker.attach()));
        let start = Start { worker: self.worker.clone(), alarm_service: self.alarm_service.clone(), updates, prepare };
        VirtualDom::new_with_props(root, start).with_root_context(outside)
    }
}
