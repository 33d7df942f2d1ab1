//! Alarms on a desktop, for as long as the app runs: by notification where one can carry Done, else by banner.

pub(super) mod doors;
#[cfg_attr(all(unix, not(target_os = "macos")), path = "freedesktop.rs")]
#[cfg_attr(not(all(unix, not(target_os = "macos"))), path = "plain.rs")]
mod notification;

use std::collections::BTreeMap;
use std::sync::{Arc, OnceLock};

use chrono::{DateTime, TimeDelta, Utc};

use self::notification::Notification;
use super::{Event, Notifications, Permissions, Platform, Ringer, tell};
use crate::alarms::{Notice, Plan, Ring};
use crate::error::Result;
use crate::journal::Journal;
use crate::ui::Window;

/// What stands in for ringing until answered.
const AGAIN_EVERY: TimeDelta = TimeDelta::minutes(1);

static WINDOW: OnceLock<Arc<Window>> = OnceLock::new();

pub(crate) fn set_window(window: Arc<Window>) {
    WINDOW.get_or_init(|| window);
}

pub(crate) struct Desktop {
    ringer: Ringer,
    showing: BTreeMap<Ring, Showing>,
    /// Shown, but not yet marked so. They must not ring again while the disk is full.
    unmarked: Vec<Ring>,
}

struct Showing {
    notice: Notice,
    since: DateTime<Utc>,
    /// `None` if the system would not show it. Dropping it takes it off the screen.
    notification: Option<Notification>,
}

impl Showing {
    fn needs_banner(&self) -> bool {
        self.notification.as_ref().is_none_or(|notification| !notification.can_be_answered())
    }
}

impl Desktop {
    pub fn new(ringer: Ringer) -> Self {
        Self { ringer, showing: BTreeMap::new(), unmarked: Vec::new() }
    }

    fn again_at(&self, notice: &Notice) -> Option<DateTime<Utc>> {
        self.showing.get(&notice.ring).map(|showing| showing.since + AGAIN_EVERY)
    }

    fn show(&mut self, notice: Notice, now: DateTime<Utc>) {
        self.showing.remove(&notice.ring);
        // The banner says it instead, and the Alarms page says why.
        let notification = Notification::show(&notice, self.ringer.clone()).ok();
        if notification.is_none() {
            WINDOW.get().inspect(|window| window.request_user_attention(Some(crate::ui::UserAttentionType::Critical)));
        }
        self.showing.insert(notice.ring, Showing { notice, since: now, notification });
    }
}

impl Platform for Desktop {
    fn reconcile(&mut self, journal: &mut Journal) -> Result<Option<DateTime<Utc>>> {
        // Alarms need no write, so they go on ringing on a full disk.
        let woken = journal.wake();
        let (alarms, now) = journal.alarms()?;
        let Plan { mut new, due, standing, unanswered, next } = Plan::new(&alarms, now.at);
        self.showing.retain(|ring, _| standing.contains(ring));

        new.retain(|notice| !self.unmarked.contains(&notice.ring));
        for notice in &unanswered {
            let is_new = new.iter().any(|other| other.ring == notice.ring);
            new.extend((!is_new && self.again_at(notice).is_none_or(|at| at <= now.at)).then(|| notice.clone()));
        }
        new.into_iter().for_each(|notice| self.show(notice, now.at));
        let banners = self.showing.values().filter(|showing| showing.needs_banner());
        tell(Event::Banners(banners.map(|showing| showing.notice.clone()).collect()));

        self.unmarked = due;
        let next = unanswered.iter().filter_map(|notice| self.again_at(notice)).chain(next).min();
        let marked = journal.mark_rung(&self.unmarked).map(|()| self.unmarked.clear());
        woken.and(marked).unwrap_or_else(|error| self.report(&error));
        Ok(next)
    }

    fn permissions(&mut self) -> Result<Permissions> {
        let notifications = if notification::has_service() { Notifications::Allowed } else { Notifications::NoService };
        Ok(Permissions { notifications, on_time: None })
    }
}
