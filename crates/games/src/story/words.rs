//! Words as they are compared: without case, accents or punctuation.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use rules::hero::built_in;
use serde::Deserialize;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// The parser's words, from `assets/locales/en/story-words.json5`.
#[derive(Debug, Default, Deserialize)]
pub(super) struct Vocabulary {
    pub articles: Vec<String>,
    pub determiners: Vec<String>,
    pub courtesies: Vec<String>,
    pub pronouns: Vec<String>,
    pub personal_pronouns: Vec<String>,
    pub oneself: Vec<String>,
    pub everything: Vec<String>,
    pub the_room: Vec<String>,
    pub joiners: Vec<String>,
    pub yes: Vec<String>,
    pub statements: Vec<String>,
    pub questions: Vec<String>,
    pub saying: Vec<String>,
    pub with: Vec<String>,
    pub onto: Vec<String>,
    pub inward: Vec<String>,
    pub about: Vec<String>,
    pub from: Vec<String>,
    pub particles: Vec<String>,
    pub directions: Vec<Vec<String>>,
    pub commands: BTreeMap<String, Vec<String>>,
    pub verbs: BTreeMap<String, Vec<String>>,
    pub fallbacks: BTreeMap<String, Vec<String>>,
    pub idle: Vec<String>,
}

/// The built-in vocabulary, parsed on first use.
pub(super) static WORDS: LazyLock<Vocabulary> = LazyLock::new(|| {
    built_in(
        "assets/locales/en/story-words.json5",
        json5::from_str(include_str!("../../../../assets/locales/en/story-words.json5")),
    )
});

impl Vocabulary {
    /// The standard name of a direction, such as "north" for "n".
    pub fn direction(&self, key: &str) -> Option<&str> {
        self.directions.iter().find(|names| among(names, key))?.first().map(String::as_str)
    }

    /// The first direction mentioned in an exit's name.
    pub fn direction_in(&self, way: &str) -> Option<&str> {
        way.split(' ').find_map(|word| self.direction(word))
    }

    pub fn fallback(&self, verb: &str) -> Option<&str> {
        self.fallbacks.iter().find(|(_, verbs)| among(verbs, verb)).map(|(meaning, _)| meaning.as_str())
    }
}

pub(super) fn among(words: &[String], word: &str) -> bool {
    words.iter().any(|known| known == word)
}

/// A word, and where it stands in its text.
#[derive(Clone, Debug)]
pub(super) struct Word {
    pub key: String,
    pub span: Range<usize>,
}

fn is_apostrophe(letter: char) -> bool {
    matches!(letter, '\'' | '’' | '‘' | 'ʼ')
}

fn divides(letter: char) -> bool {
    let is_punctuation =
        letter.is_ascii_punctuation() || matches!(letter, '\u{2000}'..='\u{206f}' | '«' | '»' | '。' | '、');
    (is_punctuation || letter.is_whitespace() || letter.is_control() || letter == '\u{feff}') && !is_apostrophe(letter)
}

pub(super) fn split(text: &str) -> Vec<Word> {
    let pieces = text.split(divides).map(|piece| piece.trim_matches(is_apostrophe)).filter(|piece| !piece.is_empty());
    let words = pieces.map(|piece| {
        let start = piece.as_ptr().addr() - text.as_ptr().addr();
        Word { key: fold(piece), span: start..start + piece.len() }
    });
    words.filter(|word| !word.key.is_empty()).collect()
}

/// The words that are only punctuation, such as "???".
fn signs(text: &str) -> impl Iterator<Item = Word> {
    text.split_whitespace().filter(|piece| piece.chars().all(divides)).map(move |piece| {
        let start = piece.as_ptr().addr() - text.as_ptr().addr();
        Word { key: piece.to_owned(), span: start..start + piece.len() }
    })
}

/// Like `split`, but keeps punctuation-only words that name a thing.
pub(super) fn split_command(text: &str, is_a_name: impl Fn(&str) -> bool) -> Vec<Word> {
    let mut words = split(text);
    words.extend(signs(text).filter(|sign| is_a_name(&sign.key)));
    words.sort_by_key(|word| word.span.start);
    words
}

fn fold(word: &str) -> String {
    if word.is_ascii() {
        return word.to_ascii_lowercase().replace('\'', "");
    }
    word.nfkd()
        .filter(|letter| !is_combining_mark(*letter) && !is_apostrophe(*letter))
        .flat_map(char::to_lowercase)
        .collect()
}

/// Removes "a", "the" and the like. The last word stays, because "Key A" is not "Key".
pub(super) fn without_articles(mut words: Vec<Word>) -> Vec<Word> {
    let last = words.pop();
    words.retain(|word| !among(&WORDS.articles, &word.key));
    words.extend(last);
    words
}

pub(super) fn join(words: &[Word]) -> String {
    words.iter().map(|word| word.key.as_str()).collect::<Vec<_>>().join(" ")
}

/// Normalizes a name for comparing: "The Brass Key" becomes "brass key".
pub fn key(name: &str) -> String {
    let words = without_articles(split(name));
    join(&if words.is_empty() { signs(name).collect() } else { words })
}

pub(super) fn same_name(one: &str, other: &str) -> bool {
    one == other || key(one) == key(other)
}

/// The choice that `typed` is most likely a typo of, if any.
pub(super) fn nearest<'choice>(typed: &str, choices: impl IntoIterator<Item = &'choice str>) -> Option<&'choice str> {
    let length = typed.chars().count();
    let slips = match length {
        0..=2 | 41.. => return None,
        3..=6 => 1,
        _ => 2,
    };
    let close =
        choices.into_iter().filter(|choice| choice.len() > 2 && choice.chars().count().abs_diff(length) <= slips);
    let measured = close.map(|choice| (strsim::osa_distance(typed, choice), choice));
    measured.filter(|(distance, _)| (1..=slips).contains(distance)).min_by_key(|pair| pair.0).map(|pair| pair.1)
}

pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}
