//! Builds each task's view from the task and the ledger.

use super::fold::LedgerReplay;
use super::progress::Progress;
use super::{AccountTransaction, TaskView};
use crate::store::ledger::LedgerRow;
use chrono::{DateTime, Days, NaiveDate, Utc};
use rules::error::Result;
use rules::hero::Kind;
use rules::ledger::LedgerState;
use rules::planner::{Calendar, List, Place, Priority, Sharing, Task, TaskId};
use rules::points::Points;
use std::collections::BTreeMap;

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
            ticked_at: progress.made_at.iter().map(|at| calendar.zone.local(*at).time()).collect(),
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
