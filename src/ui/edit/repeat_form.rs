//! A repeat as the controls of its sheet hold it.

use chrono::{Datelike, NaiveDate, Weekday};

use crate::error::{Error, Result, excerpt};
use crate::planner::repeat::{End, Pattern};
use crate::planner::{Repeat, Rule, Unit};
use crate::text::text;

/// A family of repeats, with controls of its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Way {
    Never,
    Daily,
    Weekly,
    Times,
    Monthly,
    Yearly,
    AfterDone,
    /// Whatever the others cannot say.
    Typed,
}

pub(super) const WAYS: [(Way, &str); 8] = [
    (Way::Never, "never"),
    (Way::Daily, "daily"),
    (Way::Weekly, "weekly"),
    (Way::Times, "times"),
    (Way::Monthly, "monthly"),
    (Way::Yearly, "yearly"),
    (Way::AfterDone, "after-done"),
    (Way::Typed, "typed"),
];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ending {
    Never,
    OnADate,
    AfterSoMany,
}

/// Each way's controls keep their values while another is chosen.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct RepeatForm {
    pub way: Way,
    /// The interval, or the number of times.
    pub count: String,
    /// What the times are in, or what is counted after a tick.
    pub unit: Unit,
    pub weekdays: Vec<Weekday>,
    pub is_by_weekday: bool,
    /// -1 for the last, as with `place`.
    pub month_day: i32,
    pub place: i32,
    pub weekday: Weekday,
    pub month: i32,
    pub typed: String,
    pub ending: Ending,
    pub last_day: NaiveDate,
    pub times_in_all: String,
}

impl RepeatForm {
    /// What the repeat leaves open is taken from its first date.
    pub fn of(repeat: Option<&Repeat>, start: NaiveDate, today: NaiveDate) -> Self {
        let day = start.max(today);
        let blank = Self {
            way: Way::Never,
            count: 1.to_string(),
            unit: Unit::Week,
            weekdays: vec![day.weekday()],
            is_by_weekday: false,
            month_day: day.day() as i32,
            place: if day.day() > 28 { -1 } else { day.day0() as i32 / 7 + 1 },
            weekday: day.weekday(),
            month: day.month() as i32,
            typed: String::new(),
            ending: Ending::Never,
            last_day: Unit::Month.after(day, 1).unwrap_or(day),
            times_in_all: 10.to_string(),
        };
        let Some(repeat) = repeat else { return blank };
        let blank = match repeat.end {
            Some(End::Until(last_day)) => Self { ending: Ending::OnADate, last_day, ..blank },
            Some(End::Count(count)) => Self { ending: Ending::AfterSoMany, times_in_all: count.to_string(), ..blank },
            None => blank,
        };
        let pattern = repeat.spelt_out(start).pattern;
        let form = match &pattern {
            Pattern::Times(count, unit) => {
                Self { way: Way::Times, count: count.to_string(), unit: *unit, ..blank.clone() }
            }
            Pattern::AfterDone(count, unit) => {
                Self { way: Way::AfterDone, count: count.to_string(), unit: *unit, ..blank.clone() }
            }
            Pattern::Dates(rule) => blank.clone().nearest_to(rule),
        };
        match form.pattern() {
            Ok(Some(own)) if own == pattern && form.is_offered() => form,
            _ => Self { way: Way::Typed, typed: repeat.to_string(), ending: Ending::Never, ..blank },
        }
    }

    fn nearest_to(mut self, rule: &Rule) -> Self {
        self.way = match rule.unit {
            Unit::Day => Way::Daily,
            Unit::Week => Way::Weekly,
            Unit::Month => Way::Monthly,
            Unit::Year => Way::Yearly,
        };
        self.count = rule.interval.to_string();
        self.month_day = rule.month_days.first().copied().unwrap_or(self.month_day);
        self.month = rule.months.first().copied().unwrap_or(self.month);
        match rule.weekdays.first() {
            Some((0, _)) => self.weekdays = rule.weekdays.iter().map(|(_, day)| *day).collect(),
            Some((place, weekday)) => (self.is_by_weekday, self.place, self.weekday) = (true, *place, *weekday),
            None => {}
        }
        self
    }

    pub fn month_days() -> impl Iterator<Item = i32> {
        (1..=31).chain([-1])
    }

    pub fn places() -> impl Iterator<Item = i32> {
        (1..=4).chain([-1])
    }

    fn is_offered(&self) -> bool {
        Self::month_days().any(|day| day == self.month_day) && Self::places().any(|place| place == self.place)
    }

    /// With the number that most people mean by that way.
    pub fn choose(&mut self, way: Way) {
        if way != self.way {
            let (count, unit) = match way {
                Way::Times => (3, Unit::Week),
                Way::AfterDone => (7, Unit::Day),
                _ => (1, Unit::Week),
            };
            (self.way, self.count, self.unit) = (way, count.to_string(), unit);
        }
    }

    pub fn toggle(&mut self, day: Weekday) {
        match self.weekdays.iter().position(|other| *other == day) {
            Some(index) => _ = self.weekdays.remove(index),
            None => self.weekdays.push(day),
        }
    }

    fn pattern(&self) -> Result<Option<Pattern>> {
        let every = |unit| Ok::<_, Error>(Rule::every(number(&self.count)?, unit));
        let in_month = |rule: Rule| match self.is_by_weekday {
            true => Rule { weekdays: vec![(self.place, self.weekday)], ..rule },
            false => Rule { month_days: vec![self.month_day], ..rule },
        };
        let rule = match self.way {
            Way::Never | Way::Typed => return Ok(None),
            Way::Times => return Ok(Some(Pattern::Times(number(&self.count)?, self.unit))),
            Way::AfterDone => return Ok(Some(Pattern::AfterDone(number(&self.count)?, self.unit))),
            Way::Daily => every(Unit::Day)?,
            Way::Weekly if self.weekdays.is_empty() => return Err(Error::refused(text!("error-no-weekday"))),
            Way::Weekly => Rule { interval: number(&self.count)?, ..Rule::on(&self.weekdays) },
            Way::Monthly => in_month(every(Unit::Month)?),
            Way::Yearly => in_month(Rule { months: vec![self.month], ..every(Unit::Year)? }),
        };
        Ok(Some(Pattern::Dates(Box::new(rule))))
    }

    pub fn repeat(&self, today: NaiveDate) -> Result<Option<Repeat>> {
        match self.way {
            Way::Typed if self.typed.trim().is_empty() => return Err(Error::refused(text!("error-no-rule"))),
            Way::Typed => return Repeat::parse(&self.typed, today).map(Some),
            _ => {}
        }
        let Some(pattern) = self.pattern()? else { return Ok(None) };
        let end = match self.ending {
            Ending::Never => None,
            Ending::OnADate => Some(End::Until(self.last_day)),
            Ending::AfterSoMany => Some(End::Count(number(&self.times_in_all)?)),
        };
        let repeat = Repeat { pattern, end };
        repeat.check()?;
        Ok(Some(repeat))
    }
}

fn number(typed: &str) -> Result<u32> {
    typed.trim().parse().map_err(|_| Error::refused(text!("error-count", typed = excerpt(typed))))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::date;

    #[test]
    fn every_repeat_opens_in_the_controls_that_fit_it_and_comes_back_the_same() {
        let today = date("2027-03-01");
        for (typed, way) in [
            ("daily", Way::Daily),
            ("every 3 days for 10 times", Way::Daily),
            ("weekly", Way::Weekly),
            ("weekdays", Way::Weekly),
            ("FREQ=WEEKLY;INTERVAL=2;BYDAY=MO,TH;UNTIL=20271224", Way::Weekly),
            ("3 times a month", Way::Times),
            ("monthly", Way::Monthly),
            ("FREQ=MONTHLY;BYMONTHDAY=-1", Way::Monthly),
            ("FREQ=MONTHLY;INTERVAL=3;BYDAY=-1FR", Way::Monthly),
            ("yearly", Way::Yearly),
            ("FREQ=YEARLY;BYMONTH=11;BYDAY=4TH", Way::Yearly),
            ("every 2 weeks after done", Way::AfterDone),
            ("FREQ=MONTHLY;BYMONTHDAY=1,15;COUNT=4", Way::Typed),
            ("FREQ=MONTHLY;BYMONTHDAY=-3", Way::Typed),
            ("FREQ=MONTHLY;BYDAY=5FR", Way::Typed),
            ("FREQ=DAILY;BYMONTH=1", Way::Typed),
        ] {
            let repeat = Repeat::parse(typed, today).unwrap();
            let form = RepeatForm::of(Some(&repeat), today, today);
            assert_eq!(form.way, way, "{typed}");
            assert_eq!(form.repeat(today).unwrap().unwrap().spelt_out(today), repeat.spelt_out(today), "{typed}");
        }
    }

    #[test]
    fn controls_that_make_no_repeat_say_why() {
        let today = date("2027-03-01");
        let form = |way| RepeatForm { way, ..RepeatForm::of(None, today, today) };
        for (form, cause) in [
            (RepeatForm { count: "x".into(), ..form(Way::Daily) }, "“x” is not a whole number"),
            (RepeatForm { count: "0".into(), ..form(Way::Daily) }, "from 1 to 10,000"),
            (RepeatForm { count: "8".into(), ..form(Way::Times) }, "from 1 to 7"),
            (RepeatForm { weekdays: Vec::new(), ..form(Way::Weekly) }, "at least one day"),
            (RepeatForm { month: 2, month_day: 30, ..form(Way::Yearly) }, "February has no day 30"),
            (RepeatForm { typed: "FREQ=HOURLY".into(), ..form(Way::Typed) }, "within a day"),
        ] {
            let refusal = form.repeat(today).unwrap_err().to_string();
            assert!(refusal.contains(cause), "{refusal}");
        }
    }
}
