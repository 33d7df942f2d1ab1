//! Names the kinds of target, packs the sprites, styles and scripts, and sets the linker's options.

use std::process::Command;
use std::{env, io};

const START_ORDER: &str = "linux/start-order.ld";

fn main() -> io::Result<()> {
    println!("cargo::rustc-check-cfg=cfg(phone, android_core)");
    let system = env::var("CARGO_CFG_TARGET_OS").unwrap_or_default();
    if system == "android" || system == "ios" {
        println!("cargo::rustc-cfg=phone");
    }
    if system == "android" || (system != "ios" && env::var_os("CARGO_FEATURE_ANDROID_CORE").is_some()) {
        println!("cargo::rustc-cfg=android_core");
    }
    if system == "android" {
        // Android 15 may use 16 KB pages.
        println!("cargo::rustc-link-arg-bins=-Wl,-z,max-page-size=16384");
    }
    if env::var("TARGET") == env::var("HOST") && has_packed_relocations() {
        // The program is smaller, and loads sooner.
        link_with("-Wl,-z,pack-relative-relocs");
    }
    if system == "linux" && env::var("PROFILE").is_ok_and(|profile| profile == "release") && has_the_usual_linker() {
        // Linux maps code 64 KB at a time. With the start's code in one place, an open window maps far less of it.
        println!("cargo::rerun-if-changed={START_ORDER}");
        link_with(&format!("-T{}/{START_ORDER}", env::current_dir()?.display()));
    }
    ["assets/sprites", "assets/styles", "assets/scripts"].iter().try_for_each(|folder| packed::each_file(folder, &[]))
}

/// The benchmarks too, so that the empty window is linked as the app is.
fn link_with(argument: &str) {
    println!("cargo::rustc-link-arg-bins={argument}");
    println!("cargo::rustc-link-arg-benches={argument}");
}

/// LLD and GNU's `ld` read the order. Mold and gold refuse it.
fn has_the_usual_linker() -> bool {
    env::var_os("RUSTC_LINKER").is_none()
        && !env::var("CARGO_ENCODED_RUSTFLAGS").is_ok_and(|flags| flags.contains("link"))
}

/// glibc reads them since 2.36. Other systems do not know this variable.
fn has_packed_relocations() -> bool {
    let Ok(answer) = Command::new("getconf").arg("GNU_LIBC_VERSION").output() else { return false };
    let version = String::from_utf8_lossy(&answer.stdout);
    version.split('.').nth(1).and_then(|minor| minor.trim().parse::<u32>().ok()) >= Some(36)
}
