//! What the camp has, to put out or to pick, and the habits' plants.

use dioxus::prelude::*;
use rules::hero::Kind;
use rules::hero::camp::{CampCommand, Piece};

use super::piece_name::name_of;
use super::state::{CampState, command};
use crate::art::camp_pieces;
use crate::ui::state::use_app;
use crate::ui::widgets::{PieceTile, Switch};
use crate::ui::words::text;

#[component]
pub(super) fn Things() -> Element {
    let app = use_app();
    let hero = app.hero.read();
    let camp = hero.camp();
    let things = camp.site().map(|site| &site.thing).into_iter().chain(camp.owned().map(|thing| &thing.id));
    let all = things.cloned().map(Piece::Thing).chain(camp.pennants().keys().cloned().map(Piece::Pennant));
    let plants = app.camp.read().plants.keys().cloned().map(Piece::Plant).collect::<Vec<_>>();
    let (out, stored): (Vec<_>, Vec<_>) = all.chain(plants).partition(|piece| camp.layout.spot_of(piece).is_some());
    let groups = [(text!("camp-out"), out, true), (text!("camp-stored"), stored, false)];
    rsx! {
        for (heading, pieces, is_out) in groups.into_iter().filter(|(_, pieces, _)| !pieces.is_empty()) {
            div { class: "list-heading", h2 { "{heading}" } p { "{pieces.len()}" } }
            div { class: "camp-tiles",
                for piece in pieces {
                    Tile { key: "{piece:?}", piece: piece.clone(), is_out }
                }
            }
        }
    }
}

#[component]
fn Tile(piece: Piece, is_out: bool) -> Element {
    let (app, mut state) = (use_app(), use_context::<CampState>());
    let Some(art) = camp_pieces::art_of(&piece, app.hero.read().camp(), &app.camp.read()) else { return rsx! {} };
    let (name, is_selected) = (name_of(&piece, &app.camp.read()), state.selected.read().as_ref() == Some(&piece));
    let pick = move |_| {
        state.selected.set(Some(piece.clone()));
        if !is_out {
            app.send(command(CampCommand::PutOut(piece.clone())));
        }
    };
    rsx! {
        button { aria_label: if is_out { name.clone() } else { text!("camp-put-out", name = name.as_str()) }, aria_pressed: is_out.then_some(is_selected), onclick: pick,
            PieceTile { art }
        }
    }
}

#[component]
pub(super) fn Plants() -> Element {
    let (app, mut state) = (use_app(), use_context::<CampState>());
    let habits =
        app.rows.all().iter().map(|row| row.cloned()).filter(|task| task.kind == Kind::Habit).collect::<Vec<_>>();
    let mut toggle = move |habit: &str| {
        let (piece, is_planted) = (Piece::Plant(habit.to_owned()), app.camp.peek().plants.contains_key(habit));
        state.selected.set(Some(piece.clone()));
        app.send(command(if is_planted { CampCommand::PutAway(piece) } else { CampCommand::PutOut(piece) }));
    };
    rsx! {
        div { class: "list-heading", h2 { {text!("camp-plants")} } }
        p { class: "hint footnote", {text!("camp-plants-hint")} }
        div { class: "setting-list",
            for habit in habits {
                Switch { key: "{habit.uuid}", label: text!("camp-plant", title = habit.title.as_str()), is_on: app.camp.read().plants.contains_key(&habit.uuid), ontoggle: move |()| toggle(&habit.uuid) }
            }
        }
    }
}
