//! What a tick tells the screen. None of it is needed to go on with the run.

use super::body::Spot;
use super::content::Kind;
use super::id::Id;
use super::loot::Charm;
use super::moves::Move;
use super::warp::Answer;

/// A `seat` is a player's place in the party.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    /// Of a jump, a hard landing, or a shot that ends.
    Dust(Spot),
    Quake(Spot),
    /// Of an enemy that appears or blinks away, or a player who has warped.
    Puff(Spot),
    /// Poison has no seat.
    Struck {
        seat: Option<usize>,
        at: Spot,
        damage: u16,
        is_critical: bool,
    },
    Blocked(Spot),
    Hurt {
        seat: usize,
        at: Spot,
        damage: u16,
    },
    Healed {
        at: Spot,
        health: u16,
    },
    Coin(Spot),
    Found {
        seat: usize,
        charm: Charm,
    },
    Defeated {
        kind: Id<Kind>,
        at: Spot,
    },
    Enraged {
        kind: Id<Kind>,
        at: Spot,
    },
    Levelled {
        seat: usize,
        level: u8,
        skill: Option<Id<Move>>,
    },
    Fell {
        seat: usize,
    },
    Entered {
        seat: usize,
    },
    ExitOpened,
    Answered {
        asker: usize,
        asked: usize,
        answer: Answer,
    },
    Dropped {
        seat: usize,
    },
    Returned {
        seat: usize,
    },
}
