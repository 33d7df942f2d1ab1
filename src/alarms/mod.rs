//! What rings when, and in what words: decided here once, for every platform.

#[cfg(any(test, target_os = "ios"))]
pub(crate) mod ahead;
mod alarm;
mod plan;
mod ring;
mod words;

pub(crate) use alarm::{Alarm, Mark, SNOOZE};
#[cfg(not(target_os = "ios"))]
pub(crate) use plan::Notice;
pub(crate) use plan::Plan;
pub(crate) use ring::{Action, Key, Ring, Subject};
pub(crate) use words::Words;
