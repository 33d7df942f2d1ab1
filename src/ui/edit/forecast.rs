//! What the next tick will earn, and what a miss will cost.

use dioxus::prelude::*;

use crate::hero::{Kind, gold_from};
use crate::planner::repeat::Pattern;
use crate::text::{amount, at_least_one, count, text};
use crate::ui::draft::Draft;
use crate::ui::state::App;
use crate::ui::widgets::Pixel;

pub(super) fn forecast(app: App, draft: &Draft) -> Element {
    let (hero, today, stakes, saved) = (app.hero.read(), (app.day)(), draft.input.stakes(), app.saved_task());
    let streak = saved.as_ref().map_or(0, |task| task.streak);
    let (xp, damage) = (hero.reward(stakes, streak), count(at_least_one(hero.damage(stakes, streak))));

    let too_new = saved.as_ref().map_or((app.is_late)(), |task| task.too_new);
    let is_done = saved.as_ref().is_some_and(|task| task.done);
    let is_finished = is_done && draft.input.repeat.is_none() && stakes.kind == Kind::Task;
    let when = if is_done && !is_finished { "later" } else { "now" };
    let period = draft.input.repeat.as_ref().and_then(|repeat| match repeat.pattern {
        Pattern::Times(_, unit) if stakes.kind == Kind::Habit => Some(unit),
        _ => None,
    });
    let next = draft.timing(saved.as_ref(), today).map_or(Some(today), |timing| timing.next(today));
    let brought = saved.as_ref().and_then(|task| task.brought);
    let is_settling_in = brought.is_some_and(|brought| brought.is_new_on(today));
    let cost = match (next, period) {
        _ if is_finished => text!("forecast-finished"),
        _ if (app.is_gentle)() => text!("forecast-gentle"),
        _ if app.paused_since.read().is_some() => text!("forecast-paused"),
        _ if stakes.kind == Kind::Tally => text!("forecast-minus", damage = damage),
        (None, _) => text!("forecast-never"),
        _ if brought.is_some_and(|brought| brought.overdue == next) && stakes.kind == Kind::Task => {
            text!("forecast-forgiven")
        }
        _ if is_settling_in => text!("forecast-imported", damage = damage),
        (_, Some(unit)) => text!("forecast-short", damage = damage, unit = unit.name()),
        (Some(due), _) if due <= today && too_new && !is_done => text!("forecast-not-tonight", damage = damage),
        (Some(due), _) if due < today => text!("forecast-overdue", damage = damage),
        _ => text!("forecast-cost", damage = damage),
    };
    rsx! {
        div { class: "forecast", aria_live: "polite",
            p { Pixel { name: "xp", small: true } {text!("forecast-reward", xp = amount(xp), gold = amount(gold_from(xp)), when = when)} }
            p { Pixel { name: "health", small: true } "{cost}" }
        }
    }
}
