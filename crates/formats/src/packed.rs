//! Reads the assets that the build scripts have compressed.

use std::io::Read;

use flate2::bufread::DeflateDecoder;
use include_dir::File;
use rules::hero::built_in;

pub fn bytes(file: &File) -> Vec<u8> {
    let mut bytes = Vec::new();
    built_in(&file.path().to_string_lossy(), DeflateDecoder::new(file.contents()).read_to_end(&mut bytes));
    bytes
}
