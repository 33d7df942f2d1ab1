//! Decides by position which phrases are dates, times or repeats, and which are just part of the title.

use std::mem::discriminant;

use super::Meaning;
use super::amendments::Amendment;
use super::cursor::Cursor;
use super::notes::RequiredPosition;
use super::phrase::{Phrase, PhraseValue};
use super::words::{Word, weekday};

pub(super) struct Line<'words> {
    /// A cursor at the line's first word.
    pub start: Cursor<'words>,
    pub phrases: Vec<Phrase>,
}

impl<'words> Line<'words> {
    pub fn words(&self) -> &'words [Word<'words>] {
        self.start.words
    }

    pub fn at(&self, at: usize) -> Cursor<'words> {
        Cursor { at, ..self.start }
    }

    /// Splits the phrases into those to use and those left in the title. Of two dates or repeats, the last is used.
    pub fn choose(&self) -> (Vec<Phrase>, Vec<Phrase>) {
        let (mut chosen, mut others) = (Vec::<Phrase>::new(), Vec::new());
        for (place, phrase) in self.phrases.iter().enumerate().rev() {
            let is_second = chosen.iter().any(|later| is_rival(&later.said, &phrase.said));
            if !is_second && self.stands_well(place) { &mut chosen } else { &mut others }.insert(0, phrase.clone());
        }
        (chosen, others)
    }

    /// Whether the phrase is used as a noun, as in "the Sunday" or "about tomorrow".
    pub fn is_a_noun(&self, phrase: &Phrase) -> bool {
        let start = self.at(phrase.span.start);
        let follows_a_phrase = self.phrases.iter().any(|other| other.span.end == phrase.span.start);
        match phrase.notes.firmness {
            _ if follows_a_phrase || matches!(phrase.said, PhraseValue::Mark(_)) => false,
            RequiredPosition::Anywhere => false,
            RequiredPosition::UnlessANoun => start.follows("articles"),
            _ => start.follows("articles") || start.follows("leads-a-noun"),
        }
    }

    fn stands_well(&self, place: usize) -> bool {
        let phrase = &self.phrases[place];
        let (end, begins_the_line) = (self.at(phrase.span.end), self.is_all_read(0..phrase.span.start));
        let is_a_heading = begins_the_line && (end.previous().is_none() || end.sees(|cursor| cursor.word(&["-"])));
        let is_a_date = matches!(phrase.said, PhraseValue::Due(_));
        let leads_an_order =
            is_a_heading || begins_the_line && is_a_date && (end.is_before_an_order() || self.is_a_first_date(phrase));
        let is_at_end = self.is_all_read(phrase.span.end..self.words().len());
        !self.is_a_noun(phrase)
            && match phrase.notes.firmness {
                RequiredPosition::Anywhere | RequiredPosition::UnlessANoun => true,
                _ if self.has_a_neighbour(place) => true,
                RequiredPosition::BesideAnother => false,
                _ if is_at_end || leads_an_order => true,
                RequiredPosition::AtTheEnd => {
                    is_a_date && end.sees(|cursor| cursor.word(&["with", "at", "about", "-", "re"]))
                }
                // "Weekly review" and "Plan Monday walk" are titles, though their last words could be verbs.
                RequiredPosition::BeforeABreak => end.is_before_a_break() && (is_a_date || !end.is_before_an_order()),
            }
    }

    /// Whether a line's first phrase is a date: yes in "Friday haircut", no in "Sunday lunch" or "3/4 inch pipe".
    fn is_a_first_date(&self, phrase: &Phrase) -> bool {
        let ([word, rest @ ..], Some(next)) = (&self.words()[phrase.span.clone()], self.at(phrase.span.end).peek())
        else {
            return false;
        };
        // "Friday night curry" and "SAT prep" are titles, not dates.
        if rest.iter().any(|part| part.lower == "night") || word.typed == "SAT" {
            return false;
        }
        match word.lower.split_once('/') {
            Some((part, whole)) => {
                let is_a_fraction = ["2", "3", "4", "8"].contains(&whole) && part.len() == 1 && part < whole;
                !is_a_fraction || next.typed.starts_with(char::is_uppercase)
            }
            None if word.lower == "sun" && rest.is_empty()
                || word.lower == "sunday" && next.is_among("named-after-sunday") =>
            {
                false
            }
            None => weekday(&word.lower).is_some() && !next.is_among("named-after-a-day"),
        }
    }

    fn is_all_read(&self, mut span: std::ops::Range<usize>) -> bool {
        span.all(|at| self.words()[at].is_a_trailer() || self.phrases.iter().any(|phrase| phrase.span.contains(&at)))
    }

    /// Whether a date, time or repeat of another kind is right next to this phrase, which makes it likely to be meant.
    fn has_a_neighbour(&self, place: usize) -> bool {
        let phrase = &self.phrases[place];
        let vouches = |other: &&Phrase| {
            let is_timing = matches!(other.said, PhraseValue::Due(_) | PhraseValue::Clocks(_) | PhraseValue::Repeat(_));
            let are_both_figures =
                [phrase, other].iter().all(|one| one.notes.firmness == RequiredPosition::BesideAnother);
            is_timing
                && !are_both_figures
                && discriminant(&other.said) != discriminant(&phrase.said)
                && !self.is_a_noun(other)
        };
        let before =
            place.checked_sub(1).map(|place| &self.phrases[place]).filter(|other| other.span.end == phrase.span.start);
        let after = self.phrases.get(place + 1).filter(|other| other.span.start == phrase.span.end);
        // Figures before a date belong to the title, as in "Invoice 1045 tomorrow", unless they look like a time.
        let first = &self.words()[phrase.span.start].lower;
        let is_a_number = phrase.notes.firmness == RequiredPosition::BesideAnother
            && first.starts_with(|digit: char| digit.is_ascii_digit())
            && !first.contains('.')
            && !matches!(phrase.said, PhraseValue::Due(_));
        let is_counting = is_a_number && !self.at(phrase.span.end).is_before_a_break();
        let counts_repeats = |other: &Phrase| {
            !matches!(phrase.said, PhraseValue::Amendment(Amendment::End(_)))
                || matches!(other.said, PhraseValue::Repeat(_))
        };
        before.filter(vouches).is_some_and(|other| !is_counting && counts_repeats(other))
            || after.filter(vouches).is_some() && !is_a_number
    }
}

fn is_rival(one: &PhraseValue, other: &PhraseValue) -> bool {
    match (one, other) {
        (PhraseValue::Mark(Meaning::Tag(_) | Meaning::Reminders(_) | Meaning::Question(_)), _) => false,
        (PhraseValue::Mark(one), PhraseValue::Mark(other)) => discriminant(one) == discriminant(other),
        (PhraseValue::Due(_), PhraseValue::Due(_)) | (PhraseValue::Repeat(_), PhraseValue::Repeat(_)) => true,
        _ => false,
    }
}
