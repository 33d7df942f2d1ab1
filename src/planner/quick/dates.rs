//! Dates and times of day, in words.

use chrono::{Datelike, Days, NaiveDate, NaiveTime, Weekday};

use super::Meaning;
use super::words::{Cursor, digits};
use crate::planner::{Due, Rule, Unit, typed};

impl Cursor<'_> {
    pub fn due(&mut self) -> Option<Meaning> {
        if self.skip(&["someday", "some day"]) {
            self.only_at_end = true;
            return Some(Meaning::Due(Due::Someday));
        }
        let lead =
            self.word(&["due on", "due by", "starting on", "starting from", "on", "by", "due", "starting", "from"]);
        let date = match lead {
            Some(_) => self.attempt(Self::date).or_else(|| self.day_of_month()),
            None => self.date(),
        }?;
        // "Notes from Monday’s meeting" starts nothing.
        self.only_at_end = lead.map_or(self.only_at_end, |lead| lead == "from" && self.only_at_end);
        Some(Meaning::Due(Due::On(date)))
    }

    pub fn date(&mut self) -> Option<NaiveDate> {
        let readers = [Self::named_day, Self::date_of_weekday, Self::in_a_while, Self::calendar_date];
        readers.into_iter().find_map(|read| self.attempt(read))
    }

    fn named_day(&mut self) -> Option<NaiveDate> {
        let (today, week_start) = (self.reader.today, self.reader.week_start);
        if self.skip(&["today", "tonight", "this morning", "this afternoon", "this evening"]) {
            Some(today)
        } else if self.skip(&["the day after tomorrow", "day after tomorrow"]) {
            Unit::Day.after(today, 2)
        } else if self.skip(&["tomorrow", "tmr", "tmrw"]) {
            Unit::Day.after(today, 1)
        } else if self.skip(&["this weekend"]) {
            Some(if today.weekday() == Weekday::Sun { today } else { first_of(Weekday::Sat, today) })
        } else if self.skip(&["the end of the month", "end of the month", "end of month"]) {
            Some(Unit::Month.around(today, week_start).1)
        } else {
            self.word(&["next"])?;
            let unit = self.take(Unit::named).filter(|unit| *unit != Unit::Day)?;
            Unit::Day.after(unit.around(today, week_start).1, 1)
        }
    }

    fn date_of_weekday(&mut self) -> Option<NaiveDate> {
        let (today, which) = (self.reader.today, self.word(&["this", "next"]));
        let weekday = if which == Some("next") && self.skip(&["weekend"]) { Weekday::Sat } else { self.weekday()? };
        // In "Friday 12 March" the date says it all.
        if let Some(date) = self.attempt(Self::calendar_date) {
            return Some(date);
        }
        self.only_at_end = which.is_none();
        Some(match which {
            Some("this") => first_of(weekday, today),
            Some(_) => first_of(weekday, Unit::Week.around(today, self.reader.week_start).1 + Days::new(1)),
            None => first_of(weekday, today + Days::new(1)),
        })
    }

    fn in_a_while(&mut self) -> Option<NaiveDate> {
        self.word(&["in"])?;
        let (count, unit) = self.length()?;
        unit.after(self.reader.today, count)
    }

    /// "10 days", "a week".
    pub fn length(&mut self) -> Option<(u32, Unit)> {
        if self.skip(&["a fortnight"]) {
            return Some((2, Unit::Week));
        }
        let count = if self.skip(&["a"]) { 1 } else { self.number()? };
        Some((count, self.unit()?))
    }

    fn calendar_date(&mut self) -> Option<NaiveDate> {
        if let Some(date) = self.take(|word| typed::date(word).ok()) {
            return Some(date);
        }
        let (day, month) = self.day_and_month()?;
        let today = self.reader.today;
        // "3 March 1930" is more likely half past seven.
        match self.take(|word| digits(word).filter(|year| (2000..2200).contains(year))) {
            Some(year) => {
                self.only_at_end = false;
                NaiveDate::from_ymd_opt(year as i32, month, day)
            }
            None => (today.year()..today.year() + 9)
                .filter_map(|year| NaiveDate::from_ymd_opt(year, month, day))
                .find(|date| *date >= today),
        }
    }

    /// In either order. The day may be one that the month lacks.
    pub fn day_and_month(&mut self) -> Option<(u32, u32)> {
        let day = |cursor: &mut Self| {
            let ordinal = cursor.attempt(|cursor| {
                cursor.skip(&["the"]);
                cursor.ordinal()
            });
            Some((ordinal.or_else(|| cursor.take(digits))?, ordinal.is_some()))
                .filter(|(day, _)| (1..=31).contains(day))
        };
        let month = |cursor: &mut Self| {
            let is_also_a_word = cursor.peek().is_some_and(|word| word.lower == "may" || word.typed == "march");
            Some((cursor.month()?, is_also_a_word))
        };
        let day_first = self.attempt(|cursor| {
            let day = day(cursor)?;
            cursor.skip(&["of"]);
            Some((day, month(cursor)?))
        });
        let ((day, is_ordinal), (month, is_also_a_word)) =
            day_first.or_else(|| self.attempt(|cursor| month(cursor).and_then(|month| Some((day(cursor)?, month)))))?;
        self.only_at_end = is_also_a_word && !is_ordinal;
        Some((day, month))
    }

    /// "On the 15th", but not "on the 3rd floor".
    fn day_of_month(&mut self) -> Option<NaiveDate> {
        self.word(&["the"])?;
        let day = self.ordinal().filter(|day| (1..=31).contains(day))?;
        self.is_before_a_break().then_some(())?;
        let rule = Rule { month_days: vec![day as i32], ..Rule::every(1, Unit::Month) };
        rule.dates(self.reader.today, self.reader.today, NaiveDate::MAX).next()
    }

    /// Whether the line ends here, or goes on with something other than a noun.
    pub fn is_before_a_break(&self) -> bool {
        let is_next = |read: fn(&mut Self) -> Option<Meaning>| read(&mut { *self }).is_some();
        self.peek().is_none()
            || { *self }
                .skip(&["at", "with", "to", "in", "for", "from", "starting", "until", "about", "before", "after"])
            || is_next(Self::mark)
            || is_next(Self::times)
    }

    pub fn times(&mut self) -> Option<Meaning> {
        let is_led = self.skip(&["at", "by", "@"]);
        let times = self.list(|cursor| cursor.time(is_led))?;
        Some(Meaning::Times(times))
    }

    fn time(&mut self, is_led: bool) -> Option<NaiveTime> {
        if self.skip(&["noon", "midday"]) {
            self.only_at_end = !is_led;
            return NaiveTime::from_hms_opt(12, 0, 0);
        }
        let clock =
            self.take(|word| Some(word).filter(|word| word.starts_with(|digit: char| digit.is_ascii_digit())))?;
        let half = self.word(&["am", "pm", "a.m", "p.m"]).unwrap_or_default().replace('.', "");
        let whole = format!("{clock}{half}");
        // 1984 is a book and 7.30 a price.
        let is_plain = whole.ends_with('m') || whole.contains(':') || is_led && whole.contains('.');
        typed::time(&whole).ok().filter(|_| is_plain)
    }
}

fn first_of(weekday: Weekday, from: NaiveDate) -> NaiveDate {
    from + Days::new(weekday.days_since(from.weekday()).into())
}
