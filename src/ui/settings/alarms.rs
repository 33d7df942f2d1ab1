//! The Alarms page: what is allowed, what rings next, a test, and the evening reminder.

use chrono::NaiveTime;
use dioxus::prelude::*;

use super::TimeMenu;
use crate::error::{Result, excerpt};
use crate::journal::{Command, Journal};
use crate::platform::{Notifications, Permissions};
use crate::text::{Conventions, text};
use crate::ui::alarms::Obstacle;
use crate::ui::state::{Toast, use_app, use_view};
use crate::ui::widgets::{Dialog, Pixel, SheetTitle, Switch};

const FIRST_REMINDER: Option<NaiveTime> = NaiveTime::from_hms_opt(20, 0, 0);

#[component]
pub(in crate::ui) fn AlarmsPage() -> Element {
    let app = use_app();
    // The user may have changed a permission since it was last read.
    use_hook(|| app.ringer().reconcile());
    let next = use_view(next_alarm);
    let reminder = app.account.read().as_ref().and_then(|account| account.evening_reminder);

    let ring_test = move |_| {
        let account = app.account_id();
        let set = app.write(move |journal| journal.ring_test_alarm(account));
        app.ringer().ask(false);
        spawn(async move {
            match set.await {
                Ok(()) => app.say(Toast::Note(text!("alarms-test-set"))),
                Err(error) => app.fail(&error),
            }
        });
    };
    let toggle_reminder = move |()| {
        app.send(Command::SetEveningReminder(FIRST_REMINDER.filter(|_| reminder.is_none())));
        app.ringer().ask(false);
    };

    rsx! {
        Dialog { label: text!("alarms-title"),
            div { class: "stack-body settings",
                SheetTitle { h2 { {text!("alarms-title")} } }
                h3 { class: "caption", {text!("alarms-next")} }
                p { class: "next-alarm", Pixel { name: "alarm" } span { {next.cloned().flatten()} } }
                h3 { class: "caption", {text!("alarms-allowed")} }
                for (name, state) in (app.permissions)().map(allowances).unwrap_or_default() {
                    p { class: "allowance", span { "{name}" } " " b { "{state}" } }
                }
                Obstacle {}
                p { class: "hint", {text!("alarms-note", system = std::env::consts::OS)} }
                button { class: "secondary", onclick: ring_test, {text!("alarms-test")} }
                Switch { label: text!("alarms-evening"), is_on: reminder.is_some(), ontoggle: toggle_reminder }
                if let Some(time) = reminder {
                    TimeMenu { label: text!("alarms-evening-at"), time, step: 30, onchoose: move |time| app.send(Command::SetEveningReminder(Some(time))) }
                }
                p { class: "hint", {text!("alarms-evening-hint")} }
            }
        }
    }
}

/// Of every account, as they all ring.
fn next_alarm(journal: &Journal) -> Result<String> {
    let (alarms, now) = journal.alarms()?;
    let next = alarms.iter().filter_map(|alarm| Some((alarm.next(now.at)?, alarm))).min_by_key(|(at, _)| *at);
    let Some((at, alarm)) = next else { return Ok(text!("alarms-next-none")) };
    let [at, now] = [at, now.at].map(|instant| instant.with_timezone(&now.zone).naive_local());
    let when = Conventions::of_device().moment(at, now.date());
    let words = text!("alarms-next-is", when = when, title = excerpt(&alarm.words.title));
    let accounts = journal.accounts()?;
    Ok(match accounts.iter().find(|account| account.id == alarm.account).filter(|_| accounts.len() > 1) {
        Some(owner) => text!("alarms-next-for", alarm = words, name = owner.name.as_str()),
        None => words,
    })
}

fn allowances(permissions: Permissions) -> Vec<(String, String)> {
    let yes_or_no = |is_allowed: bool| if is_allowed { text!("allowed") } else { text!("allowed-not") };
    let notifications = match permissions.notifications {
        Notifications::NoService => text!("allowed-no-service"),
        other => yes_or_no(other == Notifications::Allowed),
    };
    let on_time = permissions
        .on_time
        .map(|is_allowed| (text!("alarms-on-time", system = std::env::consts::OS), yes_or_no(is_allowed)));
    [(text!("alarms-notifications"), notifications)].into_iter().chain(on_time).collect()
}
