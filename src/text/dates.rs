//! Dates and times as the device writes them.

use std::sync::{LazyLock, Mutex, PoisonError};

use chrono::{Datelike, Locale, NaiveDate, NaiveDateTime, NaiveTime, TimeZone, Timelike, Utc, Weekday};

use super::text;

/// How the device writes dates and times. The words themselves come from the locale file.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Conventions {
    pub(super) month_first: bool,
    twelve_hours: bool,
    pub week_start: Weekday,
}

static LOCALE: LazyLock<Conventions> = LazyLock::new(|| {
    // The tests' dates and weeks must not depend on the machine.
    if cfg!(test) {
        return Conventions::of("en_GB");
    }
    let setting = ["LC_ALL", "LC_TIME"].iter().find_map(|name| std::env::var(name).ok().filter(|tag| !tag.is_empty()));
    Conventions::of(&setting.or_else(sys_locale::get_locale).unwrap_or_default())
});

/// A phone has a switch for this, apart from its locale.
static TWELVE_HOURS: Mutex<Option<bool>> = Mutex::new(None);

impl Conventions {
    pub fn of_device() -> Self {
        let switch = *TWELVE_HOURS.lock().unwrap_or_else(PoisonError::into_inner);
        Self { twelve_hours: switch.unwrap_or(LOCALE.twelve_hours), ..*LOCALE }
    }

    #[cfg(any(phone, android_core))]
    pub fn set_twelve_hours(twelve_hours: bool) {
        *TWELVE_HOURS.lock().unwrap_or_else(PoisonError::into_inner) = Some(twelve_hours);
    }

    pub fn of(tag: &str) -> Self {
        let name = tag.split(['.', '@']).next().unwrap_or_default().replace('-', "_");
        let locale = Locale::try_from(name.as_str()).unwrap_or(Locale::en_GB);
        let sample = Utc.with_ymd_and_hms(2033, 11, 22, 15, 0, 0).earliest().unwrap_or_default();
        let [date, time] = ["%x", "%X"].map(|form| sample.format_localized(form, locale).to_string());
        let month_first = date.find("11").zip(date.find("22")).is_some_and(|(month, day)| month < day);
        // Counted from 1 for Sunday, which is the default.
        let first_weekday = pure_rust_locales::locale_match!(locale => LC_TIME::FIRST_WEEKDAY).unwrap_or(1);
        let week_start = (1..first_weekday).fold(Weekday::Sun, |day, _| day.succ());
        Self { month_first, twelve_hours: !time.contains("15"), week_start }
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

    pub fn date_with_year(self, date: NaiveDate) -> String {
        self.date(date, NaiveDate::MIN)
    }

    /// "Wed 10 Mar"
    pub fn weekday_and_date(self, date: NaiveDate, today: NaiveDate) -> String {
        text!("calendar-day", weekday = weekday(date), date = self.date(date, today))
    }

    /// The weekdays, from the one that a week starts on.
    pub fn week(self) -> impl Iterator<Item = Weekday> {
        std::iter::successors(Some(self.week_start), |day| Some(day.succ())).take(7)
    }

    pub fn moment(self, local: NaiveDateTime, today: NaiveDate) -> String {
        text!("day-and-time", day = self.day(local.date(), today), time = self.time(local.time()))
    }

    pub fn month(self, date: NaiveDate) -> String {
        text!("date-month", month = text!(&format!("month-{}", date.month())), year = date.year().to_string())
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

pub(crate) fn weekday(date: NaiveDate) -> String {
    weekday_short(date.weekday())
}

pub(crate) fn weekday_short(day: Weekday) -> String {
    text!(&format!("weekday-{}", day.number_from_monday()))
}

pub(crate) fn weekday_name(day: Weekday) -> String {
    text!(&format!("weekday-name-{}", day.number_from_monday()))
}

pub(crate) fn month_name(month: u32) -> String {
    text!(&format!("month-name-{month}"))
}
