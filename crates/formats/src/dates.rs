//! Dates as people and spreadsheets spell them.

use std::cell::{Cell, RefCell};

use chrono::{DateTime, Datelike, Days, Month, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta, Weekday};
use rules::planner::quick::Reader;
use rules::planner::{Due, TaskInput, validate};
use text::DateOrder;

use crate::item::When;
use crate::{DateAndZone, Item};

/// A date with no year is read as overdue if it is at most this far back. Otherwise it is in the future.
const DAYS_OVERDUE: Days = Days::new(90);

/// Reads one file's dates, and tracks whether they put the day or the month first.
pub struct DateParser {
    pub here: DateAndZone,
    pub order: DateOrder,
    /// For each `DateOrder`, whether some date only makes sense in that order, as 25/03 does.
    shown: Cell<[bool; 2]>,
    doubt: RefCell<Option<(usize, String)>>,
}

impl DateAndZone {
    pub(super) fn local(self, instant: DateTime<impl chrono::TimeZone>) -> Option<NaiveDateTime> {
        validate::plausible(instant.naive_utc().date()).ok()?;
        Some(self.zone.local(instant.to_utc())).filter(|local| validate::plausible(local.date()).is_ok())
    }
}

impl DateParser {
    pub fn new(here: DateAndZone, order: DateOrder) -> Self {
        Self { here, order, shown: Cell::default(), doubt: RefCell::default() }
    }

    /// The first date that could be read both ways, with its line.
    pub fn doubt(&self) -> Option<(usize, String)> {
        self.doubt.borrow().clone()
    }

    pub fn order_shown(&self) -> Option<DateOrder> {
        match self.shown.get() {
            [true, false] => Some(DateOrder::DayFirst),
            [false, true] => Some(DateOrder::MonthFirst),
            _ => None,
        }
    }

    pub fn time(text: &str) -> Option<NaiveTime> {
        let text = text.trim();
        let with_seconds =
            ["%H:%M:%S%.f", "%I:%M:%S %p"].iter().find_map(|form| NaiveTime::parse_from_str(text, form).ok());
        with_seconds.map(validate::whole_minute).or_else(|| validate::time(text).ok())
    }

    /// Sets the item's due date from a date, or from words such as "tomorrow".
    pub fn set_due(&self, item: &mut Item, text: &str) -> Option<()> {
        let (when, has_year) = self.spelt(text, item.spot.line).or_else(|| Some((self.in_words(text)?, false)))?;
        item.set_due(when);
        item.relative_date = (!has_year).then(|| text.to_lowercase());
        Some(())
    }

    pub fn read(&self, text: &str, line: usize) -> Option<When> {
        Some(self.spelt(text, line)?.0)
    }

    /// Parses the words as the add bar would. `None` unless it understands them all.
    pub fn as_the_add_bar(&self, words: &str, undated: Due) -> Option<TaskInput> {
        let reading = Reader::on(self.here.today).read(&format!("_ {words}"), &[]);
        reading.input(undated).ok().filter(|input| input.title == "_")
    }

    fn in_words(&self, text: &str) -> Option<When> {
        let today = self.here.today;
        if text.eq_ignore_ascii_case("yesterday") {
            return Some((today.pred_opt()?, None));
        }
        let input = self.as_the_add_bar(text, Due::Someday).filter(|input| input.repeat.is_none())?;
        Some((input.due.date(today)?, input.due_time))
    }

    /// Parses a written date. The `bool` says whether it includes a year.
    fn spelt(&self, text: &str, line: usize) -> Option<(When, bool)> {
        let text = Some(text.trim()).filter(|text| text.len() <= 80)?;
        if let Some(date) = text.parse().ok().and_then(|date| validate::plausible(date).ok()) {
            return Some(((date, None), true));
        }
        let zoned = DateTime::parse_from_str(text, "%+").or_else(|_| DateTime::parse_from_str(text, "%F %T%.f%#z"));
        if let Ok(instant) = zoned.or_else(|_| DateTime::parse_from_str(text, "%FT%R%#z")) {
            // Programs write a date with no time as midnight. Converting its time zone could change the day.
            let local =
                if instant.time() == NaiveTime::MIN { instant.naive_local() } else { self.here.local(instant)? };
            let time = Some(validate::whole_minute(local.time())).filter(|time| *time != NaiveTime::MIN);
            return Some(((validate::plausible(local.date()).ok()?, time), true));
        }
        if let Some(local) = spreadsheet_time(text) {
            return Some(((local.date(), Some(local.time()).filter(|time| *time != NaiveTime::MIN)), true));
        }
        let (date, time) = split_time(text);
        let (date, has_year) = self.date(date, line)?;
        Some(((validate::plausible(date).ok()?, time.filter(|time| *time != NaiveTime::MIN)), has_year))
    }

    fn date(&self, text: &str, line: usize) -> Option<(NaiveDate, bool)> {
        let is_filler =
            |word: &str| word.is_empty() || word.parse::<Weekday>().is_ok() || ["of", "at", "the"].contains(&word);
        let lower = text.to_lowercase().replace("sept ", "sep ");
        let words: Vec<_> =
            lower.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !is_filler(word)).collect();
        let number = |word: &str| {
            ["st", "nd", "rd", "th"]
                .iter()
                .find_map(|ending| word.strip_suffix(ending))
                .unwrap_or(word)
                .parse::<u32>()
                .ok()
        };
        let named = |word: &str| word.parse::<Month>().ok().map(|month| month.number_from_month());
        let (day, month, year) = match words[..] {
            [digits] if digits.len() == 8 => return Some((NaiveDate::parse_from_str(digits, "%Y%m%d").ok()?, true)),
            [year, month, day] if year.len() == 4 && year.parse::<u32>().is_ok() => {
                (number(day)?, named(month).or(number(month))?, Some(year))
            }
            [first, second] | [first, second, _] => {
                let (day, month) = match (named(first), named(second)) {
                    (Some(month), _) => (number(second)?, month),
                    (_, Some(month)) => (number(first)?, month),
                    _ => self.day_and_month(number(first)?, number(second)?, text, line)?,
                };
                (day, month, words.get(2).copied())
            }
            _ => return None,
        };
        let Some(year) = year else {
            let earliest = self.here.today - DAYS_OVERDUE;
            let mut dates = (0..9).filter_map(|later| NaiveDate::from_ymd_opt(earliest.year() + later, month, day));
            return Some((dates.find(|date| *date >= earliest)?, false));
        };
        let year = match (year.len(), year.parse::<i32>().ok()?) {
            (2, short) => short + if short < 70 { 2000 } else { 1900 },
            (_, year) => year,
        };
        Some((NaiveDate::from_ymd_opt(year, month, day)?, true))
    }

    fn day_and_month(&self, first: u32, second: u32, text: &str, line: usize) -> Option<(u32, u32)> {
        let show = |order: DateOrder| {
            let mut shown = self.shown.get();
            shown[order as usize] = true;
            self.shown.set(shown);
            order
        };
        let order = match (first, second) {
            (13..=31, 1..=12) => show(DateOrder::DayFirst),
            (1..=12, 13..=31) => show(DateOrder::MonthFirst),
            // Wherever dates are written with dots, the day comes first.
            (1..=12, 1..=12) if first == second || text.contains('.') => DateOrder::DayFirst,
            (1..=12, 1..=12) => {
                self.doubt.borrow_mut().get_or_insert_with(|| (line, text.to_owned()));
                self.order
            }
            _ => return None,
        };
        Some(if order == DateOrder::DayFirst { (first, second) } else { (second, first) })
    }
}

/// Parses a spreadsheet's serial date: a number of days (1982 to 2091), whose fraction is the time.
fn spreadsheet_time(text: &str) -> Option<NaiveDateTime> {
    let days = text.replace(',', ".").parse().ok().filter(|days: &f64| (30_000.0..70_000.0).contains(days))?;
    Some(
        NaiveDateTime::from(NaiveDate::from_ymd_opt(1899, 12, 30)?)
            + TimeDelta::minutes((days * 1440.0).round() as i64),
    )
}

fn split_time(text: &str) -> (&str, Option<NaiveTime>) {
    let is_a_clock = |rest: &str| rest.contains(':') || rest.ends_with(['m', 'M']);
    let splits = text.match_indices([' ', 'T', '\u{a0}']).map(|(at, gap)| (&text[..at], &text[at + gap.len()..]));
    let mut times =
        splits.filter(|(_, rest)| is_a_clock(rest)).filter_map(|(date, rest)| Some((date, DateParser::time(rest)?)));
    // Use the last split that parses, so that "Mar 1 2:30 pm" keeps the 1 in its date.
    times.next_back().map_or((text, None), |(date, time)| (date.trim_end(), Some(time)))
}
