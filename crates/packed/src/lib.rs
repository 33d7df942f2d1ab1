//! Compresses assets for `include_dir!`, which embeds files as they are, and reads them back.

use std::io::{self, Read, Write};
use std::path::Path;
use std::{env, fs};

use flate2::Compression;
use flate2::bufread::DeflateDecoder;
use flate2::write::DeflateEncoder;

/// For a build script. Writes a compressed copy of the folder to `$OUT_DIR/<its name>`, without the entries `but`.
pub fn each_file(folder: &str, but: &[&str]) -> io::Result<()> {
    println!("cargo::rerun-if-changed={folder}");
    let name = Path::new(folder).file_name().unwrap_or_default();
    let packed = Path::new(&env::var("OUT_DIR").map_err(io::Error::other)?).join(name);
    if packed.exists() {
        fs::remove_dir_all(&packed)?;
    }
    copy(folder.as_ref(), &packed, but)
}

fn copy(from: &Path, to: &Path, but: &[&str]) -> io::Result<()> {
    if from.is_dir() {
        fs::create_dir(to)?;
        return fs::read_dir(from)?.try_for_each(|entry| match entry?.file_name() {
            name if but.iter().any(|other| name == *other) => Ok(()),
            name => copy(&from.join(&name), &to.join(&name), &[]),
        });
    }
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(&fs::read(from)?)?;
    fs::write(to, encoder.finish()?)
}

/// The contents of a file that [`each_file`] compressed.
///
/// # Panics
/// If they are anything else. The files are part of the program, and a test reads each one.
pub fn bytes(packed: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    DeflateDecoder::new(packed).read_to_end(&mut bytes).expect("a built-in file is compressed");
    bytes
}

/// As [`bytes`], for a text file.
pub fn text(packed: &[u8]) -> String {
    String::from_utf8(bytes(packed)).expect("a built-in text is UTF-8")
}
