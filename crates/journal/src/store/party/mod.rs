//! SQL for parties: their records, this device's members, and an account's shared rows.

mod members;
mod records;
mod rows;

pub use self::members::{Membership, memberships};
pub use self::records::{PartyStore, StoredRecord};
