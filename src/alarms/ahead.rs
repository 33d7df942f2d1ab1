//! Plans notifications in advance, for iOS: it runs no code when one fires, and holds only 64.
//!
//! An alarm that is wanted every day takes one daily request. A repeat cannot skip a day, so one that is ticked early,
//! or begins later, takes weekly requests for the weekdays that it can, and single ones for the rest of two weeks.

use std::cmp::Reverse;

use chrono::{DateTime, Datelike, Days, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta, Utc, Weekday};

use super::{Action, Alarm, Key, Mark, Words};

pub(crate) const LIMIT: usize = 64;
const HORIZON_DAYS: usize = 14;

/// What stands in for ringing until answered.
const AGAIN_EVERY: TimeDelta = TimeDelta::minutes(10);
const AGAIN_AT_MOST: i32 = (super::alarm::INSISTS_FOR.num_minutes() / AGAIN_EVERY.num_minutes()) as i32;
/// Kept free for those, so that a crowded plan still repeats the next one for an hour.
const ROOM_FOR_AGAIN: usize = 6;

/// All but `At` are times on the wall, and follow the phone into another zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trigger {
    Daily(NaiveTime),
    Weekly(Weekday, NaiveTime),
    Once(NaiveDateTime),
    At(DateTime<Utc>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Request {
    /// Begins with a [`Key`], unless it is the reminder to open the app.
    pub id: String,
    pub trigger: Trigger,
    pub first: DateTime<Utc>,
    pub title: String,
    pub body: String,
    pub actions: &'static [Action],
}

/// One alarm's requests.
struct Cover<'a> {
    alarm: &'a Alarm,
    requests: Vec<Request>,
    /// Its first ring that they leave out.
    gap: Option<DateTime<Utc>>,
    /// Its next time on the clock, if it is to stay silent then.
    silent_at: Option<DateTime<Utc>>,
}

pub(crate) fn requests(alarms: &[Alarm], now: DateTime<Utc>) -> Vec<Request> {
    let mut again: Vec<_> = alarms.iter().flat_map(|alarm| repeats_until_answered(alarm, now)).collect();
    again.sort_by_key(|request| request.first);
    // One more is kept for the reminder to open the app.
    let room = LIMIT - 1 - again.len().min(ROOM_FOR_AGAIN);

    let mut planned: Vec<_> = alarms.iter().flat_map(|alarm| snoozes(alarm, now)).collect();
    let mut covers: Vec<_> = alarms.iter().map(|alarm| Cover::exact(alarm, now)).collect();
    // Tasks give way before habits, and then whichever would wrongly ring last.
    covers.sort_by_key(|cover| (cover.alarm.is_habit, Reverse(cover.silent_at)));
    let mut count = planned.len() + covers.iter().map(|cover| cover.requests.len()).sum::<usize>();
    for cover in &mut covers {
        if count > room && cover.requests.len() > 1 {
            count -= cover.requests.len() - 1;
            cover.shrink(now);
        }
    }

    let mut gap = covers.iter().filter_map(|cover| cover.gap).min();
    planned.extend(covers.into_iter().flat_map(|cover| cover.requests));
    planned.sort_by_key(|request| request.first);
    gap = gap.into_iter().chain(planned.get(room).map(|dropped| dropped.first)).min();
    planned.truncate(room);
    planned.extend(gap.map(reminder_to_open));
    planned.extend(again.into_iter().take(LIMIT - planned.len()));
    planned
}

impl<'a> Cover<'a> {
    /// Rings when it should and at no other time, for two weeks at least.
    fn exact(alarm: &'a Alarm, now: DateTime<Utc>) -> Self {
        let on_the_clock: Vec<_> = days_on_the_clock(alarm, now).take(HORIZON_DAYS).collect();
        let wanted: Vec<_> = alarm.coming(now).take(HORIZON_DAYS + 1).collect();
        let silent: Vec<_> = on_the_clock.iter().copied().filter(|day| !wanted.contains(day)).collect();
        let mut cover =
            Self { alarm, requests: Vec::new(), gap: None, silent_at: silent.first().map(|day| alarm.instant(*day)) };
        if silent.is_empty() {
            cover.requests.extend(wanted.first().map(|day| daily(alarm, *day)));
            return cover;
        }

        let repeats_weekly = |day: &NaiveDate| silent.iter().all(|silent| silent.weekday() != day.weekday());
        for (index, day) in wanted.into_iter().enumerate() {
            if repeats_weekly(&day) {
                cover
                    .requests
                    .extend(on_the_clock.iter().take(7).any(|first| *first == day).then(|| weekly(alarm, day)));
            } else if index == 0 || on_the_clock.contains(&day) {
                cover.requests.push(once(alarm, day));
            } else {
                cover.gap = cover.gap.or(Some(alarm.instant(day)).filter(|_| alarm.is_habit));
            }
        }
        cover
    }

    /// Down to one request. A task keeps its first ring. A habit would rather ring too often than too seldom,
    /// unless it has days to go before it begins, or between its dates.
    fn shrink(&mut self, now: DateTime<Utc>) {
        let alarm = self.alarm;
        let next_two: Vec<_> = days_on_the_clock(alarm, now).take(2).collect();
        let wanted: Vec<_> = alarm.coming(now).take(2).collect();
        let (Some(next), Some(first)) = (next_two.first(), wanted.first()) else { return };
        let is_frequent = wanted.get(1).is_some_and(|second| *first + Days::new(1) == *second);
        if alarm.is_habit && is_frequent && next_two.contains(first) {
            (self.requests, self.gap) = (vec![daily(alarm, *next)], None);
        } else {
            self.requests = vec![once(alarm, *first)];
            self.gap = wanted.get(1).filter(|_| alarm.is_habit).map(|second| alarm.instant(*second));
        }
    }
}

/// The days on which a daily trigger would fire, wanted or not.
fn days_on_the_clock(alarm: &Alarm, now: DateTime<Utc>) -> impl Iterator<Item = NaiveDate> {
    (alarm.calendar.date_at(now) - Days::new(1)).iter_days().filter(move |day| alarm.instant(*day) > now)
}

fn request(alarm: &Alarm, id: String, trigger: Trigger, first: DateTime<Utc>) -> Request {
    let Words { title, body, .. } = alarm.words.clone();
    Request { id, trigger, first, title, body, actions: alarm.subject.actions() }
}

fn any_day(alarm: &Alarm) -> Key {
    Key { day: None, ..alarm.ring(alarm.today).key() }
}

fn on_the_wall(alarm: &Alarm, day: NaiveDate) -> NaiveDateTime {
    alarm.instant(day).with_timezone(&alarm.calendar.zone).naive_local()
}

fn daily(alarm: &Alarm, first: NaiveDate) -> Request {
    request(alarm, any_day(alarm).to_string(), Trigger::Daily(alarm.time), alarm.instant(first))
}

fn weekly(alarm: &Alarm, first: NaiveDate) -> Request {
    let weekday = on_the_wall(alarm, first).weekday();
    request(alarm, format!("{}_{weekday}", any_day(alarm)), Trigger::Weekly(weekday, alarm.time), alarm.instant(first))
}

fn once(alarm: &Alarm, day: NaiveDate) -> Request {
    request(alarm, alarm.ring(day).key().to_string(), Trigger::Once(on_the_wall(alarm, day)), alarm.instant(day))
}

fn snoozes(alarm: &Alarm, now: DateTime<Utc>) -> impl Iterator<Item = Request> {
    alarm
        .snoozes(now)
        .map(|(day, until)| request(alarm, format!("{}_snoozed", alarm.ring(day).key()), Trigger::At(until), until))
}

/// For what has rung and waits for an answer, what is snoozed, and the next two days.
fn repeats_until_answered(alarm: &Alarm, now: DateTime<Utc>) -> Vec<Request> {
    if !alarm.rings_until_answered {
        return Vec::new();
    }
    let rung = alarm.recent().filter(|(_, mark)| *mark == Some(Mark::Rung)).map(|(day, _)| day);
    let on_time = rung.chain(alarm.coming(now).take(2)).map(|day| (day, alarm.instant(day)));
    let mut requests = Vec::new();
    for (day, start) in on_time.chain(alarm.snoozes(now)) {
        for (number, at) in (1..=AGAIN_AT_MOST).map(|number| (number, start + AGAIN_EVERY * number)) {
            // Those of a ring still to come move with it into another zone.
            let follows_the_wall = start > now && !alarm.marks.contains_key(&day);
            let wall = at.with_timezone(&alarm.calendar.zone).naive_local();
            let trigger = if follows_the_wall { Trigger::Once(wall) } else { Trigger::At(at) };
            requests.extend(
                (at > now).then(|| request(alarm, format!("{}_again{number}", alarm.ring(day).key()), trigger, at)),
            );
        }
    }
    requests
}

/// Comes in place of the first ring that did not fit, so that none is lost in silence.
fn reminder_to_open(at: DateTime<Utc>) -> Request {
    let Words { title, body, .. } = Words::of_last_planned();
    Request { id: "open-the-app".into(), trigger: Trigger::At(at), first: at, title, body, actions: &[] }
}
