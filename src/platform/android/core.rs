//! What the Kotlin shell can ask of the journal, with or without the app running.

use std::cell::Cell;
use std::path::PathBuf;

use chrono::{DateTime, Utc};
use journal::backup::{Backups, CopyFolder};
use journal::{Clock, Journal, clock, if_any};
use rules::alarms::{Action, Alarm, Key, Notice, Plan, Ring, Subject};
use rules::error::Result;
use rules::planner::{Calendar, Moment};
use serde::Deserialize;
use serde_json::{Value, json};
use text::{Language, Locale, say};

use super::widget;
use crate::platform::system::fault;
use crate::platform::{self, Event, PickedStory, SyncNews, tell};

#[derive(Deserialize)]
struct Request {
    folder: PathBuf,
    #[serde(with = "chrono::serde::ts_milliseconds")]
    now: DateTime<Utc>,
    zone: String,
    twelve_hours: bool,
    #[serde(flatten)]
    ask: RequestKind,
}

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "snake_case")]
enum RequestKind {
    /// Asks which alarms should ring and which notifications should show.
    Plan,
    /// These notifications have been shown.
    Rung {
        keys: Vec<String>,
    },
    Answer {
        key: String,
        action: Action,
    },
    Back,
    /// The shell has begun to copy a story from the file picker.
    Picking,
    Picked {
        path: PathBuf,
    },
    PickingFailed {
        cause: String,
    },
    /// The shell has begun to copy a file to import from the file picker.
    PickingImport,
    PickedImport {
        path: PathBuf,
    },
    PickingImportFailed {
        cause: String,
    },
    PickedCopyFolder {
        place: String,
        label: String,
    },
    PickedSyncFolder {
        grant: String,
        label: String,
    },
    /// A `herosjournal://` link has opened the app.
    Link {
        address: String,
    },
    /// Exchanges changes with the places of each account and party.
    Sync,
    Exported,
    Failed {
        cause: String,
    },
    /// Takes the daily backup if it is due, and returns what to copy to or delete from the user's folder.
    BackUp,
    Copied {
        copied: Vec<String>,
        removed: Vec<String>,
        cause: Option<String>,
    },
    /// Writes a compressed copy of the journal for Android's backup service.
    Pack {
        path: PathBuf,
    },
    Unpack {
        path: PathBuf,
    },
}

/// Handles one JSON request. Once the journal opens, sets `language` to the user's, for error messages.
pub(super) fn handle(request: &str, language: &Cell<Language>) -> Result<Value> {
    let Request { folder, now, zone, twelve_hours, ask } = serde_json::from_str(request).map_err(fault)?;
    Locale::set_twelve_hours(twelve_hours);
    let locale = || Locale::of_device(language.get());
    let moment = || clock::zone(Some(&zone), now).map(|zone| Moment { at: now, zone, week_start: locale().week_start });
    let open = || {
        let journal = Journal::open(&folder, Clock::stopped(moment()?))?;
        language.set(journal.locale()?.language);
        Result::<_>::Ok(journal)
    };
    let parse = |key: &str| Key::parse(key).ok_or_else(|| fault(key));
    match ask {
        RequestKind::Plan => return plan(&mut open()?),
        RequestKind::Rung { keys } if keys.is_empty() => {}
        RequestKind::Rung { keys } => {
            let ring = |key: &String| parse(key).map(|key| key.day.map(|day| key.on(day)));
            open()?.mark_rung(&keys.iter().filter_map(|key| ring(key).transpose()).collect::<Result<Vec<_>>>()?)?;
        }
        RequestKind::Answer { key, action } => platform::system::answer(&mut open()?, parse(&key)?, now, action)?,
        RequestKind::Back => tell(Event::Back),
        RequestKind::Picking => tell(Event::Story(PickedStory::Checking)),
        RequestKind::Picked { path } => platform::picked_files::take_story(&path),
        RequestKind::PickingFailed { cause } => tell(Event::Story(PickedStory::Refused(vec![fault(cause).message()]))),
        RequestKind::PickingImport => tell(Event::Reading),
        RequestKind::PickedImport { path } => platform::picked_files::take_file(&path),
        RequestKind::PickingImportFailed { cause } => tell(Event::File(Err(fault(cause)))),
        RequestKind::PickedCopyFolder { place, label } => {
            Backups::of(&folder).set_copy_folder(Some(&CopyFolder::new(place, label)))?;
            tell(Event::BackedUp);
        }
        RequestKind::PickedSyncFolder { grant, label } => {
            tell(Event::Sync(SyncNews::FolderPicked(sync::Location::Granted { grant, label })))
        }
        RequestKind::Link { address } => tell(Event::Sync(SyncNews::Link(address))),
        RequestKind::Sync => return exchange_all(&mut open()?),
        RequestKind::Exported => tell(Event::Exported),
        RequestKind::Failed { cause } => tell(Event::Failed(fault(cause))),
        RequestKind::BackUp => {
            return open()?.back_up_daily().and_then(|_| Ok(json!(Backups::of(&folder).pending_copies()?)));
        }
        RequestKind::Copied { copied, removed, cause } => {
            let journal = open()?;
            let noted = journal.backups().note_copies(&copied, &removed, cause.map(Into::into), locale());
            tell(Event::BackedUp);
            noted?;
        }
        RequestKind::Pack { path } => open()?.pack(&path)?,
        RequestKind::Unpack { path } => Backups::of(&folder).unpack(&path, moment()?)?,
    }
    Ok(Value::Null)
}

/// One account's failure does not keep the others from syncing.
fn exchange_all(journal: &mut Journal) -> Result<Value> {
    let accounts = sync::synced_accounts(journal)?;
    let mut results: Vec<_> =
        accounts.iter().map(|account| sync::exchange(journal, Some(account.id)).map(drop)).collect();
    results.extend(
        sync::party::connected(journal)?.iter().map(|party| sync::party::exchange(journal, &party.party).map(drop)),
    );
    let failure = results.into_iter().filter_map(Result::err).find(|error| !sync::is_offline(error));
    failure.map_or(Ok(Value::Null), Err)
}

fn plan(journal: &mut Journal) -> Result<Value> {
    let locale = journal.locale()?;
    // Carry on if this write fails, so that alarms still ring on a full disk.
    let problem = journal.wake().err().map(|error| locale.say(&error.message()));
    let (alarms, now) = journal.alarms(locale)?;
    let plan = Plan::new(&alarms, now.at);
    let today = if_any(journal.today())?;
    let midnight =
        today.as_ref().map(|today| Calendar { zone: now.zone, day_start: today.account.day_start }.end_of(today.day));
    // A failure in the widget must not stop the alarms either.
    let widget = today.as_ref().map(|today| widget::view(today, locale)).transpose();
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
        "widget": widget.as_ref().ok(),
        "widget_hint": say!(locale, "widget-no-account"),
        "problem": problem.or(widget.as_ref().err().map(|error| locale.say(&error.message()))),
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
