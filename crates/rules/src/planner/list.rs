//! A list of tasks, such as a project or a routine.

use super::{ListId, search};
use crate::named::named_enum;

named_enum! {
    /// A list's colour.
    Colour {
        /// Blue.
        Blue = "blue",
        /// Green.
        Green = "green",
        /// Orange.
        Orange = "orange",
        /// Purple.
        Purple = "purple",
        /// Red.
        Red = "red",
        /// Teal.
        Teal = "teal",
        /// Yellow.
        Yellow = "yellow",
        /// Pink.
        Pink = "pink",
    }
}

impl Colour {
    /// The colour for a list that is added after these.
    #[doc(hidden)]
    pub fn for_next(lists: &[List]) -> Self {
        Self::ALL[lists.len() % Self::ALL.len()]
    }
}

/// A named list. A task that is in none is in the Inbox.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct List {
    /// The list's id on this device, for use in commands.
    pub id: ListId,
    /// Up to 100 characters. No two lists have names that differ only in case or accents.
    pub name: String,
    /// Its colour.
    pub colour: Colour,
    /// Whether it is put away, with its tasks.
    pub archived: bool,
    /// What the party calls it, while it is shared.
    #[doc(hidden)]
    pub shared_as: Option<String>,
}

impl List {
    #[doc(hidden)]
    pub fn new(id: ListId, name: String, colour: Colour, archived: bool) -> Self {
        Self { id, name, colour, archived, shared_as: None }
    }

    #[doc(hidden)]
    pub fn is_named(&self, name: &str) -> bool {
        search::plain(&self.name) == search::plain(name)
    }

    /// Whether this name means the Inbox, which is no list.
    #[doc(hidden)]
    pub fn is_inbox(name: &str) -> bool {
        name.trim().is_empty() || name.trim().eq_ignore_ascii_case("inbox")
    }
}
