//! The secret that a user copies to a new device. Whoever has it can read and change the account, or join the party.

use std::fmt;
use std::str::FromStr;

use crc::{CRC_16_IBM_SDLC, Crc};
use data_encoding::{BASE32_NOPAD, HEXLOWER};
use hkdf::Hkdf;
use rules::error::{Error, Result};
use serde::{Deserialize, Serialize};
use sha2::Sha256;
use text::message;

use crate::errors::internal;

/// With a checksum of two bytes, it fills 32 letters.
const SECRET_BYTES: usize = 18;

/// It prints as eight groups of four letters and digits.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Code([u8; SECRET_BYTES]);

impl Code {
    pub(crate) fn random() -> Result<Self> {
        let mut secret = [0; SECRET_BYTES];
        getrandom::fill(&mut secret).map(|()| Self(secret)).map_err(internal)
    }

    fn derive<const LENGTH: usize>(&self, purpose: &str) -> Result<[u8; LENGTH]> {
        let mut bytes = [0; LENGTH];
        let keys = Hkdf::<Sha256>::new(Some(b"Hero's Journal sync"), &self.0);
        keys.expand(purpose.as_bytes(), &mut bytes).map(|()| bytes).map_err(internal)
    }

    pub(crate) fn file_key(&self) -> Result<[u8; 32]> {
        self.derive("files")
    }

    /// What its files' names begin with, so that several accounts can share a place.
    pub(crate) fn space(&self) -> Result<String> {
        self.derive::<8>("names").map(|bytes| HEXLOWER.encode(&bytes))
    }

    /// The seed of a party's ticket, whose signature shows that a newcomer has this code.
    pub(crate) fn ticket_seed(&self) -> Result<[u8; 32]> {
        self.derive("ticket")
    }

    /// The secret that two devices prove to each other on a direct connection.
    pub(crate) fn link_key(&self) -> Result<[u8; 32]> {
        self.derive("link")
    }

    /// A name to announce on the network. Only a device with this code can tell it from a random one.
    pub(crate) fn announcement(&self, random: &str) -> Result<String> {
        self.derive::<8>(&format!("announcement {random}")).map(|tag| format!("{random}-{}", HEXLOWER.encode(&tag)))
    }

    fn with_checksum(&self) -> Vec<u8> {
        [&self.0[..], &Crc::<u16>::new(&CRC_16_IBM_SDLC).checksum(&self.0).to_be_bytes()].concat()
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let groups: Vec<_> = BASE32_NOPAD
            .encode(&self.with_checksum())
            .as_bytes()
            .chunks(4)
            .map(|group| String::from_utf8_lossy(group).into_owned())
            .collect();
        formatter.write_str(&groups.join("-"))
    }
}

/// Takes any case and any separators, and the digits that look like its letters.
impl FromStr for Code {
    type Err = Error;

    fn from_str(typed: &str) -> Result<Self> {
        let letters: String = typed.chars().filter(char::is_ascii_alphanumeric).collect();
        let letters = letters.to_uppercase().replace('0', "O").replace('1', "I").replace('8', "B");
        let read = |bytes: Vec<u8>| Some(Self(*bytes.first_chunk()?)).filter(|code| code.with_checksum() == bytes);
        BASE32_NOPAD
            .decode(letters.as_bytes())
            .ok()
            .and_then(read)
            .ok_or_else(|| Error::refused(message!("sync-bad-code")))
    }
}
