//! Which alarms the Kotlin shell is to arm, and which notifications it is to show.

use chrono::{DateTime, Utc};
use journal::{Journal, if_any};
use rules::alarms::{Action, Alarm, Notice, Plan, Ring, Subject};
use rules::error::Result;
use rules::planner::Calendar;
use serde_json::{Value, json};
use text::Locale;

pub(super) fn plan(journal: &mut Journal) -> Result<Value> {
    let locale = journal.locale()?;
    // Carry on if this write fails, so that alarms still ring on a full disk.
    let problem = journal.wake().err().map(|error| locale.say(&error.message()));
    let (alarms, now) = journal.alarms(locale)?;
    let plan = Plan::new(&alarms, now.at);
    let today = if_any(journal.today())?;
    let midnight =
        today.as_ref().map(|today| Calendar { zone: now.zone, day_start: today.account.day_start }.end_of(today.day));
    let keys = |rings: &[Ring]| rings.iter().map(|ring| ring.key().to_string()).collect::<Vec<_>>();
    Ok(json!({
        "new": plan.new.iter().map(|one| notice(one, locale)).collect::<Vec<_>>(),
        "unanswered": plan.unanswered.iter().map(|one| notice(one, locale)).collect::<Vec<_>>(),
        "before_unlock": before_unlock(&alarms, now.at),
        "due": keys(&plan.due),
        "standing": keys(&plan.still_ringing),
        "next": next_two(&alarms, now.at, |subject| subject != Subject::Evening),
        "next_reminder": next_two(&alarms, now.at, |subject| subject == Subject::Evening).first(),
        "midnight": midnight.filter(|at| *at > now.at).map(|at| at.timestamp_millis()),
        "problem": problem,
    }))
}

/// The times of the next two rings of these subjects. The second is armed too, in case the first's broadcast is lost.
fn next_two(alarms: &[Alarm], now: DateTime<Utc>, is_wanted: fn(Subject) -> bool) -> Vec<i64> {
    let after = |at: &DateTime<Utc>| {
        let wanted = alarms.iter().filter(|alarm| is_wanted(alarm.subject));
        let snoozes = wanted.clone().flat_map(|alarm| alarm.snoozes(now)).map(|(_, until)| until);
        let on_time = wanted.filter_map(|alarm| alarm.coming(*at).next().map(|day| alarm.instant(day)));
        snoozes.filter(|until| until > at).chain(on_time).min()
    };
    std::iter::successors(after(&now), after).take(2).map(|at| at.timestamp_millis()).collect()
}

/// Each task's next alarm time, with no title. Used after a restart, until the phone is first unlocked.
fn before_unlock(alarms: &[Alarm], now: DateTime<Utc>) -> Vec<Value> {
    let of_tasks = alarms.iter().filter(|alarm| alarm.subject.task().is_some());
    let ring = |alarm: &Alarm| {
        Some(json!({ "at": alarm.next(now)?.timestamp_millis(), "until_answered": alarm.rings_until_answered }))
    };
    of_tasks.filter_map(ring).collect()
}

fn notice(notice: &Notice, locale: Locale) -> Value {
    let (is_alarm, actions) = (notice.ring.subject.is_alarm(), three_of(notice));
    json!({
        "key": notice.ring.key().to_string(),
        "title": notice.title,
        "body": notice.body,
        "is_alarm": is_alarm,
        "until_answered": notice.rings_until_answered,
        "actions": actions.iter().map(|action| json!({ "name": action.name(), "label": action.label(locale) })).collect::<Vec<_>>(),
    })
}

/// The buttons that fit, since Android shows only three. The task's sheet has the others.
fn three_of(notice: &Notice) -> Vec<Action> {
    use Action::*;
    let by_use = match notice.ring.subject.is_alarm() {
        true => [Done, Snooze, SnoozeHour, SnoozeEvening, SnoozeTomorrow],
        false => [Done, SnoozeHour, SnoozeTomorrow, SnoozeEvening, Snooze],
    };
    let wanted: Vec<_> = by_use.into_iter().filter(|action| notice.actions.contains(action)).take(3).collect();
    notice.actions.iter().copied().filter(|action| wanted.contains(action)).collect()
}
