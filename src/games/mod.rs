//! The games. Each is a step function: its state, the hero and an input give its next state, costs and rewards.

pub(crate) mod story;
