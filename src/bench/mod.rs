//! Helpers that give the benchmarks access to internals. Not part of the stable API.

pub mod expedition;
#[cfg(feature = "screens")]
pub mod probe;

use std::hint::black_box;
use std::path::Path;
use std::sync::Arc;

use chrono::{DateTime, NaiveTime, TimeDelta};
use formats::story_library::{self, LoadedStory};
use games::maze::MazeId;
use games::story::{Adventurer, Chart, Ending, Game, Input, Screen, Walkthrough};
use journal::{Clock, Command, Journal, Outcome};
use rules::error::{ErrorKind, Result};
use rules::hero::camp::{CAMP, CampCommand};
use rules::hero::{Attribute, Difficulty, HeroCommand};
use rules::planner::{Due, Moment, Reminder, Repeat, TaskId, TaskInput};

const DAYS: i64 = 3_650;
const TICKS: i64 = 50_000;
const HABITS: usize = 10;
const OPEN: usize = 200;

/// Builds a journal with `count` decades of use and 50,000 ticks per decade, using real commands. It always ends at
/// noon on the same date, with 200 things open.
///
/// # Errors
/// If the folder cannot be written.
pub fn decades(folder: &Path, count: i64) -> Result<Journal> {
    let noon_of = |day| {
        let at = DateTime::UNIX_EPOCH + TimeDelta::days(20_000 + day - (count - 1) * DAYS) + TimeDelta::hours(11);
        Clock::stopped(Moment {
            at,
            zone: "Europe/Berlin".parse().expect("a real zone"),
            week_start: chrono::Weekday::Mon,
        })
    };
    let mut journal = Journal::open(folder, noon_of(0))?;
    set_sync(&journal, false)?;
    journal.run(Command::new_account("Wren", None))?;
    journal.run(Command::SetEveningReminder(NaiveTime::from_hms_opt(20, 0, 0)))?;
    let habits = (0..HABITS).map(|number| add(&mut journal, number, Some(Repeat::daily())));
    let habits = habits.collect::<Result<Vec<_>>>()?;

    for day in 0..count * DAYS {
        journal.set_clock(noon_of(day));
        // One habit is missed each day, so that the midnights have work to do.
        let mut kept = habits.iter().cycle().skip(day as usize % HABITS).take(HABITS - 1).copied();
        let numbers = TICKS * day / DAYS..TICKS * (day + 1) / DAYS;
        let ids = numbers.map(|number| kept.next().map_or_else(|| add(&mut journal, number as usize, None), Ok));
        let ticks = ids.map(|id| id.map(Command::Tick)).collect::<Result<_>>()?;
        journal.run_all(ticks)?;
        if day == count * DAYS - 30 {
            furnish(&mut journal)?;
        }
    }
    // Spend some mana, so that a tick has a bar to move.
    journal.finish_maze(None, MazeId::Daily(journal.day()?), None)?;
    journal.claim_daily_maze(None, journal.day()?)?;
    let open_habits = journal.today()?.tasks.iter().filter(|task| !task.done).count();
    for number in open_habits..OPEN {
        add(&mut journal, number, None)?;
    }
    Ok(journal)
}

/// Adds tasks until 2,000 are open, in 50 lists. Of the new ones, a fifth are subtasks and a tenth have a reminder.
///
/// # Errors
/// If the journal cannot be written.
pub fn crowd(journal: &mut Journal) -> Result<()> {
    let today = journal.today()?;
    let mut parent = None;
    for number in today.tasks.iter().filter(|task| !task.done).count()..2_000 {
        let is_dated = number.is_multiple_of(2);
        let input = TaskInput {
            list: Some(format!("Project {}", number / 5 % 50)),
            parent: parent.filter(|_| number % 5 == 4),
            due: if is_dated { Due::On(today.day + TimeDelta::days(number as i64 % 90)) } else { Due::Someday },
            reminders: number.is_multiple_of(10).then_some(Reminder::Before(60)).into_iter().collect(),
            ..TaskInput::new(format!("Part of a project, number {number}"))
        };
        if let Outcome::Added(id) = journal.run(Command::Add(input))? {
            parent = Some(id);
        }
    }
    Ok(())
}

/// Hatches a companion, and buys all for the camp that is on sale.
fn furnish(journal: &mut Journal) -> Result<()> {
    let hero = journal.today()?.hero;
    let hatch = CampCommand::Hatch { kind: CAMP.kinds[0].clone(), name: "Pip".into() };
    let on_sale =
        hero.things_to_buy().filter(|(.., days)| *days == 0).map(|(thing, ..)| CampCommand::Buy(thing.id.clone()));
    for command in [hatch].into_iter().chain(on_sale) {
        match journal.run(Command::Hero(HeroCommand::Camp(command))) {
            Err(error) if error.kind() != ErrorKind::Refused => return Err(error),
            _ => {}
        }
    }
    Ok(())
}

/// Reads a view, and says how many things it holds.
pub type View = fn(&Journal) -> Result<usize>;

/// The named reads to measure: searches, and each page of the Journal tab.
pub const VIEWS: &[(&str, View)] = &[
    ("search, for what most tasks hold", |journal| found(journal, "something")),
    ("search, for one old task", |journal| found(journal, "NÚMBER 1009 people")),
    ("search, for nothing", |journal| found(journal, "zebra").map(|count| usize::from(count == 0))),
    ("days", |journal| stories(journal, 0, 7)),
    ("days, nine years ago", |journal| stories(journal, 9 * 365, 7)),
    ("week", |journal| stories(journal, 0, 14)),
    ("year", |journal| year(journal, 0)),
    ("year, five years ago", |journal| year(journal, 5 * 365)),
    ("habits", |journal| Ok(journal.habits()?.len())),
    ("one habit's ten years", |journal| Ok(journal.habit(TaskId(1))?.history.best_streak() as usize)),
];

fn found(journal: &Journal, query: &str) -> Result<usize> {
    journal.search(query).map(|found| found.open.len() + found.closed.len())
}

fn stories(journal: &Journal, days_ago: i64, days: i64) -> Result<usize> {
    black_box(journal.first_day()?);
    let last = journal.day()? - TimeDelta::days(days_ago);
    Ok(journal.day_summaries(last - TimeDelta::days(days - 1), last)?.iter().map(|story| story.activities.len()).sum())
}

fn year(journal: &Journal, days_ago: i64) -> Result<usize> {
    let last = journal.day()? - TimeDelta::days(days_ago);
    Ok(journal.year(last - TimeDelta::days(364), last)?.growth.len())
}

/// A chapter's walkthrough, to be played a turn at a time and over again.
pub struct Playthrough {
    loaded_story: Arc<LoadedStory>,
    lines: Vec<Input>,
    played: usize,
    hero: Adventurer,
    game: Game,
}

impl Playthrough {
    /// # Errors
    /// If there is no such chapter.
    pub fn of(chapter: &str) -> Result<Self> {
        let chapter = story_library::chapter(chapter).ok_or_else(journal::gone)?;
        let (loaded_story, hero) = (chapter.loaded_story()?, Adventurer::novice());
        let walkthrough = Walkthrough::read(&chapter.files()).map_err(|fault| story_library::refusal(vec![fault]))?;
        let lines = walkthrough.commands.into_iter().map(|(_, line)| line).chain(["new game".to_owned()]);
        let game = Game::begin(&loaded_story.story, &hero).0;
        Ok(Self { loaded_story, lines: lines.map(Input::Typed).collect(), played: 0, hero, game })
    }

    /// The number of turns in one playthrough, including the final "new game".
    pub fn length(&self) -> usize {
        self.lines.len()
    }

    fn next_line(&mut self) -> Input {
        self.played += 1;
        self.lines[(self.played - 1) % self.lines.len()].clone()
    }

    /// Plays the next turn, and returns whether the story is won.
    pub fn turn(&mut self) -> bool {
        let line = self.next_line();
        black_box(self.game.step(&self.loaded_story.story, &self.hero, &line));
        self.game.ending() == Some(Ending::Won)
    }

    /// Works out all that the window shows.
    pub fn draw(&self) {
        black_box(Screen::of(&self.loaded_story.story, &self.hero, &self.game));
        black_box(Chart::of(&self.loaded_story.story, &self.hero, &self.game));
    }

    /// # Errors
    /// If the journal cannot be written.
    pub fn saved_turn(&mut self, journal: &mut Journal) -> Result<()> {
        if self.played == 0 {
            journal.play(None, &self.loaded_story, None)?;
        }
        let line = self.next_line();
        journal.play(None, &self.loaded_story, Some(&line)).map(drop)
    }
}

/// Turns SQLite's disk sync on or off. With it off, timings leave out waiting for the disk.
///
/// # Errors
/// If SQLite refuses.
pub fn set_sync(journal: &Journal, on: bool) -> Result<()> {
    journal.db().pragma_update(None, "synchronous", if on { "FULL" } else { "OFF" }).map_err(journal::store::sql_error)
}

fn add(journal: &mut Journal, number: usize, repeat: Option<Repeat>) -> Result<TaskId> {
    let input = TaskInput {
        notes: "A comment of about the length that people write.".into(),
        difficulty: Difficulty::ALL[number % Difficulty::ALL.len()],
        attribute: Attribute::TRAINABLE.get(number % 5).copied(),
        alarms: NaiveTime::from_hms_opt(7 + number as u32 % 14, 0, 0)
            .filter(|_| repeat.is_some() || number.is_multiple_of(10))
            .into_iter()
            .collect(),
        repeat,
        ..TaskInput::new(format!("Something to do, number {number}"))
    };
    match journal.run(Command::Add(input))? {
        Outcome::Added(id) => Ok(id),
        other => unreachable!("adding gave {other:?}"),
    }
}
