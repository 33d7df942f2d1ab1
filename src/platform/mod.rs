//! The system around the app. It is reconciled, never told: after any change it is made to match the journal,
//! so a kill between the two loses nothing.

#[cfg(android_core)]
mod android;
mod arrival;
#[cfg(all(feature = "window", not(phone)))]
mod desktop;
mod events;
#[cfg(target_os = "ios")]
mod ios;
#[cfg(feature = "window")]
mod keeper;
#[cfg(feature = "window")]
pub(crate) mod outside;
#[cfg(feature = "window")]
mod ringer;
#[cfg(feature = "window")]
mod vigil;

use chrono::{DateTime, Utc};
use serde::Deserialize;

#[cfg(all(target_os = "android", feature = "window"))]
use self::android::doors;
#[cfg(target_os = "android")]
pub(crate) use self::android::{Android as Native, data_folder};
pub(crate) use self::arrival::{Arrival, PickedFile};
#[cfg(all(feature = "window", not(phone)))]
use self::desktop::doors;
#[cfg(all(feature = "window", not(phone)))]
pub(crate) use self::desktop::{Desktop as Native, set_window};
pub(crate) use self::events::{Event, listen, tell};
#[cfg(target_os = "ios")]
use self::ios::doors;
#[cfg(target_os = "ios")]
pub(crate) use self::ios::{Ios as Native, data_folder, fill_the_screen};
#[cfg(feature = "window")]
pub(crate) use self::keeper::Keeper;
#[cfg(feature = "window")]
pub(crate) use self::ringer::Ringer;
#[cfg(feature = "window")]
pub(crate) use self::vigil::Vigil;
use crate::alarms::{Action, Key};
use crate::error::{Error, Result};
use crate::journal::Journal;

/// One of these runs on the ringer's thread, and may block.
pub(crate) trait Platform {
    /// Makes what rings and shows match the journal. Returns when to do so again, unless the system sees to that.
    fn reconcile(&mut self, journal: &mut Journal) -> Result<Option<DateTime<Utc>>>;

    fn permissions(&mut self) -> Result<Permissions>;

    /// Asks for what alarms need and has never been asked for. `again` also opens the setting of what was refused.
    fn ask(&mut self, _again: bool) -> Result<()> {
        Ok(())
    }

    /// Says why an answer to a notification failed. The window may not be in sight.
    fn report(&mut self, error: &Error) {
        tell(Event::Failed(error.clone()));
    }

    /// The small buzz of a tick.
    fn buzz(&mut self) -> Result<()> {
        Ok(())
    }

    /// Back was pressed with nothing left to close.
    #[cfg(android_core)]
    fn leave(&mut self) -> Result<()> {
        Ok(())
    }
}

/// What the system lets alarms do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct Permissions {
    pub notifications: Notifications,
    /// Exact alarms on Android, and time-sensitive notifications on iOS.
    pub on_time: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Notifications {
    Allowed,
    NotAllowed,
    /// A desktop with no notification service, where the window's banner stands in.
    NoService,
}

impl Permissions {
    /// The message for what keeps an alarm from ringing as it should, if anything does.
    pub fn obstacle(self) -> Option<&'static str> {
        match self {
            Self { notifications: Notifications::NotAllowed, .. } => Some("obstacle-notifications"),
            Self { on_time: Some(false), .. } if cfg!(target_os = "ios") => Some("obstacle-time-sensitive"),
            Self { on_time: Some(false), .. } => Some("obstacle-exact"),
            _ => None,
        }
    }
}

/// A failure between the app and a phone's system.
#[cfg(any(phone, android_core))]
fn fault(cause: impl ToString) -> Error {
    Error::refused(crate::text::text!("error-shell", detail = cause.to_string()))
}

/// Carries out what the user did with a notification that showed at this instant.
fn answer(journal: &mut Journal, key: Key, shown_at: DateTime<Utc>, action: Action) -> Result<()> {
    let Some(ring) = journal.ring_of(key, shown_at)? else { return Ok(()) };
    journal.answer(ring, action)?;
    if action == Action::Open {
        tell(Event::Opened(ring));
    }
    Ok(())
}
