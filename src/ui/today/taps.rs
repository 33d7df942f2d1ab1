//! A double tap must neither untick, nor count as a second dose.

use std::time::{Duration, Instant};

use dioxus::prelude::*;

const DOUBLE_TAP: Duration = Duration::from_millis(300);

#[derive(Clone, Copy)]
pub(super) struct Taps(CopyValue<Option<Instant>>);

pub(super) fn use_single_taps() -> Taps {
    use_hook(|| Taps(CopyValue::new(None)))
}

impl Taps {
    /// Notes a tap, and says whether it is one of its own.
    pub fn is_new(&mut self) -> bool {
        self.0.write().replace(Instant::now()).is_none_or(|last| last.elapsed() >= DOUBLE_TAP)
    }
}
