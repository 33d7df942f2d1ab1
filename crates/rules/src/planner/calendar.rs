//! Which day it is, and when that day ends.

use chrono::{DateTime, Datelike, Days, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta, Timelike, Utc};

use crate::zone::Zone;

/// How many days back "I did it" reaches.
pub const DAYS_TO_MAKE_UP: Days = Days::new(7);

/// The most days that travel, or a change to the day's start, can set the date back.
const MOST_DAYS_BEHIND: i64 = 2;

/// A clock that shows an earlier year than this is taken to have been reset.
const FIRST_BELIEVABLE_YEAR: i32 = 2020;

/// An instant, with the zone that the device is in and the day on which its region starts a week.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    pub at: DateTime<Utc>,
    pub zone: Zone,
    pub week_start: chrono::Weekday,
}

/// A user's time zone and day start, which decide which day an instant belongs to.
#[derive(Clone, Copy, Debug)]
pub struct Calendar {
    pub zone: Zone,
    pub day_start: NaiveTime,
}

/// Whether days start at noon or later. Such a day takes the next date, since most of it falls there.
pub fn starts_on_the_eve(day_start: NaiveTime) -> bool {
    day_start.hour() >= 12
}

/// A key that sorts times of day from the day's start: where days start at 04:00, 23:00 comes before 01:00.
pub fn order_in_day(time: NaiveTime, day_start: NaiveTime) -> (bool, NaiveTime) {
    (time < day_start, time)
}

/// How far the calendar's date is ahead of the journal's day at this time: 1 at 04:30 where days start at 05:00, and
/// -1 at 23:30 where they start at 23:00.
pub(super) fn days_ahead(time: NaiveTime, day_start: NaiveTime) -> i64 {
    i64::from(time < day_start) - i64::from(starts_on_the_eve(day_start))
}

impl Calendar {
    pub fn date_at(self, instant: DateTime<Utc>) -> NaiveDate {
        self.day_of(self.zone.local(instant))
    }

    /// The journal day that contains this local date and time.
    pub fn day_of(self, local: NaiveDateTime) -> NaiveDate {
        local.date() - TimeDelta::days(days_ahead(local.time(), self.day_start))
    }

    pub fn end_of(self, day: NaiveDate) -> DateTime<Utc> {
        self.instant_of(day + Days::new(1), self.day_start)
    }

    /// The instant of `time` on this journal day. It may fall on the calendar date before or after.
    pub fn instant_of(self, day: NaiveDate, time: NaiveTime) -> DateTime<Utc> {
        self.zone.first_instant(self.date_of(day, time).and_time(time))
    }

    /// The calendar's date at `time` on this journal day.
    pub fn date_of(self, day: NaiveDate, time: NaiveTime) -> NaiveDate {
        day + TimeDelta::days(days_ahead(time, self.day_start))
    }

    /// Sorts times of day, counting from the day's start.
    pub fn in_order(self, times: &[NaiveTime]) -> Vec<NaiveTime> {
        let mut times = times.to_vec();
        times.sort_by_key(|time| order_in_day(*time, self.day_start));
        times
    }

    /// Whether something added now comes too late to hurt tonight.
    pub fn is_late_in(self, day: NaiveDate, instant: DateTime<Utc>) -> bool {
        instant >= self.late_from(day)
    }

    pub fn late_from(self, day: NaiveDate) -> DateTime<Utc> {
        self.end_of(day) - TimeDelta::hours(3)
    }
}

/// What the clock's date means for the journal's day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayChange {
    None,
    Forward,
    /// Either the clock was wrong before, or it is wrong now.
    FarBehind,
}

impl DayChange {
    pub fn between(journal: NaiveDate, clock: NaiveDate) -> Self {
        match (journal - clock).num_days() {
            ..0 => Self::Forward,
            0..=MOST_DAYS_BEHIND => Self::None,
            _ => Self::FarBehind,
        }
    }

    /// Whether a clock that jumped far back may have been corrected, rather than reset.
    pub fn is_believable(clock: NaiveDate) -> bool {
        clock.year() >= FIRST_BELIEVABLE_YEAR
    }
}

/// The latest supported date. Later years have five digits, and would not sort as text.
pub const LAST_DAY: NaiveDate = NaiveDate::from_ymd_opt(9999, 12, 31).expect("a real date");

/// Whether the year is from 1900 to 9999. Earlier years are likely typos, and later ones would not sort as text.
pub fn is_plausible(date: &NaiveDate) -> bool {
    (1900..=9999).contains(&chrono::Datelike::year(date))
}

#[cfg(test)]
mod tests {
    use super::*;
    use testing::{date, instant};

    #[test]
    fn a_day_ends_at_the_first_instant_of_the_next() {
        for (zone, day_start, day, end) in [
            ("Europe/Berlin", 0, "2027-03-27", "2027-03-27T23:00:00Z"),
            ("Europe/Berlin", 0, "2027-03-28", "2027-03-28T22:00:00Z"),
            ("Europe/Berlin", 0, "2027-10-30", "2027-10-30T22:00:00Z"),
            ("Europe/Berlin", 0, "2027-10-31", "2027-10-31T23:00:00Z"),
            // The hour from 02:00 is missing on the first of these nights, and repeated on the second.
            ("Europe/Berlin", 2, "2027-03-27", "2027-03-28T01:00:00Z"),
            ("Europe/Berlin", 2, "2027-10-30", "2027-10-31T00:00:00Z"),
            // Midnight is missing in Santiago, and comes twice in Havana.
            ("America/Santiago", 0, "2027-09-04", "2027-09-05T04:00:00Z"),
            ("America/Havana", 0, "2027-11-06", "2027-11-07T04:00:00Z"),
            ("Asia/Kathmandu", 0, "2027-03-01", "2027-03-01T18:15:00Z"),
            ("Pacific/Kiritimati", 4, "2027-03-01", "2027-03-01T14:00:00Z"),
            // A day that starts at noon or later takes the next date.
            ("UTC", 11, "2027-03-01", "2027-03-02T11:00:00Z"),
            ("UTC", 12, "2027-03-01", "2027-03-01T12:00:00Z"),
            ("UTC", 23, "2027-03-01", "2027-03-01T23:00:00Z"),
        ] {
            let day_start = NaiveTime::from_hms_opt(day_start, 0, 0).unwrap();
            let calendar = Calendar { zone: zone.parse().unwrap(), day_start };
            let (day, end) = (date(day), instant(end));
            assert_eq!(calendar.end_of(day), end, "{zone} {day}");
            assert_eq!(calendar.date_at(end - TimeDelta::seconds(1)), day, "{zone} {day}");
            assert_eq!(calendar.date_at(end), day + Days::new(1), "{zone} {day}");
        }
    }

    #[test]
    fn a_clock_is_far_behind_from_three_days() {
        let change = |clock| DayChange::between(date("2027-03-10"), date(clock));
        assert_eq!(change("2027-03-11"), DayChange::Forward);
        assert_eq!(change("2027-03-10"), DayChange::None);
        assert_eq!(change("2027-03-08"), DayChange::None);
        assert_eq!(change("2027-03-07"), DayChange::FarBehind);
    }
}
