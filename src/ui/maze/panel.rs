//! Under the field: a hint, the buttons for steps, or the finish.

use dioxus::prelude::*;

use super::play::Game;
use crate::games::maze::{Blocked, DAILY, PITCH, Point, Run, Way, Which};
use crate::journal::MazeRecord;
use crate::points::Points;
use crate::text::{list, tenths, text};
use crate::ui::state::{Toast, use_app};
use crate::ui::widgets::{Glyph, Icon};

#[derive(Clone, PartialEq)]
pub(super) struct Finish {
    pub milliseconds: Option<u32>,
    pub best_before: Option<u32>,
    pub prize: Option<String>,
}

pub(super) fn time(milliseconds: u32) -> String {
    text!("maze-seconds", seconds = tenths(f64::from(milliseconds / 100) / 10.0))
}

fn way_name(way: Way) -> String {
    text!(&format!("maze-way-{}", way.name()))
}

/// All that a player who cannot see the field needs to choose a step.
pub(super) fn surroundings(run: &Run) -> String {
    let those = |wanted| {
        list(&Way::ALL.into_iter().filter(|way| run.look(*way).err() == wanted).map(way_name).collect::<Vec<_>>())
    };
    let to_go = run.maze.finish - run.lantern;
    let legs = [Point::new(0.0, to_go.y), Point::new(to_go.x, 0.0)]
        .map(|leg| ((leg.length() / PITCH as f64).round() as u32, Way::of(leg)));
    let legs: Vec<_> = legs
        .into_iter()
        .filter(|(paces, _)| *paces > 0)
        .map(|(paces, way)| format!("{paces} {}", way_name(way)))
        .collect();
    let parts =
        [("maze-open", those(None)), ("maze-gate-shut", those(Some(Blocked::Gate))), ("maze-finish-lies", list(&legs))];
    parts
        .into_iter()
        .filter(|(_, ways)| !ways.is_empty())
        .map(|(message, ways)| text!(message, ways = ways))
        .collect::<Vec<_>>()
        .join(" ")
}

pub(super) fn after_a_step(run: &Run, blocked: Option<Blocked>) -> String {
    match blocked {
        Some(Blocked::Wall) => text!("maze-a-wall", rest = surroundings(run)),
        Some(Blocked::Gate) => text!("maze-a-gate", rest = surroundings(run)),
        None => surroundings(run),
    }
}

#[component]
pub(super) fn Panel(game: Game, record: MazeRecord, is_stepping: bool) -> Element {
    let (app, finish) = (use_app(), game.finish.cloned());
    let pay = game.which.pay();
    let hint = match game.which {
        _ if is_stepping => game.surroundings(),
        _ if record.is_paid => text!("maze-hint"),
        Which::Designed(_) => text!("maze-hint-first", xp = pay.xp, gold = pay.gold),
        Which::Daily(_) if record.is_finished => text!("maze-hint"),
        Which::Daily(_) => text!("maze-hint-daily", xp = pay.xp, gold = pay.gold, mana = DAILY.mana),
    };
    let (is_todays, shows_pad) = (game.which == Which::Daily((app.day)()), is_stepping && finish.is_none());
    let pad = [(Way::Left, Glyph::Right), (Way::Up, Glyph::Up), (Way::Down, Glyph::Down), (Way::Right, Glyph::Right)];
    rsx! {
        div { class: "maze-panel",
            div { role: "status",
                match &finish {
                    Some(finish) => congratulations(finish),
                    None => rsx! { p { class: "hint", {game.word.cloned().unwrap_or(hint)} } },
                }
            }
            div { class: "maze-buttons",
                if shows_pad {
                    for (way, glyph) in pad {
                        button { class: "secondary {way.name()}", aria_label: text!("maze-step", way = way_name(way)), onclick: move |_| game.step(app, Some(way)), Icon { glyph } }
                    }
                    if game.has_gates() {
                        button { class: "secondary", onclick: move |_| game.step(app, None), {text!("maze-wait")} }
                    }
                } else if finish.is_some() {
                    button { class: "secondary again", "data-take-focus": true, onclick: move |_| game.begin_again(), {text!("maze-again")} }
                }
                if is_todays && record.is_finished && !record.is_paid {
                    div { class: "claim", Claim {} }
                } else if is_todays && record.is_paid && !shows_pad {
                    p { class: "claim hint", {text!("maze-claimed")} }
                }
            }
        }
    }
}

fn congratulations(Finish { milliseconds, best_before, prize }: &Finish) -> Element {
    let result = match (*milliseconds, *best_before) {
        (None, None) => text!("maze-done-in-steps"),
        (None, Some(best)) => text!("maze-done-in-steps-best", best = time(best)),
        (Some(taken), Some(best)) if best <= taken => text!("maze-done", time = time(taken), best = time(best)),
        (Some(taken), _) => text!("maze-done-best", time = time(taken)),
    };
    rsx! {
        div { class: "well-done",
            h2 { {text!("maze-congratulations")} }
            if let Some(prize) = prize {
                span { class: "pill", "{prize}" }
            }
        }
        p { "{result}" }
    }
}

#[component]
fn Claim() -> Element {
    let app = use_app();
    let claim = move |_| {
        let (account, day) = (app.account_id(), (app.day)());
        let claimed = app.write(move |journal| journal.claim_daily_maze(account, day));
        // This button goes once it has paid.
        app.when_done(claimed, move |prize| prize.into_iter().for_each(|prize| app.say(Toast::Note(prize))));
    };
    rsx! {
        if app.hero.read().mana() < Points::whole(DAILY.mana) {
            p { class: "hint", {text!("maze-no-mana", mana = DAILY.mana)} }
        } else {
            button { class: "primary", onclick: claim,
                span {
                    {text!("maze-claim", mana = DAILY.mana)}
                    small { {text!("maze-prize", xp = DAILY.prize.xp, gold = DAILY.prize.gold)} }
                }
            }
        }
    }
}
