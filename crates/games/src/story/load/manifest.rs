//! Reads the manifest: what belongs to the story as a whole.

use std::collections::{BTreeMap, BTreeSet};

use rules::hero::{Prize, catalogue};
use rules::points::Points;
use text::excerpt;

use super::Reader;
use super::fields::{Field, Object, Read};
use super::files::{Files, MANIFESTS};
use super::node::{self, Value};
use super::quests::recalls;
use crate::story::Name;
use crate::story::act::{Kind, Thing};
use crate::story::english::english;
use crate::story::fault::Origin;
use crate::story::item::Item;
use crate::story::model::{Character, Hint, Lexicon, Named, SPRITES, Spell, Story};
use crate::story::script::{Mention, SavedValue};

const FIELDS: &[&str] = &[
    "title",
    "intro",
    "goal",
    "rooms",
    "characters",
    "values",
    "rules",
    "spells",
    "hints",
    "rewards",
    "quests",
    "opens_with",
    "previously",
    "remembers",
    "recalls",
];

impl Reader<'_> {
    pub(super) fn manifest(&mut self, files: &Files, items: Named<Item>) -> Read<Story> {
        if let Some([one, other]) = &files.rivals {
            return Err(Origin::start_of(one).fault(english!("fault-two-stories", other = other.as_str())));
        }
        let file = MANIFESTS.iter().find_map(|name| files.get(name));
        let file = file.ok_or_else(|| Origin::start_of(MANIFESTS[0]).fault(english!("fault-no-manifest")))?;
        let node = node::parse(file)?;
        let story = Field { name: &file.path, node: &node }.object(FIELDS)?;
        let rooms = self.rooms(story.need("rooms")?)?;
        let (recalls, mut values) = (recalls(&story)?, self.named(&story, "values", saved)?);
        values.extend(
            recalls.iter().filter_map(|(name, all)| Some((name.clone(), SavedValue::Text(all.first()?.clone())))),
        );
        Ok(Story {
            origin: file.origin(),
            start: rooms.iter().next().map(|room| room.name.clone()).unwrap_or_default(),
            rooms,
            characters: self.characters(&story, &items),
            items,
            values,
            recalls,
            remembers: self.all(story.each("remembers"), |reader, field| reader.mentioned(field, Mention::Reads)),
            previously: story.optional("previously", |field| self.text(field))?.unwrap_or_default(),
            quests: self.quests(&story),
            opens_with: story.optional("opens_with", |field| self.mentioned(field, Mention::Quest))?,
            rules: self.all(story.each("rules"), Self::rule),
            spells: self.all(story.each("spells"), |_, field| spell(field)),
            hints: self.all(story.each("hints"), Self::hint),
            rewards: self.named(&story, "rewards", prize)?,
            title: story.need("title")?.name()?,
            intro: story.need("intro")?.prose()?,
            goal: story.need("goal")?.prose()?,
            lexicon: Lexicon::default(),
            watched_rooms: BTreeSet::new(),
        })
    }

    fn named<T>(&mut self, story: &Object, name: &str, read: fn(Field) -> Read<T>) -> Read<BTreeMap<Name, T>> {
        Ok(self.all(story.entries(name)?, |_, field| Ok((field.name.into(), read(field)?))).into_iter().collect())
    }

    fn characters(&mut self, story: &Object, items: &Named<Item>) -> Named<Character> {
        let mut characters = Named::default();
        self.all(story.each("characters"), |reader, field| {
            let character = reader.character(field)?;
            match character.name.clone() {
                name if items.get(&name).is_none() && characters.add(&name, character) => Ok(()),
                name => Err(field.fault(english!("fault-twice", name = &*name))),
            }
        });
        characters
    }

    fn character(&mut self, field: Field) -> Read<Character> {
        let character = field.object(&["name", "desc", "nouns", "here", "talk", "sprite"])?;
        let (name, nouns) = (character.need("name")?.name()?, character.names("nouns")?);
        Ok(Character {
            thing: Thing::new(Kind::Character, &name, nouns.iter().map(|noun| &**noun)),
            name,
            desc: self.text(character.need("desc")?)?,
            here: character.optional("here", |field| self.text(field))?,
            talk: character.optional("talk", |field| self.text(field))?.unwrap_or_default(),
            sprite: character.optional("sprite", |field| field.one_of(SPRITES))?,
        })
    }

    fn hint(&mut self, field: Field) -> Read<Hint> {
        let hint = field.object(&["until", "steps"])?;
        Ok(Hint {
            until: hint.optional("until", |field| self.condition(field))?,
            steps: hint.need("steps")?.each().into_iter().map(Field::prose).collect::<Read<_>>()?,
        })
    }
}

fn spell(field: Field) -> Read<Spell> {
    let spell = field.object(&["name", "mana", "desc"])?;
    Ok(Spell {
        thing: Thing::words(&spell.need("name")?.name()?),
        mana: spell.need("mana")?.whole(0..=100)?.into(),
        desc: spell.optional("desc", Field::prose)?.unwrap_or_default(),
    })
}

fn saved(field: Field) -> Read<SavedValue> {
    Ok(match &field.node.value {
        Value::Null => SavedValue::Nothing,
        Value::Flag(flag) => SavedValue::Flag(*flag),
        Value::Number(_) => SavedValue::Number(field.whole(-1_000_000_000..=1_000_000_000)?.into()),
        Value::Text(text) => SavedValue::Text(text.as_str().into()),
        Value::List(_) => SavedValue::List(field.each().into_iter().map(saved).collect::<Read<_>>()?),
        Value::Object(_) => return Err(field.should_be(english!("kind-value"))),
    })
}

fn prize(field: Field) -> Read<Prize> {
    let reward = field.object(&["xp", "gold", "health", "items"])?;
    let amount = |name| {
        let whole = reward.optional(name, |field| field.whole(0..=1_000_000_000))?;
        Ok(Points::whole(whole.unwrap_or(0).into()))
    };
    let items = reward.each("items").into_iter().map(|field| match field.raw()? {
        id if catalogue::find(id).is_some() => Ok(id.to_owned()),
        id => Err(field.fault(english!("fault-not-in-catalogue", name = excerpt(id)))),
    });
    Ok(Prize {
        xp: amount("xp")?,
        gold: amount("gold")?,
        health: amount("health")?,
        items: items.collect::<Read<_>>()?,
    })
}
