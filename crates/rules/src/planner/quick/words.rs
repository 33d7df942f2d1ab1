//! Splits a line into words, and says what one word means.

use std::ops::Range;

use chrono::{Month, Weekday};

use super::vocabulary;

pub(super) struct Word<'text> {
    /// The word as typed, without the punctuation around it.
    pub typed: &'text str,
    /// The word in lower case and its usual spelling. Empty inside quotation marks, where nothing is parsed.
    pub lower: String,
    pub bytes: Range<usize>,
    /// A comma or the like follows it.
    pub ends_a_clause: bool,
}

impl Word<'_> {
    pub fn is_among(&self, list: &str) -> bool {
        vocabulary::has(list, &self.lower)
    }

    /// Whether this is something people put after a date: an @name, a price, an emoji or "please".
    pub fn is_a_trailer(&self) -> bool {
        self.typed.starts_with(['@', '£', '$', '€'])
            || !self.typed.contains(char::is_alphanumeric)
            || self.is_among("trailers")
    }
}

pub(super) fn split(text: &str) -> Vec<Word<'_>> {
    let (mut words, mut start, mut quoted_to) = (Vec::new(), 0, 0);
    for piece in text.split_inclusive(char::is_whitespace) {
        let whole = piece.trim_end();
        if let Some(inside) = text[start..].strip_prefix(['"', '“']).filter(|_| start >= quoted_to) {
            quoted_to = inside.find(['"', '”']).map_or(0, |close| text.len() - inside.len() + close + 1);
        }
        let marks: &[char] =
            if whole.starts_with('!') { &[',', '.', ';'] } else { &[',', '.', ';', '!', ':', '?', ')'] };
        let typed = whole.trim_end_matches(marks).trim_start_matches('(');
        // Todoist's way to say "after done".
        let is_every = whole.eq_ignore_ascii_case("every!") || whole.eq_ignore_ascii_case("ev!");
        let lower = match start < quoted_to {
            true => String::new(),
            false if is_every => "every!".to_owned(),
            false => vocabulary::usual_spelling(&typed.to_lowercase().replace('’', "'")).replace('–', "-"),
        };
        if !whole.is_empty() {
            let ends_a_clause = whole.ends_with([',', ';', ':', ')']);
            words.push(Word { typed, lower, bytes: start..start + whole.len(), ends_a_clause });
        }
        start += piece.len();
    }
    words
}

pub(super) fn digits(word: &str) -> Option<u32> {
    word.parse().ok().filter(|_| !word.starts_with('+'))
}

/// "3rd".
pub(super) fn numbered(word: &str) -> Option<u32> {
    digits(["st", "nd", "rd", "th"].iter().find_map(|end| word.strip_suffix(end))?)
}

pub(super) fn weekday(word: &str) -> Option<Weekday> {
    vocabulary::usual_spelling(word).parse().ok()
}

pub(super) fn month(word: &str) -> Option<u32> {
    Some(vocabulary::usual_spelling(word).parse::<Month>().ok()?.number_from_month())
}
