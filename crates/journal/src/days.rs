//! Keeps the journal's day in step with the clock.

use chrono::{Days, NaiveDate, NaiveTime};
use rules::alarms::Ring;
use rules::error::Result;
use rules::hero::versions;
use rules::ledger::{self, Effect, Entry, LedgerState};
use rules::planner::{DayChange, starts_on_the_eve};

use super::{AccountTransaction, Journal};

impl Journal {
    /// The day that the next command will run on. Calling this does not end any days.
    #[doc(hidden)]
    pub fn day(&self) -> Result<NaiveDate> {
        self.read_account(|transaction| Ok(transaction.day_to_follow()?.unwrap_or(transaction.day())))
    }
}

impl AccountTransaction<'_> {
    pub fn clock_date(&self) -> NaiveDate {
        self.calendar().date_at(self.now.at)
    }

    /// Whether something added now is too new to hurt tonight.
    pub fn is_late(&self) -> bool {
        self.calendar().is_late_in(self.day(), self.now.at)
    }

    /// The clock's date, if the journal should move to it.
    fn day_to_follow(&self) -> Result<Option<NaiveDate>> {
        let date = self.clock_date();
        let follows = match DayChange::between(self.day(), date) {
            DayChange::Forward => true,
            DayChange::FarBehind => DayChange::is_believable(date) && !self.store.has_anything_made_after(date)?,
            DayChange::None => false,
        };
        Ok(follows.then_some(date))
    }

    pub fn catch_up(&mut self) -> Result<()> {
        self.end_focus_if_due()?;
        if self.must_rename_the_day() {
            self.rename_the_day()?;
        }
        let Some(date) = self.day_to_follow()? else { return Ok(()) };
        // Each synced device ends its own days, and a clock that is set back must not take the others with it.
        let store = self.store;
        store.end_command(self.now.at)?;
        if date < self.day() {
            return store.without_recording(|| self.return_to(date));
        }
        let first = self.day();
        let ledger_state = store.without_recording(|| self.end_days_until(date))?;
        self.switch_to_latest_rules(date, &ledger_state)?;
        self.follow_party_into_new_day(first)?;
        // That may have taken back all that there was to report.
        self.account.unreported_since = store.account()?.and_then(|account| account.unreported_since);
        Ok(())
    }

    /// Moves the current day one date forward, for accounts saved by schema 8. That schema gave a day starting at 23:00
    /// the date it starts on, while the app expects the next date.
    fn rename_the_day(&mut self) -> Result<()> {
        let (old, new) = (self.day(), self.day() + Days::new(1));
        for mut task in self.store.tasks_changed_after(old - Days::new(1))? {
            task.follow_renamed_day(old, self.account.day_start);
            self.store.save_task(&task)?;
        }
        for mut line in self.store.ledger_rows_from(old)? {
            line.day = new;
            match &mut line.entry {
                Entry::Tick(tick) => tick.made_on = new,
                Entry::StreakCorrection(correction) if correction.day == old => correction.day = new,
                _ => {}
            }
            self.store.rewrite(&line)?;
        }
        let marks = self.store.marks()?;
        self.store.keep_marks_between(new, old)?;
        marks
            .into_iter()
            .try_for_each(|(ring, mark)| self.store.set_mark(Ring { day: ring.day + Days::new(1), ..ring }, mark))?;
        self.refold_from(old)?;
        self.change_account(|account| {
            (account.day, account.starts_on_eve) = (new, true);
            account.visited_on = account.visited_on.map(|day| if day == old { new } else { day });
        })
    }

    /// Switches the account to the latest game rules. Called when a day starts, so no day mixes two versions.
    pub fn switch_to_latest_rules(&self, day: NaiveDate, ledger_state: &LedgerState) -> Result<()> {
        if ledger_state.hero.rules_version() < versions::VERSION {
            self.record(day, &Entry::Rules(versions::VERSION))
        } else {
            Ok(())
        }
    }

    /// Whether another visit would change nothing.
    pub fn is_visited(&self) -> Result<bool> {
        Ok(self.account.visited_on == Some(self.day())
            && !self.must_rename_the_day()
            && self.day_to_follow()?.is_none()
            && self.focus_timer()?.is_none_or(|timer| !timer.is_due(self.now.at))
            && self.store.membership()?.is_none())
    }

    fn must_rename_the_day(&self) -> bool {
        starts_on_the_eve(self.account.day_start) && !self.account.starts_on_eve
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
        self.change_account(|account| (account.day_start, account.starts_on_eve) = (time, starts_on_the_eve(time)))?;
        self.catch_up()?;
        self.visit()
    }

    fn end_days_until(&mut self, today: NaiveDate) -> Result<LedgerState> {
        let first = self.day();
        let tasks = self.store.tasks_open_on(first)?;
        if self.account.visited_on == Some(first) {
            tasks.iter().try_for_each(|task| self.pay_if_kept(task, first))?;
        }
        for day in ledger::nights_that_count(first, today, &tasks) {
            self.record(day, &Entry::Midnight(ledger::midnight(day, &tasks, self.account.day_start)))?;
        }
        for ended in tasks.iter().filter(|task| task.has_ended(today)) {
            let mut task = self.task(ended.id)?;
            task.close_if_ended(today);
            self.store.save_task(&task)?;
        }
        self.store.keep_marks_between(today - Days::new(1), today)?;
        let has_news = |effect: &Effect| matches!(effect, Effect::Night(night) if night.has_news());
        let fold = self.refold_from(first)?;
        let news = fold.effects.iter().any(|(_, effect)| has_news(effect));
        self.change_account(|account| {
            account.day = today;
            account.unreported_since = account.unreported_since.or(news.then_some(first));
        })?;
        Ok(fold.ledger_state)
    }
}
