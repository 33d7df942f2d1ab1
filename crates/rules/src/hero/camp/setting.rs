//! The season and the time of day that the camp shows.

use chrono::{DateTime, Datelike, TimeDelta, Timelike, Utc};

use super::content::CAMP;
use crate::zone::Zone;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Season {
    #[default]
    Spring,
    Summer,
    Autumn,
    Winter,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Sky {
    Morning,
    #[default]
    Day,
    Evening,
    Night,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Setting {
    pub season: Season,
    pub sky: Sky,
}

impl Setting {
    pub fn at(instant: DateTime<Utc>, zone: Zone) -> Self {
        let now = zone.local(instant);
        let is_southern = CAMP.southern_zones.iter().any(|start| zone.name().starts_with(start));
        let season = match (now.month() + if is_southern { 6 } else { 0 }) % 12 {
            3..=5 => Season::Spring,
            6..=8 => Season::Summer,
            9..=11 => Season::Autumn,
            _ => Season::Winter,
        };
        let sky = match now.hour() {
            5..=8 => Sky::Morning,
            9..=17 => Sky::Day,
            18..=20 => Sky::Evening,
            _ => Sky::Night,
        };
        Self { season, sky }
    }

    /// When the season or the sky next changes.
    pub fn next_change(now: DateTime<Utc>, zone: Zone) -> Option<DateTime<Utc>> {
        // In every zone an hour begins on a quarter of an hour of UTC.
        const QUARTER: i64 = 900;
        let last = DateTime::from_timestamp(now.timestamp() - now.timestamp().rem_euclid(QUARTER), 0)?;
        let mut quarters = (1..100).filter_map(|count| last.checked_add_signed(TimeDelta::seconds(count * QUARTER)));
        quarters.find(|at| Self::at(*at, zone) != Self::at(now, zone))
    }
}
