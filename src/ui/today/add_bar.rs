//! Adding takes one tap and typing. What is understood of the words shows as chips.

use dioxus::prelude::*;

use crate::error::{Error, Result};
use crate::journal::{Command, Outcome};
use crate::planner::quick::{Chip, Meaning, Reader};
use crate::planner::{Due, Repeat, TaskInput};
use crate::text::{Conventions, about_fault, about_repeat, attribute_name, list, text};
use crate::ui::bridge::{self, Fields};
use crate::ui::draft::{ADD_BAR, Draft, EDIT_SHEET};
use crate::ui::state::{App, Toast, Undo, use_app};
use crate::ui::widgets::{Complaint, Form, Glyph, Icon};

const FIELD: &str = "add-bar-title";

fn reader(app: App) -> Reader {
    Reader { today: (app.day)(), week_start: Conventions::of_device().week_start }
}

#[component]
pub(super) fn AddBar() -> Element {
    let mut app = use_app();
    let first_text = use_hook(|| app.add_bar.peek().clone());
    let mut complaint = use_signal(|| None);
    // The words of the chips that were tapped away.
    let mut dismissed = use_signal(Vec::<String>::new);
    let reading = use_memo(move || reader(app).read(&app.add_bar.read(), &dismissed.read()));

    let mut remember = move |typed: String| {
        complaint.set(None);
        if typed.trim().is_empty() {
            dismissed.clear();
        }
        app.store_draft(ADD_BAR, Some(typed.clone()));
        app.add_bar.set(typed);
    };
    let mut refuse = move |typed: String, chips: Vec<String>, error: Error| {
        complaint.set(Some(error.to_string()));
        dismissed.set(chips);
        // The field was emptied at once, and the next task may be under way in it.
        let restored = typed + &app.add_bar.peek();
        bridge::fill(FIELD, &restored);
        app.add_bar.set(restored);
    };
    let add = move |fields: Fields| {
        if let Some(lines) = fields.get("pasted") {
            spawn(async move { complaint.set(add_lines(app, &lines).await.err().map(|error| error.to_string())) });
            return;
        }
        let (typed, chips) = (fields.text("title"), dismissed.take());
        complaint.set(None);
        app.add_bar.set(String::new());
        let mut input = match reader(app).read(&typed, &chips).input(Due::Today) {
            Ok(input) => input,
            Err(invalid) => return refuse(typed, chips, invalid.into()),
        };
        match fields.get("as").as_deref() {
            button if button == Some("details") || input.title.is_empty() => {
                let draft = Draft::new(input);
                app.store_draft(EDIT_SHEET, Some(draft.clone()).filter(|draft| !draft.input.title.is_empty()));
                remember(String::new());
                return app.edit(draft);
            }
            Some("habit") => input.repeat = Some(Repeat::daily()),
            _ => {}
        }
        ask_to_ring(app, std::slice::from_ref(&input));
        let added = app.run_draft(ADD_BAR, vec![Command::Add(input)]);
        spawn(async move {
            match added.await.as_deref() {
                Ok(&[Outcome::Added(id)]) => super::say_where(app, id, None).await,
                Ok(_) => {}
                Err(error) => refuse(typed, chips, error.clone()),
            }
        });
    };

    let reading = reading.read();
    let has_timing =
        reading.chips.iter().any(|chip| matches!(chip.meaning, Meaning::Repeat(_) | Meaning::Due(Due::Someday)));
    rsx! {
        Form { name: "add", class: "dock", clears: true, ontype: move |fields: Fields| remember(fields.text("title")), onsend: add,
            // First in the form, so that Enter presses this button.
            div { class: "add-field",
                input {
                    id: FIELD,
                    name: "title",
                    dir: "auto",
                    "enterkeyhint": "done",
                    "data-takes-lines": "true",
                    placeholder: text!("add-placeholder"),
                    aria_label: text!("add-placeholder"),
                    initial_value: first_text,
                }
                button { class: "round go", aria_label: text!("add"), Icon { glyph: Glyph::Plus } }
            }
            Complaint { words: complaint }
            if !reading.title.is_empty() {
                div { class: "add-options",
                    if !has_timing {
                        button { name: "as", value: "habit", {text!("add-as-habit")} }
                    }
                    button { name: "as", value: "details", {text!("add-with-details")} }
                }
            }
            div { class: "pills understood", role: "group", aria_label: text!("add-understood"), aria_live: "polite",
                for chip in reading.chips.iter().cloned() {
                    ChipButton { chip, onremove: move |words| dismissed.push(words) }
                }
            }
        }
    }
}

#[component]
fn ChipButton(chip: Chip, onremove: EventHandler<String>) -> Element {
    let (today, device) = ((use_app().day)(), Conventions::of_device());
    let (class, words) = match &chip.meaning {
        Meaning::Due(due) => match due.date(today) {
            Some(day) if (day - today).num_days().abs() > 1 => ("", device.weekday_and_date(day, today)),
            Some(day) => ("", device.day(day, today)),
            None => ("", text!("list-someday")),
        },
        Meaning::Times(times) => {
            ("", text!("add-alarm", times = list(&times.iter().map(|time| device.time(*time)).collect::<Vec<_>>())))
        }
        Meaning::Repeat(Ok(recurring)) => {
            let rule = about_repeat(&recurring.starting_on(today), today);
            ("", recurring.target.map_or(rule.clone(), |times| text!("add-times-a-day", repeat = rule, count = times)))
        }
        Meaning::Repeat(Err(fault)) => ("refused", about_fault(fault)),
        Meaning::Tag(tag) => ("", format!("#{tag}")),
        Meaning::Attribute(attribute) => (attribute.name(), attribute_name(*attribute)),
        Meaning::Difficulty(difficulty) => ("", text!(&format!("difficulty-{}", difficulty.name()))),
        Meaning::Flag => ("", text!("edit-flag")),
    };
    rsx! {
        button {
            r#type: "button",
            class: "choice {class}",
            aria_label: text!("add-chip", meaning = words.as_str()),
            onclick: move |_| onremove(chip.words.clone()),
            bdi { "{words}" }
            Icon { glyph: Glyph::Close }
        }
    }
}

fn ask_to_ring(app: App, inputs: &[TaskInput]) {
    if inputs.iter().any(|input| !input.alarms.is_empty()) {
        app.ringer().ask(false);
    }
}

/// All or none, with one Undo.
async fn add_lines(app: App, lines: &str) -> Result<()> {
    let inputs = reader(app).read_lines(lines, &[])?;
    let (count, undated) = (inputs.len(), inputs.iter().filter(|input| input.due == Due::Someday).count());
    ask_to_ring(app, &inputs);
    let outcomes = app.run_all(inputs.into_iter().map(Command::Add).collect()).await?;
    let undo = outcomes.into_iter().filter_map(|outcome| match outcome {
        Outcome::Added(id) => Some(Command::Remove(id)),
        _ => None,
    });
    app.say(Toast::Undoable(text!("add-many", count = count, undated = undated), Undo::Run(undo.collect())));
    Ok(())
}
