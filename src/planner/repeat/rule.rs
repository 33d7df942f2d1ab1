//! The dates of an RFC 5545 rule, with one difference: a day that a month lacks falls on its last.
//!
//! The `rrule` crate cannot make that exception, and counts from a rule's first date where this starts at any.
//! A property test holds the two to the same dates otherwise.

use chrono::{Datelike, Days, NaiveDate, Weekday};

use super::{Fault, Unit};

pub(crate) const WORKING_DAYS: [Weekday; 5] = [Weekday::Mon, Weekday::Tue, Weekday::Wed, Weekday::Thu, Weekday::Fri];

/// The calendar repeats after 400 years, so a rule with no date in as many periods as that has days has none.
const MOST_EMPTY_DAYS: i64 = 146_097;

/// Each list is sorted, and an empty one allows all. A negative number counts from the end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Rule {
    pub unit: Unit,
    pub interval: u32,
    /// Each with its place in the month or year, or 0 for every one.
    pub weekdays: Vec<(i32, Weekday)>,
    pub month_days: Vec<i32>,
    pub year_days: Vec<i32>,
    pub weeks: Vec<i32>,
    pub months: Vec<i32>,
    /// Which of each period's dates to keep.
    pub positions: Vec<i32>,
    pub week_start: Weekday,
}

impl Rule {
    pub fn every(interval: u32, unit: Unit) -> Self {
        let [month_days, year_days, weeks, months, positions] = Default::default();
        let (weekdays, week_start) = (Vec::new(), Weekday::Mon);
        Self { unit, interval, weekdays, month_days, year_days, weeks, months, positions, week_start }
    }

    pub fn on(weekdays: &[Weekday]) -> Self {
        Self { weekdays: weekdays.iter().map(|day| (0, *day)).collect(), ..Self::every(1, Unit::Week) }.tidy()
    }

    /// Whether it says no more than "every so many", and leaves its days to its first date.
    pub fn is_plain(&self) -> bool {
        *self == Self::every(self.interval, self.unit)
    }

    pub fn tidy(mut self) -> Self {
        self.weekdays.sort_by_key(|(place, day)| (*place < 0, *place, day.num_days_from_monday()));
        self.weekdays.dedup();
        for list in [&mut self.month_days, &mut self.year_days, &mut self.weeks, &mut self.months, &mut self.positions]
        {
            list.sort_by_key(|number| (*number < 0, *number));
            list.dedup();
        }
        self
    }

    /// 30 February is a slip, though 29 February and "the 31st of each month" are not.
    pub(super) fn check(&self) -> Result<(), Fault> {
        let length =
            |month: &i32| NaiveDate::from_ymd_opt(2000, *month as u32, 1).map_or(0, |day| day.num_days_in_month());
        let longest = self.months.iter().max_by_key(|month| length(month));
        match (self.month_days.iter().map(|day| day.unsigned_abs()).min(), longest) {
            (Some(day), Some(month)) if day > length(month).into() => Err(Fault::NoSuchDate(day, *month as u32)),
            _ => Ok(()),
        }
    }

    /// With what it leaves to its first date spelt out.
    pub fn spelt_out(&self, start: NaiveDate) -> Self {
        let mut rule = self.clone();
        if rule.weekdays.is_empty() && rule.month_days.is_empty() && rule.year_days.is_empty() {
            match rule.unit {
                Unit::Day => {}
                Unit::Week => rule.weekdays = vec![(0, start.weekday())],
                Unit::Year if !rule.weeks.is_empty() => rule.weekdays = vec![(0, start.weekday())],
                Unit::Month | Unit::Year => rule.month_days = vec![start.day() as i32],
            }
            if rule.unit == Unit::Year && rule.months.is_empty() && rule.weeks.is_empty() {
                rule.months = vec![start.month() as i32];
            }
        }
        rule
    }

    /// Its dates from `from` to `last`, when it began on `start`.
    pub fn dates(&self, start: NaiveDate, from: NaiveDate, last: NaiveDate) -> impl Iterator<Item = NaiveDate> + use<> {
        let (rule, from) = (self.spelt_out(start), from.max(start));
        let origin = rule.unit.around(start, rule.week_start).0;
        let periods_gone = match rule.unit {
            Unit::Day => (from - origin).num_days(),
            Unit::Week => (from - origin).num_weeks(),
            Unit::Month => {
                i64::from(from.year() - origin.year()) * 12 + i64::from(from.month()) - i64::from(origin.month())
            }
            Unit::Year => (from.year() - origin.year()).into(),
        };
        let mut period = u32::try_from(periods_gone).unwrap_or(0).next_multiple_of(rule.interval.max(1));
        let mut waiting = Vec::new();
        std::iter::from_fn(move || {
            let mut searched = 0;
            while waiting.is_empty() && searched <= MOST_EMPTY_DAYS {
                let first = if period == 0 { origin } else { rule.unit.after(origin, period)? };
                if first > last {
                    return None;
                }
                searched += rule.fill(first, &mut waiting);
                waiting.retain(|date| (from..=last).contains(date));
                period = period.checked_add(rule.interval.max(1))?;
            }
            waiting.pop()
        })
    }

    /// Puts in the dates of the period that begins on this day, latest first, and returns its length.
    fn fill(&self, first: NaiveDate, dates: &mut Vec<NaiveDate>) -> i64 {
        let last = self.unit.around(first, self.week_start).1;
        dates.extend(first.iter_days().take_while(|day| *day <= last).filter(|day| self.allows(*day)));
        let (count, mut place) = (dates.len() as u32, 0);
        dates.retain(|_| {
            place += 1;
            is_among(&self.positions, place, count)
        });
        dates.reverse();
        (last - first).num_days() + 1
    }

    fn allows(&self, date: NaiveDate) -> bool {
        let (month_length, year_length) = (u32::from(date.num_days_in_month()), 365 + u32::from(date.leap_year()));
        let is_month_day =
            |day: &i32| is_place((*day).clamp(-(month_length as i32), month_length as i32), date.day(), month_length);
        let (day, length) = match self.unit == Unit::Year && self.months.is_empty() {
            true => (date.ordinal(), year_length),
            false => (date.day(), month_length),
        };
        let (nth, more) = (day.div_ceil(7), (length - day) / 7);
        let is_weekday = |(place, weekday): &(i32, Weekday)| {
            *weekday == date.weekday() && (*place == 0 || is_place(*place, nth, nth + more))
        };
        is_among(&self.months, date.month(), 12)
            && is_among(&self.year_days, date.ordinal(), year_length)
            && (self.month_days.is_empty() || self.month_days.iter().any(is_month_day))
            && (self.weekdays.is_empty() || self.weekdays.iter().any(is_weekday))
            && (self.weeks.is_empty() || self.is_in_a_week(date))
    }

    /// A week belongs to the year that its fourth day is in.
    fn is_in_a_week(&self, date: NaiveDate) -> bool {
        let fourth = Unit::Week.around(date, self.week_start).0 + Days::new(3);
        let (week, days_left) = (fourth.ordinal().div_ceil(7), 365 + u32::from(fourth.leap_year()) - fourth.ordinal());
        is_among(&self.weeks, week, week + days_left / 7)
    }
}

fn is_place(wanted: i32, place: u32, count: u32) -> bool {
    wanted == place as i32 || wanted == place as i32 - count as i32 - 1
}

fn is_among(wanted: &[i32], place: u32, count: u32) -> bool {
    wanted.is_empty() || wanted.iter().any(|wanted| is_place(*wanted, place, count))
}
