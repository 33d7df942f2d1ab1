//! The screen of a run: health and coins, the canvas, the message line and the buttons.

use dioxus::prelude::*;
use games::expedition::{Buttons, Event, Lesson, Order};

use super::pad::{self, Pad};
use super::paint::{LARGEST_VIEW, Painter, VIEW};
use super::sounds::RunSounds;
use super::state::ExpeditionState;
use super::status::Status;
use super::wording::{foe_name, place_name};
use crate::ui::canvas::{Canvas, Frame, PlayerInput};
use crate::ui::sheet::Sheet;
use crate::ui::sound;
use crate::ui::state::use_app;
use crate::ui::widgets::{Bar, Glyph, Icon, Pixel};
use crate::ui::words::text;

impl ExpeditionState {
    fn open_map(mut self) {
        self.give_order(Order::ReadMap);
        self.app.opened.set(Some(Sheet::ExpeditionMap));
    }

    fn open_skills(mut self) {
        if self.status.peek().as_ref().is_some_and(|status| status.is_in_town) {
            self.app.opened.set(Some(Sheet::ExpeditionSkills));
        }
    }
}

#[component]
pub(super) fn Play() -> Element {
    let expeditions = use_context::<ExpeditionState>();
    let app = use_app();
    let alarm_service = use_hook(|| app.alarm_service());
    // Keep the screen on, unless a solo game is paused.
    use_effect(move || {
        app.alarm_service().keep_screen_on(expeditions.invite.read().is_some() || app.opened.read().is_none())
    });
    use_drop(move || alarm_service.keep_screen_on(false));
    rsx! {
        main { class: "expedition",
            Figures {}
            div { class: "field", Field {} }
            Word {}
            Pad {}
        }
    }
}

#[component]
fn Field() -> Element {
    let expeditions = use_context::<ExpeditionState>();
    let app = use_app();
    let painter = use_hook(|| {
        // Use a copy of the run, so that the lock is not held while the art is drawn.
        let run = expeditions.read_run(|run, _| run.clone());
        let painter = run
            .ok_or_else(|| text!("expedition-broken"))
            .and_then(|run| Painter::of(&run, app.hero.peek().companions().chosen()));
        painter.map(|painter| (CopyValue::new(painter), CopyValue::new(Buttons::NONE)))
    });
    let mut sounds = use_hook(|| CopyValue::new(RunSounds::default()));
    let place = use_memo(move || expeditions.status.read().as_ref().map(|status| place_name(status.place)));
    let (mut painter, mut pending) = match painter {
        Ok(both) => both,
        Err(fault) => return rsx! { p { class: "complaint", "{fault}" } },
    };
    let onframe = move |frame: Frame| {
        // On a fast display some frames have no tick. Keep their button presses for the next tick.
        let buttons = pending() | pad::buttons(&frame.keys);
        pending.set(if frame.ticks == 0 { buttons } else { Buttons::NONE });
        expeditions.with_party(|seated| seated.play_frame(frame.ticks, buttons));
        let events = expeditions.follow_party();
        for touch in &frame.touches {
            match touch {
                PlayerInput::Key(key) if key == pad::MAP_KEY => expeditions.open_map(),
                PlayerInput::Key(key) if key == pad::SKILLS_KEY => expeditions.open_skills(),
                _ => {}
            }
        }
        let drawing = expeditions.with_party(|seated| {
            let party = seated.party();
            let (run, (_, own)) = party.foreseen().zip(party.roster())?;
            let is_felt = |event: &Event| matches!(*event, Event::Struck { seat: Some(seat), .. } | Event::Hurt { seat, .. } if seat == own);
            if events.iter().any(is_felt) {
                app.alarm_service().buzz();
            }
            let effects = run.players.get(own).map(|player| sounds.write().of_frame(own, player, &events));
            effects.into_iter().flatten().for_each(|effect| sound::play(app, effect));
            Some(painter.write().paint(run, own, &events, &frame))
        });
        drawing.flatten().unwrap_or_default()
    };
    rsx! {
        Canvas {
            label: text!("expedition-field", place = place().unwrap_or_default()),
            size: VIEW,
            grows_to: LARGEST_VIEW,
            sheets: painter.peek().sheets(),
            keys: pad::keys(),
            onframe,
        }
    }
}

#[component]
fn Figures() -> Element {
    let expeditions = use_context::<ExpeditionState>();
    let figures = use_memo(move || {
        let status = expeditions.status.read();
        status.as_ref().map(|status| (status.health, status.level, status.percent_to_next, status.coins))
    });
    let Some(((health, most), level, percent, coins)) = figures() else { return rsx! {} };
    rsx! {
        header {
            div { class: "gauges",
                p { Pixel { name: "health", small: true } b { "{health}" } "/{most}" }
                Bar { label: text!("expedition-health"), class: "health", value: health.into(), max: most.into() }
                p { {text!("expedition-level", level = level)} }
                Bar { label: text!("expedition-experience"), class: "xp", value: percent.into(), max: 100 }
            }
            p { class: "coins", role: "img", aria_label: text!("expedition-coins", coins = coins), Pixel { name: "coin" } "{coins}" }
            button { class: "round", aria_label: text!("expedition-map"), onclick: move |_| expeditions.open_map(), Icon { glyph: Glyph::Map } }
            button { class: "round", aria_label: text!("expedition-menu"), onclick: move |_| expeditions.pause_expedition(), Icon { glyph: Glyph::More } }
        }
    }
}

/// The lesson, the latest news, or where the player is.
#[component]
fn Word() -> Element {
    let expeditions = use_context::<ExpeditionState>();
    let shown = use_memo(move || {
        let status = expeditions.status.read().clone()?;
        let words = match (&status, (expeditions.word)()) {
            (Status { lesson: Some(lesson), .. }, _) => Some(text!(format!("lesson-{}", lesson.name()))),
            (Status { asked: Some(name), .. }, _) => Some(text!("together-asked", name = name.as_str())),
            (_, Some((words, _))) => Some(words),
            (Status { is_through: true, .. }, _) => Some(text!("together-waiting-at-exit")),
            (Status { boss: Some((boss, _)), .. }, _) => Some(foe_name(*boss)),
            _ => status.is_in_town.then(|| text!("expedition-in-town")),
        };
        Some((words, status.place, status.lesson, status.boss, status.is_in_town))
    });
    let Some((words, place, lesson, boss, is_in_town)) = shown() else { return rsx! {} };
    rsx! {
        div { class: "word", class: if words.is_none() { "quiet" },
            div {
                p { role: "status", {words.clone().unwrap_or_else(|| place_name(place))} }
                if let Some(lesson) = lesson {
                    p { class: "hint",
                        {text!("lesson-count", number = lesson as usize + 1, all = Lesson::ALL.len())}
                        kbd { {text!(format!("lesson-{}-key", lesson.name()))} }
                    }
                }
                if let Some((boss, percent)) = boss {
                    Bar { label: foe_name(boss), class: "agility", value: percent.into(), max: 100 }
                }
            }
            if is_in_town {
                button { class: "secondary", onclick: move |_| expeditions.open_skills(), {text!("expedition-skills")} }
            }
        }
    }
}
