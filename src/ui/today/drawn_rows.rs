//! Draws only the rows of a long list that are near the screen. `assets/scripts/drawn-rows.js` says which those are.

use std::collections::HashMap;
use std::ops::Range;

use dioxus::prelude::*;
use rules::planner::TaskId;

use crate::ui::bridge;
use crate::ui::filter::Filter;
use crate::ui::signals::update;

/// How many rows fill the screen, until the page has said.
const USUAL_SCREENFUL: usize = 14;

/// The lists that are on the page.
#[derive(Clone, Copy)]
pub(in crate::ui) struct DrawnLists {
    all: CopyValue<HashMap<u32, DrawnList>>,
    last_id: CopyValue<u32>,
    search: Signal<Option<Filter>>,
    /// How many rows fill the screen, outside a search and in one, where the keyboard leaves less room.
    screenfuls: CopyValue<[Option<usize>; 2]>,
    /// A row to scroll near to, so that the page asks for it.
    pub wanted: Signal<Option<TaskId>>,
}

impl DrawnLists {
    pub fn new(search: Signal<Option<Filter>>) -> Self {
        let (all, last_id, screenfuls, wanted) = Default::default();
        Self { all, last_id, search, screenfuls, wanted }
    }

    pub fn draw(self, list: u32, rows: Range<usize>) {
        let list = self.all.peek().get(&list).copied();
        list.into_iter().for_each(|mut list| list.range.set(rows.clone()));
    }

    /// How many rows a page shows before they have been measured.
    pub fn screenful(self) -> usize {
        self.screenfuls.peek()[self.slot()].unwrap_or(USUAL_SCREENFUL)
    }

    pub fn set_screenful(mut self, rows: usize) {
        let slot = self.slot();
        self.screenfuls.write()[slot] = Some(rows);
    }

    fn slot(self) -> usize {
        self.search.peek().is_some().into()
    }

    /// Goes to the top, and draws one screenful. For a change of most rows, which would be slow with those off the screen.
    pub fn start_over(self) {
        self.all.peek().values().for_each(|list| update(list.range, self.first_rows(list.above)));
        bridge::scroll_to_top();
    }

    fn first_rows(self, above: Option<RowsAbove>) -> Range<usize> {
        0..self.screenful().saturating_sub(above.map_or(0, |above| above.0(())))
    }
}

#[derive(Clone, Copy)]
struct DrawnList {
    range: Signal<Range<usize>>,
    above: Option<RowsAbove>,
}

/// Counts the rows that the page has above a list. A page with several lists gives this to each as context.
#[derive(Clone, Copy)]
pub(super) struct RowsAbove(pub Callback<(), usize>);

/// One list while it is drawn. Each row counts as one, and so does each heading within it.
pub(super) struct DrawnRows {
    id: u32,
    range: Range<usize>,
    count: usize,
    passed: usize,
}

pub(super) fn use_drawn_rows(count: usize, index_of: impl Fn(TaskId) -> Option<usize> + 'static) -> DrawnRows {
    let mut lists = use_context::<DrawnLists>();
    let (id, range) = use_hook(|| {
        let (id, above) = (lists.last_id.cloned() + 1, try_consume_context());
        let range = Signal::new(lists.first_rows(above));
        lists.last_id.set(id);
        lists.all.write().insert(id, DrawnList { range, above });
        (id, range)
    });
    // The lists are gone first when the whole page is.
    use_drop(move || _ = lists.all.try_write().map(|mut all| all.remove(&id)));
    use_effect(move || {
        let Some(index) = (lists.wanted)().and_then(&index_of) else { return };
        lists.wanted.set(None);
        bridge::tell_page("seek-row", &serde_json::json!({ "list": id, "index": index }));
    });
    // A list that has become shorter shows its end.
    let Range { start, end } = range.cloned();
    let start = if start > count { count.saturating_sub(lists.screenful()) } else { start };
    DrawnRows { id, range: start..end.clamp(start, count), count, passed: 0 }
}

impl DrawnRows {
    /// Which of the next `count` rows to draw, counted from the first of them.
    pub fn next(&mut self, count: usize) -> Range<usize> {
        let own = |index: usize| index.saturating_sub(self.passed).min(count);
        let range = own(self.range.start)..own(self.range.end);
        self.passed += count;
        range
    }

    pub fn has_next_heading(&mut self) -> bool {
        !self.next(1).is_empty()
    }

    /// Puts the rows between two gaps, which stand in for those that are not drawn.
    pub fn between_gaps(self, rows: Element) -> Element {
        rsx! {
            div { class: "drawn-rows", "data-rows": self.id, "data-first": self.range.start, "data-count": self.count,
                div { class: "gap" }
                {rows}
                div { class: "gap" }
            }
        }
    }
}
