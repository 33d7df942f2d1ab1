//! Adding, editing, archiving, deleting and reordering tasks.

use rules::error::{Error, Refusal, Result};
use rules::hero::Kind;
use rules::ledger::Entry;
use rules::planner::validate::{self, Invalid};
use rules::planner::{Reminder, Schedule, Task, TaskId, TaskInput, TimeState};
use uuid::Uuid;

use super::AccountTransaction;
use crate::account_transaction::unknown_task;
use crate::progress::Progress;

impl AccountTransaction<'_> {
    pub fn add(&self, input: &TaskInput) -> Result<TaskId> {
        let today = self.day();
        let details = input.check(today, self.now.week_start)?;
        let mut task =
            Task::new(self.store.next_task_id()?, Uuid::new_v4().to_string(), details, today, self.is_late());
        // A course of medicine that begins in the afternoon has no morning dose to miss.
        let times = Progress::default().times(&task, self.calendar(), today, self.now.at);
        task.added_late |= times.iter().any(|(_, state)| *state == TimeState::Missed);
        check_new_reminders(&task, &[])?;
        task.close_if_ended(today);
        self.file(&mut task, input)?;
        self.assign(&mut task, input)?;
        self.store.insert_task(&task, None).map(|()| task.id)
    }

    pub fn edit(&self, id: TaskId, input: &TaskInput) -> Result<()> {
        let (today, old) = (self.day(), self.task(id)?);
        let details = input.check_after(&old.details.timing, today, self.now.week_start)?;
        let mut task = Task { details, ..old.clone() };
        check_new_reminders(&task, &old.details.reminders)?;
        self.file(&mut task, input)?;
        self.assign(&mut task, input)?;
        let is_another_kind = task.kind() != old.kind() || task.is_event() != old.is_event();
        if task.details.timing.schedule != old.details.timing.schedule || is_another_kind || task.is_event() {
            self.follow_schedule(&mut task, &old)?;
        }
        self.save_with_past_schedule(&mut task, old.habit_schedule())?;
        self.store.save_words(&task)?;
        let (new, old_details) = (&task.details, &old.details);
        let is_as_before = (&new.alarms, &new.target, &new.at_most)
            == (&old_details.alarms, &old_details.target, &old_details.at_most);
        if is_as_before { Ok(()) } else { self.follow_edit(task, &old.details.alarms) }
    }

    /// After a task's schedule or kind is edited, applies today's tick to the new schedule, unless that tick already
    /// moved the task to a later date.
    fn follow_schedule(&self, task: &mut Task, old: &Task) -> Result<()> {
        let (today, timing) = (self.day(), &task.details.timing);
        let (repeats, is_to_come) = (timing.schedule.is_some(), timing.due.is_some_and(|due| due > today));
        task.finished_on = None;
        task.close_if_ended(today);
        let Some(mut line) =
            self.store.tick_on(task.id, today)?.filter(|_| task.kind() == Kind::Task && !task.is_event())
        else {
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

    pub fn save_with_past_schedule(&self, task: &mut Task, before: Option<&Schedule>) -> Result<()> {
        task.end_schedule(self.day(), before, task.habit_schedule().cloned().as_ref());
        self.store.save_task(task)
    }

    /// Archives a task with its open subtasks, or brings them back.
    pub fn set_archived(&self, id: TaskId, archived: bool) -> Result<()> {
        let task = self.task(id)?;
        self.reopen_list(task.list.filter(|_| !archived))?;
        let subtasks = self.store.subtasks(id)?.into_iter().filter(|subtask| subtask.finished_on.is_none());
        subtasks.chain([task]).try_for_each(|task| self.archive_one(task, archived))
    }

    pub fn archive_one(&self, old: Task, archived: bool) -> Result<()> {
        let mut task = Task { archived, ..old.clone() };
        task.close_if_ended(self.day());
        self.save_with_past_schedule(&mut task, old.habit_schedule())
    }

    pub fn set_tags(&self, id: TaskId, tags: &[String]) -> Result<()> {
        let mut task = self.task(id)?;
        task.details.tags = validate::tags(tags)?;
        self.store.save_task(&task)?;
        self.store.save_words(&task)
    }

    pub fn tick_step(&self, id: TaskId, index: usize, is_done: bool) -> Result<()> {
        let mut task = self.task(id)?;
        let missing = || Error::from(Refusal::NoSuchStep { title: task.details.title.clone(), index });
        task.details.checklist.get_mut(index).ok_or_else(missing)?.done_on = is_done.then_some(self.day());
        self.store.save_task(&task)
    }

    pub fn remove(&self, id: TaskId) -> Result<()> {
        let mut family = [vec![self.task(id)?], self.store.subtasks(id)?].concat();
        for task in &mut family {
            task.end_schedule(self.day(), task.habit_schedule().cloned().as_ref(), None);
            self.store.save_task(task)?;
        }
        self.store.delete_tasks(&family.iter().map(|task| task.id).collect::<Vec<_>>())
    }

    pub fn restore(&self, id: TaskId) -> Result<()> {
        if self.store.task(id)?.is_some() {
            return Ok(());
        }
        for member in self.store.undelete_task(id)? {
            let mut task = self.task(member)?;
            task.close_if_ended(self.day());
            self.save_with_past_schedule(&mut task, None)?;
        }
        // Its parent may have been deleted, or moved to another list, meanwhile.
        let task = self.task(id)?;
        let parent = task.parent.map(|parent| self.store.task(parent)).transpose()?.flatten();
        self.set_parent(id, parent.map(|parent| parent.id))?;
        self.reopen_list(task.list.filter(|_| !task.archived && task.finished_on.is_none()))
    }

    /// Moves a task to just before or after `other`. All other tasks, even hidden ones, keep their order.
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

/// Refuses a new reminder that could never ring. One that the task had before it lost its date may stay.
fn check_new_reminders(task: &Task, old: &[Reminder]) -> Result<()> {
    let needs_a_date = |reminder: &Reminder| matches!(reminder, Reminder::Before(_)) && !old.contains(reminder);
    match task.details.timing.due {
        None if task.details.reminders.iter().any(needs_a_date) => Err(Invalid::ReminderWithoutDate.into()),
        _ => Ok(()),
    }
}
