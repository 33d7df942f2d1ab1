//! The log of a game is a list of passages.

use serde::{Deserialize, Serialize};

use crate::hero::Attribute;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Passage {
    pub voice: Voice,
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Voice {
    /// What the player typed or tapped.
    Player,
    /// The story's name, above its introduction.
    Title,
    /// The name of a room, above its description.
    Room,
    Story,
    /// Seen only by a hero with enough of this.
    Insight(Attribute),
    /// The engine, about the game itself.
    Aside,
    /// What only a terminal needs, since the window has buttons for it.
    Prompt,
    Reward,
    /// A script went wrong.
    Fault,
}

impl Passage {
    pub fn new(voice: Voice, text: impl Into<String>) -> Self {
        Self { voice, text: text.into() }
    }

    /// Whether it is the story speaking.
    pub(super) fn is_told(&self) -> bool {
        matches!(self.voice, Voice::Story | Voice::Insight(_))
    }
}
