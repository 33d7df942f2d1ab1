//! The `game` object, which is a script's only access to the game.

use rules::hero::Attribute;
use text::excerpt;

use crate::story::Name;
use crate::story::english::english;
use crate::story::interpreter::builtins::{misuse, steps_to_fold};
use crate::story::interpreter::machine::{Machine, Outcome};
use crate::story::model::QuestOffer;
use crate::story::script::names::GAME_ATTRIBUTES;
use crate::story::script::value::Value;
use crate::story::world::{Ending, World};

/// The most bytes of story values. It is small because a save holds a copy for each step of Undo.
const VALUES_LIMIT: usize = 16_000;

impl<'turn> Machine<'turn> {
    fn quest(&self, name: &str) -> Outcome<&'turn QuestOffer> {
        self.story.quest(name).ok_or_else(|| english!("fault-unknown-quest", name = excerpt(name)))
    }

    pub(super) fn attribute(&mut self, object: &Value, name: &Name) -> Outcome<Value> {
        let unknown = || english!("script-unknown-attribute", kind = object.kind(), name = excerpt(name));
        match (object, &**name) {
            (Value::Game, "pocket") | (Value::Pocket, "itemlist") => Ok(Value::Pocket),
            (Value::Game, "active_map") => Ok(Value::Room(self.world.room.clone())),
            (Value::Game, "hero") => Ok(Value::Hero),
            (Value::Game, _) => self.own_value(name),
            (Value::Thing(name) | Value::Room(name), "name") => Ok(Value::Text(name.clone())),
            (Value::Room(room), "visited") => Ok(Value::Flag(self.world.visited.contains(room))),
            (Value::Room(room), "items") => {
                self.budget.take_steps(self.world.lying.len())?;
                let things = self.world.lying_in(room).cloned().map(Value::Thing).collect();
                self.list(things)
            }
            (Value::Hero, _) => {
                self.budget.looked_at_hero = true;
                let number = match &**name {
                    "name" => return Ok(Value::Text(self.hero.name.as_str().into())),
                    "hero_class" => return Ok(Value::Text(self.hero.class.name().into())),
                    "companion" => return Ok(Value::Text(self.hero.companion.clone())),
                    "beaten" => return self.list(self.hero.beaten.iter().cloned().map(Value::Text).collect()),
                    "level" => self.hero.level.into(),
                    "health" => self.hero.health,
                    "mana" => self.hero.mana,
                    other => self.hero.points(Attribute::named(other).ok_or_else(unknown)?).into(),
                };
                Ok(Value::Number(number))
            }
            _ => Err(unknown()),
        }
    }

    fn own_value(&mut self, name: &Name) -> Outcome<Value> {
        if let Some(value) = self.values.get(name) {
            return Ok(value.clone());
        }
        let saved = self.world.values.get(name).or_else(|| self.story.values.get(name)).cloned();
        let value = self.load(&saved.ok_or_else(|| english!("script-unset-value", name = excerpt(name)))?)?;
        self.values.insert(name.clone(), value.clone());
        Ok(value)
    }

    pub(super) fn set_attribute(&mut self, object: &Value, name: &Name, value: Value) -> Outcome<()> {
        match (object, &**name) {
            (Value::Game, "active_map") => self.world.to_mut().room = self.room(&value)?,
            (Value::Game, own) if !GAME_ATTRIBUTES.contains(&own) => _ = self.values.insert(name.clone(), value),
            _ => return Err(english!("script-read-only", kind = object.kind(), name = excerpt(name))),
        }
        Ok(())
    }

    pub(super) fn save_values(&mut self) -> Outcome<()> {
        for (name, value) in std::mem::take(&mut self.values) {
            let saved = self.save(&value, 0)?;
            self.world.to_mut().values.insert(name, saved);
        }
        let size: usize = self.world.values.iter().map(|(name, saved)| name.len() + saved.size()).sum();
        if size > VALUES_LIMIT { Err(english!("script-values-too-big")) } else { Ok(()) }
    }

    pub(super) fn game_method(&mut self, object: &Value, name: &str, arguments: &[Value]) -> Outcome<Value> {
        match (object, name, arguments) {
            (Value::Game, "item", [thing]) => return self.thing(thing).map(Value::Thing),
            (Value::Game, "map", [room]) => return self.room(room).map(Value::Room),
            (Value::Game, "say", [message]) | (Value::Popups, "popup_no_buttons", [message]) => self.say(message)?,
            (Value::Game, "win" | "lose", [] | [_]) => {
                arguments.iter().try_for_each(|message| self.say(message))?;
                self.change()?.ending.get_or_insert(if name == "win" { Ending::Won } else { Ending::Lost });
            }
            (Value::Game, "met", [Value::Text(quest)]) => {
                return Ok(Value::Flag(self.world.met.contains(&self.quest(quest)?.name)));
            }
            (Value::Game, "ask", [Value::Text(quest)]) => self.ask(quest)?,
            (Value::Game, "reward", [Value::Text(reward)]) => self.reward(reward)?,
            (Value::Game, "lock" | "unlock", [room, Value::Text(way)]) => self.set_lock(room, way, name == "lock")?,
            (Value::Pocket, "append", [item, ..]) => {
                let item = self.item(item)?;
                self.change()?.hold(&item);
            }
            (Value::Pocket, "remove" | "drop", [item, ..]) => {
                let item = self.item(item)?;
                let world = self.change()?;
                match name {
                    _ if !world.holds(&item) => {}
                    "drop" => world.leave(&item),
                    _ => world.take_away(&item),
                }
            }
            (Value::Room(room), "place_item", [thing, ..]) => {
                let thing = self.thing(thing)?;
                self.change()?.place(&thing, room);
            }
            (Value::Room(room), "remove_item", [thing, ..]) => {
                let thing = self.thing(thing)?;
                let world = self.change()?;
                if world.lying.get(&thing) == Some(room) {
                    world.take_away(&thing);
                }
            }
            (Value::Text(_), "place_item" | "remove_item", _) => {
                let room = Value::Room(self.room(object)?);
                return self.game_method(&room, name, arguments);
            }
            _ => return Err(misuse(&format!("{}.{name}", object.kind()), arguments)),
        }
        Ok(Value::Nothing)
    }

    fn change(&mut self) -> Outcome<&mut World> {
        self.allow_change()?;
        Ok(self.world.to_mut())
    }

    fn say(&mut self, message: &Value) -> Outcome<()> {
        self.allow_change()?;
        // Each message stays in the log, so it costs far more than its letters.
        self.budget.take_steps(1_000)?;
        let message = self.join(std::slice::from_ref(message), "")?;
        self.effects.said.extend(message.name().cloned());
        Ok(())
    }

    fn reward(&mut self, name: &Name) -> Outcome<()> {
        self.allow_change()?;
        if !self.story.rewards.contains_key(name) {
            return Err(english!("fault-unknown-reward", name = excerpt(name)));
        }
        self.effects.rewards.push(name.clone());
        Ok(())
    }

    fn ask(&mut self, name: &str) -> Outcome<()> {
        let quest = self.quest(name)?;
        if !self.world.met.contains(&quest.name) {
            self.say(&Value::Text(quest.asks.as_str().into()))?;
            self.change()?.asked.insert(quest.name.clone());
        }
        Ok(())
    }

    fn set_lock(&mut self, room: &Value, way: &str, locked: bool) -> Outcome<()> {
        let name = self.room(room)?;
        self.budget.take_steps(steps_to_fold(way))?;
        let exit = self.story.room(&name).and_then(|room| room.exit(way));
        let exit = exit.ok_or_else(|| english!("fault-unknown-exit", room = excerpt(&name), way = excerpt(way)))?;
        self.change()?.set_lock(&name, exit, locked);
        Ok(())
    }

    fn room(&mut self, value: &Value) -> Outcome<Name> {
        let name = self.look_up(value)?;
        let room = self.story.room(name).ok_or_else(|| english!("fault-unknown-room", name = excerpt(name)))?;
        Ok(room.name.clone())
    }

    fn item(&mut self, value: &Value) -> Outcome<Name> {
        let name = self.look_up(value)?;
        let item = self.story.item(name).ok_or_else(|| english!("fault-unknown-item", name = excerpt(name)))?;
        Ok(item.name.clone())
    }

    /// An item or a character.
    fn thing(&mut self, value: &Value) -> Outcome<Name> {
        let name = self.look_up(value)?;
        self.story.character(name).map_or_else(|| self.item(value), |character| Ok(character.name.clone()))
    }

    fn look_up<'value>(&mut self, value: &'value Value) -> Outcome<&'value Name> {
        self.budget.take_steps(value.name().map_or(0, |name| steps_to_fold(name)))?;
        value.name().ok_or_else(|| english!("script-not-a-name", kind = value.kind()))
    }
}
