//! Notifications on Linux and the BSDs, which can carry actions and be taken back.

use std::thread;

use futures_channel::oneshot;
use futures_lite::future;
use notify_rust::{NotificationResponse, Timeout, Urgency};

use crate::alarms::{Action, Notice};
use crate::platform::Ringer;
use crate::text::text;

pub(super) struct Notification {
    has_actions: bool,
    /// Dropping it ends the thread that listens, which then closes the notification.
    _alive: oneshot::Sender<()>,
}

fn raise_window() {
    if let Some(window) = super::WINDOW.get() {
        window.set_visible(true);
        window.set_minimized(false);
        window.set_focus();
    }
}

pub(super) fn has_service() -> bool {
    notify_rust::get_capabilities().is_ok()
}

impl Notification {
    pub fn show(notice: &Notice, ringer: Ringer) -> notify_rust::error::Result<Self> {
        let abilities = notify_rust::get_capabilities()?;
        let can = |ability: &str| abilities.iter().any(|other| other == ability);
        // The body is markup to some services, and holds the user's text.
        let escaped = notice.body.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;");

        let mut notification = notify_rust::Notification::new();
        notification
            .appname(&text!("app-name"))
            .summary(&notice.title)
            .body(if can("body-markup") { &escaped } else { &notice.body })
            .sound_name("alarm-clock-elapsed")
            .urgency(if notice.rings_until_answered { Urgency::Critical } else { Urgency::Normal })
            .timeout(Timeout::Never)
            .action("default", &Action::Open.label());
        for action in notice.ring.subject.actions() {
            notification.action(action.name(), &action.label());
        }
        let (handle, ring) = (notification.show()?, notice.ring);

        let (alive, dropped) = oneshot::channel();
        thread::spawn(move || {
            let answered = handle.wait_for_action_async(|response| match response {
                NotificationResponse::Default => {
                    raise_window();
                    ringer.answer(ring, Action::Open);
                }
                NotificationResponse::Action(name) => {
                    Action::named(name).into_iter().for_each(|action| ringer.answer(ring, action))
                }
                _ => {}
            });
            future::block_on(future::or(answered, async { _ = dropped.await }));
            handle.close();
        });
        Ok(Self { has_actions: can("actions"), _alive: alive })
    }

    pub fn can_be_answered(&self) -> bool {
        self.has_actions
    }
}
