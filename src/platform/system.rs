//! What each system has to do for alarms.

use chrono::{DateTime, Utc};
use journal::Journal;
use rules::alarms::{Action, Key};
use rules::error::{Error, Result};
use text::Locale;

use super::events::{Event, tell};
use super::permissions::Permissions;

/// One operating system's alarm code. It runs on the alarm thread, so its methods may block.
pub(crate) trait Platform {
    /// Updates alarms and notifications to match the journal. Returns when to call it again, or `None` if not needed.
    fn reconcile(&mut self, journal: &mut Journal) -> Result<Option<DateTime<Utc>>>;

    fn permissions(&mut self) -> Result<Permissions>;

    /// Asks for alarm permissions not yet asked for. With `again`, also opens the settings for refused ones.
    fn ask(&mut self, _again: bool) -> Result<()> {
        Ok(())
    }

    /// Shows an error from answering a notification. The window may be hidden at the time.
    fn report(&mut self, error: &Error, _: Locale) {
        tell(Event::Failed(error.clone()));
    }

    /// Vibrates briefly when a task is ticked.
    fn buzz(&mut self) -> Result<()> {
        Ok(())
    }

    /// A web view raises the keyboard by itself only within a tap.
    fn show_keyboard(&mut self) -> Result<()> {
        Ok(())
    }

    /// Keeps the screen awake, since someone playing a game may not touch it for a while.
    fn keep_screen_on(&mut self, _is_on: bool) -> Result<()> {
        Ok(())
    }

    /// Leaves the app. Called when Back is pressed with nothing left to close.
    #[cfg(android_core)]
    fn leave(&mut self) -> Result<()> {
        Ok(())
    }
}

/// A failure between the app and a phone's system.
#[cfg(any(phone, android_core))]
pub(super) fn fault(cause: impl ToString) -> Error {
    Error::refused(text::message!("error-shell", detail = cause.to_string()))
}

/// Carries out what the user did with a notification that showed at this instant.
pub(super) fn answer(journal: &mut Journal, key: Key, shown_at: DateTime<Utc>, action: Action) -> Result<()> {
    let Some(ring) = journal.ring_of(key, shown_at)? else { return Ok(()) };
    journal.answer(ring, action)?;
    if action == Action::Open {
        tell(Event::Opened(ring));
    }
    Ok(())
}
