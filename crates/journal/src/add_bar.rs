//! Sets up the add bar's text reader with the account's day, the time and the locale.

use chrono::{NaiveDate, NaiveTime, TimeDelta};
use rules::error::Result;
use rules::planner::quick::Reader;
use rules::planner::{Calendar, DayChange, Moment};
use text::Locale;

use super::Journal;

pub fn reader_at(now: Moment, today: NaiveDate, day_start: NaiveTime, locale: Locale) -> Reader {
    let calendar = Calendar { zone: now.zone, day_start };
    // While the clock is far behind the journal, "now" is this time of the journal's day.
    let date = calendar.date_at(now.at);
    let behind = if DayChange::between(today, date) == DayChange::FarBehind { today - date } else { TimeDelta::zero() };
    let now = now.zone.local(now.at) + behind;
    Reader { today, now, day_start, locale }
}

impl Journal {
    #[doc(hidden)]
    pub fn reader(&self, locale: Locale) -> Result<Reader> {
        let today = self.day()?;
        self.read_account(|transaction| Ok(reader_at(transaction.now, today, transaction.account.day_start, locale)))
    }
}
