//! Keeps the journal's day in step with the clock.

use chrono::{Days, NaiveDate, NaiveTime};

use super::{Book, Journal};
use crate::error::Result;
use crate::hero::Kind;
use crate::ledger::{Effect, Entry};
use crate::planner::{self, DayChange};

impl Journal {
    /// The day that the next command will find, without ending any.
    pub(crate) fn day(&self) -> Result<NaiveDate> {
        self.read_book(|book| Ok(book.day_to_follow()?.unwrap_or(book.day())))
    }
}

impl Book<'_> {
    pub fn clock_date(&self) -> NaiveDate {
        self.calendar().date_at(self.now.at)
    }

    /// Whether something added now is too new to hurt tonight.
    pub fn is_late(&self) -> bool {
        self.calendar().is_late_in(self.day(), self.now.at)
    }

    /// The clock's date, if it is too far behind for any journey to explain.
    pub fn date_far_behind(&self) -> Option<NaiveDate> {
        Some(self.clock_date()).filter(|date| DayChange::between(self.day(), *date) == DayChange::FarBehind)
    }

    /// The clock's date, if the journal is to go there.
    fn day_to_follow(&self) -> Result<Option<NaiveDate>> {
        let date = self.clock_date();
        let follows = match DayChange::between(self.day(), date) {
            DayChange::Forward => true,
            DayChange::FarBehind => DayChange::is_believable(date, self.store.visits_after(date)?),
            DayChange::None => false,
        };
        Ok(follows.then_some(date))
    }

    pub fn catch_up(&mut self) -> Result<()> {
        match self.day_to_follow()? {
            Some(date) if date > self.day() => self.end_days_until(date),
            Some(date) => self.return_to(date),
            None => Ok(()),
        }
    }

    pub fn visit(&mut self) -> Result<()> {
        let today = self.day();
        if self.account.visited_on != Some(today) {
            self.record(today, &Entry::Visit)?;
            self.change_account(|account| account.visited_on = Some(today))?;
        }
        Ok(())
    }

    pub fn set_day_start(&mut self, time: NaiveTime) -> Result<()> {
        self.change_account(|account| account.day_start = time)?;
        self.catch_up()?;
        self.visit()
    }

    pub fn trust_clock(&mut self) -> Result<()> {
        if let Some(date) = self.date_far_behind() {
            self.return_to(date)?;
        }
        Ok(())
    }

    fn end_days_until(&mut self, today: NaiveDate) -> Result<()> {
        let first = self.day();
        let tasks = self.store.tasks_open_on(first)?;
        for day in planner::nights_that_count(first, today, &tasks) {
            self.record(day, &Entry::Midnight(planner::midnight(day, &tasks)))?;
        }
        for mut task in tasks.into_iter().filter(|task| task.kind() == Kind::Habit && task.due(today).is_none()) {
            task.close_if_ended(today);
            self.store.save_task(&task)?;
        }
        self.store.keep_marks_between(today - Days::new(1), today)?;
        let has_news = |effect: &Effect| matches!(effect, Effect::Night(night) if night.has_news());
        let news = self.refold_from(first)?.effects.iter().any(|(_, effect)| has_news(effect));
        self.change_account(|account| {
            account.day = today;
            account.unreported_since = account.unreported_since.or(news.then_some(first));
        })
    }

    /// The later days never were. Their midnights go, and what the user did in them moves to this one.
    fn return_to(&mut self, today: NaiveDate) -> Result<()> {
        for mut line in self.store.lines_from(today)? {
            line.day = today;
            match &mut line.entry {
                Entry::Midnight(_) | Entry::Visit | Entry::CheckIn(_) | Entry::Struck(_) => self.store.erase(&line)?,
                Entry::Tick(tick) => {
                    tick.made_on = today;
                    self.store.rewrite(&line)?;
                }
                _ => self.store.rewrite(&line)?,
            }
        }
        // The user was here in between, whatever the clock said.
        self.record(today, &Entry::Visit)?;
        self.store.keep_marks_between(today - Days::new(1), today)?;
        for mut task in self.store.tasks_changed_after(today)? {
            task.pull_back_to(today);
            self.store.save_task(&task)?;
        }
        self.refold_from(today)?;
        self.change_account(|account| {
            account.day = today;
            account.first_day = account.first_day.min(today);
            account.visited_on = Some(today);
            account.unreported_since = account.unreported_since.filter(|day| *day < today);
        })
    }
}
