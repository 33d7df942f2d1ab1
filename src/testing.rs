//! What the unit tests share.

use std::path::{Path, PathBuf};

use chrono::{DateTime, NaiveDate, NaiveDateTime, NaiveTime, Utc};
use chrono_tz::Tz;
use tempfile::TempDir;

use crate::hero::Prize;
use crate::ledger::{Entry, Reward};
use crate::planner::{Calendar, Moment};
pub(crate) use crate::shelf::{chapter, chapters};
use crate::store::Store;
use crate::*;

pub fn date(text: &str) -> NaiveDate {
    text.parse().unwrap()
}

pub fn instant(text: &str) -> DateTime<Utc> {
    text.parse().unwrap()
}

pub fn points(amount: f64) -> Points {
    Points::from_hundredths((amount * 100.0).round() as i64)
}

/// Every file under this folder of the project whose name ends so.
pub fn files(folder: &str, extension: &str) -> Vec<PathBuf> {
    fn walk(folder: &Path, extension: &str, found: &mut Vec<PathBuf>) {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                walk(&path, extension, found);
            } else if path.extension().is_some_and(|ending| ending == extension) {
                found.push(path);
            }
        }
    }
    let mut found = Vec::new();
    walk(&Path::new(env!("CARGO_MANIFEST_DIR")).join(folder), extension, &mut found);
    assert!(!found.is_empty(), "no .{extension} file under {folder}");
    found
}

/// With `UPDATE_DOCS` set, writes the page first.
pub fn assert_generated(path: &str, page: &str) {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(&file, page).unwrap();
    }
    assert!(std::fs::read_to_string(&file).unwrap().replace('\r', "") == page, "{path} is out of date");
}

/// The same cases on every run, and no files of past failures.
pub fn seeded(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(2027);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

pub fn task(title: &str, difficulty: Difficulty, attribute: Option<Attribute>) -> TaskInput {
    TaskInput { difficulty, attribute, ..TaskInput::new(title) }
}

pub fn habit(title: &str, difficulty: Difficulty, attribute: Option<Attribute>) -> TaskInput {
    TaskInput { repeat: Some(Repeat::daily()), ..task(title, difficulty, attribute) }
}

/// Medium and untagged.
pub fn repeating(rule: &str) -> TaskInput {
    TaskInput { repeat: Some(Repeat::try_from(rule.to_owned()).unwrap()), ..TaskInput::new("Chore") }
}

/// Makes a journal what it was before its sixth migration.
pub const UNDO_THE_SIXTH: &str = "ALTER TABLE device DROP language; ALTER TABLE device DROP text_percent;
    DROP TABLE expeditions;
    ALTER TABLE accounts DROP seed; ALTER TABLE accounts DROP restored_from;
    DROP INDEX tasks_by_import; ALTER TABLE tasks DROP import; ALTER TABLE tasks DROP origin;
    ALTER TABLE tasks DROP brought; ALTER TABLE treats DROP deleted; ALTER TABLE treats DROP import;
    ALTER TABLE treats DROP origin; PRAGMA user_version = 5";

/// One account's journal, with a clock that stands still until the test moves it.
pub struct Player {
    pub journal: Journal,
    pub now: Moment,
    pub folder: TempDir,
}

impl Player {
    /// Begins at 09:00 on Monday 1 March 2027, in Berlin.
    pub fn new() -> Self {
        Self::starting("Europe/Berlin", "2027-03-01 09:00")
    }

    pub fn starting(zone: &str, local: &str) -> Self {
        let (folder, now) = (TempDir::new().unwrap(), moment(zone.parse().unwrap(), local));
        let journal = Journal::open(&folder, Clock::stopped(now)).unwrap();
        journal.db().execute_batch("PRAGMA synchronous = OFF").unwrap();
        let mut player = Self { journal, now, folder };
        player.run(Command::NewAccount { name: "Wren".into(), email: None });
        player
    }

    pub fn set_time(&mut self, now: Moment) -> &mut Self {
        self.now = now;
        self.journal.set_clock(Clock::stopped(now));
        self
    }

    /// Moves the clock, without a visit.
    pub fn at(&mut self, local: &str) -> &mut Self {
        self.set_time(moment(self.now.zone, local))
    }

    pub fn fly(&mut self, zone: &str, local: &str) -> &mut Self {
        self.set_time(moment(zone.parse().unwrap(), local))
    }

    /// Visits at 09:00 on the next day.
    pub fn sleep(&mut self) -> Today {
        let tomorrow = self.today().day.succ_opt().unwrap();
        self.at(&format!("{tomorrow} 09:00")).visit()
    }

    pub fn run(&mut self, command: Command) -> Outcome {
        self.journal.run(command).unwrap()
    }

    /// As a story would pay it.
    pub fn with_gold(gold: i64) -> Self {
        let player = Self::new();
        let (today, prize) = (player.today(), Prize { gold: Points::whole(gold), ..Prize::default() });
        let gift = Entry::Reward(Reward { source: "test".into(), prize });
        Store::new(player.journal.db(), today.account.id).record(today.day, player.now.at, &gift).unwrap();
        player
    }

    pub fn choose(&mut self, command: HeroCommand) {
        self.run(Command::Hero(command));
    }

    pub fn denied(&mut self, command: HeroCommand) -> String {
        self.refusal(Command::Hero(command))
    }

    pub fn refusal(&mut self, command: Command) -> String {
        self.journal.run(command).unwrap_err().to_string()
    }

    pub fn visit(&mut self) -> Today {
        self.run(Command::Visit);
        self.today()
    }

    pub fn add(&mut self, input: TaskInput) -> TaskId {
        match self.run(Command::Add(input)) {
            Outcome::Added(id) => id,
            other => panic!("{other:?}"),
        }
    }

    pub fn add_many(&mut self, count: usize, input: &TaskInput) -> Vec<TaskId> {
        (0..count).map(|_| self.add(input.clone())).collect()
    }

    pub fn tick(&mut self, id: TaskId) -> Points {
        match self.run(Command::Tick(id)) {
            Outcome::Earned(xp) => xp,
            other => panic!("{other:?}"),
        }
    }

    /// Adds and ticks this many untagged tasks.
    pub fn finish(&mut self, count: usize, difficulty: Difficulty) {
        for id in self.add_many(count, &task("Chore", difficulty, None)) {
            self.tick(id);
        }
    }

    pub fn today(&self) -> Today {
        self.journal.today().unwrap()
    }

    pub fn hero(&self) -> Hero {
        self.today().hero
    }

    pub fn view(&self, id: TaskId) -> TaskView {
        let mut tasks = self.today().tasks.into_iter().chain(self.journal.finished().unwrap());
        tasks.find(|task| task.id == id).unwrap()
    }
}

pub fn moment(zone: Tz, local: &str) -> Moment {
    let local = NaiveDateTime::parse_from_str(local, "%Y-%m-%d %H:%M").unwrap();
    Moment { at: Calendar { zone, day_start: NaiveTime::MIN }.first_instant(local), zone }
}

#[test]
fn the_rules_know_nothing_of_the_window_the_database_or_the_system() {
    const PURE: &[&str] = &["alarms", "games", "hero", "ledger", "planner"];
    const FORBIDDEN: &[&str] = &[
        "dioxus",
        "rusqlite",
        "::now(",
        "Local::",
        "std::env",
        "std::fs",
        "std::time",
        "std::thread",
        "uuid",
        "rand::",
        "crate::shelf",
        "crate::store",
        "crate::journal",
        "crate::clock",
        "crate::ui",
        "crate::platform",
    ];
    for file in PURE.iter().flat_map(|module| files(&format!("src/{module}"), "rs")) {
        let source = std::fs::read_to_string(&file).unwrap();
        for word in FORBIDDEN {
            assert!(!source.contains(word), "{} uses {word}", file.display());
        }
    }
}
