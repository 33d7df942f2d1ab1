//! The open tasks as signals: one for each row, and one for each group's order.
//! A tick changes its row's signal and a count, so the group itself is not drawn again.

mod days;
mod group;

use std::collections::{BTreeMap, HashMap, HashSet};

use chrono::{Days, NaiveDate, NaiveTime};
use dioxus::prelude::*;
use journal::TaskView;
use rules::hero::Kind;
use rules::planner::{List, Place, TaskId, TimeState, order_in_day, search};

pub(super) use self::days::DayRows;
pub(super) use self::group::{Entry, Row, RowGroup};
use self::group::{flat, lasting, nested};
use super::filter::{Filter, FilterCondition};
use super::sheet::{Heading, View};
use super::signals::update;

/// How far ahead Upcoming shows a repeat's later dates.
const FORESIGHT: Days = Days::new(7);
/// With more rows than this, Today folds its scene and its groups.
const SHORT_LIST: usize = 8;

/// The time at which a row stands in the schedule. A habit with several times stands at its next one.
pub(super) fn time_today(task: &TaskView, today: NaiveDate) -> Option<NaiveTime> {
    let next = task.times.iter().find(|(_, state)| *state == TimeState::Open).or(task.times.last());
    let is_for_today = task.place == Place::Today && task.due.is_none_or(|due| due >= today);
    next.map(|(time, _)| *time).or(task.time()).filter(|_| is_for_today)
}

#[derive(Clone, Copy)]
pub(super) struct Rows {
    pub view: Signal<View>,
    /// The user's lists, archived ones too.
    pub lists: Signal<Vec<List>>,
    pub is_long: Signal<bool>,
    /// What has a time today, in order. Empty while the list is too short to need it.
    pub schedule: RowGroup,
    pub habits: RowGroup,
    pub tallies: RowGroup,
    pub tasks: RowGroup,
    /// The rows of the list whose page is open.
    pub filed: RowGroup,
    pub upcoming: Signal<BTreeMap<NaiveDate, DayRows>>,
    /// Someday's tasks, grouped by their first tag. The untagged group comes last.
    pub someday: Signal<Vec<(Option<String>, RowGroup)>>,
    pub overdue: Signal<Vec<TaskId>>,
    /// Every tag in use, in alphabetical order.
    pub tags: Signal<Vec<String>>,
    /// `None` unless the user is looking for something.
    pub filter: Signal<Option<Filter>>,
    /// The groups that the user has folded, or unfolded if they begin folded.
    pub toggled: Signal<Vec<Heading>>,
    /// How many tasks hidden by the filter will cost health tonight if they are not done.
    pub hidden_at_stake: Signal<usize>,
    /// The ids of all open tasks in the user's order, including those the filter hides.
    open: Signal<Vec<TaskId>>,
    /// The same ids as `open`, for fast lookup.
    by_id: Signal<HashSet<TaskId>>,
    today: CopyValue<NaiveDate>,
    day_start: CopyValue<NaiveTime>,
    /// Signals are kept after their row or group is removed, so that a late event can still read them.
    signals: CopyValue<HashMap<TaskId, Row>>,
    groups: CopyValue<HashMap<Option<String>, RowGroup>>,
}

impl Rows {
    pub fn new() -> Self {
        Self {
            view: Signal::default(),
            lists: Signal::default(),
            is_long: Signal::default(),
            schedule: RowGroup::new(),
            habits: RowGroup::new(),
            tallies: RowGroup::new(),
            tasks: RowGroup::new(),
            filed: RowGroup::new(),
            overdue: Signal::default(),
            upcoming: Signal::default(),
            someday: Signal::default(),
            tags: Signal::default(),
            filter: Signal::default(),
            toggled: Signal::default(),
            hidden_at_stake: Signal::default(),
            open: Signal::default(),
            by_id: Signal::default(),
            today: CopyValue::new(NaiveDate::default()),
            day_start: CopyValue::new(NaiveTime::MIN),
            signals: CopyValue::new(HashMap::new()),
            groups: CopyValue::new(HashMap::new()),
        }
    }

    /// The group in which the user can move this row.
    pub fn group_of(&self, id: TaskId) -> Option<RowGroup> {
        let someday = self.someday.read();
        let groups = [self.filed, self.habits, self.tallies, self.tasks].into_iter();
        groups.chain(someday.iter().map(|(_, group)| *group)).find(|group| group.index_of(id).is_some())
    }

    /// The list whose page is open. `None` for the Inbox, and on other pages.
    pub fn open_list(&self) -> Option<List> {
        let View::List(Some(id)) = (self.view)() else { return None };
        self.lists.read().iter().find(|list| list.id == id).cloned()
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

    /// Sorts these rows into days, with the dates of repeats up to `last`.
    pub fn by_day(&self, rows: &[Row], last: NaiveDate) -> BTreeMap<NaiveDate, DayRows> {
        days::by_day(rows, *self.today.peek()..=last, *self.day_start.peek())
    }

    pub fn heading_of(&self, task: &TaskView) -> Heading {
        match (task.place, task.kind) {
            (Place::Later, _) => Heading::Upcoming,
            (Place::Someday, _) => Heading::Someday,
            _ if self.schedule.index_of(task.id).is_some() => Heading::Schedule,
            (_, Kind::Habit) => Heading::Habits,
            (_, Kind::Tally) => Heading::Tallies,
            _ => Heading::Tasks,
        }
    }

    /// A search opens every group, and a short list has no need to fold today's.
    pub fn can_fold(&self, heading: Heading) -> bool {
        (heading.begins_folded() || (self.is_long)()) && !self.filter.read().as_ref().is_some_and(Filter::narrows)
    }

    pub fn is_unfolded(&self, heading: Heading) -> bool {
        !self.can_fold(heading) || self.toggled.read().contains(&heading) == heading.begins_folded()
    }

    pub fn go_to(self, view: View) {
        update(self.view, view);
        self.arrange();
    }

    pub fn show(mut self, tasks: Vec<TaskView>, lists: Vec<List>, today: NaiveDate, day_start: NaiveTime) {
        update(self.lists, lists);
        if matches!(*self.view.peek(), View::List(Some(_))) && self.open_list().is_none_or(|list| list.archived) {
            self.view.set(View::Lists);
        }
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
        self.day_start.set(day_start);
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
        update(self.is_long, all.iter().filter(|row| row.peek().place == Place::Today).count() > SHORT_LIST);
        let overdue = all.iter().filter(|row| FilterCondition::Overdue.fits(&row.peek(), today));
        update(self.overdue, overdue.map(|row| row.peek().id).collect());
        let (shown, hidden): (Vec<_>, Vec<_>) = all.into_iter().partition(|row| filter.shows(&row.peek(), today));
        update(self.hidden_at_stake, hidden.iter().filter(|row| row.peek().is_at_stake).count());

        let those = |fits: &dyn Fn(&TaskView) -> bool| {
            shown.iter().copied().filter(|row| fits(&row.peek())).collect::<Vec<_>>()
        };
        let mut timed = those(&|task| time_today(task, today).is_some());
        let has_schedule = *self.is_long.peek() || timed.iter().filter(|row| row.peek().kind == Kind::Task).count() > 1;
        timed.sort_by_cached_key(|row| {
            time_today(&row.peek(), today).map(|time| order_in_day(time, *self.day_start.peek()))
        });
        self.schedule.fill(if has_schedule { flat(&timed) } else { Vec::new() });
        let is_untimed = |task: &TaskView| {
            let is_scheduled = has_schedule && time_today(task, today).is_some();
            // What falls to another member is found by a search, and on its list's page.
            let is_theirs = task.place == Place::WithOthers && filter.found.is_none();
            !is_scheduled && !is_theirs && !matches!(task.place, Place::Later | Place::Someday)
        };
        for (group, kind) in [(self.habits, Kind::Habit), (self.tallies, Kind::Tally), (self.tasks, Kind::Task)] {
            group.fill(nested(&those(&|task| task.kind == kind && is_untimed(task))));
        }
        let name = matches!(*self.view.peek(), View::List(_)).then(|| self.open_list().map(|list| list.name));
        self.filed.fill(nested(&those(&|task| name.as_ref() == Some(&task.list))));
        let mut upcoming = self.by_day(&shown, if filter.narrows() { today } else { today + FORESIGHT });
        upcoming.remove(&today);
        update(self.upcoming, upcoming);
        self.group(those(&|task| task.place == Place::Someday));
    }

    fn group(mut self, someday: Vec<Row>) {
        let mut by_tag = BTreeMap::<_, (Option<String>, Vec<Row>)>::new();
        for row in someday {
            let tag = row.peek().tags.first().cloned();
            by_tag.entry((tag.is_none(), tag.as_deref().map(search::plain))).or_insert((tag, Vec::new())).1.push(row);
        }
        let groups = by_tag.into_iter().map(|((_, key), (tag, rows))| {
            let group = *self.groups.write().entry(key).or_insert_with(RowGroup::new);
            group.fill(nested(&rows));
            (tag, group)
        });
        let groups = groups.collect();
        update(self.someday, groups);
    }
}
