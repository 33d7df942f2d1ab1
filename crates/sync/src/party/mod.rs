//! Carries a party's records between its members' devices. `docs/party.md` explains the design.
//!
//! Each record is signed by its author, and each file is encrypted with the party's code. The journal decides what the
//! records mean.

mod bundle;
mod exchange;
mod keys;
mod passes;
mod place;
mod receiving;
mod setup;
mod status;

pub(crate) use self::bundle::{Bundle, Flaw, LARGEST_BUNDLE, bundles_of};
pub use self::exchange::exchange;
pub(crate) use self::exchange::forget_if_unused;
#[cfg(test)]
pub(crate) use self::keys::MemberKeys;
pub(crate) use self::keys::{PartyKeys, ticket_of};
pub(crate) use self::passes::Passes;
pub use self::receiving::PartyExchanged;
pub(crate) use self::receiving::{notice_under, prepare, receive};
pub(crate) use self::setup::join_with;
pub use self::setup::{code, found, join, join_here, link, new_code, read_code, remove, set_nearby, set_place};
pub use self::status::{Connected, connected, connection, parties_here};
