//! The engine's default responses to a deed that no rule handles.

use super::Turn;
use crate::story::act::{Kind, Thing, Verb, VerbAction};
use crate::story::english::{ENGLISH, english};
use crate::story::item::Item;
use crate::story::passage::Voice;
use crate::story::words::{WORDS, capitalised};

impl<'story> Turn<'story> {
    pub(super) fn answer_plainly(&mut self, deed: &VerbAction) {
        if let Some(item) = self.lacks(deed) {
            return self.refuse(&english!("story-not-held", name = item.called()));
        }
        match (&deed.verb, &deed.first) {
            (Verb::Examine, Some(thing)) => self.examine(thing),
            (Verb::Move, Some(way)) => self.go(way),
            (Verb::Pickup, Some(thing)) => self.pick_up(thing),
            (Verb::Pickup, None) => self.refuse(&english!("story-nothing-to-take")),
            (Verb::Leave, Some(thing)) => self.leave(thing),
            (Verb::Eat, Some(thing)) => self.eat(thing),
            (Verb::Talk, Some(thing)) => self.talk(thing),
            (Verb::Talk, None) => self.refuse(&english!("story-nobody-here")),
            (Verb::Ask, Some(who)) if who.kind == Kind::Character => {
                self.refuse(&english!("story-no-opinion", name = who.called()))
            }
            (Verb::Ask, Some(thing)) => self.talk(thing),
            (Verb::Give, Some(thing)) => self.give(thing, deed.second.as_ref()),
            (Verb::Say, _) => self.refuse(&english!("story-said")),
            (Verb::Cast, spell) => self.fizzle(spell.as_ref()),
            (Verb::Use, Some(thing)) => self.use_plainly(thing, deed.second.as_ref()),
            (Verb::Own(verb), _) => self.refuse(&match WORDS.fallback(verb).unwrap_or(verb) {
                "listen" => english!("story-idle-listen"),
                "knock" => english!("story-idle-knock"),
                "smell" => english!("story-idle-smell"),
                "touch" | "hug" => english!("story-idle-touch"),
                "sit" | "sleep" | "wait" | "z" => english!("story-idle-rest"),
                "attack" | "hit" | "kick" | "break" => english!("story-idle-attack"),
                _ => english!("story-nothing-happens"),
            }),
            _ => self.refuse(&english!("story-nothing-happens")),
        }
    }

    fn item_for(&self, thing: &Thing) -> Option<&'story Item> {
        self.story.item(&thing.title).filter(|_| thing.kind == Kind::Item)
    }

    fn examine(&mut self, thing: &Thing) {
        let plain = || english!("story-nothing-special", name = thing.called());
        let scenery = self.room().into_iter().flat_map(|room| &room.scenery).filter(|scenery| scenery.thing == *thing);
        let character = self.story.character(&thing.title).filter(|_| thing.kind == Kind::Character);
        let mut texts =
            character.map(|character| &character.desc).into_iter().chain(scenery.map(|scenery| &scenery.desc));
        match (self.item_for(thing), texts.find(|text| self.comes_to_something(text))) {
            (Some(item), _) if item.weight.is_none() && self.is_untouched(item) => self.open_dialog(item),
            (Some(item), _) if !item.desc.is_empty() => self.tell(Voice::Story, &item.desc),
            (_, Some(text)) => self.narrate_or(text, plain),
            _ => self.tell(Voice::Story, &plain()),
        }
    }

    fn pick_up(&mut self, thing: &Thing) {
        let name = thing.called();
        match self.item_for(thing) {
            None if thing.kind == Kind::Character => self.refuse(&english!("story-stays-put", name = name)),
            None => self.refuse(&english!("story-fixed", name = name)),
            Some(item) if self.world.holds(&item.name) => self.refuse(&english!("story-already-held", name = name)),
            Some(item) if !self.is_untouched(item) => {
                self.world.hold(&item.name);
                self.tell(Voice::Story, &english!("story-taken", item = name));
                self.follow_with(&VerbAction::on(Verb::AfterPickup, thing));
            }
            Some(item) if item.weight.is_some() && !item.can_be_carried() => {
                self.refuse(&english!("story-too-heavy", name = name))
            }
            Some(item) if item.weight.is_none() || item.need_input => self.open_dialog(item),
            Some(item) => self.succeed(item, None),
        }
    }

    fn held_item(&mut self, thing: &Thing) -> Option<&'story Item> {
        let item = self.item_for(thing).filter(|item| self.world.holds(&item.name));
        if item.is_none() {
            self.refuse(&english!("story-not-held", name = thing.called()));
        }
        item
    }

    fn leave(&mut self, thing: &Thing) {
        let Some(item) = self.held_item(thing) else { return };
        if let Some(other) = self.items_here().first() {
            return self.refuse(&english!("story-room-full", other = other.thing.called()));
        }
        self.world.leave(&item.name);
        self.tell(Voice::Story, &english!("story-left", name = thing.called()));
        self.follow_with(&VerbAction::on(Verb::AfterLeave, thing));
    }

    fn eat(&mut self, thing: &Thing) {
        let is_edible = self.item_for(thing).is_some_and(|item| item.edible);
        if !is_edible {
            return self.refuse(&english!("story-not-edible", name = thing.called()));
        }
        if let Some(item) = self.held_item(thing) {
            self.world.take_away(&item.name);
            self.tell(Voice::Story, &english!("story-eaten", name = thing.called()));
            self.follow_with(&VerbAction::on(Verb::AfterEat, thing));
        }
    }

    fn talk(&mut self, thing: &Thing) {
        if let Some(item) = self.item_for(thing).filter(|item| self.asks(item)) {
            return self.open_dialog(item);
        }
        let silence = || english!("story-no-reply", name = thing.called());
        match self.story.character(&thing.title).filter(|_| thing.kind == Kind::Character) {
            Some(character) => self.narrate_or(&character.talk, silence),
            None => self.refuse(&silence()),
        }
    }

    fn give(&mut self, thing: &Thing, to: Option<&Thing>) {
        if self.held_item(thing).is_some() {
            let reply = to.map(|to| english!("story-not-wanted", who = to.called(), name = thing.called()));
            self.refuse(&capitalised(&reply.unwrap_or_else(|| english!("story-nobody-here"))));
        }
    }

    fn fizzle(&mut self, spell: Option<&Thing>) {
        let known = self.story.spells.iter().map(|spell| spell.thing.title.to_string()).collect::<Vec<_>>();
        self.refuse(&match spell.and_then(|spell| self.story.spell(spell.key())) {
            Some(spell) => english!("story-fizzles", spell = &*spell.thing.title),
            None if known.is_empty() => english!("story-no-spells"),
            None => english!("story-spells", spells = ENGLISH.list(&known)),
        });
    }

    fn use_plainly(&mut self, thing: &Thing, on: Option<&Thing>) {
        match (self.item_for(thing), on) {
            (Some(item), None) if item.script.is_some() && self.world.holds(&item.name) => self.succeed(item, None),
            (Some(item), None) if item.weight.is_none() && self.is_untouched(item) => self.open_dialog(item),
            (_, None) => self.refuse(&english!("story-no-use", name = thing.called())),
            (_, Some(on)) => self.refuse(&english!("story-no-use-on", name = thing.called(), other = on.called())),
        }
    }
}
