//! The parser's state, its memory between commands, and its error type.

use serde::{Deserialize, Serialize};

use crate::story::act::{Act, Kind, Thing, Verb, VerbAction};
use crate::story::passage::Passage;
use crate::story::turn::Turn;
use crate::story::words::Word;

/// What the parser remembers from one command to the next.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::story) struct Memory {
    pub it: Option<Thing>,
    pub them: Option<Thing>,
    pub question: Option<Question>,
}

/// A question that the next line may answer: a missing noun, or "did you mean...?".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(in crate::story) enum Question {
    Gap { before: String, after: String, choices: Vec<Thing> },
    Suggestion(String),
}

/// Why a command was not understood: a reply to the player, and maybe a question.
pub(in crate::story) struct ParseFailure {
    pub reply: String,
    pub question: Option<Question>,
}

pub(super) type Understood<T> = Result<T, ParseFailure>;

impl From<String> for ParseFailure {
    fn from(reply: String) -> Self {
        Self { reply, question: None }
    }
}

pub(in crate::story) struct Parser<'turn, 'story> {
    pub(super) turn: &'turn mut Turn<'story>,
    pub(super) memory: &'turn Memory,
    /// What the player has read in this room.
    pub(super) in_view: &'turn [Passage],
    pub(super) reach: Vec<&'story Thing>,
    pub(super) line: String,
    pub(super) words: Vec<Word>,
}

impl Memory {
    pub fn note(&mut self, act: &Act) {
        let Act::Do(VerbAction { verb, first, second }) = act else { return };
        for thing in second.iter().chain(first).filter(|thing| thing.kind != Kind::Words) {
            // After "look at the parcel" and "talk to the goose", "it" is still the parcel.
            if thing.kind != Kind::Character || *verb == Verb::Examine || self.it.is_none() {
                self.it = Some(thing.clone());
            }
            if thing.kind == Kind::Character {
                self.them = Some(thing.clone());
            }
        }
    }
}

pub(super) fn starts_with(words: &[Word], phrase: &str) -> Option<usize> {
    let length = phrase.split(' ').count();
    (words.len() >= length && words.iter().zip(phrase.split(' ')).all(|(word, wanted)| word.key == wanted))
        .then_some(length)
}
