//! The iOS shell. No code runs when a notification fires, so all of them are planned ahead.

mod bookmarks;
mod centre;
mod delegate;
mod quick_actions;
mod screen;
pub(super) mod system_dialogs;

use std::path::PathBuf;

use chrono::{DateTime, Utc};
use journal::Journal;
use objc2_foundation::{
    NSDateFormatter, NSLocale, NSNumber, NSSearchPathDirectory, NSSearchPathDomainMask,
    NSSearchPathForDirectoriesInDomains, NSString, NSURL, NSURLIsExcludedFromBackupKey, ns_string,
};
use rules::alarms::{Key, Plan, ahead};
use rules::error::{Error, Result};
use text::{Locale, say};

pub(crate) use self::quick_actions::answer_quick_actions;
pub(crate) use self::screen::{fill_the_screen, on_main_thread_after};
use super::system::fault;
use super::{AlarmService, Event, Permissions, Platform, tell};

pub(crate) fn data_folder() -> Result<PathBuf> {
    let (kind, domain) = (NSSearchPathDirectory::ApplicationSupportDirectory, NSSearchPathDomainMask::UserDomainMask);
    let support = NSSearchPathForDirectoriesInDomains(kind, domain, true).firstObject();
    support
        .map(|folder| PathBuf::from(folder.to_string()).join("heros-journal"))
        .ok_or_else(|| fault("no Application Support"))
}

pub(crate) struct Ios {
    alarm_service: AlarmService,
    /// The requests last given to iOS, so that scheduling can be skipped if nothing changed.
    planned: Option<Vec<ahead::Request>>,
}

impl Ios {
    pub fn new(alarm_service: AlarmService) -> Self {
        delegate::install(alarm_service.clone());
        centre::register_actions(Locale::chosen_or_of_device(None));
        follow_the_hour_setting();
        sync::open_granted_folders_with(bookmarks::open_for_sync);
        keep_sync_keys_out_of_backups().unwrap_or_else(|error| tell(Event::Failed(error)));
        Self { alarm_service, planned: None }
    }
}

fn keep_sync_keys_out_of_backups() -> Result<()> {
    let folder = sync::settings_folder(&data_folder()?);
    std::fs::create_dir_all(&folder).map_err(fault)?;
    let address = NSURL::fileURLWithPath(&NSString::from_str(&folder.to_string_lossy()));
    // SAFETY: this key takes a boolean.
    unsafe { address.setResourceValue_forKey_error(Some(&NSNumber::new_bool(true)), NSURLIsExcludedFromBackupKey) }
        .map_err(fault)
}

/// Follows the phone's 12- or 24-hour setting. The template "j" expands to the hour format chosen in Settings.
fn follow_the_hour_setting() {
    let form =
        NSDateFormatter::dateFormatFromTemplate_options_locale(ns_string!("j"), 0, Some(&NSLocale::currentLocale()));
    if let Some(form) = form {
        Locale::set_twelve_hours(form.to_string().contains('a'));
    }
}

impl Platform for Ios {
    fn reconcile(&mut self, journal: &mut Journal) -> Result<Option<DateTime<Utc>>> {
        objc2::rc::autoreleasepool(|_| {
            follow_the_hour_setting();
            let locale = journal.locale()?;
            // iOS has already shown the due alarms. If saving that fails, still schedule the coming ones.
            let (alarms, now) = journal.alarms(locale)?;
            let due = Plan::new(&alarms, now.at).due;
            let caught_up = journal.wake().and_then(|()| journal.mark_rung(&due));

            let (alarms, now) = journal.alarms(locale)?;
            let requests = ahead::requests(&alarms, now.at, locale);
            // The system takes no request before the user has allowed them, and drops all when they refuse.
            if centre::permissions()?.notifications != super::Notifications::Allowed {
                self.planned = None;
            } else if self.planned.as_ref() != Some(&requests) {
                self.planned = None;
                centre::register_actions(locale);
                centre::set_pending(&requests, &due, now.at)?;
                self.planned = Some(requests);
            }

            let still_ringing = Plan::new(&alarms, now.at).still_ringing;
            let mut stale = Vec::new();
            for (id, shown_at) in centre::delivered()? {
                let ring = Key::parse(&id).map(|key| journal.ring_of(key, shown_at)).transpose()?.flatten();
                if id != centre::PROBLEM && ring.is_none_or(|ring| !still_ringing.contains(&ring)) {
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
            centre::request_permission(self.alarm_service.clone());
        } else if again {
            screen::open_settings();
        }
        Ok(())
    }

    fn report(&mut self, error: &Error, locale: Locale) {
        tell(Event::Failed(error.clone()));
        centre::show_problem(&say!(locale, "alarm-problem-title"), &locale.say(&error.message()));
    }

    fn buzz(&mut self) -> Result<()> {
        screen::buzz();
        Ok(())
    }

    fn keep_screen_on(&mut self, is_on: bool) -> Result<()> {
        screen::keep_on(is_on);
        Ok(())
    }
}
