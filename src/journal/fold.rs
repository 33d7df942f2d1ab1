//! Folds the ledger from a stored opening, so that nothing replays more than a few days.

use chrono::{Days, NaiveDate};

use super::Book;
use crate::error::Result;
use crate::ledger::{Effect, Entry, Standing};
use crate::store::ledger::Line;

/// The ledger from some day on, and what came of it.
pub(super) struct Fold {
    pub standing: Standing,
    pub effects: Vec<(Line, Effect)>,
}

impl Book<'_> {
    pub fn standing(&self) -> Result<Standing> {
        Ok(self.fold_from(self.day())?.standing)
    }

    pub fn fold_from(&self, day: NaiveDate) -> Result<Fold> {
        self.fold(day, |_, _| Ok(()))
    }

    /// Stores anew the opening of each day after this one. Call it after any change to a day that has ended.
    pub fn refold_from(&self, day: NaiveDate) -> Result<Fold> {
        self.store.forget_openings_after(day)?;
        self.fold(day, |next_day, standing| self.store.save_opening(next_day, standing))
    }

    fn fold(&self, day: NaiveDate, at_dawn: impl Fn(NaiveDate, &Standing) -> Result<()>) -> Result<Fold> {
        let (start, mut standing) = self.store.opening(day)?.unwrap_or((NaiveDate::MIN, Standing::new()));
        let mut effects = Vec::new();
        for line in self.store.lines_from(start)? {
            let effect = standing.apply(line.day, &line.entry);
            if let Entry::Midnight(_) = line.entry {
                at_dawn(line.day + Days::new(1), &standing)?;
            }
            if line.day >= day {
                effects.push((line, effect));
            }
        }
        Ok(Fold { standing, effects })
    }
}
