//! The Repeat sheet's controls: those of each way to repeat, and of its end.

use super::repeat_form::{Ending, RepeatForm, RepeatKind};
use crate::ui::widgets::{Calendar, Choice, Menu, NumberField};
use crate::ui::words::{locale, text};
use chrono::{NaiveDate, Weekday};
use dioxus::prelude::*;
use rules::planner::Unit;
use rules::words::RepeatWords;

#[derive(Clone, Copy, PartialEq)]
pub(super) struct Controls {
    pub form: Signal<RepeatForm>,
    pub set: Callback<RepeatForm>,
}

impl Controls {
    pub fn change(self, change: impl FnOnce(&mut RepeatForm)) {
        let mut form = self.form.cloned();
        change(&mut form);
        self.set.call(form);
    }

    pub fn of_way(self, way: RepeatKind) -> Element {
        let form = self.form.read();
        match way {
            RepeatKind::Never => rsx! {},
            RepeatKind::Daily => self.interval(Unit::Day),
            RepeatKind::Weekly => rsx! { {self.interval(Unit::Week)} {self.weekdays()} },
            RepeatKind::Monthly => rsx! { {self.interval(Unit::Month)} {self.day_of_month(false)} },
            RepeatKind::Yearly => rsx! { {self.interval(Unit::Year)} {self.day_of_month(true)} },
            RepeatKind::Times => rsx! {
                div { class: "setting spaced",
                    NumberField { name: "count", label: text!("repeat-how-often"), first: form.count.clone() }
                    span { {text!("repeat-times-in", count = self.count())} }
                    {self.units(&[Unit::Week, Unit::Month], 1)}
                }
            },
            RepeatKind::AfterDone => rsx! {
                div { class: "setting spaced",
                    NumberField { name: "count", label: text!("repeat-how-long"), first: form.count.clone() }
                    {self.units(Unit::ALL, self.count())}
                    span { {text!("repeat-after-it-is-done")} }
                }
            },
            RepeatKind::Typed => rsx! { TypedRule { first: form.typed.clone() } },
        }
    }

    /// The typed count, used to choose between "day" and "days" beside the field.
    fn count(self) -> u32 {
        self.form.read().count.trim().parse().unwrap_or(0)
    }

    fn interval(self, unit: Unit) -> Element {
        rsx! {
            div { class: "setting spaced",
                span { {text!("repeat-interval-before")} }
                NumberField { name: "count", label: text!("repeat-interval", units = unit_name(unit, 2)), first: self.form.read().count.clone() }
                span { {unit_name(unit, self.count())} }
            }
        }
    }

    fn units(self, units: &'static [Unit], count: u32) -> Element {
        let options = (0..).zip(units).map(|(index, unit)| (index, unit_name(*unit, count))).collect::<Vec<_>>();
        let chosen = units.iter().position(|unit| *unit == self.form.read().unit).unwrap_or(0) as i32;
        let choose =
            move |index| self.change(|form| form.unit = units.get(index as usize).copied().unwrap_or(form.unit));
        rsx! { Menu { label: text!("repeat-unit"), options, chosen, onchoose: choose } }
    }

    fn weekdays(self) -> Element {
        rsx! {
            div { class: "weekdays", role: "group", aria_label: text!("repeat-weekdays-name"),
                for day in locale().week() {
                    Choice {
                        label: locale().weekday_name(day),
                        chosen: self.form.read().weekdays.contains(&day),
                        onchoose: move |()| self.change(|form| form.toggle(day)),
                        {locale().weekday_short(day)}
                    }
                }
            }
        }
    }

    fn day_of_month(self, has_month: bool) -> Element {
        let form = self.form.read();
        let number = |day: Weekday| day.num_days_from_monday() as i32;
        let weekdays: Vec<_> = locale().week().map(|day| (number(day), locale().weekday_name(day))).collect();
        let set_weekday =
            move |index| self.change(|form| form.weekday = Weekday::try_from(index as u8).unwrap_or(form.weekday));
        rsx! {
            div { class: "segments",
                for (is_by_weekday, words) in [(false, text!("repeat-by-date")), (true, text!("repeat-by-weekday"))] {
                    Choice {
                        chosen: form.is_by_weekday == is_by_weekday,
                        onchoose: move |()| self.change(|form| form.is_by_weekday = is_by_weekday),
                        "{words}"
                    }
                }
            }
            div { class: "setting spaced",
                span { {text!("repeat-on-the")} }
                if form.is_by_weekday {
                    Menu {
                        label: text!("repeat-place"),
                        options: RepeatForm::places().map(|place| (place, locale().ordinal(place))).collect::<Vec<_>>(),
                        chosen: form.place,
                        onchoose: move |place| self.change(|form| form.place = place),
                    }
                    Menu { label: text!("repeat-weekday"), options: weekdays, chosen: number(form.weekday), onchoose: set_weekday }
                } else {
                    Menu {
                        label: text!("repeat-month-day"),
                        options: RepeatForm::month_days().map(|day| (day, locale().ordinal(day))).collect::<Vec<_>>(),
                        chosen: form.month_day,
                        onchoose: move |day| self.change(|form| form.month_day = day),
                    }
                }
                if has_month {
                    span { {text!("repeat-of-month")} }
                    Menu {
                        label: text!("repeat-month"),
                        options: (1..=12).map(|month| (month, locale().month_name(month as u32))).collect::<Vec<_>>(),
                        chosen: form.month,
                        onchoose: move |month| self.change(|form| form.month = month),
                    }
                }
            }
        }
    }
}

fn unit_name(unit: Unit, count: u32) -> String {
    text!(format!("repeat-unit-{}", unit.name()), count = count)
}

#[component]
fn TypedRule(first: String) -> Element {
    let first = use_hook(|| first);
    rsx! {
        label { class: "text-field",
            span { class: "caption", {text!("repeat-rule")} }
            input {
                name: "rule",
                aria_label: text!("repeat-rule"),
                placeholder: text!("repeat-rule-placeholder"),
                autocapitalize: "none",
                spellcheck: false,
                "data-take-focus": first.is_empty().then_some("true"),
                initial_value: first.clone(),
            }
        }
        p { class: "hint under", {text!("repeat-rule-hint")} }
    }
}

#[component]
pub(super) fn End(controls: Controls, today: NaiveDate) -> Element {
    let mut shows_calendar = use_signal(|| false);
    let form = controls.form.read();
    let last_day = locale().date(form.last_day, today);
    let endings = [
        (Ending::Never, text!("repeat-end-never")),
        (
            Ending::OnADate,
            if form.ending == Ending::OnADate {
                text!("repeat-end-on", day = last_day)
            } else {
                text!("repeat-end-date")
            },
        ),
        (Ending::AfterSoMany, text!("repeat-end-count")),
    ];
    let mut choose = move |ending| {
        shows_calendar.set(ending == Ending::OnADate && !shows_calendar());
        controls.change(|form| form.ending = ending);
    };
    let pick = move |day| {
        shows_calendar.set(false);
        controls.change(|form| form.last_day = day);
    };
    rsx! {
        h3 { id: "ends", class: "caption", {text!("repeat-ends")} }
        div { class: "segments", role: "group", aria_labelledby: "ends",
            for (ending, words) in endings {
                Choice { chosen: form.ending == ending, onchoose: move |()| choose(ending), "{words}" }
            }
        }
        if shows_calendar() {
            Calendar { chosen: form.last_day, today, earliest: today, onchoose: pick }
        }
        if form.ending == Ending::AfterSoMany {
            div { class: "setting spaced",
                span { {text!("repeat-end-after")} }
                NumberField { name: "in-all", label: text!("repeat-in-all"), first: form.times_in_all.clone(), focused: true }
                span { {text!("unit-times")} }
            }
        }
    }
}
