//! Postponing, skipping and pausing, and the strictness. Each acts from today on.

use rules::error::{Error, Refusal, Result};
use rules::hero::Kind;
use rules::ledger::{Entry, Skip, Strictness};
use rules::party::PartyRefusal;
use rules::planner::validate::{self, Invalid};
use rules::planner::{Due, Place, TaskId};

use super::AccountTransaction;

impl AccountTransaction<'_> {
    pub fn postpone(&self, id: TaskId, due: Due) -> Result<()> {
        let mut task = self.task(id)?;
        let date = due.date(self.day()).map(validate::plausible).transpose()?;
        let named = |cause| Error::from(Invalid::InLine(task.details.title.clone(), Box::new(cause)));
        match date {
            _ if task.kind() != Kind::Task => {
                return Err(Refusal::NotATask { title: task.details.title.clone() }.into());
            }
            _ if task.finished_on.is_some() && !task.is_event() => {
                return Err(Refusal::DoneAlready { title: task.details.title.clone() }.into());
            }
            None if task.is_event() => return Err(named(Invalid::EventWithoutDate)),
            None if task.details.timing.schedule.is_some() => return Err(named(Invalid::HabitWithoutStart)),
            None if !task.details.alarms.is_empty() => return Err(named(Invalid::AlarmWithoutDate)),
            _ => task.postpone(date, self.day()),
        }
        self.store.save_task(&task)
    }

    /// A habit is excused for the day, a repeating task moves to its next date, and any other to the next day.
    pub fn skip(&self, id: TaskId) -> Result<()> {
        let (mut task, today) = (self.task(id)?, self.day());
        let progress = self.progress(id, today)?;
        let is_done = progress.is_done && !task.owes_a_date(today);
        let turn = match (task.kind(), task.place(today)) {
            _ if task.is_event() => return Err(Refusal::IsAnEvent { title: task.details.title }.into()),
            _ if task.details.timing.due.is_none() => return Err(Refusal::NotDue { title: task.details.title }.into()),
            (Kind::Habit, Place::WithOthers) => {
                return Err(PartyRefusal::ForSomeoneElse { title: task.details.title }.into());
            }
            (_, Place::Finished | Place::Archived) | (Kind::Habit, Place::Later) => {
                return Err(Refusal::NotDue { title: task.details.title.clone() }.into());
            }
            _ if is_done || task.finished_on.is_some() => {
                return Err(Refusal::DoneAlready { title: task.details.title.clone() }.into());
            }
            (Kind::Habit, _) if progress.is_skipped => return Ok(()),
            (Kind::Habit, _) => None,
            _ => task
                .turn_by_skipping(task.date_on(today, self.account.day_start))
                .inspect(|turn| task.move_on(*turn, today)),
        };
        self.store.save_task(&task)?;
        self.record(today, &Entry::Skip(Skip { task: id, turn, is_a_tick: false }))
    }

    pub fn set_paused(&self, is_paused: bool) -> Result<()> {
        match self.ledger_state()?.protection.paused_since.is_some() == is_paused {
            true => Ok(()),
            false => self.record(self.day(), &Entry::Paused(is_paused)),
        }
    }

    pub fn set_strictness(&self, strictness: Strictness) -> Result<()> {
        let (is_gentle, is_balanced) = (strictness == Strictness::Gentle, strictness == Strictness::Balanced);
        if !is_gentle && self.ledger_state()?.protection.is_balanced != is_balanced {
            self.record(self.day(), &Entry::Balanced(is_balanced))?;
        }
        self.set_gentle(is_gentle)
    }

    pub fn set_gentle(&self, is_gentle: bool) -> Result<()> {
        match self.ledger_state()?.protection.is_gentle == is_gentle {
            true => Ok(()),
            false => self.record(self.day(), &Entry::Gentle(is_gentle)),
        }
    }
}
