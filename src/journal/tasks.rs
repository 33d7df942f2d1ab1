//! Adding, editing, deleting and ordering.

use super::Book;
use super::book::unknown_task;
use crate::error::Result;
use crate::hero::Kind;
use crate::planner::{TaskId, TaskInput};

impl Book<'_> {
    pub fn add(&self, input: &TaskInput) -> Result<TaskId> {
        let today = self.day();
        self.store.insert_task(&input.check(today)?, today, self.is_late())
    }

    pub fn edit(&self, id: TaskId, input: &TaskInput) -> Result<()> {
        let today = self.day();
        let mut task = self.task(id)?;
        let old = std::mem::replace(&mut task.details, input.check(today)?);
        task.finished_on = match task.kind() {
            Kind::Habit => None,
            // A habit that was ticked today and is made a task is a finished task.
            Kind::Task => task.finished_on.or(self.store.tick_on(id, today)?.map(|tick| tick.day)),
        };
        self.store.save_task(&task)?;
        if task.details.alarms == old.alarms { Ok(()) } else { self.follow_alarms(task, &old.alarms) }
    }

    pub fn remove(&self, id: TaskId) -> Result<()> {
        self.store.set_deleted(self.task(id)?.id, true)?;
        Ok(())
    }

    pub fn restore(&self, id: TaskId) -> Result<()> {
        if self.store.set_deleted(id, false)? { Ok(()) } else { Err(unknown_task(id)) }
    }

    /// Rows that are not showing keep their order, since only the moved one changes places.
    pub fn move_beside(&self, id: TaskId, other: TaskId, after: bool) -> Result<()> {
        let mut tasks = self.store.tasks_open_on(self.day())?;
        let positions: Vec<_> = tasks.iter().map(|task| task.position).collect();
        let index_of = |id| tasks.iter().position(|task| task.id == id).ok_or_else(|| unknown_task(id));
        let (from, gap) = (index_of(id)?, index_of(other)? + usize::from(after));
        let moved = tasks.remove(from);
        tasks.insert(gap - usize::from(from < gap), moved);
        for (mut task, position) in tasks.into_iter().zip(positions) {
            if task.position != position {
                task.position = position;
                self.store.save_task(&task)?;
            }
        }
        Ok(())
    }
}
