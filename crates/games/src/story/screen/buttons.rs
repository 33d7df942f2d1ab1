//! The buttons for a room, and for each thing in it.

use rules::hero::Attribute;

use crate::story::act::{Act, Kind, Thing, Verb, VerbAction};
use crate::story::english::english;
use crate::story::model::{ANYTHING, Rule};
use crate::story::turn::Turn;
use crate::story::words::capitalised;

#[derive(Clone, Debug, PartialEq)]
pub struct Button {
    pub label: String,
    pub press: Press,
    pub mana: Option<i64>,
    /// The attribute that this action needs.
    pub attribute: Option<Attribute>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Press {
    Act(Act),
    /// Opens a menu with this question and these buttons.
    Choose(String, Vec<Button>),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Noun {
    pub thing: Thing,
    pub is_held: bool,
    pub buttons: Vec<Button>,
}

impl Button {
    fn new(label: String, act: Act) -> Self {
        Self { label, press: Press::Act(act), mana: None, attribute: None }
    }

    /// A button that opens a menu. `None` if there are no choices.
    fn choosing(label: String, question: String, choices: Vec<Self>) -> Option<Self> {
        (!choices.is_empty()).then_some(Self {
            label,
            press: Press::Choose(question, choices),
            mana: None,
            attribute: None,
        })
    }
}

struct Menus<'turn, 'story> {
    turn: &'turn Turn<'story>,
    reach: Vec<&'story Thing>,
    /// What the story's rules offer.
    offers: Vec<(VerbAction, &'story Rule)>,
}

pub(super) fn all(turn: &mut Turn) -> (Vec<Noun>, Vec<Button>) {
    let menus = Menus { reach: turn.reach(), offers: turn.offers(), turn };
    (menus.reach.iter().map(|thing| menus.noun(thing)).collect(), menus.room())
}

impl Menus<'_, '_> {
    fn offered(&self, (deed, rule): &(VerbAction, &Rule)) -> Button {
        let act = Act::Do(deed.clone());
        Button {
            mana: self.turn.mana_for(deed),
            attribute: rule.guard.needs.first().map(|(attribute, _)| *attribute),
            ..Button::new(rule.label.clone().unwrap_or_else(|| capitalised(&act.command())), act)
        }
    }

    /// One button for each thing in reach that suits.
    fn each(&self, suits: impl Fn(&Thing) -> bool, act: impl Fn(&Thing) -> Act) -> Vec<Button> {
        self.reach
            .iter()
            .filter(|thing| suits(thing))
            .map(|thing| Button::new(capitalised(&thing.title), act(thing)))
            .collect()
    }

    fn room(&self) -> Vec<Button> {
        let is_exit =
            |way: &Thing| self.turn.room().is_some_and(|room| room.exit(way.key()).is_some_and(|exit| !exit.hidden));
        let belongs = |(deed, rule): &&(VerbAction, &Rule)| match (&deed.verb, &deed.first) {
            (Verb::Move, Some(way)) => !is_exit(way),
            (Verb::Cast, _) => !rule.on.first().is_some_and(|trigger| trigger.is_open()),
            (_, first) => first.is_none() || rule.label.is_some(),
        };
        let mut buttons: Vec<_> = self.offers.iter().filter(belongs).map(|offer| self.offered(offer)).collect();
        for item in self.turn.items_here() {
            let (verb, label) = match &*item.name {
                name if item.weight.is_none() && self.turn.asks(item) => {
                    (Verb::Examine, english!("story-button-answer", name = name))
                }
                name if item.weight.is_none() && self.turn.is_untouched(item) => {
                    (Verb::Examine, english!("story-button-look-at", name = name))
                }
                name => (Verb::Pickup, english!("story-button-take-named", name = name)),
            };
            buttons.push(Button::new(label, Act::on(verb, &item.thing)));
        }
        // Scenery counts as a person only if its name is capitalized, unlike "the ducks".
        let is_person = |thing: &&&Thing| match thing.kind {
            Kind::Scenery => thing.title.starts_with(char::is_uppercase) && self.has_rule(&Verb::Talk, thing, false),
            kind => kind == Kind::Character,
        };
        for person in self.reach.iter().filter(is_person) {
            buttons.push(Button::new(
                english!("story-button-talk-to", name = &*person.title),
                Act::on(Verb::Talk, person),
            ));
        }
        let things = self.each(|thing| !self.turn.is_held(thing), |thing| Act::on(Verb::Examine, thing));
        let around = Button::new(english!("story-button-look-around"), Act::Show);
        buttons.extend(Button::choosing(
            english!("story-button-look"),
            english!("story-choose-look"),
            [around].into_iter().chain(things).collect(),
        ));
        buttons
            .extend(self.turn.world.previous.as_ref().map(|_| Button::new(english!("story-button-back"), Act::Backup)));
        buttons
    }

    fn noun(&self, thing: &Thing) -> Noun {
        let concerns = |(deed, _): &&(VerbAction, &Rule)| {
            deed.verb != Verb::Ask && [&deed.first, &deed.second].into_iter().flatten().any(|named| named == thing)
        };
        let mut buttons: Vec<_> = self.offers.iter().filter(concerns).map(|offer| self.offered(offer)).collect();
        buttons.extend(if self.turn.is_held(thing) { self.for_held(thing) } else { self.for_present(thing) });
        Noun { thing: thing.clone(), is_held: self.turn.is_held(thing), buttons }
    }

    /// Whether any rule here has this verb for this thing, so that scenery can be spoken to or eaten.
    fn has_rule(&self, verb: &Verb, thing: &Thing, with_second: bool) -> bool {
        self.turn.rules().filter(|rule| !rule.secret).flat_map(|rule| &rule.on).any(|trigger| {
            let names_it = trigger.first.as_ref().is_some_and(|target| target != ANYTHING && thing.is(target));
            trigger.verb == *verb && names_it && trigger.second.is_some() == with_second
        })
    }

    fn using(&self, thing: &Thing) -> Option<Button> {
        let alone = Button::new(english!("story-button-use-alone"), Act::on(Verb::Use, thing));
        let targets = self.each(|other| other != thing, |other| Act::with(Verb::Use, thing, other));
        let question = english!("story-choose-use", name = thing.called());
        Button::choosing(english!("story-button-use-on"), question, [alone].into_iter().chain(targets).collect())
    }

    fn for_held(&self, thing: &Thing) -> Vec<Button> {
        let is_edible = self.turn.story.item(&thing.title).is_some_and(|item| item.edible);
        let plain = |verb, label| Button::new(label, Act::on(verb, thing));
        let takes_gifts = |other: &Thing| {
            let mut triggers = self.turn.triggers().filter(|trigger| trigger.verb == Verb::Give);
            other.kind == Kind::Character
                || triggers.any(|trigger| trigger.second.as_ref().is_some_and(|to| other.is(to)))
        };
        let takers = self.each(takes_gifts, |who| Act::with(Verb::Give, thing, who));
        let buttons = [
            self.using(thing),
            Button::choosing(
                english!("story-button-give"),
                english!("story-choose-taker", name = thing.called()),
                takers,
            ),
            self.has_rule(&Verb::Examine, thing, false).then(|| plain(Verb::Examine, english!("story-button-examine"))),
            self.has_rule(&Verb::Talk, thing, false).then(|| plain(Verb::Talk, english!("story-button-talk"))),
            (is_edible || self.has_rule(&Verb::Eat, thing, false))
                .then(|| plain(Verb::Eat, english!("story-button-eat"))),
            Some(plain(Verb::Leave, english!("story-button-leave"))),
        ];
        buttons.into_iter().flatten().collect()
    }

    fn for_present(&self, thing: &Thing) -> Vec<Button> {
        let is_person = thing.kind == Kind::Character;
        let plain = |verb: Verb, is_usual: bool, label| {
            (is_usual || self.has_rule(&verb, thing, false)).then(|| Button::new(label, Act::on(verb, thing)))
        };
        let with_held =
            |verb: Verb| self.each(|item| self.turn.is_held(item), |item| Act::with(verb.clone(), item, thing));
        let asked = self.offers.iter().filter(|(deed, _)| deed.verb == Verb::Ask && deed.first.as_ref() == Some(thing));
        let unseen = asked.filter_map(|(deed, _)| deed.second.as_ref().filter(|topic| topic.kind == Kind::Words));
        let mut topics: Vec<_> =
            unseen.map(|topic| Button::new(capitalised(&topic.title), Act::with(Verb::Ask, thing, topic))).collect();
        topics.extend(self.each(|topic| topic != thing, |topic| Act::with(Verb::Ask, thing, topic)));
        let name = thing.called();
        let buttons = [
            plain(Verb::Talk, is_person, english!("story-button-talk")),
            plain(Verb::Pickup, thing.kind == Kind::Item, english!("story-button-take")),
            if self.has_rule(&Verb::Use, thing, true) {
                self.using(thing)
            } else {
                plain(Verb::Use, false, english!("story-button-use"))
                    .filter(|_| self.turn.lacks(&VerbAction::on(Verb::Use, thing)).is_none())
            },
            plain(Verb::Eat, false, english!("story-button-eat")),
            Button::choosing(english!("story-button-ask"), english!("story-choose-topic", name = &*name), topics)
                .filter(|_| is_person || self.has_rule(&Verb::Ask, thing, true)),
            Button::choosing(
                english!("story-button-give"),
                english!("story-choose-gift", name = &*name),
                with_held(Verb::Give),
            )
            .filter(|_| is_person),
            Button::choosing(
                english!("story-button-use-item"),
                english!("story-choose-tool", name = &*name),
                with_held(Verb::Use),
            ),
        ];
        buttons.into_iter().flatten().collect()
    }
}
