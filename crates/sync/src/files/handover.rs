//! Gives a new code to the devices that remain when one is removed.
//!
//! The code is sealed to each device's own key by Noise's one-way pattern X, which also proves who sent it.

use std::collections::BTreeSet;

use data_encoding::HEXLOWER;
use rules::error::Result;
use serde::{Deserialize, Serialize};
use snow::Builder;

use super::code::Code;
use super::envelope::{self, Opened};
use crate::errors::{internal, newer};

const NOISE: &str = "Noise_X_25519_ChaChaPoly_SHA256";
/// What the pattern adds to a message: two keys and two tags.
const OVERHEAD: usize = 96;

/// A device's public key, in hex.
pub type PublicKey = String;

#[derive(Clone, Serialize, Deserialize)]
pub struct KeyPair {
    secret: Vec<u8>,
    pub public: PublicKey,
}

#[derive(Serialize, Deserialize)]
pub struct NewCode {
    pub code: Code,
    /// How many codes came before it.
    pub generation: u32,
    /// The devices that do not have it.
    pub removed: BTreeSet<PublicKey>,
}

pub enum Handed {
    From(PublicKey, NewCode),
    NotToThisDevice,
    Unreadable,
}

fn noise<'keys>() -> Result<Builder<'keys>> {
    NOISE.parse().map(Builder::new).map_err(internal)
}

impl KeyPair {
    pub fn random() -> Result<Self> {
        let pair = noise()?.generate_keypair().map_err(internal)?;
        Ok(Self { secret: pair.private, public: HEXLOWER.encode(&pair.public) })
    }

    /// Encrypts a message that only the holder of this key can read.
    pub fn seal_to(&self, key: &str, message: &[u8]) -> Result<Vec<u8>> {
        let (key, mut sealed) = (HEXLOWER.decode(key.as_bytes()).map_err(newer)?, vec![0; message.len() + OVERHEAD]);
        let noise = noise()?.local_private_key(&self.secret).and_then(|noise| noise.remote_public_key(&key));
        let length =
            noise.and_then(Builder::build_initiator).and_then(|mut noise| noise.write_message(message, &mut sealed));
        sealed.truncate(length.map_err(internal)?);
        Ok(sealed)
    }

    /// The sender's key and the message. `None` if it was sealed to another key.
    pub fn unseal(&self, sealed: &[u8]) -> Result<Option<(PublicKey, Vec<u8>)>> {
        let mut noise =
            noise()?.local_private_key(&self.secret).and_then(Builder::build_responder).map_err(internal)?;
        let mut message = vec![0; sealed.len()];
        let length = noise.read_message(sealed, &mut message).ok();
        Ok(length
            .map(|length| (HEXLOWER.encode(noise.get_remote_static().unwrap_or_default()), message[..length].to_vec())))
    }

    /// A file, under the `old` code, that gives `new` to these devices.
    pub fn hand_over(&self, old: &Code, new: &NewCode, devices: &BTreeSet<PublicKey>) -> Result<Vec<u8>> {
        let message = postcard::to_allocvec(new).map_err(internal)?;
        envelope::seal(old, &devices.iter().map(|device| self.seal_to(device, &message)).collect::<Result<Vec<_>>>()?)
    }

    pub fn take_over(&self, old: &Code, file: &[u8]) -> Result<Handed> {
        let Opened::Whole(all) = envelope::open::<Vec<Vec<u8>>>(old, file)? else { return Ok(Handed::Unreadable) };
        for sealed in all {
            if let Some((sender, message)) = self.unseal(&sealed)? {
                return Ok(Handed::From(sender, postcard::from_bytes(&message).map_err(newer)?));
            }
        }
        Ok(Handed::NotToThisDevice)
    }
}
