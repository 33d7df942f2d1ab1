//! Other apps' files, read and written. `docs/moving.md` says what becomes of each.
//!
//! A reader makes [`Item`]s and judges nothing. [`fit`] then makes a task of each, whatever it holds.

mod field;
mod files;
mod fit;
mod gather;
mod haul;
mod item;
mod known;
mod nesting;
mod read;
mod summary;
#[cfg(test)]
pub(crate) mod tests;
mod write;

use chrono::NaiveDate;
use chrono_tz::Tz;

pub(crate) use self::files::{load, save};
pub(crate) use self::fit::{Fitted, fit};
pub(crate) use self::haul::{Haul, Remark, Source, Spot};
pub(crate) use self::item::{Item, Past};
pub(crate) use self::known::new_origins;
pub(crate) use self::read::{Contents, DateOrder, read};
pub(crate) use self::summary::{Summary, by_sentence};
pub(crate) use self::write::{Format, write_calendar, write_sheet, write_todo_txt};

pub(crate) const SIZE_LIMIT: u64 = 100_000_000;
pub(crate) const TASK_LIMIT: usize = 200_000;
pub(crate) const DEPTH_LIMIT: usize = 64;
const HISTORY_LIMIT: usize = 5_000_000;
const STREAK_LIMIT: u32 = 50_000;

/// How a database begins.
const SQLITE: &[u8; 16] = b"SQLite format 3\0";

/// Where and when a file is read or written.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Here {
    pub today: NaiveDate,
    pub zone: Tz,
}
