//! The iOS shell. No code runs when a notification fires, so all of them are planned ahead.

mod centre;
mod delegate;
pub(super) mod doors;
mod screen;

use std::path::PathBuf;

use chrono::{DateTime, Utc};
use objc2_foundation::{
    NSDateFormatter, NSLocale, NSSearchPathDirectory, NSSearchPathDomainMask, NSSearchPathForDirectoriesInDomains,
    ns_string,
};

pub(crate) use self::screen::fill_the_screen;
use super::{Event, Permissions, Platform, Ringer, fault, tell};
use crate::alarms::{Key, Plan, ahead};
use crate::error::{Error, Result};
use crate::journal::Journal;
use crate::text::{Conventions, text};

pub(crate) fn data_folder() -> Result<PathBuf> {
    let (kind, domain) = (NSSearchPathDirectory::ApplicationSupportDirectory, NSSearchPathDomainMask::UserDomainMask);
    let support = NSSearchPathForDirectoriesInDomains(kind, domain, true).firstObject();
    support
        .map(|folder| PathBuf::from(folder.to_string()).join("heros-journal"))
        .ok_or_else(|| fault("no Application Support"))
}

pub(crate) struct Ios {
    ringer: Ringer,
    /// What the system was last given, so that a change that concerns no alarm costs nothing.
    planned: Option<Vec<ahead::Request>>,
}

impl Ios {
    pub fn new(ringer: Ringer) -> Self {
        delegate::install(ringer.clone());
        centre::register_actions();
        follow_the_hour_setting();
        Self { ringer, planned: None }
    }
}

/// The template "j" comes out as the hour that the user has chosen in Settings.
fn follow_the_hour_setting() {
    let form =
        NSDateFormatter::dateFormatFromTemplate_options_locale(ns_string!("j"), 0, Some(&NSLocale::currentLocale()));
    if let Some(form) = form {
        Conventions::set_twelve_hours(form.to_string().contains('a'));
    }
}

impl Platform for Ios {
    fn reconcile(&mut self, journal: &mut Journal) -> Result<Option<DateTime<Utc>>> {
        objc2::rc::autoreleasepool(|_| {
            follow_the_hour_setting();
            // What is due has been rung by the system. Failing to write that down must not stop the planning.
            let (alarms, now) = journal.alarms()?;
            let due = Plan::new(&alarms, now.at).due;
            let caught_up = journal.wake().and_then(|()| journal.mark_rung(&due));

            let (alarms, now) = journal.alarms()?;
            let requests = ahead::requests(&alarms, now.at);
            // The system takes no request before the user has allowed them, and drops all when they refuse.
            if centre::permissions()?.notifications != super::Notifications::Allowed {
                self.planned = None;
            } else if self.planned.as_ref() != Some(&requests) {
                self.planned = None;
                centre::set_pending(&requests, &due, now.at)?;
                self.planned = Some(requests);
            }

            let standing = Plan::new(&alarms, now.at).standing;
            let mut stale = Vec::new();
            for (id, shown_at) in centre::delivered()? {
                let ring = Key::parse(&id).map(|key| journal.ring_of(key, shown_at)).transpose()?.flatten();
                if id != centre::PROBLEM && ring.is_none_or(|ring| !standing.contains(&ring)) {
                    stale.push(id);
                }
            }
            centre::remove_delivered(&stale);
            caught_up.map(|()| None)
        })
    }

    fn permissions(&mut self) -> Result<Permissions> {
        objc2::rc::autoreleasepool(|_| centre::permissions())
    }

    fn ask(&mut self, again: bool) -> Result<()> {
        if !centre::has_asked()? {
            centre::request_permission(self.ringer.clone());
        } else if again {
            screen::open_settings();
        }
        Ok(())
    }

    fn report(&mut self, error: &Error) {
        tell(Event::Failed(error.clone()));
        centre::show_problem(&text!("alarm-problem-title"), &error.to_string());
    }

    fn buzz(&mut self) -> Result<()> {
        screen::buzz();
        Ok(())
    }
}
