//! Dates in words that count from today, or from another date.

use chrono::{Datelike, Days, Months, NaiveDate, Weekday};

use super::cursor::Cursor;
use super::notes::{DayPart, DoubtfulDate, RequiredPosition};
use super::words::digits;
use crate::planner::repeat::WORKING_DAYS;
use crate::planner::{Due, Rule, Unit, validate};

const LEADS: &[&str] = &[
    "due on",
    "due by",
    "due before",
    "due for",
    "starting on",
    "starting from",
    "starts on",
    "beginning on",
    "on or before",
    "no later than",
    "on",
    "by",
    "due",
    "before",
    "starting",
    "beginning",
    "from",
];
pub(super) const WORKDAY: &[&str] = &[
    "working day",
    "business day",
    "work day",
    "week day",
    "workday",
    "weekday",
    "working days",
    "business days",
    "work days",
    "week days",
    "workdays",
    "weekdays",
];

impl Cursor<'_> {
    pub fn due(&mut self) -> Option<Due> {
        if self.skip(&["someday", "some day"]) {
            self.counts(RequiredPosition::BeforeABreak);
            return Some(Due::Someday);
        }
        if self.skip(&["first thing"]) {
            self.notes.part = Some(DayPart::Morning);
        }
        let start = self.at;
        let lead = self.word(LEADS).or_else(|| self.word(&["for"]));
        // In "Put the oven on tomorrow", the "on" belongs to the title.
        if lead == Some("on")
            && self.sees(|cursor| cursor.word(&["today", "tonight", "tomorrow", "this"]))
            && !self.sees(|cursor| cursor.word(&["this"]).and_then(|_| cursor.weekday()))
        {
            return None;
        }
        let date = match lead {
            Some("for") => {
                self.date().filter(|_| self.notes.firmness == RequiredPosition::UnlessANoun && self.is_before_a_break())
            }
            Some(_) => self.date_after_a_lead(),
            None => {
                self.attempt(Self::date).or_else(|| self.attempt(Self::weekend)).or_else(|| self.bare_day_of_month())
            }
        }?;
        let is_a_fraction = self.notes.firmness == RequiredPosition::AtTheEnd && !self.is_before_a_break();
        // "From" and "for" do not prove a date, as in "Notes from Monday’s meeting".
        if lead.is_some_and(|lead| lead != "from" && lead != "for") && !is_a_fraction {
            self.counts(RequiredPosition::Anywhere);
        }
        self.attempt(Self::part_of_day);
        self.attempt(|cursor| cursor.end_of_range(date));
        (!self.is_a_name(start)).then_some(Due::On(date))
    }

    /// Whether the date is part of a name or address, as in "14 August Road" or "Tomorrow Never Knows".
    fn is_a_name(&self, start: usize) -> bool {
        let is_capital = |typed: &str| typed.starts_with(char::is_uppercase) && typed.contains(char::is_lowercase);
        let in_a_name = start > 0
            && matches!(self.words[start].typed, "Today" | "Tonight" | "Tomorrow")
            && self.at == start + 1
            && self.words[..start].iter().any(|word| word.typed.starts_with(char::is_lowercase));
        let is_an_address = self.words[start].typed.starts_with(|digit: char| digit.is_ascii_digit());
        self.previous().and(self.peek()).is_some_and(|next| {
            is_an_address && next.is_among("streets")
                || in_a_name && is_capital(next.typed) && !self.is_before_a_break()
        })
    }

    fn end_of_range(&mut self, first: NaiveDate) -> Option<()> {
        self.word(&["to", "until", "through", "-"])?;
        let (reader, firmness) = (self.reader, self.notes.firmness);
        self.reader.today = first;
        self.notes.last = Some(self.date_after_a_lead()?);
        (self.reader, self.notes.firmness, self.notes.is_range) = (reader, firmness, true);
        Some(())
    }

    /// After "on" or "until", "the 15th" and "Christmas" are dates too.
    pub fn date_after_a_lead(&mut self) -> Option<NaiveDate> {
        let readers = [Self::date, Self::day_of_month, Self::holiday];
        let weekend = |cursor: &mut Self| cursor.word(&["the weekend"]).map(|_| cursor.this_weekend());
        readers.into_iter().find_map(|read| self.attempt(read)).or_else(|| weekend(self))
    }

    pub fn date(&mut self) -> Option<NaiveDate> {
        self.attempt(Self::counted_from_a_date).or_else(|| self.simple_date())
    }

    fn simple_date(&mut self) -> Option<NaiveDate> {
        let readers = [
            Self::place_in_a_month,
            Self::part_of_a_period,
            Self::named_day,
            Self::next_period,
            Self::date_of_weekday,
            Self::in_a_while,
            Self::calendar_date,
        ];
        readers.into_iter().find_map(|read| self.attempt(read))
    }

    fn named_day(&mut self) -> Option<NaiveDate> {
        let today = self.reader.today;
        if self.skip(&["tonight", "later tonight"]) {
            self.notes.part = Some(DayPart::Night);
            Some(today)
        } else if self.skip(&["today", "later today", "eod today", "eod", "cob", "close of business"]) {
            // In "eod friday" the day is Friday.
            let is_an_hour = self.previous().is_some_and(|word| word.lower != "today");
            Some(self.attempt(|cursor| is_an_hour.then(|| cursor.simple_date())?).unwrap_or(today))
        } else if self.skip(&["tod"]) {
            self.counts(RequiredPosition::AtTheEnd);
            Some(today)
        } else if self.skip(&["tomorrow"]) {
            Unit::Day.after(today, 1)
        } else if self.skip(&["this weekend", "this coming weekend"]) {
            Some(self.this_weekend())
        } else {
            self.word(&["this"])?;
            let last_day = |cursor: &mut Self| Some(cursor.around(cursor.clone().take(Unit::named)?, today).1);
            (self.attempt(Self::part_of_day).map(|()| today)).or_else(|| {
                let last = last_day(self)?;
                self.at += 1;
                self.counts(RequiredPosition::BeforeABreak);
                Some(self.attempt(|cursor| cursor.day_within(today, last)).unwrap_or(last))
            })
        }
    }

    fn weekend(&mut self) -> Option<NaiveDate> {
        self.word(&["at the weekend", "over the weekend", "at weekend"]).map(|_| self.this_weekend())
    }

    fn this_weekend(&self) -> NaiveDate {
        let today = self.reader.today;
        if today.weekday() == Weekday::Sun { today } else { first_of(Weekday::Sat, today) }
    }

    fn around(&self, unit: Unit, date: NaiveDate) -> (NaiveDate, NaiveDate) {
        unit.around(date, self.reader.locale.week_start)
    }

    /// "Next week", "the month after next": its first and last day.
    fn coming_period(&mut self) -> Option<(NaiveDate, NaiveDate)> {
        let (unit, count) = match self.skip(&["next"]) {
            true => (self.take(Unit::named)?, 1),
            false => {
                self.skip(&["the"]);
                (self.take(Unit::named)?, self.word(&["after next"]).map(|_| 2)?)
            }
        };
        (unit != Unit::Day).then_some(self.around(unit, unit.after(self.reader.today, count)?))
    }

    fn next_period(&mut self) -> Option<NaiveDate> {
        self.skip(&["early", "sometime", "some time"]);
        if self.skip(&["next working day", "next business day", "next workday"]) {
            return working_days_after(self.reader.today, 1);
        }
        let (first, last) = self.coming_period()?;
        Some(self.attempt(|cursor| cursor.day_within(first, last)).unwrap_or(first))
    }

    /// The "on Friday" of "next week on Friday", or the "on the 5th" of "next month on the 5th".
    fn day_within(&mut self, first: NaiveDate, last: NaiveDate) -> Option<NaiveDate> {
        self.skip(&["on"]);
        self.counts(RequiredPosition::UnlessANoun);
        let date = match self.weekday() {
            Some(weekday) if (last - first).num_days() < 7 => first_of(weekday, first),
            Some(_) => return None,
            None => self.word(&["the"]).and_then(|_| first.with_day(self.ordinal()?))?,
        };
        (first..=last).contains(&date).then_some(date)
    }

    /// "The month", "next month", "March": its first and last day.
    fn period(&mut self) -> Option<(NaiveDate, NaiveDate)> {
        let today = self.reader.today;
        self.attempt(Self::coming_period).or_else(|| {
            self.skip(&["the", "this"]);
            if let Some(unit) = self.take(Unit::named) {
                return Some(self.around(unit, today));
            }
            let month = self.month()?;
            let year = self.year().unwrap_or(today.year() + i32::from(month < today.month()));
            Some(self.around(Unit::Month, NaiveDate::from_ymd_opt(year, month, 1)?))
        })
    }

    /// "End of the month", "mid January".
    fn part_of_a_period(&mut self) -> Option<NaiveDate> {
        let today = self.reader.today;
        self.skip(&["at the", "the", "at"]);
        let mid_month = self.take(|word| super::words::month(word.strip_prefix("mid-")?));
        let (part, (first, last)) = match (mid_month, self.word(&["eow", "eom", "month end"])) {
            (Some(month), _) => return self.next_with(15, month),
            (_, Some("eow")) => ("end of", self.around(Unit::Week, today)),
            (_, Some(_)) => ("end of", self.around(Unit::Month, today)),
            _ => (self.word(&["end of", "start of", "beginning of", "middle of", "mid"])?, self.period()?),
        };
        let length = (last - first).num_days() as u64 + 1;
        let date = match part {
            "end of" if length == 1 => return Some(self.attempt(Self::simple_date).unwrap_or(today)),
            "end of" if length == 7 => first_of(Weekday::Fri, first).max(today),
            "end of" => last,
            "mid" | "middle of" if length == 7 => first_of(Weekday::Wed, first),
            "mid" | "middle of" if length <= 31 => first.with_day(15)?,
            _ if length == 7 => first_of(Weekday::Mon, first),
            _ => first,
        };
        // "End of year report" names no date.
        self.counts(RequiredPosition::BeforeABreak);
        (date >= today).then_some(date)
    }

    /// "Last Friday in January", "the 5th of next month".
    fn place_in_a_month(&mut self) -> Option<NaiveDate> {
        let rule = self.days_of_month()?;
        self.word(&["in", "of"]).or_else(|| self.sees(Self::coming_period).then_some(""))?;
        // "3rd of March" is a calendar date, and "of the month" a repeat.
        let is_plain = rule.weekdays.is_empty() && rule.month_days.iter().all(|day| *day > 0);
        if is_plain && self.sees(Self::month) || self.sees(|cursor| cursor.word(&["the month"])) {
            return None;
        }
        let (first, last) = self.period()?;
        let in_month = |first: NaiveDate, last| rule.dates(first, first, last).collect::<Vec<_>>();
        match in_month(first, last)[..] {
            [date] if date >= self.reader.today => Some(date),
            [_] => in_month(first + Months::new(12), last + Months::new(12)).pop(),
            _ => None,
        }
    }

    fn date_of_weekday(&mut self) -> Option<NaiveDate> {
        let (start, today) = (self.at, self.reader.today);
        let which =
            self.word(&["this coming", "the coming", "coming", "this", "next"]).filter(|word| *word != "coming");
        if which.is_none() && self.at > start {
            // In "Plumber coming Friday" it is the plumber who comes.
            return None;
        }
        let weekday = if which == Some("next") && self.skip(&["weekend"]) { Weekday::Sat } else { self.weekday()? };
        if let Some(date) = self.attempt(Self::calendar_date).or_else(|| self.attempt(Self::day_of_month)) {
            return Some(self.checked_against(weekday, date, start));
        }
        let next_week = self.around(Unit::Week, today).1 + Days::new(1);
        let coming = first_of(weekday, today + Days::new(1));
        if which.is_none() {
            self.attempt(Self::part_of_day);
            let week =
                self.attempt(|cursor| cursor.skip(&["of"]).then_some(()).or(Some(())).and(cursor.coming_period()));
            match (week, self.word(&["this week", "after next", "week"])) {
                (Some((first, last)), _) => return ((last - first).num_days() < 7).then(|| first_of(weekday, first)),
                (_, Some("this week")) => return Some(first_of(weekday, today)),
                (_, Some("after next")) => return Unit::Week.after(first_of(weekday, next_week), 1),
                (_, Some(_)) => return Unit::Week.after(coming, 1).filter(|_| self.is_before_a_break()),
                (_, None) => self.counts(RequiredPosition::BeforeABreak),
            }
        }
        Some(match which {
            Some("this") => first_of(weekday, today),
            Some("next") => first_of(weekday, next_week),
            _ => coming,
        })
    }

    /// Checks a date against its weekday, as in "Friday 12 March". Picks the reading that matches, or notes a doubt.
    fn checked_against(&mut self, weekday: Weekday, date: NaiveDate, start: usize) -> NaiveDate {
        let readings = self.notes.doubt.take().map_or([Some(date), None], |doubt| doubt.readings);
        self.counts(RequiredPosition::UnlessANoun);
        readings.into_iter().flatten().find(|date| date.weekday() == weekday).unwrap_or_else(|| {
            let nearest = first_of(weekday, (date - Days::new(3)).max(self.reader.today));
            let readings = [readings[0], readings[1].or(Some(nearest))];
            self.notes.doubt = Some(DoubtfulDate { words: (start, self.at), readings });
            date
        })
    }

    fn in_a_while(&mut self) -> Option<NaiveDate> {
        self.word(&["in about", "in", "within"])?;
        let today = self.reader.today;
        let working_days = self.attempt(|cursor| cursor.number().filter(|_| cursor.skip(WORKDAY)));
        let date = match working_days {
            Some(count) => working_days_after(today, count),
            None => self.list(Self::length)?.into_iter().try_fold(today, |date, (count, unit)| unit.after(date, count)),
        };
        self.skip(&["time", "from now", "from today"]);
        date
    }

    /// "3 days before 3 March", "a week on Friday", "the Monday after 19 February".
    fn counted_from_a_date(&mut self) -> Option<NaiveDate> {
        self.skip(&["in"]);
        let weekday = self.attempt(|cursor| cursor.word(&["the"]).and_then(|_| cursor.weekday()));
        let one = |cursor: &mut Self| {
            cursor.skip(&["the"]);
            cursor
                .word(&["day", "night"])
                .map(|_| (1, Unit::Day))
                .or_else(|| cursor.take(Unit::named).map(|unit| (1, unit)))
        };
        let is_counted = self.sees(Self::length);
        let (count, unit) =
            if weekday.is_some() { (1, Unit::Day) } else { self.attempt(Self::length).or_else(|| one(self))? };
        let is_soon = self.sees(|cursor| cursor.word(&["today", "tomorrow", "on", "next", "this"]));
        let way = self.word(&["before", "prior to", "ahead of", "after", "from"]).or_else(|| {
            // This misreads "Run 3 days a week on Monday" and "Pay £5 a week tomorrow", but those are rare.
            (is_counted && is_soon && unit == Unit::Week).then(|| self.word(&["on"]).unwrap_or("on"))
        })?;
        // In "Sports day from Monday", "day" is not a length of time.
        (is_counted || way != "from").then_some(())?;
        let from = if self.skip(&["now"]) { self.reader.today } else { self.date_without_counting()? };
        self.counts(RequiredPosition::UnlessANoun);
        let date = match (way, weekday) {
            ("after" | "from" | "on", None) => unit.after(from, count)?,
            ("after", Some(weekday)) => first_of(weekday, from + Days::new(1)),
            (_, Some(weekday)) => first_of(weekday, from - Days::new(7)),
            (_, None) => unit.before(from, count)?,
        };
        Some(date)
    }

    fn date_without_counting(&mut self) -> Option<NaiveDate> {
        [Self::simple_date, Self::day_of_month, Self::holiday].into_iter().find_map(|read| self.attempt(read))
    }

    /// "10 days", "a week", "3d".
    pub fn length(&mut self) -> Option<(u32, Unit)> {
        if self.skip(&["a fortnight"]) {
            return Some((2, Unit::Week));
        }
        self.attempt(Self::joined_length).or_else(|| {
            let count = match self.word(&["a couple of", "a couple", "a"]) {
                Some(word) => 1 + u32::from(word != "a"),
                None => self.number()?,
            };
            let possessive = |word: &str| Unit::named(word.strip_suffix("'s").or(word.strip_suffix("s'"))?);
            Some((count, self.unit().or_else(|| self.take(possessive))?))
        })
    }

    fn joined_length(&mut self) -> Option<(u32, Unit)> {
        self.take(|word| {
            let (count, unit) = word.split_at(word.find(|digit: char| !digit.is_ascii_digit())?);
            let unit = match unit.strip_suffix('s').unwrap_or(unit) {
                "d" if unit == "d" && count != "3" && count != "2" => Unit::Day,
                "w" | "wk" => Unit::Week,
                "mo" | "mth" => Unit::Month,
                "yr" => Unit::Year,
                name => Unit::named(name)?,
            };
            Some((digits(count)?, unit))
        })
    }

    /// "The 15th", but not "the 3rd floor".
    fn day_of_month(&mut self) -> Option<NaiveDate> {
        let has_article = self.skip(&["the"]);
        let day = if has_article { self.ordinal() } else { self.take(super::words::numbered) };
        let day = day.filter(|day| (1..=31).contains(day) && self.is_before_a_break())?;
        let rule = Rule { month_days: vec![day as i32], ..Rule::every(1, Unit::Month) };
        rule.dates(self.reader.today, self.reader.today, NaiveDate::MAX).next()
    }

    /// "Dentist the 15th 3pm" has a date, and "Plan Mum’s 70th" or "Come 1st" has none.
    fn bare_day_of_month(&mut self) -> Option<NaiveDate> {
        let has_article = self.sees(|cursor| cursor.word(&["the"]).and_then(|_| cursor.take(super::words::numbered)));
        let is_owned = self.previous().is_some_and(|word| word.lower.ends_with("'s"));
        self.counts(if has_article { RequiredPosition::AtTheEnd } else { RequiredPosition::BesideAnother });
        self.day_of_month().filter(|_| !is_owned)
    }
}

pub(super) fn first_of(weekday: Weekday, from: NaiveDate) -> NaiveDate {
    from + Days::new(weekday.days_since(from.weekday()).into())
}

fn working_days_after(date: NaiveDate, count: u32) -> Option<NaiveDate> {
    let mut working = date.iter_days().skip(1).filter(|day| WORKING_DAYS.contains(&day.weekday()));
    validate::plausible(working.nth(usize::try_from(count.checked_sub(1).filter(|count| *count < 1_000)?).ok()?)?).ok()
}
