//! The Today tab's state: the selection, the search text and the add bar.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use dioxus::prelude::*;
use rules::hero::Hero;
use rules::planner::TaskId;

use crate::ui::draft::Drafts;

#[derive(Clone, Copy, Default)]
pub(in crate::ui) struct TodayState {
    /// `None` unless the user is choosing rows.
    pub selected: Signal<Option<BTreeSet<TaskId>>>,
    /// What is typed in the search field.
    pub query: Signal<String>,
    /// The hero as they will be after a tick. The bars show this until the journal has answered.
    pub expected_hero: Signal<Option<Hero>>,
    pub is_cheering: Signal<bool>,
    /// The day chosen in the calendar. `None` is today.
    pub calendar_day: Signal<Option<NaiveDate>>,
    pub add_bar: Signal<String>,
    /// The words of the add bar's chips that were tapped away.
    pub dismissed_chips: Signal<Vec<String>>,
    /// Pasted lines that were unclear, and typed text that a link took the place of. They are put into the add bar one at a time.
    pub waiting_lines: Signal<Vec<String>>,
}

impl TodayState {
    pub fn begin_account(mut self, drafts: &Drafts) {
        self.selected.set(None);
        self.add_bar.set(drafts.add_bar.clone());
        self.dismissed_chips.set(drafts.dismissed_chips.clone());
        self.waiting_lines.set(drafts.waiting_lines.clone());
    }
}
