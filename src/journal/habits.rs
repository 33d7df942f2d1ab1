//! A habit's history, and correcting it.

use std::ops::Range;

use chrono::{Days, NaiveDate};

use super::fold::Fold;
use super::{Book, Journal, TaskView};
use crate::error::{Error, Result, excerpt};
use crate::hero::Kind;
use crate::ledger::{Entry, Mended};
use crate::planner::history::{Facts, History, days_that_matter};
use crate::planner::{DAYS_TO_MAKE_UP, Task, TaskId, typed};
use crate::text::text;

/// A habit of eight glasses has eight entries a day, so only these days say how far an unfinished one came.
const DAYS_WITH_SHARES: Days = Days::new(366);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct HabitRecord {
    pub habit: TaskView,
    pub history: History,
}

impl Journal {
    /// With the whole of its history.
    pub(crate) fn habit(&self, id: TaskId) -> Result<HabitRecord> {
        self.read_book(|book| {
            let task = book.task(id)?;
            let history = book.history(&task, task.first_day())?;
            Ok(HabitRecord { habit: book.viewer()?.view(task), history })
        })
    }

    /// Every habit, ended and archived ones too, each with as much history as its strength depends on.
    pub(crate) fn habits(&self) -> Result<Vec<HabitRecord>> {
        self.read_book(|book| {
            let (viewer, mut records) = (book.viewer()?, Vec::new());
            for task in book.store.repeating_or_archived_tasks()? {
                let Some(schedule) = task.details.timing.of_habit() else { continue };
                let archived_on = task.eras.last().map(|era| era.until).filter(|_| task.archived);
                let end = archived_on.or(task.finished_on).unwrap_or(book.day());
                let history = book.history(&task, task.first_day().max(end - days_that_matter(schedule)))?;
                records.push(HabitRecord { habit: viewer.view(task), history });
            }
            Ok(records)
        })
    }
}

impl Book<'_> {
    /// Ticked, corrected or imported.
    pub fn days_done(&self, task: TaskId, from: NaiveDate) -> Result<Vec<NaiveDate>> {
        let days_with = |kind| self.store.days_with(task, kind, from);
        let (mut done, struck) = (days_with("tick")?, days_with("struck")?);
        done.retain(|day| struck.binary_search(day).is_err());
        done.extend(days_with("check_in")?);
        Ok(done)
    }

    pub fn history(&self, task: &Task, from: NaiveDate) -> Result<History> {
        let (done, skipped) = (self.days_done(task.id, from)?, self.store.days_with(task.id, "skip", from)?);
        let parts = self.store.last_parts(task.id, from.max(self.day() - DAYS_WITH_SHARES))?;
        let shares = parts.into_iter().filter_map(|(day, entry)| match entry {
            Entry::Part(part) if part.missing.0 < part.missing.1 => {
                Some((day, 1.0 - f64::from(part.missing.0) / f64::from(part.missing.1)))
            }
            _ => None,
        });
        let (pauses, shields) = (self.pauses()?, self.store.shields(task.id)?);
        Ok(History::of(task, &Facts { done, skipped, shares: shares.collect(), pauses, shields }, from, self.day()))
    }

    /// The days that ended in a pause, or will.
    pub fn pauses(&self) -> Result<Vec<Range<NaiveDate>>> {
        let mut pauses = Vec::<Range<NaiveDate>>::new();
        for (day, entry) in self.store.pauses()? {
            match (entry, pauses.last_mut().filter(|pause| pause.end == NaiveDate::MAX)) {
                (Entry::Paused(true), None) => pauses.push(day..NaiveDate::MAX),
                (Entry::Paused(false), Some(pause)) => pause.end = day,
                _ => {}
            }
        }
        pauses.retain(|pause| !pause.is_empty());
        Ok(pauses)
    }

    pub fn correct(&self, id: TaskId, day: NaiveDate, is_done: bool) -> Result<()> {
        let mut task = self.task(id)?;
        let (title, date) = (excerpt(&task.details.title), typed::plausible(day)?.to_string());
        if task.kind() != Kind::Habit {
            return Err(Error::refused(text!("error-not-a-habit", title = title)));
        }
        if day >= self.day() - DAYS_TO_MAKE_UP {
            return Err(Error::refused(text!("error-day-too-new", day = date)));
        }
        if day < task.first_day() {
            let first = task.first_day().to_string();
            return Err(Error::refused(text!("error-not-begun", title = title, day = date, first = first)));
        }

        let lines = self.store.lines_between(day, day)?;
        let earlier = lines.iter().find(|line| line.entry == Entry::CheckIn(id) || line.entry == Entry::Struck(id));
        let was_ticked = self.store.tick_on(id, day)?.is_some();
        match earlier {
            _ if earlier.map_or(was_ticked, |line| line.entry == Entry::CheckIn(id)) == is_done => return Ok(()),
            Some(line) => self.store.erase(line)?,
            None => self.record(day, &if is_done { Entry::CheckIn(id) } else { Entry::Struck(id) })?,
        }
        task.check_ins = task.check_ins.saturating_add_signed(if is_done { 1 } else { -1 });
        self.store.save_task(&task)?;
        self.mend_streak(&mut task, day, is_done)
    }

    pub fn mend_streak(&self, task: &mut Task, day: NaiveDate, is_done: bool) -> Result<()> {
        // The other app's count holds only while the history that it came with does.
        if let Some(brought) = task.brought.as_mut().filter(|brought| !is_done && day < brought.on) {
            let since = self.store.days_with(task.id, "check_in", day)?;
            brought.streak = brought.streak.min(since.iter().filter(|later| **later < brought.on).count() as u32);
            self.store.save_task(task)?;
        }
        let streak = self.history(task, task.first_day())?.streak_before(self.day());
        self.record(self.day(), &Entry::Mended(Mended { task: task.id, streak, day, is_done }))
    }

    /// Folds again after this task was ticked or unticked for this day. A streak that was mended since follows suit.
    pub fn refold_for(&self, task: &Task, day: NaiveDate) -> Result<Fold> {
        let fold = self.refold_from(day)?;
        let mut stale: Vec<_> = fold.effects.iter().map(|(line, _)| line).filter(|line| line.day > day).collect();
        stale.retain(|line| matches!(line.entry, Entry::Mended(mended) if mended.task == task.id));
        if stale.is_empty() {
            return Ok(fold);
        }
        let history = self.history(task, task.first_day())?;
        for mut line in stale.into_iter().cloned() {
            if let Entry::Mended(mended) = &mut line.entry {
                mended.streak = history.streak_before(line.day);
            }
            self.store.rewrite(&line)?;
        }
        self.refold_from(day)
    }
}
