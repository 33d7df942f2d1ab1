//! How far one task has come on one day: a tick for each alarm, an amount of a target, or a tally's taps.

use chrono::{DateTime, NaiveDate, NaiveTime, TimeDelta, Utc};
use rules::error::{Error, Refusal, Result};
use rules::hero::Kind;
use rules::ledger::{Entry, PartialTick};
use rules::planner::validate::{AMOUNT_LIMIT, Invalid};
use rules::planner::{Calendar, Task, TaskId};
use rules::points::Points;

use super::{AccountTransaction, Outcome};
use crate::store::ledger::LedgerRow;

/// A tick this long before an alarm may be meant for it.
pub(super) const EARLY: TimeDelta = TimeDelta::hours(1);

#[derive(Default)]
pub(super) struct Progress {
    pub is_done: bool,
    pub is_skipped: bool,
    /// When each tick was made, including the one that finished the task.
    pub made_at: Vec<DateTime<Utc>>,
    /// The amount done towards the target, not counting the tick that reached it.
    pub so_far: Points,
    pub pluses: u32,
    pub minuses: u32,
    pub skipped_times: Vec<NaiveTime>,
    /// The other members of the party who ticked it, or one of its times.
    pub done_by: Vec<String>,
    /// The alarm times that were ticked or skipped.
    answered: Vec<NaiveTime>,
}

impl Progress {
    pub fn of(task: TaskId, day: NaiveDate, lines: &[LedgerRow]) -> Self {
        let mut progress = Self::default();
        for line in lines.iter().filter(|line| line.day == day && line.entry.task() == Some(task)) {
            match &line.entry {
                Entry::Tick(_) | Entry::Extra(_) => {
                    (progress.is_done, progress.is_skipped, progress.pluses) = (true, false, progress.pluses + 1);
                    progress.made_at.push(line.at);
                }
                Entry::Part(part) if part.skipped => {
                    progress.answered.extend(part.alarm);
                    progress.skipped_times.extend(part.alarm);
                }
                Entry::Part(part) => {
                    progress.answered.extend(part.alarm);
                    progress.so_far = part.so_far;
                    progress.made_at.push(line.at);
                }
                Entry::DoneByOther(done) => {
                    progress.is_done |= done.time.is_none();
                    progress.answered.extend(done.time);
                    progress.done_by.retain(|name| *name != done.name);
                    progress.done_by.push(done.name.clone());
                }
                Entry::CheckIn(_) => progress.is_done = true,
                Entry::Slip(_) => progress.minuses += 1,
                Entry::Skip(skip) => progress.is_skipped |= skip.turn.is_none(),
                _ => {}
            }
        }
        progress
    }

    pub fn answers(&self, alarm: NaiveTime) -> bool {
        self.is_done || self.answered.contains(&alarm)
    }

    /// The alarms that still need their own tick, in order. Empty if the task needs only one tick.
    pub fn open_alarms(&self, task: &Task, calendar: Calendar) -> Vec<NaiveTime> {
        let mut alarms = calendar.in_order(&task.details.alarms);
        alarms.retain(|alarm| task.ticks_needed() > 1 && !self.answers(*alarm));
        alarms
    }

    /// The alarm that a tick made now counts for: the nearest open one that has rung or rings within `EARLY`, or else
    /// the first open one.
    pub fn alarm_at(&self, task: &Task, calendar: Calendar, day: NaiveDate, now: DateTime<Utc>) -> Option<NaiveTime> {
        let open = self.open_alarms(task, calendar);
        let wait = |alarm: &NaiveTime| calendar.instant_of(day, *alarm) - now;
        let in_reach = open.iter().filter(|alarm| wait(alarm) <= EARLY);
        in_reach.min_by_key(|alarm| wait(alarm).abs()).or(open.first()).copied()
    }

    pub fn ticks_left(&self, task: &Task, calendar: Calendar) -> u32 {
        let for_alarms = || self.open_alarms(task, calendar).len() as u32;
        task.details.target.as_ref().map_or_else(for_alarms, |target| target.ticks_left(self.so_far)).max(1)
    }
}

impl AccountTransaction<'_> {
    pub fn progress(&self, task: TaskId, day: NaiveDate) -> Result<Progress> {
        Ok(Progress::of(task, day, &self.store.ledger_rows_between(day, day)?))
    }

    /// Records a partial tick, such as glass 3 of 8, for `alarm` if the task has it. Returns `None` and records nothing
    /// if this tick would finish the task for the day.
    pub fn tick_in_part(&self, task: &Task, day: NaiveDate, alarm: Option<NaiveTime>) -> Result<Option<Outcome>> {
        let (progress, calendar) = (self.progress(task.id, day)?, self.calendar());
        let named = alarm.filter(|alarm| task.details.alarms.contains(alarm));
        if progress.is_done || named.is_some_and(|alarm| progress.answers(alarm)) {
            return Ok(Some(Outcome::AlreadyTicked));
        }
        let left = progress.ticks_left(task, calendar) - 1;
        if left == 0 {
            return Ok(None);
        }
        let part = match &task.details.target {
            Some(target) => {
                let has_rung = |alarm: &NaiveTime| calendar.instant_of(day, *alarm) <= self.now.at;
                let alarm = named.or_else(|| calendar.in_order(&task.details.alarms).into_iter().rfind(has_rung));
                let so_far = progress.so_far + target.step();
                PartialTick { alarm, ..PartialTick::of_target(task.id, so_far, target) }
            }
            None => PartialTick {
                task: task.id,
                alarm: named.or_else(|| progress.alarm_at(task, calendar, day, self.now.at)),
                missing: (left, task.ticks_needed() as u32),
                so_far: Points::ZERO,
                skipped: false,
            },
        };
        self.record(day, &Entry::Part(part))?;
        self.refold_from(day).map(|_| Some(Outcome::TicksLeft(left)))
    }

    pub fn set_amount(&self, id: TaskId, so_far: Points) -> Result<Outcome> {
        let (task, today) = (self.task(id)?, self.day());
        let no_target = || Error::from(Refusal::NoTarget { title: task.details.title.clone() });
        let target = task.details.target.clone().or(task.details.at_most.clone()).ok_or_else(no_target)?;
        if !(Points::ZERO..=AMOUNT_LIMIT).contains(&so_far) {
            return Err(Invalid::Amount(so_far.to_string()).into());
        }
        if task.is_limit() {
            return self.set_count(&task, &target, so_far);
        }
        let stakes = self.stakes_on(&task, today)?;
        if so_far >= target.amount {
            return self.finish(task, stakes, today, self.now.at);
        }
        if self.is_done_on(id, today)? {
            self.untick(id, Some(today))?;
        }
        self.record(today, &Entry::Part(PartialTick::of_target(id, so_far, &target)))?;
        Ok(Outcome::TicksLeft(target.ticks_left(so_far)))
    }

    /// Updates today's ticks after a habit's alarms or target were edited. A dose already taken must not ring again
    /// because its alarm moved, and a removed dose must not count as missed.
    pub fn follow_edit(&self, task: Task, old_alarms: &[NaiveTime]) -> Result<()> {
        let (today, alarms) = (self.day(), &task.details.alarms);
        let mut lines = self.store.ledger_rows_from(today)?;
        let mut added: Vec<_> = alarms.iter().copied().filter(|alarm| !old_alarms.contains(alarm)).collect();
        for alarm in lines.iter_mut().filter_map(|line| part_of(task.id, line)?.alarm.as_mut()) {
            let nearest = (0..added.len()).min_by_key(|index| (added[*index] - *alarm).abs());
            if let Some(index) = nearest.filter(|_| old_alarms.contains(alarm) && !alarms.contains(alarm)) {
                *alarm = added.remove(index);
            }
        }

        let progress = Progress::of(task.id, today, &lines);
        let open = alarms.iter().filter(|alarm| !progress.answered.contains(alarm)).count() as u32;
        let target = task.details.target.as_ref();
        let mut last = None;
        for mut line in lines {
            if let Some(part) = part_of(task.id, &mut line) {
                let of_alarms = (open.max(1), task.ticks_needed() as u32);
                part.missing = match &task.details.at_most {
                    Some(at_most) => PartialTick::of_limit(task.id, part.so_far, at_most).missing,
                    None => {
                        target.map_or(of_alarms, |target| PartialTick::of_target(task.id, part.so_far, target).missing)
                    }
                };
                self.store.rewrite(&line)?;
                last = Some(line)
                    .filter(|line| !matches!(line.entry, Entry::Part(PartialTick { skipped: true, .. })))
                    .or(last);
            }
        }
        // If the edit left nothing to do today, turn the last partial tick into the finishing one.
        let is_reached =
            target.map_or(open == 0 && !progress.made_at.is_empty(), |target| progress.so_far >= target.amount);
        if let Some(last) =
            last.filter(|_| is_reached && !progress.is_done && task.kind() == Kind::Habit && !task.is_limit())
        {
            self.store.erase(&last)?;
            let stakes = task.stakes();
            self.finish(task, stakes, today, last.at)?;
        }
        Ok(())
    }
}

fn part_of(task: TaskId, line: &mut LedgerRow) -> Option<&mut PartialTick> {
    match &mut line.entry {
        Entry::Part(part) if part.task == task => Some(part),
        _ => None,
    }
}
