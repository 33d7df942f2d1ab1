//! The steps inside a task.

use dioxus::prelude::*;

use super::change;
use crate::planner::typed::STEP_LIMIT;
use crate::text::text;
use crate::ui::draft::Line;
use crate::ui::state::{App, use_app};
use crate::ui::widgets::{Glyph, Icon, Remove, grip};

/// Enter in a step begins the next, and in a blank one ends the list.
pub(super) fn go_on_from(app: App, field: &str) {
    change(app, |draft| match draft.steps.iter().find(|step| step.field("step") == field).cloned() {
        Some(step) if step.text.trim().is_empty() => draft.steps.retain(|other| other.key != step.key),
        Some(step) if draft.steps.len() < STEP_LIMIT => draft.add_step(Some(step.key)),
        _ => {}
    });
}

/// Moves the step with this key to this index.
pub(in crate::ui) fn move_step(app: App, key: u32, to: usize) {
    change(app, |draft| {
        let count = draft.steps.len();
        if let Some(from) = draft.steps.iter().position(|step| step.key == key).filter(|_| to < count) {
            let step = draft.steps.remove(from);
            draft.steps.insert(to, step);
            app.remark.say(text!("row-moved", place = to + 1, count = count));
        }
    });
}

#[component]
pub(super) fn Checklist() -> Element {
    let app = use_app();
    let steps = app.draft.read().as_ref().map(|draft| draft.steps.clone()).unwrap_or_default();
    let count = steps.len();
    rsx! {
        div {
            div {
                for (index, step) in steps.into_iter().enumerate() {
                    StepField { key: "{step.key}", step, index, count }
                }
            }
            if count < STEP_LIMIT {
                button { r#type: "button", class: "setting", onclick: move |_| change(app, |draft| draft.add_step(None)),
                    span { class: "lead", Icon { glyph: if count == 0 { Glyph::Checklist } else { Glyph::Plus } } }
                    span { class: "link", {text!("step-add", count = count)} }
                }
            }
        }
    }
}

#[component]
fn StepField(step: Line, index: usize, count: usize) -> Element {
    let app = use_app();
    let (name, is_moving) = (text!("step-name", place = index + 1), use_signal(|| false));
    let (key, first) = (step.key, use_hook(|| step.text.clone()));
    let toggle = move |_| change(app, |draft| draft.steps.iter_mut().for_each(|step| step.done ^= step.key == key));
    rsx! {
        div { class: "setting step", "data-step": "{key}",
            button {
                r#type: "button",
                class: "check",
                role: "checkbox",
                aria_checked: step.done,
                aria_label: text!("step-done", name = name.as_str()),
                onclick: toggle,
                span { class: "ring", Icon { glyph: Glyph::Check } }
            }
            input {
                class: "inline-field",
                name: step.field("step"),
                dir: "auto",
                "enterkeyhint": "next",
                aria_label: "{name}",
                placeholder: "{name}",
                "data-goes-on": "true",
                "data-take-focus": first.is_empty().then_some("true"),
                initial_value: first.clone(),
            }
            Remove { name: name.clone(), onremove: move |()| change(app, |draft| draft.steps.retain(|step| step.key != key)) }
            if count > 1 {
                {grip(&name, is_moving, move || (index, count), move |to| move_step(app, key, to))}
            }
        }
    }
}
