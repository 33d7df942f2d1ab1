//! Brings the accounts on this device in line with their party's records, around a command and on a new day.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use rules::error::Result;
use rules::ledger::Effect;
use rules::party::{Body, RecordKind};
use rules::planner::{AccountId, DAYS_TO_MAKE_UP, Moment};
use rules::points::Points;
use rusqlite::Connection;

use super::member::{Changed, Member};
use crate::AccountTransaction;
use crate::account_transaction::Rings;
use crate::store::party::memberships;

/// What [`AccountTransaction::after_party_command`] needs to know of the time before the command.
pub(crate) struct BeforeCommand {
    party: String,
    progress: i64,
    fight_ended_here: Option<(usize, NaiveDate)>,
}

impl Member<'_, '_> {
    /// Returns the damage that it has taken back.
    fn follow(&self, changed: &Changed, is_own_doing: bool) -> Result<Points> {
        if !self.has_arrived() {
            return Ok(Points::ZERO);
        }
        let mut ids = changed.tasks.clone();
        if changed.all_tasks {
            let open = self.own.store.shared_tasks(Some(self.own.day() - DAYS_TO_MAKE_UP))?;
            ids.extend(open.into_iter().filter_map(|task| task.sharing?.id));
        }
        let is_present = self.roster.present().any(|member| member.id == self.id);
        let mut taken_back = Points::ZERO;
        if is_present && (changed.all_tasks || !ids.is_empty()) {
            taken_back = self.follow_tasks_and_nights(ids, changed)?;
        }
        if changed.savings {
            self.settle_savings()?;
        }
        if !self.part_if_gone()? {
            self.admit_newcomers()?;
            self.collect_victories(is_own_doing)?;
        }
        Ok(taken_back)
    }

    fn follow_tasks_and_nights(&self, ids: BTreeSet<String>, changed: &Changed) -> Result<Points> {
        let (own, today) = (self.own, self.own.day());
        let since = changed.since.unwrap_or(today).max(today - super::tasks::DAYS_FOLLOWED);
        let damage = || -> Result<Points> {
            let effects = if since < today { own.fold_from(since)?.effects } else { Vec::new() };
            let misses = effects
                .into_iter()
                .flat_map(|(_, effect)| if let Effect::Night(night) = effect { night.misses } else { Vec::new() });
            Ok(misses.map(|miss| miss.damage).sum())
        };
        let before = damage()?;
        let Some(first) = self.follow_tasks(Vec::from_iter(ids), changed)?.filter(|first| *first < today) else {
            return Ok(Points::ZERO);
        };
        own.refold_quietly(first)?;
        own.forget_report_without_news()?;
        self.publish_totals(first, &BTreeSet::new())?;
        Ok((before - damage()?).max(Points::ZERO))
    }

    fn admit_newcomers(&self) -> Result<()> {
        let is_leader = self.roster.leader().is_some_and(|leader| leader.id == self.id);
        for member in self.roster.present().filter(|member| is_leader && !member.is_admitted && member.id != self.id) {
            if self.own_like(self.own.day(), Body::Admit(member.id.clone()))?.is_none() {
                self.write(self.own.day(), Body::Admit(member.id.clone()))?;
            }
        }
        Ok(())
    }

    /// For rows that the user's other device, a restored backup or joining may have left different from the records.
    fn follow_everything(&self) -> Result<Points> {
        let (today, mut changed) = (self.own.day(), Changed::everything(self.own.day()));
        let first = (today - DAYS_TO_MAKE_UP).max(self.joined_on());
        for task in self.own.store.shared_tasks(Some(first))? {
            let shared_on = task.sharing.iter().filter_map(|own| own.id.as_ref()).map(|id| self.chore(id)).next();
            let Some(shared_on) = shared_on.transpose()?.flatten().map(|chore| chore.task.added_on) else { continue };
            // Only adds, since the ticks of the user's other device may have reached the party before this ledger.
            for day in self.own.store.days_with(task.id, "tick", first.max(shared_on))? {
                self.publish_ticks(&task, day, &mut changed)?;
            }
        }
        self.publish_totals(first, &BTreeSet::new())?;
        self.publish_card(&mut changed)?;
        // Years of finished tasks are left out, unless something has happened to one lately.
        let closed = self.own.store.shared_tasks_closed_before(first)?;
        changed.tasks.extend(self.records.tasks()?.into_iter().filter(|id| !closed.contains(id)));
        self.records
            .since(&[RecordKind::Edit, RecordKind::Tick], first)?
            .iter()
            .for_each(|record| changed.note(record));
        self.own.store.set_party_stale(false)?;
        Member::of(self.own)?.map_or(Ok(Points::ZERO), |member| member.follow(&changed, false))
    }
}

impl AccountTransaction<'_> {
    pub(super) fn follow_party(&self, changed: &Changed) -> Result<Points> {
        let is_stale = self.store.membership()?.is_some_and(|membership| membership.is_stale);
        let Some(member) = Member::of(self)? else { return Ok(Points::ZERO) };
        let taken_back = if is_stale && member.has_arrived() { member.follow_everything()? } else { Points::ZERO };
        Member::of(self)?.map_or(Ok(taken_back), |member| Ok(taken_back + member.follow(changed, false)?))
    }

    /// Call it when the days from `first` on have ended.
    pub(crate) fn follow_party_into_new_day(&self, first: NaiveDate) -> Result<()> {
        let Some(member) = Member::of(self)?.filter(Member::has_arrived) else { return Ok(()) };
        member.publish_totals(first, &BTreeSet::new())?;
        self.follow_party(&Changed { since: Some(first), all_tasks: true, ..Changed::default() }).map(drop)
    }

    /// `None` if the account is in no party.
    pub(crate) fn before_party_command(&self) -> Result<Option<BeforeCommand>> {
        let Some(membership) = self.store.membership()? else { return Ok(None) };
        if membership.is_stale {
            self.follow_party(&Changed::default())?;
            self.store.end_command(self.now.at)?;
        }
        let Some(member) = Member::of(self)? else { return Ok(None) };
        self.store.watch_shared_rows()?;
        let (progress, fight_ended_here) = (member.records.progress()?, member.fight_ended_here()?);
        Ok(Some(BeforeCommand { party: membership.party, progress, fight_ended_here }))
    }

    pub(crate) fn after_party_command(&self, before: BeforeCommand) -> Result<()> {
        let mut changed = Changed::default();
        if let Some(member) = Member::of(self)? {
            member.publish_command(&mut changed)?;
            before.fight_ended_here.into_iter().try_for_each(|fight| member.forfeit_if_undone(fight))?;
            member.publish_card(&mut changed)?;
        }
        let records = crate::store::party::PartyStore::new(self.store.db(), &before.party);
        let written = records.stored_after(before.progress)?;
        written.iter().for_each(|record| changed.note(record));
        if written.is_empty() && changed.tasks.is_empty() {
            return Ok(());
        }
        Member::of(self)?.map(|member| member.follow(&changed, true)).transpose()?;
        self.store.end_command(self.now.at)?;
        follow_on_this_device(self.store.db(), self.now, &before.party, &changed, Some(self.account.id)).map(drop)
    }
}

/// Follows the records in each of the party's accounts but `done`. It is no visit. Returns the damage taken back in each.
pub(super) fn follow_on_this_device(
    db: &Connection,
    now: Moment,
    party: &str,
    changed: &Changed,
    done: Option<AccountId>,
) -> Result<Vec<(AccountId, Points)>> {
    let accounts = memberships(db)?.into_iter().filter(|own| own.party == party).filter_map(|own| own.active());
    let follow = |account| {
        let mut transaction = AccountTransaction::open(db, Some(account), now)?;
        // Damage from days that end only now has never been shown.
        let was_up_to_date = transaction.day() >= transaction.clock_date();
        transaction.catch_up()?;
        let due = transaction.due_rings(Rings::All)?;
        let taken_back = transaction.follow_party(changed)?;
        transaction.skip_newly_due(Rings::All, &due)?;
        transaction.store.end_command(now.at)?;
        Ok((account, if was_up_to_date { taken_back } else { Points::ZERO }))
    };
    accounts.filter(|account| Some(*account) != done).map(follow).collect()
}
