//! A to-do list and habit tracker that levels up a pixel hero.
//!
//! A [`Journal`] takes [`Command`]s and gives views. It is the same journal that the app and the command line use.
//!
//! ```
//! use heros_journal::{Attribute, Clock, Command, Journal, Outcome, Repeat, TaskInput};
//!
//! # let folder = tempfile::tempdir()?;
//! let mut journal = Journal::open(&folder, Clock::system())?;
//! journal.run(Command::new_account("Wren", None))?;
//!
//! let mut run = TaskInput::new("Morning run");
//! run.repeat = Some(Repeat::daily());
//! run.attribute = Some(Attribute::Strength);
//! if let Outcome::Added(id) = journal.run(Command::Add(run))? {
//!     journal.run(Command::Tick(id))?;
//! }
//!
//! assert_eq!(journal.today()?.hero.xp().to_string(), "15");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Dates and times are `chrono` 0.4's. Some types implement serde's traits because the journal stores them. Those
//! forms are the journal's own and may change, as may the words of an [`Error`] and all that these pages do not show.

#![warn(missing_docs)]
// Much of the crate serves the window, so dead code is looked for in the builds that have one.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

mod alarms;
#[cfg(any(feature = "window", android_core))]
mod art;
mod backup;
#[cfg(feature = "bench-internals")]
#[doc(hidden)]
pub mod bench;
mod cli;
mod clock;
mod error;
mod games;
mod hero;
mod journal;
mod ledger;
mod lobby;
mod named;
mod planner;
#[cfg(any(feature = "window", android_core))]
mod platform;
mod points;
mod shelf;
#[cfg(any(test, feature = "bench-internals"))]
#[doc(hidden)]
pub mod simulation;
mod store;
#[cfg(test)]
mod testing;
mod text;
mod transfer;
#[cfg(feature = "window")]
mod ui;

pub use cli::main;
pub use clock::Clock;
pub use error::{Error, ErrorKind};
pub use hero::{Attribute, Class, Difficulty, Hero, HeroCommand, Kind, Looks};
pub use journal::{Account, Command, Faint, Journal, Missed, MissedDay, Outcome, Report, TaskView, Today, Treat};
pub use planner::{AccountId, Due, Place, Repeat, Step, Target, TaskId, TaskInput};
pub use points::Points;
