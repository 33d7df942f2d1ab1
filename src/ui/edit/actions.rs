//! The edit sheet's Focus, Skip, History and Archive buttons.

use dioxus::prelude::*;
use journal::{Command, FocusCommand};
use rules::hero::Kind;
use rules::planner::Place;
use text::excerpt;

use crate::ui::editor::Editor;
use crate::ui::sheet::Sheet;
use crate::ui::state::use_app;
use crate::ui::toast::Toast;
use crate::ui::today::about_skip;
use crate::ui::widgets::{Glyph, Icon};
use crate::ui::words::text;

#[derive(Clone, PartialEq)]
pub(super) struct Action {
    pub command: Command,
    pub toast: Toast,
}

#[component]
pub(super) fn Actions(onact: EventHandler<Action>) -> Element {
    let editor = use_context::<Editor>();
    let mut app = use_app();
    let Some(task) = editor.saved_task() else { return rsx! {} };
    let (id, is_habit, repeats) =
        (task.id, task.kind == Kind::Habit && !task.event, task.repeat.is_some() && !task.event);
    let mut actions = Vec::new();
    if !task.done {
        let toast =
            Toast::undone_by(text!("focus-started", title = excerpt(&task.title)), Command::Focus(FocusCommand::Stop));
        actions.push((
            Glyph::Clock,
            text!("focus-start"),
            Action { command: Command::Focus(FocusCommand::Start(id)), toast },
        ));
    }
    if repeats && (task.is_to_do() || !is_habit && task.place == Place::Later) {
        let toast = Toast::undone_by(about_skip(&task), Command::Untick(id));
        actions.push((
            Glyph::Skip,
            text!("edit-skip", kind = task.kind.name()),
            Action { command: Command::Skip(id), toast },
        ));
    }
    if is_habit {
        let toast =
            Toast::undone_by(text!("edit-archived", title = excerpt(&task.title)), Command::SetArchived(id, false));
        actions.push((
            Glyph::Archive,
            text!("edit-archive"),
            Action { command: Command::SetArchived(id, true), toast },
        ));
    }
    let act = move |action: &Action| {
        // The timer rings as an alarm does, which may need the user's permission.
        if matches!(action.command, Command::Focus(_)) {
            app.alarm_service().ask(false);
        }
        onact(action.clone());
    };
    rsx! {
        div { class: "actions",
            if is_habit {
                button { r#type: "button", onclick: move |_| app.opened.set(Some(Sheet::Habit { id, is_from_edit: true })),
                    Icon { glyph: Glyph::History }
                    {text!("edit-history")}
                }
            }
            for (glyph, words, action) in actions {
                button { r#type: "button", onclick: move |_| act(&action), Icon { glyph } "{words}" }
            }
        }
    }
}
