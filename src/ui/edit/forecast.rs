//! What the next tick will earn, and what a miss will cost.

use chrono::Days;
use dioxus::prelude::*;
use journal::TaskView;
use rules::hero::Kind;
use rules::planner::repeat::Pattern;
use rules::planner::{Assignee, Reminder};
use rules::words::{at_least_one, shown_gain};

use super::assigning::is_shared;
use crate::ui::draft::Draft;
use crate::ui::editor::Editor;
use crate::ui::party::state::PartyState;
use crate::ui::state::App;
use crate::ui::widgets::Pixel;
use crate::ui::words::{locale, text};

pub(super) fn forecast(app: App, draft: &Draft) -> Element {
    if draft.input.event {
        return rsx! { div { class: "forecast", aria_live: "polite", p { {text!("event-hint")} } } };
    }
    let editor = consume_context::<Editor>();
    let (hero, today, stakes, saved) = (app.hero.read(), (app.day)(), draft.input.stakes(), editor.saved_task());
    let streak = saved.as_ref().map_or(0, |task| task.streak);
    let mut rewarded = hero.clone();
    rewarded.tick(stakes, streak);
    let (xp, gold) = shown_gain(&hero, &rewarded);

    let too_new = saved.as_ref().map_or((app.is_late)(), |task| task.too_new);
    let is_done = saved.as_ref().is_some_and(|task| task.done);
    let is_finished = is_done && draft.input.repeat.is_none() && stakes.kind == Kind::Task;
    let when = if is_done && !is_finished { "later" } else { "now" };
    let period = draft.input.repeat.as_ref().and_then(|repeat| match repeat.pattern {
        Pattern::Times(_, unit) if stakes.kind == Kind::Habit => Some(unit),
        _ => None,
    });
    let next = draft.timing(saved.as_ref(), today).map_or(Some(today), |timing| timing.next(today));
    let share = saved.as_ref().filter(|_| next == Some(today)).map_or((1, 1), |task| task.missing_share);
    let night = next.filter(|_| !is_done && period.is_none()).map_or(today + Days::new(1), |next| next.max(today));
    let damage = locale().count(at_least_one(match stakes.kind {
        Kind::Tally => hero.damage(stakes, 0),
        _ => hero.cost_of_miss(hero.damage_for_part(stakes, streak, share), night),
    }));
    let import_info = saved.as_ref().and_then(|task| task.import_info);
    let is_settling_in = import_info.is_some_and(|import_info| import_info.is_new_on(today));
    let is_limit = draft.is_limit && draft.target.is_some() && stakes.kind == Kind::Habit;
    let cost = harmless(app, draft, saved.as_ref()).filter(|_| !is_finished).unwrap_or_else(|| match (next, period) {
        _ if is_finished => text!("forecast-finished"),
        _ if app.is_gentle() => text!("forecast-gentle"),
        _ if app.paused_since.read().is_some() => text!("forecast-paused"),
        _ if stakes.kind == Kind::Tally => text!("forecast-minus", damage = damage),
        _ if is_limit => text!("limit-cost", damage = damage),
        (None, _) => text!("forecast-never"),
        _ if import_info.is_some_and(|import_info| import_info.overdue == next) && stakes.kind == Kind::Task => {
            text!("forecast-forgiven")
        }
        _ if is_settling_in => text!("forecast-imported", damage = damage),
        (_, Some(unit)) => text!("forecast-short", damage = damage, unit = unit.name()),
        (Some(due), _) if due <= today && too_new && !is_done => text!("forecast-not-tonight", damage = damage),
        (Some(due), _) if due < today => text!("forecast-overdue", damage = damage),
        _ => text!("forecast-cost", damage = damage),
    });
    rsx! {
        div { class: "forecast", aria_live: "polite",
            p { Pixel { name: "xp", small: true } {text!("forecast-reward", xp = locale().count(xp), gold = locale().count(gold), when = when)} }
            p { Pixel { name: "health", small: true } "{cost}" }
            if let Some(losses) = saved.as_ref().and_then(|saved| losses(draft, saved)) {
                p { class: "complaint", "{losses}" }
            }
        }
    }
}

/// Why a miss of a shared task costs the user nothing, if it does.
fn harmless(app: App, draft: &Draft, saved: Option<&TaskView>) -> Option<String> {
    let party = consume_context::<PartyState>().party;
    let is_own =
        |name: &String| party.read().iter().flat_map(|party| &party.members).any(|own| own.is_own && own.name == *name);
    let is_waiting =
        saved.is_some_and(|task| task.asks_to_be_accepted() && task.input().assignee == draft.input.assignee);
    match Some(draft.input.assignee.clone().unwrap_or_default())
        .filter(|_| is_shared(app, &draft.input) && !draft.input.tally)
    {
        Some(Assignee::Anyone) => Some(text!("party-forecast-anyone")),
        Some(Assignee::Member(name)) if !is_own(&name) => Some(text!("party-forecast-other", name = name)),
        None if is_waiting => Some(text!("party-forecast-anyone")),
        _ if is_waiting => Some(text!("party-forecast-waiting")),
        Some(Assignee::Turns) => Some(text!("party-forecast-turns")),
        _ => None,
    }
}

/// A warning about what saving would remove (alarms, target or streak) because of the new kind or date.
fn losses(draft: &Draft, saved: &TaskView) -> Option<String> {
    let is_habit = draft.input.kind() == Kind::Habit;
    let losses = [
        ("edit-loses-alarms", !saved.alarms.is_empty() && !draft.has_a_date()),
        (
            "edit-loses-reminders",
            saved.reminders.iter().any(|own| matches!(own, Reminder::Before(_))) && !draft.has_a_date(),
        ),
        ("edit-loses-target", (saved.target.is_some() || saved.at_most.is_some()) && !is_habit),
        ("edit-loses-streak", saved.streak > 0 && !is_habit),
    ];
    let losses: Vec<_> = losses.iter().filter(|(_, is_lost)| *is_lost).map(|(message, _)| text!(message)).collect();
    (!losses.is_empty()).then(|| text!("edit-loses", things = locale().list(&losses)))
}
