//! Writes records for what a member has done. Nothing reaches the party but what is written here and by its commands.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;
use rules::error::Result;
use rules::hero::Kind;
use rules::ledger::{Effect, Entry, Skip};
use rules::party::{
    Body, Card, Change, Chore, DayTotal, Deed, MOST_MISSES, MOST_STRIKES, MOST_TASKS, PartyRefusal, changes_between,
    dates_of,
};
use rules::planner::{Assignee, Sharing, Task, TaskId};
use rules::points::Points;

use super::copies;
use super::member::{Changed, Member};
use crate::AccountTransaction;

fn shared_as(task: &Task) -> Option<&String> {
    task.sharing.as_ref()?.id.as_ref()
}

impl AccountTransaction<'_> {
    /// The total of each day from `first` on that has a visit or a tick. A tick strikes for its XP without bonuses.
    pub(super) fn day_totals(&self, first: NaiveDate) -> Result<BTreeMap<NaiveDate, DayTotal>> {
        let (mut totals, pauses) = (BTreeMap::<_, DayTotal>::new(), self.pauses()?);
        let (replay, is_paused) = (self.fold_from(first)?, |day| pauses.iter().any(|pause| pause.contains(&day)));
        for (row, effect) in &replay.effects {
            match (&row.entry, effect) {
                (Entry::Visit | Entry::Paused(_), _) => {
                    totals.entry(row.day).or_default().is_paused = is_paused(row.day)
                }
                (Entry::Tick(tick), _) if !is_paused(row.day) => {
                    let strikes = &mut totals.entry(row.day).or_default().strikes;
                    *strikes = (*strikes + replay.ledger_state.hero.rules().xp(tick.stakes, 0)).min(MOST_STRIKES);
                }
                // Nights of an absence are left out, so that someone who is away does not heal the boss.
                (Entry::Midnight(midnight), Effect::Night(night)) => {
                    let Some(total) = totals.get_mut(&row.day) else { continue };
                    for miss in
                        night.misses.iter().filter(|miss| !miss.overdue && !midnight.too_new.contains(&miss.task))
                    {
                        let is_shared = self.store.task(miss.task)?.is_some_and(|task| shared_as(&task).is_some());
                        total.missed = (total.missed + u32::from(is_shared)).min(MOST_MISSES);
                    }
                }
                _ => {}
            }
        }
        Ok(totals)
    }
}

impl Member<'_, '_> {
    /// Publishes what the command that has just run did to shared tasks, and to the days' totals.
    pub fn publish_command(&self, changed: &mut Changed) -> Result<()> {
        let rows = self.own.store.changed_shared_rows()?;
        let ids: BTreeSet<_> = rows.iter().filter_map(|(task, _)| *task).collect();
        let new = self.give_ids(&ids)?;
        for id in ids {
            let Some((task, is_deleted)) = self.own.store.task_even_if_deleted(id)? else { continue };
            let days: Vec<_> = rows.iter().filter(|(own, _)| *own == Some(id)).filter_map(|(_, day)| *day).collect();
            if new.contains(&id) {
                self.publish_new(&task, changed)?;
            } else if shared_as(&task).is_some() {
                days.iter().try_for_each(|day| self.publish_ticks(&task, *day, changed))?;
                self.publish_edit(task, is_deleted, !days.is_empty(), changed)?;
            }
        }
        let days: BTreeSet<_> = rows.iter().filter_map(|(_, day)| *day).collect();
        days.first().map_or(Ok(()), |first| self.publish_totals(*first, &days))
    }

    fn list_of(&self, task: &Task) -> Result<Option<String>> {
        Ok(task.list.map(|list| self.own.store.list(list)).transpose()?.flatten().and_then(|list| list.shared_as))
    }

    /// Marks the open tasks that have come into a shared list as shared, and returns them. What was finished before
    /// stays private.
    fn give_ids(&self, tasks: &BTreeSet<TaskId>) -> Result<BTreeSet<TaskId>> {
        let (store, mut new) = (self.own.store, BTreeSet::new());
        for id in tasks {
            let is_new = |task: &Task| shared_as(task).is_none() && task.finished_on.is_none() && !task.archived;
            let Some(task) = store.task(*id)?.filter(is_new) else { continue };
            if self.list_of(&task)?.is_some() {
                // A copy that was kept from an earlier sharing has the UUID of a task that the party knows already.
                let is_free = self.records.of_task(&task.uuid)?.is_empty();
                let shared_as = if is_free { task.uuid.clone() } else { copies::new_id(&task.uuid) };
                let assignee =
                    task.sharing.as_ref().filter(|own| own.given_by.is_none()).map(|own| own.assignee.clone());
                let sharing =
                    Sharing { id: Some(shared_as), assignee: assignee.unwrap_or_default(), ..Sharing::default() };
                let mut shared = Task { sharing: Some(sharing), ..task.clone() };
                self.own.save_with_past_schedule(&mut shared, task.habit_schedule())?;
                store.note_use(*id)?;
                new.insert(*id);
            }
        }
        if !new.is_empty() && store.count_open_shared_tasks()? > MOST_TASKS {
            Err(PartyRefusal::ManyTasks.into())
        } else {
            Ok(new)
        }
    }

    fn parent_of(&self, task: &Task) -> Result<Option<String>> {
        let parent = task.parent.map(|parent| self.own.store.task_even_if_deleted(parent)).transpose()?.flatten();
        Ok(parent.and_then(|(parent, _)| parent.sharing?.id))
    }

    /// With a member's id in place of their name.
    fn assignee_of(&self, task: &Task) -> Result<Assignee> {
        Ok(match task.sharing.as_ref().map(|sharing| sharing.assignee.clone()).unwrap_or_default() {
            Assignee::Member(name) => Assignee::Member(self.roster.named(&name)?.id.clone()),
            other => other,
        })
    }

    fn publish_new(&self, task: &Task, changed: &mut Changed) -> Result<()> {
        let mut changes = changes_between(None, task, 0);
        changes.extend([
            Change::List(self.list_of(task)?),
            Change::Parent(self.parent_of(task)?),
            Change::For(self.assignee_of(task)?),
        ]);
        self.say(Body::Edit { task: shared_as(task).cloned().unwrap_or_default(), is_new: true, changes }, changed)?;
        // A habit that was ticked earlier today is done for the others too.
        if task.kind() == Kind::Habit { self.publish_ticks(task, self.own.day(), changed) } else { Ok(()) }
    }

    fn publish_edit(&self, mut task: Task, is_deleted: bool, was_ticked: bool, changed: &mut Changed) -> Result<()> {
        let id = shared_as(&task).cloned().unwrap_or_default();
        let Some(chore) = self.chore(&id)? else {
            return if was_ticked { Ok(()) } else { Err(PartyRefusal::NotArrived.into()) };
        };
        changed.tasks.insert(id.clone());
        let changes = match self.list_of(&task)? {
            // What else the command changed is private already.
            None => {
                let before = task.habit_schedule().cloned();
                task.sharing = None;
                self.own.save_with_past_schedule(&mut task, before.as_ref())?;
                vec![Change::List(None)]
            }
            list => self.changes_from(&chore, task, (list, is_deleted), was_ticked)?,
        };
        if changes.is_empty() { Ok(()) } else { self.say(Body::Edit { task: id, is_new: false, changes }, changed) }
    }

    fn changes_from(
        &self,
        chore: &Chore,
        mut task: Task,
        (list, is_deleted): (Option<String>, bool),
        was_ticked: bool,
    ) -> Result<Vec<Change>> {
        // Where a tick has moved the date to is for everyone's ticks to decide.
        if was_ticked && task.details.timing.schedule == chore.task.details.timing.schedule {
            task.details.timing = chore.task.details.timing.clone();
        }
        let (mut changes, parent) =
            (changes_between(Some(&chore.task), &task, chore.notes_stamp), self.parent_of(&task)?);
        let [old, new] = [&chore.task, &task].map(|task| task.sharing.as_ref().map(|sharing| &sharing.assignee));
        changes.extend((old != new && old == Some(&Assignee::Everyone)).then(|| dates_of(&task)));
        changes.extend((old != new).then(|| self.assignee_of(&task).map(Change::For)).transpose()?);
        changes.extend((list != chore.list).then_some(Change::List(list)));
        changes.extend((parent != chore.parent && !was_ticked).then_some(Change::Parent(parent)));
        changes.extend((is_deleted != chore.is_deleted).then_some(Change::Deleted(is_deleted)));
        Ok(changes)
    }

    pub fn deeds_on(&self, task: &Task, day: NaiveDate) -> Result<Vec<Deed>> {
        let rows = self.own.store.ledger_rows_between(day, day)?;
        let deeds = rows.iter().filter(|row| row.entry.task() == Some(task.id)).filter_map(|row| match &row.entry {
            Entry::Tick(tick) => Some(Deed::Tick(tick.turn)),
            Entry::Skip(Skip { turn, is_a_tick: true, .. }) => Some(Deed::Tick(*turn)),
            Entry::Skip(skip) => skip.turn.map(Deed::Skip),
            Entry::Part(part) if task.ticks_needed() > 1 && !part.skipped => part.alarm.map(Deed::Dose),
            _ => None,
        });
        Ok(deeds.collect())
    }

    /// Publishes what the ledger says that this member did to a shared task on this day, if that is news.
    pub fn publish_ticks(&self, task: &Task, day: NaiveDate, changed: &mut Changed) -> Result<()> {
        let Some(id) = shared_as(task).filter(|_| task.kind() != Kind::Tally && !task.is_limit()) else {
            return Ok(());
        };
        let deeds = self.deeds_on(task, day)?;
        let body = Body::Tick { task: id.clone(), deeds: deeds.clone(), rounds: task.details.timing.rounds };
        let is_known = match self.own_like(day, body.clone())?.map(|record| record.body) {
            Some(Body::Tick { deeds: known, .. }) => known == deeds,
            _ => deeds.is_empty(),
        };
        if is_known { Ok(()) } else { self.write(day, body).map(|record| changed.note(&record)) }
    }

    /// Publishes the totals from `first` on. One of `emptied` that has no total any more gets an empty one.
    pub fn publish_totals(&self, first: NaiveDate, emptied: &BTreeSet<NaiveDate>) -> Result<()> {
        let mut totals = self.own.day_totals(first.max(self.joined_on()))?;
        emptied.range(self.joined_on()..).for_each(|day| _ = totals.entry(*day).or_default());
        for (day, total) in totals {
            let known = self.own_like(day, Body::Day(total))?.map(|record| record.body);
            // That the app was opened is nobody's business, unless it ends a pause.
            let is_news = known
                .map_or(total != DayTotal::default() || self.has_resumed_on(day)?, |known| known != Body::Day(total));
            if is_news {
                self.write(day, Body::Day(total))?;
            }
        }
        Ok(())
    }

    fn has_resumed_on(&self, day: NaiveDate) -> Result<bool> {
        Ok(self.own.pauses()?.iter().any(|pause| pause.end == day))
    }

    pub fn publish_card(&self, changed: &mut Changed) -> Result<()> {
        let hero = self.own.ledger_state()?.hero;
        let card = Card { name: self.own.account.name.clone(), outfit: hero.outfit(), level: hero.level() };
        let known = self.roster.member(&self.id).and_then(|member| member.card.as_ref());
        match known {
            Some(known) if *known == card => Ok(()),
            Some(known) if known.name == card.name => self.write(self.own.day(), Body::Card(card)).map(drop),
            _ => self.say(Body::Card(card), changed),
        }
    }

    /// This member's average strikes a day in the two weeks before today.
    pub fn pace(&self) -> Result<Points> {
        let (today, first) =
            (self.own.day(), self.own.account.first_day.max(self.own.day() - rules::party::DAYS_OF_PACE));
        let strikes: Points = self.own.day_totals(first)?.range(..today).map(|(_, total)| total.strikes).sum();
        Ok(strikes.times(1, (today - first).num_days().max(1)))
    }
}
