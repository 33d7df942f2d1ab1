//! Imports and exports other apps' files, and loads stories. `docs/moving.md` describes each format.
//!
//! [`read`] detects a file's format and parses it into unchecked [`Item`]s. [`fit`] then turns each into a task. The
//! `write_` functions export, and [`story_library`] loads stories from folders and zips.
//!
//! This crate knows nothing of the journal's own tables or of the screens.

mod already_imported;
pub mod database;
pub mod dates;
pub mod field;
mod fit;
mod formula_guard;
mod gather;
mod item;
mod nesting;
mod parsed_import;
pub mod read;
pub mod refusals;
mod remark;
pub mod story_library;
mod summary;
pub mod write;

pub use self::fit::{FittedTask, fit};
pub use self::item::{DayOutcome, Item};
pub use self::read::{Contents, read};
pub use self::summary::{Summary, by_sentence};
pub use self::write::{Format, write_calendar, write_sheet, write_todo_txt};
pub use crate::already_imported::new_origins;
pub use crate::parsed_import::{ParsedImport, Source};
pub use crate::remark::{FileLocation, Remark};
use chrono::NaiveDate;
use rules::planner::Zone;

pub const SIZE_LIMIT: u64 = 100_000_000;
pub(crate) const TASK_LIMIT: usize = 200_000;
pub(crate) const DEPTH_LIMIT: usize = 64;
pub const HISTORY_LIMIT: usize = 5_000_000;
const STREAK_LIMIT: u32 = 50_000;

/// The user's current date and time zone.
#[derive(Clone, Copy, Debug)]
pub struct DateAndZone {
    pub today: NaiveDate,
    pub zone: Zone,
}
