//! What the mazes pay, and the best times.

use chrono::NaiveDate;

use super::{AccountId, Book, Journal};
use crate::error::{Error, Result};
use crate::games::maze::{DAILY, Which};
use crate::ledger::{Entry, Lap};
use crate::points::Points;
use crate::text::text;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct MazeRecord {
    pub is_finished: bool,
    pub is_paid: bool,
    /// In milliseconds.
    pub best: Option<u32>,
}

impl Journal {
    pub(crate) fn maze_record(&self, which: Which) -> Result<MazeRecord> {
        self.read_book(|book| book.maze_record(which))
    }

    /// Returns the record as it was before, and what a first finish brought.
    pub(crate) fn finish_maze(
        &mut self,
        account: Option<AccountId>,
        which: Which,
        milliseconds: Option<u32>,
    ) -> Result<(MazeRecord, Option<String>)> {
        self.attend(account, |book| {
            let before = book.maze_record(which)?;
            if !before.is_finished || milliseconds.is_some_and(|time| before.best.is_none_or(|best| time < best)) {
                book.record(book.day(), &Entry::Lap(Lap { course: which.id(), milliseconds }))?;
            }
            match which {
                Which::Designed(_) => Ok((before, book.pay_once(which.id(), which.pay().prize())?)),
                Which::Daily(_) => Ok((before, None)),
            }
        })
    }

    /// Trades mana for the prize of a daily maze that has been finished. Says what that brought, unless it had paid.
    pub(crate) fn claim_daily_maze(&mut self, account: Option<AccountId>, day: NaiveDate) -> Result<Option<String>> {
        self.attend(account, |book| {
            let (which, cost) = (Which::Daily(day), Points::whole(DAILY.mana));
            match book.maze_record(which)? {
                MazeRecord { is_paid: true, .. } => Ok(None),
                _ if day != book.day() => Err(Error::refused(text!("maze-day-over"))),
                MazeRecord { is_finished: false, .. } => Err(Error::refused(text!("maze-not-finished"))),
                _ if book.standing()?.hero.mana() < cost => {
                    Err(Error::refused(text!("maze-no-mana", mana = DAILY.mana)))
                }
                _ => book
                    .record(day, &Entry::ManaSpent(cost))
                    .and_then(|()| book.pay_once(which.id(), DAILY.prize.prize())),
            }
        })
    }
}

impl Book<'_> {
    fn maze_record(&self, which: Which) -> Result<MazeRecord> {
        let best = self.store.best_lap(&which.id())?;
        Ok(MazeRecord { is_finished: best.is_some(), is_paid: self.store.has_paid(&which.id())?, best: best.flatten() })
    }
}
