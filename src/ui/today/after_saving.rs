//! Says where a saved task went, and when it will ring.

use dioxus::prelude::*;
use rules::planner::{Place, TaskId};
use text::excerpt;

use super::drawn_rows::DrawnLists;
use crate::ui::bridge;
use crate::ui::state::App;
use crate::ui::toast::Toast;
use crate::ui::words::{locale, text};

/// Shows where a task that was just saved has gone, which may be out of sight. `before` is `None` for a new one.
pub(in crate::ui) async fn say_where(app: App, id: TaskId, before: Option<Place>) {
    let Some(task) = app.rows.task(id) else { return };
    let (today, device) = (*app.day.peek(), locale());
    let is_on_its_page = app.rows.filed.index_of(id).is_some();
    let reveal = || {
        let heading = app.rows.heading_of(&task);
        if !is_on_its_page && !app.rows.is_unfolded(heading) {
            return app.say(Toast::Note(text!("add-done", title = excerpt(&task.title))));
        }
        app.remark.say(text!("add-done", title = task.title.as_str()));
        consume_context::<DrawnLists>().wanted.set(Some(id));
        bridge::tell_page("reveal-row", &serde_json::json!(id));
    };
    match (task.place, task.due.or(task.start)) {
        (place, _) if Some(place) == before => {}
        _ if before.is_none() && is_on_its_page => reveal(),
        (Place::Later, Some(day)) => app.say(Toast::Note(text!("edit-filed-for", day = device.day(day, today)))),
        (Place::WithOthers, _) => {
            app.say(Toast::Note(text!("party-filed-with", name = task.assignee.clone().unwrap_or_default())))
        }
        (Place::Someday, _) => app.say(Toast::Note(text!("edit-filed", list = text!("list-someday")))),
        _ if before.is_none() => reveal(),
        _ => {}
    }
    if task.rings() && !task.done {
        say_next_alarm(app, id, !task.alarms.is_empty()).await;
    }
}

/// Says when the task's alarm rings next. For example, 07:30 set at noon does not ring until tomorrow.
/// Of a task that has only reminders, it says only that none is still to come.
async fn say_next_alarm(app: App, id: TaskId, has_an_alarm: bool) {
    let locale = locale();
    let next = app.ask(move |journal| {
        let (all, now) = (journal.next_alarms()?, journal.now()?);
        let today = now.zone.local(now.at).date();
        Ok(all.get(&id).map(|at| locale.moment(at.naive_local(), today)))
    });
    match next.await {
        Ok(Some(when)) if has_an_alarm => app.say(Toast::Note(text!("edit-rings-next", when = when))),
        Ok(None) if !has_an_alarm => app.say(Toast::Note(text!("reminder-has-passed"))),
        Ok(_) => {}
        Err(error) => app.fail(&error),
    }
}
