//! What the page's scripts tell the app: gestures, forms, and whether the user is there.

use chrono::NaiveDate;
use dioxus::prelude::*;
use rules::hero::camp::Piece;
use rules::planner::{ListId, TaskId};
use serde::Deserialize;

use super::tabs;
use crate::ui::expedition::state::ExpeditionState;
use crate::ui::forms::{Fields, Forms};
use crate::ui::sheet::{Sheet, Tab};
use crate::ui::state::App;
use crate::ui::toast::Toast;
use crate::ui::today::drawn_rows::DrawnLists;
use crate::ui::words::text;
use crate::ui::{camp, edit, expedition, today};

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(in crate::ui) enum Message {
    Form {
        form: String,
        submitted: bool,
        fields: Fields,
    },
    Move {
        task: TaskId,
        to: usize,
        /// 1 if it was dragged a level in, and -1 if a level out.
        shift: isize,
    },
    /// A list was dragged to another place.
    Sort {
        list: i64,
        to: usize,
    },
    /// A row was dropped on a day of the calendar.
    Reschedule {
        task: TaskId,
        day: NaiveDate,
    },
    /// A checklist's step was dragged.
    Reorder {
        step: u32,
        to: usize,
    },
    /// The rows of a list that are near the screen.
    Rows {
        list: u32,
        from: usize,
        to: usize,
    },
    /// How many rows the screen has room for.
    Screenful {
        rows: usize,
    },
    /// A finger has landed on a tab, and has yet to lift.
    Reach {
        tab: Tab,
    },
    Swipe {
        task: TaskId,
    },
    /// A long press.
    Hold {
        task: TaskId,
    },
    Shortcuts {
        x: i32,
        y: i32,
    },
    /// A skill was dragged to a slot.
    Place {
        skill: String,
        slot: u8,
    },
    /// A piece of the camp was tapped, or dragged by this many of the picture's pixels.
    Arrange {
        piece: Piece,
        by: (i32, i32),
    },
    Copied {
        done: bool,
    },
    /// The app is no longer in front.
    Away,
    /// The app is no longer visible.
    Hidden,
    Back,
    Undo,
    /// The user tapped, typed or came back.
    Present,
}

pub(super) async fn listen(app: App, forms: Forms) {
    let mut page = document::eval(
        "addEventListener('to-app', event => dioxus.send(event.detail));
         dispatchEvent(new Event('app-listens'));
         await new Promise(() => {});",
    );
    // Receiving fails only if the page is gone.
    while let Ok(message) = page.recv::<serde_json::Value>().await {
        match serde_json::from_value(message) {
            Ok(message) => handle(app, forms, message),
            Err(error) => app.say(Toast::Failure(text!("error-page", detail = error.to_string()))),
        }
    }
}

fn handle(mut app: App, Forms(forms): Forms, message: Message) {
    let expeditions = consume_context::<ExpeditionState>();
    match message {
        Message::Form { form, submitted, fields } => {
            let listener = forms.peek().get(form.as_str()).copied();
            if let Some(listener) = listener {
                listener((fields, submitted));
            }
        }
        Message::Move { task, to, shift } => today::move_row(app, task, to, shift),
        Message::Sort { list, to } => today::move_list(app, ListId(list), to),
        Message::Reschedule { task, day } => today::move_to_day(app, task, day),
        Message::Reorder { step, to } => edit::move_step(app, step, to),
        Message::Rows { list, from, to } => consume_context::<DrawnLists>().draw(list, from..to),
        Message::Screenful { rows } => consume_context::<DrawnLists>().set_screenful(rows),
        Message::Reach { tab } => tabs::read_ahead(app, tab),
        Message::Swipe { task } => today::put_off(app, task),
        Message::Hold { task } => today::toggle_selected(task),
        Message::Shortcuts { x, y } => app.opened.set(Some(Sheet::Shortcuts(x, y))),
        Message::Place { skill, slot } => expedition::place_skill(slot, &skill),
        Message::Arrange { piece, by } => camp::arrange(app, piece, by),
        Message::Copied { done: true } => app.say(Toast::Note(text!("together-copied"))),
        Message::Copied { done: false } => app.say(Toast::Failure(text!("together-not-copied"))),
        Message::Away => expeditions.pause_expedition(),
        Message::Hidden => {
            app.set_in_sight(false);
            expeditions.pause_expedition();
        }
        Message::Back => _ = app.back(),
        Message::Undo => app.undo(),
        Message::Present => {
            app.set_in_sight(true);
            if app.account.peek().as_ref().is_some_and(|account| account.visited_on != Some(account.day)) {
                app.visit();
            }
        }
    }
}
