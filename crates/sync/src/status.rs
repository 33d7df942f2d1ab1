//! Whether sync is on, and with which devices.

use std::path::PathBuf;

use chrono::{DateTime, Utc};
use journal::Journal;
use rules::error::Result;
use rules::planner::AccountId;

use crate::merge::read_documents;
use crate::places::Location;
use crate::settings::{Settings, settings_folder};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Status {
    /// The folder or the server, for the user to read.
    pub place: Option<String>,
    pub is_nearby_on: bool,
    /// A device has been removed, and the user has not seen the new code here.
    pub is_code_new: bool,
    /// The last heard from is first.
    pub devices: Vec<Device>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Device {
    pub id: String,
    /// Such as "android" or "linux".
    pub system: String,
    pub last_heard: DateTime<Utc>,
    pub is_this_one: bool,
    /// It has chosen another place, so nothing more reaches it through this one.
    pub has_moved: bool,
}

impl Status {
    pub fn has_a_device_moved(&self) -> bool {
        self.devices.iter().any(|device| device.has_moved)
    }
}

/// The status of this account, or else of the open one. `None` if it does not sync.
///
/// # Errors
/// If there is no account, or the journal cannot be read.
pub fn status(journal: &Journal, account: Option<AccountId>) -> Result<Option<Status>> {
    let Some(settings) = Settings::if_on(journal, account)? else { return Ok(None) };
    let known = read_documents(journal, account, |documents, _| documents.devices())?.into_iter().flatten();
    let devices = known.filter(|(_, heard)| !settings.removed.contains(&heard.key)).map(|(id, heard)| Device {
        id,
        is_this_one: heard.key == settings.keys.public,
        has_moved: heard.has_moved && heard.key != settings.keys.public,
        system: heard.system,
        last_heard: heard.at,
    });
    let Settings { is_nearby_on, is_code_new, .. } = settings;
    Ok(Some(Status {
        place: settings.location.as_ref().map(Location::label),
        is_nearby_on,
        is_code_new,
        devices: devices.collect(),
    }))
}

/// An account that syncs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Synced {
    pub id: AccountId,
    pub has_a_place: bool,
    pub is_on_a_server: bool,
    /// Its place, if that is a plain folder.
    pub folder: Option<PathBuf>,
    pub is_nearby_on: bool,
    /// Whether the user has changed it since the last exchange.
    pub has_changes: bool,
}

pub(crate) fn all_settings(journal: &Journal) -> Result<Vec<(AccountId, Settings)>> {
    let mut all = Vec::new();
    if settings_folder(journal.folder()).exists() {
        for account in journal.accounts()? {
            all.extend(Settings::if_on(journal, Some(account.id))?.map(|settings| (account.id, settings)));
        }
    }
    Ok(all)
}

/// # Errors
/// If the journal or an account's settings cannot be read.
pub fn synced_accounts(journal: &Journal) -> Result<Vec<Synced>> {
    let synced = |(id, settings): (AccountId, Settings)| {
        let has_changes = journal.read_replica(Some(id), |replica| replica.store().has_unsent_changes())?;
        let is_on_a_server = settings.location.as_ref().is_some_and(Location::is_on_a_server);
        Ok(Synced {
            id,
            is_on_a_server,
            folder: settings.location.as_ref().and_then(Location::path),
            has_a_place: settings.location.is_some(),
            is_nearby_on: settings.is_nearby_on,
            has_changes,
        })
    };
    all_settings(journal)?.into_iter().map(synced).collect()
}
