//! Postponing, skipping and pausing, and the gentle mode. Each acts from today on.

use super::Book;
use crate::error::{Error, Result, excerpt};
use crate::hero::Kind;
use crate::ledger::{Entry, Skip};
use crate::planner::typed::{self, Invalid};
use crate::planner::{Due, Place, Task, TaskId};
use crate::text::text;

fn refusal(message: &str, task: &Task) -> Error {
    Error::refused(text!(message, title = excerpt(&task.details.title)))
}

impl Book<'_> {
    pub fn postpone(&self, id: TaskId, due: Due) -> Result<()> {
        let mut task = self.task(id)?;
        let date = due.date(self.day()).map(typed::plausible).transpose()?;
        let named = |cause| Error::from(Invalid::InLine(task.details.title.clone(), Box::new(cause)));
        match date {
            _ if task.kind() != Kind::Task => return Err(refusal("error-postpone-kind", &task)),
            _ if task.finished_on.is_some() => return Err(refusal("error-done-already", &task)),
            None if task.details.timing.schedule.is_some() => return Err(named(Invalid::HabitWithoutStart)),
            None if !task.details.alarms.is_empty() => return Err(named(Invalid::AlarmWithoutDate)),
            _ => task.details.timing.due = date,
        }
        self.store.save_task(&task)
    }

    /// A habit is excused for the day, a repeating task moves to its next date, and any other to the next day.
    pub fn skip(&self, id: TaskId) -> Result<()> {
        let (mut task, today) = (self.task(id)?, self.day());
        let progress = self.progress(id, today)?;
        let turn = match (task.kind(), task.place(today)) {
            (Kind::Tally, _)
            | (_, Place::Someday | Place::Finished | Place::Archived)
            | (Kind::Habit, Place::Later) => {
                return Err(refusal("error-not-due", &task));
            }
            _ if progress.is_done || task.finished_on.is_some() => return Err(refusal("error-done-already", &task)),
            (Kind::Habit, _) if progress.is_skipped => return Ok(()),
            (Kind::Habit, _) => None,
            (Kind::Task, _) => task.turn(today).inspect(|turn| task.move_on(*turn, today)),
        };
        self.store.save_task(&task)?;
        self.record(today, &Entry::Skip(Skip { task: id, turn }))
    }

    pub fn set_paused(&self, is_paused: bool) -> Result<()> {
        match self.standing()?.mercy.paused_since.is_some() == is_paused {
            true => Ok(()),
            false => self.record(self.day(), &Entry::Paused(is_paused)),
        }
    }

    pub fn set_gentle(&self, is_gentle: bool) -> Result<()> {
        match self.standing()?.mercy.is_gentle == is_gentle {
            true => Ok(()),
            false => self.record(self.day(), &Entry::Gentle(is_gentle)),
        }
    }
}
