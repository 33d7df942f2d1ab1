//! What a piece of the camp is called.

use journal::CampView;
use rules::hero::camp::Piece;
use rules::words::HeroWords;

use crate::ui::words::{locale, text};

pub(super) fn name_of(piece: &Piece, view: &CampView) -> String {
    match piece {
        Piece::Thing(id) => locale().thing_name(id),
        Piece::Plant(habit) => text!("camp-plant", title = view.plants.get(habit).map_or("", |(title, _)| title)),
        Piece::Pennant(list) => text!("camp-pennant", name = list.as_str()),
    }
}
