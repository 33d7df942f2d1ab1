//! How far one task has come on one day. A habit with several alarms needs a tick for each.

use chrono::{DateTime, NaiveDate, NaiveTime, TimeDelta, Utc};

use super::Book;
use crate::error::Result;
use crate::hero::Kind;
use crate::ledger::{Entry, Part};
use crate::planner::{Calendar, Task, TaskId};
use crate::store::ledger::Line;

/// A tick this long before an alarm may be meant for it.
const EARLY: TimeDelta = TimeDelta::hours(1);

pub(super) struct Progress {
    pub is_done: bool,
    /// When each tick was made, the finishing one too.
    pub made_at: Vec<DateTime<Utc>>,
    answered: Vec<NaiveTime>,
}

impl Progress {
    pub fn of(task: TaskId, day: NaiveDate, lines: &[Line]) -> Self {
        let mut progress = Self { is_done: false, made_at: Vec::new(), answered: Vec::new() };
        for line in lines.iter().filter(|line| line.day == day) {
            match &line.entry {
                Entry::Tick(tick) if tick.task == task => progress.is_done = true,
                Entry::Part(part) if part.task == task => progress.answered.push(part.alarm),
                _ => continue,
            }
            progress.made_at.push(line.at);
        }
        progress
    }

    pub fn answers(&self, alarm: NaiveTime) -> bool {
        self.is_done || self.answered.contains(&alarm)
    }

    /// The alarms that wait for a tick of their own, in the day's order. None do, where one tick is all it takes.
    pub fn open_alarms(&self, task: &Task, calendar: Calendar) -> Vec<NaiveTime> {
        let mut alarms = calendar.in_order(&task.details.alarms);
        alarms.retain(|alarm| task.ticks_needed() > 1 && !self.answers(*alarm));
        alarms
    }

    /// The alarm that a tick in the app answers: the one that rang last, unless the next is nearer and due soon.
    pub fn alarm_at(&self, task: &Task, calendar: Calendar, day: NaiveDate, now: DateTime<Utc>) -> Option<NaiveTime> {
        let open = self.open_alarms(task, calendar);
        let wait = |alarm: &NaiveTime| calendar.instant_of(day, *alarm) - now;
        let in_reach = open.iter().filter(|alarm| wait(alarm) <= EARLY);
        in_reach.min_by_key(|alarm| wait(alarm).abs()).or(open.first()).copied()
    }
}

impl Book<'_> {
    /// Keeps today's ticks true to a habit whose alarms have just changed. A dose that was taken must not ring
    /// again because its alarm moved, and one that is no longer wanted must not be missed.
    pub fn follow_alarms(&self, task: Task, old_alarms: &[NaiveTime]) -> Result<()> {
        let (today, alarms) = (self.day(), &task.details.alarms);
        let mut lines = self.store.lines_from(today)?;
        let mut added: Vec<_> = alarms.iter().copied().filter(|alarm| !old_alarms.contains(alarm)).collect();
        for part in lines.iter_mut().filter_map(|line| part_of(task.id, line)) {
            let nearest = (0..added.len()).min_by_key(|index| (added[*index] - part.alarm).abs());
            if let Some(index) = nearest.filter(|_| old_alarms.contains(&part.alarm) && !alarms.contains(&part.alarm)) {
                part.alarm = added.remove(index);
            }
        }

        let progress = Progress::of(task.id, today, &lines);
        let open = alarms.iter().filter(|alarm| !progress.answered.contains(alarm)).count() as u32;
        let mut last = None;
        for mut line in lines {
            if let Some(part) = part_of(task.id, &mut line) {
                part.missing = (open.max(1), task.ticks_needed() as u32);
                self.store.rewrite(&line)?;
                last = Some(line);
            }
        }
        // With nothing left to take, the last tick was the finishing one.
        if let Some(last) = last.filter(|_| open == 0 && !progress.is_done && task.kind() == Kind::Habit) {
            self.store.erase(&last)?;
            let stakes = task.stakes();
            self.finish(task, stakes, today, last.at)?;
        }
        Ok(())
    }
}

fn part_of(task: TaskId, line: &mut Line) -> Option<&mut Part> {
    match &mut line.entry {
        Entry::Part(part) if part.task == task => Some(part),
        _ => None,
    }
}
