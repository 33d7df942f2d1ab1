//! Works out the hero's state by replaying ("folding") the ledger, the list of everything that happened.
//!
//! The state at the start of a day (its "opening") is stored, so usually only a few days are replayed.

use chrono::{Days, NaiveDate};
use rules::error::Result;
use rules::ledger::{Effect, LedgerState};
use rules::planner::TaskId;

use super::{AccountTransaction, Journal};
use crate::store::accounts;
use crate::store::ledger::LedgerRow;

/// The longest that an entry can affect later days. A skip lasts for a month at most.
pub(super) const DAYS_THAT_LINGER: Days = Days::new(32);

/// The result of a replay: the final state, and each entry with its effect.
pub(super) struct LedgerReplay {
    pub ledger_state: LedgerState,
    pub effects: Vec<(LedgerRow, Effect)>,
}

impl Journal {
    /// A migration deletes the openings when the hero gains a field that its past decides.
    pub(super) fn refold_after_migration(&mut self) -> Result<()> {
        let accounts = accounts::without_openings(&self.db).map_err(|error| self.own(error))?;
        if accounts.is_empty() {
            return Ok(());
        }
        self.write_much(|db, now| {
            accounts.into_iter().try_for_each(|account| AccountTransaction::open(db, Some(account), now)?.refold_all())
        })
    }
}

impl AccountTransaction<'_> {
    pub fn ledger_state(&self) -> Result<LedgerState> {
        Ok(self.fold_from(self.day())?.ledger_state)
    }

    pub fn fold_from(&self, day: NaiveDate) -> Result<LedgerReplay> {
        self.fold(day, day, |_, _, _| Ok(()))
    }

    /// Replays from this day and saves the start-of-day state of later days. Call it after changing a past day.
    pub fn refold_from(&self, day: NaiveDate) -> Result<LedgerReplay> {
        self.refold(day, day)
    }

    /// Replays the whole ledger and saves the start-of-day states again.
    pub fn refold_all(&self) -> Result<()> {
        self.refold_quietly(self.account.first_day - DAYS_THAT_LINGER)
    }

    /// Like [`Self::refold_from`], but keeps no effects, since years of them would fill the memory.
    pub fn refold_quietly(&self, day: NaiveDate) -> Result<()> {
        self.refold(day.max(self.account.first_day - DAYS_THAT_LINGER), NaiveDate::MAX).map(drop)
    }

    fn refold(&self, day: NaiveDate, effects_from: NaiveDate) -> Result<LedgerReplay> {
        self.store.forget_openings_after(day)?;
        self.fold(day, effects_from, |day, ledger_state, shielded| {
            shielded.iter().try_for_each(|task| self.store.save_shield(*task, day))?;
            self.store.save_opening(day + Days::new(1), ledger_state)
        })
    }

    /// The latest stored start-of-day state on or before `day`, or else a new hero's. Imported history from long before
    /// the account's first day is skipped, since it does not affect the hero.
    pub fn opening(&self, day: NaiveDate) -> Result<(NaiveDate, LedgerState)> {
        let outset = || (day.min(self.account.first_day - DAYS_THAT_LINGER), LedgerState::new());
        Ok(self.store.opening(day)?.unwrap_or_else(outset))
    }

    fn fold(
        &self,
        day: NaiveDate,
        effects_from: NaiveDate,
        after_night: impl Fn(NaiveDate, &LedgerState, &[TaskId]) -> Result<()>,
    ) -> Result<LedgerReplay> {
        let (start, mut ledger_state) = self.opening(day)?;
        let mut effects = Vec::new();
        self.store.each_ledger_row_from(start, |line| {
            let effect = ledger_state.apply(line.day, &line.entry);
            if let Effect::Night(night) = &effect {
                after_night(line.day, &ledger_state, &night.shielded)?;
            }
            if line.day >= effects_from {
                effects.push((line, effect));
            }
            Ok(())
        })?;
        Ok(LedgerReplay { ledger_state, effects })
    }
}
