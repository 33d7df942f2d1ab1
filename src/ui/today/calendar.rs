//! The calendar page: a week strip or a month, and the days from the chosen one. `placing.js` drags a row to a day.

use chrono::{Datelike, Days, NaiveDate};
use dioxus::prelude::*;
use rules::planner::Unit;

use super::day_list::DayList;
use super::header::PageStrip;
use super::row::Handle;
use super::state::TodayState;
use crate::ui::bridge;
use crate::ui::rows::DayRows;
use crate::ui::sheet::View;
use crate::ui::state::use_app;
use crate::ui::widgets::{Choice, DayRenderer, Glyph, Icon, Month};
use crate::ui::words::{locale, text};

/// How many days with something on them are listed after the chosen one.
const DAYS_LISTED: usize = 14;
/// How far past the chosen day the dates of repeats are worked out.
const FORESIGHT: Days = Days::new(400);
const WEEK: Days = Days::new(7);

#[component]
pub(super) fn CalendarPage() -> Element {
    let mut today_state = use_context::<TodayState>();
    let app = use_app();
    let mut shows_month = use_signal(|| false);
    let chosen = use_memo(move || (today_state.calendar_day)().unwrap_or((app.day)()).max((app.day)()));
    let days = use_memo(move || {
        // The day, or its start, can change while no row does.
        app.account.read();
        app.rows.by_day(&app.rows.all(), chosen() + FORESIGHT)
    });
    let today = (app.day)();
    let mut choose = move |day: NaiveDate| {
        today_state.calendar_day.set(Some(day));
        bridge::scroll_to_top();
    };
    let cell = move |day: NaiveDate| {
        let count = days.read().get(&day).map_or(0, DayRows::count);
        let mut choose = choose;
        rsx! {
            button {
                class: "choice day-cell",
                class: if day == today { "is-today" },
                class: if count > 0 { "has-rows" },
                "data-day": "{day}",
                aria_label: text!("calendar-day-planned", date = locale().weekday_and_date(day, today), count = count),
                aria_pressed: day == chosen(),
                onclick: move |_| choose(day),
                "{day.day()}"
            }
        }
    };
    let first = Unit::Week.around(chosen(), locale().week_start).0;
    let mut listed = vec![(chosen(), days.read().get(&chosen()).cloned().unwrap_or_default())];
    listed
        .extend(days.read().range(chosen() + Days::new(1)..).take(DAYS_LISTED).map(|(date, day)| (*date, day.clone())));
    let tools = rsx! {
        if !shows_month() {
            button { class: "round", aria_label: text!("calendar-week-back"), "data-repeats": true, aria_disabled: first <= today, onclick: move |_| choose(chosen() - WEEK),
                Icon { glyph: Glyph::Back }
            }
            button { class: "round", aria_label: text!("calendar-week-on"), "data-repeats": true, onclick: move |_| choose(chosen() + WEEK),
                Icon { glyph: Glyph::Next }
            }
        }
        Choice { chosen: shows_month(), onchoose: move |()| shows_month.toggle(), {text!("calendar-month")} }
    };
    rsx! {
        PageStrip { title: if shows_month() { text!("calendar-open") } else { locale().month(chosen()) }, back_to: View::Today, tools,
            h2 { class: "unseen", {text!("calendar-days")} }
            if shows_month() {
                Month { around: chosen(), earliest: today, draw: DayRenderer::with(cell) }
            } else {
                div { class: "calendar calendar-days",
                    for day in locale().week() {
                        span { aria_hidden: true, {locale().weekday_short(day)} }
                    }
                    for day in first.iter_days().take(7) {
                        if day < today {
                            span { class: "out-of-reach", aria_hidden: true, "{day.day()}" }
                        } else {
                            {cell(day)}
                        }
                    }
                }
            }
        }
        div { class: "leaf", DayList { days: listed, handle: Handle::Carry } }
    }
}
