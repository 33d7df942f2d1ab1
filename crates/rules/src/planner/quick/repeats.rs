//! Repeats, in words.

use chrono::Weekday;

use super::Recurring;
use super::amendments::Amendment;
use super::cursor::Cursor;
use super::dates::WORKDAY;
use super::notes::RequiredPosition;
use super::words::{digits, weekday};
use crate::planner::repeat::{Pattern, Repeat, RepeatError, Rule, Unit, WORKING_DAYS};

const ADVERBS: [(&str, u32, Unit); 10] = [
    ("daily", 1, Unit::Day),
    ("everyday", 1, Unit::Day),
    ("nightly", 1, Unit::Day),
    ("weekly", 1, Unit::Week),
    ("fortnightly", 2, Unit::Week),
    // "Biweekly" alone is ambiguous, but with a weekday it means every 2 weeks.
    ("biweekly", 2, Unit::Week),
    ("monthly", 1, Unit::Month),
    ("quarterly", 3, Unit::Month),
    ("yearly", 1, Unit::Year),
    ("annually", 1, Unit::Year),
];

impl From<Repeat> for Recurring {
    fn from(repeat: Repeat) -> Self {
        Self { repeat, target: None, lasts: None, waits: false }
    }
}

impl Cursor<'_> {
    pub fn repeat(&mut self) -> Option<Result<Recurring, RepeatError>> {
        self.counts(RequiredPosition::Anywhere);
        if self.attempt(Self::within_a_day).is_some() {
            return Some(Err(RepeatError::WithinADay));
        }
        self.skip(&["repeating", "repeats", "recurring"]);
        let is_after_done = self.sees(|cursor| cursor.word(&["every!"]));
        let readers = [
            Self::parts_of_each_day,
            Self::times_in_a_unit,
            Self::after_done,
            Self::every,
            Self::days_of_each_month,
            Self::without_every,
            Self::amount_a_day,
        ];
        let recurring: Recurring = match readers.into_iter().find_map(|read| self.attempt(read))? {
            Pattern::Times(times, Unit::Day) if times > 0 => {
                Recurring { target: Some(times).filter(|times| *times > 1), ..Repeat::daily().into() }
            }
            pattern => Repeat::from(pattern).into(),
        };
        if is_after_done {
            recurring.amended(&Amendment::AfterDone)
        } else {
            Some(recurring.repeat.check().map(|()| recurring))
        }
    }

    pub fn one_weekday(&mut self) -> Option<Recurring> {
        Some(Repeat::from(Rule::on(&[self.weekday()?])).into())
    }

    fn within_a_day(&mut self) -> Option<()> {
        if self.skip(&["hourly"]) {
            self.counts(RequiredPosition::BeforeABreak);
            return Some(());
        }
        self.word(&["every", "each", "every!"])?;
        self.attempt(Self::minutes).map(drop).or_else(|| {
            self.take(|word| digits(word.split_once('-')?.0)).or_else(|| self.interval());
            self.skip(&["few", "couple of"]);
            self.word(&["hour", "hours", "minute", "minutes", "seconds"]).map(drop)
        })
    }

    fn interval(&mut self) -> Option<u32> {
        if self.skip(&["other", "alternate", "couple of"]) { Some(2) } else { self.number() }
    }

    /// "Every morning and evening" is twice a day.
    fn parts_of_each_day(&mut self) -> Option<Pattern> {
        if !self.skip(&["every", "each", "daily", "every day", "twice a day", "twice daily"]) {
            self.counts(RequiredPosition::AtTheEnd);
        }
        self.skip(&["day"]);
        let parts = self.list(|cursor| {
            cursor.skip(&["every", "each"]);
            cursor.named_part().map(drop).or_else(|| cursor.word(&["noon", "bedtime"]).map(drop))
        })?;
        self.skip(&["every day", "daily"]);
        (parts.len() > 1).then_some(Pattern::Times(parts.len() as u32, Unit::Day))
    }

    fn times_in_a_unit(&mut self) -> Option<Pattern> {
        let count = match self.word(&["once", "twice", "thrice"]) {
            Some("once") => 1,
            Some("twice") => 2,
            Some(_) => 3,
            None => {
                // "3x/week".
                let joined = |word: &str| {
                    let (count, unit) = word.split_once("x/")?;
                    Some(Pattern::Times(digits(count)?, Unit::named(super::vocabulary::usual_spelling(unit))?))
                };
                if let Some(pattern) = self.take(joined) {
                    return Some(pattern).filter(|pattern| !matches!(pattern, Pattern::Times(_, Unit::Year)));
                }
                self.take(|word| digits(word.strip_suffix(['x', '×']).or(word.strip_prefix('x'))?)).or_else(|| {
                    let count = self.number()?;
                    self.word(&["times", "time", "x", "days", "nights", "mornings", "evenings"]).map(|_| count)
                })?
            }
        };
        let unit = match self.word(&["daily", "weekly", "monthly"]) {
            Some("daily") => Some(Unit::Day),
            Some("weekly") => Some(Unit::Week),
            Some(_) => Some(Unit::Month),
            None => self.word(&["a", "per", "each", "every", "/"]).map(|_| self.take(Unit::named))?,
        };
        match unit {
            Some(Unit::Year) => (count == 1).then(|| dates(self.on_days(1, Unit::Year))),
            Some(unit) if count == 1 && unit != Unit::Day && !self.clone().on_days(1, unit).is_plain() => {
                Some(dates(self.on_days(1, unit)))
            }
            Some(unit) => Some(Pattern::Times(count, unit)),
            // "Once a fortnight", "once every 3 weeks".
            None => self.units().filter(|_| count == 1).map(dates),
        }
    }

    fn after_done(&mut self) -> Option<Pattern> {
        let (count, unit) = self.length()?;
        self.says_after_done().map(|()| Pattern::AfterDone(count, unit))
    }

    fn every(&mut self) -> Option<Pattern> {
        if !self.sees(|cursor| cursor.skip(&["on alternate", "alternate"]).then_some(())) {
            self.word(&["every single", "every", "each", "every!"])?;
        }
        self.skip(&["on"]);
        let rule = (self.attempt(Self::day_of_year))
            .or_else(|| self.attempt(Self::units))
            .or_else(|| self.attempt(Self::units_apart))
            .or_else(|| self.attempt(Self::days_in_figures))
            .or_else(|| {
                let rule = self.days_of_month()?;
                let is_whole = self.is_before_the_month() || self.is_before_a_break() || !self.follows_an_ordinal();
                is_whole.then(|| self.of_the_month(rule).0)
            })?;
        self.attempt(Self::part_of_day);
        self.counts(RequiredPosition::Anywhere);
        Some(dates(rule))
    }

    fn follows_an_ordinal(&self) -> bool {
        Self { at: self.at - 1, ..*self }
            .sees(|cursor| cursor.ordinal().map(drop).or_else(|| cursor.word(&["last"]).map(drop)))
    }

    /// What follows "every": "3 days", "other Friday", "month on the 20th".
    fn units(&mut self) -> Option<Rule> {
        if let Some((count, unit)) = self.attempt(Self::length) {
            return Some(self.on_days(count, unit));
        }
        let interval = self.interval();
        if let Some(days) = self.attempt(Self::weekdays) {
            // "Every 2 weekdays" counts working days, which no rule can.
            let counts_days = interval.is_some() && days == WORKING_DAYS;
            return (!counts_days).then(|| Rule { interval: interval.unwrap_or(1), ..Rule::on(&days) });
        }
        let (times, unit) = match self.word(&["fortnight", "quarter"]) {
            Some("fortnight") => (2, Unit::Week),
            Some(_) => (3, Unit::Month),
            None if self.attempt(Self::part_of_day).is_some() => (1, Unit::Day),
            None => (1, self.unit()?),
        };
        Some(self.on_days(interval.unwrap_or(1).saturating_mul(times), unit))
    }

    /// Straight after "every", "2nd day" is every other one, unless "of the month" follows.
    fn units_apart(&mut self) -> Option<Rule> {
        let interval = self.ordinal().filter(|place| (2..=31).contains(place))?;
        let unit = self.take(Unit::named)?;
        (!self.is_before_the_month()).then(|| self.on_days(interval, unit))
    }

    /// "Every 1, 15".
    fn days_in_figures(&mut self) -> Option<Rule> {
        let day = |word: &str| digits(word).filter(|day| (1..=31).contains(day)).map(|day| day as i32);
        let days =
            self.list(|cursor| cursor.take(|word| word.split(',').map(day).collect::<Option<Vec<_>>>()))?.concat();
        (days.len() > 1 && self.is_before_a_break()).then(|| Rule { month_days: days, ..Rule::every(1, Unit::Month) })
    }

    /// With the days that may follow: "on Monday", "on the last Friday", "on 3 March".
    fn on_days(&mut self, interval: u32, unit: Unit) -> Rule {
        let days = self.attempt(|cursor| {
            let is_led = cursor.skip(&["on a", "on", "by"]);
            let days = match unit {
                Unit::Day if interval == 1 => {
                    cursor.weekdays().filter(|days| days.len() > 1).map(|days| Rule::on(&days))
                }
                Unit::Day => None,
                Unit::Week => cursor.weekdays().map(|days| Rule::on(&days)),
                Unit::Month => cursor.days_of_month().filter(|_| !cursor.sees(Self::month) && !cursor.is_before_of()),
                Unit::Year => cursor.day_of_year(),
            };
            cursor.attempt(Self::part_of_day);
            cursor.counts(RequiredPosition::Anywhere);
            days.filter(|_| is_led || cursor.is_before_a_break())
        });
        Rule { interval, ..days.unwrap_or(Rule::every(1, unit)) }
    }

    fn is_before_of(&self) -> bool {
        self.sees(|cursor| cursor.word(&["of"]).and_then(|_| cursor.month()))
    }

    fn day_of_year(&mut self) -> Option<Rule> {
        let (day, month) = self.attempt(Self::day_and_month).or_else(|| {
            use chrono::Datelike;
            let is_in_figures = self.peek()?.lower.matches('/').count() == 1;
            let date = if is_in_figures { self.calendar_date() } else { self.holiday() }?;
            Some((date.day(), date.month()))
        })?;
        Some(Rule { months: vec![month as i32], month_days: vec![day as i32], ..Rule::every(1, Unit::Year) })
    }

    /// "1st and 15th", "last day", "2nd and 4th Tuesday", "last working day".
    pub fn days_of_month(&mut self) -> Option<Rule> {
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
        if self.skip(WORKDAY) {
            return Some(Rule { weekdays: Rule::on(&WORKING_DAYS).weekdays, positions: places, ..monthly });
        }
        self.skip(&["day"]);
        Some(Rule { month_days: places, ..monthly })
    }

    fn is_before_the_month(&self) -> bool {
        self.clone().of_the_month(Rule::every(1, Unit::Month)).1
    }

    /// Reads "of the month", "every other month" or "in May". Returns the rule, and whether such words were found.
    fn of_the_month(&mut self, rule: Rule) -> (Rule, bool) {
        let interval = self.attempt(|cursor| {
            if cursor.skip(&["monthly", "of month"]) {
                return Some(1);
            }
            cursor.word(&["of the", "of every", "of each", "in the", "in every", "in each", "every", "each"])?;
            let interval = cursor.interval().unwrap_or(1);
            cursor.word(&["month", "months"]).map(|_| interval)
        });
        let is_led = self.words[..self.at].iter().rev().take(4).any(|word| word.lower == "every");
        let month = self.attempt(|cursor| cursor.word(&["in", "of"]).and_then(|_| cursor.month()).filter(|_| is_led));
        match month {
            Some(month) => (Rule { unit: Unit::Year, months: vec![month as i32], ..rule }, true),
            None => (Rule { interval: interval.unwrap_or(rule.interval), ..rule }, interval.is_some()),
        }
    }

    /// "The last Friday of the month", "at the end of every month".
    fn days_of_each_month(&mut self) -> Option<Pattern> {
        self.skip(&["on", "by", "at", "due on", "due"]);
        let edge = self.attempt(|cursor| {
            cursor.skip(&["the"]);
            let day = if cursor.word(&["end", "start", "beginning"])? == "end" { -1 } else { 1 };
            cursor.sees(|cursor| cursor.word(&["of every", "of each"])).then_some(day)
        });
        let rule = edge.map(|day| Rule { month_days: vec![day], ..Rule::every(1, Unit::Month) });
        let rule = rule.or_else(|| self.days_of_month())?;
        let (rule, is_monthly) = self.of_the_month(rule);
        is_monthly.then(|| dates(rule))
    }

    fn without_every(&mut self) -> Option<Pattern> {
        if let Some((name, interval, unit)) = self.take(|word| ADVERBS.into_iter().find(|(name, ..)| *name == word)) {
            self.notes.part = (name == "nightly").then_some(crate::planner::quick::notes::DayPart::Night);
            self.counts(RequiredPosition::BeforeABreak);
            return Some(dates(self.on_days(interval, unit)));
        }
        let is_led = self.skip(&["on", "at"]);
        let (start, first) = (self.at, &self.peek()?.lower);
        let days = self.weekdays()?;
        let is_one_word = self.at == start + 1;
        // One weekday is a date, and so may "weekend" be, unless "mornings" or "weekly" follows.
        let is_one_day = is_one_word && (weekday(first).is_some() || matches!(first.as_str(), "weekday" | "weekend"))
            || first.ends_with("day") && weekday(first).is_none() && days == WORKING_DAYS && !first.contains('-')
            || self.words[self.at - 1].lower == "day";
        let is_plural = self.peek().is_some_and(|word| word.lower.ends_with('s')) && self.sees(Self::named_part);
        self.attempt(Self::part_of_day);
        let interval = self.attempt(|cursor| {
            let adverb = cursor.word(&["weekly", "fortnightly"]).map(|name| 1 + u32::from(name != "weekly"));
            let every = |cursor: &mut Self| cursor.word(&["every", "each"]).and_then(|_| cursor.units());
            adverb.or_else(|| {
                every(cursor).filter(|rule| rule.unit == Unit::Week && rule.is_plain()).map(|rule| rule.interval)
            })
        });
        self.counts(if is_one_word && !is_led && interval.is_none() {
            RequiredPosition::BeforeABreak
        } else {
            RequiredPosition::Anywhere
        });
        let rule = Rule { interval: interval.unwrap_or(1), ..Rule::on(&days) };
        (!is_one_day || is_plural || interval.is_some()).then(|| dates(rule))
    }

    /// "10000 steps a day".
    fn amount_a_day(&mut self) -> Option<Pattern> {
        self.follows_an_amount().then(|| self.word(&["a day", "per day", "a night", "per night"]))??;
        self.counts(RequiredPosition::BeforeABreak);
        Some(Repeat::daily().pattern)
    }

    pub fn follows_an_amount(&self) -> bool {
        let is_an_amount = |at: usize| {
            self.words[at].lower.contains(|digit: char| digit.is_ascii_digit())
                || Self { at, ..*self }.sees(Self::number)
        };
        (self.at.saturating_sub(4)..self.at).any(is_an_amount)
    }

    /// "mon wed fri", "Mondays and Thursdays", "mon-fri", "mon/thu", "weekdays".
    pub fn weekdays(&mut self) -> Option<Vec<Weekday>> {
        let one = |word: &str| weekday(word).or_else(|| weekday(word.strip_suffix('s').filter(|day| day.len() > 5)?));
        let span = |first: Weekday, last: Weekday| {
            std::iter::successors(Some(first), |day| (*day != last).then(|| day.succ())).collect::<Vec<_>>()
        };
        let some = |cursor: &mut Self| {
            let spelt = cursor.attempt(|cursor| {
                let first = cursor.take(one)?;
                cursor.word(&["to", "through", "-"]).and_then(|_| Some(span(first, cursor.take(one)?)))
            });
            spelt.or_else(|| cursor.word(WORKDAY).map(|_| WORKING_DAYS.to_vec())).or_else(|| {
                cursor.take(|word| match (word, word.split_once('-')) {
                    ("weekend" | "weekends", _) => Some(vec![Weekday::Sat, Weekday::Sun]),
                    ("m-f", _) => Some(WORKING_DAYS.to_vec()),
                    ("mwf" | "m/w/f", _) => Some(vec![Weekday::Mon, Weekday::Wed, Weekday::Fri]),
                    (_, Some((first, last))) => Some(span(one(first)?, one(last)?)),
                    _ => word.split(['/', ',', '&', '+']).map(one).collect(),
                })
            })
        };
        Some(self.list(some)?.concat())
    }
}

fn dates(rule: Rule) -> Pattern {
    Pattern::Dates(Box::new(rule.tidy()))
}
