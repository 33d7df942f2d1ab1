//! The journals that are measured. Living the years takes minutes, so they are kept for the next run.

use std::fs;
use std::path::{Path, PathBuf};

use heros_journal::{Clock, Command, Journal, TaskInput, bench};
use tempfile::TempDir;

/// Noon in Berlin, on the last of the ten years' days.
pub const NOW: &str = "2034-10-01T11:00:00Z";
pub const ZONE: &str = "Europe/Berlin";

const FILE: &str = "journal.sqlite";

pub struct Journals {
    pub ten_years: PathBuf,
    pub tenfold: PathBuf,
}

impl Journals {
    pub fn make() -> Self {
        Self { ten_years: lived(1), tenfold: lived(10) }
    }
}

pub fn scratch() -> TempDir {
    tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("a scratch folder")
}

fn lived(decades: i64) -> PathBuf {
    let kept = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("decades-{decades}.sqlite"));
    if !kept.exists() {
        eprintln!("Living {decades}0 years");
        let folder = scratch();
        let mut journal = bench::decades(folder.path(), decades).expect("the history");
        journal.run(Command::DismissReport).expect("the morning report");
        assert!(NOW.starts_with(&journal.today().expect("today").day.to_string()));
        drop(journal);
        fs::rename(folder.path().join(FILE), &kept).expect("a place to keep it");
    }
    kept
}

/// A copy, with its day's backup taken, so that this falls in no measurement.
pub fn copy_of(kept: &Path) -> TempDir {
    let folder = scratch();
    fs::copy(kept, folder.path().join(FILE)).expect("a copy");
    let mut status = std::process::Command::new(crate::PROGRAM);
    status.env("TZ", ZONE).arg("--data-dir").arg(folder.path()).args(["--now", NOW, "status"]);
    assert!(status.output().expect("a run").status.success());
    folder
}

pub fn with_rows(count: usize) -> TempDir {
    let folder = scratch();
    let mut journal = Journal::open(&folder, Clock::starting_at(NOW.parse().expect("a time"))).expect("a journal");
    let tasks = (0..count).map(|number| Command::Add(TaskInput::new(format!("Something to do, number {number}"))));
    let account = Command::new_account("Wren", None);
    journal.run_all([account].into_iter().chain(tasks).collect()).expect("the rows");
    folder
}
