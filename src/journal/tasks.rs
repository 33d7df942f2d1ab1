//! Adding, editing, archiving, deleting and ordering.

use super::Book;
use super::book::unknown_task;
use crate::error::{Error, Result, excerpt};
use crate::hero::Kind;
use crate::ledger::Entry;
use crate::planner::{Schedule, Task, TaskId, TaskInput, typed};
use crate::text::{Conventions, text};

impl Book<'_> {
    pub fn add(&self, input: &TaskInput) -> Result<TaskId> {
        let today = self.day();
        let details = input.check(today, Conventions::of_device().week_start)?;
        let task = Task::new(self.store.next_task_id()?, details, today, self.is_late());
        self.store.insert_task(&task, None).map(|()| task.id)
    }

    pub fn edit(&self, id: TaskId, input: &TaskInput) -> Result<()> {
        let (today, old) = (self.day(), self.task(id)?);
        let details = input.check_after(&old.details.timing, today, Conventions::of_device().week_start)?;
        let mut task = Task { details, ..old.clone() };
        if task.details.timing.schedule != old.details.timing.schedule || task.kind() != old.kind() {
            self.follow_schedule(&mut task, &old)?;
        }
        self.save_in_era(&mut task, old.habit_schedule())?;
        self.store.save_words(&task)?;
        let is_as_before = task.details.alarms == old.details.alarms && task.details.target == old.details.target;
        if is_as_before { Ok(()) } else { self.follow_edit(task, &old.details.alarms) }
    }

    /// Today's tick counts for what the task has become, unless it has moved the task on already.
    fn follow_schedule(&self, task: &mut Task, old: &Task) -> Result<()> {
        let (today, timing) = (self.day(), &task.details.timing);
        let (repeats, is_to_come) = (timing.schedule.is_some(), timing.due.is_some_and(|due| due > today));
        task.finished_on = None;
        task.close_if_ended(today);
        let Some(mut line) = self.store.tick_on(task.id, today)?.filter(|_| task.kind() == Kind::Task) else {
            return Ok(());
        };
        match &mut line.entry {
            Entry::Tick(tick) if repeats && !is_to_come => {
                tick.turn = task.turn(today).inspect(|turn| task.move_on(*turn, today));
            }
            _ if repeats || is_to_come && old.details.timing.that_stays().is_some() => {}
            _ => task.finished_on = Some(today),
        }
        self.store.rewrite(&line)
    }

    fn save_in_era(&self, task: &mut Task, before: Option<&Schedule>) -> Result<()> {
        task.end_era(self.day(), before, task.habit_schedule().cloned().as_ref());
        self.store.save_task(task)
    }

    pub fn set_archived(&self, id: TaskId, archived: bool) -> Result<()> {
        let old = self.task(id)?;
        let mut task = Task { archived, ..old.clone() };
        task.close_if_ended(self.day());
        self.save_in_era(&mut task, old.habit_schedule())
    }

    pub fn set_tags(&self, id: TaskId, tags: &[String]) -> Result<()> {
        let mut task = self.task(id)?;
        task.details.tags = typed::tags(tags)?;
        self.store.save_task(&task)?;
        self.store.save_words(&task)
    }

    pub fn tick_step(&self, id: TaskId, index: usize, is_done: bool) -> Result<()> {
        let mut task = self.task(id)?;
        let missing = || {
            Error::refused(text!("error-no-step", title = excerpt(&task.details.title), line = index.saturating_add(1)))
        };
        task.details.checklist.get_mut(index).ok_or_else(missing)?.done_on = is_done.then_some(self.day());
        self.store.save_task(&task)
    }

    pub fn remove(&self, id: TaskId) -> Result<()> {
        let mut task = self.task(id)?;
        task.end_era(self.day(), task.habit_schedule().cloned().as_ref(), None);
        self.store.save_task(&task)?;
        self.store.set_deleted(id, true)
    }

    pub fn restore(&self, id: TaskId) -> Result<()> {
        if self.store.task(id)?.is_some() {
            return Ok(());
        }
        self.store.set_deleted(id, false)?;
        let mut task = self.task(id)?;
        task.close_if_ended(self.day());
        self.save_in_era(&mut task, None)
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
