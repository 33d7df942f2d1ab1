//! The bar for adding a task. Dates, tags and other things recognised in the text are shown as chips.

use dioxus::prelude::*;
use journal::{Command, Outcome};
use rules::error::{Error, Result};
use rules::planner::quick::{self, Meaning, SWAP_KIND};
use rules::planner::validate::Invalid;
use rules::planner::{Due, Repeat, TaskInput};
use text::{excerpt, message};

use super::chips::{ChipButton, EventChip, KindChip, Question};
use super::state::TodayState;
use crate::ui::bridge;
use crate::ui::draft::{ADD_BAR, DISMISSED_CHIPS, Draft, EDIT_SHEET, WAITING_LINES};
use crate::ui::editor::Editor;
use crate::ui::forms::Fields;
use crate::ui::sheet::View;
use crate::ui::state::{App, use_app};
use crate::ui::toast::{Toast, Undo};
use crate::ui::widgets::{Complaint, Form, Glyph, Icon};
use crate::ui::words::{explain, text};

const FIELD: &str = "add-bar-title";

fn fill(app: App, text: String) {
    let mut today_state = consume_context::<TodayState>();
    bridge::fill(FIELD, &text);
    app.store_draft(ADD_BAR, Some(text.clone()));
    today_state.add_bar.set(text);
}

/// Puts a link's text in the field. What was typed there comes back when the field is empty again.
pub(in crate::ui) fn offer_text(app: App, text: &str) {
    let mut today_state = consume_context::<TodayState>();
    let typed = today_state.add_bar.peek().clone();
    if text.is_empty() || typed == text {
        return;
    }
    today_state.waiting_lines.write().retain(|line| line != text);
    if !typed.trim().is_empty() {
        today_state.waiting_lines.write().insert(0, typed);
    }
    app.store_draft(WAITING_LINES, Some(today_state.waiting_lines.peek().clone()));
    set_dismissed(app, Vec::new());
    fill(app, text.to_owned());
}

pub(in crate::ui) fn begin_typing(app: App) {
    bridge::focus(FIELD);
    app.alarm_service().show_keyboard();
}

/// If the field is empty, fills it with the next pasted line that was unclear.
fn offer_a_waiting_line(app: App) {
    let mut today_state = consume_context::<TodayState>();
    if today_state.add_bar.peek().trim().is_empty() && !today_state.waiting_lines.peek().is_empty() {
        let line = today_state.waiting_lines.write().remove(0);
        fill(app, line);
        app.store_draft(WAITING_LINES, Some(today_state.waiting_lines.peek().clone()));
    }
}

/// Stores which chips were dismissed, so that they stay dismissed after switching tabs or restarting.
fn set_dismissed(app: App, chips: Vec<String>) {
    let mut today_state = consume_context::<TodayState>();
    if *today_state.dismissed_chips.peek() != chips {
        app.store_draft(DISMISSED_CHIPS, Some(chips.clone()).filter(|chips| !chips.is_empty()));
        today_state.dismissed_chips.set(chips);
    }
}

#[component]
pub(super) fn AddBar() -> Element {
    let mut today_state = use_context::<TodayState>();
    let editor = use_context::<Editor>();
    let app = use_app();
    let first_text = use_hook(|| today_state.add_bar.peek().clone());
    let mut complaint = use_signal(|| None);
    let dismissed = today_state.dismissed_chips;
    let reading = use_memo(move || app.reader().read(&today_state.add_bar.read(), &dismissed.read()));

    let mut remember = move |typed: String| {
        complaint.set(None);
        if typed.trim().is_empty() {
            set_dismissed(app, Vec::new());
        }
        app.store_draft(ADD_BAR, Some(typed.clone()));
        today_state.add_bar.set(typed);
        offer_a_waiting_line(app);
    };
    let mut refuse = move |typed: String, chips: Vec<String>, error: Error| {
        complaint.set(Some(explain(&error)));
        set_dismissed(app, chips);
        // Put the refused text back, in front of anything typed since the field was cleared.
        let restored = typed + &today_state.add_bar.peek();
        bridge::fill(FIELD, &restored);
        today_state.add_bar.set(restored);
    };
    let add = move |fields: Fields| {
        if let Some(lines) = fields.get("pasted") {
            spawn(async move { complaint.set(add_lines(app, &lines).await.err().map(|error| explain(&error))) });
            return;
        }
        let (typed, chips) = (fields.text("title"), dismissed.cloned());
        set_dismissed(app, Vec::new());
        complaint.set(None);
        today_state.add_bar.set(String::new());
        let mut input = match app.reader().read(&typed, &chips).input(usual_day(app)) {
            Ok(input) => filed_here(app, input),
            Err(Invalid::Unclear(words, _)) => {
                return refuse(typed, chips, Error::refused(message!("add-answer-first", words = excerpt(&words))));
            }
            Err(invalid) => return refuse(typed, chips, invalid.into()),
        };
        match fields.get("as").as_deref() {
            button if button == Some("details") || input.title.is_empty() => {
                let draft = Draft::new(input);
                app.store_draft(EDIT_SHEET, Some(draft.clone()).filter(|draft| !draft.input.title.is_empty()));
                remember(String::new());
                return editor.edit(draft);
            }
            Some("habit") => {
                (input.repeat, input.event) = (Some(Repeat::daily()), false);
                input.due = Some(input.due).filter(|due| *due != Due::Someday).unwrap_or(Due::Today);
            }
            _ => {}
        }
        ask_to_ring(app, std::slice::from_ref(&input));
        let added = app.run_draft(ADD_BAR, vec![Command::Add(input)]);
        spawn(async move {
            match added.await.as_deref() {
                Ok(&[Outcome::Added(id)]) => {
                    offer_a_waiting_line(app);
                    super::say_where(app, id, None).await;
                }
                Ok(_) => {}
                Err(error) => refuse(typed, chips, error.clone()),
            }
        });
    };

    let mut toggle = move |words: String| {
        let mut chips = dismissed.cloned();
        match chips.iter().position(|other| *other == words) {
            Some(place) => drop(chips.remove(place)),
            None => chips.push(words),
        }
        complaint.set(None);
        set_dismissed(app, chips);
    };

    let reading = reading.read();
    let question = reading.chips.iter().find_map(|chip| match &chip.meaning {
        Meaning::Question(readings) => Some((chip.words.clone(), chip.bytes.clone(), readings.clone())),
        _ => None,
    });
    let has_timing = reading
        .chips
        .iter()
        .any(|chip| matches!(chip.meaning, Meaning::Repeat(_) | Meaning::Limit(_) | Meaning::Due(Due::Someday)));
    rsx! {
        Form { name: "add", class: "dock", label: text!("bar-add"), clears: true, ontype: move |fields: Fields| remember(fields.text("title")), onsend: add,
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
                button { class: "round go", aria_label: text!("add"), "data-leads-to-field": today_state.add_bar.read().is_empty().then_some(true), Icon { glyph: Glyph::Plus } }
            }
            Complaint { words: complaint }
            if !today_state.waiting_lines.read().is_empty() {
                p { class: "hint", {text!("add-lines-waiting", count = today_state.waiting_lines.read().len())} }
            }
            if let Some((words, bytes, readings)) = question {
                Question {
                    words: words.clone(),
                    readings,
                    onanswer: move |answer: String| {
                        let typed = today_state.add_bar.peek().clone();
                        complaint.set(None);
                        // Use `get`: the text may have changed since this was drawn, so the range may be invalid.
                        if let Some((before, after)) = typed.get(..bytes.start).zip(typed.get(bytes.end..)) {
                            fill(app, format!("{before}{answer}{after}"));
                        }
                    },
                    onkeep: move |()| toggle(words.clone()),
                }
            } else if !reading.title.is_empty() {
                div { class: "add-options",
                    if !has_timing {
                        button { name: "as", value: "habit", {text!("add-as-habit")} }
                    }
                    button { name: "as", value: "details", {text!("add-with-details")} }
                }
            }
            div { class: "pills understood", role: "group", aria_label: text!("add-understood"), aria_live: "polite",
                for chip in reading.chips.iter().cloned() {
                    ChipButton { chip, onremove: toggle }
                }
                if reading.looks_like_an_event() {
                    EventChip { is_event: reading.input(Due::Today).is_ok_and(|input| input.event), onswap: move |()| toggle(SWAP_KIND.into()) }
                } else if let Some((kind, can_swap)) = reading.kind() {
                    KindChip { kind, can_swap, onswap: move |()| toggle(SWAP_KIND.into()) }
                }
            }
        }
    }
}

/// When a task is due if no date is typed. On a list's page it has no date, so that planning ahead cannot hurt.
fn usual_day(app: App) -> Due {
    let chosen = consume_context::<TodayState>().calendar_day.peek().filter(|day| *day > *app.day.peek());
    match *app.rows.view.peek() {
        View::List(_) => Due::Someday,
        View::Calendar => chosen.map_or(Due::Today, Due::On),
        View::Today | View::Lists => Due::Today,
    }
}

fn filed_here(app: App, input: TaskInput) -> TaskInput {
    TaskInput { list: app.rows.open_list().map(|list| list.name).or(input.list), ..input }
}

fn ask_to_ring(app: App, inputs: &[TaskInput]) {
    if inputs.iter().any(|input| !input.alarms.is_empty() || !input.reminders.is_empty()) {
        app.alarm_service().ask(false);
    }
}

/// Adds pasted lines as tasks, all or none, with one Undo. Unclear lines are queued for the user to answer.
async fn add_lines(app: App, lines: &str) -> Result<()> {
    let mut today_state = consume_context::<TodayState>();
    let (reader, mut inputs, mut waiting) = (app.reader(), Vec::new(), Vec::new());
    for line in quick::lines_of(lines)? {
        match reader.read_listed(line) {
            Ok(input) => inputs.push(filed_here(app, input)),
            Err(Invalid::Unclear(..)) => waiting.push(line.to_owned()),
            Err(cause) => return Err(Invalid::InLine(line.to_owned(), Box::new(cause)).into()),
        }
    }
    let (count, undated) = (inputs.len(), inputs.iter().filter(|input| input.due == Due::Someday).count());
    ask_to_ring(app, &inputs);
    let outcomes = app.run_all(inputs.into_iter().map(Command::Add).collect()).await?;
    today_state.waiting_lines.write().extend(waiting);
    app.store_draft(WAITING_LINES, Some(today_state.waiting_lines.peek().clone()));
    offer_a_waiting_line(app);
    let undo = outcomes.into_iter().filter_map(|outcome| match outcome {
        Outcome::Added(id) => Some(Command::Remove(id)),
        _ => None,
    });
    if count > 0 {
        app.say(Toast::Undoable(text!("add-many", count = count, undated = undated), Undo::Run(undo.collect())));
    }
    Ok(())
}
