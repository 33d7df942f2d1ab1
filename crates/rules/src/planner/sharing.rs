//! Who a task in a shared list falls to, as one member sees it.

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use super::repeat::{Pattern, Unit};
use super::{Assignee, Timing};

/// Turns are counted through this many dates at most, so that a date in the year 9000 costs little.
const MOST_TURNS_COUNTED: usize = 5_000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sharing {
    /// What the party calls the task. `None` for a copy that is no longer shared, and hurts only once it is accepted.
    pub id: Option<String>,
    pub assignee: Assignee,
    /// The name of the one that it is for, or of all who take turns, in order.
    pub people: Vec<String>,
    /// This member's place among `people`.
    pub own_place: Option<usize>,
    /// The date that falls to the first of `people`.
    pub first_turn: Option<NaiveDate>,
    /// Whether it came from this member's own journal.
    pub was_shared_here: bool,
    /// The other members whose ticks finished it.
    pub finished_by: Vec<String>,
    /// Who gave it, if that was another member.
    pub given_by: Option<String>,
    /// Once a task from another member is accepted: the first day on which a miss hurts.
    pub accepted_from: Option<NaiveDate>,
    /// The days on which a miss does not hurt, since another member moved it or the turns were counted again.
    pub spared_on: Vec<NaiveDate>,
}

impl Sharing {
    pub fn is_accepted(&self) -> bool {
        self.given_by.is_none() || self.accepted_from.is_some()
    }

    /// How many turns come before the one that holds `date`. A date that was put off keeps its turn.
    fn turn(&self, timing: &Timing, date: NaiveDate) -> usize {
        let Some(schedule) = &timing.schedule else { return 0 };
        let first = self.first_turn.unwrap_or(schedule.start).max(schedule.start);
        let date = timing.put_off_from.filter(|_| timing.due == Some(date)).unwrap_or(date);
        let months = |day: NaiveDate| i64::from(day.year()) * 12 + i64::from(day.month());
        let turns = match (&schedule.repeat.pattern, schedule.quota(first)) {
            (Pattern::AfterDone(..), _) => timing.rounds.into(),
            (Pattern::Times(_, Unit::Week), Some(week)) => (date - week.first).num_days() / 7,
            (_, Some(_)) => months(date) - months(first),
            _ if schedule.repeat.is_daily() => (date - first).num_days(),
            _ => schedule.dates_from(first).take(MOST_TURNS_COUNTED).take_while(|own| *own <= date).count() as i64 - 1,
        };
        usize::try_from(turns).unwrap_or(0)
    }

    fn place_on(&self, timing: &Timing, date: Option<NaiveDate>) -> Option<usize> {
        match self.people.len() {
            0 | 1 => self.people.first().map(|_| 0),
            count => Some(date.map_or(0, |date| self.turn(timing, date)) % count),
        }
    }

    /// The name of the one member that this date falls to. `None` if it is for anyone or everyone.
    pub fn person_on(&self, timing: &Timing, date: Option<NaiveDate>) -> Option<&str> {
        self.place_on(timing, date).map(|place| self.people[place].as_str())
    }

    pub fn is_own_on(&self, timing: &Timing, date: Option<NaiveDate>) -> bool {
        self.place_on(timing, date).is_none_or(|place| Some(place) == self.own_place)
    }

    pub fn is_ever_own(&self) -> bool {
        self.people.is_empty() || self.own_place.is_some()
    }

    pub fn can_ever_hurt(&self) -> bool {
        self.is_accepted() && self.is_ever_own() && self.assignee != Assignee::Anyone
    }

    /// Whether accepting it would make it ring or hurt.
    pub fn asks_to_be_accepted(&self, rings: bool) -> bool {
        self.id.is_none() || !self.is_accepted() && self.is_ever_own() && (rings || self.assignee != Assignee::Anyone)
    }
}
