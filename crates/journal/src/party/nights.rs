//! Notes in an account's ledger what the others did, so that news which comes late takes back the damage.

use std::collections::BTreeSet;

use chrono::{NaiveDate, NaiveTime};
use rules::error::Result;
use rules::ledger::{self, DoneByOther, Entry};
use rules::party::{Chore, Record};
use rules::planner::Task;

use super::member::Member;
use crate::store::ledger::LedgerRow;

impl Member<'_, '_> {
    /// Returns the first day that it has changed. `rows` is the ledger from `first` on.
    pub fn follow_days(
        &self,
        task: &Task,
        (chore, records): (&Chore, &[Record]),
        (first, rows): (NaiveDate, &[LedgerRow]),
    ) -> Result<Option<NaiveDate>> {
        let own_rows = || rows.iter().filter(|row| row.entry.task() == Some(task.id));
        let days = chore.ticks.iter().map(|(_, day, _)| *day).filter(|day| (first..=self.own.day()).contains(day));
        let mut wanted = Vec::new();
        for day in BTreeSet::from_iter(days) {
            wanted
                .extend(self.done_by_others(task, chore, day).into_iter().map(|done| (day, Entry::DoneByOther(done))));
        }
        for LedgerRow { day, entry, .. } in rows {
            let is_listed = matches!(entry, Entry::Midnight(night) if night.tasks().any(|id| id == task.id));
            let is_done = || chore.ticks.iter().any(|(_, own, time)| own == day && time.is_none());
            let was_skipped = || own_rows().any(|row| row.day == *day && matches!(row.entry, Entry::Skip(_)));
            if is_listed && !is_done() && !was_skipped() && !self.was_at_stake(records, *day) {
                wanted.push((*day, Entry::Excused(task.id)));
            }
        }

        let mut changed = BTreeSet::new();
        for row in own_rows().filter(|row| matches!(row.entry, Entry::DoneByOther(_) | Entry::Excused(_))) {
            match wanted.iter().position(|(day, entry)| *day == row.day && *entry == row.entry) {
                Some(index) => _ = wanted.remove(index),
                None => {
                    // Another member's undo must not make this hero faint.
                    if row.day < self.own.day() {
                        self.own.spare_from(row.day)?;
                    }
                    self.own.store.erase(row)?;
                    changed.insert(row.day);
                }
            }
        }
        for (day, entry) in wanted {
            self.own.record(day, &entry)?;
            changed.insert(day);
        }
        Ok(changed.pop_first())
    }

    fn done_by_others(&self, task: &Task, chore: &Chore, day: NaiveDate) -> Vec<DoneByOther> {
        let ticks = || chore.ticks.iter().filter(|(_, own, _)| *own == day);
        let others = || ticks().filter(|(member, ..)| *member != self.id);
        let done = |member: &str, time| DoneByOther { task: task.id, name: self.roster.name_of(member), time };
        let mut all: Vec<_> = others().map(|(member, _, time)| done(member, *time)).collect();
        // One gave the morning's dose and another the evening's, and neither knew that it was the last.
        let is_answered = |alarm: &NaiveTime| ticks().any(|(.., time)| *time == Some(*alarm));
        if task.ticks_needed() > 1
            && task.details.alarms.iter().all(is_answered)
            && ticks().all(|(.., time)| time.is_some())
        {
            all.extend(others().next_back().map(|(member, ..)| done(member, None)));
        }
        all
    }

    /// Whether the task fell to this member that night, by all that the party had done until then.
    fn was_at_stake(&self, records: &[Record], night: NaiveDate) -> bool {
        let until_then = Vec::from_iter(records.iter().filter(|record| record.day <= night).cloned());
        // Before it was shared it was a task like any other.
        Chore::of(&until_then, &self.roster, &self.id).is_none_or(|then| {
            let is_there = !then.is_deleted && (then.list.is_some() || then.filed_by == self.id);
            is_there && ledger::midnight(night, &[then.task], self.own.account.day_start).tasks().next().is_some()
        })
    }
}
