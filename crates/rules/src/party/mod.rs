//! A party: up to eight people who share lists, fight a boss together and save for a reward.
//!
//! Each member writes [`Record`]s, and everything else is worked out from them, so members who have the same records
//! agree. This module knows nothing of keys or files: the sync crate signs the records and carries them.

pub mod bosses;
mod checking;
mod chore;
mod command;
mod edits;
mod fight;
mod record;
mod refusal;
mod roster;
mod savings;
#[cfg(test)]
mod tests;

pub use self::checking::{LATEST_STAMP, MOST_MISSES, MOST_STRIKES};
pub use self::chore::Chore;
pub use self::command::PartyCommand;
pub use self::edits::{Change, changes_between, dates_of};
pub use self::fight::{DAYS_OF_PACE, Fight, Victories};
pub use self::record::{Body, Card, Charter, DayTotal, Deed, Join, MemberId, Record, RecordKind, SharedList, Victory};
pub use self::refusal::PartyRefusal;
pub use self::roster::{Member, Parting, Roster};
pub use self::savings::Goal;

pub const MOST_MEMBERS: usize = 8;
pub const MOST_LISTS: usize = 50;
/// How many tasks that are not finished a party may share.
pub const MOST_TASKS: usize = 1_000;
