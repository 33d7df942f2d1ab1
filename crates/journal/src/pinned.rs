//! Reads a list or a habit that is pinned to the home screen. It stays with its account, whichever one is open.

use chrono::Days;
use rules::error::Result;
use rules::planner::{AccountId, List, ListId, TaskId};
use serde::{Deserialize, Serialize};

use super::{AccountTransaction, HabitRecord, Journal, Today};
use crate::store::accounts;

/// The phone stores this for each widget.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pin {
    /// The account's UUID, since a deleted account's id can be given out again.
    account: String,
    /// The list's or the habit's. `None` is the Inbox.
    id: Option<i64>,
}

impl Journal {
    /// A pin in the open account.
    #[doc(hidden)]
    pub fn pin(&self, id: Option<i64>) -> Result<Pin> {
        self.read_account(|transaction| Ok(Pin { account: transaction.store.uuid()?, id }))
    }

    fn read_pinned<T>(
        &self,
        pin: &Pin,
        view: impl FnOnce(&AccountTransaction) -> Result<Option<T>>,
    ) -> Result<Option<T>> {
        self.read(|db, now| match accounts::with_uuid(db, &pin.account)? {
            Some(id) => view(&AccountTransaction::open(db, Some(id), now)?),
            None => Ok(None),
        })
    }

    /// The account's Today with only the list's tasks, and the list unless it is the Inbox. `None` if it has gone.
    #[doc(hidden)]
    pub fn pinned_list(&self, pin: &Pin) -> Result<Option<(Today, Option<List>)>> {
        self.read_pinned(pin, |transaction| {
            let mut today = transaction.today()?;
            let list = today.lists.iter().find(|list| Some(list.id) == pin.id.map(ListId) && !list.archived).cloned();
            today.tasks.retain(|task| task.list.as_ref() == list.as_ref().map(|list| &list.name));
            Ok((list.is_some() || pin.id.is_none()).then_some((today, list)))
        })
    }

    /// The habit with its last `days`. `None` if it has gone, or is no longer a habit.
    #[doc(hidden)]
    pub fn pinned_habit(&self, pin: &Pin, days: Days) -> Result<Option<(AccountId, HabitRecord)>> {
        self.read_pinned(pin, |transaction| {
            let task = pin.id.map(|id| transaction.store.task(TaskId(id))).transpose()?.flatten();
            let Some(task) = task.filter(|task| task.details.timing.of_habit().is_some() && !task.archived) else {
                return Ok(None);
            };
            let history = transaction.history(&task, transaction.day() - days)?;
            Ok(Some((transaction.account.id, HabitRecord { habit: transaction.view_builder()?.view(task), history })))
        })
    }
}
