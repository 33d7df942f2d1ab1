//! A task, habit or tally as it is kept.

use chrono::{Days, NaiveDate, NaiveTime};
use serde::{Deserialize, Serialize};

use super::calendar::days_ahead;
use super::{ImportInfo, ListId, Priority, Quota, Reminder, Schedule, Sharing, Step, Target, TaskId, Timing};
use crate::hero::{Attribute, Difficulty, Kind, Stakes};

/// Where a task stands by its dates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// Due today, overdue, ticked today or past its start date; or a tally.
    Today,
    /// Due or starting on a later date.
    Later,
    /// Without a date.
    Someday,
    /// Ticked on a day that has ended, or past the end of its repeat; or an event that is over.
    Finished,
    /// Put away, with its history.
    Archived,
    /// In a shared list, and its next date falls to another member of the party.
    WithOthers,
}

/// A [`TaskInput`](super::TaskInput) that has been checked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Details {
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
    pub priority: Priority,
    pub due_time: Option<NaiveTime>,
    pub start: Option<Start>,
    pub reminders: Vec<Reminder>,
    pub at_most: Option<Target>,
}

/// When a task comes on to Today, if that is before it is due.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Start {
    On(NaiveDate),
    /// For a repeat: so many days before each due date.
    DaysBefore(u32),
}

impl Start {
    /// The start of a task with this timing, whose next due date starts on `date`.
    pub fn on(date: NaiveDate, timing: &Timing) -> Self {
        let days = timing.schedule.as_ref().and(timing.due).and_then(|due| (due - date).num_days().try_into().ok());
        days.map_or(Self::On(date), Self::DaysBefore)
    }
}

/// A stored checklist step. It records the day it was ticked, so nothing has to untick it at midnight.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct KeptStep {
    pub text: String,
    pub done_on: Option<NaiveDate>,
}

/// A stretch of a habit's past, which ended when its schedule changed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PastSchedule {
    /// The first day on which it no longer held.
    pub until: NaiveDate,
    /// `None` while the task was archived, deleted or not a habit.
    pub schedule: Option<Schedule>,
}

/// How a tick or skip moved a task's date, and all that it takes to move it back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DueDateMove {
    pub from: NaiveDate,
    /// The next date, or `None` if the repeat has ended.
    pub to: Option<NaiveDate>,
    steps_from: Option<NaiveDate>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    put_off_from: Option<NaiveDate>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Task {
    pub id: TaskId,
    /// The same on every device.
    pub uuid: String,
    pub details: Details,
    /// A list that has been deleted counts as the Inbox.
    pub list: Option<ListId>,
    pub parent: Option<TaskId>,
    pub added_on: NaiveDate,
    /// Whether it was added in the last three hours of `added_on`, or too late for one of its several times.
    pub added_late: bool,
    /// The day the task was finished. For a habit, its last day, once that is over.
    pub finished_on: Option<NaiveDate>,
    pub check_ins: u32,
    pub position: i64,
    pub archived: bool,
    /// The day from which a repeating task's checklist begins anew.
    pub steps_from: Option<NaiveDate>,
    /// The habit's earlier schedules, oldest first.
    pub past_schedules: Vec<PastSchedule>,
    pub import_info: Option<ImportInfo>,
    pub sharing: Option<Sharing>,
}

impl Task {
    pub fn new(id: TaskId, uuid: String, details: Details, added_on: NaiveDate, added_late: bool) -> Self {
        let (finished_on, steps_from, past_schedules) = Default::default();
        Self {
            id,
            uuid,
            details,
            list: None,
            parent: None,
            added_on,
            added_late,
            finished_on,
            check_ins: 0,
            position: id.0,
            archived: false,
            steps_from,
            past_schedules,
            import_info: None,
            sharing: None,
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

    /// Ticks needed per day: one per alarm for a habit with no target, such as medicine at 08:00 and 20:00. Otherwise
    /// 1.
    pub fn ticks_needed(&self) -> usize {
        let counts_amounts = self.details.target.is_some() || self.is_limit();
        if self.kind() == Kind::Habit && !counts_amounts { self.details.alarms.len().max(1) } else { 1 }
    }

    pub fn is_event(&self) -> bool {
        self.details.timing.is_event
    }

    pub fn is_limit(&self) -> bool {
        self.details.at_most.is_some()
    }

    /// The start date that goes with its next due date.
    pub fn start(&self, today: NaiveDate) -> Option<NaiveDate> {
        match self.details.start? {
            Start::On(date) => Some(date),
            Start::DaysBefore(days) => self.due(today)?.checked_sub_days(Days::new(days.into())),
        }
    }

    /// Gives the task another date. A start date that has come, or that would be too late, is dropped: it would keep
    /// the task on Today.
    pub fn postpone(&mut self, date: Option<NaiveDate>, today: NaiveDate) {
        self.details.timing = self.details.timing.clone().as_of(today).moved_to(date, today);
        let is_in_the_way = |start| start <= today || date.is_none_or(|date| date < start);
        self.details.start.take_if(|start| matches!(*start, Start::On(start) if is_in_the_way(start)));
        self.close_if_ended(today);
    }

    pub fn due(&self, today: NaiveDate) -> Option<NaiveDate> {
        self.details.timing.next(today)
    }

    /// Where the task stands by its dates alone. Views also consider what has been ticked.
    pub fn place(&self, today: NaiveDate) -> Place {
        let start = self.start(today);
        match (self.due(today), self.kind()) {
            _ if self.archived => Place::Archived,
            _ if self.finished_on.is_some_and(|day| day < today) => Place::Finished,
            (due, _) if self.is_event() && due < Some(today) => Place::Finished,
            (None, Kind::Habit) => Place::Finished,
            (due, _) if !self.is_own_on(due) => Place::WithOthers,
            (Some(due), _) if due <= today => Place::Today,
            _ if start > Some(today) => Place::Later,
            _ if start.is_some() => Place::Today,
            (Some(_), _) => Place::Later,
            (None, Kind::Tally) => Place::Today,
            (None, Kind::Task) => Place::Someday,
        }
    }

    /// Whether this due date falls to the user. It always does, unless the task is shared.
    pub fn is_own_on(&self, date: Option<NaiveDate>) -> bool {
        self.sharing.iter().all(|sharing| sharing.is_own_on(&self.details.timing, date))
    }

    /// Whether its alarms and reminders ring for this due date.
    pub fn rings_for(&self, date: Option<NaiveDate>) -> bool {
        self.is_own_on(date) && self.sharing.iter().all(Sharing::is_accepted)
    }

    /// Whether sharing lets a miss on this day hurt.
    pub fn may_hurt_on(&self, day: NaiveDate) -> bool {
        self.sharing.iter().all(|sharing| {
            sharing.can_ever_hurt()
                && sharing.accepted_from <= Some(day)
                && !sharing.spared_on.contains(&day)
                && self.is_own_on(self.due(day))
        })
    }

    /// The due date that belongs to journal day `day`. If days start at 23:00, Monday at 23:30 belongs to Tuesday.
    pub fn date_on(&self, day: NaiveDate, day_start: NaiveTime) -> NaiveDate {
        let mut times =
            self.details.alarms.iter().chain(&self.details.due_time).map(|time| days_ahead(*time, day_start));
        let is_on_the_eve =
            self.kind() == Kind::Task && times.next().is_some_and(|first| first < 0) && times.all(|ahead| ahead < 0);
        day - Days::new(is_on_the_eve.into())
    }

    /// Whether the task is too new to do damage on `day`: added late that day, or imported within the week.
    pub fn is_too_new(&self, day: NaiveDate) -> bool {
        self.added_late && self.added_on == day
            || self.import_info.is_some_and(|import_info| import_info.is_new_on(day))
    }

    /// Whether the task was imported overdue and still has that date. Such a task does no damage.
    pub fn is_forgiven(&self) -> bool {
        self.import_info
            .is_some_and(|import_info| import_info.overdue.is_some() && import_info.overdue == self.details.timing.due)
    }

    pub fn quota(&self, day: NaiveDate) -> Option<Quota> {
        self.details.timing.of_habit()?.quota(day)
    }

    /// The week or month that contains `day`, if the habit had its current schedule for all of it.
    pub fn whole_quota(&self, day: NaiveDate) -> Option<Quota> {
        let since = self.past_schedules.last().map_or(self.added_on, |past| past.until);
        self.details.timing.of_habit()?.whole_quota(day, since).filter(|quota| !self.is_too_new(quota.last))
    }

    /// The habit's schedule. `None` if it is archived, not a habit, or shared so that it cannot be missed.
    pub fn habit_schedule(&self) -> Option<&Schedule> {
        self.details.timing.of_habit().filter(|_| !self.archived && self.sharing.iter().all(Sharing::can_ever_hurt))
    }

    /// Keeps the old schedule when it changes. A change that is undone the same day leaves no record.
    pub fn end_schedule(&mut self, today: NaiveDate, before: Option<&Schedule>, after: Option<&Schedule>) {
        let ended = self
            .past_schedules
            .pop_if(|past| past.until >= today)
            .map_or_else(|| before.cloned(), |past| past.schedule);
        if ended.as_ref() != after && self.added_on < today {
            self.past_schedules.push(PastSchedule { until: today, schedule: ended });
        }
    }

    /// Whether it is a habit or an event that has no date left.
    pub fn has_ended(&self, today: NaiveDate) -> bool {
        (self.kind() == Kind::Habit || self.is_event()) && self.due(today) < Some(today)
    }

    /// A habit or an event is finished once it has no date left.
    pub fn close_if_ended(&mut self, today: NaiveDate) {
        if self.kind() == Kind::Habit || self.is_event() {
            let (timing, yesterday) = (&self.details.timing, today - Days::new(1));
            let last = timing.schedule.as_ref().map_or(timing.due, |schedule| schedule.last);
            self.finished_on = self.has_ended(today).then(|| last.unwrap_or(yesterday).min(yesterday));
        }
    }

    /// How a repeating task that was due on `due` moves when it is ticked on `day`.
    pub fn turn_from(&self, due: NaiveDate, day: NaiveDate) -> Option<DueDateMove> {
        let timing = &self.details.timing;
        let put_off_from = timing.put_off_from.filter(|_| timing.due == Some(due));
        let answered = put_off_from.unwrap_or(due);
        let (after, day) = if timing.is_rare() { (answered, answered) } else { (due, day) };
        let to = timing.that_stays()?.after(after, day, timing.rounds + 1);
        Some(DueDateMove { from: due, to, steps_from: self.steps_from, put_off_from })
    }

    /// Like `turn_from`, from the task's own date. A one-time task moves to the next day.
    pub fn turn(&self, day: NaiveDate) -> Option<DueDateMove> {
        let from = self.details.timing.due?;
        let once = DueDateMove { from, to: from.max(day).succ_opt(), steps_from: None, put_off_from: None };
        self.turn_from(from, day).or(Some(once))
    }

    /// How a skip moves the task: past every date up to and including `day`.
    pub fn turn_by_skipping(&self, day: NaiveDate) -> Option<DueDateMove> {
        let (turn, timing) = (self.turn(day)?, &self.details.timing);
        match timing.that_stays().filter(|_| turn.to.is_some_and(|next| next <= day)) {
            Some(schedule) => Some(DueDateMove { to: schedule.first_from(day + Days::new(1)), ..turn }),
            None => Some(turn),
        }
    }

    /// Whether a rare repeat still has an open date by `day`. It can even after a tick, if several were overdue.
    pub fn owes_a_date(&self, day: NaiveDate) -> bool {
        self.details.timing.is_rare()
            && self.finished_on.is_none()
            && self.details.timing.due.is_some_and(|due| due <= day)
    }

    /// Whether more than one date of a rare repeat has come.
    pub fn is_behind(&self, today: NaiveDate) -> bool {
        self.details.timing.is_rare() && self.turn(today).and_then(|turn| turn.to).is_some_and(|next| next <= today)
    }

    pub fn move_on(&mut self, turn: DueDateMove, day: NaiveDate) {
        let timing = &mut self.details.timing;
        (timing.due, timing.put_off_from) = (turn.to.or(timing.due), None);
        self.finished_on = turn.to.is_none().then_some(day);
        if timing.schedule.is_some() {
            (timing.rounds, self.steps_from) = (timing.rounds + 1, day.succ_opt());
        }
    }

    /// Undoes `move_on`, unless the task has been given another date since.
    pub fn move_back(&mut self, turn: DueDateMove) {
        let timing = &mut self.details.timing;
        if timing.of_habit().is_none() && timing.due == Some(turn.to.unwrap_or(turn.from)) {
            (timing.due, timing.rounds) = (Some(turn.from), timing.rounds.saturating_sub(1));
            (self.finished_on, self.steps_from, timing.put_off_from) = (None, turn.steps_from, turn.put_off_from);
        }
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
