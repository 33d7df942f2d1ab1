//! Finds the rule that answers a deed, and follows it.

use super::Turn;
use crate::story::act::{Act, Kind, Thing, Verb, VerbAction};
use crate::story::english::english;
use crate::story::model::{ANYTHING, Rule, Trigger};
use crate::story::passage::Voice;
use crate::story::words::WORDS;

impl Trigger {
    fn matches(&self, deed: &VerbAction) -> bool {
        let names = |target: &Option<String>, thing: &Option<Thing>, is_topic: bool| match (target, thing) {
            (Some(target), Some(thing)) => {
                target == ANYTHING
                    || thing.is(target)
                    || is_topic && [target, target.trim_end_matches('s')].iter().any(|word| thing.has_word(word))
            }
            (target, thing) => target.is_none() && thing.is_none(),
        };
        self.verb == deed.verb
            && names(&self.first, &deed.first, false)
            && names(&self.second, &deed.second, self.verb == Verb::Ask)
    }

    /// Whether it has a `*` in place of a name.
    pub fn is_open(&self) -> bool {
        [&self.first, &self.second].into_iter().flatten().any(|target| target == ANYTHING)
    }
}

impl Rule {
    /// Whether it matches the deed by name, and not through a `*`.
    fn names(&self, deed: &VerbAction) -> bool {
        self.on.iter().any(|trigger| !trigger.is_open() && trigger.matches(deed))
    }
}

impl<'story> Turn<'story> {
    pub fn rules(&self) -> impl Iterator<Item = &'story Rule> + use<'story> {
        self.room().into_iter().flat_map(|room| &room.rules).chain(&self.story.rules)
    }

    /// Every command that a rule here names, whether or not the rule holds.
    pub fn triggers(&self) -> impl Iterator<Item = &'story Trigger> + use<'story> {
        self.rules().flat_map(|rule| &rule.on)
    }

    /// The first rule that matches the deed as it stands.
    pub fn rule_for(&mut self, deed: &VerbAction) -> Option<&'story Rule> {
        if self.lacks(deed).is_some() {
            return None;
        }
        self.rules().find(|rule| rule.on.iter().any(|trigger| trigger.matches(deed)) && self.allows(&rule.guard))
    }

    /// Whether a rule answers the act, in any of its readings.
    pub fn is_answered(&mut self, act: &Act) -> bool {
        matches!(act, Act::Do(deed) if self.readings(deed).iter().any(|reading| self.rule_for(reading).is_some()))
    }

    /// Whether a rule answers the deed by name, and not through a `*`.
    pub fn names(&mut self, deed: &VerbAction) -> bool {
        self.rule_for(deed).is_some_and(|rule| rule.names(deed))
    }

    /// The button label for a story's own verb, which reads better in the log than "sit the bench".
    pub fn label_for(&mut self, act: &Act) -> Option<String> {
        let Act::Do(deed @ VerbAction { verb: Verb::Own(_), .. }) = act else { return None };
        self.rule_for(deed)?.label.clone()
    }

    /// The item that the player must hold for this deed, if they do not hold it.
    pub fn lacks<'deed>(&self, deed: &'deed VerbAction) -> Option<&'deed Thing> {
        let item = deed.first.as_ref().filter(|thing| thing.kind == Kind::Item)?;
        let needs_hand = matches!(deed.verb, Verb::Use | Verb::Give | Verb::Eat | Verb::Leave);
        let is_loose = || self.story.item(&item.title).is_some_and(|item| item.can_be_carried());
        (needs_hand && !self.world.holds(&item.title) && is_loose()).then_some(item)
    }

    pub fn attempt(&mut self, deed: &VerbAction) {
        if let Some(absent) = self.absent(deed) {
            return self.refuse(&english!("story-not-here", name = absent.called()));
        }
        let readings = self.readings(deed);
        // A rule that names the things beats a `*` rule, even if it matches another reading of the deed.
        let mut general = None;
        for reading in &readings {
            match self.rule_for(reading) {
                Some(rule) if rule.names(reading) => {
                    return self.follow(rule, reading);
                }
                Some(rule) => _ = general.get_or_insert((rule, reading)),
                None => {}
            }
        }
        if readings.iter().any(|reading| self.turns_a_key(reading)) {
            return;
        }
        match general {
            Some((rule, reading)) => self.follow(rule, reading),
            None => {
                let plain = readings.iter().find(|reading| !matches!(reading.verb, Verb::Own(_)));
                self.answer_plainly(plain.unwrap_or(deed));
            }
        }
    }

    /// A thing in the deed that is out of reach, as after a tap on an outdated screen or `again` in another room.
    fn absent<'deed>(&mut self, deed: &'deed VerbAction) -> Option<&'deed Thing> {
        let second = deed.second.iter().filter(|_| deed.verb != Verb::Ask);
        let named: Vec<_> = deed.first.iter().chain(second).filter(|thing| thing.kind != Kind::Words).collect();
        let reach = if named.is_empty() { Vec::new() } else { self.reach() };
        named.into_iter().find(|thing| !reach.contains(thing))
    }

    /// The deed itself, then what else it may mean. For example, "give" may mean "use".
    fn readings(&mut self, deed: &VerbAction) -> Vec<VerbAction> {
        let as_verb = |verb| VerbAction { verb, ..deed.clone() };
        let others = match (&deed.verb, &deed.first, &deed.second) {
            (Verb::Use, Some(first), Some(second)) => {
                let given = (second.kind == Kind::Character).then(|| as_verb(Verb::Give));
                let swapped = VerbAction { verb: Verb::Use, first: Some(second.clone()), second: Some(first.clone()) };
                given.into_iter().chain([swapped]).collect()
            }
            (Verb::Give, ..) => vec![as_verb(Verb::Use)],
            (Verb::Ask, Some(first), None) => vec![VerbAction::on(Verb::Talk, first)],
            (Verb::Cast, Some(spell), None) => {
                self.only_deed(|other| other.verb == Verb::Cast && other.first.as_ref() == Some(spell))
            }
            (Verb::Use, Some(first), None) => {
                self.only_deed(|other| matches!(other.verb, Verb::Own(_)) && other.first.as_ref() == Some(first))
            }
            (Verb::Own(_), Some(tool), Some(target)) => {
                vec![
                    as_verb(Verb::Use),
                    VerbAction::on(deed.verb.clone(), target),
                    VerbAction::on(deed.verb.clone(), tool),
                ]
            }
            (Verb::Own(verb), Some(_), None) => {
                let meaning = WORDS.fallback(verb).map(Verb::named).filter(|meaning| *meaning != Verb::Move);
                meaning.map(as_verb).into_iter().collect()
            }
            (Verb::Own(_), None, _) => self.only_deed(|other| other.verb == deed.verb),
            _ => Vec::new(),
        };
        [deed.clone()].into_iter().chain(others).collect()
    }

    /// The one offered deed that `is_wanted` accepts. Empty if there are none or several.
    fn only_deed(&mut self, is_wanted: impl Fn(&VerbAction) -> bool) -> Vec<VerbAction> {
        let deeds: Vec<_> = self.offers().into_iter().map(|(deed, _)| deed).filter(is_wanted).collect();
        if deeds.len() == 1 { deeds } else { Vec::new() }
    }

    fn turns_a_key(&mut self, deed: &VerbAction) -> bool {
        let Some(thing) = deed.first.as_ref().filter(|_| deed.verb == Verb::Use) else { return false };
        self.lock_for(thing).is_some_and(|exit| self.unlock(exit, Some(thing)))
    }

    /// Runs the rule, if any, for an event such as "after pickup" or "enter".
    pub(super) fn follow_with(&mut self, deed: &VerbAction) {
        if let Some(rule) = self.world.ending.is_none().then(|| self.rule_for(deed)).flatten() {
            self.follow(rule, deed);
        }
    }

    pub fn mana_for(&self, deed: &VerbAction) -> Option<i64> {
        let spell = deed.first.as_ref().filter(|_| deed.verb == Verb::Cast)?;
        self.story.spell(spell.key()).map(|spell| spell.mana)
    }

    fn follow(&mut self, rule: &Rule, deed: &VerbAction) {
        let (cost, mana) = (self.mana_for(deed).unwrap_or(0), self.hero.mana - self.mana_spent);
        self.budget.looked_at_hero |= cost > 0;
        if cost > mana {
            return self.refuse(&english!("story-short-of-mana", cost = cost, mana = mana));
        }
        let reading = self.read(&rule.say);
        self.run(&rule.scripts, |turn| {
            turn.narrate(&reading);
            if cost > 0 {
                turn.mana_spent += cost;
                turn.tell(Voice::Aside, &english!("story-mana-spent", cost = cost, left = mana - cost));
            }
        });
    }
}
