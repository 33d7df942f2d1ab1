//! A side-scrolling action game for one to four players. `docs/expeditions.md` has the rules and the data's format.
//!
//! It is all whole numbers at a fixed step, so the same seed and inputs give the same run on every device.

mod body;
#[cfg(any(test, feature = "bench-internals"))]
pub(crate) mod bot;
mod buttons;
mod combat;
mod content;
mod event;
mod fighter;
mod foe;
mod generate;
mod haul;
mod id;
mod legs;
mod loot;
mod luck;
mod map;
mod member;
mod moves;
mod player;
mod run;
mod shot;
mod soundness;
mod template;
#[cfg(test)]
pub(crate) mod tests;
mod tutorial;
mod warp;

pub(crate) use self::body::{PIXEL, Spot};
pub(crate) use self::buttons::Buttons;
pub(crate) use self::content::{Calling, Character, Hardship, Kind, Place, RULES};
pub(crate) use self::event::Event;
pub(crate) use self::fighter::{Fighter, Step};
pub(crate) use self::foe::Foe;
pub(crate) use self::haul::Haul;
pub(crate) use self::id::{Content, Id};
pub(crate) use self::loot::Treasure;
pub(crate) use self::luck::Seed;
pub(crate) use self::map::{Door, Room, RoomId};
pub(crate) use self::member::Member;
pub(crate) use self::moves::Move;
pub(crate) use self::player::{Condition, Player, SLOTS, State};
pub(crate) use self::run::{Inputs, MOST_PLAYERS, Order, Run};
pub(crate) use self::template::{ROOM_HEIGHT, ROOM_WIDTH, Role, TILE, Tile};
pub(crate) use self::tutorial::Lesson;
pub(crate) use self::warp::Answer;

/// Two devices can share a run only if they agree on all of this.
pub(crate) static DATA: include_dir::Dir = include_dir::include_dir!("$CARGO_MANIFEST_DIR/assets/expeditions");
