//! Keeps one account the same on several devices, through files that only they can read.
//!
//! [`start`] turns sync on and gives a [`Code`], [`join`] brings the account to another device, and [`exchange`] swaps
//! changes. `docs/sync.md` explains the design.
//!
//! | Folder | Job |
//! | --- | --- |
//! | `shared/` | What all devices share, in Loro documents: edits, facts, texts and order |
//! | `capture/` | Writes this device's changes into those documents |
//! | `rebuild/` | Works the journal's rows out from them |
//! | `timeline/` | Plays one record's edits in order, and joins those that were made apart |
//! | `files/` | What is sent, and its keys |
//! | `places/`, `nearby/` | The ways to send it: a folder or WebDAV, and directly on one network |
//! | `party/` | Signs a party's records, and carries them in the same ways |
//!
//! This crate knows nothing of the screens or the phones.

mod capture;
mod conflicts;
mod errors;
mod exchange;
mod files;
#[cfg(feature = "fuzzing")]
pub mod fuzzing;
mod ids;
mod merge;
mod nearby;
mod new_code;
pub mod party;
mod places;
mod rebuild;
mod receive;
mod restore;
mod secret_files;
mod settings;
mod setup;
mod shared;
mod status;
#[cfg(test)]
mod tests;
mod timeline;

pub use conflicts::{Conflict, conflicts, settle};
pub use exchange::exchange;
pub use files::code::Code;
pub use nearby::{Happened, Nearby, PairingCode, TIME_TO_FIND, local_address, nobody_near};
#[cfg(any(target_os = "linux", windows))]
pub use net::watch_addresses;
pub use places::{Folder, Location, Place, failure, is_offline, open_granted_folders_with};
pub use receive::Exchanged;
pub use restore::{RestoreFor, restore};
pub use settings::settings_folder;
pub use setup::{code, delete_everywhere, holds_another_hero, join, remove_device, set_nearby, start, stop};
pub use status::{Device, Status, Synced, status, synced_accounts};
