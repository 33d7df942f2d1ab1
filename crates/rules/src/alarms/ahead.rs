//! Plans notifications in advance, for iOS: it runs no code when one fires, and holds only 64.
//!
//! An alarm that is wanted every day takes one daily request. A repeat cannot skip a day, so one that is ticked early,
//! or begins later, takes weekly requests for the weekdays that it can, and single ones for the rest of two weeks.
//! Reminders get the room that alarms leave.

use std::cmp::Reverse;

use chrono::{DateTime, Datelike, Days, NaiveDate, NaiveDateTime, NaiveTime, TimeDelta, Utc, Weekday};
use text::Locale;

use super::{Action, Alarm, Key, NotificationText, RingStatus, Subject};

pub(crate) const LIMIT: usize = 64;
const HORIZON_DAYS: usize = 14;

/// iOS cannot ring until answered, so the notification is repeated at this interval instead.
const AGAIN_EVERY: TimeDelta = TimeDelta::minutes(10);
const AGAIN_AT_MOST: i32 = (super::alarm::INSISTS_FOR.num_minutes() / AGAIN_EVERY.num_minutes()) as i32;
/// Slots reserved for those repeats, so that even a full plan repeats the next alarm for an hour.
const ROOM_FOR_AGAIN: usize = 6;

/// When a notification fires. All but `At` are local times, which follow the phone into another time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    Daily(NaiveTime),
    Weekly(Weekday, NaiveTime),
    Once(NaiveDateTime),
    At(DateTime<Utc>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Request {
    /// Begins with a [`Key`], unless it is the reminder to open the app.
    pub id: String,
    pub trigger: Trigger,
    pub first: DateTime<Utc>,
    pub title: String,
    pub body: String,
    pub actions: &'static [Action],
}

/// One alarm's requests.
struct AlarmRequests<'a> {
    alarm: &'a Alarm,
    requests: Vec<Request>,
    /// The time of the first ring that `requests` leave out.
    gap: Option<DateTime<Utc>>,
    /// The first time that a daily trigger would fire when the alarm should stay silent.
    silent_at: Option<DateTime<Utc>>,
}

pub fn requests(alarms: &[Alarm], now: DateTime<Utc>, locale: Locale) -> Vec<Request> {
    let mut again: Vec<_> = alarms.iter().flat_map(|alarm| repeats_until_answered(alarm, now)).collect();
    again.sort_by_key(|request| request.first);
    // One slot is reserved for the reminder to open the app.
    let room = LIMIT - 1 - again.len().min(ROOM_FOR_AGAIN);

    let (reminders, alarms) = alarms.iter().partition(|alarm| matches!(alarm.subject, Subject::Reminder(_)));
    let (mut planned, gap) = fitted(alarms, room, now);
    let (reminders, gap_in_reminders) = fitted(reminders, room - planned.len(), now);
    planned.extend(reminders);
    planned.extend(gap.into_iter().chain(gap_in_reminders).min().map(|at| reminder_to_open(at, locale)));
    planned.extend(again.into_iter().take(LIMIT - planned.len()));
    planned
}

/// At most `room` requests for these alarms, and the time of the first ring that they leave out.
fn fitted(alarms: Vec<&Alarm>, room: usize, now: DateTime<Utc>) -> (Vec<Request>, Option<DateTime<Utc>>) {
    let mut planned: Vec<_> = alarms.iter().flat_map(|alarm| snoozes(alarm, now)).collect();
    let mut covers: Vec<_> = alarms.iter().map(|alarm| AlarmRequests::exact(alarm, now)).collect();
    // When slots run out, shrink tasks before habits, starting with those whose first wrong ring would come latest.
    covers.sort_by_key(|cover| (cover.alarm.is_habit, Reverse(cover.silent_at)));
    let mut count = planned.len() + covers.iter().map(|cover| cover.requests.len()).sum::<usize>();
    for cover in &mut covers {
        if count > room && cover.requests.len() > 1 {
            count -= cover.requests.len() - 1;
            cover.shrink(now);
        }
    }

    let gap = covers.iter().filter_map(|cover| cover.gap).min();
    planned.extend(covers.into_iter().flat_map(|cover| cover.requests));
    planned.sort_by_key(|request| request.first);
    let gap = gap.into_iter().chain(planned.get(room).map(|dropped| dropped.first)).min();
    planned.truncate(room);
    (planned, gap)
}

impl<'a> AlarmRequests<'a> {
    /// Plans requests that ring exactly when the alarm should, for at least two weeks.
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
                cover.gap = cover.gap.or(Some(alarm.instant(day)).filter(|_| alarm.needs_each_ring()));
            }
        }
        cover
    }

    /// Cuts the plan to one request. A daily habit that has begun or is about to gets a daily trigger, even if that
    /// rings too often. Anything else keeps only its first ring.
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
            self.gap = wanted.get(1).filter(|_| alarm.needs_each_ring()).map(|second| alarm.instant(*second));
        }
    }
}

/// The days on which a daily trigger would fire, wanted or not.
fn days_on_the_clock(alarm: &Alarm, now: DateTime<Utc>) -> impl Iterator<Item = NaiveDate> {
    (alarm.calendar.date_at(now) - Days::new(1)).iter_days().filter(move |day| alarm.instant(*day) > now)
}

fn request(alarm: &Alarm, id: String, trigger: Trigger, first: DateTime<Utc>) -> Request {
    let day = matches!(trigger, Trigger::Once(_) | Trigger::At(_)).then(|| alarm.calendar.date_at(first));
    let (title, body) = (alarm.words.title.clone(), alarm.words.body_on(day, false));
    Request { id, trigger, first, title, body, actions: alarm.actions }
}

fn any_day(alarm: &Alarm) -> Key {
    Key { day: None, ..alarm.ring(alarm.today).key() }
}

fn on_the_wall(alarm: &Alarm, day: NaiveDate) -> NaiveDateTime {
    alarm.calendar.zone.local(alarm.instant(day))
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

/// Follow-up notifications for unanswered rings, snoozed rings and the next two rings.
fn repeats_until_answered(alarm: &Alarm, now: DateTime<Utc>) -> Vec<Request> {
    if !alarm.rings_until_answered {
        return Vec::new();
    }
    let rung = alarm.recent().filter(|(_, mark)| *mark == Some(RingStatus::Rung)).map(|(day, _)| day);
    let on_time = rung.chain(alarm.coming(now).take(2)).map(|day| (day, alarm.instant(day)));
    let mut requests = Vec::new();
    for (day, start) in on_time.chain(alarm.snoozes(now)) {
        for (number, at) in (1..=AGAIN_AT_MOST).map(|number| (number, start + AGAIN_EVERY * number)) {
            // Follow-ups of a future ring use local time, so that they move with it into another time zone.
            let follows_the_wall = start > now && !alarm.marks.contains_key(&day);
            let wall = alarm.calendar.zone.local(at);
            let trigger = if follows_the_wall { Trigger::Once(wall) } else { Trigger::At(at) };
            requests.extend(
                (at > now).then(|| request(alarm, format!("{}_again{number}", alarm.ring(day).key()), trigger, at)),
            );
        }
    }
    requests
}

/// A reminder to open the app. It replaces the first ring that did not fit, so that none is dropped unnoticed.
fn reminder_to_open(at: DateTime<Utc>, locale: Locale) -> Request {
    let NotificationText { title, body, .. } = NotificationText::of_last_planned(locale);
    Request { id: "open-the-app".into(), trigger: Trigger::At(at), first: at, title, body, actions: &[] }
}
