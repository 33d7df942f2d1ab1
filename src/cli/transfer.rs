//! `import` and `export`.

use std::path::{Path, PathBuf};

use clap::Args;
use formats::{self, Format, Summary, by_sentence};
use journal::files::{Contents, PickedFile, Replace};
use journal::store::saved::LoadedAccounts;
use journal::{Choice, Clock, FILE_NAME, Journal, LocalCopyStatus};
use rules::error::{Error, ErrorKind, Result};
use text::{DateOrder, message};

use super::backups;
use super::command_journal::with_journal;
use super::output::{print, print_part};
use super::progress::with_progress;
use super::syncing::DeviceFlags;
use super::values::choice;
use super::words::{locale, say, text};

#[derive(Args)]
pub(super) struct Import {
    /// Another app's export, a spreadsheet, a list, or our own export or backup
    #[arg(required_unless_present = "undo")]
    file: Option<PathBuf>,
    /// Say what would come in, and change nothing
    #[arg(long)]
    preview: bool,
    /// How to read 03/04, where the file's other dates do not show it
    #[arg(long, value_name = "day-first|month-first")]
    dates: Option<String>,
    /// Let our own export replace its account, though that has changed here
    #[arg(long)]
    replace: bool,
    /// Restore it beside that account instead
    #[arg(long, conflicts_with = "replace")]
    keep_both: bool,
    /// Save all that can be read of a damaged journal, backup or export as another account, and list the rest
    #[arg(long, conflicts_with_all = ["replace", "keep_both", "undo"])]
    salvage: bool,
    /// Take back the latest import, except what you have used or edited since
    #[arg(long, conflicts_with_all = ["file", "preview", "dates", "replace", "keep_both"])]
    undo: bool,
    #[command(flatten)]
    devices: DeviceFlags,
}

impl Import {
    pub fn run(&self, folder: &Path, clock: Clock) -> Result<()> {
        let own = folder.join(FILE_NAME).canonicalize().ok();
        let is_the_journal = own.is_some() && self.file.as_ref().and_then(|file| file.canonicalize().ok()) == own;
        if self.salvage && is_the_journal && !self.preview && backups::open_if_undamaged(folder, clock)?.is_none() {
            return print(&backups::recover(folder, clock, None, true)?);
        }
        with_journal(Ok(folder.into()), clock, |journal| match &self.file {
            Some(file) if self.salvage => self.salvage(journal.open()?, file),
            Some(file) => self.import(journal.open()?, file),
            None => print(&say(&journal.open()?.undo_import(None)?.message())),
        })
    }

    fn salvage(&self, journal: &mut Journal, file: &Path) -> Result<()> {
        let salvaged = PickedFile::open_damaged(file)?.salvage(journal.here()?.today, locale(), journal.folder())?;
        print(&match self.preview {
            true => format!("{}\n{}", describe(journal, &salvaged.saved)?, backups::losses(&salvaged)),
            false => backups::add_salvaged(journal, &salvaged)?,
        })
    }

    fn import(&self, journal: &mut Journal, file: &Path) -> Result<()> {
        let orders = [("day-first", DateOrder::DayFirst), ("month-first", DateOrder::MonthFirst)];
        let named = |typed: &str| {
            orders.iter().find(|(name, _)| name.eq_ignore_ascii_case(typed.trim())).map(|(_, order)| *order)
        };
        let order = self.dates.as_deref().map(|typed| choice(typed, named, "error-date-order")).transpose()?;
        let file = PickedFile::open(file)?;
        let contents = file.read(journal.here()?, order, journal.folder()).map_err(|error| {
            match file.may_be_salvaged(&error) {
                true => Error::refused(message!("cli-can-be-salvaged", cause = error.detail().into_clause())),
                false => error,
            }
        })?;
        match contents {
            Contents::Doubt { date, line } => {
                Err(Error::refused(message!("cli-date-doubt", date = date, line = line.to_string())))
            }
            Contents::Tasks(parsed) if self.preview => print(&report(&journal.preview(&parsed, locale())?)),
            Contents::Tasks(parsed) => {
                print(&report(&with_progress(|on_progress| journal.import(&parsed, None, locale(), on_progress))?))
            }
            Contents::Accounts(saved) if self.preview => print(&describe(journal, &saved)?),
            Contents::Accounts(saved) => {
                let choice = self.replace.then_some(Choice::Replace).or(self.keep_both.then_some(Choice::KeepBoth));
                let offers = journal.offers(&saved)?;
                let is_same =
                    !self.keep_both && offers.iter().all(|offer| matches!(offer.local_copy, LocalCopyStatus::Same(_)));
                let all: Vec<_> = offers.iter().map(|offer| offer.account).collect();
                let choices = (choice, self.devices.chosen());
                let names = with_progress(|on_progress| sync::restore(journal, &saved, &all, choices, on_progress))?;
                print(&text!(if is_same { "cli-restore-same" } else { "restore-done" }, name = locale().list(&names)))
            }
        }
    }
}

fn describe(journal: &Journal, saved: &LoadedAccounts) -> Result<String> {
    let line = |offer: journal::RestorableAccount| {
        let local_copy = match &offer.local_copy {
            LocalCopyStatus::Absent => text!("restore-absent"),
            LocalCopyStatus::Same(_) => text!("restore-same"),
            LocalCopyStatus::Behind(_) => text!("restore-behind"),
            LocalCopyStatus::Changed(_, here) => text!("cli-restore-changed", here = here.message()),
        };
        format!("{}: {}. {local_copy}", offer.name, say(&offer.saved.message()))
    };
    Ok(journal.offers(saved)?.into_iter().map(line).collect::<Vec<_>>().join("\n"))
}

fn report(summary: &Summary) -> String {
    let counts: Vec<_> =
        summary.counts().into_iter().map(|(count, kind)| format!("{} {}", say(&count), say(&kind))).collect();
    let message = match summary.import {
        _ if counts.is_empty() => "cli-import-nothing",
        Some(_) => "cli-imported",
        None => "cli-import-preview",
    };
    let mut lines = vec![text!(message, counts = locale().list(&counts), source = summary.source.title())];
    if summary.import.is_none() && !summary.examples.is_empty() {
        lines.push(text!("import-such-as"));
        lines.extend(summary.examples.iter().map(|title| format!("  {title}")));
    }
    lines.extend(
        (summary.known > 0)
            .then(|| text!("import-known", count = summary.known, shown = locale().grouped(summary.known))),
    );
    for (heading, remarks) in [("import-left-out", &summary.left_out), ("import-changed", &summary.changed)] {
        for (sentence, remarks) in by_sentence(remarks) {
            lines.push(format!("{}: {}", text!(heading), say(sentence)));
            lines.extend(remarks.iter().map(|remark| format!("  {}", remark.entry(locale()))));
        }
    }
    lines.join("\n")
}

#[derive(Args)]
pub(super) struct Export {
    /// It ends in .json (the whole account), .csv, .ics or .txt (todo.txt). A dash is standard output
    file: PathBuf,
    /// json, csv, ics or txt, whatever the file ends in
    #[arg(long, required_if_eq("file", "-"))]
    format: Option<String>,
    /// Replace a file that is no earlier export
    #[arg(long)]
    force: bool,
}

impl Export {
    pub fn run(&self, folder: &Path, clock: Clock) -> Result<()> {
        let ending = self.file.extension().unwrap_or_default().to_string_lossy();
        let typed = self.format.as_deref().unwrap_or(&ending);
        let unknown = || {
            Error::refused(message!(
                "export-unknown-format",
                typed = text::excerpt(self.format.as_deref().unwrap_or(&self.file.to_string_lossy()))
            ))
        };
        let format = Format::named(typed).ok_or_else(unknown)?;
        let mut is_read_only = false;
        let done = with_journal(Ok(folder.into()), clock, |journal| {
            let text = journal.open().and_then(|journal| journal.export(format));
            is_read_only = text.as_ref().is_err_and(|error| error.kind() == ErrorKind::ReadOnly);
            self.write(&text?)
        });
        if is_read_only && folder.join(FILE_NAME).is_file() {
            self.write(&Journal::export_from_a_copy(folder, clock, format)?)
        } else {
            done
        }
    }

    fn write(&self, text: &str) -> Result<()> {
        if self.file == Path::new("-") {
            return print_part(text);
        }
        journal::files::save(
            &self.file,
            text.as_bytes(),
            if self.force { Replace::Anything } else { Replace::OwnExport },
        )?;
        print(&text!("export-done", path = self.file.display().to_string()))
    }
}
