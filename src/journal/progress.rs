//! How far one task has come on one day. A habit with several alarms needs a tick for each.

use chrono::{DateTime, NaiveDate, NaiveTime, Utc};

use crate::ledger::Entry;
use crate::planner::{Calendar, Task, TaskId};
use crate::store::ledger::Line;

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

    /// The alarm that a tick in the app answers: the one that rang last, or else the one to ring next.
    pub fn alarm_at(&self, task: &Task, calendar: Calendar, day: NaiveDate, now: DateTime<Utc>) -> Option<NaiveTime> {
        let open = self.open_alarms(task, calendar);
        open.iter().rfind(|alarm| calendar.instant_of(day, **alarm) <= now).or(open.first()).copied()
    }
}
