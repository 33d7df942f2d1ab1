//! Turns the chosen phrases into the add bar's chips, using the rest of the line to settle their meaning.

use std::ops::Range;

use chrono::{Datelike, Days, NaiveDate, Timelike};

use super::amendments::Amendment;
use super::choice::Line;
use super::half_day::{self, AmPmContext};
use super::meaning::Meaning;
use super::notes::DayPart;
use super::phrase::{Phrase, PhraseValue};
use super::reading::Chip;
use crate::planner::Due;
use crate::planner::repeat::End;

impl Line<'_> {
    pub fn chips(&self, dismissed: &[String]) -> Vec<Chip> {
        let (mut chosen, mut others) = self.choose();
        let amendments = amend_the_repeat(&mut chosen, &mut others);
        let mut kept: Vec<_> =
            chosen.iter().filter(|phrase| !dismissed.contains(&self.key(&phrase.span))).cloned().collect();
        let repeats = kept.iter().any(|phrase| matches!(phrase.said, PhraseValue::Repeat(_)));
        // Dismissing a repeat's chip also dismisses its amendments, such as its end.
        kept.extend(amendments.iter().filter(|_| repeats).cloned());

        let mut chips: Vec<_> =
            kept.iter().filter_map(|phrase| Some(self.chip(phrase, self.meaning(phrase, &kept)?))).collect();
        for phrase in kept.iter().filter(|phrase| self.meaning(phrase, &kept).is_none()) {
            let is_its_owner = |chip: &&mut Chip| match phrase.said {
                PhraseValue::Amendment(_) => matches!(chip.meaning, Meaning::Repeat(_)),
                _ => chip.spans[0].end == phrase.span.start || chip.spans[0].start == phrase.span.end,
            };
            chips.iter_mut().find(is_its_owner).into_iter().for_each(|chip| chip.spans.push(phrase.span.clone()));
        }
        self.place_on_the_calendar(&mut chips, &kept);

        chosen.extend(amendments);
        if kept.iter().any(|phrase| !matches!(phrase.said, PhraseValue::Mark(_))) || kept.len() == chosen.len() {
            let leftovers =
                self.leftovers(&chosen, &others).into_iter().filter(|(span, _)| !dismissed.contains(&self.key(span)));
            chips.extend(leftovers.map(|(span, readings)| self.chip_over(span, Meaning::Question(readings))));
        }
        chips.sort_by_key(|chip| chip.spans[0].start);
        chips
    }

    fn key(&self, span: &Range<usize>) -> String {
        self.at(span.end).said_since(span.start).to_lowercase()
    }

    fn chip_over(&self, span: Range<usize>, meaning: Meaning) -> Chip {
        let bytes = self.words()[span.start].bytes.start..self.words()[span.end - 1].bytes.end;
        Chip { words: self.key(&span), meaning, bytes, spans: vec![span], note: None }
    }

    fn chip(&self, phrase: &Phrase, meaning: Meaning) -> Chip {
        let note = phrase.notes.is_range.then(|| self.at(phrase.span.end).said_since(phrase.span.start));
        Chip { note, ..self.chip_over(phrase.span.clone(), meaning) }
    }

    /// The meaning of a phrase, or `None` if it only adds to another phrase.
    fn meaning(&self, phrase: &Phrase, kept: &[Phrase]) -> Option<Meaning> {
        if let Some(doubt) = phrase.notes.doubt {
            let (before, after) = (
                self.at(doubt.words.0).said_since(phrase.span.start),
                self.at(phrase.span.end).said_since(doubt.words.1),
            );
            let reworded = |date| format!("{before} {} {after}", self.in_words(date)).trim().to_owned();
            return Some(Meaning::Question(doubt.readings.into_iter().flatten().map(reworded).collect()));
        }
        Some(match &phrase.said {
            PhraseValue::Mark(meaning) => meaning.clone(),
            PhraseValue::Due(due) => Meaning::Due(*due),
            PhraseValue::Repeat(recurring) => Meaning::Repeat(recurring.clone()),
            PhraseValue::Unclear(readings) => Meaning::Question(readings.clone()),
            // The two dates conflict, as in "Tomorrow in 2 hours", so ask the user.
            PhraseValue::Instant(instant) if date_in(kept).is_some_and(|date| date != instant.date()) => {
                Meaning::Question(Vec::new())
            }
            PhraseValue::Instant(instant) => Meaning::Times(vec![instant.time()], Some(instant.date())),
            PhraseValue::Clocks(clocks) => match self.setting(kept).settle(clocks) {
                Ok(times) => Meaning::Times(times, None),
                Err(readings) => Meaning::Question(readings.iter().map(|times| half_day::in_words(times)).collect()),
            },
            PhraseValue::Amendment(_) | PhraseValue::PartOfDay => return None,
        })
    }

    fn setting(&self, kept: &[Phrase]) -> AmPmContext<'_> {
        let is_title = |at: &usize| !kept.iter().any(|phrase| phrase.span.contains(at));
        let repeat = kept
            .iter()
            .find_map(|phrase| if let PhraseValue::Repeat(Ok(read)) = &phrase.said { Some(read) } else { None });
        AmPmContext {
            part: kept.iter().find_map(|phrase| phrase.notes.part),
            title: (0..self.words().len()).filter(is_title).map(|at| &self.words()[at]).collect(),
            date: date_in(kept),
            repeats: repeat.is_some(),
            is_daily: repeat.is_some_and(|read| read.repeat.is_daily()),
            now: self.start.reader.now,
        }
    }

    /// Gives a time with no date its next occurrence, and moves "Friday night at 1" to Saturday.
    fn place_on_the_calendar(&self, chips: &mut [Chip], kept: &[Phrase]) {
        let times = chips
            .iter()
            .filter_map(|chip| if let Meaning::Times(times, None) = &chip.meaning { times.iter().max() } else { None });
        let Some(latest) = times.max().copied() else { return };
        let is_past_midnight = latest.hour() < 5 && kept.iter().any(|phrase| phrase.notes.part == Some(DayPart::Night));
        let has_a_day = chips.iter().any(|chip| {
            matches!(chip.meaning, Meaning::Due(_) | Meaning::Start(_) | Meaning::Repeat(_) | Meaning::Question(_))
        });
        let now = self.start.reader.now;
        let next = now.date() + Days::new((latest.with_second(59) < Some(now.time())).into());
        for chip in chips {
            match &mut chip.meaning {
                // Said after midnight, "tonight" is the night that is under way.
                Meaning::Due(Due::On(date)) if is_past_midnight && *date == now.date() => *date = next,
                Meaning::Due(Due::On(date)) if is_past_midnight => *date = *date + Days::new(1),
                Meaning::Repeat(Ok(read)) if is_past_midnight => read.repeat = read.repeat.shifted(1),
                Meaning::Times(_, on) if !has_a_day => *on = Some(next).filter(|next| *next != self.start.reader.today),
                _ => {}
            }
        }
    }

    fn in_words(&self, date: NaiveDate) -> String {
        let is_the_next = self.start.next_with(date.day(), date.month()) == Some(date);
        date.format(if is_the_next { "%-d %B" } else { "%-d %B %Y" }).to_string()
    }
}

/// Takes the amendments out of `chosen`. Returns those that the repeat took, and puts the rest with `others`.
fn amend_the_repeat(chosen: &mut Vec<Phrase>, others: &mut Vec<Phrase>) -> Vec<Phrase> {
    let repeats = chosen.iter().any(|phrase| matches!(phrase.said, PhraseValue::Repeat(_)));
    // An end in doubt, such as "until 31 June", stays to be asked about.
    let is_taken_out = |phrase: &mut Phrase| {
        matches!(phrase.said, PhraseValue::Amendment(_)) && !(repeats && phrase.notes.doubt.is_some())
    };
    let amendments: Vec<_> = chosen.extract_if(.., is_taken_out).collect();
    let range = chosen.iter().position(|phrase| phrase.notes.last.is_some());
    let last = range.and_then(|place| chosen[place].notes.last).map(|last| Amendment::End(End::Until(last)));
    let mut repeat = chosen.iter_mut().find(|phrase| matches!(phrase.said, PhraseValue::Repeat(_)));
    let mut amend = |amendment: &Amendment, at: usize| {
        let Some(Phrase { said: PhraseValue::Repeat(read), span, .. }) = repeat.as_mut() else { return false };
        let Ok(recurring) = read else { return true };
        // In "Plan meals for 2 weeks every Sunday" the two weeks are the plan’s.
        let is_the_titles =
            matches!(amendment, Amendment::Lasts(..)) && at < span.start && !recurring.repeat.is_daily();
        recurring.amended(amendment).filter(|_| !is_the_titles).map(|amended| *read = amended).is_some()
    };
    let ends_the_repeat = last.is_some_and(|last| amend(&last, 0));
    let mut taken = Vec::new();
    for phrase in amendments {
        let is_taken = matches!(&phrase.said, PhraseValue::Amendment(amendment) if amend(amendment, phrase.span.start));
        if is_taken { &mut taken } else { &mut *others }.push(phrase);
    }
    if let Some(place) = range.filter(|_| ends_the_repeat) {
        chosen[place].notes.is_range = false;
    }
    taken
}

fn date_in(phrases: &[Phrase]) -> Option<NaiveDate> {
    phrases.iter().find_map(|phrase| if let PhraseValue::Due(Due::On(date)) = phrase.said { Some(date) } else { None })
}
