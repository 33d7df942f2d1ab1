//! The rules of the to-do list and of the game.
//!
//! [`planner`] has tasks, repeats, days and the add bar. [`hero`] has what a tick gives and a miss takes. [`ledger`]
//! replays what happened to compute the hero, [`alarms`] works out what rings when, and [`party`] what a household
//! shares. A refused command returns its reason in an [`error::Error`]. [`words`] describes things in a given language.
//!
//! This crate reads no file, no clock and no setting, and knows nothing of SQL or of the screens.

#![cfg_attr(test, allow(clippy::disallowed_methods, reason = "tests read their cases from files"))]

pub mod alarms;
pub mod error;
#[cfg(any(test, feature = "fixtures"))]
pub mod fixtures;
pub mod hero;
pub mod ledger;
mod named;
pub mod party;
pub mod planner;
pub mod points;
mod repeat_parsing;
pub mod words;
mod zone;
