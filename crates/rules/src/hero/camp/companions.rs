//! The hero's companions, and their trips.

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::content::CAMP;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Companion {
    pub kind: String,
    pub name: String,
    /// The days with a tick on which it was the chosen one.
    pub days: u32,
}

impl Companion {
    /// From 1 to 3.
    pub fn stage(&self) -> usize {
        1 + CAMP.days_to_grow.iter().filter(|days| self.days >= **days).count()
    }

    pub fn days_until_it_grows(&self) -> Option<u32> {
        CAMP.days_to_grow.iter().find(|days| self.days < **days).map(|days| days - self.days)
    }
}

/// The latest day's trip.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Outing {
    day: NaiveDate,
    ticks: u32,
    is_over: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Companions {
    /// In the order in which they hatched.
    pub all: Vec<Companion>,
    chosen: usize,
    days_since_hatching: u32,
    outing: Option<Outing>,
    /// How many trips have ended, and how many the user has read up to.
    pub trips: u32,
    pub(crate) trips_read: u32,
    /// What the user chose, by the trip's number.
    pub choices: BTreeMap<u32, usize>,
    /// The last trip that brought something from the shop, and that thing's id.
    pub last_present: Option<(u32, String)>,
}

impl Companions {
    /// The one that goes with the hero.
    pub fn chosen(&self) -> Option<&Companion> {
        self.all.get(self.chosen)
    }

    pub fn has(&self, kind: &str) -> bool {
        self.all.iter().any(|companion| companion.kind == kind)
    }

    /// `None` before the first has hatched, and once every kind has.
    pub fn days_until_next_egg(&self) -> Option<u32> {
        let is_wanted = (1..CAMP.kinds.len()).contains(&self.all.len());
        is_wanted.then(|| CAMP.days_to_next_egg.saturating_sub(self.days_since_hatching))
    }

    pub fn has_unread_trip(&self) -> bool {
        self.trips_read < self.trips
    }

    /// The ticks so far on a day whose trip has not ended.
    pub(crate) fn ticks_towards_trip(&self) -> u32 {
        self.outing.as_ref().filter(|outing| !outing.is_over).map_or(0, |outing| outing.ticks)
    }

    pub fn is_back_on(&self, day: NaiveDate) -> bool {
        self.outing.as_ref().is_some_and(|outing| outing.day == day && outing.is_over)
    }

    pub(crate) fn hatch(&mut self, kind: &str, name: &str) {
        if !self.has(kind) && CAMP.kinds.iter().any(|known| known == kind) {
            self.all.push(Companion { kind: kind.to_owned(), name: name.to_owned(), days: 0 });
            (self.chosen, self.days_since_hatching) = (self.all.len() - 1, 0);
        }
    }

    pub(crate) fn rename(&mut self, kind: &str, name: &str) {
        self.all.iter_mut().filter(|own| own.kind == kind).for_each(|own| name.clone_into(&mut own.name));
    }

    pub(crate) fn choose(&mut self, kind: &str) {
        self.chosen = self.all.iter().position(|own| own.kind == kind).unwrap_or(self.chosen);
    }

    pub(crate) fn is_new_day(&self, day: NaiveDate) -> bool {
        self.outing.as_ref().is_none_or(|outing| outing.day != day)
    }

    pub(crate) fn count_tick(&mut self, day: NaiveDate) {
        if self.is_new_day(day)
            && let Some(companion) = self.all.get_mut(self.chosen)
        {
            (companion.days, self.days_since_hatching) = (companion.days + 1, self.days_since_hatching + 1);
            self.outing = Some(Outing { day, ticks: 0, is_over: false });
        }
        self.outing.iter_mut().for_each(|outing| outing.ticks += 1);
    }

    /// Returns the number of the trip that this ends, if one was still to end.
    pub(crate) fn end_trip(&mut self) -> Option<u32> {
        self.outing.as_mut().filter(|outing| !outing.is_over)?.is_over = true;
        self.trips += 1;
        Some(self.trips - 1)
    }
}
