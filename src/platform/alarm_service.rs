//! How the screens and the notifications reach the alarm thread.

use std::sync::mpsc::Sender;

use chrono::{DateTime, Utc};
use rules::alarms::{Action, Key};
use rules::error::Error;
use text::message;

use super::{Event, tell};

pub(super) enum Message {
    Changed,
    Woken,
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
    ShowKeyboard,
    KeepScreenOn(bool),
    #[cfg(android_core)]
    Leave,
}

#[derive(Clone)]
pub(crate) struct AlarmService(pub(super) Sender<Message>);

impl AlarmService {
    #[cfg(test)]
    pub fn silent() -> Self {
        Self(std::sync::mpsc::channel().0)
    }

    /// Asks the alarm thread to update the alarms. Call it when the journal or the permissions may have changed.
    pub fn reconcile(&self) {
        self.send(Message::Changed);
    }

    #[cfg(not(phone))]
    pub fn answer(&self, ring: rules::alarms::Ring, action: Action) {
        self.send(Message::Answer { key: ring.key(), shown_at: None, action, done: Box::new(|| {}) });
    }

    /// Sends a notification's answer. Calls `done` once it is stored and the alarms are updated.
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

    pub fn show_keyboard(&self) {
        self.send(Message::ShowKeyboard);
    }

    pub fn keep_screen_on(&self, is_on: bool) {
        self.send(Message::KeepScreenOn(is_on));
    }

    #[cfg(android_core)]
    pub fn leave(&self) {
        self.send(Message::Leave);
    }

    fn send(&self, message: Message) {
        if self.0.send(message).is_err() && !cfg!(test) {
            tell(Event::Failed(Error::refused(message!("error-ringer"))));
        }
    }
}
