//! Search.

use super::{Journal, TaskView};
use crate::error::Result;
use crate::planner::{TaskId, search};

/// Of those that are finished or archived.
pub(crate) const MOST_FOUND: usize = 50;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Found {
    /// Among [`Today::tasks`](super::Today::tasks).
    pub open: Vec<TaskId>,
    /// The latest first.
    pub closed: Vec<TaskView>,
    pub has_more: bool,
}

impl Journal {
    /// What has every word of this in its title, comments, tags or checklist.
    pub(crate) fn search(&self, query: &str) -> Result<Found> {
        self.read_book(|book| {
            let (terms, viewer) = (search::terms(query), book.viewer()?);
            let closed = book.store.closed_tasks_with(&terms, book.day(), MOST_FOUND + 1)?;
            Ok(Found {
                open: book.store.open_tasks_with(&terms, book.day())?,
                has_more: closed.len() > MOST_FOUND,
                closed: closed.into_iter().take(MOST_FOUND).map(|task| viewer.view(task)).collect(),
            })
        })
    }
}
