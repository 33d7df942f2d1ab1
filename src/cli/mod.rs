//! The command line: a small client of the same journal, with no rules of its own.

mod arguments;
mod check;
mod json;
mod play;
mod status;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

use self::arguments::{Action, Arguments, Setting};
use crate::error::{Error, Result};
use crate::hero::HeroCommand;
use crate::journal::{Command, Journal, Outcome};
use crate::planner::typed;
use crate::text::text;

/// Runs the `heros-journal` program on this process's arguments.
pub fn main() -> ExitCode {
    // Android calls `main` with no arguments that are safe to read.
    let arguments = if cfg!(phone) { Arguments::default() } else { Arguments::parse() };
    match run(arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // With standard error closed too, the exit code is all that is left to say it.
            let _ = writeln!(io::stderr(), "{error}");
            ExitCode::FAILURE
        }
    }
}

fn print(output: &str) -> Result<()> {
    print_part(&format!("{output}\n"))
}

fn print_part(output: &str) -> Result<()> {
    match write!(io::stdout(), "{output}").and_then(|()| io::stdout().flush()) {
        // A reader such as `head` may leave early.
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Error::refused(text!("error-output", detail = error.to_string())))
        }
        _ => Ok(()),
    }
}

fn run(arguments: Arguments) -> Result<()> {
    let clock = arguments::clock(arguments.now.as_deref())?;
    let folder = || arguments.data_dir.map_or_else(default_folder, Ok);
    match arguments.action {
        Some(action) => perform(|| Journal::open(folder()?, clock), action),
        #[cfg(feature = "window")]
        None => Err(crate::ui::open_window(folder()?, clock)),
        #[cfg(not(feature = "window"))]
        None => Err(Error::refused(text!("error-no-window"))),
    }
}

#[cfg(all(phone, feature = "window"))]
use crate::platform::data_folder as default_folder;

#[cfg(not(all(phone, feature = "window")))]
fn default_folder() -> Result<std::path::PathBuf> {
    let folders = directories::ProjectDirs::from("", "", "heros-journal");
    folders.map(|folders| folders.data_local_dir().to_owned()).ok_or_else(|| Error::refused(text!("error-no-home")))
}

fn perform(open: impl FnOnce() -> Result<Journal>, action: Action) -> Result<()> {
    let (command, confirmation) = match action {
        Action::Status { json, all } => return print(&status::show(&mut open()?, json, all)?),
        Action::Play { story } => return play::play(&mut open()?, story.as_deref()),
        Action::Check { path, search } => return print(&check::check(&path, search)?),
        Action::Eat { item } => {
            (Command::Hero(HeroCommand::Eat(item.trim().to_lowercase().replace(' ', "-"))), text!("cli-eaten"))
        }
        Action::New { name, email } => (Command::NewAccount { name, email }, text!("cli-account-made")),
        Action::Add(task) => (Command::Add(task.input()?), String::new()),
        Action::Done { id, day: None } => (Command::Tick(arguments::task_id(&id)?), String::new()),
        Action::Done { id, day: Some(day) } => {
            (Command::TickOn(arguments::task_id(&id)?, typed::date(&day)?), String::new())
        }
        Action::Undo { id, day: None } => (Command::Untick(arguments::task_id(&id)?), text!("cli-unticked")),
        Action::Undo { id, day: Some(day) } => {
            (Command::UntickOn(arguments::task_id(&id)?, typed::date(&day)?), text!("cli-unticked"))
        }
        Action::Remove { id } => (Command::Remove(arguments::task_id(&id)?), text!("cli-removed")),
        Action::Restore { id } => (Command::Restore(arguments::task_id(&id)?), text!("cli-restored")),
        Action::Set(Setting::DayStart { time }) => (Command::SetDayStart(typed::time(&time)?), text!("cli-set")),
        Action::Set(Setting::EveningReminder { time }) => {
            let time = (!time.trim().eq_ignore_ascii_case("off")).then(|| typed::time(&time)).transpose()?;
            (Command::SetEveningReminder(time), text!("cli-set"))
        }
    };
    print(&match open()?.run(command)? {
        Outcome::Done => confirmation,
        Outcome::Added(id) => id.to_string(),
        Outcome::Earned(xp) => text!("reward-xp", xp = xp.to_string()),
        Outcome::TicksLeft(left) => text!("ticks-left", left = left),
        Outcome::AlreadyTicked => text!("cli-already-ticked"),
    })
}
