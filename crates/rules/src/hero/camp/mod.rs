//! The hero's camp and companion: their data and state. `camping` and `companionship` have the rules that need the hero.

mod change;
mod command;
mod companions;
mod content;
pub mod layout;
mod refusal;
mod setting;
mod state;
pub mod things;
pub mod trips;

pub use self::change::CampChange;
pub use self::command::CampCommand;
pub use self::companions::{Companion, Companions};
pub use self::content::CAMP;
pub use self::layout::{Piece, Spot};
pub use self::refusal::CampRefusal;
pub use self::setting::{Season, Setting, Sky};
pub use self::state::{Camp, Pennant, Site};
