//! Finds the private copies that a member kept, when the same tasks are shared with them again.

use rules::error::Result;
use rules::party::{Body, Chore, Record};
use rules::planner::{Assignee, Details, ListId, Task, Timing};

use super::member::Member;

/// An id for the party that begins with the UUID of the task or list in the journal that it came from.
pub(super) fn new_id(uuid: &str) -> String {
    format!("{uuid}/{}", uuid::Uuid::new_v4().simple())
}

pub(super) fn uuid_in(id: &str) -> &str {
    id.split('/').next().unwrap_or(id)
}

/// Without what ticks change.
fn as_written(task: &Task) -> Details {
    let mut details = task.details.clone();
    details.checklist.iter_mut().for_each(|step| step.done_on = None);
    if details.timing.schedule.is_some() {
        details.timing = Timing { due: None, rounds: 0, put_off_from: None, ..details.timing };
    }
    details
}

impl Member<'_, '_> {
    /// This member's copy of the task, if they have not edited it. An edited one stays private, so nothing is sent or lost.
    pub fn unedited_copy(&self, chore: &Chore) -> Result<Option<Task>> {
        let (id, uuid) = (chore.task.uuid.as_str(), uuid_in(&chore.task.uuid));
        let is_private = |task: &Task| task.sharing.iter().all(|own| own.id.is_none());
        let copy = self.own.store.task_with_uuid(uuid)?.filter(|(copy, is_deleted)| {
            !is_deleted && is_private(copy) && (copy.finished_on.is_none() || chore.task.finished_on.is_some())
        });
        let Some((copy, _)) = copy else { return Ok(None) };
        let was_like_copy = |records: &[Record]| {
            let edits = (0..records.len()).filter(|last| matches!(records[*last].body, Body::Edit { .. }));
            let mut versions = edits.filter_map(|last| Chore::of(&records[..=last], &self.roster, &self.id));
            versions.any(|version| as_written(&version.task) == as_written(&copy))
        };
        let is_unedited = was_like_copy(&self.records.of_task(id)?) || was_like_copy(&self.records.of_task(uuid)?);
        Ok(is_unedited.then_some(copy))
    }

    /// Accepts the task if its copy was an ordinary task just like it, so that what rang goes on ringing.
    pub fn accept_like(&self, copy: &Task, chore: Chore) -> Result<Chore> {
        let waits = chore.task.sharing.iter().any(|own| own.is_ever_own() && !own.is_accepted());
        let was_accepted = !copy.archived && copy.sharing.iter().all(|own| own.is_accepted());
        if !waits || !was_accepted || as_written(copy) != as_written(&chore.task) {
            return Ok(chore);
        }
        // A copy that waited to be accepted did not hurt, so it is accepted only where that cannot change.
        if copy.sharing.is_some() && chore.task.sharing.iter().any(|own| own.assignee != Assignee::Anyone) {
            return Ok(chore);
        }
        let (task, today) = (chore.task.uuid.clone(), self.own.day());
        self.write(today, Body::Accept { task: task.clone(), given: chore.given, from: today })?;
        Ok(self.chore(&task)?.unwrap_or(chore))
    }

    /// Once a private list's last open task has gone back to the party's list, the rest follows, still private.
    pub fn join_emptied_list(&self, old: ListId, shared: ListId) -> Result<()> {
        let store = self.own.store;
        let is_open = |task: &Task| task.list == Some(old) && task.finished_on.is_none() && !task.archived;
        let is_private = store.list(old)?.is_some_and(|list| list.shared_as.is_none());
        if is_private && !store.tasks_open_on(self.own.day())?.iter().any(is_open) {
            store.move_all_tasks(old, shared)?;
            store.set_list_deleted(old, true)?;
        }
        Ok(())
    }
}
