//! How the hero rises in rank. A rank stays when the class or the gear changes.

use super::camp::things::Source;
use super::ranks::{self, Track};
use super::{Attribute, Hero};

impl Hero {
    /// From 0, for no rank yet.
    #[doc(hidden)]
    pub fn rank(&self, track: Track) -> usize {
        self.record.ranks.get(&track).copied().unwrap_or(0)
    }

    #[doc(hidden)]
    pub fn progress_on(&self, track: Track) -> u32 {
        match track {
            Track::Class(class) => self.record.class_ticks.get(&class).copied().unwrap_or(0),
            Track::Attribute(attribute) => self.points(attribute),
        }
    }

    pub(super) fn has_hat_by_rank(&self, id: &str) -> bool {
        ranks::all().iter().any(|ladder| ladder.hat.0 == id && self.rank(ladder.track) >= ladder.hat.1)
    }

    pub(super) fn promote(&mut self, track: Track) {
        let Some(ladder) = ranks::all().iter().find(|ladder| ladder.track == track) else { return };
        while ladder.steps.get(self.rank(track)).is_some_and(|step| self.progress_on(track) >= *step) {
            *self.record.ranks.entry(track).or_default() += 1;
            self.camp.gain_from(&Source::Rank(track, self.rank(track)));
        }
    }

    pub(super) fn promote_by_attributes(&mut self) {
        Attribute::ALL.iter().for_each(|attribute| self.promote(Track::Attribute(*attribute)));
    }
}
