//! Hands a member's keys to their own other devices, through the account's sync.
//!
//! A pass is sealed with the account's code, since the shared documents are in the journal and so in its backups.

use std::collections::BTreeMap;

use data_encoding::BASE64;
use journal::Journal;
use rules::error::Result;
use rules::party::MemberId;

use super::keys::PartyKeys;
use crate::files::envelope::{self, Opened};
use crate::places::Location;
use crate::settings::Settings;
use crate::shared::documents::Documents;
use crate::shared::names::Container;

/// What is stored in place of a pass once its membership is over.
const ENDED: &str = "";

pub struct Passes {
    account_uuid: String,
    /// Each membership that this device knows of, with its pass while it lasts.
    own: BTreeMap<MemberId, Option<PartyKeys>>,
    /// The same, as the account's devices have it together.
    shared: BTreeMap<MemberId, Option<PartyKeys>>,
}

impl Passes {
    pub fn of(journal: &Journal, account_uuid: &str) -> Result<Self> {
        let mut own = BTreeMap::new();
        for membership in journal.memberships()?.into_iter().filter(|own| own.account_uuid == account_uuid) {
            if membership.has_ended {
                own.insert(membership.member, None);
            } else if let Some(mut keys) = PartyKeys::load(journal, &membership.party)? {
                keys.members.retain(|id, _| *id == membership.member);
                // Any other place has another path on each device.
                keys.location = keys.location.filter(Location::is_on_a_server);
                own.insert(membership.member, Some(keys));
            }
        }
        Ok(Self { account_uuid: account_uuid.into(), own, shared: BTreeMap::new() })
    }

    /// Reads the other devices' passes, and adds what they lack.
    pub fn swap(&mut self, documents: &Documents, settings: &Settings) -> Result<()> {
        let (map, mut are_current) = (documents.map(&Container::PartyPasses)?, Vec::new());
        for (member, sealed) in map.entries::<String>("")? {
            let bytes = BASE64.decode(sealed.as_bytes()).unwrap_or_default();
            for code in settings.codes().into_iter().filter(|_| sealed != ENDED) {
                if let Opened::Whole(json) = envelope::open::<String>(&code, &bytes)? {
                    self.shared
                        .insert(member.clone(), Some(serde_json::from_str(&json).map_err(crate::errors::newer)?));
                    are_current.extend((code == settings.code).then(|| member.clone()));
                }
            }
            self.shared.extend((sealed == ENDED).then_some((member, None)));
        }
        for (member, own) in &self.own {
            match (own, self.shared.get(member)) {
                (None, Some(Some(_))) => map.set(member, &ENDED)?,
                (None, _) | (_, Some(None)) => {}
                (Some(own), Some(Some(shared)))
                    if are_current.contains(member)
                        && own.codes.keys().all(|ticket| shared.codes.contains_key(ticket)) => {}
                (Some(own), _) => {
                    let json = serde_json::to_string(own).map_err(crate::errors::internal)?;
                    map.set(member, &BASE64.encode(&envelope::seal(&settings.code, &json)?))?;
                }
            }
        }
        Ok(())
    }

    /// Joins and leaves here as the user has on their other devices. Call it once the exchange is stored.
    pub fn take_up(mut self, journal: &mut Journal) -> Result<()> {
        let Some(account) = journal.account_with_uuid(&self.account_uuid)?.filter(|_| !self.shared.is_empty()) else {
            return Ok(());
        };
        self.shared.retain(|member, shared| shared.is_none() || !matches!(self.own.get(member), Some(None)));
        let own = self.own.into_iter().find_map(|(member, keys)| Some((member, keys?)));
        // If two devices have each joined a party, both keep the same one.
        let wanted = self.shared.iter().rev().find_map(|(member, keys)| Some((member, keys.as_ref()?)));
        if let Some((member, keys)) = &own {
            let has_ended = matches!(self.shared.get(member), Some(None));
            if !has_ended && wanted.is_none_or(|(other, _)| other <= member) {
                return Ok(());
            }
            journal.write_party(&keys.party, |party| party.leave(account, !has_ended))?;
        }
        let Some((member, pass)) = wanted else { return Ok(()) };
        PartyKeys::change(journal, &pass.party, |keys| {
            keys.codes.extend(pass.codes.clone());
            keys.members.extend(pass.members.clone());
            (keys.location, keys.is_nearby_on) =
                (keys.location.take().or(pass.location.clone()), keys.is_nearby_on || pass.is_nearby_on);
        })?;
        journal.write_party(&pass.party, |party| party.adopt(account, member))
    }
}
