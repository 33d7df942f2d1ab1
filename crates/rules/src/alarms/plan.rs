//! What should be ringing and showing now, and when to look again.

use std::collections::BTreeMap;

use chrono::{DateTime, NaiveDate, TimeDelta, Utc};

use super::alarm::INSISTS_FOR;
use super::{Action, Alarm, Ring, RingStatus};

/// A ring that comes more than this long after its time is worded as late.
const LATE: TimeDelta = TimeDelta::minutes(5);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub ring: Ring,
    pub title: String,
    pub body: String,
    pub actions: &'static [Action],
    pub rings_until_answered: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    /// To ring now: one for each task, however many of its alarms have passed. The most urgent come first,
    /// since Android sounds only the first of several.
    pub new: Vec<Notice>,
    /// Rings to mark as rung after `new` is shown. If the app is killed in between, they ring again and are not lost.
    pub due: Vec<Ring>,
    /// Notifications that may stay on screen. All others are removed.
    pub still_ringing: Vec<Ring>,
    /// Those of `still_ringing` that ring until answered, to sound again in a while.
    pub unanswered: Vec<Notice>,
    pub next: Option<DateTime<Utc>>,
}

impl Plan {
    pub fn due_rings(alarms: &[Alarm], now: DateTime<Utc>) -> Vec<Ring> {
        let days = alarms.iter().flat_map(|alarm| alarm.recent().map(move |(day, _)| (alarm, day)));
        days.filter(|(alarm, day)| alarm.is_due(*day, now)).map(|(alarm, day)| alarm.ring(day)).collect()
    }

    pub fn new(alarms: &[Alarm], now: DateTime<Utc>) -> Self {
        let mut plan = Self { next: alarms.iter().filter_map(|alarm| alarm.next(now)).min(), ..Self::default() };
        plan.due = Self::due_rings(alarms, now);
        let mut latest = BTreeMap::new();
        for alarm in alarms {
            for (day, mark) in alarm.recent() {
                let is_due = alarm.is_due(day, now);
                if is_due || mark == Some(RingStatus::Rung) {
                    let rank = (is_due, alarm.instant(day));
                    let best = latest.entry((alarm.account, alarm.subject)).or_insert((rank, alarm, day));
                    if rank > best.0 {
                        *best = (rank, alarm, day);
                    }
                }
            }
        }
        for ((is_due, _), alarm, day) in latest.into_values() {
            plan.still_ringing.push(alarm.ring(day));
            plan.new.extend(is_due.then(|| notice(alarm, day, now)));
            let insists = alarm.rings_until_answered && (is_due || now - alarm.instant(day) < INSISTS_FOR);
            plan.unanswered.extend(insists.then(|| notice(alarm, day, now)));
        }
        plan.new.sort_by_key(|notice| (!notice.rings_until_answered, !notice.ring.subject.is_alarm()));
        plan
    }
}

fn notice(alarm: &Alarm, day: NaiveDate, now: DateTime<Utc>) -> Notice {
    Notice {
        ring: alarm.ring(day),
        title: alarm.words.title.clone(),
        body: alarm.words.body_on(Some(day), now - alarm.instant(day) > LATE),
        actions: alarm.actions,
        rings_until_answered: alarm.rings_until_answered,
    }
}
