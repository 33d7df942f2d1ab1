//! The companion on a game's canvas. It trails after the hero, and takes no part in the game.

use rules::hero::camp::Companion;

use super::art_css::address;
use super::canvas::Stamp;
use crate::art::camp::{COMPANION_SIZE, companion_strip};

/// In pixels. Further from the hero than this, as in a new room, it jumps to them.
const LOST: f64 = 110.0;
const TICKS_A_FRAME: u32 = 20;

#[derive(Clone)]
pub(super) struct Follower {
    /// The picture's address, for the canvas's list of sheets.
    pub sheet: String,
    /// How far it keeps from the hero, across and down.
    gap: (f64, f64),
    feet: Option<(f64, f64)>,
}

impl Follower {
    pub fn of(companion: &Companion, gap: (f64, f64)) -> Result<Self, String> {
        Ok(Self { sheet: address(&companion_strip(Some(companion))?)?, gap, feet: None })
    }

    /// Moves it on by `ticks` towards the hero's feet.
    pub fn follow(&mut self, (x, y): (f64, f64), ticks: u32) {
        let near = self.feet.filter(|(own_x, own_y)| (own_x - x).hypot(own_y - y) < LOST);
        // It begins on the left, unless it would be over the edge there.
        let side = if x < self.gap.0 + COMPANION_SIZE as f64 { self.gap.0 } else { -self.gap.0 };
        let (own_x, own_y) = near.unwrap_or((x + side, y));
        let share = 1.0 - 0.85_f64.powf(ticks.into());
        let step = |own: f64, hero: f64, gap: f64| own + (own.clamp(hero - gap, hero + gap) - own) * share;
        self.feet = Some((step(own_x, x, self.gap.0), step(own_y, y, self.gap.1)));
    }

    /// `corner` is the canvas's top left corner, in the coordinates that it follows in.
    pub fn stamp(&self, sheet: usize, corner: (f64, f64), tick: u32) -> Option<Stamp> {
        let ((x, y), size) = (self.feet?, COMPANION_SIZE);
        let at = [(x - corner.0).round() - size as f64 / 2.0, (y - corner.1).round() - size as f64];
        Some(Stamp::new(sheet, [(tick / TICKS_A_FRAME % 2) as usize * size, 0, size, size], at))
    }
}

#[cfg(test)]
#[test]
fn it_catches_up_to_its_gap_and_jumps_when_left_far_behind() {
    let fox = Companion { kind: "fox".into(), name: "Pip".into(), days: 0 };
    let mut follower = Follower::of(&fox, (20.0, 0.0)).unwrap();
    let mut follow = |hero, ticks| {
        follower.follow(hero, ticks);
        follower.feet.map(|(x, y)| (x.round(), y.round()))
    };
    assert_eq!(follow((100.0, 50.0), 1), Some((80.0, 50.0)));
    assert_eq!(follow((140.0, 30.0), 1), Some((86.0, 47.0)));
    assert_eq!(follow((140.0, 30.0), 60), Some((120.0, 30.0)));
    assert_eq!(follow((600.0, 30.0), 1), Some((580.0, 30.0)));
    assert_eq!(follow((15.0, 30.0), 1), Some((35.0, 30.0)));
}
