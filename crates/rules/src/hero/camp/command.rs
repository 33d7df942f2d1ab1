//! What can be asked of the camp. Things, items and kinds of companion go by their ids.

use super::layout::Piece;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CampCommand {
    Buy(String),
    Build(String),
    PutOut(Piece),
    /// By this many pixels to the right, and to the front.
    Move(Piece, (i32, i32)),
    PutAway(Piece),
    /// Turns every duplicate piece of gear into materials.
    Salvage,
    Improve(String),
    Hatch {
        kind: String,
        name: String,
    },
    Rename {
        kind: String,
        name: String,
    },
    ChooseCompanion(String),
    ReadTrips,
    ChooseOnTrip {
        trip: u32,
        choice: usize,
    },
}
