//! What games give the hero, and what they cost.

use serde::{Deserialize, Serialize};

use super::Hero;
use crate::points::Points;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prize {
    pub xp: Points,
    pub gold: Points,
    pub health: Points,
    /// The catalogue ids of the items won.
    pub items: Vec<String>,
}

impl Hero {
    /// Gives the hero a prize. Its XP brings no mana, or playing games would pay for more games.
    #[doc(hidden)]
    pub fn receive(&mut self, prize: &Prize) {
        self.heal(prize.health);
        self.gold += prize.gold;
        prize.items.iter().for_each(|item| self.add_one(item));
        self.gain(prize.xp);
    }

    /// Spends mana. It may go below zero after an undo, and the next ticks then repay it.
    pub(crate) fn spend_mana(&mut self, mana: Points) {
        self.mana -= mana;
    }

    /// Gold may be owed afterwards, if an undo takes back what earned it.
    pub(crate) fn give_gold(&mut self, gold: Points) {
        self.gold -= gold;
    }

    /// How much `health` would really heal, given the hero's maximum.
    #[doc(hidden)]
    pub fn healed_by(&self, health: Points) -> Points {
        health.min(self.max_health() - self.health)
    }

    pub(super) fn heal(&mut self, health: Points) {
        self.health += self.healed_by(health);
    }
}
