//! One task as it stands today.

use chrono::{DateTime, Days, NaiveDate, NaiveTime, Utc};

use super::Book;
use super::fold::Fold;
use super::progress::Progress;
use crate::error::Result;
use crate::hero::{Attribute, Difficulty, Kind, Stakes};
use crate::ledger::Standing;
use crate::planner::{Brought, Calendar, Due, Place, Quota, Repeat, Step, Target, Task, TaskId, TaskInput, Timing};
use crate::points::Points;
use crate::store::ledger::Line;

/// A task, habit or tally, as of the journal's day.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TaskView {
    /// What commands name it by.
    pub id: TaskId,
    /// One line.
    pub title: String,
    /// The user's comments.
    pub notes: String,
    /// Task, habit or tally.
    pub kind: Kind,
    /// Sets what it earns and costs.
    pub difficulty: Difficulty,
    /// What it trains.
    pub attribute: Option<Attribute>,
    /// How it comes round again.
    pub repeat: Option<Repeat>,
    /// The date it is due now or next. `None` for Someday, for a tally, and for a habit that has ended.
    pub due: Option<NaiveDate>,
    /// The time of day that it is due at.
    pub due_time: Option<NaiveTime>,
    /// Which list it is on.
    pub place: Place,
    /// Whether something that repeats is ticked today, or another task at all. A tally never is.
    pub done: bool,
    /// Whether a habit is excused today.
    pub skipped: bool,
    /// A habit's ticks in a row.
    pub streak: u32,
    /// The number of days on which it was ever done.
    pub check_ins: u32,
    /// The times of day at which it rings, in the day's order.
    pub alarms: Vec<NaiveTime>,
    /// Whether an alarm goes on ringing, rather than sounding once.
    pub rings_until_answered: bool,
    /// The ticks that it still needs today: more than one for a habit with a target or with several alarms.
    pub ticks_left: u32,
    /// The local time of each tick made today.
    pub ticked_at: Vec<NaiveTime>,
    /// How much a habit asks for in a day.
    pub target: Option<Target>,
    /// How much of that is done today.
    pub so_far: Points,
    /// A tally's pluses today.
    pub pluses: u32,
    /// A tally's minuses today.
    pub minuses: u32,
    /// Its checklist.
    pub checklist: Vec<Step>,
    /// As the user spelt them.
    pub tags: Vec<String>,
    /// The priority flag.
    pub flagged: bool,
    /// The alarm that the next tick would answer, where each needs its own.
    pub(crate) alarm_in_turn: Option<NaiveTime>,
    pub(crate) timing: Timing,
    /// This week or month, and its ticks so far.
    pub(crate) quota: Option<(Quota, u32)>,
    pub(crate) finished_on: Option<NaiveDate>,
    /// Added too late today to hurt tonight.
    pub(crate) too_new: bool,
    /// If it was imported.
    pub(crate) brought: Option<Brought>,
    /// Whether it is missed tonight, if nothing more is done.
    pub(crate) is_at_stake: bool,
}

/// What every task's view needs, read once.
pub(super) struct Viewer {
    pub standing: Standing,
    lines: Vec<Line>,
    today: NaiveDate,
    calendar: Calendar,
    now: DateTime<Utc>,
}

impl Book<'_> {
    pub fn viewer(&self) -> Result<Viewer> {
        let Fold { standing, effects } = self.fold_from(self.day())?;
        let lines = effects.into_iter().map(|(line, _)| line).collect();
        Ok(Viewer { standing, lines, today: self.day(), calendar: self.calendar(), now: self.now.at })
    }
}

impl Viewer {
    pub fn view(&self, task: Task) -> TaskView {
        let (kind, today, calendar, standing) = (task.kind(), self.today, self.calendar, &self.standing);
        let progress = Progress::of(task.id, today, &self.lines);
        let done = match kind {
            Kind::Task => task.finished_on.is_some() || task.details.timing.schedule.is_some() && progress.is_done,
            Kind::Habit => progress.is_done,
            Kind::Tally => false,
        };
        let skipped = kind == Kind::Habit && progress.is_skipped;
        let (place, due) = self.place_and_due(&task, done || skipped);
        let quota = task.quota(today).map(|quota| (quota, standing.ticks_in(task.id, quota)));
        let is_missed = match quota {
            Some(_) => {
                task.whole_quota(today).is_some_and(|quota| quota.last == today && standing.is_short(task.id, quota))
            }
            None => kind != Kind::Tally && !done && !skipped && !task.is_too_new(today) && !task.is_forgiven(),
        };
        let target = task.details.target.as_ref();
        TaskView {
            id: task.id,
            kind,
            due,
            place,
            done,
            skipped,
            quota,
            is_at_stake: is_missed && place == Place::Today && !standing.mercy.prevents_damage(),
            alarms: calendar.in_order(&task.details.alarms),
            rings_until_answered: task.details.rings_until_answered,
            ticks_left: if done || kind == Kind::Tally { 0 } else { progress.ticks_left(&task, calendar) },
            ticked_at: progress.made_at.iter().map(|at| at.with_timezone(&calendar.zone).time()).collect(),
            alarm_in_turn: progress.alarm_at(&task, calendar, today, self.now),
            so_far: target.map_or(Points::ZERO, |target| if done { target.amount } else { progress.so_far }),
            pluses: if kind == Kind::Tally { progress.pluses } else { 0 },
            minuses: progress.minuses,
            streak: if kind == Kind::Habit { standing.streak(task.id) } else { 0 },
            check_ins: task.check_ins,
            too_new: task.is_too_new(today),
            brought: task.brought,
            finished_on: task.finished_on,
            checklist: task.checklist(today),
            title: task.details.title,
            notes: task.details.notes,
            difficulty: task.details.difficulty,
            attribute: task.details.attribute,
            repeat: task.details.timing.schedule.as_ref().map(|schedule| schedule.repeat.clone()),
            due_time: task.details.due_time,
            target: task.details.target,
            tags: task.details.tags,
            flagged: task.details.flagged,
            timing: task.details.timing,
        }
    }

    /// What repeats stays on Today on the day that it is ticked, and a week that has had its ticks leaves it.
    fn place_and_due(&self, task: &Task, is_dealt_with: bool) -> (Place, Option<NaiveDate>) {
        let (place, timing) = (task.place(self.today), &task.details.timing);
        let settled = task.quota(self.today).filter(|quota| self.standing.is_settled(task.id, *quota));
        match (place, settled) {
            (Place::Later, _) if is_dealt_with && timing.schedule.is_some() => (Place::Today, task.due(self.today)),
            (Place::Today, Some(quota)) if !is_dealt_with => (Place::Later, timing.next(quota.last + Days::new(1))),
            _ => (place, task.due(self.today)),
        }
    }
}

impl TaskView {
    /// The task as it is, to change and hand to [`Command::Edit`](super::Command::Edit).
    pub fn input(&self) -> TaskInput {
        TaskInput {
            title: self.title.clone(),
            notes: self.notes.clone(),
            difficulty: self.difficulty,
            attribute: self.attribute,
            repeat: self.repeat.clone(),
            due: self.timing.due.map_or(Due::Someday, Due::On),
            alarms: self.alarms.clone(),
            rings_until_answered: self.rings_until_answered,
            stays: self.timing.that_stays().is_some_and(|schedule| !schedule.repeat.always_stays()),
            tally: self.kind == Kind::Tally,
            target: self.target.clone(),
            checklist: self.checklist.clone(),
            tags: self.tags.clone(),
            flagged: self.flagged,
            due_time: self.due_time,
        }
    }

    pub(crate) fn stakes(&self) -> Stakes {
        Stakes { kind: self.kind, difficulty: self.difficulty, attribute: self.attribute }
    }

    /// Whether it waits for a tick today.
    pub(crate) fn is_to_do(&self) -> bool {
        self.place == Place::Today && self.ticks_left > 0 && !self.skipped
    }
}
