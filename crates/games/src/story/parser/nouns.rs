//! Finds the thing that some words name.

use text::excerpt;

use super::state::Understood;
use super::{ParseFailure, Parser, Question};
use crate::story::act::{Kind, Thing};
use crate::story::english::{ENGLISH, english};
use crate::story::words::{self, WORDS, Word, among, join, nearest};

/// Strips a leading "my" or "that", and a trailing "one".
pub(super) fn bare(mut words: &[Word]) -> &[Word] {
    while let [first, rest @ ..] = words
        && !rest.is_empty()
        && among(&WORDS.determiners, &first.key)
    {
        words = rest;
    }
    match words {
        [rest @ .., last] if !rest.is_empty() && last.key == "one" => rest,
        _ => words,
    }
}

/// The things that the words fit best. Of two with one title, an item comes before scenery.
pub(super) fn best<'thing>(things: &[&'thing Thing], words: &[Word]) -> Vec<&'thing Thing> {
    let phrase = join(words);
    let ranked: Vec<_> = things.iter().filter_map(|thing| Some((fit(thing, &phrase, words)?, *thing))).collect();
    let top = ranked.iter().map(|(fit, _)| *fit).min();
    let mut best: Vec<&Thing> = Vec::new();
    for (_, thing) in ranked.into_iter().filter(|(fit, _)| Some(*fit) == top) {
        if best.iter().all(|other| other.key() != thing.key()) {
            best.push(thing);
        }
    }
    best
}

/// How well the words name the thing, from 0 for its exact title. `None` if they do not.
fn fit(thing: &Thing, phrase: &str, words: &[Word]) -> Option<u8> {
    let last = words.last()?;
    let has_all = words.iter().all(|word| thing.has_word(&word.key));
    let has_in_any_number = |word: &Word| {
        thing.has_word(&word.key)
            || thing.has_word(&format!("{}s", word.key))
            || word.key.strip_suffix('s').is_some_and(|one| thing.has_word(one))
    };
    if thing.key() == phrase {
        Some(0)
    } else if among(&thing.keys, phrase) || (has_all && thing.key().rsplit(' ').next() == Some(&last.key)) {
        Some(1)
    } else if has_all {
        Some(2)
    } else {
        words.iter().all(has_in_any_number).then_some(3)
    }
}

impl Parser<'_, '_> {
    pub(super) fn noun(&self, words: &[Word]) -> Understood<Thing> {
        self.noun_preferring(words, |_| true)
    }

    /// Finds the thing that the words name. If several match, prefers those that `suits` accepts.
    pub(super) fn noun_preferring(&self, typed: &[Word], suits: impl Fn(&Thing) -> bool) -> Understood<Thing> {
        let (words, phrase) = (bare(typed), join(bare(typed)));
        let suitable: Vec<&Thing> = self.reach.iter().copied().filter(|thing| suits(thing)).collect();
        let mut found = best(&self.reach, words);
        // Drop adjectives from the room's text: "the oak gate" is the gate, if the room mentions oak.
        let mut rest = words;
        while let ([adjective, shorter @ ..], true) = (rest, found.is_empty())
            && self.is_in_view(adjective)
            && !self.turn.story.things().any(|thing| thing.has_word(&adjective.key))
        {
            (rest, found) = (shorter, best(&self.reach, shorter));
        }
        let preferred = best(&suitable, rest);
        match if preferred.is_empty() || found.len() == 1 && suits(found[0]) { &found[..] } else { &preferred[..] } {
            [thing] => Ok(thing.known_as(self.typed(rest))),
            [] if among(&WORDS.pronouns, &phrase) => self.memory.it.clone().ok_or_else(|| unclear(&phrase)),
            [] if among(&WORDS.personal_pronouns, &phrase) => self.person().ok_or_else(|| unclear(&phrase)),
            [] if among(&WORDS.oneself, &phrase) => Err(english!("story-oneself").into()),
            [] => Err(self.not_found(words)),
            several => Err(self.which(typed, several)),
        }
    }

    pub(super) fn person(&self) -> Option<Thing> {
        let remembered = self.memory.them.clone().filter(|them| self.reach.contains(&them));
        remembered.or_else(|| self.only(Kind::Character))
    }

    fn only(&self, kind: Kind) -> Option<Thing> {
        let mut things = self.reach.iter().filter(|thing| thing.kind == kind);
        things.next().filter(|_| things.next().is_none()).map(|thing| (*thing).clone())
    }

    pub(super) fn which(&self, words: &[Word], choices: &[&Thing]) -> ParseFailure {
        let (start, end) = words
            .first()
            .zip(words.last())
            .map_or((self.line.len(), self.line.len()), |(first, last)| (first.span.start, last.span.end));
        let names: Vec<_> = choices.iter().map(|thing| thing.called()).collect();
        let (before, after) = (self.line[..start].to_owned(), self.line[end..].to_owned());
        let choices = choices.iter().map(|thing| (*thing).clone()).collect();
        ParseFailure {
            reply: english!("story-which", choices = ENGLISH.alternatives(&names)),
            question: Some(Question::Gap { before, after, choices }),
        }
    }

    fn is_in_view(&self, word: &Word) -> bool {
        let passages = self.in_view.iter().chain(&self.turn.passages).filter(|passage| passage.is_told());
        passages.flat_map(|passage| words::split(&passage.text)).any(|seen| seen.key == word.key)
    }

    fn not_found(&self, words: &[Word]) -> ParseFailure {
        let is_known = |word: &&Word| self.turn.story.lexicon.nouns.contains(&word.key) || self.is_in_view(word);
        let typed = excerpt(self.typed(words));
        let Some(unknown) = words.iter().find(|word| !is_known(word)) else {
            let is_a_name = self.turn.story.things().any(|thing| words.iter().all(|word| thing.has_word(&word.key)));
            let is_mentioned = !is_a_name && words.iter().all(|word| self.is_in_view(word));
            return if is_mentioned {
                english!("story-unimportant", name = typed)
            } else {
                english!("story-none-here", name = typed)
            }
            .into();
        };
        let near = self.reach.iter().flat_map(|thing| thing.keys.iter()).flat_map(|name| name.split(' '));
        let misheard = self.misheard(unknown, nearest(&unknown.key, near));
        misheard.unwrap_or_else(|| english!("story-unknown-word", word = self.quoted(unknown)).into())
    }
}

fn unclear(pronoun: &str) -> ParseFailure {
    english!("story-unclear-pronoun", word = pronoun).into()
}
