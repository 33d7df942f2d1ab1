//! Notifications on macOS and Windows. They carry no action back to an unbundled program, so the banner has the buttons.

use crate::alarms::Notice;
use crate::platform::Ringer;
use crate::text::text;

pub(super) struct Notification;

pub(super) fn has_service() -> bool {
    true
}

impl Notification {
    pub fn show(notice: &Notice, _: Ringer) -> notify_rust::error::Result<Self> {
        // macOS sends it when the handle is dropped. With no `app_id`, Windows shows it as PowerShell's.
        let mut notification = notify_rust::Notification::new();
        notification.appname(&text!("app-name")).summary(&notice.title).body(&notice.body).show().map(|_| Self)
    }

    pub fn can_be_answered(&self) -> bool {
        false
    }
}
