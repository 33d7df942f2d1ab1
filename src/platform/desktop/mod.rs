//! Desktop alarms, which ring only while the app runs. If a notification cannot have a Done button, a banner is shown.

#[cfg_attr(all(unix, not(target_os = "macos")), path = "freedesktop.rs")]
#[cfg_attr(not(all(unix, not(target_os = "macos"))), path = "plain.rs")]
mod notification;
#[cfg(feature = "window")]
pub(super) mod system_dialogs;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::OnceLock;

use chrono::{DateTime, TimeDelta, Utc};
use journal::Journal;
use journal::backup::{Backups, PendingCopies};
use rules::alarms::{Notice, Plan, Ring};
use rules::error::Result;
use text::Locale;

use self::notification::Notification;
use super::{AlarmService, Event, Notifications, Permissions, Platform, tell};
use crate::link_inbox::LinkInbox;

/// A desktop cannot ring continuously, so a "ring until answered" alarm is shown again this often.
const AGAIN_EVERY: TimeDelta = TimeDelta::minutes(1);

/// How an alarm gets the user's attention through the window.
#[derive(Clone, Copy)]
pub(crate) enum Attention {
    Raise,
    Flash,
}

/// The callback that raises or flashes the window. Unset in a browser, where only the page's banner is used.
static WINDOW: OnceLock<fn(Attention)> = OnceLock::new();

/// Turns on system notifications, and sets the window callback. Call it before `AlarmService::start`.
#[cfg(feature = "window")]
pub(crate) fn ring_through_the_system(window: fn(Attention)) {
    WINDOW.get_or_init(|| window);
}

fn ask_for(attention: Attention) {
    WINDOW.get().inspect(|window| window(attention));
}

/// Passes on the link that `heros-journal open` has left, if there is one.
pub(super) fn deliver_link(inbox: &LinkInbox) {
    match inbox.take() {
        Ok(None) => {}
        Ok(Some(link)) => {
            tell(Event::Link(link));
            ask_for(Attention::Raise);
        }
        Err(error) => tell(Event::Failed(error)),
    }
}

pub(super) fn copy_backups(backups: &Backups, pending_copies: &PendingCopies, locale: Locale) -> Result<()> {
    backups.copy_into(Path::new(&pending_copies.place), pending_copies, locale)
}

pub(crate) struct Desktop {
    alarm_service: AlarmService,
    showing: BTreeMap<Ring, ShownAlarm>,
    /// Alarms that were shown but not yet saved as rung. This keeps them from ringing again while the disk is full.
    unmarked: Vec<Ring>,
}

struct ShownAlarm {
    notice: Notice,
    since: DateTime<Utc>,
    /// `None` if the system would not show it. Dropping it takes it off the screen.
    notification: Option<Notification>,
}

impl ShownAlarm {
    fn needs_banner(&self) -> bool {
        self.notification.as_ref().is_none_or(|notification| !notification.can_be_answered())
    }
}

impl Desktop {
    pub fn new(alarm_service: AlarmService) -> Self {
        Self { alarm_service, showing: BTreeMap::new(), unmarked: Vec::new() }
    }

    fn again_at(&self, notice: &Notice) -> Option<DateTime<Utc>> {
        self.showing.get(&notice.ring).map(|showing| showing.since + AGAIN_EVERY)
    }

    fn show(&mut self, notice: Notice, now: DateTime<Utc>, locale: Locale) {
        self.showing.remove(&notice.ring);
        // If the notification fails, the banner shows the alarm, and the Alarms page explains why.
        let notification =
            WINDOW.get().and_then(|_| Notification::show(&notice, self.alarm_service.clone(), locale).ok());
        if notification.is_none() {
            ask_for(Attention::Flash);
        }
        self.showing.insert(notice.ring, ShownAlarm { notice, since: now, notification });
    }
}

impl Platform for Desktop {
    fn reconcile(&mut self, journal: &mut Journal) -> Result<Option<DateTime<Utc>>> {
        // Carry on if this write fails, so that alarms still ring on a full disk.
        let woken = journal.wake();
        let locale = journal.locale()?;
        let (alarms, now) = journal.alarms(locale)?;
        let Plan { mut new, due, still_ringing, unanswered, next } = Plan::new(&alarms, now.at);
        self.showing.retain(|ring, _| still_ringing.contains(ring));

        new.retain(|notice| !self.unmarked.contains(&notice.ring));
        for notice in &unanswered {
            let is_new = new.iter().any(|other| other.ring == notice.ring);
            new.extend((!is_new && self.again_at(notice).is_none_or(|at| at <= now.at)).then(|| notice.clone()));
        }
        new.into_iter().for_each(|notice| self.show(notice, now.at, locale));
        let banners = self.showing.values().filter(|showing| showing.needs_banner());
        tell(Event::Banners(banners.map(|showing| showing.notice.clone()).collect()));

        self.unmarked = due;
        let next = unanswered.iter().filter_map(|notice| self.again_at(notice)).chain(next).min();
        let marked = journal.mark_rung(&self.unmarked).map(|()| self.unmarked.clear());
        woken.and(marked).unwrap_or_else(|error| self.report(&error, locale));
        Ok(next)
    }

    fn permissions(&mut self) -> Result<Permissions> {
        let has_service = WINDOW.get().is_some() && notification::has_service();
        let notifications = if has_service { Notifications::Allowed } else { Notifications::NoService };
        Ok(Permissions { notifications, on_time: None })
    }
}
