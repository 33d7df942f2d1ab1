//! Today's lists as signals: one for each row, and one for each list's order.
//! A tick changes its row's signal and a count, so the list itself is not drawn again.

use std::collections::{BTreeMap, HashMap, HashSet};

use chrono::{Days, NaiveDate};
use dioxus::prelude::*;

use super::filter::Filter;
use super::state::update;
use crate::hero::Kind;
use crate::journal::TaskView;
use crate::planner::{Place, TaskId, search};

/// How far ahead Upcoming shows a repeat's later dates.
const FORESIGHT: Days = Days::new(7);

pub(super) type Row = Signal<TaskView>;

/// It lives as long as the app, whichever component's event made it.
fn lasting<T: 'static>(value: T) -> Signal<T> {
    Signal::new_in_scope(value, ScopeId::APP)
}

#[derive(Clone, Copy, PartialEq)]
pub(super) struct List {
    pub rows: Signal<Vec<(TaskId, Row)>>,
    pub done: Signal<usize>,
    pub to_do: Signal<usize>,
}

impl List {
    fn new() -> Self {
        Self { rows: lasting(Vec::new()), done: lasting(0), to_do: lasting(0) }
    }

    pub fn index_of(&self, id: TaskId) -> Option<usize> {
        self.rows.read().iter().position(|(other, _)| *other == id)
    }

    fn fill(self, rows: &[Row]) {
        update(self.rows, rows.iter().map(|row| (row.peek().id, *row)).collect());
        update(self.done, rows.iter().filter(|row| row.peek().done).count());
        update(self.to_do, rows.iter().filter(|row| row.peek().is_to_do()).count());
    }
}

#[derive(Clone, Default, PartialEq)]
pub(super) struct DayToCome {
    pub rows: Vec<(TaskId, Row)>,
    /// Repeats that have their row on an earlier day.
    pub again: Vec<(TaskId, Row)>,
}

#[derive(Clone, Copy)]
pub(super) struct Lists {
    pub habits: List,
    pub tallies: List,
    pub tasks: List,
    pub upcoming: Signal<BTreeMap<NaiveDate, DayToCome>>,
    /// By each task's first tag, and then those with none.
    pub someday: Signal<Vec<(Option<String>, List)>>,
    /// Every tag in use, by the alphabet.
    pub tags: Signal<Vec<String>>,
    /// `None` unless the user is looking for something.
    pub filter: Signal<Option<Filter>>,
    /// How many of the tasks that the filter hides will hurt tonight.
    pub hidden_at_stake: Signal<usize>,
    /// Whether the filter shows them or not, in the user's order.
    open: Signal<Vec<TaskId>>,
    /// The same, to look one up by.
    by_id: Signal<HashSet<TaskId>>,
    today: CopyValue<NaiveDate>,
    /// A row's or group's signals outlive it, so that no late event finds them gone.
    signals: CopyValue<HashMap<TaskId, Row>>,
    groups: CopyValue<HashMap<Option<String>, List>>,
}

impl Lists {
    pub fn new() -> Self {
        Self {
            habits: List::new(),
            tallies: List::new(),
            tasks: List::new(),
            upcoming: Signal::default(),
            someday: Signal::default(),
            tags: Signal::default(),
            filter: Signal::default(),
            hidden_at_stake: Signal::default(),
            open: Signal::default(),
            by_id: Signal::default(),
            today: CopyValue::new(NaiveDate::default()),
            signals: CopyValue::new(HashMap::new()),
            groups: CopyValue::new(HashMap::new()),
        }
    }

    /// Of those that the user can put in order.
    fn ordered(&self) -> Vec<List> {
        [self.habits, self.tallies, self.tasks]
            .into_iter()
            .chain(self.someday.read().iter().map(|(_, list)| *list))
            .collect()
    }

    pub fn list_of(&self, id: TaskId) -> Option<List> {
        self.ordered().into_iter().find(|list| list.index_of(id).is_some())
    }

    pub fn task(&self, id: TaskId) -> Option<TaskView> {
        self.is_open(id).then(|| self.signals.peek().get(&id).map(|row| row.cloned()))?
    }

    pub fn is_open(&self, id: TaskId) -> bool {
        self.by_id.read().contains(&id)
    }

    pub fn all(&self) -> Vec<Row> {
        self.open.read().iter().filter_map(|id| self.signals.peek().get(id).copied()).collect()
    }

    pub fn show(mut self, tasks: Vec<TaskView>, today: NaiveDate) {
        let tags = tasks.iter().flat_map(|task| &task.tags).rev().map(|tag| (search::plain(tag), tag.clone()));
        update(self.tags, tags.collect::<BTreeMap<_, _>>().into_values().collect());
        update(self.open, tasks.iter().map(|task| task.id).collect());
        update(self.by_id, tasks.iter().map(|task| task.id).collect());
        for task in tasks {
            let known = self.signals.peek().get(&task.id).copied();
            match known {
                Some(row) => update(row, task),
                None => _ = self.signals.write().insert(task.id, lasting(task)),
            }
        }
        self.today.set(today);
        self.arrange();
    }

    pub fn set_filter(self, filter: Option<Filter>) {
        update(self.filter, filter);
        self.arrange();
    }

    pub fn change_filter(self, change: impl FnOnce(&mut Filter)) {
        let filter = self.filter.peek().clone();
        if let Some(mut filter) = filter {
            change(&mut filter);
            self.set_filter(Some(filter));
        }
    }

    fn arrange(self) {
        let (filter, today) = (self.filter.peek().clone().unwrap_or_default(), *self.today.peek());
        let all: Vec<_> = self.open.peek().iter().filter_map(|id| self.signals.peek().get(id).copied()).collect();
        let (shown, hidden): (Vec<_>, Vec<_>) = all.into_iter().partition(|row| filter.shows(&row.peek(), today));
        update(self.hidden_at_stake, hidden.iter().filter(|row| row.peek().is_at_stake).count());

        let those = |fits: &dyn Fn(&TaskView) -> bool| {
            shown.iter().copied().filter(|row| fits(&row.peek())).collect::<Vec<_>>()
        };
        for (list, kind) in [(self.habits, Kind::Habit), (self.tallies, Kind::Tally), (self.tasks, Kind::Task)] {
            list.fill(&those(&|task| task.kind == kind && !matches!(task.place, Place::Later | Place::Someday)));
        }
        update(self.upcoming, by_day(&shown, today, !filter.narrows()));
        self.group(those(&|task| task.place == Place::Someday));
    }

    fn group(mut self, someday: Vec<Row>) {
        let mut by_tag = BTreeMap::<_, (Option<String>, Vec<Row>)>::new();
        for row in someday {
            let tag = row.peek().tags.first().cloned();
            by_tag.entry((tag.is_none(), tag.as_deref().map(search::plain))).or_insert((tag, Vec::new())).1.push(row);
        }
        let groups = by_tag.into_iter().map(|((_, key), (tag, rows))| {
            let list = *self.groups.write().entry(key).or_insert_with(List::new);
            list.fill(&rows);
            (tag, list)
        });
        let groups = groups.collect();
        update(self.someday, groups);
    }
}

/// What is due every day would only fill each of them.
fn by_day(rows: &[Row], today: NaiveDate, foresees: bool) -> BTreeMap<NaiveDate, DayToCome> {
    let mut days = BTreeMap::<_, DayToCome>::new();
    for row in rows {
        let task = row.peek();
        let own_day = task.due.filter(|_| task.place == Place::Later);
        own_day.into_iter().for_each(|day| days.entry(day).or_default().rows.push((task.id, *row)));
        let has_dates = task.quota.is_none() && task.repeat.as_ref().is_some_and(|repeat| !repeat.is_daily());
        if foresees && has_dates && task.finished_on.is_none() {
            let soon = task.timing.dates(today).take_while(|day| *day <= today + FORESIGHT);
            for day in soon.filter(|day| *day > today && Some(*day) != own_day) {
                days.entry(day).or_default().again.push((task.id, *row));
            }
        }
    }
    for day in days.values_mut() {
        day.rows.sort_by_key(|(_, row)| (row.peek().due_time.is_none(), row.peek().due_time));
    }
    days
}
