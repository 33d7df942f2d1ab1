//! The morning report, with "I did it".

use chrono::{Days, NaiveDate};
use dioxus::prelude::*;

use crate::journal::{Command, Missed, MissedDay, Report};
use crate::planner::DAYS_TO_MAKE_UP;
use crate::points::Points;
use crate::text::{Conventions, amount, at_least_one, count, text, weekday};
use crate::ui::state::{App, use_app, use_view};
use crate::ui::widgets::{Choice, Dialog, Figure, Glyph, Icon, Mood, Pixel};

#[component]
pub(in crate::ui) fn MorningReport(since: NaiveDate) -> Element {
    let is_one_night = since + Days::new(1) == (use_app().day)();
    let title = if is_one_night { text!("report-last-night") } else { text!("report-while-away") };
    rsx! { ReportSheet { title, since } }
}

#[component]
pub(in crate::ui) fn LastWeek() -> Element {
    let since = use_hook(|| *consume_context::<App>().day.peek() - DAYS_TO_MAKE_UP);
    rsx! { ReportSheet { title: text!("report-last-week"), since } }
}

#[component]
fn ReportSheet(title: String, since: NaiveDate) -> Element {
    let app = use_app();
    let report = use_view(move |journal| journal.report(since));
    let Some(report) = report.cloned() else { return rsx! {} };

    rsx! {
        Dialog { label: title.clone(),
            div { class: "stack",
                div { class: "stack-body",
                    if let Some(report) = report {
                        {summary(&title, &report, &app.hero.read())}
                        ul { class: "missed",
                            for missed in report.missed {
                                MissedRow { key: "{missed.id}", missed }
                            }
                        }
                    }
                }
                div { class: "stack-end",
                    button { class: "primary", onclick: move |_| _ = app.back(), {text!("carry-on")} }
                }
            }
        }
    }
}

/// The sum of the figures on screen, each of which is rounded.
fn shown_damage(report: &Report) -> i64 {
    let parts = || report.missed.iter().map(|missed| missed.damage).chain([report.blows]);
    let of_deleted_tasks = report.damage - parts().sum::<Points>();
    parts().chain([of_deleted_tasks]).filter(|damage| *damage > Points::ZERO).map(at_least_one).sum()
}

fn summary(title: &str, report: &Report, hero: &crate::Hero) -> Element {
    let (was_hurt, has_fainted) = (report.damage > Points::ZERO, !report.faints.is_empty());
    let mood = match (has_fainted, was_hurt) {
        (true, _) => Mood::Fainted,
        (false, true) => Mood::of(hero),
        (false, false) => Mood::Cheering,
    };
    let gold = amount(report.faints.iter().map(|faint| faint.gold_lost).sum());
    let (health, max) = (count(at_least_one(hero.health())), amount(hero.max_health()));
    rsx! {
        div { class: "report-head",
            div { class: "grounded", Figure { mood } }
            div { aria_live: "polite",
                h2 { "{title}" }
                if was_hurt {
                    p { class: "wound", Pixel { name: "health" } {text!("report-damage", damage = count(shown_damage(report)))} }
                } else {
                    p { class: "unharmed", {text!("report-unharmed")} }
                }
                p { class: "hint", {text!("report-health-now", health = health, max = max)} }
            }
        }
        if report.blows > Points::ZERO {
            p { class: "hint", {text!("report-blows", damage = count(at_least_one(report.blows)))} }
        }
        if has_fainted {
            p { class: "notice", {text!("report-fainted", times = report.faints.len(), gold = gold)} }
        }
        if report.missed.iter().any(|missed| !missed.days.is_empty()) {
            p { class: "hint", {text!("report-hint")} }
        }
    }
}

#[component]
fn MissedRow(missed: Missed) -> Element {
    let app = use_app();
    let (id, today) = (missed.id, (app.day)());
    let toggle = move |MissedDay { day, made_up }| {
        app.send(if made_up { Command::UntickOn(id, day) } else { Command::TickOn(id, day) });
    };
    let only_yesterday = missed.days.iter().all(|missed| missed.day + Days::new(1) == today);

    rsx! {
        li { class: if only_yesterday { "one-day" },
            div { class: "what",
                span { class: "title", dir: "auto", "{missed.title}" }
                span { class: "facts",
                    if missed.damage > Points::ZERO {
                        span { class: "overdue", {text!("report-row-damage", damage = count(at_least_one(missed.damage)))} }
                    }
                    if missed.streak_lost > 0 {
                        span { Pixel { name: "streak", small: true } {text!("report-streak-lost", days = missed.streak_lost)} }
                    }
                    if missed.was_shielded {
                        span { Pixel { name: "streak-shield", small: true } {text!("report-shielded")} }
                    }
                    if missed.damage == Points::ZERO && missed.streak_lost == 0 {
                        span { {text!("report-row-unharmed")} }
                    }
                }
            }
            div { class: "days",
                if !only_yesterday {
                    span { class: "caption", aria_hidden: true, {text!("report-did-it-on")} }
                }
                for day in missed.days.iter().copied() {
                    Choice {
                        label: text!("report-did-it-label", title = missed.title.as_str(), day = Conventions::of_device().day(day.day, today)),
                        chosen: day.made_up,
                        onchoose: move |()| toggle(day),
                        if day.made_up {
                            Icon { glyph: Glyph::Check }
                        }
                        if only_yesterday { {text!("report-did-it")} } else { {weekday(day.day)} }
                    }
                }
            }
        }
    }
}
