//! Finds time words that were not understood, where ignoring them would give a wrong date, time or repeat.

use std::ops::Range;

use super::amendments::Amendment;
use super::choice::Line;
use super::cursor::Cursor;
use super::notes::RequiredPosition;
use super::phrase::{Phrase, PhraseValue};
use super::words::{digits, month, numbered, weekday};
use crate::planner::repeat::End;

/// A range of words, and suggested rewordings that the parser understands.
type Leftover = (Range<usize>, Vec<String>);

impl Line<'_> {
    /// Finds words to ask about. `chosen` phrases are in use or were dismissed, and `others` stay in the title.
    pub fn leftovers(&self, chosen: &[Phrase], others: &[Phrase]) -> Vec<Leftover> {
        let timing: Vec<_> = chosen.iter().filter(|phrase| !matches!(phrase.said, PhraseValue::Mark(_))).collect();
        let is_free = |at: &usize| !chosen.iter().any(|phrase| phrase.span.contains(at));
        let mut found: Vec<_> = others.iter().filter_map(|phrase| self.ignored(phrase, &timing)).collect();
        for phrase in &timing {
            let end = (phrase.span.end..self.words().len()).find(|at| !is_free(at)).unwrap_or(self.words().len());
            found.extend(self.after(phrase, end));
            found.extend(self.before(phrase).filter(|(span, _)| span.clone().all(|at| is_free(&at))));
        }
        let mut apart = Vec::<Leftover>::new();
        for (span, readings) in found {
            if apart.iter().all(|(other, _)| other.end <= span.start || span.end <= other.start) {
                apart.push((span, readings));
            }
        }
        apart
    }

    fn ignored(&self, phrase: &Phrase, timing: &[&Phrase]) -> Option<Leftover> {
        let has = |is: fn(&PhraseValue) -> bool| timing.iter().any(|phrase| is(&phrase.said));
        let has_a_time = has(|said| matches!(said, PhraseValue::Clocks(_)));
        let (has_a_date, repeats) =
            (has(|said| matches!(said, PhraseValue::Due(_))), has(|said| matches!(said, PhraseValue::Repeat(_))));
        let (start, end) = (self.at(phrase.span.start), self.at(phrase.span.end));
        let said = end.said_since(phrase.span.start);
        let is_for = start.previous().is_some_and(|word| word.lower == "for");
        let is_a_word = ["sun", "sat", "wed"].contains(&said.to_lowercase().as_str()) || said.contains('/');
        let is_named = self.is_a_noun(phrase) && !is_for || is_a_word && !end.is_before_a_break();
        let is_joined = |next: &&Phrase| {
            let gap = self.words().get(phrase.span.end..next.span.start);
            std::mem::discriminant(&next.said) == std::mem::discriminant(&phrase.said)
                && gap.is_some_and(|gap| gap.len() < 3 && gap.iter().all(|word| word.is_among("links")))
                && (next.notes.firmness != RequiredPosition::Anywhere
                    || matches!(next.said, PhraseValue::Repeat(_))
                    || !gap.is_some_and(<[_]>::is_empty))
        };
        let span = phrase.span.clone();
        match &phrase.said {
            // Without this question, "Sunday lunch at 1pm" would ring today.
            PhraseValue::Due(_)
                if has_a_time
                    && !has_a_date
                    && !repeats
                    && !is_named
                    && phrase.notes.firmness != RequiredPosition::BesideAnother =>
            {
                Some((span.start - usize::from(is_for)..span.end, vec![format!("on {said}")]))
            }
            // "Friday eye clinic 10.15" ends in a time, or in a price.
            PhraseValue::Clocks(_)
                if !has_a_time
                    && (has_a_date || repeats)
                    && said.contains('.')
                    && !is_named
                    && end.peek().is_none() =>
            {
                Some((span, vec![format!("at {said}")]))
            }
            PhraseValue::Repeat(_) if has_a_time && !has_a_date && !repeats && !is_named => Some((span, every(&said))),
            PhraseValue::Due(_) | PhraseValue::Repeat(_)
                if !is_named && !is_for && !said.starts_with("for ") && timing.iter().any(is_joined) =>
            {
                Some((span, Vec::new()))
            }
            PhraseValue::Amendment(Amendment::End(End::Until(_))) if !repeats && end.is_before_a_break() => {
                Some((span.clone(), vec![format!("daily {said}"), format!("by {}", end.said_since(span.start + 1))]))
            }
            PhraseValue::Amendment(Amendment::Lasts(..)) if !repeats && has_a_time => {
                Some((span, vec![format!("daily {said}")]))
            }
            PhraseValue::Amendment(_) if repeats && phrase.notes.firmness != RequiredPosition::BesideAnother => {
                Some((span, Vec::new()))
            }
            _ => None,
        }
    }

    /// Finds unread time words after a phrase, such as "in term time", "unless it rains" or the "3" of "tomorrow 3".
    fn after(&self, phrase: &Phrase, end: usize) -> Option<Leftover> {
        let (start, words) = (phrase.span.end, self.words());
        let first = words[..end].get(start)?;
        let hour = digits(&first.lower).filter(|hour| (1..=12).contains(hour));
        if let Some(hour) =
            hour.filter(|_| self.at(start + 1).is_before_a_break() && !self.at(start + 1).is_before_an_order())
        {
            return Some((start..start + 1, vec![format!("{hour}am"), format!("{hour}pm")]));
        }
        if is_a_short_time(&first.lower) && start + 1 == end {
            return Some((start..end, vec![format!("{}m", first.lower)]));
        }
        if matches!(phrase.said, PhraseValue::Repeat(_))
            && ["except", "unless", "excluding", "apart"].contains(&first.lower.as_str())
        {
            return Some((start..end, Vec::new()));
        }
        let is_a_link = |at: usize| words[at].is_among("links") || self.at(at).sees(Cursor::number);
        let is_of_time = |at: usize| {
            let word = &words[at].lower;
            let is_a_day = weekday(word.strip_suffix('s').unwrap_or(word)).or(weekday(word)).is_some();
            let is_a_month =
                month(word).is_some() && at > start && words[at - 1].lower != "and" && words[at - 1].lower != "to";
            words[at].is_among("words-of-time")
                || is_a_day
                || is_a_month
                || numbered(word).is_some()
                || is_like_a_time(word)
        };
        let run = (start..end).find(|at| !is_a_link(*at) && !is_of_time(*at)).unwrap_or(end);
        let last = (start..run).rfind(|at| is_of_time(*at))?;
        // "Tomorrow day centre" and "daily 20 minutes" say what the task is.
        let is_a_length = self.at(start).sees(|cursor| cursor.minutes().filter(|_| cursor.at == run));
        let rest = self.at(last + 1);
        let ends_there = last + 1 == end || rest.is_before_a_break() || rest.sees(|cursor| cursor.word(&["time"]));
        (ends_there && !is_a_length).then(|| (start..if run == end { end } else { last + 1 }, Vec::new()))
    }

    /// Finds an unread word before a phrase, as in "Move it to …" or "a few days before …".
    fn before(&self, phrase: &Phrase) -> Option<Leftover> {
        let (at, word) = (phrase.span.start.checked_sub(1)?, self.at(phrase.span.start).previous()?);
        let counts_back = self.words()[phrase.span.start].lower == "before"
            && ["days", "weeks", "months", "hours", "minutes", "hour", "week", "month"].contains(&word.lower.as_str());
        let has_its_own_lead =
            self.words()[phrase.span.start].is_among("breaks") || matches!(phrase.said, PhraseValue::Repeat(_));
        let dangles =
            word.is_among("dangling") && !has_its_own_lead && !self.words()[phrase.span.start].lower.starts_with("due");
        if is_a_short_time(&word.lower)
            && matches!(phrase.said, PhraseValue::Due(_) | PhraseValue::Repeat(_))
            && !self.at(at).follows("labels")
        {
            return Some((at..at + 1, vec![format!("{}m", word.lower)]));
        }
        // "ev" is Todoist's short word for "every", but can also mean an electric car.
        if word.typed == "ev" && self.at(phrase.span.start).sees(Cursor::weekday) {
            return Some((at..at + 1, vec!["every".to_owned()]));
        }
        (counts_back || dangles).then(|| (at..at + 1, Vec::new()))
    }
}

/// Whether the word is like "4p", which could be a time or pence.
fn is_a_short_time(word: &str) -> bool {
    word.strip_suffix(['a', 'p']).and_then(digits).is_some_and(|hour| (1..=12).contains(&hour))
}

/// "25:00", "13am", "3pmish", "9:5".
fn is_like_a_time(word: &str) -> bool {
    word.starts_with(|digit: char| digit.is_ascii_digit())
        && (word.contains(':') && word.len() > 3 || word.ends_with("am") || word.ends_with("pm"))
}

fn every(adverb: &str) -> Vec<String> {
    let unit = match adverb.to_lowercase().as_str() {
        "daily" | "everyday" => "day",
        "nightly" => "night",
        "weekly" => "week",
        "monthly" => "month",
        _ => return Vec::new(),
    };
    vec![format!("every {unit}")]
}
