//! The runs of words in a line that could be a date, a time, a repeat or a mark.

use std::ops::Range;

use chrono::NaiveDateTime;

use super::amendments::Amendment;
use super::cursor::Cursor;
use super::notes::Notes;
use super::times::TypedTime;
use super::words::Word;
use super::{Meaning, Reader, Recurring};
use crate::planner::Due;
use crate::planner::repeat::RepeatError;

#[derive(Clone, Debug)]
pub(super) enum PhraseValue {
    Mark(Meaning),
    Due(Due),
    Clocks(Vec<TypedTime>),
    /// "In 2 hours".
    Instant(NaiveDateTime),
    /// "In the morning". The part of the day is stored in the phrase's [`Notes`].
    PartOfDay,
    Repeat(Result<Recurring, RepeatError>),
    Amendment(Amendment),
    /// An ambiguous phrase, with suggested rewordings.
    Unclear(Vec<String>),
}

#[derive(Clone, Debug)]
pub(super) struct Phrase {
    pub said: PhraseValue,
    pub span: Range<usize>,
    pub notes: Notes,
}

/// From left to right, the longest phrase that begins at each word.
pub(super) fn find(words: &[Word], reader: Reader) -> Vec<Phrase> {
    let readers: [fn(&mut Cursor) -> Option<PhraseValue>; 12] = [
        |cursor| cursor.priority().map(PhraseValue::Mark),
        |cursor| cursor.start_date().map(PhraseValue::Mark),
        |cursor| cursor.reminders().map(PhraseValue::Mark),
        |cursor| cursor.limit().map(PhraseValue::Mark),
        |cursor| cursor.mark().map(PhraseValue::Mark),
        |cursor| cursor.unclear().map(PhraseValue::Unclear),
        |cursor| cursor.repeat().map(PhraseValue::Repeat),
        |cursor| cursor.due().map(PhraseValue::Due),
        |cursor| cursor.amendment().map(PhraseValue::Amendment),
        |cursor| cursor.in_hours().map(PhraseValue::Instant),
        |cursor| cursor.clocks().map(PhraseValue::Clocks),
        |cursor| cursor.in_a_part_of_day().map(|()| PhraseValue::PartOfDay),
    ];
    let (mut phrases, mut start) = (Vec::new(), 0);
    while start < words.len() {
        let found = readers.iter().rev().filter_map(|read| {
            let mut cursor = Cursor::new(words, start, reader);
            read(&mut cursor).map(|said| Phrase { said, span: start..cursor.at, notes: cursor.notes })
        });
        let longest = found.max_by_key(|phrase| phrase.span.end);
        start = longest.as_ref().map_or(start + 1, |phrase| phrase.span.end);
        phrases.extend(longest);
    }
    phrases
}
