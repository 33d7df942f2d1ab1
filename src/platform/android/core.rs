//! What the Kotlin shell can ask of the journal, with or without the app running.

use std::path::PathBuf;

use chrono::{DateTime, Utc};
use serde::Deserialize;
use serde_json::{Value, json};

use super::widget;
use crate::alarms::{Action, Alarm, Key, Notice, Plan, Ring, Subject};
use crate::backup::{Backups, CopyFolder};
use crate::clock::{self, Clock};
use crate::error::Result;
use crate::journal::{Journal, if_any};
use crate::planner::{Calendar, Moment};
use crate::platform::{self, Arrival, Event, fault, tell};
use crate::text::{Conventions, text};

#[derive(Deserialize)]
struct Request {
    folder: PathBuf,
    #[serde(with = "chrono::serde::ts_milliseconds")]
    now: DateTime<Utc>,
    zone: String,
    twelve_hours: bool,
    #[serde(flatten)]
    ask: Ask,
}

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "snake_case")]
enum Ask {
    /// What should ring and show.
    Plan,
    /// These have been shown.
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
    /// Likewise for a file to import.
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
    Exported,
    Failed {
        cause: String,
    },
    /// Takes the daily snapshot if it is due, and says what the user's folder lacks.
    BackUp,
    Copied {
        copied: Vec<String>,
        removed: Vec<String>,
        cause: Option<String>,
    },
    /// For Android's own backup.
    Pack {
        path: PathBuf,
    },
    Unpack {
        path: PathBuf,
    },
}

pub(super) fn handle(request: &str) -> Result<Value> {
    let Request { folder, now, zone, twelve_hours, ask } = serde_json::from_str(request).map_err(fault)?;
    Conventions::set_twelve_hours(twelve_hours);
    let moment = || clock::zone(Some(&zone), now).map(|zone| Moment { at: now, zone });
    let open = || {
        let journal = Journal::open(&folder, Clock::stopped(moment()?))?;
        journal.adopt_language().map(|()| journal)
    };
    let parse = |key: &str| Key::parse(key).ok_or_else(|| fault(key));
    match ask {
        Ask::Plan => return plan(&mut open()?),
        Ask::Rung { keys } if keys.is_empty() => {}
        Ask::Rung { keys } => {
            let ring = |key: &String| parse(key).map(|key| key.day.map(|day| key.on(day)));
            open()?.mark_rung(&keys.iter().filter_map(|key| ring(key).transpose()).collect::<Result<Vec<_>>>()?)?;
        }
        Ask::Answer { key, action } => platform::answer(&mut open()?, parse(&key)?, now, action)?,
        Ask::Back => tell(Event::Back),
        Ask::Picking => tell(Event::Story(Arrival::Checking)),
        Ask::Picked { path } => platform::arrival::take_story(&path),
        Ask::PickingFailed { cause } => tell(Event::Story(Arrival::Refused(vec![fault(cause).to_string()]))),
        Ask::PickingImport => tell(Event::Reading),
        Ask::PickedImport { path } => platform::arrival::take_file(&path),
        Ask::PickingImportFailed { cause } => tell(Event::File(Err(fault(cause)))),
        Ask::PickedCopyFolder { place, label } => {
            Backups::of(&folder).set_copy_folder(Some(&CopyFolder::new(place, label)))?;
            tell(Event::BackedUp);
        }
        Ask::Exported => tell(Event::Exported),
        Ask::Failed { cause } => tell(Event::Failed(fault(cause))),
        Ask::BackUp => return open()?.back_up_daily().and_then(|_| Ok(json!(Backups::of(&folder).chores()?))),
        Ask::Copied { copied, removed, cause } => {
            let noted = Backups::of(&folder).note_copies(&copied, &removed, cause);
            tell(Event::BackedUp);
            noted?;
        }
        Ask::Pack { path } => open()?.pack(&path)?,
        Ask::Unpack { path } => Backups::of(&folder).unpack(&path, moment()?)?,
    }
    Ok(Value::Null)
}

fn plan(journal: &mut Journal) -> Result<Value> {
    // Alarms need no write, so they go on ringing on a full disk.
    let problem = journal.wake().err().map(|error| error.to_string());
    let (alarms, now) = journal.alarms()?;
    let plan = Plan::new(&alarms, now.at);
    let today = if_any(journal.today())?;
    let midnight =
        today.as_ref().map(|today| Calendar { zone: now.zone, day_start: today.account.day_start }.end_of(today.day));
    // Nor do they wait on the widget.
    let widget = today.as_ref().map(widget::view).transpose();
    let keys = |rings: &[Ring]| rings.iter().map(|ring| ring.key().to_string()).collect::<Vec<_>>();
    Ok(json!({
        "new": plan.new.iter().map(notice).collect::<Vec<_>>(),
        "unanswered": plan.unanswered.iter().map(notice).collect::<Vec<_>>(),
        "before_unlock": before_unlock(&alarms, now.at),
        "due": keys(&plan.due),
        "standing": keys(&plan.standing),
        "next": plan.next.map(|at| at.timestamp_millis()),
        "midnight": midnight.filter(|at| *at > now.at).map(|at| at.timestamp_millis()),
        "widget": widget.as_ref().ok(),
        "widget_hint": text!("widget-no-account"),
        "problem": problem.or(widget.as_ref().err().map(ToString::to_string)),
    }))
}

/// Each task's next ring, with none of its words, for the time between a restart and the unlock.
fn before_unlock(alarms: &[Alarm], now: DateTime<Utc>) -> Vec<Value> {
    let of_tasks = alarms.iter().filter(|alarm| matches!(alarm.subject, Subject::Task(_)));
    let ring = |alarm: &Alarm| {
        Some(json!({ "at": alarm.next(now)?.timestamp_millis(), "until_answered": alarm.rings_until_answered }))
    };
    of_tasks.filter_map(ring).collect()
}

fn notice(notice: &Notice) -> Value {
    let actions = notice.ring.subject.actions();
    json!({
        "key": notice.ring.key().to_string(),
        "title": notice.title,
        "body": notice.body,
        "is_alarm": !actions.is_empty(),
        "until_answered": notice.rings_until_answered,
        "actions": actions.iter().map(|action| json!({ "name": action.name(), "label": action.label() })).collect::<Vec<_>>(),
    })
}
