//! Understands what the player types, and says what it did not.

mod chain;
mod guesses;
mod nouns;
mod verbs;
mod ways;

use serde::{Deserialize, Serialize};

pub(super) use self::chain::commands;
use self::verbs::Leading;
use super::act::{Act, Deed, Kind, Thing, Verb};
use super::passage::Passage;
use super::turn::Turn;
use super::words::{self, WORDS, Word, among, join};
use crate::error::excerpt;
use crate::text::text;

/// What the parser remembers from one command to the next.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Memory {
    pub it: Option<Thing>,
    pub them: Option<Thing>,
    pub question: Option<Question>,
}

/// A command with a gap, which the next line may fill.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Question {
    Gap { before: String, after: String, choices: Vec<Thing> },
    Suggestion(String),
}

/// Why a command came to no act.
pub(super) struct Doubt {
    pub reply: String,
    pub question: Option<Question>,
}

type Understood<T> = Result<T, Doubt>;

impl From<String> for Doubt {
    fn from(reply: String) -> Self {
        Self { reply, question: None }
    }
}

pub(super) struct Parser<'turn, 'story> {
    turn: &'turn mut Turn<'story>,
    memory: &'turn Memory,
    /// What the player has read in this room.
    in_view: &'turn [Passage],
    reach: Vec<&'story Thing>,
    line: String,
    words: Vec<Word>,
}

impl Memory {
    pub fn note(&mut self, act: &Act) {
        let Act::Do(Deed { first, second, .. }) = act else { return };
        for thing in second.iter().chain(first).filter(|thing| thing.kind != Kind::Words) {
            self.it = Some(thing.clone());
            if thing.kind == Kind::Character {
                self.them = Some(thing.clone());
            }
        }
    }
}

impl<'turn, 'story> Parser<'turn, 'story> {
    pub fn new(turn: &'turn mut Turn<'story>, memory: &'turn Memory, in_view: &'turn [Passage]) -> Self {
        Self { reach: turn.reach(), turn, memory, in_view, line: String::new(), words: Vec::new() }
    }

    /// One command gives several acts when it says "all".
    pub fn understand(&mut self, command: &str) -> Understood<Vec<Act>> {
        self.read(command);
        if let Some(whole) = self.memory.question.as_ref().and_then(|question| self.fill(question, command)) {
            self.read(&whole);
        }
        let words = self.words.clone();
        if command.trim() == "?" {
            return Ok(vec![Act::Help]);
        }
        let leading = self.leading(&words);
        if self.turn.dialog().is_some_and(|item| self.turn.asks(item)) {
            return Ok(self.during_riddle(leading).unwrap_or_else(|| vec![Act::Answer(command.to_owned())]));
        }
        match leading {
            Some(Leading::Command(act)) => Ok(vec![act]),
            Some(Leading::Way(way)) => Ok(vec![Act::on(Verb::Move, &way)]),
            Some(Leading::Verb(verb, rest)) => {
                self.deeds(verb, &rest).or_else(|doubt| self.password(&words).map(|said| vec![said]).ok_or(doubt))
            }
            None => self.without_verb(&words).map(|act| vec![act]),
        }
    }

    /// Only what is plainly a command. "sleep" and "a watch" are guesses.
    fn during_riddle(&mut self, leading: Option<Leading>) -> Option<Vec<Act>> {
        match leading? {
            Leading::Command(act) => Some(vec![act]),
            Leading::Way(way) => self.turn.room()?.exit(way.key()).map(|_| vec![Act::on(Verb::Move, &way)]),
            Leading::Verb(_, rest)
                if self.trimmed(&rest).is_empty()
                    && !self.is_a_way(&rest)
                    && self.words[0].key != Verb::Leave.name() =>
            {
                None
            }
            Leading::Verb(verb, rest) => self.deeds(verb, &rest).ok(),
        }
    }

    fn read(&mut self, command: &str) {
        self.line = command.to_owned();
        self.words = without_courtesies(words::without_articles(words::split(command)));
    }

    /// The whole command, if this line answers the question.
    fn fill(&mut self, question: &Question, line: &str) -> Option<String> {
        let words = self.words.clone();
        match question {
            Question::Suggestion(command) => among(&WORDS.yes, &join(&words)).then(|| command.clone()),
            Question::Gap { before, after, choices } => {
                let named = if choices.is_empty() { self.reach.clone() } else { choices.iter().collect() };
                let named = nouns::best(&named, nouns::bare(&words));
                let is_command = self.leading(&words).is_some();
                match named[..] {
                    [thing] => Some(format!("{before} {} {after}", thing.title)),
                    _ if choices.is_empty() && !is_command && !words.is_empty() => {
                        Some(format!("{before} {line} {after}"))
                    }
                    _ => None,
                }
            }
        }
    }

    fn misheard(&self, word: &Word, meant: Option<&str>) -> Option<Doubt> {
        let command = format!("{}{}{}", &self.line[..word.span.start], meant?, &self.line[word.span.end..]);
        let reply = text!("story-near-miss", word = self.quoted(word), command = excerpt(command.trim()));
        Some(Doubt { reply, question: Some(Question::Suggestion(command)) })
    }

    fn quoted(&self, word: &Word) -> String {
        excerpt(&self.line[word.span.clone()])
    }

    /// These words as they were typed.
    fn typed(&self, words: &[Word]) -> &str {
        words.first().zip(words.last()).map_or("", |(first, last)| &self.line[first.span.start..last.span.end])
    }

    /// Asks for what should follow the line.
    fn ask_on(&self, link: &str, reply: String) -> Doubt {
        let before = format!("{} {link}", self.typed(&self.words));
        Doubt { reply, question: Some(Question::Gap { before, after: String::new(), choices: Vec::new() }) }
    }
}

fn starts_with(words: &[Word], phrase: &str) -> Option<usize> {
    let length = phrase.split(' ').count();
    (words.len() >= length && words.iter().zip(phrase.split(' ')).all(|(word, wanted)| word.key == wanted))
        .then_some(length)
}

fn without_courtesies(mut words: Vec<Word>) -> Vec<Word> {
    while let Some(length) =
        WORDS.courtesies.iter().find_map(|phrase| starts_with(&words, phrase)).filter(|length| *length < words.len())
    {
        words.drain(..length);
    }
    if words.len() > 2 && words.last().is_some_and(|word| Some(&word.key) == WORDS.courtesies.first()) {
        words.pop();
    }
    words
}
