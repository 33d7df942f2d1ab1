//! Reads the manifest's rooms.

use rules::hero::camp::things;
use text::excerpt;

use super::Reader;
use super::fields::{self, Field, Read};
use super::node::Value;
use crate::story::act::{Kind, Thing};
use crate::story::english::english;
use crate::story::model::{Exit, Named, Room, SCENES, Scene, Scenery};
use crate::story::words::{WORDS, key};

const ROOM_LIMIT: usize = 500;
const PROP_LIMIT: usize = 2;

/// The most exits in a room, and the most pieces of scenery. Each turn looks at them all.
const LIST_LIMIT: usize = 100;

impl Reader<'_> {
    pub(super) fn rooms(&mut self, field: Field) -> Read<Named<Room>> {
        let written = field.each();
        if !(1..=ROOM_LIMIT).contains(&written.len()) {
            return Err(field.fault(english!("fault-room-count", limit = ROOM_LIMIT)));
        }
        let (mut rooms, mut scene) = (Named::default(), Scene::Drawn(SCENES[0]));
        self.all(written, |reader, field| {
            let room = reader.room(field, &scene)?;
            scene = room.scene.clone();
            match room.name.clone() {
                name if rooms.add(&name, room) => Ok(()),
                name => Err(field.fault(english!("fault-twice", name = &*name))),
            }
        });
        Ok(rooms)
    }

    fn room(&mut self, field: Field, scene_before: &Scene) -> Read<Room> {
        let room = field.object(&[
            "name",
            "desc",
            "exits",
            "item",
            "character",
            "scenery",
            "rules",
            "scene",
            "props",
            "at",
        ])?;
        let (exits, scenery) = (room.entries("exits")?, room.entries("scenery")?);
        if let Some(extra) = exits.get(LIST_LIMIT).or(scenery.get(LIST_LIMIT)) {
            return Err(extra.fault(english!("fault-crowded-room", limit = LIST_LIMIT)));
        }
        let scene = room.optional("scene", |field| self.scene(field));
        Ok(Room {
            origin: room.need("name")?.node.origin.clone(),
            name: room.need("name")?.name()?,
            desc: self.text(room.need("desc")?)?,
            exits: self.all(exits, Self::exit),
            item: room.optional("item", Field::reference)?,
            character: room.optional("character", Field::reference)?,
            scenery: self.all(scenery, Self::scenery),
            rules: self.all(room.each("rules"), Self::rule),
            scene: self.note(scene).flatten().unwrap_or_else(|| scene_before.clone()),
            props: self.note(props(room.each("props"))).unwrap_or_default(),
            at: room.optional("at", place)?,
        })
    }

    fn scene(&self, field: Field) -> Read<Scene> {
        match field.raw()?.trim() {
            path if path.contains('.') => self.picture(field, path).map(Scene::Picture),
            _ => field.one_of(SCENES).map(Scene::Drawn),
        }
    }

    fn exit(&mut self, field: Field) -> Read<Exit> {
        let way = fields::name(field.name, &field.node.origin)?;
        // Expand short forms such as "n" to "north", but keep words such as "upstairs".
        let way = Thing::words(WORDS.direction(&key(&way)).filter(|_| way.len() <= 2).unwrap_or(&way));
        if matches!(field.node.value, Value::Text(_)) {
            let to = field.reference()?;
            return Ok(Exit {
                way,
                to,
                begins_locked: false,
                refusal: Vec::new(),
                hidden: false,
                key: None,
                open_if: None,
            });
        }
        let exit = field.object(&["to", "locked", "hidden", "key", "open_if"])?;
        let (locked, refusal) = match exit.get("locked") {
            Some(field) if field.flag().is_ok() => (field.flag()?, Vec::new()),
            Some(field) => (true, self.text(field)?),
            None => (exit.get("key").or(exit.get("open_if")).is_some(), Vec::new()),
        };
        let hidden = exit.flag("hidden")?;
        Ok(Exit {
            way,
            to: exit.need("to")?.reference()?,
            begins_locked: locked || hidden,
            refusal,
            hidden,
            key: exit.optional("key", Field::reference)?,
            open_if: exit.optional("open_if", |field| self.condition(field))?,
        })
    }

    fn scenery(&mut self, field: Field) -> Read<Scenery> {
        let mut names = field.name.split(',').map(|name| fields::name(name, &field.node.origin));
        let title = names.next().transpose()?.unwrap_or_default();
        let others = names.collect::<Read<Vec<_>>>()?;
        Ok(Scenery {
            thing: Thing::new(Kind::Scenery, &title, others.iter().map(|name| &**name)),
            desc: self.text(field)?,
        })
    }
}

fn props(fields: Vec<Field>) -> Read<Vec<&'static str>> {
    if let Some(extra) = fields.get(PROP_LIMIT) {
        return Err(extra.fault(english!("fault-many-props", limit = PROP_LIMIT)));
    }
    let prop = |field: Field| {
        let id = field.raw()?.trim();
        things::find(id)
            .map(|thing| thing.id.as_str())
            .ok_or_else(|| field.fault(english!("fault-unknown-prop", name = excerpt(id))))
    };
    fields.into_iter().map(prop).collect()
}

fn place(field: Field) -> Read<(i32, i32)> {
    match field.each()[..] {
        [column, row] => Ok((column.whole(-100..=100)?, row.whole(-100..=100)?)),
        _ => Err(field.should_be(english!("kind-place"))),
    }
}
