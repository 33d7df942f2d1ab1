//! Puts back into a restored ledger what the party knows that its member has done since the backup.

use chrono::NaiveDate;
use rules::error::Result;
use rules::ledger::{Entry, PartialTick, Saving, Skip, Tick};
use rules::party::{Body, Deed, RecordKind};
use rules::planner::Task;
use rules::points::Points;

use super::member::{Changed, Member};
use super::tasks::DAYS_FOLLOWED;
use crate::AccountTransaction;

impl AccountTransaction<'_> {
    /// The others rely on those ticks and that gold, so the ledger follows the party and not the other way round.
    pub(crate) fn follow_party_after_restore(&self) -> Result<()> {
        if Member::of(self)?.filter(Member::has_arrived).is_none() {
            return Ok(());
        }
        // First without publishing, which would withdraw the ticks that the ledger lacks.
        self.store.set_party_stale(false)?;
        let Some(member) = Member::of(self)? else { return Ok(()) };
        let first = (self.day() - DAYS_FOLLOWED).max(self.account.first_day);
        let mut changed = Changed { since: Some(first), ..Changed::everything(self.day()) };
        changed.tasks.extend(member.records.tasks()?);
        self.follow_party(&changed)?;
        if self.store.membership()?.is_some() {
            member.restore_ticks(first)?;
            self.refold_quietly(first)?;
            member.restore_gifts()?;
            self.store.set_party_stale(true)?;
        }
        self.follow_party(&changed).map(drop)
    }
}

impl Member<'_, '_> {
    fn restore_ticks(&self, first: NaiveDate) -> Result<()> {
        let store = self.own.store;
        for record in self.records.since(&[RecordKind::Tick], first)? {
            let Body::Tick { task, deeds, .. } = &record.body else { continue };
            let is_own = record.author == self.id && record.day <= self.own.day();
            let Some((mut task, _)) = store.task_shared_as(task)?.filter(|_| is_own) else { continue };
            let known = self.deeds_on(&task, record.day)?;
            for deed in deeds.iter().filter(|deed| !known.contains(deed)) {
                let entry = self.entry_for(&task, *deed, record.day)?;
                task.check_ins += u32::from(matches!(entry, Entry::Tick(_)));
                store.record(record.day, self.own.now.at, &entry)?;
                store.save_task(&task)?;
            }
        }
        Ok(())
    }

    fn entry_for(&self, task: &Task, deed: Deed, day: NaiveDate) -> Result<Entry> {
        Ok(match deed {
            Deed::Tick(turn) if self.own.is_done_on(task.id, day)? => {
                Entry::Skip(Skip { task: task.id, turn, is_a_tick: true })
            }
            Deed::Tick(turn) => Entry::Tick(Tick { turn, ..Tick::plain(task.id, task.stakes(), day) }),
            Deed::Skip(turn) => Entry::Skip(Skip { task: task.id, turn: Some(turn), is_a_tick: false }),
            Deed::Dose(time) => {
                let (all, given) = (task.ticks_needed() as u32, self.deeds_on(task, day)?.len() as u32 + 1);
                let missing = (all.saturating_sub(given), all);
                Entry::Part(PartialTick {
                    task: task.id,
                    alarm: Some(time),
                    missing,
                    so_far: Points::ZERO,
                    skipped: false,
                })
            }
        })
    }

    /// The restored purse may hold less than was given. The party keeps the gift, and the purse is emptied.
    fn restore_gifts(&self) -> Result<()> {
        let open = self.own.store.open_savings()?;
        for record in self.records.all_of(&[RecordKind::Gift])?.into_iter().filter(|record| record.author == self.id) {
            let Body::Gift { id, goal, gold } = record.body else { continue };
            let saving = Saving { id, goal, gold: gold.min(self.own.ledger_state()?.hero.gold()) };
            if open.iter().all(|own| own.id != saving.id) && !self.own.store.has_paid(&saving.source())? {
                self.own.record(self.own.day(), &Entry::Saved(saving))?;
            }
        }
        Ok(())
    }
}
