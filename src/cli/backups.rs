//! `backups`, which works on a journal that will not open, and the daily snapshot.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use clap::Subcommand;

use super::print;
use super::transfer::with_progress;
use crate::backup::{Backup, Backups, CopyFolder};
use crate::clock::Clock;
use crate::error::{Error, ErrorKind, Result, excerpt};
use crate::journal::{Choice, Journal, Offer, if_any};
use crate::text::{list, text};

#[derive(Subcommand)]
pub(super) enum BackupAction {
    /// Put the open account back as it was. A damaged journal is set aside, and all of the backup takes its place
    Restore {
        /// From the list. A damaged journal needs none, and gets the newest that is good
        number: Option<String>,
        /// Restore this account instead
        #[arg(long, value_name = "NAME")]
        account: Option<String>,
    },
    /// Keep a copy of each backup in this folder
    Folder {
        #[arg(value_name = "DIR|off")]
        folder: PathBuf,
    },
    /// Set a damaged journal aside, and begin with an empty one
    StartAfresh,
}

pub(super) fn run(folder: &Path, clock: Clock, action: Option<BackupAction>) -> Result<()> {
    let backups = Backups::of(folder);
    // `None` if it is damaged.
    let sound_journal = || match Journal::open(folder, clock).and_then(|journal| journal.check().map(|()| journal)) {
        Err(error) if error.kind() == ErrorKind::Damaged => Ok(None),
        other => other.map(Some),
    };
    print(&match action {
        None => listing(&backups)?,
        Some(BackupAction::Folder { folder }) => {
            backups
                .set_copy_folder((folder != Path::new("off")).then(|| CopyFolder::at(&folder)).transpose()?.as_ref())?;
            backups.copy_out().map(|()| text!("cli-set"))?
        }
        Some(BackupAction::StartAfresh) if sound_journal()?.is_some() => {
            return Err(Error::refused(text!("backup-not-damaged")));
        }
        Some(BackupAction::StartAfresh) => {
            text!("backup-set-aside", path = backups.recover(None, clock.now()?)?.display().to_string())
        }
        Some(BackupAction::Restore { number, account }) => {
            let chosen = number.map(|typed| numbered(&backups, &typed)).transpose()?;
            let newest = || backups.newest_good()?.ok_or_else(|| Error::refused(text!("backup-none-good")));
            match (sound_journal()?, chosen) {
                (Some(mut journal), Some(backup)) => restore(&mut journal, &backup, account.as_deref())?,
                (Some(mut journal), None) if journal.accounts()?.is_empty() => {
                    restore(&mut journal, &newest()?, account.as_deref())?
                }
                (Some(_), None) => return Err(Error::refused(text!("cli-backup-which"))),
                (None, chosen) => {
                    let backup = chosen.map_or_else(newest, Ok)?;
                    let aside = backups.recover(Some(&backup), clock.now()?)?;
                    text!("backup-recovered", when = backup.when(), path = aside.display().to_string())
                }
            }
        }
    })
}

fn listing(backups: &Backups) -> Result<String> {
    let line = |backup: Backup| format!("{:>4}  {}  {}", backup.number, backup.taken.format("%F %R"), backup.why());
    let mut lines: Vec<_> = backups.list()?.into_iter().map(line).collect();
    lines.extend(lines.is_empty().then(|| text!("backups-none")));
    lines.extend(
        backups.copy_folder()?.map(|folder| folder.failure.unwrap_or(text!("backup-copied-to", folder = folder.label))),
    );
    Ok(lines.join("\n"))
}

fn numbered(backups: &Backups, typed: &str) -> Result<Backup> {
    let found = backups.list()?.into_iter().find(|backup| typed.trim().parse() == Ok(backup.number));
    found.ok_or_else(|| Error::refused(text!("cli-backup-unknown", typed = excerpt(typed))))
}

/// The other accounts stay as they are: one person's mistake is no reason to turn back another's week.
fn restore(journal: &mut Journal, backup: &Backup, name: Option<&str>) -> Result<String> {
    let (saved, open) = (backup.open()?, if_any(journal.today())?.map(|today| today.account.id));
    let is_wanted = |offer: &&Offer| match name {
        Some(name) => offer.name.to_lowercase() == name.trim().to_lowercase(),
        None => offer.twin.id() == open,
    };
    let offers = journal.offers(&saved)?;
    let wanted: Vec<_> = offers.iter().filter(is_wanted).map(|offer| offer.account).collect();
    if wanted.is_empty() {
        let names: Vec<_> = offers.into_iter().map(|offer| offer.name).collect();
        return Err(Error::refused(text!("cli-backup-other-accounts", names = list(&names))));
    }
    let names = with_progress(|on_progress| journal.restore(&saved, &wanted, Some(Choice::Replace), on_progress))?;
    Ok(text!("restore-done", name = list(&names)))
}

/// The command has done its work, so a failure here is told without failing it.
pub(super) fn keep(journal: &Journal) {
    if let Err(error) = journal.back_up_daily().and_then(|_| journal.backups().copy_out()) {
        let _ = writeln!(io::stderr(), "{error}");
    }
}

pub(super) fn with_a_way_out(error: Error, folder: Option<&Path>) -> Error {
    let is_missing = error.kind() == ErrorKind::NoAccount;
    let Some(folder) = folder.filter(|_| is_missing || error.kind() == ErrorKind::Damaged) else { return error };
    let sentence = error.to_string();
    let cause = sentence.trim_end_matches('.');
    Error::refused(match Backups::of(folder).newest_good() {
        Ok(Some(backup)) if is_missing => text!("cli-empty-with-backup", when = backup.when()),
        Ok(Some(backup)) => text!("cli-damaged-with-backup", cause = cause, when = backup.when()),
        Ok(None) if is_missing => return error,
        Ok(None) => text!("cli-damaged-without-backup", cause = cause),
        Err(other) => format!("{cause}. {other}"),
    })
}
