//! Finds a command's verb, and what the verb is done to.

use text::excerpt;

use super::state::{Understood, starts_with};
use super::{Parser, nouns};
use crate::story::act::{Act, Kind, Thing, Verb, VerbAction};
use crate::story::english::english;
use crate::story::words::{WORDS, Word, among, capitalised, join};

/// What a command begins with.
pub(super) enum CommandStart {
    Command(Act),
    Way(Thing),
    /// The verb's name in the vocabulary, and the rest of the command's words.
    Verb(String, Vec<Word>),
}

impl Parser<'_, '_> {
    pub(super) fn leading(&mut self, words: &[Word]) -> Option<CommandStart> {
        let (phrase, first) = (join(words), words.first()?);
        if let Some(way) = self.way_exactly(words) {
            return Some(CommandStart::Way(way));
        }
        let command = WORDS.commands.iter().find(|(_, phrases)| among(phrases, &phrase));
        if let Some(act) = command.and_then(|(name, _)| Act::named(name)) {
            return Some(CommandStart::Command(act));
        }
        let phrases = WORDS.verbs.iter().flat_map(|(name, phrases)| phrases.iter().map(move |phrase| (name, phrase)));
        let governed = phrases.filter_map(|(name, phrase)| Some((name, governed(words, phrase)?)));
        if let Some((name, rest)) = governed.min_by_key(|(_, rest)| rest.len()) {
            return Some(CommandStart::Verb(name.clone(), rest.to_vec()));
        }
        let is_own = self.turn.story.lexicon.verbs.contains(&first.key);
        if is_own || WORDS.fallback(&first.key).is_some() || among(&WORDS.idle, &first.key) {
            return Some(CommandStart::Verb(first.key.clone(), words[1..].to_vec()));
        }
        let is_spell = self.turn.story.spells.iter().any(|spell| starts_with(words, spell.thing.key()).is_some());
        is_spell.then(|| CommandStart::Verb(Verb::Cast.name().to_owned(), words.to_vec()))
    }

    pub(super) fn deeds(&mut self, verb: String, rest: &[Word]) -> Understood<Vec<Act>> {
        let is_all = among(&WORDS.everything, &join(self.divide(rest, &WORDS.from).map_or(rest, |(all, _)| all)));
        let act = match (verb.as_str(), Verb::named(&verb)) {
            ("answer", _) => Act::Answer(self.spoken(rest)),
            ("view", _) => match self.object(rest, |thing| thing.kind == Kind::Item)? {
                item if item.kind == Kind::Item => Act::View(item.title),
                other => Act::on(Verb::Examine, &other),
            },
            (_, Verb::Pickup) if is_all || rest.is_empty() => return Ok(self.take_all()),
            (_, Verb::Leave) if is_all => return self.leave_all(),
            (_, Verb::Leave) if rest.is_empty() && self.words[0].key == verb => self.go_out()?,
            (_, Verb::Leave) if among(&WORDS.the_room, &join(rest)) => self.go_out()?,
            (_, Verb::Move) if rest.is_empty() && self.words[0].key == "exit" => self.go_out()?,
            (_, Verb::Examine) if among(&WORDS.the_room, &join(rest)) || is_all => Act::Show,
            (_, Verb::Examine) if !self.names_something(self.trimmed(rest)) && self.is_a_way(rest) => {
                return Err(english!("story-is-a-way", ways = self.turn.ways_in_words()).into());
            }
            (_, Verb::Move) => self.go_or_move(rest)?,
            (_, Verb::Say) if rest.is_empty() => return Err(self.ask_what()),
            (_, Verb::Say) => Act::on(Verb::Say, &Thing::words(&self.spoken(rest))),
            (_, Verb::Cast) => self.cast(rest)?,
            (_, Verb::Talk | Verb::Ask) => self.talk(rest)?,
            (_, Verb::Give) => self.give(rest)?,
            (_, verb @ (Verb::Leave | Verb::Eat)) => self.with_held(verb, rest)?,
            (_, Verb::Pickup) => self.take(rest)?,
            (_, Verb::Own(own)) => self.own(own, rest)?,
            (_, verb) => self.with_tool(verb, rest)?,
        };
        Ok(vec![act])
    }

    /// The text after the verb as typed, without the quotes around it.
    fn spoken(&self, rest: &[Word]) -> String {
        let verb = &self.words[self.words.len() - rest.len() - 1];
        let spoken = self.line[verb.span.end..].trim_start_matches([':', ' ']).trim();
        let as_typed = self.turn.riddle().is_some_and(|item| item.accepts(spoken));
        if as_typed {
            spoken
        } else {
            spoken.trim_end_matches(['.', '!', '?']).trim_matches(['"', '“', '”', '\'', '‘', '’'])
        }
        .to_owned()
    }

    fn ask_what(&self) -> super::ParseFailure {
        self.ask_on("", english!("story-what", command = capitalised(&excerpt(self.typed(&self.words)))))
    }

    fn object(&self, words: &[Word], suits: impl Fn(&Thing) -> bool) -> Understood<Thing> {
        let words = self.trimmed(words);
        if words.is_empty() { Err(self.ask_what()) } else { self.noun_preferring(words, suits) }
    }

    pub(super) fn names_something(&self, words: &[Word]) -> bool {
        !nouns::best(&self.reach, nouns::bare(words)).is_empty()
    }

    /// Strips words such as "on" or "off" from both ends, unless they are part of a name.
    pub(super) fn trimmed<'words>(&self, mut words: &'words [Word]) -> &'words [Word] {
        let is_filler = |word: &Word| {
            among(&WORDS.onto, &word.key) || among(&WORDS.particles, &word.key) || among(&WORDS.with, &word.key)
        };
        while !self.names_something(words) {
            words = match words {
                [first, rest @ ..] if is_filler(first) => rest,
                [rest @ .., last] if is_filler(last) => rest,
                _ => break,
            };
        }
        words
    }

    /// Splits the words at a linking word such as "with". Prefers a split that has a known name on its left.
    fn divide<'words>(&self, words: &'words [Word], links: &[String]) -> Option<(&'words [Word], &'words [Word])> {
        let cuts = (1..words.len()).filter_map(|at| {
            let length = links.iter().find_map(|link| starts_with(&words[at..], link))?;
            Some((&words[..at], &words[at + length..]))
                .filter(|(before, after)| !self.trimmed(before).is_empty() && !after.is_empty())
        });
        let cuts: Vec<_> = cuts.filter(|_| !self.names_something(words)).collect();
        cuts.iter().rev().find(|(before, _)| self.names_something(self.trimmed(before))).or(cuts.first()).copied()
    }

    fn take_all(&self) -> Vec<Act> {
        let items = self.turn.items_here();
        if items.is_empty() {
            return vec![Act::Do(VerbAction::alone(Verb::Pickup))];
        }
        items.into_iter().map(|item| Act::on(Verb::Pickup, &item.thing)).collect()
    }

    fn leave_all(&self) -> Understood<Vec<Act>> {
        let acts: Vec<_> = self.turn.held().into_iter().map(|item| Act::on(Verb::Leave, &item.thing)).collect();
        if acts.is_empty() { Err(english!("story-holding-nothing").into()) } else { Ok(acts) }
    }

    fn take(&self, rest: &[Word]) -> Understood<Act> {
        let words = self.divide(rest, &WORDS.from).map_or(rest, |(item, _)| item);
        if let Some((thing, tool)) = self.divide(words, &WORDS.with) {
            return Ok(Act::with(
                Verb::Use,
                &self.object(tool, |tool| self.turn.is_held(tool))?,
                &self.object(thing, |_| true)?,
            ));
        }
        Ok(Act::on(Verb::Pickup, &self.object(words, |thing| thing.kind == Kind::Item && !self.turn.is_held(thing))?))
    }

    fn with_held(&self, verb: Verb, rest: &[Word]) -> Understood<Act> {
        if verb == Verb::Leave && self.divide(rest, &WORDS.onto).is_some() {
            return self.with_tool(Verb::Use, rest);
        }
        let is_elsewhere = !self.names_something(self.trimmed(rest));
        let items: Vec<_> = self.turn.story.items.iter().map(|item| &item.thing).collect();
        if is_elsewhere && !nouns::best(&items, nouns::bare(rest)).is_empty() {
            return Err(english!("story-none-held", name = excerpt(self.typed(rest))).into());
        }
        Ok(Act::on(verb, &self.object(rest, |thing| self.turn.is_held(thing))?))
    }

    /// Parses a verb with one or two things. With two, the tool comes first, whichever order was typed.
    pub(super) fn with_tool(&self, verb: Verb, rest: &[Word]) -> Understood<Act> {
        let with = self
            .divide(rest, &WORDS.with)
            .map(|(one, other)| if verb == Verb::Use { (one, other) } else { (other, one) });
        let Some((tool, target)) = with.or_else(|| self.divide(rest, &WORDS.onto)) else {
            let is_use = verb == Verb::Use;
            return Ok(Act::on(verb, &self.object(rest, |thing| !is_use || self.turn.is_held(thing))?));
        };
        let tool = self.object(tool, |thing| self.turn.is_held(thing))?;
        match self.object(target, |thing| *thing != tool) {
            Ok(target) => Ok(Act::with(if verb == Verb::Examine { Verb::Use } else { verb }, &tool, &target)),
            // "use key on door" works on a locked exit even if the story has no "door" scenery.
            Err(_) if self.turn.lock_for(&tool).is_some() => Ok(Act::on(Verb::Use, &tool)),
            Err(doubt) => Err(doubt),
        }
    }

    fn go_or_move(&mut self, rest: &[Word]) -> Understood<Act> {
        if !self.ways_named(rest).is_empty() {
            return self.go(rest);
        }
        // "move the rug" and "get in the boat" are about things.
        let pushed =
            (self.words[0].key == Verb::Move.name()).then(|| self.with_tool(Verb::Own("push".into()), rest).ok());
        let entered = self.noun(self.trimmed(rest)).ok().map(|thing| VerbAction::on(Verb::Use, &thing));
        let entered = entered.filter(|deed| self.turn.rule_for(deed).is_some()).map(Act::Do);
        pushed.flatten().or_else(|| self.travel(self.trimmed(rest))).or(entered).map_or_else(|| self.go(rest), Ok)
    }

    fn own(&mut self, verb: String, rest: &[Word]) -> Understood<Act> {
        let meaning = WORDS.fallback(&verb).map(Verb::named);
        let understood = match self.trimmed(rest) {
            [] => Ok(Act::Do(VerbAction::alone(Verb::Own(verb)))),
            _ => self.with_tool(Verb::Own(verb.clone()), rest).or_else(|doubt| match doubt.question {
                None => self.without_afterthought(&verb, rest).ok_or(doubt),
                Some(_) => Err(doubt),
            }),
        };
        if matches!(&understood, Ok(Act::Do(deed)) if self.turn.rule_for(deed).is_some()) {
            return understood;
        }
        let key = self.turn.held().into_iter().find(|item| self.turn.lock_for(&item.thing).is_some());
        match (meaning, key) {
            (Some(Verb::Move), _) if !self.ways_named(rest).is_empty() => self.go(rest),
            (Some(Verb::Use), Some(key)) if matches!(&*self.words[0].key, "open" | "unlock") => {
                Ok(Act::on(Verb::Use, &key.thing))
            }
            (Some(Verb::Use | Verb::Examine | Verb::Eat), _) if rest.is_empty() => Err(self.ask_what()),
            _ => understood,
        }
    }

    fn cast(&self, rest: &[Word]) -> Understood<Act> {
        let spells = self.turn.story.spells.iter().map(|spell| &spell.thing);
        let Some((spell, length)) =
            spells.filter_map(|spell| Some((spell, starts_with(rest, spell.key())?))).max_by_key(|pair| pair.1)
        else {
            return Ok(Act::Do(VerbAction::alone(Verb::Cast)));
        };
        Ok(match &rest[length..] {
            [] => Act::on(Verb::Cast, spell),
            target => Act::with(Verb::Cast, spell, &self.object(target, |_| true)?),
        })
    }

    fn person_named(&self, words: &[Word]) -> Understood<Option<Thing>> {
        if !words.is_empty() {
            return self.object(words, |thing| thing.kind == Kind::Character).map(Some);
        }
        let mut people: Vec<_> = self.reach.iter().copied().filter(|thing| self.can_talk(thing)).collect();
        if people.iter().any(|who| who.kind == Kind::Character) {
            people.retain(|who| who.kind == Kind::Character);
        }
        if people.len() > 1 { Err(self.which(&[], &people)) } else { Ok(people.pop().cloned()) }
    }

    fn talk(&mut self, rest: &[Word]) -> Understood<Act> {
        let at = rest.iter().position(|word| among(&WORDS.about, &word.key)).filter(|_| !self.names_something(rest));
        let (who, topic) = at.map_or((rest, &[][..]), |at| (&rest[..at], &rest[at + 1..]));
        Ok(match self.person_named(who) {
            Ok(None) => Act::Do(VerbAction::alone(Verb::Talk)),
            Ok(Some(who)) if topic.is_empty() => Act::on(Verb::Talk, &who),
            Ok(Some(who)) => Act::with(Verb::Ask, &who, &self.topic(topic)),
            Err(doubt) => self.order(rest).ok_or(doubt)?,
        })
    }

    /// The topic of "ask about". It may be anything, even something out of reach.
    pub(super) fn topic(&self, words: &[Word]) -> Thing {
        let everything: Vec<_> = self.turn.story.things().collect();
        let elsewhere = || nouns::best(&everything, nouns::bare(words)).first().map(|thing| (*thing).clone());
        self.noun(words).ok().or_else(elsewhere).unwrap_or_else(|| Thing::words(self.typed(nouns::bare(words))))
    }

    fn give(&self, rest: &[Word]) -> Understood<Act> {
        // The receiver may come first: "give the goose the bun".
        let reversed = (1..rest.len()).map(|at| rest.split_at(at)).find(|(who, item)| {
            self.names_something(item) && self.noun(who).is_ok_and(|who| who.kind == Kind::Character)
        });
        let reversed = reversed.filter(|_| !self.names_something(rest)).map(|(who, item)| (item, who));
        let (item, who) = self.divide(rest, &WORDS.onto).or(reversed).unwrap_or((rest, &[]));
        let item = self.object(item, |thing| self.turn.is_held(thing))?;
        Ok(Act::Do(VerbAction { verb: Verb::Give, first: Some(item), second: self.person_named(who)? }))
    }
}

/// Matches a verb phrase and returns the words after it, or those in place of its `*`, as in "pick * up".
fn governed<'words>(words: &'words [Word], phrase: &str) -> Option<&'words [Word]> {
    match phrase.split_once(" * ") {
        None => Some(&words[starts_with(words, phrase)?..]),
        Some((verb, particle)) => match &words[starts_with(words, verb)?..] {
            [noun @ .., last] if !noun.is_empty() && last.key == particle => Some(noun),
            _ => None,
        },
    }
}
