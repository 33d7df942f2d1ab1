//! Parses what the player types into acts, or explains what it could not understand.

mod chain;
mod guesses;
mod nouns;
mod rewording;
mod state;
mod verbs;
mod ways;

pub(super) use self::state::{Memory, ParseFailure, Parser, Question};

use text::excerpt;

pub(super) use self::chain::commands;
use self::state::{Understood, starts_with};
use self::verbs::CommandStart;
use super::act::{Act, Verb};
use super::english::english;
use super::passage::Passage;
use super::turn::Turn;
use super::words::{self, WORDS, Word, among, join};

impl<'turn, 'story> Parser<'turn, 'story> {
    pub fn new(turn: &'turn mut Turn<'story>, memory: &'turn Memory, in_view: &'turn [Passage]) -> Self {
        Self { reach: turn.reach(), turn, memory, in_view, line: String::new(), words: Vec::new() }
    }

    /// Parses one command. "take all" and the like give several acts.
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
        let understood = match leading {
            Some(CommandStart::Command(act)) => return Ok(vec![act]),
            Some(CommandStart::Way(way)) => Ok(vec![Act::on(Verb::Move, &way)]),
            Some(CommandStart::Verb(verb, rest)) => {
                self.deeds(verb, &rest).or_else(|doubt| self.password(&words).map(|said| vec![said]).ok_or(doubt))
            }
            None => self.without_verb(&words).map(|act| vec![act]),
        };
        if let Some(act) = self.button_named(command) {
            return Ok(vec![act]);
        }
        if understood.as_ref().is_ok_and(|acts| !acts.iter().all(|act| self.is_idle(act))) {
            return understood;
        }
        self.reworded(&words).map_or(understood, |act| Ok(vec![act]))
    }

    /// While a riddle is open, accepts only clear commands. Words such as "sleep" or "a watch" are taken as answers.
    fn during_riddle(&mut self, leading: Option<CommandStart>) -> Option<Vec<Act>> {
        match leading? {
            CommandStart::Command(act) => Some(vec![act]),
            CommandStart::Way(way) => self.turn.room()?.exit(way.key()).map(|_| vec![Act::on(Verb::Move, &way)]),
            CommandStart::Verb(_, rest)
                if self.trimmed(&rest).is_empty()
                    && !self.is_a_way(&rest)
                    && self.words[0].key != Verb::Leave.name() =>
            {
                None
            }
            CommandStart::Verb(verb, rest) => self.deeds(verb, &rest).ok(),
        }
    }

    fn read(&mut self, command: &str) {
        self.line = command.to_owned();
        self.words = without_courtesies(words::without_articles(words::split_command(command, |sign| {
            self.turn.story.lexicon.nouns.contains(sign)
        })));
    }

    /// If this line answers the parser's question, returns the completed command.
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

    fn misheard(&self, word: &Word, meant: Option<&str>) -> Option<ParseFailure> {
        let command = format!("{}{}{}", &self.line[..word.span.start], meant?, &self.line[word.span.end..]);
        let reply = english!("story-near-miss", word = self.quoted(word), command = excerpt(command.trim()));
        Some(ParseFailure { reply, question: Some(Question::Suggestion(command)) })
    }

    fn quoted(&self, word: &Word) -> String {
        excerpt(&self.line[word.span.clone()])
    }

    /// These words as they were typed.
    fn typed(&self, words: &[Word]) -> &str {
        words.first().zip(words.last()).map_or("", |(first, last)| &self.line[first.span.start..last.span.end])
    }

    /// Asks the player for the rest of the command, which will follow `link`.
    fn ask_on(&self, link: &str, reply: String) -> ParseFailure {
        let before = format!("{} {link}", self.typed(&self.words));
        ParseFailure { reply, question: Some(Question::Gap { before, after: String::new(), choices: Vec::new() }) }
    }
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
