//! The commands and flags, and how their words become values.
//!
//! Values are read here rather than by `clap`, so that a bad one is a failure in one sentence, not wrong usage.

use std::path::PathBuf;

use clap::{Parser, Subcommand};

use super::backups::BackupAction;
use super::lists::ListAction;
use super::party::PartyAction;
use super::syncing::SyncAction;
use super::tasks::{Add, Edit};
use super::transfer::{Export, Import};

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
    pub command: Option<AnyCommand>,
}

// Deferred, so that only the chosen command's flags are built.
#[derive(Subcommand)]
#[command(defer = true)]
pub(super) enum AnyCommand {
    #[command(flatten)]
    OnJournal(Action),
    /// List the backups, newest first, or restore one
    Backups {
        #[command(subcommand)]
        action: Option<BackupAction>,
    },
    /// Bring in another app's tasks and history, or restore an account
    Import(Import),
    /// Write the open account to a file
    Export(Export),
    /// Follow a herosjournal:// link, in the window that is open or else in a new one
    #[cfg(not(phone))]
    Open { link: Option<String> },
    /// Serve the screens to a browser on this machine, and print their address
    #[cfg(feature = "preview")]
    Preview {
        /// Any free one, unless this is given
        #[arg(long, value_name = "N", default_value = "0", hide_default_value = true)]
        port: String,
    },
}

#[derive(Subcommand)]
#[command(defer = true)]
pub(super) enum Action {
    /// Make an account and switch to it
    New {
        name: String,
        /// Kept on this device only
        #[arg(long, value_name = "ADDRESS")]
        email: Option<String>,
    },
    /// Open another account on this device
    Switch { name: String },
    /// Add a task or habit, and print its id
    Add(Box<Add>),
    /// Change only what is given. "none" takes away a tag, step, repeat, time, alarm, reminder, start, parent or target
    Edit(Box<Edit>),
    /// List the tasks that have all these words, finished and archived ones too
    Find {
        #[arg(required = true)]
        words: Vec<String>,
        /// Print JSON: a list of tasks, as in status
        #[arg(long)]
        json: bool,
    },
    /// Put a task just before another in your own order
    Move {
        id: String,
        #[arg(long, value_name = "ID")]
        before: String,
    },
    /// Show the lists and their progress, or change one
    Lists {
        #[command(subcommand)]
        action: Option<ListAction>,
    },
    /// Exchange changes with your other devices and your party once, or set that up
    Sync {
        #[command(subcommand)]
        action: Option<SyncAction>,
    },
    /// Share lists, fight a boss and save for a reward with your household
    #[command(subcommand)]
    Party(PartyAction),
    /// Tick a task or habit, or count one on a tally or a limit
    Done {
        id: String,
        /// "I did it" on this earlier date, at most seven days ago
        #[arg(long, value_name = "DATE")]
        day: Option<String>,
        /// How much of a habit's target is done today
        #[arg(long, value_name = "NUMBER", conflicts_with = "day")]
        amount: Option<String>,
        /// Which of a habit's times this is for
        #[arg(long, value_name = "HH:MM", conflicts_with_all = ["day", "amount"])]
        time: Option<String>,
    },
    /// Count a minus on a tally
    Minus { id: String },
    /// Excuse a habit for today, or move a task on to its first future date
    Skip {
        id: String,
        /// Skip only this one of a habit's times
        #[arg(long, value_name = "HH:MM")]
        time: Option<String>,
    },
    /// Give a task another date
    Postpone {
        id: String,
        #[arg(value_name = "DATE|someday")]
        due: String,
    },
    /// Pause for a holiday or illness: nothing is missed, and alarms still ring
    Pause,
    /// End a pause
    Resume,
    /// Say that a habit was done on a day more than a week ago. It mends the streak, and pays nothing
    Correct {
        id: String,
        #[arg(value_name = "DATE")]
        day: String,
        /// Say that it was not done
        #[arg(long)]
        missed: bool,
    },
    /// Put a habit away, and keep its history
    Archive { id: String },
    /// Bring back an archived habit
    Unarchive { id: String },
    /// Take back today's last tick, tap or skip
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
        /// village, mill, castle or an episode's name; a story's folder or zip; or the title of one that was added. Else the last played
        story: Option<PathBuf>,
    },
    /// Show the quest that a story waits for, or take it
    Quest {
        /// As for play. Else the next episode
        story: Option<PathBuf>,
        /// Take it in the way with this number
        #[arg(long, value_name = "NUMBER")]
        take: Option<usize>,
    },
    /// Check a story's folder or zip, or one .item file, and say what is wrong and where
    Check {
        path: PathBuf,
        /// Also try every move, to find a state from which the story cannot be won
        #[arg(long)]
        search: bool,
    },
    /// Take the journal back to the clock's date, after a backup
    TrustClock {
        /// Put the account back as it was before that
        #[arg(long)]
        undo: bool,
    },
    /// Show the hero and today's list
    Status {
        /// Print JSON, with exact amounts
        #[arg(long)]
        json: bool,
        /// Add what is not on Today: later, Someday, finished and archived tasks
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
    /// How much misses hurt
    Strictness {
        #[arg(value_name = "gentle|balanced|classic")]
        level: String,
    },
    /// Whether the gentle mode is on, in which nothing hurts
    Gentle {
        #[arg(value_name = "on|off")]
        state: String,
    },
    /// When to be told what will hurt that night
    EveningReminder {
        #[arg(value_name = "HH:MM|off")]
        time: String,
    },
}
