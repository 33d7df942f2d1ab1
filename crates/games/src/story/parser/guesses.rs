//! What a command may mean when it is not a verb and its nouns.

use super::state::Understood;
use super::{ParseFailure, Parser, nouns};
use crate::story::act::{Act, Kind, Thing, Verb, VerbAction};
use crate::story::english::english;
use crate::story::words::{WORDS, Word, among, join, nearest};

impl Parser<'_, '_> {
    /// Handles a command with no verb: goes through an exit, examines a noun, or says a password.
    pub(super) fn without_verb(&mut self, words: &[Word]) -> Understood<Act> {
        if let Some(said) = self.password(words) {
            return Ok(said);
        }
        let ways = self.ways_named(words);
        let is_noun = self.names_something(words);
        match &ways[..] {
            [way] if !is_noun || words.iter().all(|word| way.has_word(&word.key)) => {
                return Ok(Act::on(Verb::Move, way));
            }
            _ if is_noun => return Ok(Act::on(Verb::Examine, &self.noun(words)?)),
            _ => {}
        }
        if let Some(act) = self.order(words).or_else(|| self.unknown_use(words)) {
            return Ok(act);
        }
        let doubt = self.unknown_verb(words);
        // A riddle that was closed can still be answered.
        if self.turn.riddle().is_some() && doubt.question.is_none() {
            Ok(Act::Answer(self.line.clone()))
        } else {
            Err(doubt)
        }
    }

    /// Says the words if they answer the riddle or a `say` rule names them. `say *` is ignored: it would match any
    /// typo.
    pub(super) fn password(&mut self, words: &[Word]) -> Option<Act> {
        let said = VerbAction::on(Verb::Say, &Thing::words(self.typed(words)));
        let mut triggers = self.turn.triggers();
        let is_spelled_out = triggers.any(|trigger| trigger.verb == Verb::Say && trigger.first == Some(join(words)));
        let is_answer = self.turn.riddle().is_some_and(|item| item.accepts(self.typed(words)));
        (is_answer || (is_spelled_out && self.turn.rule_for(&said).is_some())).then_some(Act::Do(said))
    }

    /// Parses an order to a character: "king, get up", or (after "tell") "the king to get up".
    pub(super) fn order(&mut self, words: &[Word]) -> Option<Act> {
        let (who, order) = (1..words.len()).rev().map(|at| words.split_at(at)).find_map(|(who, order)| {
            let named = nouns::best(&self.reach, who).into_iter().find(|who| self.can_talk(who)).cloned();
            Some((named.or_else(|| self.person().filter(|_| among(&WORDS.personal_pronouns, &join(who))))?, order))
        })?;
        let order = if order.len() > 1 && among(&WORDS.onto, &order[0].key) { &order[1..] } else { order };
        let said = VerbAction::on(Verb::Say, &Thing::words(self.typed(order)));
        Some(if self.turn.rule_for(&said).is_some() {
            Act::Do(said)
        } else {
            self.statement(order).or_else(|| self.asked_about(&who, order)).unwrap_or_else(|| Act::on(Verb::Talk, &who))
        })
    }

    pub(super) fn can_talk(&self, thing: &Thing) -> bool {
        let mut triggers = self.turn.triggers().filter(|trigger| trigger.verb == Verb::Talk);
        thing.kind == Kind::Character || triggers.any(|trigger| trigger.first.as_ref().is_some_and(|who| thing.is(who)))
    }

    /// Treats an unknown verb as "use" if a rule fits, as in "patch the pump with the oatmeal".
    fn unknown_use(&mut self, words: &[Word]) -> Option<Act> {
        let act = self.with_tool(Verb::Own(words.first()?.key.clone()), &words[1..]).ok()?;
        let Act::Do(deed) = act else { return None };
        let used = VerbAction { verb: Verb::Use, ..deed };
        (used.second.is_some() && self.turn.rule_for(&used).is_some()).then_some(Act::Do(used))
    }

    /// Drops trailing words until a rule fits: "turn the wheel forward" becomes "turn the wheel".
    pub(super) fn without_afterthought(&mut self, verb: &str, rest: &[Word]) -> Option<Act> {
        let shorter = (1..rest.len()).rev().filter_map(|length| self.noun(&rest[..length]).ok());
        let deeds: Vec<_> = shorter.map(|thing| VerbAction::on(Verb::Own(verb.to_owned()), &thing)).collect();
        deeds.into_iter().find(|deed| self.turn.rule_for(deed).is_some()).map(Act::Do)
    }

    fn unknown_verb(&self, words: &[Word]) -> ParseFailure {
        let Some(first) = words.first() else { return english!("story-no-words").into() };
        let commands = WORDS.commands.values().chain(WORDS.verbs.values()).chain(&WORDS.directions).flatten();
        let known = commands.chain(&self.turn.story.lexicon.verbs).chain(WORDS.fallbacks.values().flatten());
        let meant = nearest(&first.key, known.map(String::as_str).filter(|verb| !verb.contains(' ')));
        self.misheard(first, meant).unwrap_or_else(|| english!("story-unknown-verb", word = self.quoted(first)).into())
    }
}
