//! Starts the app's long-lived threads.

use super::events::{Event, tell};

/// The name shows in a debugger, and lets the benchmark tell our threads from the libraries'.
pub(crate) fn start_thread(name: &str, work: impl FnOnce() + Send + 'static) {
    if let Err(error) = std::thread::Builder::new().name(format!("hj-{name}")).spawn(work) {
        tell(Event::Failed(error.into()));
    }
}
