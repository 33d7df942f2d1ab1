//! The thread that keeps the system's alarms up to date while the app runs. Dioxus tasks stall in a hidden window.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use chrono::{DateTime, TimeDelta, Utc};
use journal::Journal;
use rules::error::{Error, Result};
use rules::planner::Zone;

use super::alarm_service::{AlarmService, Message};
use super::own_writes::note_write;
use super::{Event, LazyJournal, Native, Platform, WakeWatcher, tell};

impl AlarmService {
    /// Starts the alarm thread. Call it before the window opens: iOS only delivers a notification's action if the app
    /// is listening at launch.
    pub fn start(journal: LazyJournal) -> Self {
        let (sender, inbox) = mpsc::channel();
        let alarm_service = Self(sender);
        let platform = Native::new(alarm_service.clone());
        let woken = alarm_service.clone();
        let watcher = WakeWatcher::start(move || woken.0.send(Message::Woken).is_ok()).ok();
        super::start_thread("alarms", move || {
            Thread { platform, journal, watcher, next: None, failure: None }.run(&inbox)
        });
        alarm_service
    }
}

/// How often to check the clock while waiting for an alarm, on systems with no `WakeWatcher`.
const GLANCE: Duration = Duration::from_millis(500);

const RETRY: TimeDelta = TimeDelta::seconds(30);

struct Thread {
    platform: Native,
    journal: LazyJournal,
    watcher: Option<WakeWatcher>,
    /// When to update the alarms next, and the time zone used to work that out.
    next: Option<(DateTime<Utc>, Zone)>,
    /// The error from the last update, kept so that a retry does not report it again.
    failure: Option<Error>,
}

impl Thread {
    fn run(mut self, inbox: &Receiver<Message>) {
        loop {
            let wait = if self.next.is_none() || self.set_watcher().is_some() { Duration::MAX } else { GLANCE };
            let message = match inbox.recv_timeout(wait) {
                Ok(message) => message,
                Err(RecvTimeoutError::Timeout) => Message::Woken,
                Err(RecvTimeoutError::Disconnected) => return,
            };
            self.handle(message).unwrap_or_else(|error| tell(Event::Failed(error)));
        }
    }

    fn set_watcher(&self) -> Option<()> {
        let wait = self.next?.0 - self.journal.clock().now().ok()?.at;
        self.watcher.as_ref()?.wake_after(wait.to_std().ok()?).ok()
    }

    fn is_time(&self) -> bool {
        let now = self.journal.clock().now().ok();
        self.next.zip(now).is_some_and(|((at, zone), now)| at <= now.at || zone != now.zone)
    }

    fn handle(&mut self, message: Message) -> Result<()> {
        match message {
            Message::Woken if !self.is_time() => {}
            Message::Changed | Message::Woken => self.reconcile(),
            Message::Answer { key, shown_at, action, done } => {
                let answer = |journal: &mut Journal| {
                    crate::platform::system::answer(journal, key, shown_at.unwrap_or(journal.now()?.at), action)
                };
                let answered = self.journal.get().and_then(answer);
                if let Err(error) = &answered {
                    self.platform.report(error, self.journal.locale());
                }
                self.reconcile();
                done();
            }
            Message::Ask { again } => self.platform.ask(again)?,
            Message::Buzz => self.platform.buzz()?,
            Message::ShowKeyboard => self.platform.show_keyboard()?,
            Message::KeepScreenOn(is_on) => self.platform.keep_screen_on(is_on)?,
            #[cfg(android_core)]
            Message::Leave => self.platform.leave()?,
        }
        Ok(())
    }

    fn reconcile(&mut self) {
        let next = self.journal.get().and_then(|journal| self.platform.reconcile(journal));
        note_write();
        let permissions = self.platform.permissions().map(|permissions| tell(Event::Permissions(permissions)));
        if let Ok(now) = self.journal.clock().now() {
            self.next = next.clone().unwrap_or(Some(now.at + RETRY)).map(|at| (at, now.zone));
        }
        let failure = next.err().or(permissions.err());
        if failure != self.failure {
            failure.iter().for_each(|error| tell(Event::Failed(error.clone())));
            self.failure = failure;
        }
    }
}
