//! How something comes round again.

pub(crate) mod rrule;
mod rule;
#[cfg(test)]
mod tests;

use std::fmt;

use chrono::{Datelike, Days, Months, NaiveDate, Weekday};
use serde::{Deserialize, Serialize};

pub(crate) use self::rule::{Rule, WORKING_DAYS};
use super::{quick, typed};
use crate::error::Error;
use crate::named::named_enum;

/// For an interval, and for the number of dates before an end.
pub(crate) const COUNT_LIMIT: u32 = 10_000;

named_enum! {
    /// A length of time that a repeat counts in.
    Unit {
        /// A day.
        Day = "day",
        /// Seven days.
        Week = "week",
        /// A month of the calendar.
        Month = "month",
        /// A year of the calendar.
        Year = "year",
    }
}

impl Unit {
    /// A day that the month lacks becomes its last. `None` past the year 9999.
    pub(crate) fn after(self, date: NaiveDate, count: u32) -> Option<NaiveDate> {
        let later = match self {
            Self::Day => date.checked_add_days(Days::new(count.into())),
            Self::Week => date.checked_add_days(Days::new(7 * u64::from(count))),
            Self::Month => date.checked_add_months(Months::new(count)),
            Self::Year => date.checked_add_months(Months::new(count.checked_mul(12)?)),
        };
        typed::plausible(later?).ok()
    }

    pub(crate) fn usual_days(self) -> u32 {
        match self {
            Self::Day => 1,
            Self::Week => 7,
            Self::Month => 30,
            Self::Year => 365,
        }
    }

    /// The first and last day of the one that holds this date.
    pub(crate) fn around(self, date: NaiveDate, week_start: Weekday) -> (NaiveDate, NaiveDate) {
        let (before, length) = match self {
            Self::Day => (0, 1),
            Self::Week => (date.weekday().days_since(week_start), 7),
            Self::Month => (date.day0(), date.num_days_in_month().into()),
            Self::Year => (date.ordinal0(), 365 + u32::from(date.leap_year())),
        };
        let first = date - Days::new(before.into());
        (first, first + Days::new((length - 1).into()))
    }
}

/// A rule for whole days. It prints in a form that [`Repeat::parse`] reads.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Repeat {
    pub(crate) pattern: Pattern,
    pub(crate) end: Option<End>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Pattern {
    Dates(Box<Rule>),
    /// So many times in each week or month, on any of its days.
    Times(u32, Unit),
    AfterDone(u32, Unit),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    Until(NaiveDate),
    Count(u32),
}

/// Why a repeat cannot be kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    Unreadable(String),
    UnknownPart(String),
    BadValue(String),
    PartTwice(String),
    NoFrequency,
    TwoEnds,
    /// A part that RFC 5545 does not allow beside the others.
    Misplaced(&'static str),
    WithinADay,
    /// A day and a month.
    NoSuchDate(u32, u32),
    Never,
    Ended(NaiveDate),
    OutOfRange(u32, u32),
}

const NAMES: [(&str, Unit); 4] =
    [("daily", Unit::Day), ("weekly", Unit::Week), ("monthly", Unit::Month), ("yearly", Unit::Year)];

impl Repeat {
    /// Every day.
    pub fn daily() -> Self {
        Rule::every(1, Unit::Day).into()
    }

    /// Reads `daily`, `weekdays`, `weekly`, `monthly`, `yearly`, an RFC 5545 rule such as `FREQ=DAILY;INTERVAL=2`,
    /// or a phrase such as `3 times a week`. `today` settles an end such as `until 3 March`.
    ///
    /// # Errors
    /// If it cannot be read, names a date that no year has, or repeats within a day, or if `today` is outside the
    /// years 1900 to 9999.
    pub fn parse(text: &str, today: NaiveDate) -> Result<Self, Error> {
        Ok(Self::read(text, typed::plausible(today)?)?)
    }

    pub(crate) fn read(text: &str, today: NaiveDate) -> Result<Self, Fault> {
        let repeat = if text.contains('=') { rrule::read(text) } else { quick::repeat(text, today) }?;
        repeat.check().map(|()| repeat)
    }

    pub(crate) fn check(&self) -> Result<(), Fault> {
        let within =
            |count: u32, limit| (1..=limit).contains(&count).then_some(()).ok_or(Fault::OutOfRange(count, limit));
        if let Some(End::Count(count)) = self.end {
            within(count, COUNT_LIMIT)?;
        }
        match &self.pattern {
            Pattern::Dates(rule) => within(rule.interval, COUNT_LIMIT).and_then(|()| rule.check()),
            Pattern::Times(_, Unit::Day) => Err(Fault::WithinADay),
            Pattern::Times(count, unit) => within(*count, if *unit == Unit::Week { 7 } else { 31 }),
            Pattern::AfterDone(count, _) => within(*count, COUNT_LIMIT),
        }
    }

    /// Whether it waits to be ticked even if it is not set to.
    pub(crate) fn always_stays(&self) -> bool {
        match &self.pattern {
            Pattern::Dates(rule) => rule.unit > Unit::Week,
            Pattern::Times(..) => false,
            Pattern::AfterDone(..) => true,
        }
    }

    pub(crate) fn rule(&self) -> Option<&Rule> {
        if let Pattern::Dates(rule) = &self.pattern { Some(rule) } else { None }
    }

    /// With what it leaves to this first date spelt out, so that it means the same from any other.
    pub(crate) fn spelt_out(&self, start: NaiveDate) -> Self {
        self.rule().map_or_else(|| self.clone(), |rule| Self { end: self.end, ..rule.spelt_out(start).into() })
    }

    pub(crate) fn is_daily(&self) -> bool {
        self.rule() == Some(&Rule::every(1, Unit::Day))
    }
}

impl From<Rule> for Repeat {
    fn from(rule: Rule) -> Self {
        Pattern::Dates(Box::new(rule)).into()
    }
}

impl From<Pattern> for Repeat {
    fn from(pattern: Pattern) -> Self {
        Self { pattern, end: None }
    }
}

impl fmt::Display for Repeat {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let plural = |count: u32| if count == 1 { "" } else { "s" };
        match &self.pattern {
            Pattern::Dates(rule) => {
                let plain = NAMES.iter().find(|(_, unit)| **rule == Rule::every(1, *unit)).map(|(name, _)| *name);
                let name = plain.or((**rule == Rule::on(&WORKING_DAYS)).then_some("weekdays"));
                return match name.filter(|_| self.end.is_none()) {
                    Some(name) => formatter.write_str(name),
                    None => formatter.write_str(&rrule::write(rule, self.end)),
                };
            }
            Pattern::Times(count, unit) => write!(formatter, "{count} time{} a {}", plural(*count), unit.name())?,
            Pattern::AfterDone(count, unit) => {
                write!(formatter, "every {count} {}{} after done", unit.name(), plural(*count))?;
            }
        }
        match self.end {
            Some(End::Until(date)) => write!(formatter, " until {date}"),
            Some(End::Count(count)) => write!(formatter, " for {count} time{}", plural(count)),
            None => Ok(()),
        }
    }
}

// These two are serde's way to and from storage. Others have `Display` and `parse`.
#[doc(hidden)]
impl From<Repeat> for String {
    fn from(repeat: Repeat) -> Self {
        repeat.to_string()
    }
}

#[doc(hidden)]
impl TryFrom<String> for Repeat {
    type Error = Error;

    /// As it prints, it has no date that depends on today's.
    fn try_from(text: String) -> Result<Self, Error> {
        // The commonest by far, and read for each row of each view.
        if text == "daily" { Ok(Self::daily()) } else { Self::parse(&text, NaiveDate::default()) }
    }
}
