//! Each piece's picture in the camp.

use journal::CampView;
use rules::hero::Dice;
use rules::hero::camp::{Camp, Piece, Spot};

use super::camp::PieceArt;
use super::family;

/// A habit always has the same kind of plant.
pub(crate) fn plant(habit: &str, stage: u8) -> PieceArt {
    let kind = Dice::new(0).with(habit).pick(&Vec::from_iter(family("plant"))).unwrap_or_default();
    PieceArt { sprite: format!("plant-{kind}"), frame: stage.to_string() }
}

/// `None` for the plant of a habit that has been deleted.
pub(crate) fn art_of(piece: &Piece, camp: &Camp, view: &CampView) -> Option<PieceArt> {
    Some(match piece {
        Piece::Thing(id) if camp.is_building(id) => PieceArt::of_thing("building-site"),
        Piece::Thing(id) => PieceArt::of_thing(id),
        Piece::Plant(habit) => plant(habit, view.plants.get(habit)?.1),
        Piece::Pennant(list) => PieceArt { sprite: "pennant".into(), frame: camp.pennants().get(list)?.clone() },
    })
}

/// What is out, from the back to the front.
pub(crate) fn in_drawing_order(camp: &Camp, view: &CampView) -> Vec<(Piece, PieceArt, Spot)> {
    let pieces = camp.layout.pieces().iter();
    let mut all: Vec<_> =
        pieces.filter_map(|own| Some((own.piece.clone(), art_of(&own.piece, camp, view)?, own.spot))).collect();
    all.sort_by_key(|(.., (_, y))| *y);
    all
}

pub(crate) fn for_one_picture(camp: &Camp, view: &CampView) -> Vec<(PieceArt, Spot)> {
    in_drawing_order(camp, view).into_iter().map(|(_, art, spot)| (art, spot)).collect()
}
