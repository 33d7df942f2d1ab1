//! Each day's summary, a week of them to a page.

use chrono::{NaiveDate, TimeDelta};
use dioxus::prelude::*;
use journal::{DaySummary, Event, Journal, TaskActivity, TaskActivityKind};
use rules::error::Result;
use rules::points::Points;
use rules::words::{AmountWords, HeroWords, at_least_one};

use super::parts::Pager;
use crate::ui::bridge;
use crate::ui::sheet::Sheet;
use crate::ui::state::{use_app, use_remembered_view_of};
use crate::ui::widgets::{Calendar, Glyph, Icon, Pixel};
use crate::ui::words::{locale, text};

const PAGE: i64 = 7;
/// How many lines fill a screen, and how many of them a day's heading and sums take.
const SCREENFUL: usize = 15;
const HEAD: usize = 3;

/// The first and the last day of a page, in a journal that `begins` on that day.
pub(super) fn page_ending(last: NaiveDate, begins: NaiveDate) -> (NaiveDate, NaiveDate) {
    ((last - TimeDelta::days(PAGE - 1)).max(begins).min(last), last)
}

pub(super) fn summaries(journal: &Journal, (first, last): (NaiveDate, NaiveDate)) -> Result<Vec<DaySummary>> {
    journal.day_summaries(first, last)
}

#[component]
pub(super) fn Days(begins: ReadSignal<NaiveDate>) -> Element {
    let app = use_app();
    // The last day of the page. `None` means today, even after midnight passes.
    let mut turned_to = use_signal(|| None::<NaiveDate>);
    let mut shows_calendar = use_signal(|| false);
    let days = use_memo(move || page_ending(turned_to().unwrap_or((app.day)()), begins()));
    let summaries = use_remembered_view_of(move || days.cloned(), summaries);
    let ((first, last), today) = (days(), (app.day)());
    let mut go_to = move |day: NaiveDate| {
        shows_calendar.set(false);
        turned_to.set(Some(day).filter(|day| *day < today));
    };
    let mut turn = move |is_forward| go_to(last + TimeDelta::days(if is_forward { PAGE } else { -PAGE }));
    rsx! {
        Pager { first, end: last, begins: begins(), onturn: turn,
            button { class: "round", aria_label: text!("journal-go-to"), aria_expanded: shows_calendar(), onclick: move |_| shows_calendar.toggle(),
                Icon { glyph: Glyph::Calendar }
            }
        }
        if shows_calendar() {
            Calendar { chosen: last, today, earliest: begins(), latest: today, onchoose: go_to }
        }
        if let Some(summaries) = summaries {
            LatestFirst { summaries }
        }
        if first > begins() {
            button {
                class: "secondary",
                onclick: move |_| {
                    turn(false);
                    bridge::scroll_to_top();
                },
                {text!("journal-read-on")}
            }
        }
    }
}

/// A busy week is long, so it comes in three parts: a screenful, a few more once that is painted, and the rest when it is near.
#[component]
fn LatestFirst(summaries: Vec<DaySummary>) -> Element {
    let (is_painted, mut is_end_near) = (bridge::use_has_been_painted(), use_signal(|| false));
    let mut room = match (is_painted, is_end_near()) {
        (_, true) => usize::MAX,
        (true, _) => 4 * SCREENFUL,
        _ => SCREENFUL,
    };
    let with_room = |summary: DaySummary| {
        let (most_lines, lines) = (room.checked_sub(1)?, summary.activities.len() + summary.events.len());
        room = most_lines.saturating_sub(HEAD + lines);
        Some((most_lines.min(lines), summary))
    };
    let days: Vec<_> = summaries.into_iter().rev().map_while(with_room).collect();
    rsx! {
        for (lines, summary) in days {
            Day { key: "{summary.day}", summary, lines }
        }
        if is_painted && room == 0 {
            div { class: "end-of-days", onvisible: move |event| if event.is_intersecting().unwrap_or(true) { is_end_near.set(true) } }
        }
    }
}

/// Shows the first `lines` of what happened.
#[component]
fn Day(summary: DaySummary, lines: usize) -> Element {
    let mut app = use_app();
    let (day, today, device) = (summary.day, (app.day)(), locale());
    let name = if (today - day).num_days() < 2 { device.day(day, today) } else { device.weekday_and_date(day, today) };
    let damage = if summary.damage > Points::ZERO { at_least_one(summary.damage) } else { 0 };
    let sums = [
        ("xp", summary.shown.0, "prize-xp"),
        ("coin", summary.shown.1, "prize-gold"),
        ("health", damage, "journal-damage"),
    ];
    let has_note = !summary.note.is_empty();
    rsx! {
        article { class: "day",
            div { class: "day-head",
                h3 { "{name}" }
                button {
                    class: "link",
                    aria_label: text!("note-open", day = name.as_str(), has = has_note.to_string()),
                    "data-leads-to-field": true,
                    onclick: move |_| app.opened.set(Some(Sheet::Note(day))),
                    Pixel { name: "quill" }
                    {text!("note-button", has = has_note.to_string())}
                }
            }
            p { class: "tale", {tale(&summary, day == today)} }
            if has_note {
                p { class: "own-note", dir: "auto", "{summary.note}" }
            }
            p { class: "facts",
                for (icon, sum, message) in sums.into_iter().filter(|(_, sum, _)| *sum > 0) {
                    span { Pixel { name: icon, small: true } {text!(message, amount = locale().count(sum))} }
                }
            }
            ul { class: "happenings",
                for activity in summary.activities.iter().take(lines) {
                    {activity_line(activity)}
                }
                for event in summary.events.iter().take(lines.saturating_sub(summary.activities.len())) {
                    {event_line(event)}
                }
            }
        }
    }
}

/// The day in a sentence or two.
fn tale(summary: &DaySummary, is_today: bool) -> String {
    let parts = [
        ("journal-tale-done", summary.done()),
        ("journal-tale-skipped", summary.count(&[TaskActivityKind::Skipped])),
        ("journal-tale-slipped", summary.count(&[TaskActivityKind::Slipped])),
        ("journal-tale-missed", summary.count(&[TaskActivityKind::Missed])),
    ];
    let said: Vec<_> =
        parts.iter().filter(|(_, count)| *count > 0).map(|(message, count)| text!(message, count = *count)).collect();
    let mood = match (said.is_empty(), summary.count(&[TaskActivityKind::Missed, TaskActivityKind::Slipped])) {
        _ if summary.was_paused => "paused",
        (true, _) if is_today => "blank",
        (true, _) => "quiet",
        _ if is_today => "going",
        (_, 0) if summary.done() > 0 && !summary.was_spared => "clean",
        (_, lapses) if lapses > summary.done() => "hard",
        _ => "mixed",
    };
    text!("journal-tale", mood = mood, parts = said.len(), activities = locale().list(&said))
}

fn activity_line(activity: &TaskActivity) -> Element {
    let damage = (activity.amount > Points::ZERO)
        .then(|| text!("report-row-damage", damage = locale().count(at_least_one(activity.amount))));
    let streak = (activity.streak_lost > 0).then(|| text!("journal-streak-lost", count = activity.streak_lost));
    let (class, glyph, state, results) = match activity.kind {
        TaskActivityKind::Done => (
            "ticked",
            Glyph::Check,
            text!("mark-done"),
            vec![text!("reward-xp", xp = locale().count(activity.shown_xp))],
        ),
        TaskActivityKind::Corrected => ("ticked", Glyph::Check, text!("mark-done"), Vec::new()),
        TaskActivityKind::Skipped => ("", Glyph::Skip, text!("mark-skipped"), Vec::new()),
        TaskActivityKind::Slipped => ("overdue", Glyph::Minus, text!("journal-slipped"), damage.into_iter().collect()),
        TaskActivityKind::Missed => {
            ("overdue", Glyph::Close, text!("mark-missed"), damage.into_iter().chain(streak).collect())
        }
    };
    rsx! {
        li {
            span { class, role: "img", aria_label: state, Icon { glyph } }
            p { bdi { "{activity.title}" } if activity.times > 1 { " × {activity.times}" } }
            small { {results.join(", ")} }
        }
    }
}

pub(super) fn event_line(event: &Event) -> Element {
    let (icon, words) = match event {
        Event::Found(item) => ("chest", text!("journal-found", item = locale().item_name(item))),
        Event::Level(level) => ("xp", text!("journal-level", level = *level)),
        Event::Victory(boss) => ("strike", text!("journal-victory", boss = locale().boss_name(boss))),
        Event::Achievement(id) => ("trophy", text!("journal-achievement", name = locale().achievement_name(id))),
        Event::StoryWon => ("finished-book", text!("journal-story-won")),
        Event::Bought(item, price) => {
            ("market", text!("journal-bought", item = locale().item_name(item), gold = locale().amount(*price)))
        }
        Event::Treat(title, price) => ("gift", text!("journal-bought", item = title, gold = locale().amount(*price))),
        Event::Focused(title, minutes) => {
            ("focus", text!("journal-focused", title = title.as_str(), minutes = *minutes))
        }
        Event::Gained(thing) => ("tent", text!("journal-gained", name = locale().thing_name(thing))),
        Event::Fainted(gold) => ("health", text!("journal-fainted", gold = locale().amount(*gold))),
    };
    rsx! { li { class: "event", span { Pixel { name: icon } } p { "{words}" } } }
}
