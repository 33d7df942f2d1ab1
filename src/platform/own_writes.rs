//! Tells the window's worker that another thread of this process may have written to the journal.

use std::sync::{Mutex, PoisonError};

type Listener = Box<dyn Fn() -> bool + Send>;

static LISTENERS: Mutex<Vec<Listener>> = Mutex::new(Vec::new());

/// Calls `wake` after each such write, until it returns false.
pub(crate) fn on_write(wake: impl Fn() -> bool + Send + 'static) {
    LISTENERS.lock().unwrap_or_else(PoisonError::into_inner).push(Box::new(wake));
}

pub(super) fn note_write() {
    LISTENERS.lock().unwrap_or_else(PoisonError::into_inner).retain(|wake| wake());
}
