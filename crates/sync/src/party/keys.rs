//! A party's codes, its place, and the keys of its members on this device.

use std::collections::BTreeMap;
use std::path::PathBuf;

use data_encoding::HEXLOWER;
use ed25519_dalek::{Signature, Signer, SigningKey, VerifyingKey};
use journal::Journal;
use rules::error::Result;
use rules::party::{Join, MemberId, Roster};
use rules::points::Points;
use serde::{Deserialize, Serialize};

use crate::errors::internal;
use crate::files::code::Code;
use crate::files::handover::KeyPair;
use crate::places::Location;
use crate::secret_files;
use crate::settings::settings_folder;
use crate::shared::names::digest;

#[derive(Clone, Serialize, Deserialize)]
pub struct MemberKeys {
    signing_seed: [u8; 32],
    pub sealing: KeyPair,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct PartyKeys {
    pub party: String,
    /// Each code that this device has had, by its ticket. The roster says which is current.
    pub codes: BTreeMap<String, Code>,
    pub members: BTreeMap<MemberId, MemberKeys>,
    pub location: Option<Location>,
    pub is_nearby_on: bool,
}

fn public_key(key: &SigningKey) -> String {
    HEXLOWER.encode(key.verifying_key().as_bytes())
}

/// The party's id and the purpose are signed too, so that no signature can stand for another.
fn signed_bytes(purpose: &str, party: &str, text: &str) -> Vec<u8> {
    format!("Hero's Journal {purpose} {party} {text}").into_bytes()
}

fn verifies(key: &str, bytes: &[u8], signature: &[u8]) -> bool {
    let key = HEXLOWER.decode(key.as_bytes()).ok().and_then(|key| VerifyingKey::try_from(&key[..]).ok());
    key.zip(Signature::from_slice(signature).ok())
        .is_some_and(|(key, signature)| key.verify_strict(bytes, &signature).is_ok())
}

pub fn is_signed_by(author: &str, party: &str, text: &str, signature: &[u8]) -> bool {
    verifies(author, &signed_bytes("record", party, text), signature)
}

/// Whether its author had the code, and has a key that a new code can be sealed to.
pub fn is_proven(join: &Join, party: &str, author: &str) -> bool {
    let proof = HEXLOWER.decode(join.proof.as_bytes()).unwrap_or_default();
    let can_be_sealed_to = HEXLOWER.decode(join.sealing_key.as_bytes()).is_ok_and(|key| key.len() == 32);
    can_be_sealed_to && verifies(&join.ticket, &signed_bytes("join", party, author), &proof)
}

pub fn ticket_of(code: &Code) -> Result<String> {
    Ok(public_key(&SigningKey::from_bytes(&code.ticket_seed()?)))
}

impl MemberKeys {
    pub fn random() -> Result<Self> {
        let mut signing_seed = [0; 32];
        getrandom::fill(&mut signing_seed).map_err(internal)?;
        Ok(Self { signing_seed, sealing: KeyPair::random()? })
    }

    pub fn id(&self) -> MemberId {
        public_key(&SigningKey::from_bytes(&self.signing_seed))
    }

    pub fn sign(&self, party: &str, text: &str) -> Vec<u8> {
        SigningKey::from_bytes(&self.signing_seed).sign(&signed_bytes("record", party, text)).to_bytes().to_vec()
    }

    pub fn join(&self, party: &str, code: &Code) -> Result<Join> {
        let proof = SigningKey::from_bytes(&code.ticket_seed()?).sign(&signed_bytes("join", party, &self.id()));
        let (ticket, sealing_key) = (ticket_of(code)?, self.sealing.public.clone());
        Ok(Join { ticket, proof: HEXLOWER.encode(&proof.to_bytes()), sealing_key, pace: Points::ZERO })
    }
}

fn path(journal: &Journal, party: &str) -> PathBuf {
    settings_folder(journal.folder()).join(format!("party-{}.json", digest(party)))
}

impl PartyKeys {
    /// `None` if this device has no key to the party.
    pub fn load(journal: &Journal, party: &str) -> Result<Option<Self>> {
        secret_files::read(&path(journal, party))
    }

    /// Changes the stored keys, or new ones. They are read afresh, since another thread may have changed them.
    pub fn change(journal: &Journal, party: &str, change: impl FnOnce(&mut Self)) -> Result<Self> {
        let (codes, members, location, is_nearby_on) = Default::default();
        let mut keys =
            Self::load(journal, party)?.unwrap_or(Self { party: party.into(), codes, members, location, is_nearby_on });
        change(&mut keys);
        secret_files::write(&path(journal, party), &keys).map(|()| keys)
    }

    pub fn remove(journal: &Journal, party: &str) -> Result<()> {
        secret_files::remove(&path(journal, party))
    }

    pub fn add_code(journal: &Journal, party: &str, code: &Code) -> Result<Self> {
        let ticket = ticket_of(code)?;
        Self::change(journal, party, |keys| _ = keys.codes.insert(ticket, code.clone()))
    }

    /// The code to write with. `None` if this device lacks it, or a removed member has it.
    pub fn current_code(&self, roster: &Roster) -> Option<&Code> {
        self.codes.get(&roster.charter()?.ticket).filter(|_| !roster.has_code_leaked())
    }

    /// The codes that charters have sealed to a member on this device, and that it does not have yet.
    pub fn new_codes(&self, roster: &Roster) -> Result<Vec<Code>> {
        let mut codes = Vec::new();
        for charter in roster.charters.iter().filter(|charter| !self.codes.contains_key(&charter.ticket)) {
            for (keys, sealed) in charter
                .kept
                .iter()
                .zip(&charter.sealed)
                .filter_map(|(id, sealed)| Some((self.members.get(id)?, sealed)))
            {
                let message = keys.sealing.unseal(&HEXLOWER.decode(sealed.as_bytes()).unwrap_or_default())?;
                let code = message.and_then(|(_, message)| postcard::from_bytes::<Code>(&message).ok());
                codes.extend(code.filter(|code| ticket_of(code).is_ok_and(|ticket| ticket == charter.ticket)));
            }
        }
        Ok(codes)
    }
}
