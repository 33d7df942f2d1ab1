//! Sets how a task repeats, and says the rule in words with its next three dates.

use chrono::NaiveDate;
use dioxus::prelude::*;
use journal::TaskView;
use rules::error::{Error, Result};
use rules::planner::{Repeat, Rule};
use rules::words::RepeatWords;

use super::repeat_controls::{Controls, End};
use super::repeat_form::{RepeatForm, RepeatKind, WAYS};
use crate::ui::draft::Draft;
use crate::ui::editor::Editor;
use crate::ui::forms::Fields;
use crate::ui::sheet::Sheet;
use crate::ui::state::{App, use_app};
use crate::ui::widgets::{Choice, Dialog, Form, Glyph, Icon, SheetTitle, Switch};
use crate::ui::words::{explain, locale, text};

/// The rule in words, and its next three dates.
fn summary(app: App, draft: &Draft) -> Result<(String, Option<String>)> {
    let editor = consume_context::<Editor>();
    let today = (app.day)();
    let timing = draft.timing(editor.saved_task().as_ref(), today)?;
    let Some(schedule) = &timing.schedule else { return Ok((text!("repeat-none"), None)) };
    let dates = timing.dates(today).take(3).map(|day| locale().weekday_and_date(day, today));
    let dates = match schedule.quota(today) {
        Some(_) => text!("repeat-any-days"),
        None => text!("repeat-next", dates = dates.collect::<Vec<_>>().join(" · ")),
    };
    Ok((locale().about_schedule(schedule, today), Some(dates)))
}

#[component]
pub(super) fn RepeatRow() -> Element {
    let editor = use_context::<Editor>();
    let mut app = use_app();
    let Some(draft) = editor.draft.cloned().filter(|draft| !draft.input.tally) else { return rsx! {} };
    let (rule, dates) = summary(app, &draft).unwrap_or_else(|error| (explain(&error), None));
    rsx! {
        button {
            r#type: "button",
            id: "repeat-row",
            class: "setting",
            aria_label: text!("repeat-row", rule = rule.as_str()),
            aria_describedby: "next-dates",
            onclick: move |_| app.opened.set(Some(Sheet::Repeat)),
            span { class: "lead", Icon { glyph: Glyph::Repeat } }
            span { class: "grows two-lines", "{rule}" span { id: "next-dates", class: "hint", {dates} } }
            Icon { glyph: Glyph::Next }
        }
    }
}

/// The repeat's start date. It supplies missing details, such as the weekday of "weekly".
fn start_of(draft: &Draft, saved: Option<&TaskView>, today: NaiveDate) -> NaiveDate {
    let timing = draft.timing(saved, today).unwrap_or_default();
    timing.schedule.map(|schedule| schedule.start).or(timing.due).unwrap_or(today)
}

/// Simplifies a repeat. If it equals the saved rule, that rule is reused, so its dates do not shift.
/// A new "every Monday" on a task due on a Monday becomes "weekly", so it follows if the date is changed later.
fn in_plainest_form(repeat: Repeat, draft: &Draft, saved: Option<&TaskView>, today: NaiveDate) -> Repeat {
    let old = saved.and_then(|task| task.timing.schedule.as_ref());
    if let Some(old) = old.filter(|old| old.repeat.with_implied_days(old.start).pattern == repeat.pattern) {
        return Repeat { end: repeat.end, ..old.repeat.clone() };
    }
    let Some(rule) = repeat.rule().filter(|_| old.is_none()) else { return repeat };
    let plain = Repeat { end: repeat.end, ..Rule::every(rule.interval, rule.unit).into() };
    let date = draft.input.due.date(today).unwrap_or(today);
    if date >= today && plain.with_implied_days(date) == repeat { plain } else { repeat }
}

#[component]
pub(in crate::ui) fn RepeatSheet() -> Element {
    let editor = use_context::<Editor>();
    let app = use_app();
    let today = (app.day)();
    let mut form = use_signal(|| {
        let draft = editor.draft.peek().clone();
        let start = draft.as_ref().map_or(today, |draft| start_of(draft, editor.saved_task().as_ref(), today));
        RepeatForm::of(draft.and_then(|draft| draft.input.repeat).as_ref(), start, today)
    });
    // Changes go to a copy of the draft, and are applied only when the user taps Done.
    let mut tried = use_signal(|| editor.draft.peek().clone());
    let set = use_callback(move |changed: RepeatForm| {
        if let (true, Ok(repeat), Some(draft)) = (changed != *form.peek(), changed.repeat(today), &mut *tried.write()) {
            draft.set_repeat(repeat.map(|repeat| in_plainest_form(repeat, draft, editor.saved_task().as_ref(), today)));
        }
        form.set(changed);
    });
    let controls = Controls { form, set };
    let Some(draft) = tried.cloned() else { return rsx! {} };
    let outcome = move || {
        form.read().repeat(today).and_then(|_| tried.read().as_ref().map(|draft| summary(app, draft)).transpose())
    };
    let take = move |fields: Fields| {
        controls.change(|form| {
            for (name, text) in
                [("count", &mut form.count), ("in-all", &mut form.times_in_all), ("rule", &mut form.typed)]
            {
                fields.get(name).into_iter().for_each(|typed| *text = typed);
            }
        });
    };
    let finish = move |fields| {
        take(fields);
        if let Some(tried) = tried.cloned().filter(|_| outcome().is_ok()) {
            editor.change_draft(|draft| {
                draft.set_repeat(tried.input.repeat);
                draft.input.stays = tried.input.stays;
            });
            app.back();
        }
    };
    let way = form.read().way;

    rsx! {
        Dialog { label: text!("repeat-title"), class: "sheet tall",
            Form { name: "repeat", class: "stack", ontype: take, onsend: finish,
                div { class: "stack-body",
                    SheetTitle { h2 { {text!("repeat-title")} } }
                    div { class: "ways", role: "group", aria_label: text!("repeat-title"),
                        for (other, name) in WAYS {
                            Choice { chosen: way == other, onchoose: move |()| controls.change(|form| form.choose(other)),
                                {text!(format!("repeat-way-{name}"))}
                            }
                        }
                    }
                    // The key rebuilds the fields when the kind of repeat changes, so that they show its numbers.
                    for way in [way] {
                        div { key: "{way:?}", class: "repeat-controls", {controls.of_way(way)} }
                    }
                    if !matches!(way, RepeatKind::Never | RepeatKind::Typed) {
                        End { controls, today }
                    }
                    if let Some(repeat) = draft.input.repeat.as_ref().filter(|_| way != RepeatKind::Never) {
                        if !repeat.always_stays() {
                            Switch { label: text!("repeat-stays"), is_on: draft.input.stays, ontoggle: move |()| tried.write().iter_mut().for_each(|draft| draft.input.stays ^= true) }
                        }
                        p { class: "hint under", {text!("repeat-kind", kind = draft.input.kind().name())} }
                    }
                }
                div { class: "stack-end",
                    div { class: "forecast", aria_live: "polite",
                        match outcome() {
                            Ok::<_, Error>(summary) => rsx! {
                                for (rule, dates) in summary {
                                    b { "{rule}" }
                                    span { class: "hint", {dates} }
                                }
                            },
                            Err(error) => rsx! { p { class: "complaint", {explain(&error)} } },
                        }
                    }
                    button { class: "primary", aria_disabled: outcome().is_err(), {text!("done")} }
                }
            }
        }
    }
}
