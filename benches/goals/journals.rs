//! The journals that are measured. Living the years takes minutes, so they are kept for the next run.

use std::cell::OnceCell;
use std::fs;
use std::path::{Path, PathBuf};

use heros_journal::bench::expedition::BenchmarkFight;
use heros_journal::{Clock, Command, Journal, TaskInput, bench};
use rules::planner::Moment;
use tempfile::TempDir;

/// Noon in Berlin, on the last of the ten years' days.
pub const NOW: &str = "2034-10-01T11:00:00Z";
pub const ZONE: &str = "Europe/Berlin";

const FILE: &str = "journal.sqlite";

/// Each syncs through a folder, and is made when it is first wanted.
#[derive(Default)]
pub struct Journals([OnceCell<TempDir>; 3]);

impl Journals {
    pub fn ten_years(&self) -> &Path {
        self.0[0].get_or_init(|| copy_of(1, |_| {})).path()
    }

    pub fn tenfold(&self) -> &Path {
        self.0[1].get_or_init(|| copy_of(10, |_| {})).path()
    }

    /// The ten years with 2,000 rows on Today, and a saved expedition in a crowded room.
    pub fn crowded(&self) -> &Path {
        let crowd = |journal: &mut Journal| {
            let tasks =
                (200..2_000).map(|number| Command::Add(TaskInput::new(format!("Something to do, number {number}"))));
            journal.run_all(tasks.collect()).expect("the rows");
            // A room begins with nine at most, and some of them split in two.
            BenchmarkFight::of(1, 15).and_then(|fight| fight.save(journal)).expect("a saved fight");
        };
        self.0[2].get_or_init(|| copy_of(1, crowd)).path()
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

/// The day's backup is taken here, so that it falls in no measurement.
fn copy_of(decades: i64, change: impl FnOnce(&mut Journal)) -> TempDir {
    let folder = scratch();
    fs::copy(lived(decades), folder.path().join(FILE)).expect("a copy");
    let now = Moment {
        at: NOW.parse().expect("a time"),
        zone: ZONE.parse().expect("a zone"),
        week_start: chrono::Weekday::Mon,
    };
    let mut journal = Journal::open(&folder, Clock::stopped(now)).expect("the journal");
    change(&mut journal);
    sync::start(&mut journal, sync::Location::folder(&folder.path().join("place")).expect("a folder")).expect("sync");
    journal.back_up_daily().expect("a backup");
    folder
}
