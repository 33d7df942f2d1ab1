//! A task, habit or tally as it is kept.

use chrono::{Days, NaiveDate, NaiveTime};
use serde::{Deserialize, Serialize};

use super::{Brought, Quota, Schedule, Step, Target, TaskId, Timing};
use crate::hero::{Attribute, Difficulty, Kind, Stakes};

/// Which list a task is on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// Due today, overdue, or ticked today; or a tally.
    Today,
    /// Due on a later date.
    Later,
    /// Without a date.
    Someday,
    /// Ticked on a day that has ended, or past the end of its repeat.
    Finished,
    /// Put away, with its history.
    Archived,
}

/// A [`TaskInput`](super::TaskInput) that has been checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Details {
    pub title: String,
    pub notes: String,
    pub difficulty: Difficulty,
    pub attribute: Option<Attribute>,
    pub timing: Timing,
    pub alarms: Vec<NaiveTime>,
    pub rings_until_answered: bool,
    pub tally: bool,
    pub target: Option<Target>,
    pub checklist: Vec<KeptStep>,
    pub tags: Vec<String>,
    pub flagged: bool,
    pub due_time: Option<NaiveTime>,
}

/// It keeps a date, so that nothing need untick it at midnight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct KeptStep {
    pub text: String,
    pub done_on: Option<NaiveDate>,
}

/// A stretch of a habit's past, which ended when its schedule changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Era {
    /// The first day of the next.
    pub until: NaiveDate,
    /// `None` while it was archived, deleted or no habit.
    pub schedule: Option<Schedule>,
}

/// How a tick or skip moved a task's date, and all that it takes to move it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Turn {
    pub from: NaiveDate,
    /// `None` after the last.
    pub to: Option<NaiveDate>,
    steps_from: Option<NaiveDate>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Task {
    pub id: TaskId,
    pub details: Details,
    pub added_on: NaiveDate,
    /// Added in the last three hours of that day.
    pub added_late: bool,
    /// For a habit, its last day, once that is over.
    pub finished_on: Option<NaiveDate>,
    pub check_ins: u32,
    pub position: i64,
    pub archived: bool,
    /// The day from which a repeating task's checklist begins anew.
    pub steps_from: Option<NaiveDate>,
    /// Oldest first.
    pub eras: Vec<Era>,
    pub brought: Option<Brought>,
}

impl Task {
    pub fn new(id: TaskId, details: Details, added_on: NaiveDate, added_late: bool) -> Self {
        let (finished_on, steps_from, eras) = Default::default();
        Self {
            id,
            details,
            added_on,
            added_late,
            finished_on,
            check_ins: 0,
            position: id.0,
            archived: false,
            steps_from,
            eras,
            brought: None,
        }
    }

    pub fn stakes(&self) -> Stakes {
        Stakes { kind: self.kind(), difficulty: self.details.difficulty, attribute: self.details.attribute }
    }

    pub fn kind(&self) -> Kind {
        match self.details.timing.of_habit() {
            Some(_) => Kind::Habit,
            None if self.details.tally => Kind::Tally,
            None => Kind::Task,
        }
    }

    /// Medicine at 08:00 and 20:00 is taken twice, while other alarms all remind of one deed or one target.
    pub fn ticks_needed(&self) -> usize {
        if self.kind() == Kind::Habit && self.details.target.is_none() { self.details.alarms.len().max(1) } else { 1 }
    }

    pub fn due(&self, today: NaiveDate) -> Option<NaiveDate> {
        self.details.timing.next(today)
    }

    /// By its dates alone. A view also weighs what has been ticked.
    pub fn place(&self, today: NaiveDate) -> Place {
        match (self.due(today), self.kind()) {
            _ if self.archived => Place::Archived,
            _ if self.finished_on.is_some_and(|day| day < today) => Place::Finished,
            (Some(due), _) if due <= today => Place::Today,
            (Some(_), _) => Place::Later,
            (None, Kind::Tally) => Place::Today,
            (None, Kind::Habit) => Place::Finished,
            (None, Kind::Task) => Place::Someday,
        }
    }

    /// Added too late in this day to hurt at its end, or imported within the week.
    pub fn is_too_new(&self, day: NaiveDate) -> bool {
        self.added_late && self.added_on == day || self.brought.is_some_and(|brought| brought.is_new_on(day))
    }

    /// It was overdue when it was imported, and has had no new date since.
    pub fn is_forgiven(&self) -> bool {
        self.brought.is_some_and(|brought| brought.overdue.is_some() && brought.overdue == self.details.timing.due)
    }

    pub fn quota(&self, day: NaiveDate) -> Option<Quota> {
        self.details.timing.of_habit()?.quota(day)
    }

    /// This day's week or month, if the habit was as it is now for the whole of it.
    pub fn whole_quota(&self, day: NaiveDate) -> Option<Quota> {
        let since = self.eras.last().map_or(self.added_on, |era| era.until);
        self.details.timing.of_habit()?.whole_quota(day, since).filter(|quota| !self.is_too_new(quota.last))
    }

    /// The schedule that it can be missed by.
    pub fn habit_schedule(&self) -> Option<&Schedule> {
        self.details.timing.of_habit().filter(|_| !self.archived)
    }

    /// Remembers what held until today. A change that is taken back the same day leaves no trace.
    pub fn end_era(&mut self, today: NaiveDate, before: Option<&Schedule>, after: Option<&Schedule>) {
        let ended = self.eras.pop_if(|era| era.until >= today).map_or_else(|| before.cloned(), |era| era.schedule);
        if ended.as_ref() != after && self.added_on < today {
            self.eras.push(Era { until: today, schedule: ended });
        }
    }

    /// A habit is finished once it has no date left.
    pub fn close_if_ended(&mut self, today: NaiveDate) {
        if let Some(schedule) = self.details.timing.of_habit() {
            let yesterday = today - Days::new(1);
            self.finished_on = self.due(today).is_none().then(|| schedule.last.unwrap_or(yesterday).min(yesterday));
        }
    }

    /// Where a repeating task that was due on one day goes, if it is ticked or skipped on the other.
    pub fn turn_from(&self, due: NaiveDate, day: NaiveDate) -> Option<Turn> {
        let timing = &self.details.timing;
        Some(Turn {
            from: due,
            to: timing.that_stays()?.after(due, day, timing.rounds + 1),
            steps_from: self.steps_from,
        })
    }

    /// Likewise from its date, or to the next day for a task that is done once.
    pub fn turn(&self, day: NaiveDate) -> Option<Turn> {
        let from = self.details.timing.due?;
        self.turn_from(from, day).or(Some(Turn { from, to: from.max(day).succ_opt(), steps_from: None }))
    }

    pub fn move_on(&mut self, turn: Turn, day: NaiveDate) {
        let timing = &mut self.details.timing;
        timing.due = turn.to.or(timing.due);
        self.finished_on = turn.to.is_none().then_some(day);
        if timing.schedule.is_some() {
            (timing.rounds, self.steps_from) = (timing.rounds + 1, day.succ_opt());
        }
    }

    /// Unless it has been given another date since.
    pub fn move_back(&mut self, turn: Turn) {
        let timing = &mut self.details.timing;
        if timing.of_habit().is_none() && timing.due == Some(turn.to.unwrap_or(turn.from)) {
            (timing.due, timing.rounds) = (Some(turn.from), timing.rounds.saturating_sub(1));
            (self.finished_on, self.steps_from) = (None, turn.steps_from);
        }
    }

    /// The days after this one never were. A due date that the user chose stays.
    pub fn pull_back_to(&mut self, day: NaiveDate) {
        let timing = &mut self.details.timing;
        if self.added_on > day {
            if let Some(schedule) = timing.schedule.as_mut().filter(|schedule| schedule.start == self.added_on) {
                *schedule = Schedule::new(schedule.repeat.clone(), day, schedule.stays, schedule.week_start)
                    .unwrap_or_else(|_| schedule.clone());
                timing.due = if schedule.stays { schedule.first_from(day) } else { Some(schedule.start) };
            } else if timing.due == Some(self.added_on) {
                timing.due = Some(day);
            }
            self.added_on = day;
        }
        self.finished_on = self.finished_on.map(|finished| finished.min(day));
        self.brought.iter_mut().for_each(|brought| brought.on = brought.on.min(day));
        self.eras.iter_mut().for_each(|era| era.until = era.until.min(day));
        self.eras.dedup_by_key(|era| era.until);
        self.close_if_ended(day);
    }

    pub fn checklist(&self, today: NaiveDate) -> Vec<Step> {
        let counts_from = match self.kind() {
            Kind::Task => self.steps_from.filter(|from| *from <= today && self.finished_on.is_none()),
            Kind::Habit | Kind::Tally => Some(today),
        };
        let shown = |step: &KeptStep| Step {
            text: step.text.clone(),
            done: step.done_on.is_some() && step.done_on >= counts_from,
        };
        self.details.checklist.iter().map(shown).collect()
    }
}
