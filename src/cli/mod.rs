//! The command line: a small client of the same journal, with no rules of its own.

mod arguments;
mod backups;
mod check;
mod command_journal;
mod exchange;
mod json;
mod lists;
mod nearby;
mod output;
mod party;
mod party_status;
mod places;
mod play;
mod progress;
mod quest;
mod status;
mod syncing;
mod task_flags;
mod tasks;
mod transfer;
mod values;
mod window;
mod words;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use journal::{Command, Journal, Outcome, TaskWords};
use rules::error::{Error, Result};
use rules::hero::{HeroCommand, Kind};
use rules::ledger::Strictness;
use rules::planner::validate;

use self::arguments::{Action, AnyCommand, Arguments, Setting};
use self::command_journal::CommandJournal;
use self::output::{print, print_part};
use self::values::{clock, on_or_off, task_id};
use self::words::{locale, say, text};

/// Runs the `heros-journal` program on this process's arguments.
pub fn main() -> ExitCode {
    // Android calls `main` with no arguments that are safe to read.
    let arguments = if cfg!(phone) { Arguments::default() } else { Arguments::parse() };
    match run(arguments) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            // If standard error is closed, ignore that: the exit code still reports the failure.
            let _ = writeln!(io::stderr(), "{}", say(&error.message()));
            ExitCode::FAILURE
        }
    }
}

fn run(arguments: Arguments) -> Result<()> {
    let clock = clock(arguments.now.as_deref())?;
    let folder = || arguments.data_dir.map_or_else(default_folder, Ok);
    match arguments.command {
        Some(AnyCommand::Backups { action }) => backups::run(&folder()?, clock, action),
        Some(AnyCommand::Import(import)) => import.run(&folder()?, clock),
        Some(AnyCommand::Export(export)) => export.run(&folder()?, clock),
        Some(AnyCommand::OnJournal(action)) => {
            command_journal::with_journal(folder(), clock, |journal| perform(journal, action))
        }
        #[cfg(feature = "preview")]
        Some(AnyCommand::Preview { port }) => crate::ui::serve_preview(folder()?, clock, values::port(&port)?, print),
        #[cfg(not(phone))]
        Some(AnyCommand::Open { link: Some(link) }) => window::follow_link(&link, folder()?, clock),
        #[cfg(not(phone))]
        Some(AnyCommand::Open { link: None }) => Err(window::open(folder()?, clock)),
        None => Err(window::open(folder()?, clock)),
    }
}

#[cfg(all(phone, feature = "window"))]
use crate::platform::data_folder as default_folder;

#[cfg(not(all(phone, feature = "window")))]
fn default_folder() -> Result<std::path::PathBuf> {
    Ok(crate::paths::own_folders()?.data_local_dir().to_owned())
}

fn perform(journal: &mut CommandJournal, action: Action) -> Result<()> {
    let (command, confirmation) = match action {
        // `print` strips text-direction characters. JSON must keep titles unchanged, so use `print_part`.
        Action::Status { json: true, all } => return print_part(&(status::show(journal.open()?, true, all)? + "\n")),
        Action::Status { all, .. } => return print(&status::show(journal.open()?, false, all)?),
        Action::Play { story } => return play::play(journal.open()?, story.as_deref()),
        Action::Quest { story, take } => return print(&quest::quest(journal.open()?, story.as_deref(), take)?),
        Action::Check { path, search } => return print(&check::check(&path, search)?),
        Action::TrustClock { undo } => return print(&trust_clock(journal.open()?, undo)?),
        Action::Eat { item } => {
            (Command::Hero(HeroCommand::Eat(item.trim().to_lowercase().replace(' ', "-"))), text!("cli-eaten"))
        }
        Action::New { name, email } => (Command::new_account(name, email), text!("cli-account-made")),
        Action::Add(add) => return print(&add.run(journal.open()?)?),
        Action::Edit(edit) => return print(&edit.run(journal.open()?)?),
        Action::Find { words, json } => return find(journal.open()?, &words, json),
        Action::Lists { action } => return print(&lists::run(journal.open()?, action)?),
        Action::Sync { action } => return syncing::run(journal, action),
        Action::Party(action) => return party::run(journal.open()?, action),
        Action::Switch { name } => (Command::SwitchAccount(values::account(journal.open()?, &name)?), text!("cli-set")),
        Action::Move { id, before } => (Command::MoveBefore(task_id(&id)?, task_id(&before)?), text!("cli-set")),
        Action::Set(Setting::Strictness { level }) => {
            (Command::SetStrictness(values::choice(&level, Strictness::named, "error-strictness")?), text!("cli-set"))
        }
        Action::Minus { id } => (Command::Minus(task_id(&id)?), String::new()),
        Action::Skip { id, time: None } => (Command::Skip(task_id(&id)?), text!("cli-skipped")),
        Action::Skip { id, time: Some(time) } => {
            (Command::SkipTime(task_id(&id)?, validate::time(&time)?), text!("cli-skipped"))
        }
        Action::Done { id, time: Some(time), .. } => {
            (Command::TickTime(task_id(&id)?, validate::time(&time)?), String::new())
        }
        Action::Postpone { id, due } => (Command::Postpone(task_id(&id)?, values::due(&due)?), text!("cli-set")),
        Action::Pause => (Command::Pause, text!("cli-paused")),
        Action::Resume => (Command::Resume, text!("cli-resumed")),
        Action::Correct { id, day, missed } => {
            (Command::Correct(task_id(&id)?, validate::date(&day)?, !missed), text!("cli-set"))
        }
        Action::Archive { id } => (Command::SetArchived(task_id(&id)?, true), text!("cli-archived")),
        Action::Unarchive { id } => (Command::SetArchived(task_id(&id)?, false), text!("cli-restored")),
        Action::Set(Setting::Gentle { state }) => (Command::SetGentle(on_or_off(&state)?), text!("cli-set")),
        Action::Done { id, amount: Some(amount), .. } => {
            (Command::SetAmount(task_id(&id)?, validate::amount(&amount)?), String::new())
        }
        Action::Done { id, day: None, .. } => (Command::Tick(task_id(&id)?), String::new()),
        Action::Done { id, day: Some(day), .. } => {
            (Command::TickOn(task_id(&id)?, validate::date(&day)?), String::new())
        }
        Action::Undo { id, day: None } => (Command::Untick(task_id(&id)?), text!("cli-unticked")),
        Action::Undo { id, day: Some(day) } => {
            (Command::UntickOn(task_id(&id)?, validate::date(&day)?), text!("cli-unticked"))
        }
        Action::Remove { id } => (Command::Remove(task_id(&id)?), text!("cli-removed")),
        Action::Restore { id } => (Command::Restore(task_id(&id)?), text!("cli-restored")),
        Action::Set(Setting::DayStart { time }) => (Command::SetDayStart(validate::time(&time)?), text!("cli-set")),
        Action::Set(Setting::EveningReminder { time }) => {
            let time = (!time.trim().eq_ignore_ascii_case("off")).then(|| validate::time(&time)).transpose()?;
            (Command::SetEveningReminder(time), text!("cli-set"))
        }
    };
    let (journal, task) = (journal.open()?, command.task_used());
    let is_for_today = !matches!(command, Command::TickOn(..));
    let outcome = journal.run(command)?;
    // The day, and the task as it now stands.
    let after = || {
        let today = journal.today()?;
        Ok::<_, Error>(today.tasks.into_iter().find(|view| Some(view.id) == task && is_for_today).zip(Some(today.day)))
    };
    let what_is_left =
        || Ok::<_, Error>(after()?.map_or(text!("cli-ticked"), |(task, day)| locale().about_what_is_left(&task, day)));
    print(&match outcome {
        Outcome::Added(id) => id.to_string(),
        Outcome::Earned(xp) => {
            let still_open = after()?.filter(|(task, _)| task.kind == Kind::Task && task.is_to_do());
            let more = still_open.map(|(task, day)| format!("\n{}", locale().about_what_is_left(&task, day)));
            text!("reward-xp", xp = xp.to_string()) + &more.unwrap_or_default()
        }
        Outcome::TicksLeft(_) | Outcome::MovedOn => what_is_left()?,
        Outcome::AlreadyTicked => text!("cli-already-ticked"),
        Outcome::Counted if after()?.is_some_and(|(task, _)| task.at_most.is_some()) => what_is_left()?,
        Outcome::Counted => text!("tally-counted"),
        Outcome::Lost(health) => text!("cli-minus", damage = health.to_string()),
        Outcome::Fainted(gold) => text!("report-fainted", times = 1, gold = gold.to_string(), since = "nothing"),
        _ => confirmation,
    })
}

fn find(journal: &mut Journal, words: &[String], as_json: bool) -> Result<()> {
    let (found, today) = (tasks::find(journal, words)?, journal.day()?);
    match as_json {
        true => print_part(&format!("{:#}\n", json::tasks(&found, &journal.next_alarms()?))),
        false if found.is_empty() => print(&text!("cli-none-found")),
        false => print(&found.iter().map(|task| status::row(task, today)).collect::<Vec<_>>().join("\n")),
    }
}

fn trust_clock(journal: &mut Journal, undo: bool) -> Result<String> {
    if undo {
        journal.undo_trust_in_clock()?;
        return Ok(text!("clock-trusted", day = journal.today()?.day.to_string()));
    }
    let before = journal.today()?.day;
    journal.run(Command::TrustClock)?;
    let day = journal.today()?.day;
    Ok(text!(if day < before { "cli-clock-trusted" } else { "cli-clock-not-doubted" }, day = day.to_string()))
}
