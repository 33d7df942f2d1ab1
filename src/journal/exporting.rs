//! The open account, as the text of a file.

use super::{Book, Command, Journal};
use crate::error::Result;
use crate::hero::Kind;
use crate::planner::Task;
use crate::transfer::{self, Format, Here, Item, Past};

impl Journal {
    pub(crate) fn export(&mut self, format: Format) -> Result<String> {
        // A full disk is a good reason to export, so only streaks, which must be today's, wait on a write.
        if format != Format::Json {
            self.run(Command::CatchUp)?;
        }
        self.read_book(|book| {
            let here = Here { today: book.day(), zone: book.now.zone };
            Ok(match format {
                Format::Json => book.store.export(book.now.at)?,
                Format::Csv => transfer::write_sheet(&book.items()?),
                Format::Calendar => transfer::write_calendar(&book.items()?, here, book.now.at),
                Format::TodoTxt => transfer::write_todo_txt(&book.items()?),
            })
        })
    }

    /// Such as `heros-journal-wren-2027-03-01.csv`.
    pub(crate) fn export_name(&self, format: Format) -> Result<String> {
        self.read_book(|book| {
            let name = crate::planner::search::plain(&book.account.name);
            let words = name.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
            let name: String = words.flat_map(|word| [word, "-"]).collect();
            Ok(format!("heros-journal-{name}{}.{}", book.day(), format.extension()))
        })
    }
}

impl Book<'_> {
    pub fn items(&self) -> Result<Vec<Item>> {
        let standing = self.standing()?;
        let item = |(task, uuid): (Task, String)| {
            let streak = if task.kind() == Kind::Habit { standing.streak(task.id) } else { 0 };
            let mut history = Vec::new();
            if task.details.timing.schedule.is_some() || task.details.tally {
                let from = chrono::NaiveDate::MIN;
                history.extend(self.days_done(task.id, from)?.into_iter().map(|day| (day, Past::Done)));
                let skips =
                    self.store.days_with(task.id, "skip", from)?.into_iter().filter(|_| task.kind() == Kind::Habit);
                history.extend(skips.map(|day| (day, Past::Skipped)));
                history.sort();
                history.dedup_by_key(|(day, _)| *day);
            }
            Ok(Item { streak, history, ..Item::of(task, &uuid, self.day()) })
        };
        self.store.tasks_with_uuids()?.into_iter().map(item).collect()
    }
}
