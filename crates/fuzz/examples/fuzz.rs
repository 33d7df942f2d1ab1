//! The program that `scripts/fuzz` runs. `PARSER` names the parser, and its seeds are written to the folder `CORPUS`.

#![no_main]

use std::path::Path;
use std::sync::LazyLock;
use std::{env, fs};

use heros_journal_fuzz::{PARSERS, Parser};

static PARSER: LazyLock<&Parser> = LazyLock::new(|| {
    let name = env::var("PARSER").expect("a parser's name");
    PARSERS.iter().find(|parser| parser.name == name).expect("a known parser")
});

libfuzzer_sys::fuzz_target!(init: write_seeds(), |bytes: &[u8]| (PARSER.feed)(bytes));

fn write_seeds() {
    let Some(folder) = env::var_os("CORPUS") else { return };
    for (number, seed) in (PARSER.seeds)().into_iter().enumerate() {
        fs::write(Path::new(&folder).join(format!("seed-{number}")), seed).expect("the corpus's folder");
    }
}
