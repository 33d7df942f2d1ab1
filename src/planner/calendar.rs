//! Which day it is, and when that day ends.

use chrono::{DateTime, Datelike, Days, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta, TimeZone, Utc};
use chrono_tz::{GapInfo, Tz};

/// How many days back "I did it" reaches.
pub(crate) const DAYS_TO_MAKE_UP: Days = Days::new(7);

/// No journey or change of the day's start sets the date further back than this.
const MOST_DAYS_BEHIND: i64 = 2;

/// A clock that runs ahead is noticed within this many days of use.
const MOST_DAYS_LIVED_AHEAD: u32 = 30;

/// A device that loses its time starts again in some year before this.
const FIRST_BELIEVABLE_YEAR: i32 = 2020;

/// An instant, and the zone that the device is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Moment {
    pub at: DateTime<Utc>,
    pub zone: Tz,
}

/// Days as one person counts them, in one place.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Calendar {
    pub zone: Tz,
    pub day_start: NaiveTime,
}

impl Calendar {
    pub fn date_at(self, instant: DateTime<Utc>) -> NaiveDate {
        let local = instant.with_timezone(&self.zone).naive_local();
        (local - (self.day_start - NaiveTime::MIN)).date()
    }

    pub fn end_of(self, day: NaiveDate) -> DateTime<Utc> {
        self.first_instant((day + Days::new(1)).and_time(self.day_start))
    }

    /// When this time of day comes on this day. One before the day's start comes after the date has changed.
    pub fn instant_of(self, day: NaiveDate, time: NaiveTime) -> DateTime<Utc> {
        self.first_instant((day + Days::new((time < self.day_start).into())).and_time(time))
    }

    /// Times of day in the order that they come.
    pub fn in_order(self, times: &[NaiveTime]) -> Vec<NaiveTime> {
        let mut times = times.to_vec();
        times.sort_by_key(|time| (*time < self.day_start, *time));
        times
    }

    /// When the clocks first show this time, or, if they skip it, when they have passed it.
    pub fn first_instant(self, local: NaiveDateTime) -> DateTime<Utc> {
        let shown = self.zone.from_local_datetime(&local).earliest();
        let instant = shown.or_else(|| GapInfo::new(&local, &self.zone)?.end);
        instant.map_or_else(|| local.and_utc(), |instant| instant.to_utc())
    }

    /// Whether something added now comes too late to hurt tonight.
    pub fn is_late_in(self, day: NaiveDate, instant: DateTime<Utc>) -> bool {
        self.end_of(day) - instant <= TimeDelta::hours(3)
    }
}

/// What the clock's date means for the journal's day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum DayChange {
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

    /// Whether a clock that is far behind has been put right, rather than lost its time.
    /// Going back merges every later day into one, which must never befall a real history unasked.
    pub fn is_believable(clock: NaiveDate, days_lived_after: u32) -> bool {
        clock.year() >= FIRST_BELIEVABLE_YEAR && days_lived_after <= MOST_DAYS_LIVED_AHEAD
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{date, instant};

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
