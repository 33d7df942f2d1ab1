//! One habit's history, with a calendar for correcting past days.

use std::rc::Rc;

use chrono::{Datelike, NaiveDate};
use dioxus::prelude::*;
use journal::{Command, HabitRecord, Outcome};
use rules::planner::history::{History, Mark};
use rules::planner::{DAYS_TO_MAKE_UP, Place, TaskId};
use rules::words::{AmountWords, RepeatWords};
use text::excerpt;

use super::charts::{Column, Columns, Steps};
use super::habits::percent;
use super::parts::Stat;
use crate::ui::draft::Draft;
use crate::ui::editor::Editor;
use crate::ui::state::{use_app, use_view};
use crate::ui::widgets::{DayRenderer, Dialog, Glyph, Icon, Month, SheetTitle};
use crate::ui::words::{locale, text};

const DAYS_CHARTED: usize = 365;

#[component]
pub(in crate::ui) fn HabitSheet(id: TaskId, is_from_edit: bool) -> Element {
    let editor = use_context::<Editor>();
    let mut app = use_app();
    let record = use_view(move |journal| journal.habit(id));
    let Some(record) = record.cloned() else { return rsx! {} };
    let Some(HabitRecord { habit, history }) = record else {
        return rsx! { Dialog { label: text!("edit-history"), div { class: "stack-body settings", SheetTitle { h2 { {text!("edit-history")} } } } } };
    };
    let (today, history) = ((app.day)(), Rc::new(history));
    let rule = habit.timing.schedule.as_ref().map(|schedule| locale().about_schedule(schedule, today));
    let (is_archived, is_running) = (habit.place == Place::Archived, app.rows.task(id).is_some());
    let (draft, title) = (Draft::of(&habit), excerpt(&habit.title));
    let archive = move |_| {
        app.opened.set(None);
        let words = text!(if is_archived { "habit-brought-back" } else { "edit-archived" }, title = title.as_str());
        app.send_undoable(Command::SetArchived(id, !is_archived), words, Command::SetArchived(id, is_archived));
    };
    rsx! {
        Dialog { label: text!("edit-history"),
            div { class: "stack-body settings",
                SheetTitle { h2 { dir: "auto", "{habit.title}" } }
                p { class: "hint", {rule} }
                div { class: "stats",
                    Stat { icon: "streak", value: locale().grouped(habit.streak as usize), name: text!("habit-streak") }
                    Stat { icon: "trophy", value: locale().grouped(history.best_streak().max(habit.streak) as usize), name: text!("habit-best") }
                    Stat { icon: "streak-shield", value: percent(history.strength()), name: text!("habit-strength") }
                    Stat { icon: "book", value: locale().grouped(habit.check_ins as usize), name: text!("mark-done") }
                }
                if history.days.is_empty() {
                    p { class: "hint", {text!("habit-to-begin")} }
                } else {
                    Days { id, history: history.clone() }
                }
                if habit.check_ins > 0 {
                    {charts(&history, today)}
                } else {
                    p { class: "notice", {text!("habit-no-charts")} }
                }
                if !is_from_edit {
                    div { class: "actions",
                        if is_running {
                            button { onclick: move |_| editor.edit(draft.clone()), Icon { glyph: Glyph::Sliders } {text!("edit-title")} }
                        }
                        if is_running || is_archived {
                            button { onclick: archive,
                                Icon { glyph: Glyph::Archive }
                                if is_archived { {text!("habit-bring-back")} } else { {text!("edit-archive")} }
                            }
                        }
                    }
                }
            }
        }
    }
}

#[component]
fn Days(id: TaskId, history: Rc<History>) -> Element {
    let app = use_app();
    let (today, device) = ((app.day)(), locale());
    let mut result = use_signal(|| None::<String>);
    let toggle = use_callback(move |(day, is_done): (NaiveDate, bool)| {
        let is_old = day < today - DAYS_TO_MAKE_UP;
        let outcome = app.run(match is_done {
            _ if is_old => Command::Correct(id, day, is_done),
            true => Command::TickOn(id, day),
            false => Command::UntickOn(id, day),
        });
        spawn(async move {
            let day = device.weekday_and_date(day, today);
            match outcome.await {
                Ok(Outcome::Earned(xp)) => {
                    result.set(Some(text!("habit-day-paid", day = day, xp = locale().amount(xp))))
                }
                Ok(Outcome::TicksLeft(_)) => result.set(Some(text!("ticks-partly"))),
                Ok(_) => result.set(Some(text!("habit-day-set", day = day, done = is_done.to_string()))),
                Err(error) => app.fail(&error),
            }
        });
    });
    let (earliest, last_done) =
        (history.days.first().map_or(today, |day| day.date), history.days.iter().rfind(|day| day.mark != Mark::Off));
    // If the habit's history ended over a month ago, open the calendar there.
    let around = last_done.filter(|day| (today - day.date).num_days() > 31).map_or(today, |day| day.date);
    let draw = DayRenderer::with(move |day| {
        let mark = history.day(day).map_or(Mark::Off, |day| day.mark);
        let state = text!(format!("mark-{}", mark.name()));
        rsx! {
            button {
                class: "day-mark mark-{mark.name()}",
                aria_label: text!("journal-stat", name = device.weekday_and_date(day, today), value = state),
                aria_current: (day == today).then_some("date"),
                onclick: move |_| toggle((day, mark != Mark::Done)),
                span { "{day.day()}" }
            }
        }
    });
    rsx! {
        Month { around, earliest, latest: today, draw }
        p { class: "legend", aria_hidden: true,
            for mark in [Mark::Done, Mark::Partly, Mark::Missed, Mark::Skipped].map(Mark::name) {
                span { class: "day-mark mark-{mark}", span {} {text!(format!("legend-{mark}"))} }
            }
        }
        p { class: "hint calendar-hint", role: "status", {result().unwrap_or_else(|| text!("habit-calendar-hint"))} }
    }
}

fn charts(history: &History, today: NaiveDate) -> Element {
    let (counts, device) = (history.by_weekday(), locale());
    let columns = device.week().map(|day| {
        let (done, of) = counts[day.num_days_from_monday() as usize];
        let height = (of > 0).then(|| f64::from(done) / f64::from(of));
        Column { name: locale().weekday_short(day), height, figure: percent(height.unwrap_or(0.0)) }
    });
    let days = &history.days[history.days.len().saturating_sub(DAYS_CHARTED)..];
    let ends =
        days.first().into_iter().chain(days.last()).map(|day| (device.date(day.date, today), percent(day.strength)));
    let ends: Vec<_> = ends.collect();
    let told: Vec<_> = ends.iter().map(|(day, strength)| format!("{day} {strength}")).collect();
    rsx! {
        h3 { class: "chart-title", {text!("habit-by-weekday")} }
        Columns { label: text!("habit-by-weekday"), columns: columns.collect::<Vec<_>>() }
        h3 { class: "chart-title", {text!("habit-strength")} }
        Steps {
            label: text!("chart-label", name = text!("habit-strength"), figures = told.join(", ")),
            floor: 0.0,
            ceiling: 1.0,
            values: days.iter().map(|day| day.strength).collect::<Vec<_>>(),
        }
        div { class: "ends", aria_hidden: true, for (day, strength) in ends { p { b { "{strength}" } "{day}" } } }
        p { class: "hint under", {text!("habit-strength-hint")} }
    }
}
