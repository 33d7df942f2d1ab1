//! Keeps an account's shared tasks as the party's records have them.

use std::collections::BTreeSet;

use chrono::{Days, NaiveDate};
use rules::error::Result;
use rules::hero::Kind;
use rules::party::{Chore, MOST_TASKS, Record};
use rules::planner::{Assignee, DAYS_TO_MAKE_UP, ListId, Task, TaskId};

use super::copies::uuid_in;
use super::lists::Lists;
use super::member::{Changed, Member};

/// How far back late news changes the ledger.
pub(super) const DAYS_FOLLOWED: Days = Days::new(60);

impl Member<'_, '_> {
    /// Returns the first day whose ledger it has changed.
    pub fn follow_tasks(&self, ids: Vec<String>, changed: &Changed) -> Result<Option<NaiveDate>> {
        let (store, today, lists) = (self.own.store, self.own.day(), self.follow_lists()?);
        let first =
            changed.since.unwrap_or(today).max(today - DAYS_FOLLOWED).max(self.own.account.first_day).min(today);
        let mut chores = Vec::new();
        for id in ids {
            let records = self.records.of_task(&id)?;
            chores.extend(Chore::of(&records, &self.roster, &self.id).map(|chore| (chore, records)));
        }
        // New tasks get their places in the order in which they were added.
        chores.sort_by_key(|(_, records)| records.first().map(|record| record.stamp));

        // Twice the limit, since members who are apart can pass it together.
        let mut room = (2 * MOST_TASKS).saturating_sub(store.count_open_shared_tasks()?);
        self.take_up_copies(&mut chores, &lists)?;
        let mut followed = Vec::new();
        for (chore, records) in &chores {
            followed.extend(self.follow_task(chore, &lists, &mut room)?.map(|task| (task, chore, records)));
        }
        // Together, so that bringing a parent back brings its subtasks too.
        let deleted = followed.iter().filter(|(_, chore, _)| chore.is_deleted && chore.list.is_some());
        let deleted =
            deleted.filter_map(|(task, ..)| store.task(task.id).transpose()).map(|task| task.map(|task| task.id));
        let deleted = deleted.collect::<Result<Vec<_>>>()?;
        if !deleted.is_empty() {
            store.delete_tasks(&deleted)?;
        }
        let (rows, mut first_changed) = (store.ledger_rows_from(first)?, None);
        for (task, chore, records) in followed {
            let day = self.follow_days(&task, (chore, records), (first, &rows))?;
            first_changed = first_changed.into_iter().chain(day).min();
            self.follow_parent(task.id, chore)?;
        }
        Ok(first_changed)
    }

    /// Makes each copy that this member kept the row of its task again.
    fn take_up_copies(&self, chores: &mut [(Chore, Vec<Record>)], lists: &Lists) -> Result<()> {
        let mut moves = BTreeSet::new();
        for (chore, _) in chores.iter_mut().filter(|(chore, _)| !chore.is_deleted) {
            let Some(list) = chore.list.as_ref().and_then(|list| *lists.get(list)?) else { continue };
            if self.own.store.task_shared_as(&chore.task.uuid)?.is_none()
                && let Some(copy) = self.unedited_copy(chore)?
            {
                *chore = self.accept_like(&copy, chore.clone())?;
                self.update_task(&copy, false, chore, list)?;
                moves.extend(copy.list.map(|old| (old, list)));
            }
        }
        moves.iter().try_for_each(|(old, shared)| self.join_emptied_list(*old, *shared))?;
        // A list that is gone has made room for the party's name.
        if moves.is_empty() { Ok(()) } else { self.follow_lists().map(drop) }
    }

    /// The account's row for it, and whether that is deleted.
    fn row_of(&self, chore: &Chore) -> Result<Option<(Task, bool)>> {
        let (store, id) = (self.own.store, &chore.task.uuid);
        match store.task_shared_as(id)? {
            // Only its own author's task is found by its UUID, so no other member can name a private one.
            None if chore.shared_by == self.id && chore.list.is_some() => Ok(store
                .task_with_uuid(uuid_in(id))?
                .filter(|(task, _)| task.sharing.iter().all(|own| own.id.is_none()))),
            row => Ok(row),
        }
    }

    fn follow_task(&self, chore: &Chore, lists: &Lists, room: &mut usize) -> Result<Option<Task>> {
        let list = chore.list.as_ref().map(|list| lists.get(list).copied().flatten());
        if list == Some(None) {
            if chore.list.as_ref().is_some_and(|list| lists.contains_key(list)) {
                self.keep_late_task(chore, room)?;
            }
            return Ok(None);
        }
        let is_over =
            chore.is_deleted || chore.task.finished_on.is_some_and(|day| day + DAYS_TO_MAKE_UP < self.own.day());
        match (self.row_of(chore)?, list.flatten()) {
            (Some((old, _)), None) => self.follow_removal(&old, chore).map(|()| Some(old)),
            (Some((old, was_deleted)), Some(list)) => self.update_task(&old, was_deleted, chore, list).map(Some),
            (None, Some(list)) if !is_over && *room > 0 => {
                *room -= 1;
                self.add_task(chore, Some(list)).map(Some)
            }
            (None, _) => Ok(None),
        }
    }

    /// A task for this member that arrives once its list is no longer shared goes to their Inbox. Its giver's copy is
    /// archived, so it would otherwise be on nobody's list.
    fn keep_late_task(&self, chore: &Chore, room: &mut usize) -> Result<()> {
        let late = &chore.task;
        let is_theirs = late.sharing.iter().any(|own| own.own_place.is_some() && own.assignee != Assignee::Turns);
        let is_open = !chore.is_deleted && !late.archived && late.finished_on.is_none();
        if !is_theirs || !is_open || chore.shared_by == self.id || *room == 0 {
            return Ok(());
        }
        // If the UUID is taken, they have their copy already.
        if self.own.store.free_task_uuid(uuid_in(&late.uuid))? == uuid_in(&late.uuid) {
            *room -= 1;
            self.own.keep_task_as_own(&self.add_task(chore, None)?)?;
        }
        Ok(())
    }

    /// `old` as the party has it.
    fn as_shared(&self, old: &Task, chore: &Chore, list: Option<ListId>) -> Task {
        let Task { details, archived, sharing, finished_on, steps_from, .. } = chore.task.clone();
        let mut task = Task { details, archived, sharing, finished_on, steps_from, list, ..old.clone() };
        task.close_if_ended(self.own.day());
        task
    }

    fn add_task(&self, chore: &Chore, list: Option<ListId>) -> Result<Task> {
        let (store, today) = (self.own.store, self.own.day());
        let (id, uuid) = (store.next_task_id()?, store.free_task_uuid(uuid_in(&chore.task.uuid))?);
        let task = self.as_shared(&Task::new(id, uuid, chore.task.details.clone(), today, false), chore, list);
        store.insert_task(&task, None).map(|()| task)
    }

    fn update_task(&self, old: &Task, was_deleted: bool, chore: &Chore, list: ListId) -> Result<Task> {
        let (store, mut task) = (self.own.store, self.as_shared(old, chore, Some(list)));
        if task == *old && was_deleted == chore.is_deleted {
            return Ok(task);
        }
        let [before, after] = [(old, was_deleted), (&task, chore.is_deleted)]
            .map(|(task, is_deleted)| task.habit_schedule().filter(|_| !is_deleted).cloned());
        task.end_schedule(self.own.day(), before.as_ref(), after.as_ref());
        store.save_task(&task)?;
        store.save_words(&task)?;
        if was_deleted && !chore.is_deleted {
            store.undelete_one(task.id)?;
        }
        // A dose that this member has given must not ring again because another moved its alarm.
        if task.kind() == Kind::Habit && task.details.alarms != old.details.alarms && !chore.is_deleted {
            self.own.follow_edit(task.clone(), &old.details.alarms)?;
            self.publish_ticks(&task, self.own.day(), &mut Changed::default())?;
        }
        Ok(task)
    }

    /// Someone has moved the task to a list of their own. Whoever had accepted it keeps a copy in their Inbox, and the
    /// others find it in Recently deleted.
    fn follow_removal(&self, old: &Task, chore: &Chore) -> Result<()> {
        let was_theirs = old.sharing.iter().any(|own| own.can_ever_hurt() && own.assignee != Assignee::Turns);
        let task = Task { list: None, parent: None, ..old.clone() };
        if was_theirs || chore.filed_by == self.id {
            return self.own.keep_task_as_own(&task);
        }
        self.own.store.save_task(&Task { sharing: None, ..task })?;
        self.own.store.task(old.id)?.map_or(Ok(()), |_| self.own.store.delete_tasks(&[old.id]))
    }

    /// If two members have each put a task under the other, neither has a parent.
    fn follow_parent(&self, id: TaskId, chore: &Chore) -> Result<()> {
        let store = self.own.store;
        let Some(task) = store.task(id)?.filter(|_| chore.list.is_some()) else { return Ok(()) };
        let (mut above, mut next) = (vec![chore.task.uuid.clone()], chore.parent.clone());
        while let Some(parent) = next.take_if(|parent| !above.contains(parent)) {
            next = self.chore(&parent)?.and_then(|parent| parent.parent);
            above.push(parent);
        }
        let parent = chore
            .parent
            .as_deref()
            .filter(|_| next.as_ref() != Some(&chore.task.uuid))
            .map(|parent| store.task_shared_as(parent));
        let parent =
            parent.transpose()?.flatten().filter(|(parent, is_deleted)| !is_deleted && parent.list == task.list);
        match parent.map(|(parent, _)| parent.id) {
            // One that is not shared, since it was finished before its list was, stays this member's own business.
            None if chore.parent.is_none() && self.has_private_parent(&task)? => Ok(()),
            parent if parent == task.parent => Ok(()),
            parent => store.save_task(&Task { parent, ..task }),
        }
    }

    fn has_private_parent(&self, task: &Task) -> Result<bool> {
        let parent = task.parent.map(|id| self.own.store.task(id)).transpose()?.flatten();
        Ok(parent.is_some_and(|parent| parent.sharing.is_none() && parent.list == task.list))
    }
}
