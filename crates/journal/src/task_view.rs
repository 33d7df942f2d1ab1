//! One task as it stands today.

use std::collections::BTreeMap;

use chrono::{DateTime, Days, NaiveDate, NaiveTime, Utc};
use rules::error::Result;
use rules::hero::{Attribute, Difficulty, Kind, Stakes};
use rules::ledger::LedgerState;
use rules::planner::{
    Calendar, Due, ImportInfo, List, Place, Priority, Quota, Reminder, Repeat, Sharing, Step, Target, Task, TaskId,
    TaskInput, TimeState, Timing,
};
use rules::points::Points;

use super::AccountTransaction;
use super::fold::LedgerReplay;
use super::progress::Progress;
use crate::store::ledger::LedgerRow;

/// A task, habit or tally, as of the journal's day.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TaskView {
    /// The task's id, for use in commands.
    pub id: TaskId,
    /// Its UUID, which is the same on every device.
    pub uuid: String,
    /// The title, on one line.
    pub title: String,
    /// The user's comments.
    pub notes: String,
    /// Task, habit or tally.
    pub kind: Kind,
    /// Sets what it earns and costs.
    pub difficulty: Difficulty,
    /// What it trains.
    pub attribute: Option<Attribute>,
    /// How it repeats, if it does.
    pub repeat: Option<Repeat>,
    /// The date it is due now or next. `None` for Someday, for a tally, and for a habit that has ended.
    pub due: Option<NaiveDate>,
    /// The time of day that it is due at.
    pub due_time: Option<NaiveTime>,
    /// Where it stands by its dates.
    pub place: Place,
    /// Whether it is ticked: today for something that repeats, or ever for a one-off task. False for a tally.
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
    /// What has become of each alarm today, for a habit that needs a tick for each.
    pub times: Vec<(NaiveTime, TimeState)>,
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
    /// Its priority, which is the highest if it is flagged.
    pub priority: Priority,
    /// The name of its list. `None` for the Inbox.
    pub list: Option<String>,
    /// The task that it is a subtask of.
    pub parent: Option<TaskId>,
    /// The date on which it comes on to Today, if it has one.
    pub start: Option<NaiveDate>,
    /// Its reminders.
    pub reminders: Vec<Reminder>,
    /// Whether it is an event, which cannot be ticked or missed.
    pub event: bool,
    /// The most that a day allows, if it is a limit. `so_far` has today's count.
    pub at_most: Option<Target>,
    /// For a limit of zero: the days since it was last counted, or else since it began.
    pub days_since: Option<u32>,
    /// In a shared list, the name of the one member that it falls to on its date. `None` if it is for anyone or everyone.
    pub assignee: Option<String>,
    /// The other members of the party who have finished it, or ticked it or one of its times today.
    #[doc(hidden)]
    pub done_by: Vec<String>,
    #[doc(hidden)]
    pub sharing: Option<Sharing>,
    /// The alarm that the next tick would answer, where each needs its own.
    #[doc(hidden)]
    pub alarm_in_turn: Option<NaiveTime>,
    #[doc(hidden)]
    pub timing: Timing,
    /// Whether more than one date of this repeating task is waiting for a tick.
    #[doc(hidden)]
    pub is_behind: bool,
    /// For a habit like "3 times a week": the current week or month, and its ticks so far.
    #[doc(hidden)]
    pub quota: Option<(Quota, u32)>,
    #[doc(hidden)]
    pub finished_on: Option<NaiveDate>,
    /// Added too late today to hurt tonight.
    #[doc(hidden)]
    pub too_new: bool,
    /// The fraction that would count as missed tonight, as (missing, total).
    #[doc(hidden)]
    pub missing_share: (u32, u32),
    /// Details of the import, if the task was imported.
    #[doc(hidden)]
    pub import_info: Option<ImportInfo>,
    /// Whether it is missed tonight, if nothing more is done.
    #[doc(hidden)]
    pub is_at_stake: bool,
}

/// The data shared by all task views, read once and used to build each `TaskView`.
pub(super) struct TaskViewBuilder {
    pub ledger_state: LedgerState,
    pub lists: Vec<List>,
    /// The last day on which each limit was counted.
    last_counts: BTreeMap<TaskId, NaiveDate>,
    lines: Vec<LedgerRow>,
    today: NaiveDate,
    calendar: Calendar,
    now: DateTime<Utc>,
}

impl AccountTransaction<'_> {
    pub fn view_builder(&self) -> Result<TaskViewBuilder> {
        let LedgerReplay { ledger_state, effects } = self.fold_from(self.day())?;
        let lines = effects.into_iter().map(|(line, _)| line).collect();
        let (lists, last_counts) = (self.store.lists()?, self.store.last_counts()?);
        Ok(TaskViewBuilder {
            ledger_state,
            lists,
            last_counts,
            lines,
            today: self.day(),
            calendar: self.calendar(),
            now: self.now.at,
        })
    }
}

impl TaskViewBuilder {
    pub fn view(&self, task: Task) -> TaskView {
        let (kind, today, calendar, ledger_state) = (task.kind(), self.today, self.calendar, &self.ledger_state);
        let progress = Progress::of(task.id, today, &self.lines);
        let done = match kind {
            _ if task.is_event() || task.is_limit() => false,
            Kind::Task if task.owes_a_date(today) => false,
            Kind::Task => task.finished_on.is_some() || task.details.timing.schedule.is_some() && progress.is_done,
            Kind::Habit => progress.is_done,
            _ => false,
        };
        let skipped = kind == Kind::Habit && progress.is_skipped;
        // Another member's tick keeps it on Today only if it might have been this one's to do.
        let is_own = progress.pluses > 0 || task.sharing.iter().all(|sharing| sharing.people.len() < 2);
        let (place, due) = self.place_and_due(&task, done && is_own || skipped);
        let done = done && (kind == Kind::Habit || is_own || task.finished_on.is_some());
        let quota = task.quota(today).map(|quota| (quota, ledger_state.ticks_in(task.id, quota)));
        let is_missed = match quota {
            Some(_) => task
                .whole_quota(today)
                .is_some_and(|quota| quota.last == today && ledger_state.is_short(task.id, quota)),
            None => {
                due.is_some_and(|due| due <= today)
                    && !task.is_event()
                    && task.details.at_most.as_ref().is_none_or(|at_most| progress.so_far > at_most.amount)
                    && !done
                    && !progress.is_done
                    && !skipped
                    && !task.is_too_new(today)
                    && !task.is_forgiven()
            }
        };
        let (target, needs_no_tick) =
            (task.details.target.as_ref(), kind == Kind::Tally || task.is_event() || task.is_limit());
        let is_given_up = task.details.at_most.as_ref().is_some_and(|at_most| at_most.amount == Points::ZERO);
        let since = is_given_up.then(|| self.last_counts.get(&task.id).copied().unwrap_or_else(|| task.first_day()));
        TaskView {
            id: task.id,
            assignee: task
                .sharing
                .as_ref()
                .and_then(|sharing| sharing.person_on(&task.details.timing, task.due(today)))
                .map(str::to_owned),
            done_by: match &task.sharing {
                Some(sharing) if task.finished_on.is_some() => sharing.finished_by.clone(),
                _ => progress.done_by.clone(),
            },
            start: task.start(today),
            event: task.is_event(),
            parent: task.parent,
            list: task.list.and_then(|id| self.lists.iter().find(|list| list.id == id)).map(|list| list.name.clone()),
            days_since: since.map(|day| (today - day).num_days().try_into().unwrap_or(0)),
            kind,
            due,
            place,
            done,
            skipped,
            quota,
            is_at_stake: is_missed
                && place == Place::Today
                && task.may_hurt_on(today)
                && !ledger_state.protection.prevents_damage(),
            alarms: calendar.in_order(&task.details.alarms),
            rings_until_answered: task.details.rings_until_answered,
            ticks_left: if done || needs_no_tick { 0 } else { progress.ticks_left(&task, calendar) },
            ticked_at: progress.made_at.iter().map(|at| at.with_timezone(&calendar.zone).time()).collect(),
            times: progress.times(&task, calendar, today, self.now),
            is_behind: !task.is_event() && task.is_behind(today),
            alarm_in_turn: progress.alarm_at(&task, calendar, today, self.now),
            so_far: match target {
                Some(target) if done => target.amount,
                None if !task.is_limit() => Points::ZERO,
                _ => progress.so_far,
            },
            pluses: if kind == Kind::Tally { progress.pluses } else { 0 },
            minuses: progress.minuses,
            streak: if kind == Kind::Habit { ledger_state.streak(task.id) } else { 0 },
            check_ins: task.check_ins,
            too_new: task.is_too_new(today),
            missing_share: if quota.is_some() || done || needs_no_tick {
                (1, 1)
            } else {
                ledger_state.missing_share(task.id)
            },
            import_info: task.import_info,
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
            flagged: task.details.priority == Priority::High,
            priority: task.details.priority,
            reminders: task.details.reminders,
            at_most: task.details.at_most,
            timing: task.details.timing.as_of(today),
            uuid: task.uuid,
            sharing: task.sharing,
        }
    }

    /// The task's place and due date. A repeat stays on Today on the day it is ticked. A habit that already has all its
    /// ticks for the week or month goes to Later.
    fn place_and_due(&self, task: &Task, is_dealt_with: bool) -> (Place, Option<NaiveDate>) {
        let (place, timing) = (task.place(self.today), &task.details.timing);
        let settled = task.quota(self.today).filter(|quota| self.ledger_state.is_settled(task.id, *quota));
        match (place, settled) {
            (Place::Later, _) if is_dealt_with && timing.schedule.is_some() => (Place::Today, task.due(self.today)),
            (Place::WithOthers, _) if is_dealt_with && task.sharing.iter().all(Sharing::is_ever_own) => {
                (Place::Today, task.due(self.today))
            }
            (Place::Today, Some(quota)) if !is_dealt_with => (Place::Later, timing.next(quota.last + Days::new(1))),
            _ => (place, task.due(self.today)),
        }
    }
}

impl TaskView {
    /// The task as it is, to change and hand to [`Command::Edit`](super::Command::Edit).
    pub fn input(&self) -> TaskInput {
        TaskInput {
            more_may_come: (),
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
            unflagged: if self.flagged { Priority::None } else { self.priority },
            due_time: self.due_time,
            list: self.list.clone(),
            parent: self.parent,
            start: self.start,
            reminders: self.reminders.clone(),
            event: self.event,
            at_most: self.at_most.clone(),
            assignee: self
                .sharing
                .as_ref()
                .filter(|sharing| sharing.id.is_some())
                .map(|sharing| sharing.assignee.clone()),
        }
    }

    #[doc(hidden)]
    pub fn stakes(&self) -> Stakes {
        Stakes { kind: self.kind, difficulty: self.difficulty, attribute: self.attribute }
    }

    /// Whether only missed times are left today. The app must not urge making those up: they may be medicine doses.
    #[doc(hidden)]
    pub fn has_only_missed_times(&self) -> bool {
        let has = |wanted| self.times.iter().any(|(_, state)| *state == wanted);
        has(TimeState::Missed) && !has(TimeState::Open)
    }

    /// The time of day that it is at: the dose in turn, or else its due time, or else its first alarm.
    #[doc(hidden)]
    pub fn time(&self) -> Option<NaiveTime> {
        self.alarm_in_turn.or(self.due_time).or(self.alarms.first().copied())
    }

    /// Whether it has an alarm or a reminder.
    #[doc(hidden)]
    pub fn rings(&self) -> bool {
        !self.alarms.is_empty() || !self.reminders.is_empty()
    }

    /// Whether another member gave it, and it neither rings nor hurts until it is accepted.
    #[doc(hidden)]
    pub fn asks_to_be_accepted(&self) -> bool {
        let is_open = self.finished_on.is_none() && self.place != Place::Archived;
        is_open && self.sharing.iter().any(|sharing| sharing.asks_to_be_accepted(self.rings()))
    }

    /// Whether it waits for a tick today.
    #[doc(hidden)]
    pub fn is_to_do(&self) -> bool {
        self.place == Place::Today && self.ticks_left > 0 && !self.skipped
    }
}
