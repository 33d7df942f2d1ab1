//! One time of day at which one thing rings.

use std::collections::BTreeMap;

use chrono::{DateTime, Days, NaiveDate, NaiveTime, TimeDelta, Utc};
use serde::{Deserialize, Serialize};

use super::{Ring, Subject, Words};
use crate::planner::{AccountId, Calendar, Schedule};

pub(crate) const SNOOZE: TimeDelta = TimeDelta::minutes(10);

/// How long after its time an alarm that rings until answered gives up.
pub(super) const INSISTS_FOR: TimeDelta = TimeDelta::hours(3);

/// How long an alarm may still ring late once its day is over. An inexact alarm can slip past midnight.
const PAST_MIDNIGHT: TimeDelta = TimeDelta::hours(1);

/// What became of a ring.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mark {
    Rung,
    /// Its time had passed before it was wanted, as for 07:00 set at noon.
    Skipped,
    SnoozedUntil(DateTime<Utc>),
}

#[derive(Clone, Debug)]
pub(crate) struct Alarm {
    pub account: AccountId,
    pub subject: Subject,
    pub time: NaiveTime,
    pub words: Words,
    pub rings_until_answered: bool,
    /// A task's later rings only remind of the first, while each of a habit's is a duty of its own.
    #[cfg_attr(not(any(test, target_os = "ios")), expect(dead_code, reason = "only planning ahead must choose"))]
    pub is_habit: bool,
    pub calendar: Calendar,
    pub today: NaiveDate,
    pub first_day: NaiveDate,
    pub last_day: Option<NaiveDate>,
    /// A habit's. With none, it rings on every day between those two.
    pub schedule: Option<Schedule>,
    /// The days on which it has been ticked or skipped.
    pub answered: Vec<NaiveDate>,
    pub marks: BTreeMap<NaiveDate, Mark>,
}

impl Alarm {
    pub fn ring(&self, day: NaiveDate) -> Ring {
        Ring { account: self.account, subject: self.subject, day, time: self.time }
    }

    pub fn instant(&self, day: NaiveDate) -> DateTime<Utc> {
        self.calendar.instant_of(day, self.time)
    }

    fn yesterday(&self) -> NaiveDate {
        self.today - Days::new(1)
    }

    /// The days, from yesterday on, on which it is wanted. There may be no end to them.
    fn days(&self) -> impl Iterator<Item = NaiveDate> {
        let from = self.first_day.max(self.yesterday());
        let days = self.schedule.as_ref().map_or_else(|| Box::new(from.iter_days()) as _, |own| own.dates_from(from));
        days.take_while(|day| self.last_day.is_none_or(|last| *day <= last)).filter(|day| !self.answered.contains(day))
    }

    /// Yesterday and today, if wanted, with what became of each.
    pub fn recent(&self) -> impl Iterator<Item = (NaiveDate, Option<Mark>)> {
        self.days().take_while(|day| *day <= self.today).map(|day| (day, self.marks.get(&day).copied()))
    }

    pub fn is_due(&self, day: NaiveDate, now: DateTime<Utc>) -> bool {
        match self.marks.get(&day) {
            Some(Mark::Rung | Mark::Skipped) => false,
            // A snooze that is longer than any can be means that the clock has been set back.
            Some(Mark::SnoozedUntil(until)) => *until <= now || *until - now > SNOOZE,
            None => self.instant(day) <= now && (day == self.today || now - self.instant(day) <= PAST_MIDNIGHT),
        }
    }

    /// The days on which it has still to ring at its own time.
    pub fn coming(&self, now: DateTime<Utc>) -> impl Iterator<Item = NaiveDate> {
        self.days().filter(move |day| !self.marks.contains_key(day) && self.instant(*day) > now)
    }

    pub fn snoozes(&self, now: DateTime<Utc>) -> impl Iterator<Item = (NaiveDate, DateTime<Utc>)> {
        self.recent().filter_map(move |(day, mark)| match mark {
            Some(Mark::SnoozedUntil(until)) if !self.is_due(day, now) => Some((day, until)),
            _ => None,
        })
    }

    pub fn next(&self, now: DateTime<Utc>) -> Option<DateTime<Utc>> {
        let on_time = self.coming(now).next().map(|day| self.instant(day));
        self.snoozes(now).map(|(_, until)| until).chain(on_time).min()
    }
}
