//! Today's lists as signals: one for each row, and one for each list's order.
//! A tick changes its row's signal and a count, so the list itself is not drawn again.

use std::collections::HashMap;

use dioxus::prelude::*;

use super::state::update;
use crate::hero::Kind;
use crate::journal::TaskView;
use crate::planner::{Place, TaskId};

pub(super) type Row = Signal<TaskView>;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct List {
    pub rows: Signal<Vec<(TaskId, Row)>>,
    pub done: Signal<usize>,
}

impl List {
    fn new() -> Self {
        Self { rows: Signal::default(), done: Signal::default() }
    }

    pub fn index_of(&self, id: TaskId) -> Option<usize> {
        self.rows.read().iter().position(|(other, _)| *other == id)
    }
}

#[derive(Clone, Copy)]
pub(super) struct Lists {
    pub habits: List,
    pub tasks: List,
    pub later: List,
    pub someday: List,
    /// A row's signal outlives the row, so that no late event finds it gone.
    signals: CopyValue<HashMap<TaskId, Row>>,
}

impl Lists {
    pub fn new() -> Self {
        let [habits, tasks, later, someday] = [(); 4].map(|()| List::new());
        Self { habits, tasks, later, someday, signals: CopyValue::new(HashMap::new()) }
    }

    fn all(&self) -> [List; 4] {
        [self.habits, self.tasks, self.later, self.someday]
    }

    pub fn list_of(&self, id: TaskId) -> Option<List> {
        self.all().into_iter().find(|list| list.index_of(id).is_some())
    }

    pub fn task(&self, id: TaskId) -> Option<TaskView> {
        self.list_of(id)?;
        self.signals.peek().get(&id).map(|row| row.cloned())
    }

    pub fn show(mut self, mut tasks: Vec<TaskView>) {
        tasks.sort_by_key(|task| task.due.filter(|_| task.place == Place::Later));
        let mut contents: [(Vec<_>, usize); 4] = Default::default();
        for task in tasks {
            let (rows, done) = &mut contents[match (task.place, task.kind) {
                (Place::Today, Kind::Habit) => 0,
                (Place::Today | Place::Finished, _) => 1,
                (Place::Later, _) => 2,
                (Place::Someday, _) => 3,
            }];
            *done += usize::from(task.done);
            rows.push((task.id, self.signal_for(task)));
        }
        for (list, (rows, done)) in self.all().into_iter().zip(contents) {
            update(list.rows, rows);
            update(list.done, done);
        }
    }

    fn signal_for(&mut self, task: TaskView) -> Row {
        let mut signals = self.signals.write();
        match signals.get(&task.id) {
            Some(row) => {
                update(*row, task);
                *row
            }
            None => *signals.entry(task.id).or_insert(Signal::new(task)),
        }
    }
}
