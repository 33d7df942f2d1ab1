//! The screen of a run: its figures, its canvas, and what it has to say.

use dioxus::prelude::*;

use super::pad::{self, Pad};
use super::paint::{LARGEST_VIEW, Painter, VIEW};
use super::status::Status;
use super::wording::{foe_name, place_name};
use crate::games::expedition::{Buttons, Event, Lesson, Order};
use crate::text::text;
use crate::ui::canvas::{Canvas, Frame, Touch};
use crate::ui::state::{App, Sheet, use_app};
use crate::ui::widgets::{Bar, Glyph, Icon, Pixel};

impl App {
    fn open_map(mut self) {
        self.give_order(Order::ReadMap);
        self.opened.set(Some(Sheet::ExpeditionMap));
    }

    fn open_skills(mut self) {
        if self.trip.status.peek().as_ref().is_some_and(|status| status.is_in_town) {
            self.opened.set(Some(Sheet::ExpeditionSkills));
        }
    }
}

#[component]
pub(super) fn Play() -> Element {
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
    let app = use_app();
    let painter = use_hook(|| {
        // From a copy, so that the party is not held up while the art is drawn.
        let run = app.trip.read_run(|run, _| run.clone());
        let painter = run.ok_or_else(|| text!("expedition-broken")).and_then(|run| Painter::of(&run));
        painter.map(|painter| (CopyValue::new(painter), CopyValue::new(Buttons::NONE)))
    });
    let place = use_memo(move || app.trip.status.read().as_ref().map(|status| place_name(status.place)));
    let (mut painter, mut pending) = match painter {
        Ok(both) => both,
        Err(fault) => return rsx! { p { class: "complaint", "{fault}" } },
    };
    let onframe = move |frame: Frame| {
        // A quick screen has frames with no tick, and a tap in one of those must not be lost.
        let buttons = pending() | pad::buttons(&frame.keys);
        pending.set(if frame.ticks == 0 { buttons } else { Buttons::NONE });
        app.trip.at_table(|seated| seated.play_frame(frame.ticks, buttons));
        let events = app.follow_party();
        for touch in &frame.touches {
            match touch {
                Touch::Key(key) if key == pad::MAP_KEY => app.open_map(),
                Touch::Key(key) if key == pad::SKILLS_KEY => app.open_skills(),
                _ => {}
            }
        }
        let drawing = app.trip.at_table(|seated| {
            let party = seated.party();
            let (run, (_, own)) = party.foreseen().zip(party.roster())?;
            let is_felt = |event: &Event| matches!(*event, Event::Struck { seat: Some(seat), .. } | Event::Hurt { seat, .. } if seat == own);
            if events.iter().any(is_felt) {
                app.ringer().buzz();
            }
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
    let app = use_app();
    let figures = use_memo(move || {
        let status = app.trip.status.read();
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
            button { class: "round", aria_label: text!("expedition-map"), onclick: move |_| app.open_map(), Icon { glyph: Glyph::Map } }
            button { class: "round", aria_label: text!("expedition-menu"), onclick: move |_| app.pause_expedition(), Icon { glyph: Glyph::More } }
        }
    }
}

/// The lesson, the latest news, or where the player is.
#[component]
fn Word() -> Element {
    let app = use_app();
    let shown = use_memo(move || {
        let status = app.trip.status.read().clone()?;
        let words = match (&status, (app.trip.word)()) {
            (Status { lesson: Some(lesson), .. }, _) => Some(text!(&format!("lesson-{}", lesson.name()))),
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
                        if !cfg!(phone) {
                            kbd { {text!(&format!("lesson-{}-key", lesson.name()))} }
                        }
                    }
                }
                if let Some((boss, percent)) = boss {
                    Bar { label: foe_name(boss), class: "agility", value: percent.into(), max: 100 }
                }
            }
            if is_in_town {
                button { class: "secondary", onclick: move |_| app.open_skills(), {text!("expedition-skills")} }
            }
        }
    }
}
