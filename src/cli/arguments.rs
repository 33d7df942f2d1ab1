//! The commands and flags, and how their words become values.
//!
//! Values are read here rather than by `clap`, so that a bad one is a failure in one sentence, not wrong usage.

use std::path::PathBuf;

use chrono::DateTime;
use clap::{Args, Parser, Subcommand};

use crate::clock::Clock;
use crate::error::{Error, Result, excerpt};
use crate::hero::{Attribute, Difficulty};
use crate::planner::{Due, Repeat, TaskId, TaskInput, typed};
use crate::text::text;

/// A to-do list that levels up a pixel hero. With no command, opens the window.
#[derive(Default, Parser)]
#[command(name = "heros-journal", version)]
pub(super) struct Arguments {
    /// The folder that holds the journal
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// Start the clock at this RFC 3339 time, such as 2027-03-01T07:00:00+01:00
    #[arg(long, global = true, value_name = "TIME")]
    pub now: Option<String>,
    #[command(subcommand)]
    pub action: Option<Action>,
}

#[derive(Subcommand)]
pub(super) enum Action {
    /// Make an account and switch to it
    New {
        name: String,
        /// Kept on this device only
        #[arg(long, value_name = "ADDRESS")]
        email: Option<String>,
    },
    /// Add a task or habit, and print its id
    Add(NewTask),
    /// Tick a task or habit
    Done {
        id: String,
        /// "I did it" on this earlier date, at most seven days ago
        #[arg(long, value_name = "DATE")]
        day: Option<String>,
    },
    /// Untick a task or habit
    Undo {
        id: String,
        /// Take back the tick of this earlier date
        #[arg(long, value_name = "DATE")]
        day: Option<String>,
    },
    /// Delete a task or habit; what it earned stays
    Remove { id: String },
    /// Bring back a deleted task or habit
    Restore { id: String },
    /// Change a setting
    #[command(subcommand)]
    Set(Setting),
    /// Eat a food from the hero's bag, to heal
    Eat {
        /// Its id, such as honey-bun
        item: String,
    },
    /// Play a story from standard input, a command a line
    Play {
        /// village, mill or castle; a story's folder or zip; or the title of one that was added. Else the last played
        story: Option<PathBuf>,
    },
    /// Check a story's folder or zip, or one .item file, and say what is wrong and where
    Check {
        path: PathBuf,
        /// Also try every move, to find a state from which the story cannot be won
        #[arg(long)]
        search: bool,
    },
    /// Show the hero and today's list
    Status {
        /// Print JSON, with exact amounts
        #[arg(long)]
        json: bool,
        /// Add what is not on Today: later, Someday and finished tasks
        #[arg(long)]
        all: bool,
    },
}

#[derive(Subcommand)]
pub(super) enum Setting {
    /// When one day ends and the next begins
    DayStart {
        #[arg(value_name = "HH:MM")]
        time: String,
    },
    /// When to be told what will hurt that night
    EveningReminder {
        #[arg(value_name = "HH:MM|off")]
        time: String,
    },
}

#[derive(Args)]
pub(super) struct NewTask {
    title: String,
    /// Comments
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    notes: Option<String>,
    /// easy, medium or hard
    #[arg(long, default_value = "medium")]
    difficulty: String,
    /// What it trains: strength, perception, constitution or intelligence
    #[arg(long, value_name = "NAME")]
    attribute: Option<String>,
    /// "daily" makes it a habit
    #[arg(long, value_name = "RULE")]
    repeat: Option<String>,
    /// A date such as 2027-03-01, or "someday". For a habit, its first date
    #[arg(long, value_name = "DATE|someday", default_value = "today")]
    due: String,
    /// A time of day to ring at. Give it again for another; a habit then needs a tick for each
    #[arg(long, value_name = "HH:MM")]
    alarm: Vec<String>,
    /// Makes its alarms go on ringing
    #[arg(long, requires = "alarm")]
    until_answered: bool,
}

impl NewTask {
    pub fn input(self) -> Result<TaskInput> {
        Ok(TaskInput {
            title: self.title,
            notes: self.notes.unwrap_or_default(),
            difficulty: choice(&self.difficulty, Difficulty::named, "error-difficulty")?,
            attribute: self.attribute.map(|name| choice(&name, Attribute::named, "error-attribute")).transpose()?,
            repeat: self.repeat.map(|rule| choice(&rule, Repeat::named, "error-repeat")).transpose()?,
            due: match self.due.trim().to_lowercase().as_str() {
                "today" => Due::Today,
                "someday" => Due::Someday,
                _ => Due::On(typed::date(&self.due)?),
            },
            alarms: self.alarm.iter().map(|time| typed::time(time)).collect::<Result<_, _>>()?,
            rings_until_answered: self.until_answered,
        })
    }
}

fn choice<T>(typed: &str, read: impl Fn(&str) -> Option<T>, complaint: &str) -> Result<T> {
    read(typed).ok_or_else(|| Error::refused(text!(complaint, typed = excerpt(typed))))
}

pub(super) fn task_id(typed: &str) -> Result<TaskId> {
    choice(typed, |typed| typed.trim().parse().ok().map(TaskId), "error-id")
}

pub(super) fn clock(now: Option<&str>) -> Result<Clock> {
    let Some(typed) = now else { return Ok(Clock::system()) };
    let start = choice(typed, |typed| DateTime::parse_from_rfc3339(typed.trim()).ok(), "error-now")?;
    Ok(Clock::starting_at(start.to_utc()))
}
