//! A place among a line's words, from which numbers, names and marks are read.

use chrono::Weekday;

use super::notes::{Notes, RequiredPosition};
use super::words::{Word, digits, month, numbered, weekday};
use super::{Meaning, Reader};
use crate::hero::{Attribute, Difficulty};
use crate::planner::{Priority, Unit};

const NUMBERS: [&str; 20] = [
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
    "thirteen",
    "fourteen",
    "fifteen",
    "sixteen",
    "seventeen",
    "eighteen",
    "nineteen",
    "twenty",
];
const TENS: [(&str, u32); 6] =
    [("thirty", 30), ("forty", 40), ("forty-five", 45), ("fifty", 50), ("sixty", 60), ("ninety", 90)];
const ORDINALS: [&str; 12] = [
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth", "eleventh",
    "twelfth",
];

#[derive(Clone, Copy)]
pub(super) struct Cursor<'words> {
    pub words: &'words [Word<'words>],
    pub at: usize,
    pub reader: Reader,
    pub notes: Notes,
}

impl<'words> Cursor<'words> {
    pub fn new(words: &'words [Word], at: usize, reader: Reader) -> Self {
        Self { words, at, reader, notes: Notes::default() }
    }

    /// Runs `read`, and moves the cursor only if it succeeds.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    /// Whether `read` would succeed here. The cursor does not move.
    pub fn sees<T>(&self, read: impl FnOnce(&mut Self) -> Option<T>) -> bool {
        read(&mut { *self }).is_some()
    }

    pub fn peek(&self) -> Option<&'words Word<'words>> {
        self.words.get(self.at)
    }

    /// The word before, unless a comma parts the two.
    pub fn previous(&self) -> Option<&'words Word<'words>> {
        self.words.get(self.at.checked_sub(1)?).filter(|word| !word.ends_a_clause)
    }

    pub fn follows(&self, list: &str) -> bool {
        self.previous().is_some_and(|word| word.is_among(list))
    }

    pub fn counts(&mut self, firmness: RequiredPosition) {
        self.notes.firmness = firmness;
    }

    pub fn take<T>(&mut self, read: impl FnOnce(&'words str) -> Option<T>) -> Option<T> {
        read(&self.peek()?.lower).inspect(|_| self.at += 1)
    }

    /// Takes the first of these that comes next. Each may be several words.
    pub fn word(&mut self, choices: &[&'static str]) -> Option<&'static str> {
        let rest = &self.words[self.at..];
        let is_next = |choice: &&str| {
            choice.split(' ').enumerate().all(|(place, part)| rest.get(place).is_some_and(|word| word.lower == part))
        };
        choices.iter().copied().find(is_next).inspect(|choice| self.at += choice.split(' ').count())
    }

    pub fn skip(&mut self, choices: &[&'static str]) -> bool {
        self.word(choices).is_some()
    }

    /// Reads one or more items, with or without "and" between them.
    pub fn list<T>(&mut self, read: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut items = vec![self.attempt(&read)?];
        while let Some(item) = self.attempt(|cursor| {
            cursor.skip(&["and"]);
            read(cursor)
        }) {
            items.push(item);
        }
        Some(items)
    }

    pub fn number(&mut self) -> Option<u32> {
        let tens = |word| TENS.iter().find(|(name, _)| *name == word).map(|(_, number)| *number);
        self.take(|word| digits(word).or_else(|| place_in(&NUMBERS, word)).or_else(|| tens(word)))
    }

    /// "3rd" or "third".
    pub fn ordinal(&mut self) -> Option<u32> {
        self.take(|word| numbered(word).or_else(|| place_in(&ORDINALS, word)))
    }

    pub fn unit(&mut self) -> Option<Unit> {
        self.take(|word| Unit::named(word.strip_suffix('s').unwrap_or(word)))
    }

    pub fn month(&mut self) -> Option<u32> {
        self.take(month)
    }

    pub fn weekday(&mut self) -> Option<Weekday> {
        self.take(weekday)
    }

    /// Whether the line ends here, or goes on with something other than a noun.
    pub fn is_before_a_break(&self) -> bool {
        let is_a_break = |word: &Word| word.is_among("breaks") || word.is_a_trailer();
        self.peek().is_none_or(is_a_break)
            || self.at > 0 && self.previous().is_none()
            || self.sees(Self::mark)
            || self.sees(|cursor| cursor.word(&["every", "each", "today", "tonight", "tomorrow", "daily", "monthly"]))
            || self.sees(|cursor| cursor.word(&["remind", "start"]))
            || self.sees(Self::clear_clock)
            || self.is_before_an_order()
    }

    /// Whether a verb and its object come next, as in "collect glasses" but not "walk with Dad".
    pub fn is_before_an_order(&self) -> bool {
        matches!(&self.words[self.at..], [verb, object, ..] if verb.is_among("verbs") && !object.is_among("breaks"))
    }

    /// `#tag`, `+attribute`, `!difficulty`, `!event` or the flag.
    pub fn mark(&mut self) -> Option<Meaning> {
        let typed = self.peek()?.typed;
        self.take(|word| match word.split_at_checked(1)? {
            ("#", name) if name.contains(|sign: char| !sign.is_ascii_digit() && sign != '#') => {
                Some(Meaning::Tag(typed[1..].to_owned()))
            }
            ("+", name) => {
                let is_named = |attribute: &&Attribute| name == attribute.name() || name == &attribute.name()[..3];
                Attribute::TRAINABLE.iter().find(is_named).copied().map(Meaning::Attribute)
            }
            ("!", "" | "!" | "!!" | "important" | "urgent" | "priority") => Some(Meaning::Priority(Priority::High)),
            ("!", "event") => Some(Meaning::Event),
            ("!", name) => Difficulty::named(name).map(Meaning::Difficulty),
            _ => None,
        })
    }
}

fn place_in(names: &[&str], word: &str) -> Option<u32> {
    names.iter().position(|name| *name == word).map(|index| index as u32 + 1)
}
