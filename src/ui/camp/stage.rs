//! The camp's page shows each piece by itself, so that `arranging.js` can drag it. The arrows do the same by taps.

use dioxus::prelude::*;
use rules::hero::camp::layout::{COLUMNS, HERO, ROWS};
use rules::hero::camp::{CampCommand, Piece};
use serde_json::json;

use super::piece_name::name_of;
use super::scene::{measures, mood_of};
use super::state::{CampState, command};
use crate::art::{self, camp_pieces};
use crate::ui::art_css::url;
use crate::ui::bridge::tell_page;
use crate::ui::state::{App, use_app};
use crate::ui::widgets::{CompanionFigure, Figure, Glyph, Icon, Mood, PieceFigure};
use crate::ui::words::text;

/// How far an arrow moves a piece, in the picture's pixels.
const STEP: i32 = 4;

pub(in crate::ui) fn arrange(app: App, piece: Piece, by: (i32, i32)) {
    consume_context::<CampState>().selected.set(Some(piece.clone()));
    if by != (0, 0) {
        app.send(command(CampCommand::Move(piece, by)));
    }
}

#[component]
pub(super) fn Stage() -> Element {
    let (app, state) = (use_app(), use_context::<CampState>());
    let setting = use_memo(move || app.camp.read().setting);
    let ground = use_memo(move || url(&art::camp::scene(setting(), &[])?));
    let column =
        use_memo(move || app.hero.read().camp().layout.spot_of(state.selected.read().as_ref()?).map(|(x, _)| x));
    let mut is_first = use_hook(|| CopyValue::new(true));
    use_effect(move || {
        let start = std::mem::take(&mut *is_first.write()).then_some(HERO.0);
        column().or(start).into_iter().for_each(|column| tell_page("show-camp-column", &json!(column)));
    });
    let (hero, sky) = (app.hero.read(), setting().sky);
    let ground = match ground() {
        Ok(ground) => ground,
        Err(fault) => return rsx! { p { class: "complaint", "{fault}" } },
    };
    let pieces = camp_pieces::in_drawing_order(hero.camp(), &app.camp.read());
    let count = pieces.len();
    let bounds = json!([COLUMNS.start(), COLUMNS.end(), ROWS.start(), ROWS.end()]);
    rsx! {
        div { class: "camp-pan", tabindex: 0,
            div { class: "camp-ground", role: "img", aria_label: text!("camp-picture", count = count), style: "{measures()}; --art: {ground}", "data-bounds": "{bounds}",
                for (piece, art, (x, y)) in pieces {
                    span { key: "{piece:?}", class: "piece", class: if state.selected.read().as_ref() == Some(&piece) { "selected" }, style: "--x: {x}; --y: {y}", "data-piece": "{json!(piece)}",
                        PieceFigure { art, sky }
                    }
                }
                if hero.ticks_until_companion_returns().is_none() {
                    span { class: "beside-hero", CompanionFigure { companion: hero.companions().chosen().cloned(), mood: mood_of(&hero, sky) } }
                }
                span { class: "standing", Figure { mood: Mood::of(&hero) } }
            }
        }
    }
}

/// It keeps its height with nothing selected, so that selecting moves nothing.
#[component]
pub(super) fn Tools() -> Element {
    let (app, mut state) = (use_app(), use_context::<CampState>());
    let is_out = |piece: &Piece| app.hero.read().camp().layout.spot_of(piece).is_some();
    let Some(piece) = state.selected.cloned().filter(is_out) else {
        return rsx! { div { class: "camp-tools", p { class: "hint", {text!("camp-arrange-hint")} } } };
    };
    let name = name_of(&piece, &app.camp.read());
    let arrows = [
        ("left", Glyph::Left, (-STEP, 0)),
        ("back", Glyph::Up, (0, -STEP)),
        ("forward", Glyph::Down, (0, STEP)),
        ("right", Glyph::Right, (STEP, 0)),
    ];
    let put_away =
        move |_| state.selected.take().into_iter().for_each(|piece| app.send(command(CampCommand::PutAway(piece))));
    rsx! {
        div { class: "camp-tools", role: "group", aria_label: "{name}",
            p { class: "title", "{name}" }
            for (way, glyph, by) in arrows {
                button { class: "round", aria_label: text!(format!("camp-move-{way}")), "data-repeats": true,
                    onclick: move |_| state.selected.cloned().into_iter().for_each(|piece| arrange(app, piece, by)),
                    Icon { glyph }
                }
            }
            button { class: "round", aria_label: text!("camp-put-away"), onclick: put_away, Icon { glyph: Glyph::Archive } }
        }
    }
}
