//! An account's part in a party.
//!
//! The party's records are the truth about what is shared, and the account's rows follow them. A command changes the
//! rows as it would for any task. `publishing` then writes records for what it changed, and `following` brings the rows
//! of every member on this device in line with the records.

mod commands;
mod copies;
mod fights;
mod following;
mod leaving;
mod lists;
mod member;
mod nights;
mod publishing;
mod restoring;
mod savings;
mod tasks;
mod transaction;
mod view;
mod words;

pub use self::transaction::PartyTransaction;
pub use self::view::{Happening, MemberView, PartyNotices, PartyView};
pub use self::words::PartyWords;
