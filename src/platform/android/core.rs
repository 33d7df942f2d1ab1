//! What the Kotlin shell can ask of the journal, with or without the app running.

use std::cell::Cell;
use std::path::PathBuf;

use chrono::{DateTime, Utc};
use journal::backup::{Backups, CopyFolder};
use journal::{Clock, Journal, clock};
use rules::alarms::{Action, Key};
use rules::error::Result;
use rules::planner::Moment;
use serde::Deserialize;
use serde_json::{Value, json};
use text::{Language, Locale};

use super::alarm_plan::plan;
use super::sharing::SharedText;
use super::widgets::{self, Placed, WidgetKind};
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
    Widgets {
        placed: Vec<Placed>,
    },
    /// Asks what a new widget can show.
    WidgetChoices {
        kind: WidgetKind,
    },
    /// Asks what to show for text that another app has shared.
    OfferShared(SharedText),
    AddShared {
        #[serde(flatten)]
        shared: SharedText,
        title: String,
        is_for_today: bool,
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
    /// A folder that the app syncs through has changed.
    NewFiles,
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
        RequestKind::Widgets { placed } => return widgets::views(&open()?, &placed),
        RequestKind::WidgetChoices { kind } => return widgets::choices(&open()?, kind),
        RequestKind::OfferShared(shared) => return shared.offer(&open()?),
        RequestKind::AddShared { shared, title, is_for_today } => return shared.add(&mut open()?, title, is_for_today),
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
        RequestKind::Link { address } => tell(Event::Link(address)),
        RequestKind::NewFiles => tell(Event::Sync(SyncNews::NewFiles)),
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
