//! The format of one file: a value, compressed and then encrypted with XChaCha20-Poly1305.
//!
//! In the clear are only a mark, the length and the nonce. The length tells a file that is still arriving from a damaged
//! one.

use std::io::{Read, Write};

use chacha20poly1305::XChaCha20Poly1305;
use chacha20poly1305::aead::{Aead, KeyInit};
use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use rules::error::{Error, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;
use text::message;

use super::code::Code;
use crate::errors::{internal, newer};

const MARK: &[u8; 4] = b"HJsy";
/// The first byte of what is encrypted. Raise it when an older version would misread a file.
const FORMAT: u8 = 1;

/// The most bytes that a file may have, and that its contents may have once unpacked.
pub const LARGEST_FILE: u64 = 100_000_000;
const LARGEST_CONTENTS: u64 = 400_000_000;

pub enum Opened<T> {
    Whole(T),
    CutOff,
    /// Damaged, or not written with this code.
    Unreadable,
}

fn cipher(code: &Code) -> Result<XChaCha20Poly1305> {
    Ok(XChaCha20Poly1305::new(&code.file_key()?.into()))
}

pub fn too_big() -> Error {
    Error::refused(message!("sync-too-big", megabytes = (LARGEST_FILE / 1_000_000) as usize))
}

pub fn seal(code: &Code, value: &impl Serialize) -> Result<Vec<u8>> {
    seal_as(FORMAT, code, value)
}

pub fn seal_as(format: u8, code: &Code, value: &impl Serialize) -> Result<Vec<u8>> {
    let (contents, mut nonce) = (postcard::to_allocvec(value).map_err(internal)?, [0; 24]);
    getrandom::fill(&mut nonce).map_err(internal)?;
    let mut packer = DeflateEncoder::new(vec![format], Compression::fast());
    packer.write_all(&contents)?;
    let sealed = cipher(code)?.encrypt(&nonce.into(), &*packer.finish()?).map_err(internal)?;
    let file = [MARK, &(sealed.len() as u32).to_be_bytes()[..], &nonce, &sealed].concat();
    if file.len() as u64 > LARGEST_FILE || contents.len() as u64 > LARGEST_CONTENTS { Err(too_big()) } else { Ok(file) }
}

pub fn open<T: DeserializeOwned>(code: &Code, file: &[u8]) -> Result<Opened<T>> {
    Ok(match unpack(code, file, LARGEST_CONTENTS)? {
        Opened::Whole(contents) => Opened::Whole(postcard::from_bytes(&contents).map_err(newer)?),
        Opened::CutOff => Opened::CutOff,
        Opened::Unreadable => Opened::Unreadable,
    })
}

/// Decrypts and unpacks a file, and stops after `limit` bytes.
pub fn unpack(code: &Code, file: &[u8], limit: u64) -> Result<Opened<Vec<u8>>> {
    let Some((head, rest)) = file.split_first_chunk::<8>() else { return Ok(Opened::CutOff) };
    let length = u32::from_be_bytes([head[4], head[5], head[6], head[7]]) as usize;
    let Some((nonce, sealed)) = rest.split_first_chunk::<24>() else { return Ok(Opened::CutOff) };
    let Ok(packed) = cipher(code)?.decrypt(&(*nonce).into(), sealed) else {
        return Ok(if head.starts_with(MARK) && sealed.len() < length { Opened::CutOff } else { Opened::Unreadable });
    };
    let packed = packed.strip_prefix(&[FORMAT]).ok_or_else(|| newer(()))?;
    let mut contents = Vec::new();
    let unpacked = DeflateDecoder::new(packed).take(limit).read_to_end(&mut contents);
    Ok(unpacked.map_or(Opened::Unreadable, |_| Opened::Whole(contents)))
}
