//! The text adventure. One engine plays every story, and a story is only data.

mod act;
mod adventurer;
mod english;
mod fault;
#[cfg(any(test, feature = "fixtures"))]
pub mod fixtures;
mod game;
mod interpreter;
mod item;
mod load;
pub mod model;
mod parser;
mod passage;
mod screen;
mod script;
mod search;
#[cfg(test)]
mod tests;
mod turn;
mod walkthrough;
mod words;
mod world;

use std::sync::Arc;

pub use self::act::{Act, Thing, Verb, VerbAction};
pub use self::adventurer::Adventurer;
pub use self::fault::Fault;
pub use self::game::{Game, Input, Step};
pub use self::item::{Media, media_type};
pub use self::load::{File, Files, inside, load, load_item};
pub use self::model::{QuestOffer, Scene, Story};
pub use self::passage::{Passage, Voice};
pub use self::screen::{Button, Chart, ItemDialog, Line, Path, Place, Press, Screen, Way};
pub use self::search::search;
pub use self::walkthrough::Walkthrough;
pub use self::walkthrough::prove;
pub use self::words::key;
pub use self::world::Ending;

pub type Name = Arc<str>;
