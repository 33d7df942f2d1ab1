//! What the engine does with a deed that no rule answers.

use super::Turn;
use crate::games::story::act::{Deed, Kind, Thing, Verb};
use crate::games::story::item::Item;
use crate::games::story::passage::Voice;
use crate::games::story::words::capitalised;
use crate::text::{list, text};

impl<'story> Turn<'story> {
    pub(super) fn answer_plainly(&mut self, deed: &Deed) {
        if let Some(item) = self.lacks(deed) {
            return self.refuse(&text!("story-not-held", name = item.called()));
        }
        match (&deed.verb, &deed.first) {
            (Verb::Examine, Some(thing)) => self.examine(thing),
            (Verb::Move, Some(way)) => self.go(way),
            (Verb::Pickup, Some(thing)) => self.pick_up(thing),
            (Verb::Pickup, None) => self.refuse(&text!("story-nothing-to-take")),
            (Verb::Leave, Some(thing)) => self.leave(thing),
            (Verb::Eat, Some(thing)) => self.eat(thing),
            (Verb::Talk, Some(thing)) => self.talk(thing),
            (Verb::Talk, None) => self.refuse(&text!("story-nobody-here")),
            (Verb::Ask, Some(who)) if who.kind == Kind::Character => {
                self.refuse(&text!("story-no-opinion", name = who.called()))
            }
            (Verb::Ask, Some(thing)) => self.talk(thing),
            (Verb::Give, Some(thing)) => self.give(thing, deed.second.as_ref()),
            (Verb::Say, _) => self.refuse(&text!("story-said")),
            (Verb::Cast, spell) => self.fizzle(spell.as_ref()),
            (Verb::Use, Some(thing)) => self.use_plainly(thing, deed.second.as_ref()),
            _ => self.refuse(&text!("story-nothing-happens")),
        }
    }

    fn item_for(&self, thing: &Thing) -> Option<&'story Item> {
        self.story.item(&thing.title).filter(|_| thing.kind == Kind::Item)
    }

    fn examine(&mut self, thing: &Thing) {
        let plain = || text!("story-nothing-special", name = thing.called());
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
            None if thing.kind == Kind::Character => self.refuse(&text!("story-stays-put", name = name)),
            None => self.refuse(&text!("story-fixed", name = name)),
            Some(item) if self.world.holds(&item.name) => self.refuse(&text!("story-already-held", name = name)),
            Some(item) if !self.is_untouched(item) => {
                self.world.hold(&item.name);
                self.tell(Voice::Story, &text!("story-taken", item = name));
                self.follow_with(&Deed::on(Verb::AfterPickup, thing));
            }
            Some(item) if item.weight.is_some() && !item.can_be_carried() => {
                self.refuse(&text!("story-too-heavy", name = name))
            }
            Some(item) if item.weight.is_none() || item.need_input => self.open_dialog(item),
            Some(item) => self.succeed(item, None),
        }
    }

    fn held_item(&mut self, thing: &Thing) -> Option<&'story Item> {
        let item = self.item_for(thing).filter(|item| self.world.holds(&item.name));
        if item.is_none() {
            self.refuse(&text!("story-not-held", name = thing.called()));
        }
        item
    }

    fn leave(&mut self, thing: &Thing) {
        let Some(item) = self.held_item(thing) else { return };
        if let Some(other) = self.items_here().first() {
            return self.refuse(&text!("story-room-full", other = other.thing.called()));
        }
        self.world.leave(&item.name);
        self.tell(Voice::Story, &text!("story-left", name = thing.called()));
        self.follow_with(&Deed::on(Verb::AfterLeave, thing));
    }

    fn eat(&mut self, thing: &Thing) {
        let is_edible = self.item_for(thing).is_some_and(|item| item.edible);
        if !is_edible {
            return self.refuse(&text!("story-not-edible", name = thing.called()));
        }
        if let Some(item) = self.held_item(thing) {
            self.world.take_away(&item.name);
            self.tell(Voice::Story, &text!("story-eaten", name = thing.called()));
            self.follow_with(&Deed::on(Verb::AfterEat, thing));
        }
    }

    fn talk(&mut self, thing: &Thing) {
        if let Some(item) = self.item_for(thing).filter(|item| self.asks(item)) {
            return self.open_dialog(item);
        }
        let silence = || text!("story-no-reply", name = thing.called());
        match self.story.character(&thing.title).filter(|_| thing.kind == Kind::Character) {
            Some(character) => self.narrate_or(&character.talk, silence),
            None => self.refuse(&silence()),
        }
    }

    fn give(&mut self, thing: &Thing, to: Option<&Thing>) {
        if self.held_item(thing).is_some() {
            let reply = to.map(|to| text!("story-not-wanted", who = to.called(), name = thing.called()));
            self.refuse(&capitalised(&reply.unwrap_or_else(|| text!("story-nobody-here"))));
        }
    }

    fn fizzle(&mut self, spell: Option<&Thing>) {
        let known = self.story.spells.iter().map(|spell| spell.thing.title.to_string()).collect::<Vec<_>>();
        self.refuse(&match spell.and_then(|spell| self.story.spell(spell.key())) {
            Some(spell) => text!("story-fizzles", spell = &*spell.thing.title),
            None if known.is_empty() => text!("story-no-spells"),
            None => text!("story-spells", spells = list(&known)),
        });
    }

    fn use_plainly(&mut self, thing: &Thing, on: Option<&Thing>) {
        match (self.item_for(thing), on) {
            (Some(item), None) if item.script.is_some() && self.world.holds(&item.name) => self.succeed(item, None),
            (Some(item), None) if item.weight.is_none() && self.is_untouched(item) => self.open_dialog(item),
            (_, None) => self.refuse(&text!("story-no-use", name = thing.called())),
            (_, Some(on)) => self.refuse(&text!("story-no-use-on", name = thing.called(), other = on.called())),
        }
    }
}
