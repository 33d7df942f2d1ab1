//! The focus timer: its card on Today, and its sheet, where the hero works or fights until it ends.

use dioxus::prelude::*;
use games::story::Scene;
use journal::{Command, FocusCommand, FocusTimer};
use rules::hero::Kind;

use super::alarms::AlarmProblem;
use super::bridge;
use super::camp::{CampCompanion, CampScene};
use super::sheet::Sheet;
use super::state::{App, use_app};
use super::widgets::area::Area;
use super::widgets::{Bar, BossFigure, Choice, Dialog, Figure, Glyph, Icon, Mood, Pixel};
use super::words::text;

const LENGTHS: [u32; 4] = [5, 15, 25, 50];

fn seconds_left(app: App, timer: &FocusTimer) -> i64 {
    // A clock error can be ignored here: it also stops the journal from opening, and is shown then.
    let left = app.now().map_or(0, |now| (timer.ends() - now.at).num_seconds());
    left.clamp(0, 60 * i64::from(timer.minutes))
}

/// The time left and its bar. Only this is drawn again each second.
#[component]
fn Countdown(timer: FocusTimer) -> Element {
    let (app, mut seconds) = (use_app(), use_signal(|| 0_u64));
    use_future(move || async move {
        while bridge::wait(std::time::Duration::from_secs(1)).await {
            seconds += 1;
        }
    });
    seconds.read();
    let (left, whole) = (seconds_left(app, &timer), 60 * i64::from(timer.minutes));
    rsx! {
        span { class: "countdown", role: "timer", "{left / 60}:{left % 60:02}" }
        Bar { label: text!("focus-title"), class: "mana", value: whole - left, max: whole }
    }
}

#[component]
pub(super) fn FocusCard() -> Element {
    let mut app = use_app();
    let Some(timer) = app.focus.cloned() else { return rsx! {} };
    rsx! {
        button { class: "fight-card focus-card", aria_label: text!("focus-card", title = timer.title.as_str()), onclick: move |_| app.opened.set(Some(Sheet::Focus)),
            Pixel { name: "focus" }
            span { class: "about",
                b { class: "title", dir: "auto", "{timer.title}" }
                if timer.is_over { {text!("focus-over")} } else { Countdown { timer: timer.clone() } }
            }
            Icon { glyph: Glyph::Next }
        }
    }
}

#[component]
pub(super) fn FocusSheet() -> Element {
    let mut app = use_app();
    // Another program may stop it.
    use_effect(move || {
        if app.focus.read().is_none() && *app.opened.peek() == Some(Sheet::Focus) {
            app.opened.set(None);
        }
    });
    let Some(timer) = app.focus.cloned() else { return rsx! {} };
    let (hero, id) = (app.hero.read(), timer.task);
    let (boss, tuning) = (hero.fight().and_then(|fight| fight.boss()), &hero.rules().tuning);
    let can_tick =
        app.rows.task(id).is_some_and(|task| !task.done && task.kind != Kind::Tally && task.at_most.is_none());
    let stop = move |then: Option<Command>| {
        drop(app.run_all([Command::Focus(FocusCommand::Stop)].into_iter().chain(then).collect()))
    };
    let close = rsx! { button { class: "round on-sky", aria_label: text!("close"), onclick: move |_| _ = app.back(), Icon { glyph: Glyph::Close } } };
    let mood = if timer.is_over { Mood::Cheering } else { Mood::of(&hero) };
    rsx! {
        Dialog { label: text!("focus-title"), class: "sheet arena focus-page",
            div { class: if !timer.is_over { "at-work" },
                match boss {
                    Some(boss) => rsx! { Area { scene: Scene::Drawn(&boss.area), mood, span { class: "foe", BossFigure { id: &boss.id } } {close} } },
                    None => rsx! { CampScene { span { inert: true, CampCompanion { is_cheering: timer.is_over } } span { class: "standing", Figure { mood } } {close} } },
                }
            }
            div { class: "stack-body leaf last",
                h2 { class: "title", dir: "auto", "{timer.title}" }
                if timer.is_over {
                    p { class: "notice", role: "status", {text!("focus-done", minutes = timer.minutes)} }
                } else {
                    Countdown { timer: timer.clone() }
                    div { class: "segments", role: "group", aria_label: text!("focus-length"),
                        for minutes in LENGTHS {
                            Choice { chosen: minutes == timer.minutes, onchoose: move |()| app.send(Command::Focus(FocusCommand::SetMinutes(minutes))), {text!("focus-minutes", minutes = minutes)} }
                        }
                    }
                    p { class: "hint", {text!("focus-hint")} }
                    if boss.is_some() {
                        p { class: "hint", {text!("focus-strikes", minutes = tuning.focus_minutes_per_damage, most = i64::from(tuning.focus_minutes_that_strike) / tuning.focus_minutes_per_damage)} }
                    }
                    AlarmProblem {}
                }
                div { class: "focus-buttons",
                    if can_tick {
                        button { class: "primary", onclick: move |_| stop(Some(Command::Tick(id))), {text!("focus-tick")} }
                    }
                    button { class: "secondary", onclick: move |_| stop(None), {text!(if timer.is_over { "focus-dismiss" } else { "focus-stop" })} }
                }
            }
        }
    }
}
