//! Where each piece stands. What the hero gains finds a place by itself, and never moves what the user has placed.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::things::{self, Source};
use crate::hero::dice::Dice;

/// The middle of a piece's bottom edge, in the picture's pixels.
pub type Spot = (i32, i32);

pub const SIZE: (i32, i32) = (320, 128);
pub const COLUMNS: RangeInclusive<i32> = 8..=312;
pub const ROWS: RangeInclusive<i32> = 68..=118;
pub const HERO: Spot = (158, 108);
pub const COMPANION: Spot = (130, 110);
pub const MOST_PIECES: usize = 80;

const CAMPFIRE: Spot = (186, 108);
/// The columns that Today shows on a phone.
const MIDDLE: RangeInclusive<i32> = 76..=244;
/// The rest is left for the user to fill.
const MOST_PLACED_UNASKED: usize = 24;
const MOST_PERCENT_HIDDEN: i32 = 6;
const LARGEST_SMALL_PIECE: i32 = 33;
/// The grass that is left between two small pieces.
const GAP: i32 = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Piece {
    Thing(String),
    /// By its habit's UUID.
    Plant(String),
    /// By its list's name.
    Pennant(String),
}

impl Piece {
    pub fn size(&self) -> (i32, i32) {
        match self {
            Self::Thing(id) => things::find(id).map_or((1, 1), |thing| thing.size),
            Self::Plant(_) => (14, 24),
            Self::Pennant(_) => (12, 22),
        }
    }

    fn source(&self) -> Option<&'static Source> {
        if let Self::Thing(id) = self { things::find(id).map(|thing| &thing.from) } else { None }
    }

    fn is_a_building(&self) -> bool {
        matches!(self.source(), Some(Source::Building(_)))
    }

    fn own_spot(&self) -> Option<Spot> {
        match self.source()? {
            Source::Start => Some(CAMPFIRE),
            Source::Building(plan) => plan.spot,
            _ => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredPlaced", into = "StoredPlaced")]
pub struct Placed {
    pub piece: Piece,
    pub spot: Spot,
    /// Whether the user put it there.
    pub is_pinned: bool,
}

/// Stored without field names, since the start of every day is stored.
type StoredPlaced = (Piece, Spot, bool);

impl From<StoredPlaced> for Placed {
    fn from((piece, spot, is_pinned): StoredPlaced) -> Self {
        Self { piece, spot, is_pinned }
    }
}

impl From<Placed> for StoredPlaced {
    fn from(placed: Placed) -> Self {
        (placed.piece, placed.spot, placed.is_pinned)
    }
}

#[derive(Clone, Copy)]
struct Outline {
    spot: Spot,
    size: (i32, i32),
}

impl Outline {
    fn of(placed: &Placed) -> Self {
        Self { spot: placed.spot, size: placed.piece.size() }
    }

    /// Buildings and trees, which other pieces may stand a little in front of.
    fn is_large(self) -> bool {
        self.size.0.max(self.size.1) > LARGEST_SMALL_PIECE
    }

    fn area_shared_with(self, other: Self, gap: i32) -> i32 {
        let edges = |Self { spot: (x, y), size: (width, height) }| (x - width / 2, x + width / 2 + gap, y - height, y);
        let (own, theirs) = (edges(self), edges(other));
        (own.1.min(theirs.1) - own.0.max(theirs.0)).max(0) * (own.3.min(theirs.3) - own.2.max(theirs.2)).max(0)
    }

    /// Whether the two would look crowded, or the one in front would hide too much of the other.
    fn clashes_with(self, other: Self) -> bool {
        if self.area_shared_with(other, GAP) == 0 {
            return false;
        }
        let behind = if (self.spot.1, self.size) < (other.spot.1, other.size) { self } else { other };
        let gap = if behind.is_large() { 0 } else { GAP };
        self.area_shared_with(other, gap) * 100 > behind.size.0 * behind.size.1 * MOST_PERCENT_HIDDEN
    }
}

pub fn within_the_meadow((x, y): Spot) -> Spot {
    (x.clamp(*COLUMNS.start(), *COLUMNS.end()), y.clamp(*ROWS.start(), *ROWS.end()))
}

/// The pieces that are out, in the order in which they were put out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Layout(Vec<Placed>);

impl Default for Layout {
    fn default() -> Self {
        Self(vec![Placed { piece: Piece::Thing("campfire".into()), spot: CAMPFIRE, is_pinned: false }])
    }
}

impl Layout {
    pub fn pieces(&self) -> &[Placed] {
        &self.0
    }

    pub fn spot_of(&self, piece: &Piece) -> Option<Spot> {
        self.0.iter().find(|placed| placed.piece == *piece).map(|placed| placed.spot)
    }

    pub(crate) fn put_away(&mut self, piece: &Piece) {
        self.0.retain(|placed| placed.piece != *piece);
    }

    /// Puts it where the user wants it, or with no `spot` in a free place.
    pub(crate) fn pin(&mut self, piece: &Piece, spot: Option<Spot>) {
        let spot = spot.or(self.spot_of(piece)).or_else(|| self.free_spot(piece, COLUMNS, |_| true));
        let (spot, count) = (within_the_meadow(spot.unwrap_or((HERO.0, *ROWS.end()))), self.0.len());
        match self.0.iter_mut().find(|placed| placed.piece == *piece) {
            Some(placed) => (placed.spot, placed.is_pinned) = (spot, true),
            None if count < MOST_PIECES => self.0.push(Placed { piece: piece.clone(), spot, is_pinned: true }),
            None => {}
        }
    }

    /// Puts out a piece that has just been gained. Older ones move aside for it, or are put away if there is no room.
    pub(crate) fn add(&mut self, piece: Piece) {
        if self.spot_of(&piece).is_some() {
            return;
        }
        let attempt = |columns, moves_any| {
            let (mut layout, mut aside) = (self.clone(), Vec::new());
            let spot =
                layout.make_room(&piece, columns, moves_any, &mut aside).filter(|_| layout.0.len() < MOST_PIECES)?;
            Some((layout, spot, aside))
        };
        let in_view = if piece.is_a_building() { None } else { attempt(MIDDLE, false) };
        // A tree moves a building only when nothing else makes room.
        let found = in_view.or_else(|| attempt(COLUMNS, false)).or_else(|| attempt(COLUMNS, true));
        let Some((layout, spot, mut aside)) = found else { return };
        *self = layout;
        let outline = Outline { spot, size: piece.size() };
        aside.extend(self.0.extract_if(.., |other| !other.is_pinned && outline.clashes_with(Outline::of(other))));
        self.0.push(Placed { piece, spot, is_pinned: false });
        for Placed { piece, .. } in aside {
            let spot =
                (self.0.len() < MOST_PLACED_UNASKED).then(|| self.free_spot(&piece, COLUMNS, |_| true)).flatten();
            // It keeps its age, so it is the first to go when the meadow is full.
            spot.into_iter().for_each(|spot| self.0.insert(0, Placed { piece: piece.clone(), spot, is_pinned: false }));
        }
    }

    /// Takes out the oldest pieces until there is a free spot. A building only minds other buildings here, and pushes
    /// small things aside afterwards.
    fn make_room(
        &mut self,
        piece: &Piece,
        columns: RangeInclusive<i32>,
        moves_any: bool,
        aside: &mut Vec<Placed>,
    ) -> Option<Spot> {
        let is_a_building = piece.is_a_building();
        let is_in_the_way = |other: &Placed| {
            !is_a_building || other.is_pinned || other.piece.is_a_building() || other.piece.own_spot().is_some()
        };
        let can_give_way = |other: &Placed| {
            let is_alike =
                (moves_any || other.piece.is_a_building() == is_a_building) && columns.contains(&other.spot.0);
            is_alike && !other.is_pinned && other.piece.own_spot() != Some(other.spot)
        };
        if let Some(spot) = piece.own_spot().or_else(|| self.free_spot(piece, columns.clone(), is_in_the_way)) {
            return Some(spot);
        }
        let movable: Vec<_> = self.0.iter().filter(|other| can_give_way(other)).cloned().collect();
        let spot_without = |count: usize| {
            self.free_spot(piece, columns.clone(), |other| is_in_the_way(other) && !movable[..count].contains(other))
        };
        // Taking out more never takes room away, so the search can halve. Each fold of today's ledger comes here.
        let count = 1 + Vec::from_iter(1..movable.len()).partition_point(|count| spot_without(*count).is_none());
        let spot = spot_without(count.min(movable.len()))?;
        aside.extend(self.0.extract_if(.., |other| movable[..count].contains(other)));
        Some(spot)
    }

    /// A free place near the middle. The dice keep the pieces from standing in rows.
    fn free_spot(&self, piece: &Piece, columns: RangeInclusive<i32>, counts: impl Fn(&Placed) -> bool) -> Option<Spot> {
        // The figures keep the grass in front of them free too.
        let figures =
            [(HERO.0, (30, 46)), (COMPANION.0, (26, 32))].map(|(x, size)| Outline { spot: (x, *ROWS.end() + 1), size });
        let mut taken: Vec<_> = self.0.iter().filter(|other| counts(other)).map(Outline::of).chain(figures).collect();
        let (Piece::Thing(name) | Piece::Plant(name) | Piece::Pennant(name)) = piece;
        let (size, dice) = (piece.size(), Dice::new(0).with(name));
        let columns = columns.step_by(4).filter(|x| (size.0 / 2..=SIZE.0 - size.0 / 2).contains(x));
        // Large pieces keep to the back, where they hide nothing, and small ones off the horizon.
        let rows = match (Outline { spot: HERO, size }).is_large() {
            true if piece.is_a_building() => 72..=84,
            true => 72..=104,
            false => 82..=*ROWS.end(),
        };
        let spots = columns.flat_map(|x| rows.clone().step_by(4).map(move |y| (x, y)));
        // What blocks one spot usually blocks the next, so it is tried first.
        let free = spots.filter(|spot| {
            let blocker = taken.iter().position(|other| other.clashes_with(Outline { spot: *spot, size }));
            blocker.inspect(|index| taken[..=*index].rotate_right(1)).is_none()
        });
        let depth = |y: i32| if size.1 > 26 { 4 * y } else { 0 };
        free.min_by_key(|(x, y)| {
            (x - HERO.0).abs() + depth(*y) + dice.with((x * SIZE.1 + y).to_le_bytes()).roll(150) as i32
        })
    }
}
