//! Which parties this device takes part in, and by which ways.

use std::path::PathBuf;

use journal::Journal;
use rules::error::Result;
use rules::planner::AccountId;

use super::exchange::{members_here, places};
use super::keys::PartyKeys;
use super::setup::membership;
use crate::places::Location;
use crate::settings::{Settings, settings_folder};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Connected {
    pub party: String,
    /// The accounts on this device that are in it. There are none if the last has left, and the others do not know yet.
    pub accounts: Vec<AccountId>,
    /// Its folder or server on this device, for the user to read.
    pub place: Option<String>,
    pub is_on_a_server: bool,
    /// Those of its places that are plain folders.
    pub folders: Vec<PathBuf>,
    pub is_nearby_on: bool,
    /// Whether it exchanges directly: by its own switch, or because a member's devices do.
    pub uses_nearby: bool,
    /// Whether any member is on another device.
    pub has_others: bool,
    pub has_changes: bool,
}

fn describe(journal: &Journal, party: &str) -> Result<Option<Connected>> {
    let Some(keys) = PartyKeys::load(journal, party)? else { return Ok(None) };
    let (own, places) = (members_here(journal, party)?, places(journal, &keys)?);
    let (roster, has_unsigned) =
        journal.read_party(party, |records| Ok((records.roster()?, !records.unsigned()?.is_empty())))?;
    let mut uses_nearby = keys.is_nearby_on;
    for own in &own {
        uses_nearby |= Settings::load(journal, &own.account_uuid)?.is_some_and(|settings| settings.is_nearby_on);
    }
    Ok(Some(Connected {
        party: party.into(),
        accounts: own.iter().filter_map(|own| own.active()).collect(),
        place: keys.location.as_ref().map(Location::label),
        is_on_a_server: places.iter().any(Location::is_on_a_server),
        folders: places.iter().filter_map(Location::path).collect(),
        is_nearby_on: keys.is_nearby_on,
        uses_nearby,
        has_others: roster.present().any(|member| own.iter().all(|own| own.member != member.id)),
        has_changes: has_unsigned
            || own.iter().any(|own| own.is_stale && own.active().is_some() && roster.member(&own.member).is_some()),
    }))
}

/// Each party that this device has the keys to.
///
/// # Errors
/// If the journal or the keys cannot be read.
pub fn connected(journal: &Journal) -> Result<Vec<Connected>> {
    let memberships = if settings_folder(journal.folder()).exists() { journal.memberships()? } else { Vec::new() };
    let parties = std::collections::BTreeSet::from_iter(memberships.into_iter().map(|own| own.party));
    parties.iter().filter_map(|party| describe(journal, party).transpose()).collect()
}

/// The open account's party. `None` if it is in none, or this device lacks the keys.
///
/// # Errors
/// If there is no account, or the journal or the keys cannot be read.
pub fn connection(journal: &Journal) -> Result<Option<Connected>> {
    membership(journal, None)?.map_or(Ok(None), |own| describe(journal, &own.party))
}

/// The id and the name of each party that an account on this device is in.
///
/// # Errors
/// If the journal or the keys cannot be read.
pub fn parties_here(journal: &Journal) -> Result<Vec<(String, String)>> {
    let mut parties = Vec::new();
    for Connected { party, .. } in connected(journal)?.into_iter().filter(|party| !party.accounts.is_empty()) {
        let roster = journal.read_party(&party, |records| records.roster())?;
        parties.extend(roster.charter().map(|charter| (party.clone(), charter.name.clone())));
    }
    Ok(parties)
}
