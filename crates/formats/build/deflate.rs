//! Compresses assets for `include_dir!`, which embeds files as they are. `formats::packed` reads them.

use std::io::{self, Write};
use std::path::Path;
use std::{env, fs};

use flate2::Compression;
use flate2::write::DeflateEncoder;

/// Writes a compressed copy of the folder to `$OUT_DIR/packed`.
pub fn each_file(folder: &str) -> io::Result<()> {
    println!("cargo::rerun-if-changed={folder}");
    let packed = Path::new(&env::var("OUT_DIR").map_err(io::Error::other)?).join("packed");
    if packed.exists() {
        fs::remove_dir_all(&packed)?;
    }
    copy(folder.as_ref(), &packed)
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    if from.is_dir() {
        fs::create_dir(to)?;
        return fs::read_dir(from)?.try_for_each(|entry| {
            let name = entry?.file_name();
            copy(&from.join(&name), &to.join(&name))
        });
    }
    let mut encoder = DeflateEncoder::new(Vec::new(), Compression::default());
    encoder.write_all(&fs::read(from)?)?;
    fs::write(to, encoder.finish()?)
}
