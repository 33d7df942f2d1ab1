//! Repeats, in words.

use chrono::Weekday;

use super::words::{Cursor, digits, weekday};
use super::{Meaning, Recurring};
use crate::planner::repeat::{End, Fault, Pattern, Repeat, Rule, Unit, WORKING_DAYS};

const AFTER_DONE: &[&str] =
    &["after done", "after completion", "after completed", "after it is done", "after finishing", "from completion"];

impl From<Repeat> for Recurring {
    fn from(repeat: Repeat) -> Self {
        Self { repeat, target: None, lasts: None }
    }
}

impl Cursor<'_> {
    pub fn repeat(&mut self) -> Option<Meaning> {
        if self.attempt(Self::within_a_day).is_some() {
            return Some(Meaning::Repeat(Err(Fault::WithinADay)));
        }
        let readers =
            [Self::times_in_a_unit, Self::after_done, Self::every, Self::days_of_each_month, Self::without_every];
        let mut recurring: Recurring = match readers.into_iter().find_map(|read| self.attempt(read))? {
            Pattern::Times(times, Unit::Day) if times > 0 => {
                Recurring { target: Some(times).filter(|times| *times > 1), ..Repeat::daily().into() }
            }
            pattern => Repeat::from(pattern).into(),
        };
        self.attempt(|cursor| cursor.end(&mut recurring));
        Some(Meaning::Repeat(recurring.repeat.check().map(|()| recurring)))
    }

    pub fn one_weekday(&mut self) -> Option<Recurring> {
        Some(Repeat::from(Rule::on(&[self.weekday()?])).into())
    }

    pub fn end(&mut self, recurring: &mut Recurring) -> Option<()> {
        if self.skip(&["until", "till", "ending on", "ending"]) {
            recurring.repeat.end = Some(End::Until(self.date()?));
        } else if let Some(length) = self.attempt(|cursor| cursor.word(&["for"]).and_then(|_| cursor.length())) {
            recurring.lasts = Some(length);
        } else {
            self.skip(&["for"]);
            let count = self.number()?;
            recurring.repeat.end = self.word(&["times", "time"]).map(|_| Some(End::Count(count)))?;
        }
        self.only_at_end = false;
        Some(())
    }

    fn within_a_day(&mut self) -> Option<()> {
        self.only_at_end = self.skip(&["hourly"]);
        if !self.only_at_end {
            self.word(&["every", "each"])?;
            self.interval();
            self.word(&["hour", "hours", "hrs", "minute", "minutes", "min", "mins", "seconds"])?;
        }
        Some(())
    }

    fn interval(&mut self) -> Option<u32> {
        if self.skip(&["other"]) { Some(2) } else { self.number() }
    }

    fn times_in_a_unit(&mut self) -> Option<Pattern> {
        let count = match self.word(&["once", "twice", "thrice"]) {
            Some("once") => 1,
            Some("twice") => 2,
            Some(_) => 3,
            None => self.take(|word| digits(word.strip_suffix(['x', '×'])?)).or_else(|| {
                let count = self.number()?;
                self.word(&["times", "time", "x", "days"]).map(|_| count)
            })?,
        };
        let unit = match self.word(&["daily", "weekly", "monthly"]) {
            Some("daily") => Unit::Day,
            Some("weekly") => Unit::Week,
            Some(_) => Unit::Month,
            None => self.word(&["a", "per", "each", "every"]).and_then(|_| self.take(Unit::named))?,
        };
        match unit {
            Unit::Year => (count == 1).then(|| dates(Rule::every(1, unit))),
            _ => Some(Pattern::Times(count, unit)),
        }
    }

    fn after_done(&mut self) -> Option<Pattern> {
        let count = match self.skip(&["every", "each"]) {
            true => self.interval().unwrap_or(1),
            false if self.skip(&["a"]) => 1,
            false => self.number()?,
        };
        let unit = self.unit()?;
        self.word(AFTER_DONE).map(|_| Pattern::AfterDone(count, unit))
    }

    fn every(&mut self) -> Option<Pattern> {
        self.word(&["every", "each"])?;
        let rule = (self.attempt(Self::day_of_year))
            .or_else(|| self.attempt(Self::units))
            .or_else(|| self.attempt(Self::days_apart))
            .or_else(|| self.attempt(Self::days_of_month).map(|rule| self.of_the_month(rule).0))?;
        self.only_at_end = false;
        Some(dates(rule))
    }

    /// What follows "every": "3 days", "other Friday", "month on the 20th".
    fn units(&mut self) -> Option<Rule> {
        let interval = self.interval();
        if let Some(days) = self.attempt(Self::weekdays) {
            return Some(Rule { interval: interval.unwrap_or(1), ..Rule::on(&days) });
        }
        let (times, unit) = match self.word(&["morning", "afternoon", "evening", "night", "fortnight", "quarter"]) {
            Some("fortnight") => (2, Unit::Week),
            Some("quarter") => (3, Unit::Month),
            Some(_) => (1, Unit::Day),
            None => (1, self.unit()?),
        };
        Some(self.on_days(interval.unwrap_or(1).saturating_mul(times), unit))
    }

    /// Straight after "every", "2nd day" is every other one, unless "of the month" follows.
    fn days_apart(&mut self) -> Option<Rule> {
        let interval = self.ordinal().filter(|place| (2..=31).contains(place))?;
        self.word(&["day"])?;
        (!self.is_before_the_month()).then(|| Rule::every(interval, Unit::Day))
    }

    /// With the days that may follow: "on Monday", "on the last Friday", "on 3 March".
    fn on_days(&mut self, interval: u32, unit: Unit) -> Rule {
        let days = self.attempt(|cursor| {
            cursor.word(&["on"])?;
            cursor.only_at_end = false;
            match unit {
                Unit::Day => None,
                Unit::Week => cursor.weekdays().map(|days| Rule::on(&days)),
                Unit::Month => cursor.days_of_month(),
                Unit::Year => cursor.day_of_year(),
            }
        });
        Rule { interval, ..days.unwrap_or(Rule::every(1, unit)) }
    }

    fn day_of_year(&mut self) -> Option<Rule> {
        let (day, month) = self.day_and_month()?;
        self.only_at_end = false;
        Some(Rule { months: vec![month as i32], month_days: vec![day as i32], ..Rule::every(1, Unit::Year) })
    }

    /// "1st and 15th", "last day", "2nd and 4th Tuesday".
    fn days_of_month(&mut self) -> Option<Rule> {
        let places = self.list(|cursor| {
            cursor.skip(&["the"]);
            if cursor.skip(&["last"]) {
                Some(-1)
            } else {
                cursor.ordinal().filter(|day| (1..=31).contains(day)).map(|day| day as i32)
            }
        })?;
        let monthly = Rule::every(1, Unit::Month);
        if let Some(day) = self.weekday() {
            let weekdays = places.iter().map(|place| (*place, day)).collect();
            return places.iter().all(|place| *place <= 5).then_some(Rule { weekdays, ..monthly });
        }
        (self.skip(&["day"]) || self.is_before_the_month() || self.is_before_a_break())
            .then_some(Rule { month_days: places, ..monthly })
    }

    fn is_before_the_month(&self) -> bool {
        let mut ahead = *self;
        ahead.of_the_month(Rule::every(1, Unit::Month)).1
    }

    /// Also says whether those words were there.
    fn of_the_month(&mut self, rule: Rule) -> (Rule, bool) {
        let interval = self.attempt(|cursor| {
            cursor.word(&["of the", "of every", "of each"])?;
            let interval = cursor.interval().unwrap_or(1);
            cursor.word(&["month", "months"]).map(|_| interval)
        });
        (Rule { interval: interval.unwrap_or(rule.interval), ..rule }, interval.is_some())
    }

    /// "The last Friday of the month".
    fn days_of_each_month(&mut self) -> Option<Pattern> {
        self.skip(&["on"]);
        let rule = self.days_of_month()?;
        let (rule, is_monthly) = self.of_the_month(rule);
        is_monthly.then(|| dates(rule))
    }

    fn without_every(&mut self) -> Option<Pattern> {
        let names = [
            ("daily", 1, Unit::Day),
            ("everyday", 1, Unit::Day),
            ("nightly", 1, Unit::Day),
            ("weekly", 1, Unit::Week),
            ("fortnightly", 2, Unit::Week),
            ("monthly", 1, Unit::Month),
            ("quarterly", 3, Unit::Month),
            ("yearly", 1, Unit::Year),
            ("annually", 1, Unit::Year),
        ];
        if let Some((_, interval, unit)) = self.take(|word| names.into_iter().find(|(name, ..)| *name == word)) {
            self.only_at_end = true;
            return Some(dates(self.on_days(interval, unit)));
        }
        let is_led = self.skip(&["on"]);
        let (start, first) = (self.at, &self.peek()?.lower);
        let days = self.weekdays()?;
        let is_one_word = self.at == start + 1;
        self.only_at_end = is_one_word && !is_led;
        // One weekday is a date, and so may "weekend" be.
        let is_one_day = is_one_word && (weekday(first).is_some() || matches!(first.as_str(), "weekday" | "weekend"));
        (!is_one_day).then(|| dates(Rule::on(&days)))
    }

    /// "mon wed fri", "Mondays and Thursdays", "mon-fri", "mon/thu", "weekdays".
    fn weekdays(&mut self) -> Option<Vec<Weekday>> {
        let one = |word: &str| weekday(word).or_else(|| weekday(word.strip_suffix('s').filter(|day| day.len() > 5)?));
        let span = |first: Weekday, last: Weekday| {
            std::iter::successors(Some(first), |day| (*day != last).then(|| day.succ())).collect::<Vec<_>>()
        };
        let some = |cursor: &mut Self| {
            let spelt = cursor.attempt(|cursor| {
                let first = cursor.weekday()?;
                cursor.word(&["to", "through", "-"]).and_then(|_| Some(span(first, cursor.weekday()?)))
            });
            spelt.or_else(|| {
                cursor.take(|word| match (word, word.split_once(['-', '–'])) {
                    ("weekday" | "weekdays" | "workday" | "workdays", _) => Some(WORKING_DAYS.to_vec()),
                    ("weekend" | "weekends", _) => Some(vec![Weekday::Sat, Weekday::Sun]),
                    (_, Some((first, last))) => Some(span(one(first)?, one(last)?)),
                    _ => word.split(['/', ',']).map(one).collect(),
                })
            })
        };
        Some(self.list(some)?.concat())
    }
}

fn dates(rule: Rule) -> Pattern {
    Pattern::Dates(Box::new(rule.tidy()))
}
