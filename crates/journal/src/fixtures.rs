//! A journal with a stopped clock, for tests.

use chrono::NaiveDateTime;
use rules::hero::{Difficulty, Hero, HeroCommand, Prize};
use rules::ledger::{Entry, Reward};
use rules::planner::Zone;
use rules::planner::{Moment, TaskId, TaskInput};
use rules::points::Points;
use tempfile::TempDir;

use crate::store::Store;
use crate::*;
pub use formats::story_library::{chapter, chapters};
pub use rules::fixtures::*;

/// SQL that takes a journal back to the schema before the sixth migration.
pub const UNDO_THE_SIXTH: &str = "DROP TABLE party_members; DROP TABLE party_records; DROP TABLE party_places;
    DROP INDEX shared_tasks; DROP INDEX tasks_by_uuid; ALTER TABLE tasks DROP sharing; DROP TABLE sync_outbox; DROP TABLE sync_documents; DROP TABLE sync_records;
    DROP TABLE sync_files; DROP TABLE sync_accounts; DROP TABLE lists; DROP INDEX tasks_by_list; DROP INDEX subtasks; DROP INDEX limits;
    ALTER TABLE tasks DROP list; ALTER TABLE tasks DROP parent; ALTER TABLE tasks DROP priority;
    ALTER TABLE tasks DROP event; ALTER TABLE tasks DROP start; ALTER TABLE tasks DROP reminders;
    ALTER TABLE tasks DROP at_most; ALTER TABLE tasks DROP used; ALTER TABLE tasks DROP put_off_from;
    ALTER TABLE accounts DROP starts_on_eve; ALTER TABLE device DROP language; ALTER TABLE device DROP text_percent;
    ALTER TABLE device DROP plays_effects; ALTER TABLE device DROP plays_music;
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
    #[expect(clippy::new_without_default, reason = "it makes a folder and an account")]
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

    /// A new player who has this much gold, recorded like a story's reward.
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

pub fn chore(title: &str) -> TaskInput {
    task(title, Difficulty::Medium, None)
}

pub fn moment(zone: Zone, local: &str) -> Moment {
    let local = NaiveDateTime::parse_from_str(local, "%Y-%m-%d %H:%M").unwrap();
    Moment { at: zone.first_instant(local), zone, week_start: chrono::Weekday::Mon }
}

/// The value as text without its UUIDs, which differ between two journals that lived the same life.
pub fn apart_from_uuids(value: &impl std::fmt::Debug) -> String {
    let text = format!("{value:?}");
    text.split("uuid: \"").enumerate().map(|(index, part)| if index == 0 { part } else { &part[36..] }).collect()
}
