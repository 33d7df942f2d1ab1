//! A habit's history, and correcting it.

use std::ops::Range;

use chrono::{Days, NaiveDate};
use rules::error::{Refusal, Result};
use rules::hero::Kind;
use rules::ledger::{Entry, StreakCorrection};
use rules::planner::history::{HabitLog, History, days_that_matter};
use rules::planner::{DAYS_TO_MAKE_UP, Task, TaskId, validate};

use super::fold::LedgerReplay;
use super::{AccountTransaction, Journal, TaskView};

/// How far back the history shows partly done days. Reading them is slow: "8 glasses" has eight entries a day.
const DAYS_WITH_SHARES: Days = Days::new(366);

#[derive(Clone, Debug, PartialEq)]
pub struct HabitRecord {
    pub habit: TaskView,
    pub history: History,
}

impl Journal {
    /// One habit with its whole history.
    #[doc(hidden)]
    pub fn habit(&self, id: TaskId) -> Result<HabitRecord> {
        self.read_account(|transaction| {
            let task = transaction.task(id)?;
            let history = transaction.history(&task, task.first_day())?;
            Ok(HabitRecord { habit: transaction.view_builder()?.view(task), history })
        })
    }

    /// Every habit, ended and archived ones too, each with as much history as its strength depends on.
    #[doc(hidden)]
    pub fn habits(&self) -> Result<Vec<HabitRecord>> {
        self.read_account(|transaction| {
            let (view_builder, mut records) = (transaction.view_builder()?, Vec::new());
            for task in transaction.store.repeating_or_archived_tasks()? {
                let Some(schedule) = task.details.timing.of_habit() else { continue };
                let archived_on = task.past_schedules.last().map(|past| past.until).filter(|_| task.archived);
                let end = archived_on.or(task.finished_on).unwrap_or(transaction.day());
                let history = transaction.history(&task, task.first_day().max(end - days_that_matter(schedule)))?;
                records.push(HabitRecord { habit: view_builder.view(task), history });
            }
            Ok(records)
        })
    }
}

impl AccountTransaction<'_> {
    /// The days since `from` on which the task was done: ticked, corrected or imported.
    pub fn days_done(&self, task: TaskId, from: NaiveDate) -> Result<Vec<NaiveDate>> {
        let days_with = |kind| self.store.days_with(task, kind, from);
        let (mut done, struck) = (days_with("tick")?, days_with("struck")?);
        done.retain(|day| struck.binary_search(day).is_err());
        done.extend(days_with("check_in")?);
        Ok(done)
    }

    pub fn history(&self, task: &Task, from: NaiveDate) -> Result<History> {
        let (done, mut skipped) = (self.days_done(task.id, from)?, self.store.days_with(task.id, "skip", from)?);
        skipped.extend(self.store.days_left_to_others(task.id, from)?);
        let parts = self.store.last_partial_ticks(task.id, from.max(self.day() - DAYS_WITH_SHARES))?;
        let over = if task.is_limit() { self.days_over(task.id, from)? } else { Vec::new() };
        let shares = parts.into_iter().filter(|_| !task.is_limit()).filter_map(|(day, entry)| match entry {
            Entry::Part(part) if part.missing.0 < part.missing.1 => {
                Some((day, 1.0 - f64::from(part.missing.0) / f64::from(part.missing.1)))
            }
            _ => None,
        });
        let (pauses, shields) = (self.pauses()?, self.store.shields(task.id)?);
        Ok(History::of(
            task,
            &HabitLog { done, skipped, shares: shares.collect(), over, pauses, shields },
            from,
            self.day(),
        ))
    }

    /// The date ranges of all pauses. A pause that is still on ends at `NaiveDate::MAX`.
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
        let (title, day) = (task.details.title.clone(), validate::plausible(day)?);
        if task.kind() != Kind::Habit {
            return Err(Refusal::NotAHabit { title }.into());
        }
        if day >= self.day() - DAYS_TO_MAKE_UP {
            return Err(Refusal::DayTooNew { day }.into());
        }
        if day < task.first_day() {
            let first = task.first_day();
            return Err(Refusal::NotBegun { title, day, first }.into());
        }

        let lines = self.store.ledger_rows_between(day, day)?;
        let earlier = lines.iter().find(|line| line.entry == Entry::CheckIn(id) || line.entry == Entry::Struck(id));
        let was_ticked = self.store.tick_on(id, day)?.is_some();
        match earlier {
            _ if earlier.map_or(was_ticked, |line| line.entry == Entry::CheckIn(id)) == is_done => return Ok(()),
            Some(line) => self.store.erase(line)?,
            None => self.record(day, &if is_done { Entry::CheckIn(id) } else { Entry::Struck(id) })?,
        }
        task.check_ins = task.check_ins.saturating_add_signed(if is_done { 1 } else { -1 });
        self.store.save_task(&task)?;
        self.correct_streak(&mut task, day, is_done)
    }

    pub fn correct_streak(&self, task: &mut Task, day: NaiveDate, is_done: bool) -> Result<()> {
        // Marking an imported day as not done also shortens the streak that came from the other app.
        if let Some(import_info) = task.import_info.as_mut().filter(|import_info| !is_done && day < import_info.on) {
            let since = self.store.days_with(task.id, "check_in", day)?;
            import_info.streak =
                import_info.streak.min(since.iter().filter(|later| **later < import_info.on).count() as u32);
            self.store.save_task(task)?;
        }
        let streak = self.history(task, task.first_day())?.streak_before(self.day());
        self.record(self.day(), &Entry::StreakCorrection(StreakCorrection { task: task.id, streak, day, is_done }))
    }

    /// Replays the ledger after this task was ticked or unticked for `day`, and updates later streak corrections.
    pub fn refold_for(&self, task: &Task, day: NaiveDate) -> Result<LedgerReplay> {
        let fold = self.refold_from(day)?;
        let mut stale: Vec<_> = fold.effects.iter().map(|(line, _)| line).filter(|line| line.day > day).collect();
        stale.retain(|line| matches!(line.entry, Entry::StreakCorrection(correction) if correction.task == task.id));
        if stale.is_empty() {
            return Ok(fold);
        }
        let history = self.history(task, task.first_day())?;
        for mut line in stale.into_iter().cloned() {
            if let Entry::StreakCorrection(correction) = &mut line.entry {
                correction.streak = history.streak_before(line.day);
            }
            self.store.rewrite(&line)?;
        }
        self.refold_from(day)
    }
}
