//! Words for a screen reader alone.

use dioxus::prelude::*;

/// With a count, or the same words twice in a row would be no change, and go unsaid.
#[derive(Clone, Copy, Default, PartialEq)]
pub(in crate::ui) struct Speech(Signal<(u32, String)>);

impl Speech {
    pub fn say(mut self, words: String) {
        self.0.with_mut(|latest| *latest = (latest.0.wrapping_add(1), words));
    }

    pub fn latest(self) -> (u32, String) {
        self.0.cloned()
    }
}
