//! What scripts compute with, and what of that a save can keep.

use serde::{Deserialize, Serialize};

use crate::games::story::Name;

/// One of a story's own values.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Saved {
    Nothing,
    Flag(bool),
    Number(i64),
    Text(Name),
    List(Vec<Saved>),
}

impl Saved {
    /// About the bytes that it takes in a save.
    pub fn size(&self) -> usize {
        match self {
            Self::Text(text) => 4 + text.len(),
            Self::List(items) => 4 + items.iter().map(Self::size).sum::<usize>(),
            _ => 4,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Value {
    Nothing,
    Flag(bool),
    Number(i64),
    Text(Name),
    /// A place among the machine's lists, so that two names can share one and a cycle leaks nothing.
    List(usize),
    /// An item or a character.
    Thing(Name),
    Room(Name),
    Game,
    Pocket,
    Hero,
    /// `sg`, which tetra's scripts show their messages with.
    Popups,
}

impl Value {
    /// As in Python, `True` counts as 1.
    pub fn number(&self) -> Option<i64> {
        match self {
            Self::Flag(flag) => Some(i64::from(*flag)),
            Self::Number(number) => Some(*number),
            _ => None,
        }
    }

    pub fn name(&self) -> Option<&Name> {
        match self {
            Self::Text(name) | Self::Thing(name) | Self::Room(name) => Some(name),
            _ => None,
        }
    }

    /// What a script's author would call its type.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Nothing => "None",
            Self::Flag(_) => "bool",
            Self::Number(_) => "int",
            Self::Text(_) => "str",
            Self::List(_) => "list",
            Self::Thing(_) => "item",
            Self::Room(_) => "room",
            Self::Game => "game",
            Self::Pocket => "game.pocket",
            Self::Hero => "game.hero",
            Self::Popups => "sg",
        }
    }
}
