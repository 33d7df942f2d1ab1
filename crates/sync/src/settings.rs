//! An account's code, keys and place. They are in a file of their own, so that no backup or export holds them.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use journal::{FILE_NAME, Journal};
use rules::error::{Error, Result};
use rules::planner::AccountId;
use serde::{Deserialize, Serialize};
use text::message;

use crate::files::code::Code;
use crate::files::handover::{KeyPair, PublicKey};
use crate::files::parcel::History;
use crate::places::Location;
use crate::secret_files;
use crate::shared::names::digest;

#[derive(Clone, Serialize, Deserialize)]
pub struct Settings {
    /// The account's UUID.
    pub account: String,
    pub code: Code,
    /// How many codes came before this one.
    pub generation: u32,
    /// Set when the code changes, until the user has seen it.
    pub is_code_new: bool,
    pub history: History,
    pub location: Option<Location>,
    /// Whether it also syncs directly with devices on the same network.
    pub is_nearby_on: bool,
    /// Set for the last exchange with a place that is being left.
    #[serde(skip)]
    pub is_moving: bool,
    pub keys: KeyPair,
    /// The journal that `keys` were made for. A copy must not share them, or the two could not be removed apart.
    pub home: String,
    pub removed: BTreeSet<PublicKey>,
    /// Each code that has ended, with the files that give its successors.
    pub earlier: Vec<(Code, Vec<Vec<u8>>)>,
}

/// The folder that holds the settings of all accounts. A phone's own backup must leave it out.
pub fn settings_folder(data_folder: &Path) -> PathBuf {
    data_folder.join("sync")
}

pub fn path(journal: &Journal, account: &str) -> PathBuf {
    settings_folder(journal.folder()).join(digest(account)).with_extension("json")
}

/// This account's id and UUID, or else the open one's.
pub fn identify(journal: &Journal, account: Option<AccountId>) -> Result<(AccountId, String)> {
    journal.read_replica(account, |replica| Ok((replica.account().id, replica.store().uuid()?)))
}

pub fn not_on() -> Error {
    Error::refused(message!("sync-not-on"))
}

impl Settings {
    /// With no way to connect yet.
    pub fn new(journal: &Journal, account: String, code: Code, history: History) -> Result<Self> {
        let (generation, is_code_new, location, is_nearby_on, removed, earlier) = Default::default();
        let (keys, home) = (KeyPair::random()?, home(journal)?);
        Ok(Self {
            account,
            code,
            generation,
            is_code_new,
            history,
            location,
            is_nearby_on,
            is_moving: false,
            keys,
            home,
            removed,
            earlier,
        })
    }

    pub fn load(journal: &Journal, account: &str) -> Result<Option<Self>> {
        Self::read(&path(journal, account))
    }

    pub fn read(path: &Path) -> Result<Option<Self>> {
        secret_files::read(path)
    }

    /// The settings of this account, or else of the open one. `None` if it does not sync.
    pub fn if_on(journal: &Journal, account: Option<AccountId>) -> Result<Option<Self>> {
        Self::load(journal, &identify(journal, account)?.1)
    }

    /// For joining with this code. Stored settings with the same code are kept, and any others are replaced.
    pub fn to_join(journal: &Journal, account: String, code: Code, history: History) -> Result<Self> {
        let before = Self::load(journal, &account).ok().flatten().filter(|before| before.code == code);
        before.map_or_else(|| Self::new(journal, account, code, history), Ok)
    }

    /// As [`Self::if_on`], but fails if it does not sync.
    pub fn of(journal: &Journal, account: Option<AccountId>) -> Result<Self> {
        Self::if_on(journal, account)?.ok_or_else(not_on)
    }

    pub fn save(&self, journal: &Journal) -> Result<()> {
        secret_files::write(&path(journal, &self.account), self)
    }

    pub fn remove(journal: &Journal, account: &str) -> Result<()> {
        secret_files::remove(&path(journal, account))
    }

    /// The code, and then those that have ended.
    pub fn codes(&self) -> Vec<Code> {
        [&self.code].into_iter().chain(self.earlier.iter().rev().map(|(code, _)| code)).cloned().collect()
    }

    pub fn handovers_under(&self, code: &Code) -> Vec<Vec<u8>> {
        self.earlier.iter().filter(|(own, _)| own == code).flat_map(|(_, files)| files.clone()).collect()
    }
}

/// Tells the journal's file from any copy of it.
pub fn home(journal: &Journal) -> Result<String> {
    let path = journal.folder().join(FILE_NAME);
    let about = fs::metadata(&path).map_err(|error| Error::from(error).in_file(&path))?;
    #[cfg(unix)]
    let number = std::os::unix::fs::MetadataExt::ino(&about);
    #[cfg(not(unix))]
    let number = 0;
    // Not every file system knows when a file was made.
    let made = about.created().ok().and_then(|made| made.duration_since(UNIX_EPOCH).ok()).unwrap_or_default();
    Ok(format!("{number} {}", made.as_nanos()))
}
