//! A line as words, and a place in them that can take the smallest things: numbers, names and marks.

use std::ops::Range;

use chrono::{Month, Weekday};

use super::{Meaning, Reader};
use crate::hero::{Attribute, Difficulty};
use crate::planner::Unit;

pub(super) struct Word<'text> {
    /// Without the punctuation that follows it.
    pub typed: &'text str,
    pub lower: String,
    pub bytes: Range<usize>,
}

pub(super) fn split(text: &str) -> Vec<Word<'_>> {
    let (mut words, mut start) = (Vec::new(), 0);
    for piece in text.split_inclusive(char::is_whitespace) {
        let whole = piece.trim_end();
        let marks: &[char] = if whole.starts_with('!') { &[',', '.', ';'] } else { &[',', '.', ';', '!', ':'] };
        let typed = whole.trim_end_matches(marks);
        if !whole.is_empty() {
            words.push(Word { typed, lower: typed.to_lowercase(), bytes: start..start + whole.len() });
        }
        start += piece.len();
    }
    words
}

const NUMBERS: [&str; 12] =
    ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];
const ORDINALS: [&str; 5] = ["first", "second", "third", "fourth", "fifth"];

#[derive(Clone, Copy)]
pub(super) struct Cursor<'words> {
    words: &'words [Word<'words>],
    pub at: usize,
    pub reader: Reader,
    pub only_at_end: bool,
}

impl<'words> Cursor<'words> {
    pub fn new(words: &'words [Word], at: usize, reader: Reader) -> Self {
        Self { words, at, reader, only_at_end: false }
    }

    /// Stays where it is unless the whole of this is read.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        read(&mut ahead).inspect(|_| *self = ahead)
    }

    pub fn peek(&self) -> Option<&'words Word<'words>> {
        self.words.get(self.at)
    }

    pub fn take<T>(&mut self, read: impl FnOnce(&'words str) -> Option<T>) -> Option<T> {
        read(&self.peek()?.lower).inspect(|_| self.at += 1)
    }

    /// Takes the first of these that comes next. Each may be several words.
    pub fn word(&mut self, choices: &[&'static str]) -> Option<&'static str> {
        choices.iter().copied().find(|choice| {
            let whole = |cursor: &mut Self| {
                choice.split(' ').try_for_each(|part| cursor.take(|word| (word == part).then_some(())))
            };
            self.attempt(whole).is_some()
        })
    }

    pub fn skip(&mut self, choices: &[&'static str]) -> bool {
        self.word(choices).is_some()
    }

    /// One or more, with or without "and".
    pub fn list<T>(&mut self, read: impl Fn(&mut Self) -> Option<T>) -> Option<Vec<T>> {
        let mut items = vec![self.attempt(&read)?];
        while let Some(item) = self.attempt(|cursor| {
            cursor.skip(&["and", "&"]);
            read(cursor)
        }) {
            items.push(item);
        }
        Some(items)
    }

    pub fn number(&mut self) -> Option<u32> {
        self.take(|word| digits(word).or_else(|| place_in(&NUMBERS, word)))
    }

    /// "3rd" or "third".
    pub fn ordinal(&mut self) -> Option<u32> {
        let numbered = |word: &str| digits(["st", "nd", "rd", "th"].iter().find_map(|end| word.strip_suffix(end))?);
        self.take(|word| numbered(word).or_else(|| place_in(&ORDINALS, word)))
    }

    pub fn unit(&mut self) -> Option<Unit> {
        self.take(|word| Unit::named(word.strip_suffix('s').unwrap_or(word)))
    }

    pub fn month(&mut self) -> Option<u32> {
        self.take(|word| if word == "sept" { Some(9) } else { Some(word.parse::<Month>().ok()?.number_from_month()) })
    }

    pub fn weekday(&mut self) -> Option<Weekday> {
        self.take(weekday)
    }

    /// `#tag`, `+attribute`, `!difficulty` or the flag.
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
            ("!", "" | "!" | "!!" | "important" | "urgent" | "priority") => Some(Meaning::Flag),
            ("!", name) => Difficulty::named(name).map(Meaning::Difficulty),
            _ => None,
        })
    }
}

pub(super) fn digits(word: &str) -> Option<u32> {
    word.parse().ok().filter(|_| !word.starts_with('+'))
}

pub(super) fn weekday(word: &str) -> Option<Weekday> {
    match word {
        "tues" => Some(Weekday::Tue),
        "weds" => Some(Weekday::Wed),
        "thur" | "thurs" => Some(Weekday::Thu),
        _ => word.parse().ok(),
    }
}

fn place_in(names: &[&str], word: &str) -> Option<u32> {
    names.iter().position(|name| *name == word).map(|index| index as u32 + 1)
}
