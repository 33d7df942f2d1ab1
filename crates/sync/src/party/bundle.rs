//! Some of a party's records, as a file or a direct connection carries them.

use journal::store::party::StoredRecord;
use rules::error::Result;
use rules::party::{Body, Record};
use serde::{Deserialize, Serialize};
use text::{Message, message};

use super::keys::{is_proven, is_signed_by};
use crate::files::code::Code;
use crate::files::envelope::{self, Opened};

/// The most bytes that a bundle may have, packed or unpacked, and the most records.
pub const LARGEST_BUNDLE: u64 = 8_000_000;
const MOST_RECORDS: usize = 5_000;
/// A bundle is closed once it has this many bytes, which leaves room for the largest record.
const FULL: usize = 1_000_000;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Bundle {
    pub party: String,
    /// The files that it takes the place of.
    pub replaces: Vec<String>,
    /// Each record's JSON, with its author's signature.
    pub records: Vec<(String, Vec<u8>)>,
}

/// Why a bundle is refused. Nothing of it is kept then.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    Damaged,
    TooBig,
    Malformed,
    Forged,
}

impl Flaw {
    pub fn message(self) -> Message {
        match self {
            Self::Damaged => message!("party-flaw-damaged"),
            Self::TooBig => message!("party-flaw-too-big"),
            Self::Malformed => message!("party-flaw-malformed"),
            Self::Forged => message!("party-flaw-forged"),
        }
    }
}

pub struct CheckedRecord {
    pub record: Record,
    pub text: String,
    pub signature: Vec<u8>,
}

pub fn bundles_of(party: &str, records: impl IntoIterator<Item = StoredRecord>) -> Vec<Bundle> {
    let (mut bundles, mut size) = (Vec::<Bundle>::new(), FULL);
    for StoredRecord { text, signature, .. } in records {
        if size >= FULL {
            bundles.push(Bundle { party: party.into(), ..Bundle::default() });
            size = 0;
        }
        size += text.len().max(FULL / MOST_RECORDS);
        bundles.last_mut().into_iter().for_each(|bundle| bundle.records.push((text.clone(), signature.clone())));
    }
    bundles
}

impl Bundle {
    /// `None` for a file that is still arriving.
    pub fn open(code: &Code, file: &[u8]) -> Result<Option<Result<Self, Flaw>>> {
        Ok(match envelope::unpack(code, file, LARGEST_BUNDLE + 1)? {
            Opened::CutOff => None,
            Opened::Unreadable => Some(Err(Flaw::Damaged)),
            Opened::Whole(contents) if contents.len() as u64 > LARGEST_BUNDLE => Some(Err(Flaw::TooBig)),
            Opened::Whole(contents) => Some(postcard::from_bytes(&contents).map_err(|_| Flaw::Malformed)),
        })
    }

    pub fn has_room_for(&self, other: &Self) -> bool {
        let all = || self.records.iter().chain(&other.records);
        all().count() <= MOST_RECORDS && all().map(|(text, _)| text.len()).sum::<usize>() <= FULL
    }

    /// Its records, if each is sound and signed by its author.
    pub fn check(self, party: &str) -> Result<Vec<CheckedRecord>, Flaw> {
        if self.records.len() > MOST_RECORDS {
            return Err(Flaw::TooBig);
        }
        let check = |(text, signature): (String, Vec<u8>)| {
            let record = serde_json::from_str::<Record>(&text).map_err(|_| Flaw::Malformed)?;
            let has_the_code =
                if let Body::Join(join) = &record.body { is_proven(join, party, &record.author) } else { true };
            match is_signed_by(&record.author, party, &text, &signature) && has_the_code {
                false => Err(Flaw::Forged),
                true if record.is_sound() => Ok(CheckedRecord { record, text, signature }),
                true => Err(Flaw::Malformed),
            }
        };
        self.records.into_iter().map(check).collect()
    }
}
