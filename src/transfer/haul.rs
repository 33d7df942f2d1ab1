//! All that a file holds, and what is said of the parts that will not come in.

use std::fmt;
use std::sync::Arc;

use super::{HISTORY_LIMIT, Item, TASK_LIMIT};
use crate::error::{Error, Result, excerpt};
use crate::text::{grouped, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Source {
    Habitica,
    Loop,
    TasksOrg,
    Todoist,
    Google,
    Calendar,
    TodoTxt,
    Sheet,
    List,
}

impl Source {
    pub fn title(self) -> String {
        text!(match self {
            Self::Habitica => "source-habitica",
            Self::Loop => "source-loop",
            Self::TasksOrg => "source-tasks-org",
            Self::Todoist => "source-todoist",
            Self::Google => "source-google",
            Self::Calendar => "source-calendar",
            Self::TodoTxt => "source-todo-txt",
            Self::Sheet => "source-sheet",
            Self::List => "source-list",
        })
    }
}

/// Where something stands in a file.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Spot {
    /// Within a zip.
    pub file: Option<Arc<str>>,
    /// From 1. A database has none, and says 0.
    pub line: usize,
}

impl Spot {
    pub fn line(line: usize) -> Self {
        Self { file: None, line }
    }
}

/// One entry that the report names, under a sentence that it may share with others.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Remark {
    pub sentence: String,
    pub spot: Spot,
    pub title: String,
}

impl fmt::Display for Remark {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = (self.spot.line > 0).then(|| text!("remark-line", line = self.spot.line.to_string()));
        let place: Vec<_> = self.spot.file.as_deref().map(excerpt).into_iter().chain(line).collect();
        let parts = [place.join(", "), self.title.clone()];
        formatter.write_str(&parts.into_iter().filter(|part| !part.is_empty()).collect::<Vec<_>>().join(": "))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Haul {
    pub source: Source,
    /// In the list's order.
    pub items: Vec<Item>,
    pub left_out: Vec<Remark>,
    /// The file within a zip that is being read.
    pub(super) file: Option<Arc<str>>,
    days: usize,
}

impl Haul {
    pub(super) fn new(source: Source) -> Self {
        Self { source, items: Vec::new(), left_out: Vec::new(), file: None, days: 0 }
    }

    pub(super) fn push(&mut self, mut item: Item) -> Result<()> {
        self.days += item.history.len();
        if self.days > HISTORY_LIMIT {
            return Err(too_many_days());
        }
        item.spot.file = item.spot.file.or_else(|| self.file.clone());
        self.items.push(item);
        self.check_room_for(0)
    }

    /// `words` are enough of it to know it by.
    pub(super) fn leave_out(&mut self, line: usize, words: &str, sentence: String) -> Result<()> {
        let spot = Spot { file: self.file.clone(), line };
        self.left_out.push(Remark { sentence, spot, title: excerpt(words.trim()) });
        self.check_room_for(0)
    }

    /// Each item has one of these places. Those that share one keep their order.
    pub(super) fn in_order_of(mut self, places: Vec<i64>) -> Self {
        let mut placed: Vec<_> = places.into_iter().zip(self.items).collect();
        placed.sort_by_key(|(place, _)| *place);
        self.items = placed.into_iter().map(|(_, item)| item).collect();
        self
    }

    /// Refuses before they are read, if so many more would be too many.
    pub(super) fn check_room_for(&self, more: usize) -> Result<()> {
        match (self.items.len() + more).max(self.left_out.len()) > TASK_LIMIT {
            true => Err(too_many_tasks()),
            false => Ok(()),
        }
    }
}

pub(super) fn too_many_tasks() -> Error {
    Error::refused(text!("import-too-many", limit = grouped(TASK_LIMIT)))
}

pub(super) fn too_many_days() -> Error {
    Error::refused(text!("import-too-many-days", limit = grouped(HISTORY_LIMIT)))
}
