//! A double tap must not untick, count as a second dose, or buy twice.

use std::time::{Duration, Instant};

use dioxus::prelude::*;

#[derive(Clone, Copy)]
pub(in crate::ui) struct Taps {
    last: CopyValue<Option<Instant>>,
    gap: Duration,
}

pub(in crate::ui) fn use_single_taps() -> Taps {
    use_hook(|| Taps { last: CopyValue::new(None), gap: Duration::from_millis(300) })
}

/// For what costs something, where even a slow double tap is one tap.
pub(in crate::ui) fn use_careful_taps() -> Taps {
    use_hook(|| Taps { last: CopyValue::new(None), gap: Duration::from_millis(600) })
}

impl Taps {
    /// Notes a tap, and says whether it is one of its own.
    pub fn is_new(&mut self) -> bool {
        self.last.write().replace(Instant::now()).is_none_or(|last| last.elapsed() >= self.gap)
    }
}
