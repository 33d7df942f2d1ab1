//! One turn of play: acts change a world, and leave passages, costs and rewards.

mod answers;
mod describing;
mod dialog;
mod moving;
mod offers;
mod rules;
mod travel;

use std::sync::Arc;

use super::act::{Act, Kind, Thing};
use super::english::english;
use super::fault::Fault;
use super::interpreter::{Budget, Machine};
use super::item::{Item, Media};
use super::model::{Character, Guard, Room, Story, Text};
use super::passage::{Passage, Voice};
use super::script::{Condition, Script};
use super::world::World;
use super::{Adventurer, Name};

pub(super) struct Turn<'story> {
    pub story: &'story Story,
    pub hero: &'story Adventurer,
    pub world: World,
    pub budget: Budget,
    pub passages: Vec<Passage>,
    pub faults: Vec<Fault>,
    pub rewards: Vec<Name>,
    pub mana_spent: i64,
    pub media: Option<Media>,
    /// An act could not be done, so the rest of a chain is not tried.
    pub refused: bool,
    /// Produces no text. The dead-end search sets this, since it needs only the world.
    pub silent: bool,
    /// How many rooms this act has led into.
    arrivals: usize,
    /// A room that the player only passes through while travelling. It is not described.
    passing: Option<Name>,
}

impl<'story> Turn<'story> {
    pub fn new(story: &'story Story, hero: &'story Adventurer, mut world: World) -> Self {
        world.met.extend(hero.met.iter().cloned());
        Self {
            story,
            hero,
            world,
            budget: Budget::default(),
            passages: Vec::new(),
            faults: Vec::new(),
            rewards: Vec::new(),
            mana_spent: 0,
            media: None,
            refused: false,
            silent: false,
            arrivals: 0,
            passing: None,
        }
    }

    /// Performs an act in the world. `Game` handles the others, such as Undo and Save.
    pub fn perform(&mut self, act: &Act) {
        self.arrivals = 0;
        match act {
            Act::Show => self.describe_room(),
            Act::Inventory => self.list_pocket(),
            Act::Map => self.list_rooms(),
            Act::Answer(answer) => self.answer(answer),
            Act::Close => self.close_by_request(),
            Act::Media => self.show_media(),
            Act::Backup => self.after_closing(Self::back_up),
            Act::Travel(room) => self.after_closing(|turn| turn.travel(room)),
            Act::View(item) => self.after_closing(|turn| turn.view(item)),
            Act::Do(deed) if self.answers_riddle(deed) => {}
            Act::Do(deed) => self.after_closing(|turn| turn.attempt(deed)),
            Act::Help | Act::Hint | Act::Undo | Act::Again | Act::Save | Act::NewGame | Act::Quit => {}
        }
    }

    /// Closes any open dialog, then does `act`, unless closing moved the player or ended the game.
    fn after_closing(&mut self, act: impl FnOnce(&mut Self)) {
        let room = self.world.room.clone();
        self.close();
        if self.world.ending.is_none() && self.world.room == room {
            act(self);
        } else {
            self.refused = true;
        }
    }

    pub fn room(&self) -> Option<&'story Room> {
        self.story.room(&self.world.room)
    }

    pub fn items_here(&self) -> Vec<&'story Item> {
        self.world.lying_in(&self.world.room).filter_map(|name| self.story.item(name)).collect()
    }

    pub fn characters_here(&self) -> Vec<&'story Character> {
        self.story.characters.iter().filter(|character| self.world.is_here(&character.name)).collect()
    }

    pub fn held(&self) -> Vec<&'story Item> {
        self.world.pocket.iter().filter_map(|name| self.story.item(name)).collect()
    }

    pub fn is_held(&self, thing: &Thing) -> bool {
        thing.kind == Kind::Item && self.world.holds(&thing.title)
    }

    /// All that a command can name.
    pub fn reach(&mut self) -> Vec<&'story Thing> {
        let mut things: Vec<_> = self.characters_here().into_iter().map(|character| &character.thing).collect();
        things.extend(self.items_here().into_iter().chain(self.held()).map(|item| &item.thing));
        let scenery = self.room().into_iter().flat_map(|room| &room.scenery);
        things.extend(scenery.filter(|scenery| self.comes_to_something(&scenery.desc)).map(|scenery| &scenery.thing));
        things
    }

    fn comes_to_something(&mut self, text: &Text) -> bool {
        text.iter().any(|part| match (part.text.is_empty(), part.otherwise.is_empty()) {
            (false, false) => true,
            (true, true) => false,
            (is_empty, _) => self.allows(&part.guard) != is_empty,
        })
    }

    pub fn allows(&mut self, guard: &Guard) -> bool {
        if !guard.condition.as_ref().is_none_or(|condition| self.holds(condition)) {
            return false;
        }
        self.budget.looked_at_hero |= !guard.needs.is_empty();
        guard.needs.iter().all(|(attribute, points)| self.hero.points(*attribute) >= *points)
    }

    /// Evaluates a condition. One that hits an error is reported, and counts as false.
    pub fn holds(&mut self, condition: &Condition) -> bool {
        Machine::new(self.story, self.hero, &self.world, &mut self.budget).holds(condition).unwrap_or_else(|fault| {
            self.report(fault);
            false
        })
    }

    /// Runs the scripts, all or nothing. On success, calls `announce` before showing their messages.
    fn run(&mut self, scripts: &[Arc<Script>], announce: impl FnOnce(&mut Self)) -> bool {
        let (mut world, mut effects) = (None, Vec::new());
        for script in scripts {
            match Machine::new(self.story, self.hero, world.as_ref().unwrap_or(&self.world), &mut self.budget)
                .run(script)
            {
                Ok((changed, effect)) => {
                    world = Some(changed);
                    effects.push(effect);
                }
                Err(fault) => {
                    self.report(fault);
                    return false;
                }
            }
        }
        announce(self);
        let Some(world) = world else { return true };
        let has_moved = world.room != self.world.room;
        self.world = world;
        for effect in effects {
            effect.said.iter().for_each(|said| self.tell(Voice::Story, said));
            self.rewards.extend(effect.rewards);
        }
        if has_moved {
            self.world.previous = None;
            self.arrive();
        }
        true
    }

    /// Once a budget has run out every later condition fails too, so only a turn's first fault is shown.
    fn report(&mut self, fault: Fault) {
        if self.faults.is_empty() {
            self.tell(Voice::Fault, &english!("story-script-failed", fault = fault.to_string()));
            self.faults.push(fault);
        }
        self.refused = true;
    }

    /// Adds text to the turn's output. A blank line starts a new passage.
    pub fn tell(&mut self, voice: Voice, text: &str) {
        if !self.silent {
            let paragraphs = text.split("\n\n").map(str::trim).filter(|paragraph| !paragraph.is_empty());
            let plain = |text: &str| text.replace(|letter: char| letter.is_control() && letter != '\n', " ");
            self.passages.extend(paragraphs.map(|paragraph| Passage::new(voice, plain(paragraph))));
        }
    }

    pub fn say_previously(&mut self) {
        let reading = self.read(&self.story.previously);
        if !self.story.previously.is_empty() {
            self.tell(Voice::Aside, &english!("story-previously"));
            self.narrate(&reading);
        }
    }

    pub fn refuse(&mut self, text: &str) {
        self.tell(Voice::Story, text);
        self.refused = true;
    }
}
