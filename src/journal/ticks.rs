//! Ticking and unticking, for today or for a day that has ended.

use chrono::{DateTime, NaiveDate, NaiveTime, Utc};

use super::progress::Progress;
use super::{Book, Outcome};
use crate::error::{Error, Result, excerpt};
use crate::hero::{Kind, Stakes};
use crate::ledger::{Effect, Entry, Part, Tick};
use crate::planner::{DAYS_TO_MAKE_UP, Task, TaskId, typed};
use crate::store::ledger::Line;
use crate::text::text;

impl Book<'_> {
    pub fn tick(&self, id: TaskId, day: NaiveDate) -> Result<Outcome> {
        if day == self.day() {
            return self.tick_for(id, day, None);
        }
        let task = self.task(id)?;
        let stakes = self.stakes_on(&task, day)?;
        self.finish(task, stakes, day, self.now.at)
    }

    /// One tick, which answers this alarm if the task has it. Answering an alarm again changes nothing.
    pub fn tick_for(&self, id: TaskId, day: NaiveDate, alarm: Option<NaiveTime>) -> Result<Outcome> {
        let task = self.task(id)?;
        let stakes = self.stakes_on(&task, day)?;
        if task.ticks_needed() > 1 {
            let progress = Progress::of(id, day, &self.store.lines_from(day)?);
            let named = alarm.filter(|alarm| task.details.alarms.contains(alarm));
            let open = progress.open_alarms(&task, self.calendar()).len() as u32;
            match named.or_else(|| progress.alarm_at(&task, self.calendar(), day, self.now.at)) {
                Some(alarm) if progress.answers(alarm) => return Ok(Outcome::AlreadyTicked),
                Some(alarm) if open > 1 => {
                    let missing = (open - 1, task.ticks_needed() as u32);
                    self.record(day, &Entry::Part(Part { task: id, alarm, missing }))?;
                    return self.refold_from(day).map(|_| Outcome::TicksLeft(open - 1));
                }
                _ => {}
            }
        }
        self.finish(task, stakes, day, self.now.at)
    }

    pub fn finish(&self, mut task: Task, stakes: Stakes, day: NaiveDate, at: DateTime<Utc>) -> Result<Outcome> {
        let id = task.id;
        let finishes = task.kind() == Kind::Task && stakes.kind == Kind::Task;
        let finished_on = task.finished_on.filter(|_| finishes);
        if finished_on.is_some_and(|finished| finished <= day) || self.store.tick_on(id, day)?.is_some() {
            return Ok(Outcome::AlreadyTicked);
        }
        // A task is done once, so "I did it" moves a later tick back.
        if let Some(later) = finished_on
            && let Some(line) = self.store.tick_on(id, later)?
        {
            self.take_back(&mut task, &line)?;
        }

        let line = self.store.record(
            day,
            at,
            &Entry::Tick(Tick { task: id, stakes, made_on: self.day(), find: self.find(id, day)? }),
        )?;
        task.check_ins += 1;
        if finishes {
            task.finished_on = Some(day);
        }
        self.store.save_task(&task)?;

        let earned = self.refold_from(day)?.effects.into_iter().find_map(|(other, effect)| match effect {
            Effect::Earned(xp) if other.id == line => Some(xp),
            _ => None,
        });
        Ok(Outcome::Earned(earned.unwrap_or_default()))
    }

    pub fn untick(&self, id: TaskId, day: Option<NaiveDate>) -> Result<()> {
        let mut task = self.task(id)?;
        let day = day.or(task.finished_on).unwrap_or(self.day());
        let is_part = |line: &Line| line.day == day && matches!(line.entry, Entry::Part(part) if part.task == id);
        if let Some(line @ Line { entry: Entry::Tick(tick), .. }) = &self.store.tick_on(id, day)? {
            self.spare_nights_from(tick.made_on)?;
            self.take_back(&mut task, line)?;
            self.store.save_task(&task)?;
        } else if let Some(part) = self.store.lines_from(day)?.into_iter().rfind(is_part) {
            self.spare_nights_from(day)?;
            self.store.erase(&part)?;
        } else {
            return Err(Error::refused(text!(
                "error-not-ticked",
                title = excerpt(&task.details.title),
                day = day.to_string()
            )));
        }
        self.refold_from(day)?;
        Ok(())
    }

    /// What the task was worth on that day, if it can be ticked for it.
    fn stakes_on(&self, task: &Task, day: NaiveDate) -> Result<Stakes> {
        let (today, date) = (self.day(), typed::plausible(day)?.to_string());
        let earliest = today - DAYS_TO_MAKE_UP;
        if day > today {
            return Err(Error::refused(text!("error-day-to-come", day = date)));
        }
        if day < earliest {
            return Err(Error::refused(text!("error-day-too-old", day = date, earliest = earliest.to_string())));
        }
        if let Some(Line { entry: Entry::Midnight(midnight), .. }) = self.store.midnight_of(day)?
            && let Some(stakes) = midnight.stakes_of(task.id)
        {
            return Ok(stakes);
        }
        let first = match (task.kind(), task.details.due) {
            (Kind::Habit, Some(start)) => start,
            (_, due) => due.map_or(task.added_on, |due| due.min(task.added_on)),
        };
        if day < first {
            let title = excerpt(&task.details.title);
            return Err(Error::refused(text!("error-not-begun", title = title, day = date, first = first.to_string())));
        }
        Ok(task.stakes())
    }

    fn take_back(&self, task: &mut Task, tick: &Line) -> Result<()> {
        self.store.erase(tick)?;
        task.check_ins = task.check_ins.saturating_sub(1);
        task.finished_on = task.finished_on.filter(|finished| *finished != tick.day);
        Ok(())
    }

    /// An undo never makes the hero faint, though the health that its tick gave may have been needed since.
    fn spare_nights_from(&self, day: NaiveDate) -> Result<()> {
        for (mut line, effect) in self.fold_from(day)?.effects {
            if let (Entry::Midnight(midnight), Effect::Night(night)) = (&mut line.entry, effect)
                && night.faint.is_none()
            {
                midnight.spared = true;
                self.store.rewrite(&line)?;
            }
        }
        Ok(())
    }
}
