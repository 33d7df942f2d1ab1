//! `import` and `export`.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::Args;

use super::arguments::choice;
use super::{print, print_part};
use crate::error::{Error, Result};
use crate::journal::{Choice, Journal, Twin};
use crate::store::saved::Saved;
use crate::text::{grouped, list, text};
use crate::transfer::{self, Contents, DateOrder, Format, Summary, by_sentence};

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
    /// Take back the latest import
    #[arg(long, conflicts_with_all = ["file", "preview", "dates", "replace", "keep_both"])]
    undo: bool,
}

impl Import {
    pub fn run(&self, journal: &mut Journal) -> Result<()> {
        let Some(file) = &self.file else {
            let count = journal.undo_import(None)?;
            return print(&text!("import-undone", count = count, shown = grouped(count as usize)));
        };
        let orders = [("day-first", DateOrder::DayFirst), ("month-first", DateOrder::MonthFirst)];
        let named = |typed: &str| {
            orders.iter().find(|(name, _)| name.eq_ignore_ascii_case(typed.trim())).map(|(_, order)| *order)
        };
        let order = self.dates.as_deref().map(|typed| choice(typed, named, "error-date-order")).transpose()?;
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let contents = transfer::read(&transfer::load(file)?, &name, journal.here()?, order)?;
        match contents {
            Contents::Doubt { date, line } => {
                Err(Error::refused(text!("cli-date-doubt", date = date, line = line.to_string())))
            }
            Contents::Tasks(haul) if self.preview => print(&report(&journal.preview(&haul)?)),
            Contents::Tasks(haul) => {
                print(&report(&with_progress(|on_progress| journal.import(&haul, None, on_progress))?))
            }
            Contents::Accounts(saved) if self.preview => print(&describe(journal, &saved)?),
            Contents::Accounts(saved) => {
                let choice = self.replace.then_some(Choice::Replace).or(self.keep_both.then_some(Choice::KeepBoth));
                let offers = journal.offers(&saved)?;
                let is_same = !self.keep_both && offers.iter().all(|offer| matches!(offer.twin, Twin::Same(_)));
                let all: Vec<_> = offers.iter().map(|offer| offer.account).collect();
                let names = with_progress(|on_progress| journal.restore(&saved, &all, choice, on_progress))?;
                print(&text!(if is_same { "cli-restore-same" } else { "restore-done" }, name = list(&names)))
            }
        }
    }
}

/// Counts up on a terminal, and leaves a pipe alone.
pub(super) fn with_progress<T>(work: impl FnOnce(&mut dyn FnMut(usize, usize)) -> Result<T>) -> Result<T> {
    let (is_seen, mut shown) = (io::stderr().is_terminal(), None);
    // A terminal that has gone is no reason to stop.
    let show = |words: &str| drop(write!(io::stderr(), "\r{words:5}\r"));
    let result = work(&mut |done, all| {
        let percent = done * 100 / all.max(1);
        if is_seen && shown.replace(percent) != Some(percent) {
            show(&format!("{percent}%"));
        }
    });
    shown.into_iter().for_each(|_| show(""));
    result
}

fn describe(journal: &Journal, saved: &Saved) -> Result<String> {
    let line = |offer: crate::journal::Offer| {
        let twin = match &offer.twin {
            Twin::Absent => text!("restore-absent"),
            Twin::Same(_) => text!("restore-same"),
            Twin::Behind(_) => text!("restore-behind"),
            Twin::Changed(_, here) => text!("cli-restore-changed", here = here.words()),
        };
        format!("{}: {}. {twin}", offer.name, offer.saved.words())
    };
    Ok(journal.offers(saved)?.into_iter().map(line).collect::<Vec<_>>().join("\n"))
}

fn report(summary: &Summary) -> String {
    let counts: Vec<_> = summary.counts().into_iter().map(|(count, kind)| format!("{count} {kind}")).collect();
    let message = match summary.import {
        _ if counts.is_empty() => "cli-import-nothing",
        Some(_) => "cli-imported",
        None => "cli-import-preview",
    };
    let mut lines = vec![text!(message, counts = list(&counts), source = summary.source.title())];
    lines.extend(
        (summary.known > 0).then(|| text!("import-known", count = summary.known, shown = grouped(summary.known))),
    );
    for (heading, remarks) in [("import-left-out", &summary.left_out), ("import-changed", &summary.changed)] {
        for (sentence, remarks) in by_sentence(remarks) {
            lines.push(format!("{}: {sentence}", text!(heading)));
            lines.extend(remarks.iter().map(|remark| format!("  {remark}")));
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
}

impl Export {
    pub fn run(&self, journal: &mut Journal) -> Result<()> {
        let ending = self.file.extension().unwrap_or_default().to_string_lossy();
        let typed = self.format.as_deref().unwrap_or(&ending);
        let unknown = || {
            Error::refused(text!(
                "export-unknown-format",
                typed = crate::error::excerpt(self.format.as_deref().unwrap_or(&self.file.to_string_lossy()))
            ))
        };
        let text = journal.export(Format::named(typed).ok_or_else(unknown)?)?;
        if self.file == Path::new("-") {
            return print_part(&text);
        }
        transfer::save(&self.file, &text)?;
        print(&text!("export-done", path = self.file.display().to_string()))
    }
}
