//! Other readings of a command that came to nothing as it was typed.

use super::Parser;
use super::chain::means;
use super::state::starts_with;
use crate::story::act::{Act, Kind, Thing, Verb, VerbAction};
use crate::story::words::{WORDS, Word, among, key};

impl Parser<'_, '_> {
    /// The deed of the button that has exactly these words on it.
    pub(super) fn button_named(&mut self, command: &str) -> Option<Act> {
        let typed = key(command);
        let is_typed = |label: &Option<String>| label.as_deref().is_some_and(|label| key(label) == typed);
        // Most commands are no label, and finding the offers takes far longer than this.
        self.turn.rules().find(|rule| is_typed(&rule.label))?;
        self.turn.offers().into_iter().find(|(_, rule)| is_typed(&rule.label)).map(|(deed, _)| Act::Do(deed))
    }

    /// Whether the engine would only say that nothing comes of it.
    pub(super) fn is_idle(&mut self, act: &Act) -> bool {
        match act {
            Act::Answer(_) => self.turn.riddle().is_none(),
            Act::Do(VerbAction { verb: Verb::Move, first: Some(way), .. }) => {
                self.turn.room().is_some_and(|room| room.exit(way.key()).is_none()) && !self.turn.is_answered(act)
            }
            Act::Do(deed @ VerbAction { verb: Verb::Say, .. }) => !self.turn.names(deed),
            Act::Do(VerbAction { verb: Verb::Own(_), .. }) => !self.turn.is_answered(act),
            _ => false,
        }
    }

    pub(super) fn reworded(&mut self, words: &[Word]) -> Option<Act> {
        self.statement(words)
            .or_else(|| self.way_meant(words))
            .or_else(|| self.taken_somewhere(words))
            .or_else(|| self.question(words))
    }

    /// "yes", "it was the cook" or "write ten to five on the card", if the story listens for those words.
    pub(super) fn statement(&mut self, words: &[Word]) -> Option<Act> {
        let mut rest = words;
        let leads = || WORDS.statements.iter().chain(&WORDS.saying).chain(WORDS.verbs.get("say").into_iter().flatten());
        loop {
            let before_links =
                (1..rest.len()).rev().filter(|at| rest.len() < words.len() && among(&WORDS.onto, &rest[*at].key));
            if let Some(said) = [rest.len()].into_iter().chain(before_links).find_map(|end| self.password(&rest[..end]))
            {
                return Some(said);
            }
            rest = &rest
                [leads().filter_map(|lead| starts_with(rest, lead)).max().filter(|length| *length < rest.len())?..];
        }
    }

    /// "climb the ladder" goes up. "go in" takes the only exit that does not lead back.
    fn way_meant(&mut self, words: &[Word]) -> Option<Act> {
        let exits = self.turn.exits().into_iter().map(|(exit, _)| exit);
        let meant: Vec<_> = match (words.first()?.key.as_str(), WORDS.direction(&words.last()?.key)) {
            ("climb", None) => exits.filter(|exit| WORDS.direction_in(exit.way.key()) == Some("up")).collect(),
            (_, Some("in")) if words.len() <= 2 => exits
                .filter(|exit| self.turn.world.previous.as_ref().is_none_or(|room| key(room) != key(&exit.to.name)))
                .collect(),
            _ => return None,
        };
        meant.first().filter(|_| meant.len() == 1).map(|exit| Act::on(Verb::Move, &exit.way))
    }

    /// "take the lamb over the stile" uses the one on the other, if a rule fits.
    fn taken_somewhere(&mut self, words: &[Word]) -> Option<Act> {
        let (_, rest) = words.split_first().filter(|(verb, _)| means(&verb.key, &["pickup"]))?;
        let act = self.with_tool(Verb::Use, rest).ok()?;
        (matches!(&act, Act::Do(deed) if deed.second.is_some()) && self.turn.is_answered(&act)).then_some(act)
    }

    /// "who found the key?" asks whoever is here.
    fn question(&mut self, words: &[Word]) -> Option<Act> {
        let (_, rest) = words.split_first().filter(|(first, _)| among(&WORDS.questions, &first.key))?;
        let who = self
            .person()
            .or_else(|| self.reach.iter().copied().find(|thing| thing.kind == Kind::Character).cloned())?;
        Some(self.asked_about(&who, rest).unwrap_or_else(|| Act::on(Verb::Talk, &who)))
    }

    /// Asks about the last of these words that the story has an answer for.
    pub(super) fn asked_about(&mut self, who: &Thing, words: &[Word]) -> Option<Act> {
        let asked: Vec<_> = words
            .chunks(1)
            .rev()
            .map(|word| VerbAction { second: Some(self.topic(word)), ..VerbAction::on(Verb::Ask, who) })
            .collect();
        asked.into_iter().find(|deed| self.turn.names(deed)).map(Act::Do)
    }
}
