//! Numbers, dates and times as the screens show them.

use std::sync::LazyLock;

use chrono::{Datelike, Locale, NaiveDate, NaiveTime, TimeZone, Timelike, Utc};

use crate::hero::Hero;
use crate::points::Points;
use crate::text::text;

/// A whole number, or "12.4k" once it is long.
pub(super) fn count(number: i64) -> String {
    let units = [(1_000_000_000, "number-billions"), (1_000_000, "number-millions"), (1_000, "number-thousands")];
    match units.into_iter().find(|(unit, _)| number >= *unit.max(&10_000)) {
        Some((unit, message)) => text!(message, whole = number / unit, tenths = number % unit / (unit / 10)),
        None => number.to_string(),
    }
}

pub(super) fn rounded(points: Points) -> i64 {
    (points + Points::from_hundredths(50)).floor()
}

pub(super) fn amount(points: Points) -> String {
    count(rounded(points))
}

/// Damage that happened never shows as none, and a living hero never shows 0 health.
pub(super) fn at_least_one(points: Points) -> i64 {
    rounded(points).max(1)
}

/// Never the level's full amount before the level is reached.
pub(super) fn xp(hero: &Hero) -> i64 {
    rounded(hero.xp()).min(rounded(hero.xp_needed()) - 1)
}

/// Never more than is there to spend.
pub(super) fn gold(hero: &Hero) -> String {
    count(hero.gold().floor())
}

/// How the device writes dates and times. The words themselves come from the locale file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Conventions {
    month_first: bool,
    twelve_hours: bool,
}

pub(super) static DEVICE: LazyLock<Conventions> = LazyLock::new(|| {
    let setting = ["LC_ALL", "LC_TIME"].iter().find_map(|name| std::env::var(name).ok().filter(|tag| !tag.is_empty()));
    Conventions::of(&setting.or_else(sys_locale::get_locale).unwrap_or_default())
});

impl Conventions {
    pub fn of(tag: &str) -> Self {
        let name = tag.split(['.', '@']).next().unwrap_or_default().replace('-', "_");
        let locale = Locale::try_from(name.as_str()).unwrap_or(Locale::en_GB);
        let sample = Utc.with_ymd_and_hms(2033, 11, 22, 15, 0, 0).earliest().unwrap_or_default();
        let [date, time] = ["%x", "%X"].map(|form| sample.format_localized(form, locale).to_string());
        let month_first = date.find("11").zip(date.find("22")).is_some_and(|(month, day)| month < day);
        Self { month_first, twelve_hours: !time.contains("15") }
    }

    /// "Tomorrow", "Fri", "9 Mar" or "9 Mar 2028", whichever is the shortest to mean one day.
    pub fn day(self, date: NaiveDate, today: NaiveDate) -> String {
        match (date - today).num_days() {
            -1 => text!("day-yesterday"),
            0 => text!("day-today"),
            1 => text!("day-tomorrow"),
            2..7 => weekday(date),
            _ => self.date(date, today),
        }
    }

    pub fn date(self, date: NaiveDate, today: NaiveDate) -> String {
        let message = if self.month_first { "date-month-first" } else { "date-day-first" };
        let month = text!(&format!("month-{}", date.month()));
        let year = if date.year() == today.year() { "same".to_owned() } else { date.year().to_string() };
        text!(message, day = date.day(), month = month, year = year)
    }

    pub fn time(self, time: NaiveTime) -> String {
        let (minute, (is_afternoon, hour)) = (format!("{:02}", time.minute()), time.hour12());
        match (self.twelve_hours, is_afternoon) {
            (false, _) => format!("{:02}:{minute}", time.hour()),
            (true, false) => text!("time-morning", hour = hour, minute = minute),
            (true, true) => text!("time-afternoon", hour = hour, minute = minute),
        }
    }
}

pub(super) fn weekday(date: NaiveDate) -> String {
    text!(&format!("weekday-{}", date.weekday().number_from_monday()))
}
