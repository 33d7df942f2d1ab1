//! Ticking and unticking, for today or for a day that has ended.

use chrono::{DateTime, NaiveDate, NaiveTime, Utc};
use rules::error::{Refusal, Result};
use rules::hero::{Kind, Stakes};
use rules::ledger::{Effect, Entry, Skip, Tick};
use rules::party::PartyRefusal;
use rules::planner::{DAYS_TO_MAKE_UP, DueDateMove, Task, TaskId, validate};

use super::{AccountTransaction, Outcome};
use crate::store::ledger::LedgerRow;

impl AccountTransaction<'_> {
    pub fn tick(&self, id: TaskId, day: NaiveDate) -> Result<Outcome> {
        let task = self.task(id)?;
        if task.is_event() {
            return Err(Refusal::IsAnEvent { title: task.details.title }.into());
        }
        if let Some(at_most) = &task.details.at_most {
            return self.count_one(&task, at_most, day);
        }
        // A second tick moves on to the next date. This is not in `tick_for`: a notification's Done may arrive twice.
        if day == self.day() && task.owes_a_date(day) && !task.archived && self.is_done_on(id, day)? {
            return self.tick_next_date(task);
        }
        if day == self.day() || task.kind() == Kind::Tally {
            return self.tick_for(task, day, None);
        }
        let stakes = self.stakes_on(&task, day)?;
        self.finish(task, stakes, day, self.now.at)
    }

    fn tick_next_date(&self, mut task: Task) -> Result<Outcome> {
        let today = self.day();
        let turn = task.turn(today).inspect(|turn| task.move_on(*turn, today));
        self.store.save_task(&task)?;
        self.record(today, &Entry::Skip(Skip { task: task.id, turn, is_a_tick: true })).map(|()| Outcome::MovedOn)
    }

    /// One tick, which answers this alarm if the task has it. Answering an alarm again changes nothing.
    pub fn tick_for(&self, task: Task, day: NaiveDate, alarm: Option<NaiveTime>) -> Result<Outcome> {
        let stakes = self.stakes_on(&task, day)?;
        if stakes.kind == Kind::Tally {
            return self.plus(task, day);
        }
        if (task.ticks_needed() > 1 || task.details.target.is_some())
            && let Some(outcome) = self.tick_in_part(&task, day, alarm)?
        {
            return Ok(outcome);
        }
        self.finish(task, stakes, day, self.now.at)
    }

    pub fn finish(&self, mut task: Task, stakes: Stakes, day: NaiveDate, at: DateTime<Utc>) -> Result<Outcome> {
        let is_task = task.kind() == Kind::Task && stakes.kind == Kind::Task;
        let finished_on = task.finished_on.filter(|_| is_task);
        if finished_on.is_some_and(|finished| finished <= day)
            || self.is_done_on(task.id, day)?
            || self.is_done_by_other(&task, day)?
        {
            return Ok(Outcome::AlreadyTicked);
        }
        let mut turn = None;
        if is_task && task.details.timing.schedule.is_some() {
            turn = self.take_turn(&mut task, day)?;
        } else if is_task {
            // A one-off task is done only once, so "I did it" for an earlier day replaces the later tick.
            if let Some(later) = finished_on
                && let Some(line) = self.store.tick_on(task.id, later)?
            {
                self.take_back(&mut task, &line)?;
            }
            task.finished_on = Some(day);
        }
        task.check_ins += 1;
        // A limit is paid by the end of its day, which every synced device must work out alike, so nothing is rolled.
        let find = self.find(task.id, day)?.filter(|_| !task.is_limit());
        let pennant = self.pennant_for(&task)?.map(Box::new);
        let is_oldest = self.is_oldest_for_a_quest(&task)?;
        self.pay(&task, day, at, Tick { task: task.id, stakes, made_on: self.day(), find, turn, pennant, is_oldest })
    }

    pub fn is_done_on(&self, id: TaskId, day: NaiveDate) -> Result<bool> {
        Ok(self.store.tick_on(id, day)?.or(self.store.check_in_on(id, day)?).is_some())
    }

    fn is_done_by_other(&self, task: &Task, day: NaiveDate) -> Result<bool> {
        Ok(task.sharing.is_some() && !task.owes_a_date(day) && self.progress(task.id, day)?.is_done)
    }

    /// Moves a repeating task to its next date. "I did it" replaces a later tick if both are for the same due date.
    fn take_turn(&self, task: &mut Task, day: NaiveDate) -> Result<Option<DueDateMove>> {
        let mut later = self.store.ledger_rows_from(day)?;
        later.retain(|line| line.day > day && line.entry.task() == Some(task.id) && line.entry.turn().is_some());
        if let Some(first) = later.first().filter(|_| !task.owes_a_date(day)) {
            let turn = first.entry.turn().and_then(|moved| task.turn_from(moved.from, day));
            if later.len() > 1 || turn.is_some_and(|turn| turn.to.is_some_and(|next| next <= first.day)) {
                // Later ticks have already moved the task further, so leave its date alone.
                return Ok(turn);
            }
            self.take_back(task, first)?;
        }
        Ok(task.turn(task.date_on(day, self.account.day_start)).inspect(|turn| task.move_on(*turn, day)))
    }

    pub fn pay(&self, task: &Task, day: NaiveDate, at: DateTime<Utc>, tick: Tick) -> Result<Outcome> {
        let line = self.store.record(day, at, &Entry::Tick(tick))?;
        self.store.save_task(task)?;
        let earned = self.refold_for(task, day)?.effects.into_iter().find_map(|(other, effect)| match effect {
            Effect::Earned(xp) if other.id == line => Some(xp),
            _ => None,
        });
        Ok(Outcome::Earned(earned.unwrap_or_default()))
    }

    /// Takes back the last tick, tap or skip of that day.
    pub fn untick(&self, id: TaskId, day: Option<NaiveDate>) -> Result<()> {
        let mut task = self.task(id)?;
        let day = day.or(task.finished_on.filter(|_| task.kind() == Kind::Task)).unwrap_or(self.day());
        if task.import_info.is_some()
            && self.store.tick_on(id, day)?.is_none()
            && self.untick_imported(&mut task, day)?
        {
            return Ok(());
        }
        let is_a_deed = |line: &LedgerRow| {
            let is_a_correction =
                matches!(line.entry, Entry::StreakCorrection(_) | Entry::CheckIn(_) | Entry::Struck(_));
            let is_from_the_party = matches!(line.entry, Entry::DoneByOther(_) | Entry::Excused(_));
            line.entry.task() == Some(id) && !is_a_correction && !is_from_the_party
        };
        let Some(line) = self.store.ledger_rows_between(validate::plausible(day)?, day)?.into_iter().rfind(is_a_deed)
        else {
            let title = task.details.title;
            return Err(match self.progress(id, day)?.done_by.pop() {
                Some(name) => PartyRefusal::TickedByOther { title, name }.into(),
                None => Refusal::NotTicked { title, day }.into(),
            });
        };
        self.spare_from(if let Entry::Tick(tick) = &line.entry { tick.made_on } else { day })?;
        self.take_back(&mut task, &line)?;
        self.take_back_last_skipped_time(&task, day)?;
        self.store.save_task(&task)?;
        if day < self.day() && matches!(line.entry, Entry::Part(_)) {
            self.pay_if_kept(&task, day)?;
        }
        self.refold_for(&task, day).map(drop)
    }

    /// Unticks a day that was imported as done, and returns whether there was one. It earned nothing, so costs nothing.
    fn untick_imported(&self, task: &mut Task, day: NaiveDate) -> Result<bool> {
        let check_in = self.store.check_in_on(task.id, day)?;
        let is_finish =
            task.kind() == Kind::Task && !task.is_event() && task.finished_on == Some(day) && task.check_ins > 0;
        if check_in.is_none() && !is_finish {
            return Ok(false);
        }
        check_in.iter().try_for_each(|line| self.store.erase(line))?;
        task.check_ins = task.check_ins.saturating_sub(1);
        task.finished_on = task.finished_on.filter(|_| !is_finish);
        self.store.save_task(task)?;
        if task.kind() == Kind::Habit {
            self.correct_streak(task, day, false)?;
        }
        Ok(true)
    }

    /// What the task was worth on `day`. Fails if the task cannot be ticked for that day.
    pub fn stakes_on(&self, task: &Task, day: NaiveDate) -> Result<Stakes> {
        let (today, day) = (self.day(), validate::plausible(day)?);
        let earliest = today - DAYS_TO_MAKE_UP;
        if day > today {
            return Err(Refusal::DayToCome { day }.into());
        }
        if day < earliest {
            return Err(Refusal::DayTooOld { day, earliest }.into());
        }
        if let Some(LedgerRow { entry: Entry::Midnight(midnight), .. }) = self.store.midnight_of(day)?
            && let Some(stakes) = midnight.stakes_of(task.id)
        {
            return Ok(stakes);
        }
        let (timing, title) = (&task.details.timing, task.details.title.clone());
        if task.archived && day == today {
            return Err(Refusal::Archived { title }.into());
        }
        if let Some(last) = timing.of_habit().and_then(|schedule| schedule.last).filter(|last| *last < day) {
            return Err(Refusal::Ended { title, last }.into());
        }
        let first = match timing.of_habit() {
            // The schedule has changed, but the task was already a habit on that day.
            Some(_) if task.was_a_habit_on(day) => day,
            Some(schedule) => schedule.start,
            None => timing.due.map_or(task.added_on, |due| due.min(task.added_on)),
        };
        if day < first {
            return Err(Refusal::NotBegun { title, day, first }.into());
        }
        Ok(task.stakes())
    }

    fn take_back(&self, task: &mut Task, line: &LedgerRow) -> Result<()> {
        self.store.erase(line)?;
        if let Entry::Tick(tick) = &line.entry {
            let has_another = tick.stakes.kind == Kind::Tally && self.store.tick_on(task.id, line.day)?.is_some();
            task.check_ins = task.check_ins.saturating_sub((!has_another).into());
            task.finished_on = task.finished_on.filter(|finished| *finished != line.day || task.kind() == Kind::Habit);
        }
        line.entry.turn().into_iter().for_each(|turn| task.move_back(turn));
        Ok(())
    }

    /// Marks the nights and minuses that the hero survived since `day`, so that undoing a tick cannot cause a faint.
    pub fn spare_from(&self, day: NaiveDate) -> Result<()> {
        for (mut line, effect) in self.fold_from(day)?.effects {
            match (&mut line.entry, effect) {
                (Entry::Midnight(midnight), Effect::Night(night)) if night.faint.is_none() => midnight.spared = true,
                (Entry::Slip(slip), Effect::Lost(_, None)) => slip.spared = true,
                _ => continue,
            }
            self.store.rewrite(&line)?;
        }
        Ok(())
    }
}
