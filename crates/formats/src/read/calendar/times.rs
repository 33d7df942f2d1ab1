//! iCalendar's dates, zones and lengths of time.

use std::collections::HashMap;

use chrono::{Days, FixedOffset, NaiveDate, NaiveDateTime, TimeDelta};
use rules::planner::Zone;
use rules::planner::repeat::End;
use rules::planner::{Repeat, validate};

use super::parts::{Component, Property};
use crate::DateAndZone;
use crate::item::When;

pub(super) struct Zones<'file> {
    pub here: DateAndZone,
    blocks: HashMap<String, &'file Component>,
}

fn local_time(text: &str) -> Option<NaiveDateTime> {
    let digits = text.trim().trim_end_matches(['Z', 'z']).replace(['-', ':'], "");
    ["%Y%m%dT%H%M%S", "%Y%m%dT%H%M"].iter().find_map(|form| NaiveDateTime::parse_from_str(&digits, form).ok())
}

impl<'file> Zones<'file> {
    pub fn of(calendar: &'file Component, here: DateAndZone) -> Self {
        let blocks = calendar.parts.iter().filter(|part| part.name == "VTIMEZONE");
        Self { here, blocks: blocks.map(|block| (block.text("TZID"), block)).collect() }
    }

    pub fn when(&self, property: &Property) -> Option<When> {
        self.read(&property.value, property.parameter("TZID"))
    }

    pub fn is_unknown(&self, property: &Property) -> bool {
        let zoned =
            property.parameter("TZID").zip(local_time(&property.value)).filter(|_| !property.value.ends_with('Z'));
        zoned.is_some_and(|(zone, written)| {
            validate::plausible(written.date()).is_ok() && self.instant(written, zone).is_none()
        })
    }

    /// Parses a date or time into this device's time zone. A time in an unknown zone is not converted.
    pub fn read(&self, text: &str, zone: Option<&str>) -> Option<When> {
        let Some(written) = local_time(text) else {
            let date = NaiveDate::parse_from_str(&text.trim().replace('-', ""), "%Y%m%d").ok()?;
            return Some((validate::plausible(date).ok()?, None));
        };
        validate::plausible(written.date()).ok()?;
        let instant = match text.trim().ends_with(['Z', 'z']) {
            true => Some(written.and_utc()),
            false => zone.and_then(|zone| self.instant(written, zone)),
        };
        let local = instant.map_or(Some(written), |instant| self.here.local(instant))?;
        Some((local.date(), Some(validate::whole_minute(local.time()))))
    }

    fn instant(&self, written: NaiveDateTime, name: &str) -> Option<chrono::DateTime<chrono::Utc>> {
        // Thunderbird once wrote "/mozilla.org/20050126_1/Europe/London".
        let mut endings = [name].into_iter().chain(name.match_indices('/').map(|(at, _)| &name[at + 1..])).take(8);
        match endings.find_map(|name| name.parse::<Zone>().ok()) {
            Some(zone) => Some(zone.first_instant(written)),
            None => Some((written - offset_at(self.blocks.get(name)?, written)?).and_utc()),
        }
    }
}

/// The UTC offset at `local`, by the rules of a `VTIMEZONE` block.
fn offset_at(block: &Component, local: NaiveDateTime) -> Option<FixedOffset> {
    let began = |part: &Component| {
        let start = local_time(&part.text("DTSTART"))?;
        let yearly = Repeat::read(&part.text("RRULE"), local.date()).ok().and_then(|repeat| {
            let last = if let Some(End::Until(until)) = repeat.end { until.min(local.date()) } else { local.date() };
            let dates = repeat.rule()?.dates(start.date(), last - Days::new(367), last);
            dates.map(|date| date.and_time(start.time())).filter(|onset| *onset <= local).last()
        });
        Some((yearly.or(Some(start).filter(|start| *start <= local)), part.text("TZOFFSETTO").trim().parse().ok()?))
    };
    block.parts.iter().take(100).filter_map(began).max_by_key(|(onset, _)| *onset).map(|(_, offset)| offset)
}

/// Parses a duration such as `-PT15M`.
pub(in crate::read) fn duration(text: &str) -> Option<TimeDelta> {
    let text = text.trim().to_uppercase();
    let parts = text.trim_start_matches(['+', '-']).strip_prefix('P')?.replace('T', "");
    let mut seconds = 0_i64;
    for part in parts.split_inclusive(char::is_alphabetic) {
        let units = [('W', 604_800), ('D', 86_400), ('H', 3_600), ('M', 60), ('S', 1)];
        let (count, length) = units.into_iter().find_map(|(unit, length)| Some((part.strip_suffix(unit)?, length)))?;
        seconds = seconds.checked_add(i64::from(count.parse::<u32>().ok()?) * length)?;
    }
    TimeDelta::try_seconds(if text.starts_with('-') { -seconds } else { seconds })
}
