//! A month to pick a day from. The web views' own date fields differ, and some take a wrong date without a word.

use chrono::{Datelike, Months, NaiveDate};
use dioxus::prelude::*;

use crate::planner::typed;
use crate::text::{Conventions, text, weekday};
use crate::ui::widgets::{Choice, Glyph, Icon};

#[component]
pub(super) fn Calendar(chosen: Option<NaiveDate>, today: NaiveDate, onchoose: EventHandler<NaiveDate>) -> Element {
    let mut first = use_signal(|| chosen.unwrap_or(today).with_day(1).unwrap_or(today));
    let mut turn = move |months: i32| {
        let by = Months::new(months.unsigned_abs());
        let turned = if months < 0 { first().checked_sub_months(by) } else { first().checked_add_months(by) };
        first.set(turned.and_then(|date| typed::plausible(date).ok()).unwrap_or(first()));
    };
    let device = Conventions::of_device();
    let week = first().week(device.week_start).first_day().iter_days().take(7);
    let days = first().iter_days().take_while(|day| day.month() == first().month());
    let turns = [
        (-12, Glyph::FarBack, text!("calendar-year-back")),
        (-1, Glyph::Back, text!("calendar-month-back")),
        (1, Glyph::Next, text!("calendar-month-on")),
        (12, Glyph::FarNext, text!("calendar-year-on")),
    ];

    rsx! {
        div { class: "calendar", "data-reveal": "true",
            div { class: "calendar-head",
                h3 { aria_live: "polite", {device.month(first())} }
                for (months, glyph, label) in turns {
                    button { r#type: "button", class: "round", aria_label: label, onclick: move |_| turn(months), Icon { glyph } }
                }
            }
            div { class: "calendar-days",
                for day in week {
                    span { aria_hidden: true, {weekday(day)} }
                }
                for _ in 0..first().weekday().days_since(device.week_start) {
                    i {}
                }
                for day in days {
                    Choice {
                        class: if day == today { "is-today" } else { "" },
                        label: text!("calendar-day", weekday = weekday(day), date = device.date(day, today)),
                        chosen: Some(day) == chosen,
                        onchoose: move |()| onchoose(day),
                        "{day.day()}"
                    }
                }
            }
        }
    }
}
