//! What should be ringing and showing now, and when to look again.

use std::collections::BTreeMap;

use chrono::{DateTime, NaiveDate, TimeDelta, Utc};

use super::alarm::INSISTS_FOR;
use super::{Alarm, Mark, Ring};

/// A ring that comes this long after its time says so.
const LATE: TimeDelta = TimeDelta::minutes(5);

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Notice {
    pub ring: Ring,
    pub title: String,
    pub body: String,
    pub rings_until_answered: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Plan {
    /// To ring now: one for each task, however many of its alarms have passed. The most urgent come first,
    /// since Android sounds only the first of several.
    pub new: Vec<Notice>,
    /// To mark as rung once `new` has been shown. A kill in between thus rings again rather than never.
    pub due: Vec<Ring>,
    /// Notifications that may stay where they are still showing. All others go.
    pub standing: Vec<Ring>,
    /// Those of `standing` that ring until answered, to sound again in a while.
    pub unanswered: Vec<Notice>,
    pub next: Option<DateTime<Utc>>,
}

impl Plan {
    pub fn new(alarms: &[Alarm], now: DateTime<Utc>) -> Self {
        let mut plan = Self { next: alarms.iter().filter_map(|alarm| alarm.next(now)).min(), ..Self::default() };
        let mut latest = BTreeMap::new();
        for alarm in alarms {
            for (day, mark) in alarm.recent() {
                let is_due = alarm.is_due(day, now);
                plan.due.extend(is_due.then(|| alarm.ring(day)));
                if is_due || mark == Some(Mark::Rung) {
                    let rank = (is_due, alarm.instant(day));
                    let best = latest.entry((alarm.account, alarm.subject)).or_insert((rank, alarm, day));
                    if rank > best.0 {
                        *best = (rank, alarm, day);
                    }
                }
            }
        }
        for ((is_due, _), alarm, day) in latest.into_values() {
            plan.standing.push(alarm.ring(day));
            plan.new.extend(is_due.then(|| notice(alarm, day, now)));
            let insists = alarm.rings_until_answered && (is_due || now - alarm.instant(day) < INSISTS_FOR);
            plan.unanswered.extend(insists.then(|| notice(alarm, day, now)));
        }
        plan.new.sort_by_key(|notice| (!notice.rings_until_answered, notice.ring.subject.actions().is_empty()));
        plan
    }
}

fn notice(alarm: &Alarm, day: NaiveDate, now: DateTime<Utc>) -> Notice {
    let body = if now - alarm.instant(day) > LATE { &alarm.words.late_body } else { &alarm.words.body };
    Notice {
        ring: alarm.ring(day),
        title: alarm.words.title.clone(),
        body: body.clone(),
        rings_until_answered: alarm.rings_until_answered,
    }
}
