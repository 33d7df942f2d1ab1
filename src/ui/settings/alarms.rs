//! The Alarms page: what is allowed, what rings next, a test, and the evening reminder.

use chrono::NaiveTime;
use dioxus::prelude::*;
use journal::{Command, Journal};
use rules::error::Result;
use text::{Locale, excerpt, say};

use super::rows::TimeMenu;
use crate::platform::{Notifications, Permissions};
use crate::ui::alarms::AlarmProblem;
use crate::ui::state::{use_app, use_view_of};
use crate::ui::toast::Toast;
use crate::ui::widgets::{Dialog, Pixel, SheetTitle, Switch};
use crate::ui::words::{locale, text};

const FIRST_REMINDER: Option<NaiveTime> = NaiveTime::from_hms_opt(20, 0, 0);

#[component]
pub(in crate::ui) fn AlarmsPage() -> Element {
    let app = use_app();
    // The user may have changed a permission since it was last read.
    use_hook(|| app.alarm_service().reconcile());
    let next = use_view_of(locale, next_alarm);
    let reminder = app.account.read().as_ref().and_then(|account| account.evening_reminder);

    let ring_test = move |_| {
        let account = app.account_id();
        let set = app.write(move |journal| journal.ring_test_alarm(account));
        app.alarm_service().ask(false);
        spawn(async move {
            match set.await {
                Ok(()) => app.say(Toast::Note(text!("alarms-test-set"))),
                Err(error) => app.fail(&error),
            }
        });
    };
    let toggle_reminder = move |()| {
        app.send(Command::SetEveningReminder(FIRST_REMINDER.filter(|_| reminder.is_none())));
        app.alarm_service().ask(false);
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
                AlarmProblem {}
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

/// Describes the next alarm among all accounts, since every account's alarms ring.
fn next_alarm(journal: &Journal, locale: Locale) -> Result<String> {
    let (alarms, now) = journal.alarms(locale)?;
    let next = alarms.iter().filter_map(|alarm| Some((alarm.next(now.at)?, alarm))).min_by_key(|(at, _)| *at);
    let Some((at, alarm)) = next else { return Ok(say!(locale, "alarms-next-none")) };
    let [at, now] = [at, now.at].map(|instant| now.zone.local(instant));
    let when = locale.moment(at, now.date());
    let words = say!(locale, "alarms-next-is", when = when, title = excerpt(&alarm.words.title));
    let accounts = journal.accounts()?;
    Ok(match accounts.iter().find(|account| account.id == alarm.account).filter(|_| accounts.len() > 1) {
        Some(owner) => say!(locale, "alarms-next-for", alarm = words, name = owner.name.as_str()),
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
