//! What becomes of shared tasks, lists and gold once they are no longer the party's. Nothing is deleted.

use rules::error::Result;
use rules::hero::Prize;
use rules::ledger::{Entry, Reward, Saving};
use rules::party::{Body, Parting, RecordKind};
use rules::planner::{Assignee, ListId, Sharing, Task};
use rules::points::Points;

use super::member::Member;
use crate::AccountTransaction;

/// The slot that keeps why the account is no longer in its party, until the user has seen that.
pub(super) const PARTING: &str = "party-parting";

impl AccountTransaction<'_> {
    /// Makes a shared task the user's own, without making anything ring or hurt that was not theirs.
    ///
    /// One for someone else is archived. One that they took turns at, or that another member added, waits to be accepted.
    pub(super) fn keep_task_as_own(&self, old: &Task) -> Result<()> {
        let Some(sharing) = &old.sharing else { return Ok(()) };
        let is_open = old.finished_on.is_none() && !old.archived;
        let was_theirs = match sharing.assignee {
            Assignee::Anyone => sharing.was_shared_here && sharing.is_accepted(),
            Assignee::Turns => false,
            Assignee::Everyone | Assignee::Member(_) => sharing.is_accepted(),
        };
        let is_harmless = old.details.timing.due.is_none() && old.details.reminders.is_empty();
        // What rang goes on ringing.
        let waiting =
            Sharing { given_by: sharing.given_by.clone().filter(|_| !sharing.is_accepted()), ..Sharing::default() };
        let mut task = Task {
            archived: old.archived || is_open && !sharing.is_ever_own(),
            sharing: (is_open && sharing.is_ever_own() && !was_theirs && !is_harmless).then_some(waiting),
            ..old.clone()
        };
        self.save_with_past_schedule(&mut task, old.habit_schedule())
    }

    pub(super) fn keep_list_as_own(&self, list: ListId) -> Result<()> {
        let tasks = self.store.shared_tasks(None)?;
        tasks.iter().filter(|task| task.list == Some(list)).try_for_each(|task| self.keep_task_as_own(task))?;
        self.store.set_list_shared_as(list, None)
    }

    pub(super) fn settle(&self, saving: &Saving, back: Points) -> Result<()> {
        let prize = Prize { gold: back, ..Prize::default() };
        self.record(self.day(), &Entry::Reward(Reward { source: saving.source(), prize }))
    }

    /// Ends the account's part in any party. Its gold comes back, and all that was shared is its own.
    pub(crate) fn part_from_party(&self) -> Result<()> {
        self.store.shared_tasks(None)?.iter().try_for_each(|task| self.keep_task_as_own(task))?;
        for list in self.store.lists()?.into_iter().filter(|list| list.shared_as.is_some()) {
            self.store.set_list_shared_as(list.id, None)?;
        }
        self.store.open_savings()?.iter().try_for_each(|saving| self.settle(saving, saving.gold))?;
        self.store.end_membership()
    }
}

impl Member<'_, '_> {
    pub fn leave(&self) -> Result<()> {
        let signed = self.records.all_of(&[RecordKind::Charter])?.into_iter().filter(|record| record.author == self.id);
        let charters =
            signed.filter_map(|record| if let Body::Charter(own) = record.body { Some(own.ticket) } else { None });
        let epoch = self.roster.charter().map_or(0, |charter| charter.epoch);
        self.write(self.own.day(), Body::Leave { epoch, charters: charters.collect() })?;
        self.own.part_from_party()
    }

    /// Ends the membership if the records say that it is over, and returns whether they do.
    pub fn part_if_gone(&self) -> Result<bool> {
        let Some((parting, ..)) = self.roster.member(&self.id).and_then(|member| member.gone) else { return Ok(false) };
        self.own.store.set_draft(PARTING, Some(parting).filter(|parting| *parting != Parting::Left))?;
        if parting == Parting::TurnedAway { self.leave() } else { self.own.part_from_party() }.map(|()| true)
    }
}
