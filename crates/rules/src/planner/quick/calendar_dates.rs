//! Dates that name their month, in words or in figures.

use chrono::{Datelike, NaiveDate};
use text::DateOrder;

use super::cursor::Cursor;
use super::notes::{DoubtfulDate, RequiredPosition};
use super::words::{digits, month, numbered};
use crate::planner::validate;

const HOLIDAYS: [(&[&str], u32, u32); 6] = [
    (&["christmas evening"], 24, 12),
    (&["christmas day", "christmas"], 25, 12),
    (&["boxing day"], 26, 12),
    (&["new year's evening", "new years evening"], 31, 12),
    (&["valentine's day", "valentines day"], 14, 2),
    (&["halloween"], 31, 10),
];

impl Cursor<'_> {
    pub fn calendar_date(&mut self) -> Option<NaiveDate> {
        if self.follows("labels") && !self.sees(Self::day_and_month) {
            return None;
        }
        let readers = [Self::year_first, Self::in_figures, Self::days_in_a_month, Self::with_a_month];
        readers.into_iter().find_map(|read| self.attempt(read))
    }

    pub fn holiday(&mut self) -> Option<NaiveDate> {
        let (_, day, month) = HOLIDAYS.into_iter().find(|(names, ..)| self.skip(names))?;
        // "Work on Christmas cards" names no date.
        self.next_with(day, month).filter(|_| self.is_before_a_break())
    }

    /// The first date from today on with this day and month.
    pub fn next_with(&self, day: u32, month: u32) -> Option<NaiveDate> {
        let today = self.reader.today;
        let mut dates = (today.year()..today.year() + 9).filter_map(|year| NaiveDate::from_ymd_opt(year, month, day));
        dates.find(|date| *date >= today)
    }

    /// Reads a year from 2000 to 2199. In "3 March 1930", 1930 is more likely a time.
    pub fn year(&mut self) -> Option<i32> {
        self.take(|word| digits(word).filter(|year| (2000..2200).contains(year))).map(|year| year as i32)
    }

    fn dated(&self, day: u32, month: u32, year: Option<i32>) -> Option<NaiveDate> {
        year.map_or_else(|| self.next_with(day, month), |year| NaiveDate::from_ymd_opt(year, month, day))
    }

    /// Notes that the date is ambiguous, and returns today as a placeholder until the user answers.
    fn doubted(&mut self, start: usize, readings: [Option<NaiveDate>; 2]) -> NaiveDate {
        self.notes.doubt = Some(DoubtfulDate { words: (start, self.at), readings });
        self.reader.today
    }

    fn year_first(&mut self) -> Option<NaiveDate> {
        self.take(|word| validate::date(word).ok())
    }

    /// "3/4", "17/04/2027", "29.01.27".
    fn in_figures(&mut self) -> Option<NaiveDate> {
        let (start, word) = (self.at, self.take(Some)?);
        let sign = word.chars().find(|sign| ['/', '.', '-'].contains(sign))?;
        let parts: Vec<_> = word.split(sign).collect();
        let is_soon = |year| {
            digits(year)
                .is_some_and(|year| (0..2).contains(&(2000 + i64::from(year) - i64::from(self.reader.today.year()))))
        };
        let (first, second, year) = match parts[..] {
            [first, second] if sign == '/' && word != "24/7" => (first, second, None),
            [first, second, year] if year.len() == 4 => (first, second, Some(digits(year)? as i32)),
            // "1.2.30" is a version number, not a date.
            [first, second, year] if year.len() == 2 && (sign == '/' || second.len() == 2 || is_soon(year)) => {
                (first, second, Some(2000 + digits(year)? as i32))
            }
            _ => return None,
        };
        let (first, second) = (digits(first)?, digits(second)?);
        let could_be_one = first.min(second) >= 1 && first.min(second) <= 12 && first.max(second) <= 31;
        (could_be_one && year.is_none_or(|year| (2000..2200).contains(&year))).then_some(())?;
        if year.is_none() {
            self.counts(RequiredPosition::AtTheEnd);
        }
        // Wherever dates are written with dots, the day comes first.
        let order = if sign == '.' { Some(DateOrder::DayFirst) } else { self.reader.locale.date_order };
        Some(match ([self.dated(first, second, year), self.dated(second, first, year)], order) {
            ([Some(date), None] | [None, Some(date)], _) => date,
            ([Some(date), _], Some(DateOrder::DayFirst)) | ([_, Some(date)], Some(DateOrder::MonthFirst)) => date,
            ([Some(date), _], None) if first == second => date,
            (readings, _) => self.doubted(start, readings),
        })
    }

    /// "15-19 March", "March 15-19", "15th to 19th March".
    fn days_in_a_month(&mut self) -> Option<NaiveDate> {
        let day = |word: &str| numbered(word).or_else(|| digits(word));
        let days = |cursor: &mut Self| {
            let joined = cursor.take(|word| word.split_once('-').and_then(|(first, last)| day(first).zip(day(last))));
            joined.or_else(|| Some((cursor.take(day)?, cursor.word(&["to", "-"]).and_then(|_| cursor.take(day))?)))
        };
        let day_first = self.attempt(|cursor| Some((days(cursor)?, cursor.month()?)));
        let ((first, last), month) = day_first.or_else(|| self.month().and_then(|month| Some((days(self)?, month))))?;
        let year = self.year();
        let first = self.dated(first, month, year)?;
        (self.notes.last, self.notes.is_range) = (Some(first.with_day(last).filter(|last| *last > first)?), true);
        Some(first)
    }

    fn with_a_month(&mut self) -> Option<NaiveDate> {
        let (start, (day, month)) = (self.at, self.day_and_month()?);
        let year = self.year().inspect(|_| self.counts(RequiredPosition::UnlessANoun));
        Some(self.dated(day, month, year).unwrap_or_else(|| self.doubted(start, [None, None])))
    }

    /// Reads a day and a month, in either order. The day may not exist in that month.
    pub fn day_and_month(&mut self) -> Option<(u32, u32)> {
        if let Some(joined) = self.take(joined_day_and_month) {
            return Some(joined);
        }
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
            let month = month(cursor)?;
            // In "Year 6 March 3rd" the day is the 3rd.
            (!cursor.sees(|cursor| cursor.take(numbered))).then_some((day, month))
        });
        let month_first = |cursor: &mut Self| {
            let (month, day) = (month(cursor)?, day(cursor)?);
            // The 3 belongs to the next word in "Call Jan 3 pm" and "Meet April 3 May".
            let goes_on =
                cursor.sees(|cursor| cursor.word(&["am", "pm", "o'clock", "times"])) || cursor.sees(Self::month);
            (!goes_on).then_some((day, month))
        };
        let ((day, is_ordinal), (month, is_also_a_word)) = day_first.or_else(|| self.attempt(month_first))?;
        if is_also_a_word && !is_ordinal {
            self.counts(RequiredPosition::BeforeABreak);
        }
        Some((day, month))
    }
}

/// "14jan", "jan14", "14-jan".
fn joined_day_and_month(word: &str) -> Option<(u32, u32)> {
    let name = word.trim_matches(|sign: char| sign.is_ascii_digit() || sign == '-');
    let day = word.strip_prefix(name).or_else(|| word.strip_suffix(name))?.trim_matches('-');
    Some((digits(day).filter(|day| (1..=31).contains(day))?, month(name)?))
}
