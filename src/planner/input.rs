//! A task, habit or tally as the user gives it.

use chrono::{NaiveDate, NaiveTime, Weekday};
use serde::{Deserialize, Serialize};

use super::typed::{self, Invalid};
use super::{Details, KeptStep, Repeat, Timing};
use crate::hero::{Attribute, Difficulty, Kind, Stakes};
use crate::points::Points;

/// When a task is due, or when a repeat starts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Due {
    /// On the journal's day.
    Today,
    /// On this date.
    On(NaiveDate),
    /// Whenever. It never hurts.
    Someday,
}

impl Due {
    /// `None` for Someday.
    pub(crate) fn date(self, today: NaiveDate) -> Option<NaiveDate> {
        match self {
            Self::Today => Some(today),
            Self::On(date) => Some(date),
            Self::Someday => None,
        }
    }
}

/// How much of something a habit asks for in a day.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Target {
    /// Above zero, and up to a million.
    pub amount: Points,
    /// Such as "glasses". Up to 40 characters, and may be empty.
    pub unit: String,
}

impl Target {
    /// This amount of this unit.
    pub fn new(amount: Points, unit: impl Into<String>) -> Self {
        Self { amount, unit: unit.into() }
    }

    /// What one tick adds: one, or a tenth where that would take too many taps.
    pub(crate) fn step(&self) -> Points {
        match self.amount.floor() {
            ..=20 => Points::whole(1),
            many => Points::whole((many + 9) / 10),
        }
    }

    pub(crate) fn ticks_left(&self, so_far: Points) -> u32 {
        let (missing, step) = ((self.amount - so_far).hundredths().max(0), self.step().hundredths());
        ((missing + step - 1) / step) as u32
    }
}

/// A line of a checklist.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Step {
    /// As for a title.
    pub text: String,
    /// It is unticked again when a repeat comes round.
    pub done: bool,
}

impl Step {
    /// One that is not done.
    pub fn new(text: impl Into<String>) -> Self {
        Self { text: text.into(), done: false }
    }
}

/// What the user says of a task, to add or edit it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default = "TaskInput::untitled")]
#[non_exhaustive]
pub struct TaskInput {
    /// Up to 1,000 characters.
    pub title: String,
    /// Up to 100,000 characters.
    pub notes: String,
    /// Sets what it earns and costs.
    pub difficulty: Difficulty,
    /// What it trains: one of [`Attribute::TRAINABLE`].
    pub attribute: Option<Attribute>,
    /// A daily or weekly one, or so many times a week or month, makes it a habit.
    pub repeat: Option<Repeat>,
    /// With a new repeat, the first date. For a task whose repeat is unchanged, this moves its next date alone.
    pub due: Due,
    /// Up to 12 times of day. A habit with no target needs a tick for each.
    pub alarms: Vec<NaiveTime>,
    /// Whether an alarm goes on ringing, rather than sounding once.
    pub rings_until_answered: bool,
    /// Makes any repeat a task that waits to be ticked. Monthly, yearly and after-done ones always do.
    pub stays: bool,
    /// Makes it a tally, which has no repeat, date or alarm.
    pub tally: bool,
    /// For a habit alone.
    pub target: Option<Target>,
    /// Up to 500 lines. Blank ones are dropped.
    pub checklist: Vec<Step>,
    /// Up to 30, of up to 100 characters each.
    pub tags: Vec<String>,
    /// The priority flag.
    pub flagged: bool,
    /// The time of day that it is due at. It neither rings nor hurts.
    pub due_time: Option<NaiveTime>,
}

impl TaskInput {
    /// A medium task that is due today, and trains no attribute.
    pub fn new(title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            notes: String::new(),
            difficulty: Difficulty::Medium,
            attribute: None,
            repeat: None,
            due: Due::Today,
            alarms: Vec::new(),
            rings_until_answered: false,
            stays: false,
            tally: false,
            target: None,
            checklist: Vec::new(),
            tags: Vec::new(),
            flagged: false,
            due_time: None,
        }
    }

    fn untitled() -> Self {
        Self::new("")
    }

    pub(crate) fn kind(&self) -> Kind {
        match &self.repeat {
            _ if self.tally => Kind::Tally,
            Some(repeat) if !self.stays && !repeat.always_stays() => Kind::Habit,
            _ => Kind::Task,
        }
    }

    pub(crate) fn stakes(&self) -> Stakes {
        Stakes { kind: self.kind(), difficulty: self.difficulty, attribute: self.attribute }
    }

    /// As a new task.
    pub(crate) fn check(&self, today: NaiveDate, week_start: Weekday) -> Result<Details, Invalid> {
        self.check_after(&Timing::default(), today, week_start)
    }

    pub(crate) fn check_after(&self, old: &Timing, today: NaiveDate, week_start: Weekday) -> Result<Details, Invalid> {
        if let Some(attribute) = self.attribute.filter(|attribute| !Attribute::TRAINABLE.contains(attribute)) {
            return Err(Invalid::Untrainable(attribute));
        }
        if self.target.is_some() && self.kind() != Kind::Habit {
            return Err(Invalid::TargetWithoutHabit);
        }
        let timing = old.revised(self, today, week_start)?;
        if timing.due.is_none() && !self.alarms.is_empty() {
            return Err(if self.tally { Invalid::TimedTally } else { Invalid::AlarmWithoutDate });
        }
        Ok(Details {
            title: typed::title(&self.title)?,
            notes: typed::notes(&self.notes)?,
            difficulty: self.difficulty,
            attribute: self.attribute,
            alarms: typed::alarms(&self.alarms)?,
            rings_until_answered: self.rings_until_answered && !self.alarms.is_empty(),
            tally: self.tally,
            target: self.target.as_ref().map(typed::target).transpose()?,
            checklist: self.kept_steps(today)?,
            tags: typed::tags(&self.tags)?,
            flagged: self.flagged,
            due_time: self.due_time.filter(|_| timing.due.is_some()).map(typed::whole_minute),
            timing,
        })
    }

    fn kept_steps(&self, today: NaiveDate) -> Result<Vec<KeptStep>, Invalid> {
        let steps: Vec<_> = self.checklist.iter().filter(|step| !step.text.trim().is_empty()).collect();
        if steps.len() > typed::STEP_LIMIT {
            return Err(Invalid::ManySteps(steps.len()));
        }
        let kept = |step: &Step| Ok(KeptStep { text: typed::step(&step.text)?, done_on: step.done.then_some(today) });
        steps.into_iter().map(kept).collect()
    }
}
