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

#[cfg(any(feature = "screens", android_core))]
#[cfg_attr(not(feature = "screens"), allow(dead_code, unused_imports, reason = "the screens use the rest"))]
mod art;
#[cfg(feature = "bench-internals")]
#[doc(hidden)]
pub mod bench;
mod cli;
mod link;
#[cfg(not(phone))]
mod link_inbox;
#[cfg(not(all(phone, feature = "window")))]
mod paths;
#[cfg(any(feature = "screens", android_core))]
#[cfg_attr(not(feature = "screens"), allow(dead_code, unused_imports, reason = "the screens use the rest"))]
mod platform;
#[cfg(feature = "screens")]
mod ui;

pub use cli::main;
#[doc(inline)]
pub use journal::{
    Account, Clock, Command, Faint, Journal, Missed, MissedDay, Outcome, Report, TaskView, Today, Treat,
};
#[doc(inline)]
pub use rules::{
    error::{Error, ErrorKind},
    hero::{Attribute, Class, Difficulty, Hero, HeroCommand, Kind, Looks},
    ledger::Strictness,
    planner::{
        AccountId, Colour, Due, List, ListId, Place, Priority, Reminder, Repeat, Step, Target, TaskId, TaskInput,
        TimeState,
    },
    points::Points,
};
