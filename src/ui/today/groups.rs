//! The groups of Today, and how they fold.

use std::ops::Range;
use std::time::Duration;

use dioxus::prelude::*;
use rules::hero::Kind;
use rules::planner::{TaskId, order_in_day};

use super::day_list::DayList;
use super::drawn_rows::{RowsAbove, use_drawn_rows};
use super::row::{Handle, TaskRow};
use super::state::TodayState;
use crate::ui::bridge;
use crate::ui::draft::FOLDS;
use crate::ui::rows::{DayRows, Entry, RowGroup, time_today};
use crate::ui::sheet::{Heading, Moving, Sheet};
use crate::ui::state::{App, use_app};
use crate::ui::widgets::{Glyph, Icon};
use crate::ui::words::text;

/// The groups in order. A wide screen shows the two columns side by side.
pub(super) fn columns(is_long: bool) -> [&'static [Heading]; 2] {
    use Heading::{Habits, Schedule, Someday, Tallies, Tasks, Upcoming};
    // Many habits would push the day's tasks out of view.
    match is_long {
        true => [&[Schedule, Tasks], &[Habits, Tallies, Upcoming, Someday]],
        false => [&[Schedule, Habits, Tallies], &[Tasks, Upcoming, Someday]],
    }
}

#[component]
pub(super) fn Group(heading: Heading) -> Element {
    match heading {
        Heading::Schedule => rsx! { Schedule {} },
        Heading::Tasks => rsx! { Tasks {} },
        Heading::Habits => rsx! { Habits {} },
        Heading::Tallies => rsx! { Tallies {} },
        Heading::Upcoming => rsx! { Upcoming {} },
        Heading::Someday => rsx! { Someday {} },
    }
}

#[component]
fn Schedule() -> Element {
    let app = use_app();
    let group = app.rows.schedule;
    let mut times_passed = use_signal(|| 0_u32);
    let next = use_memo(move || {
        times_passed.read();
        app.revision.read();
        let reader = app.reader();
        let is_to_come = |entry: &&Entry| {
            let task = entry.row.read();
            let from_day_start = |time| order_in_day(time, reader.day_start);
            time_today(&task, reader.today).map(from_day_start) >= Some(from_day_start(reader.now.time()))
                && (task.is_to_do() || task.event)
        };
        group.entries.read().iter().find(is_to_come).copied()
    });
    use_resource(move || async move {
        times_passed.read();
        let reader = app.reader();
        let Some(time) = next().and_then(|entry| time_today(&entry.row.read(), reader.today)) else { return };
        let seconds = (time - reader.now.time()).num_seconds().rem_euclid(24 * 60 * 60).unsigned_abs();
        if bridge::wait(Duration::from_secs(seconds + 1)).await {
            times_passed += 1;
        }
    });
    rsx! {
        Section { heading: Heading::Schedule, title: text!("list-schedule"), count: group.entries.read().len(), progress: left_to_do(group),
            RowList { group, is_in_order_of_time: true, next: next().map(|entry| entry.id) }
        }
    }
}

/// Empty if the group holds only events and limits, which are never ticked.
fn left_to_do(group: RowGroup) -> String {
    let (done, left) = ((group.done)(), (group.to_do)());
    if done + left > 0 { text!("list-tasks-left", left = left) } else { String::new() }
}

/// A hint for an empty group, unless the schedule holds some of its kind.
fn hint_for(app: App, kind: Kind, hint: String) -> Option<String> {
    let is_scheduled = app.rows.schedule.entries.read().iter().any(|entry| entry.row.peek().kind == kind);
    (!is_scheduled && app.rows.filter.read().is_none()).then_some(hint)
}

#[component]
fn Habits() -> Element {
    let app = use_app();
    let group = app.rows.habits;
    let total = (group.done)() + (group.to_do)();
    let progress =
        if total > 0 { text!("list-habits-done", done = (group.done)(), total = total) } else { String::new() };
    let hint = hint_for(app, Kind::Habit, text!("list-habits-hint")).filter(|_| !(app.rows.is_long)());
    rsx! {
        Section { heading: Heading::Habits, title: text!("list-habits"), count: group.entries.read().len(), progress, hint, RowList { group } }
    }
}

#[component]
fn Tallies() -> Element {
    let group = use_app().rows.tallies;
    rsx! {
        Section { heading: Heading::Tallies, title: text!("list-tallies"), count: group.entries.read().len(), progress: "", RowList { group } }
    }
}

#[component]
fn Tasks() -> Element {
    let mut app = use_app();
    let (group, overdue) = (app.rows.tasks, app.rows.overdue.read().len());
    let progress = left_to_do(group);
    let hint = hint_for(app, Kind::Task, text!("list-tasks-hint"));
    let tool = (overdue > 0 && app.rows.filter.read().is_none()).then(|| rsx! {
        button { class: "link", onclick: move |_| app.opened.set(Some(Sheet::Move(Moving::Overdue))), {text!("overdue-move", count = overdue)} }
    });
    rsx! {
        Section { heading: Heading::Tasks, title: text!("list-tasks"), count: group.entries.read().len(), progress, hint, tool, RowList { group } }
    }
}

#[component]
fn Upcoming() -> Element {
    let count = use_app().rows.upcoming.read().values().map(DayRows::count).sum::<usize>();
    rsx! { Section { heading: Heading::Upcoming, title: text!("list-later"), count, progress: "{count}", DaysToCome {} } }
}

#[component]
fn DaysToCome() -> Element {
    let days: Vec<_> = use_app().rows.upcoming.cloned().into_iter().collect();
    rsx! { DayList { days, handle: Handle::None } }
}

#[component]
fn Someday() -> Element {
    let count = use_app().rows.someday.read().iter().map(|(_, group)| group.entries.read().len()).sum::<usize>();
    rsx! { Section { heading: Heading::Someday, title: text!("list-someday"), count, progress: "{count}", RowsByTag {} } }
}

#[component]
fn RowsByTag() -> Element {
    let groups = use_app().rows.someday.cloned();
    let has_tags = groups.iter().any(|(tag, _)| tag.is_some());
    let count = groups.iter().map(|(_, group)| usize::from(has_tags) + group.entries.read().len()).sum();
    let mut drawn = use_drawn_rows(count, |_| None);
    let parts = groups
        .into_iter()
        .map(|(tag, group)| (tag, group, has_tags && drawn.has_next_heading(), drawn.next(group.entries.read().len())));
    let parts: Vec<_> = parts.filter(|(.., has_heading, range)| *has_heading || !range.is_empty()).collect();
    drawn.between_gaps(rsx! {
        for (tag, group, has_heading, range) in parts {
            div { key: "{tag:?}",
                if has_heading {
                    h3 { class: "group-heading", bdi { {tag.as_ref().map_or(text!("list-untagged"), |tag| format!("#{tag}"))} } }
                }
                {rows_of(group, range, Handle::Reorder(group), None)}
            }
        }
    })
}

/// Folds or unfolds a group, and stores that.
fn toggle_fold(mut app: App, heading: Heading) {
    let mut today_state = consume_context::<TodayState>();
    match app.rows.toggled.iter().position(|other| *other == heading) {
        Some(index) => _ = app.rows.toggled.remove(index),
        None => app.rows.toggled.push(heading),
    }
    app.store_draft(FOLDS, Some(app.rows.toggled.cloned()));
    // Deselect the rows being hidden, so that they are not deleted unseen.
    let is_elsewhere = move |id: &TaskId| app.rows.task(*id).is_some_and(|task| app.rows.heading_of(&task) != heading);
    today_state.selected.write().iter_mut().for_each(|selected| selected.retain(is_elsewhere));
}

/// Leaves out Upcoming. At worst, a few rows of Someday are then drawn before they are needed.
fn rows_above(app: App, heading: Heading) -> usize {
    let rows = app.rows;
    let group_of = |heading| match heading {
        Heading::Schedule => Some(rows.schedule),
        Heading::Tasks => Some(rows.tasks),
        Heading::Habits => Some(rows.habits),
        Heading::Tallies => Some(rows.tallies),
        Heading::Upcoming | Heading::Someday => None,
    };
    let above = columns(*rows.is_long.peek()).concat().into_iter().take_while(|own| *own != heading);
    above.filter(|own| rows.is_unfolded(*own)).filter_map(group_of).map(|group| group.entries.peek().len()).sum()
}

/// A titled group of `count` rows. When empty, it shows its hint, or nothing if it has no hint.
#[component]
fn Section(
    heading: Heading,
    title: String,
    count: usize,
    progress: String,
    #[props(!optional, default)] hint: Option<String>,
    #[props(!optional, default)] tool: Option<Element>,
    children: Element,
) -> Element {
    let app = use_app();
    let above = use_callback(move |()| rows_above(app, heading));
    use_context_provider(|| RowsAbove(above));
    let is_open = app.rows.is_unfolded(heading);
    if count == 0 && hint.is_none() {
        return rsx! {};
    }
    rsx! {
        section {
            div { class: "heading-line",
                if count > 0 && app.rows.can_fold(heading) {
                    button {
                        class: "list-heading fold",
                        aria_label: text!("list-folded", title = title.as_str(), count = count),
                        aria_expanded: is_open,
                        onclick: move |_| toggle_fold(app, heading),
                        b { "{title}" }
                        span { "{progress}" }
                        Icon { glyph: Glyph::Next }
                    }
                } else {
                    div { class: "list-heading",
                        h2 { "{title}" }
                        if count > 0 {
                            p { "{progress}" }
                        }
                    }
                }
                {tool}
            }
            if let Some(hint) = hint.filter(|_| count == 0) {
                p { class: "hint empty", "{hint}" }
            } else if is_open {
                {children}
            }
        }
    }
}

#[component]
pub(super) fn RowList(
    group: RowGroup,
    #[props(default)] is_in_order_of_time: bool,
    #[props(!optional, default)] next: Option<TaskId>,
) -> Element {
    #[cfg(test)]
    crate::ui::tests::note_drawn("list");
    let count = group.entries.read().len();
    let mut drawn = use_drawn_rows(count, move |id| group.index_of(id));
    let rows = rows_of(
        group,
        drawn.next(count),
        if is_in_order_of_time { Handle::None } else { Handle::Reorder(group) },
        next,
    );
    drawn.between_gaps(rows)
}

fn rows_of(group: RowGroup, range: Range<usize>, handle: Handle, next: Option<TaskId>) -> Element {
    let entries = group.entries.read();
    rsx! {
        ul { class: "rows", "data-first": range.start, "data-count": entries.len(),
            for Entry { id, row, depth } in entries[range.clone()].iter().copied() {
                TaskRow { key: "{id}", task: row, depth, handle, is_next: next == Some(id) }
            }
        }
    }
}
