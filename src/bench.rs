//! What the benchmark needs from inside. Not part of the library's promise.

use std::path::Path;

use chrono::{DateTime, NaiveTime, TimeDelta};
use chrono_tz::Tz;

use crate::error::Result;
use crate::planner::Moment;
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
