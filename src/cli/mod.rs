//! The command line: a small client of the same journal, with no rules of its own.

mod arguments;
mod backups;
mod check;
mod json;
mod new_task;
mod play;
mod status;
mod transfer;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;

use self::arguments::{Action, AnyCommand, Arguments, Setting};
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
    match arguments.command {
        Some(AnyCommand::Backups { action }) => backups::run(&folder()?, clock, action),
        Some(AnyCommand::OnJournal(action)) => {
            let (mut opened, mut journal) = (None, None);
            let open = || Ok(journal.insert(Journal::open(opened.insert(folder()?), clock)?));
            let done = perform(open, action).map_err(|error| backups::with_a_way_out(error, opened.as_deref()));
            done.map(|()| journal.iter().for_each(backups::keep))
        }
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
    Ok(own_folders()?.data_local_dir().to_owned())
}

/// Where this system keeps the app's data and its cache.
#[cfg(not(all(phone, feature = "window")))]
pub(crate) fn own_folders() -> Result<directories::ProjectDirs> {
    directories::ProjectDirs::from("", "", "heros-journal").ok_or_else(|| Error::refused(text!("error-no-home")))
}

fn perform<'run>(open: impl FnOnce() -> Result<&'run mut Journal>, action: Action) -> Result<()> {
    let (command, confirmation) = match action {
        Action::Status { json, all } => return print(&status::show(open()?, json, all)?),
        Action::Play { story } => return play::play(open()?, story.as_deref()),
        Action::Check { path, search } => return print(&check::check(&path, search)?),
        Action::Import(import) => return import.run(open()?),
        Action::Export(export) => return export.run(open()?),
        Action::Eat { item } => {
            (Command::Hero(HeroCommand::Eat(item.trim().to_lowercase().replace(' ', "-"))), text!("cli-eaten"))
        }
        Action::New { name, email } => (Command::NewAccount { name, email }, text!("cli-account-made")),
        Action::Add(task) => return print(&task.add(open()?)?),
        Action::Minus { id } => (Command::Minus(arguments::task_id(&id)?), String::new()),
        Action::Skip { id } => (Command::Skip(arguments::task_id(&id)?), text!("cli-skipped")),
        Action::Postpone { id, due } => {
            (Command::Postpone(arguments::task_id(&id)?, arguments::due(&due)?), text!("cli-set"))
        }
        Action::Pause => (Command::Pause, text!("cli-paused")),
        Action::Resume => (Command::Resume, text!("cli-resumed")),
        Action::Correct { id, day, missed } => {
            (Command::Correct(arguments::task_id(&id)?, typed::date(&day)?, !missed), text!("cli-set"))
        }
        Action::Archive { id } => (Command::SetArchived(arguments::task_id(&id)?, true), text!("cli-archived")),
        Action::Unarchive { id } => (Command::SetArchived(arguments::task_id(&id)?, false), text!("cli-restored")),
        Action::Set(Setting::Gentle { state }) => (Command::SetGentle(arguments::on_or_off(&state)?), text!("cli-set")),
        Action::Done { id, amount: Some(amount), .. } => {
            (Command::SetAmount(arguments::task_id(&id)?, typed::amount(&amount)?), String::new())
        }
        Action::Done { id, day: None, .. } => (Command::Tick(arguments::task_id(&id)?), String::new()),
        Action::Done { id, day: Some(day), .. } => {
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
        Outcome::Counted => text!("tally-counted"),
        Outcome::Lost(health) => text!("cli-minus", damage = health.to_string()),
        Outcome::Fainted(gold) => text!("report-fainted", times = 1, gold = gold.to_string()),
    })
}
