//! What the benchmarks need from inside. Not part of the library's promise.

use std::hint::black_box;
use std::path::Path;
use std::sync::Arc;

use chrono::{DateTime, NaiveTime, TimeDelta};
use chrono_tz::Tz;

use crate::error::Result;
use crate::games::story::{Adventurer, Chart, Ending, Game, Input, Screen, Walkthrough};
use crate::planner::Moment;
use crate::shelf::{self, Volume};
use crate::{Attribute, Clock, Command, Difficulty, Journal, Outcome, Repeat, TaskId, TaskInput};

const DAYS: i64 = 3_650;
const HABITS: usize = 10;
const OPEN: usize = 200;

/// Lives ten years through the real commands, to this many ticks, and stops at noon with 200 things open.
///
/// # Errors
/// If the folder cannot be written.
pub fn ten_years(folder: &Path, ticks: i64) -> Result<Journal> {
    let noon_of = |day| {
        let at = DateTime::UNIX_EPOCH + TimeDelta::days(20_000 + day) + TimeDelta::hours(11);
        Clock::stopped(Moment { at, zone: Tz::Europe__Berlin })
    };
    let mut journal = Journal::open(folder, noon_of(0))?;
    set_sync(&journal, false)?;
    journal.run(Command::NewAccount { name: "Wren".into(), email: None })?;
    journal.run(Command::SetEveningReminder(NaiveTime::from_hms_opt(20, 0, 0)))?;
    let habits = (0..HABITS).map(|number| add(&mut journal, number, Some(Repeat::Daily)));
    let habits = habits.collect::<Result<Vec<_>>>()?;

    let mut made = 0;
    for day in 0..DAYS {
        journal.set_clock(noon_of(day));
        // One habit is missed each day, so that the midnights have work to do.
        let mut kept = habits.iter().cycle().skip(day as usize % HABITS).take(HABITS - 1).copied();
        while made < ticks * (day + 1) / DAYS {
            let id = kept.next().map_or_else(|| add(&mut journal, made as usize, None), Ok)?;
            journal.run(Command::Tick(id))?;
            made += 1;
        }
    }
    let open_habits = journal.today()?.tasks.iter().filter(|task| !task.done).count();
    for number in open_habits..OPEN {
        add(&mut journal, number, None)?;
    }
    Ok(journal)
}

/// A chapter's walkthrough, to be played a turn at a time and over again.
pub struct Playthrough {
    volume: Arc<Volume>,
    lines: Vec<Input>,
    played: usize,
    hero: Adventurer,
    game: Game,
}

impl Playthrough {
    /// # Errors
    /// If there is no such chapter.
    pub fn of(chapter: &str) -> Result<Self> {
        let chapter = shelf::chapter(chapter).ok_or_else(crate::journal::gone)?;
        let (volume, hero) = (chapter.volume()?, Adventurer::novice());
        let walkthrough = Walkthrough::read(&chapter.files()).map_err(|fault| shelf::refusal(vec![fault]))?;
        let lines = walkthrough.commands.into_iter().map(|(_, line)| line).chain(["new game".to_owned()]);
        let game = Game::begin(&volume.story, &hero).0;
        Ok(Self { volume, lines: lines.map(Input::Typed).collect(), played: 0, hero, game })
    }

    /// The turns of one playing, with the New game that ends it.
    pub fn length(&self) -> usize {
        self.lines.len()
    }

    fn next_line(&mut self) -> Input {
        self.played += 1;
        self.lines[(self.played - 1) % self.lines.len()].clone()
    }

    /// Says whether the story is won.
    pub fn turn(&mut self) -> bool {
        let line = self.next_line();
        black_box(self.game.step(&self.volume.story, &self.hero, &line));
        self.game.ending() == Some(Ending::Won)
    }

    /// Works out all that the window shows.
    pub fn draw(&self) {
        black_box(Screen::of(&self.volume.story, &self.hero, &self.game));
        black_box(Chart::of(&self.volume.story, &self.hero, &self.game));
    }

    /// # Errors
    /// If the journal cannot be written.
    pub fn saved_turn(&mut self, journal: &mut Journal) -> Result<()> {
        if self.played == 0 {
            journal.play(None, &self.volume, None)?;
        }
        let line = self.next_line();
        journal.play(None, &self.volume, Some(&line)).map(drop)
    }
}

/// With the sync off, a command's time is the app's own.
///
/// # Errors
/// If SQLite refuses.
pub fn set_sync(journal: &Journal, on: bool) -> Result<()> {
    Ok(journal.db().pragma_update(None, "synchronous", if on { "FULL" } else { "OFF" })?)
}

fn add(journal: &mut Journal, number: usize, repeat: Option<Repeat>) -> Result<TaskId> {
    let input = TaskInput {
        notes: "A comment of about the length that people write.".into(),
        difficulty: Difficulty::ALL[number % Difficulty::ALL.len()],
        attribute: Attribute::TRAINABLE.get(number % 5).copied(),
        repeat,
        alarms: NaiveTime::from_hms_opt(7 + number as u32 % 14, 0, 0)
            .filter(|_| repeat.is_some() || number.is_multiple_of(10))
            .into_iter()
            .collect(),
        ..TaskInput::new(format!("Something to do, number {number}"))
    };
    match journal.run(Command::Add(input))? {
        Outcome::Added(id) => Ok(id),
        other => unreachable!("adding gave {other:?}"),
    }
}
