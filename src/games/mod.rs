//! The games. Each is a step function: its state, the hero and an input give its next state, costs and rewards.

pub(crate) mod expedition;
pub(crate) mod maze;
pub(crate) mod story;

/// The fixed step of the games that run in time.
pub(crate) const TICKS_A_SECOND: u32 = 60;
