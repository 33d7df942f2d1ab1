//! Measures the app beside an empty Dioxus window and beside Taskwarrior, and in a slowed Chromium.
//! `scripts/measure` builds and runs it, on Linux.
//!
//! Any arguments name the parts to run: start, chromium, rows, idle, commands, size.

#![cfg_attr(not(target_os = "linux"), allow(dead_code))]

#[cfg(target_os = "linux")]
mod commands;
#[cfg(target_os = "linux")]
#[path = "../../tests/window/driver/desktop.rs"]
#[allow(dead_code)]
mod desktop;
mod empty;
mod journals;
#[cfg(target_os = "linux")]
mod screen;
#[cfg(target_os = "linux")]
mod window;

const PROGRAM: &str = env!("CARGO_BIN_EXE_heros-journal");

fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

/// The median of each column.
fn medians<const N: usize>(rounds: &[[f64; N]]) -> [f64; N] {
    std::array::from_fn(|column| median(rounds.iter().map(|round| round[column]).collect()))
}

fn report(what: &str, measured: String, is_met: bool) {
    println!("{:7} {what}: {measured}", if is_met { "met" } else { "NOT MET" });
}

fn compare(what: &str, figure: f64, baseline: f64, unit: &str, limit: f64) {
    let measured = format!("{figure:.1} {unit} against {baseline:.1}, which is {:.2} times", figure / baseline);
    report(what, measured, figure <= baseline * limit);
}

fn in_chromium(journals: &journals::Journals) {
    let mut node = std::process::Command::new("node");
    node.args(["--test-reporter=dot", concat!(env!("CARGO_MANIFEST_DIR"), "/benches/chromium/goals.js")]);
    node.args([journals.ten_years(), journals.crowded(), journals.tenfold()]);
    node.envs([("HEROS_JOURNAL_PROGRAM", PROGRAM), ("NOW", journals::NOW), ("TZ", journals::ZONE)]);
    assert!(node.status().expect("Node.js").success());
}

fn size(_: &journals::Journals) {
    let megabytes = std::fs::metadata(PROGRAM).expect("the program").len() as f64 / 1e6;
    report("The binary, under 25 MB", format!("{megabytes:.1} MB"), megabytes < 25.0);
}

#[cfg(target_os = "linux")]
fn main() {
    if std::env::var_os(empty::AS_THE_EMPTY_WINDOW).is_some() {
        return empty::open();
    }
    type Part = fn(&journals::Journals);
    let parts: [(_, Part); 6] = [
        ("start", window::start),
        ("chromium", in_chromium),
        ("rows", window::rows),
        ("idle", window::idle),
        ("commands", commands::beside_taskwarrior),
        ("size", size),
    ];
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let journals = journals::Journals::default();
    for (_, part) in parts.iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|word| word == name)) {
        part(&journals);
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("This benchmark needs Linux.");
}
