//! Lists: making, changing, archiving and deleting them.

use std::collections::BTreeMap;

use rules::error::{Refusal, Result};
use rules::party::PartyRefusal;
use rules::planner::{Colour, List, ListId, TaskId, validate};

use super::{AccountTransaction, Journal};

/// Leaves room in a list's name for a number in brackets.
const LONGEST_NUMBERED_NAME: usize = 96;

impl Journal {
    /// For each list that has one-off tasks: how many are done, and how many there are. Habits, repeats and events are
    /// never finished, so they do not count.
    ///
    /// # Errors
    /// If there is no account, or the file cannot be read.
    pub fn list_progress(&self) -> Result<BTreeMap<ListId, (u32, u32)>> {
        self.read_account(|transaction| transaction.store.list_progress())
    }
}

impl AccountTransaction<'_> {
    fn list(&self, id: ListId) -> Result<List> {
        Ok(self.store.list(id)?.ok_or(Refusal::UnknownList)?)
    }

    /// Checks a name for the list `own`, or for a new one.
    fn free_list_name(&self, name: &str, own: Option<ListId>) -> Result<String> {
        let name = validate::list_name(name)?;
        let is_taken = self.store.lists()?.iter().any(|list| Some(list.id) != own && list.is_named(&name));
        if is_taken || List::is_inbox(&name) { Err(Refusal::ListNameTaken { name }.into()) } else { Ok(name) }
    }

    /// `name`, or one like "Home (2)" if a list that is `in_the_way` has it.
    pub fn list_name_like(&self, name: &str, in_the_way: impl Fn(&List) -> bool) -> Result<String> {
        let lists = self.store.lists()?;
        let is_free = |name: &str| !lists.iter().any(|list| in_the_way(list) && list.is_named(name));
        Ok(validate::free_name(name, LONGEST_NUMBERED_NAME, is_free))
    }

    /// Putting a shared list away would do so for the whole party.
    fn private_list(&self, id: ListId) -> Result<List> {
        let list = self.list(id)?;
        if list.shared_as.is_some() { Err(PartyRefusal::ListIsShared { name: list.name }.into()) } else { Ok(list) }
    }

    pub fn add_list(&self, name: &str, colour: Colour) -> Result<ListId> {
        self.insert_list(&self.free_list_name(name, None)?, colour, None)
    }

    fn insert_list(&self, name: &str, colour: Colour, import: Option<i64>) -> Result<ListId> {
        match self.store.lists()?.len() {
            validate::LIST_LIMIT.. => Err(validate::Invalid::ManyLists.into()),
            _ => self.store.insert_list(name, colour, import),
        }
    }

    /// The list of this name, which is made if there is none. `None` for the Inbox.
    pub fn list_named(&self, name: Option<&str>, import: Option<i64>) -> Result<Option<ListId>> {
        let Some(name) = name.filter(|name| !List::is_inbox(name)) else { return Ok(None) };
        let (name, lists) = (validate::list_name(name)?, self.store.lists()?);
        // An import never adds to a shared list, which would send its tasks to the party unasked.
        let name = self.list_name_like(&name, |list| import.is_some() && list.shared_as.is_some())?;
        match lists.iter().find(|list| list.is_named(&name)) {
            Some(list) => Ok(Some(list.id)),
            None => self.insert_list(&name, Colour::for_next(&lists), import).map(Some),
        }
    }

    /// Brings an archived list back for a task that is put in it. Its other tasks stay archived, and so cannot hurt.
    pub fn reopen_list(&self, list: Option<ListId>) -> Result<()> {
        list.map_or(Ok(()), |list| self.store.set_list_archived(list, None).map(drop))
    }

    pub fn edit_list(&self, id: ListId, name: &str, colour: Colour) -> Result<()> {
        let (old, name) = (self.list(id)?, self.free_list_name(name, Some(id))?);
        self.publish_list_edit(&old, &name, colour)?;
        self.store.edit_list(id, &name, colour)
    }

    pub fn move_list(&self, id: ListId, place: usize) -> Result<()> {
        let mut order: Vec<_> = self.store.lists()?.iter().map(|list| list.id).filter(|other| *other != id).collect();
        order.insert(place.min(order.len()), self.list(id)?.id);
        self.store.set_list_order(&order)
    }

    /// Archives the list and its open tasks, or brings back the list and the tasks that were archived with it.
    pub fn set_list_archived(&self, id: ListId, archived: bool) -> Result<()> {
        if self.private_list(id)?.archived == archived {
            return Ok(());
        }
        let open = self.store.tasks_open_on(self.day())?.into_iter().filter(|task| task.list == Some(id));
        let open: Vec<TaskId> = open.filter(|task| task.finished_on.is_none()).map(|task| task.id).collect();
        let before = self.store.set_list_archived(id, archived.then_some(&open))?;
        for task in if archived { open } else { before } {
            self.store.task(task)?.into_iter().try_for_each(|task| self.archive_one(task, archived))?;
        }
        Ok(())
    }

    pub fn set_list_deleted(&self, id: ListId, deleted: bool) -> Result<()> {
        let list = self.private_list(id)?;
        if !deleted {
            self.free_list_name(&list.name, Some(id))?;
        }
        self.store.set_list_deleted(id, deleted)
    }
}
