//! The thread that keeps the platform in step while the app runs. Dioxus's own tasks stall when the window is hidden.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::Duration;

use chrono::{DateTime, TimeDelta, Utc};
use chrono_tz::Tz;

use super::{Event, Native, Platform, Vigil, tell};
use crate::alarms::{Action, Key};
use crate::error::{Error, Result};
use crate::journal::{Journal, LazyJournal};

/// How often the clock is looked at while an alarm waits, where no vigil can be kept.
const GLANCE: Duration = Duration::from_millis(500);

const RETRY: TimeDelta = TimeDelta::seconds(30);

enum Message {
    Changed,
    Stirred,
    #[cfg_attr(target_os = "android", expect(dead_code, reason = "there, receivers take the answers"))]
    Answer {
        key: Key,
        shown_at: Option<DateTime<Utc>>,
        action: Action,
        done: Box<dyn FnOnce() + Send>,
    },
    Ask {
        again: bool,
    },
    Buzz,
    #[cfg(android_core)]
    Leave,
}

#[derive(Clone)]
pub(crate) struct Ringer(Sender<Message>);

impl Ringer {
    /// Call it before the window opens: iOS hands over a notification's action only if someone listens at launch.
    pub fn start(journal: LazyJournal) -> Self {
        let (sender, inbox) = mpsc::channel();
        let ringer = Self(sender);
        let platform = Native::new(ringer.clone());
        let stirred = ringer.clone();
        let vigil = Vigil::start(None, move || stirred.0.send(Message::Stirred).is_ok()).ok();
        std::thread::spawn(move || Thread { platform, journal, vigil, next: None, failure: None }.run(&inbox));
        ringer
    }

    #[cfg(test)]
    pub fn silent() -> Self {
        Self(mpsc::channel().0)
    }

    /// The journal, or what the system allows, may have changed.
    pub fn reconcile(&self) {
        self.send(Message::Changed);
    }

    #[cfg(not(phone))]
    pub fn answer(&self, ring: crate::alarms::Ring, action: Action) {
        self.send(Message::Answer { key: ring.key(), shown_at: None, action, done: Box::new(|| {}) });
    }

    /// Calls `done` once the answer is stored and the platform matches it.
    #[cfg(target_os = "ios")]
    pub fn answer_then(&self, key: Key, shown_at: DateTime<Utc>, action: Action, done: impl FnOnce() + Send + 'static) {
        self.send(Message::Answer { key, shown_at: Some(shown_at), action, done: Box::new(done) });
    }

    pub fn ask(&self, again: bool) {
        self.send(Message::Ask { again });
    }

    pub fn buzz(&self) {
        self.send(Message::Buzz);
    }

    #[cfg(android_core)]
    pub fn leave(&self) {
        self.send(Message::Leave);
    }

    fn send(&self, message: Message) {
        if self.0.send(message).is_err() && !cfg!(test) {
            tell(Event::Failed(Error::refused(crate::text::text!("error-ringer"))));
        }
    }
}

struct Thread {
    platform: Native,
    journal: LazyJournal,
    vigil: Option<Vigil>,
    /// When to reconcile unasked, and the zone that was worked out in.
    next: Option<(DateTime<Utc>, Tz)>,
    /// The last reconciling's, so that it is not said again at each retry.
    failure: Option<Error>,
}

impl Thread {
    fn run(mut self, inbox: &Receiver<Message>) {
        loop {
            let wait = if self.next.is_none() || self.set_vigil().is_some() { Duration::MAX } else { GLANCE };
            let message = match inbox.recv_timeout(wait) {
                Ok(message) => message,
                Err(RecvTimeoutError::Timeout) => Message::Stirred,
                Err(RecvTimeoutError::Disconnected) => return,
            };
            self.handle(message).unwrap_or_else(|error| tell(Event::Failed(error)));
        }
    }

    fn set_vigil(&self) -> Option<()> {
        let wait = self.next?.0 - self.journal.clock().now().ok()?.at;
        self.vigil.as_ref()?.stir_after(wait.to_std().ok()?).ok()
    }

    fn is_time(&self) -> bool {
        let now = self.journal.clock().now().ok();
        self.next.zip(now).is_some_and(|((at, zone), now)| at <= now.at || zone != now.zone)
    }

    fn handle(&mut self, message: Message) -> Result<()> {
        match message {
            Message::Stirred if !self.is_time() => {}
            Message::Changed | Message::Stirred => self.reconcile(),
            Message::Answer { key, shown_at, action, done } => {
                let answer =
                    |journal: &mut Journal| super::answer(journal, key, shown_at.unwrap_or(journal.now()?.at), action);
                let answered = self.journal.get().and_then(answer);
                if let Err(error) = &answered {
                    self.platform.report(error);
                }
                self.reconcile();
                done();
            }
            Message::Ask { again } => self.platform.ask(again)?,
            Message::Buzz => self.platform.buzz()?,
            #[cfg(android_core)]
            Message::Leave => self.platform.leave()?,
        }
        Ok(())
    }

    fn reconcile(&mut self) {
        let next = self.journal.get().and_then(|journal| self.platform.reconcile(journal));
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
