//! The only place that asks the system for the time and the zone.

use std::env;
use std::time::Instant;

use chrono::{DateTime, Datelike, Local, TimeDelta, TimeZone, Utc};
use rules::error::{Error, Result};
use rules::planner::{Moment, Zone};
use text::{Language, Locale, excerpt, message};

/// Where a [`Journal`](crate::Journal) gets the time. The zone is `TZ` if that is set, else the system's.
#[derive(Clone, Copy, Debug)]
pub struct Clock(Source);

#[derive(Clone, Copy, Debug)]
enum Source {
    System,
    Started { at: DateTime<Utc>, when: Instant },
    Stopped(Moment),
}

impl Clock {
    /// The system's clock.
    pub fn system() -> Self {
        Self(Source::System)
    }

    /// A clock that shows this time now, and runs on. Outside the years 1900 to 9998, commands are refused.
    pub fn starting_at(at: DateTime<Utc>) -> Self {
        Self(Source::Started { at, when: Instant::now() })
    }

    #[doc(hidden)]
    pub fn stopped(moment: Moment) -> Self {
        Self(Source::Stopped(moment))
    }

    #[doc(hidden)]
    pub fn now(&self) -> Result<Moment> {
        let at = match self.0 {
            Source::System => Utc::now(),
            Source::Started { at, when } => {
                TimeDelta::from_std(when.elapsed()).ok().and_then(|since| at.checked_add_signed(since)).unwrap_or(at)
            }
            Source::Stopped(moment) => return Ok(moment),
        };
        // Dates are stored as text, which sorts only while years have four digits.
        if !(1900..=9998).contains(&at.year()) {
            return Err(Error::refused(message!("error-clock", time = at.to_rfc3339())));
        }
        let setting = env::var_os("TZ").map(|setting| setting.to_string_lossy().into_owned());
        Ok(Moment {
            at,
            zone: zone(setting.as_deref(), at)?,
            week_start: Locale::of_device(Language::English).week_start,
        })
    }
}

/// The time zone from `setting` (a `TZ` value), or else the system's. Not cached: people travel with the app open.
pub fn zone(setting: Option<&str>, at: DateTime<Utc>) -> Result<Zone> {
    let Some(setting) = setting else {
        let named = iana_time_zone::get_timezone().ok().and_then(|name| name.parse().ok());
        return Ok(named.unwrap_or_else(|| zone_with_local_offset(at)));
    };
    let name = setting.trim_start_matches(':');
    let name = name.rsplit_once("zoneinfo/").map_or(name, |(_, name)| name);
    let is_rule_or_file = name.starts_with('/') || name.contains(|character: char| character.is_ascii_digit());
    match name.parse() {
        Ok(zone) => Ok(zone),
        Err(_) if name.is_empty() => Ok(Zone::UTC),
        Err(_) if is_rule_or_file => Ok(zone_with_local_offset(at)),
        Err(_) => Err(Error::refused(message!("error-zone", typed = excerpt(setting)))),
    }
}

/// Finds a zone with the current local UTC offset. Used when the zone has no name, such as the rule `CET-1CEST`.
fn zone_with_local_offset(at: DateTime<Utc>) -> Zone {
    let offset = Local.offset_from_utc_datetime(&at.naive_utc());
    Zone::all().find(|zone| zone.offset_at(at) == offset).unwrap_or(Zone::UTC)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_clock_that_starts_at_the_end_of_time_is_refused() {
        assert!(Clock::starting_at(DateTime::<Utc>::MAX_UTC).now().is_err());
    }
}
