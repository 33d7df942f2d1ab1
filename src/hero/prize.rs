//! What games give the hero, and what they cost.

use serde::{Deserialize, Serialize};

use super::Hero;
use crate::points::Points;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Prize {
    pub xp: Points,
    pub gold: Points,
    pub health: Points,
    /// Ids in the catalogue.
    pub items: Vec<String>,
}

impl Hero {
    /// XP from a game brings no mana, or games would pay for games.
    pub(crate) fn receive(&mut self, prize: &Prize) {
        self.heal(prize.health);
        self.gold += prize.gold;
        prize.items.iter().for_each(|item| self.stow(item));
        self.gain(prize.xp);
    }

    /// Unticking may take back mana that was spent. It is then owed, and the next ticks repay it.
    pub(crate) fn spend_mana(&mut self, mana: Points) {
        self.mana -= mana;
    }

    /// As much of this as the hero has room for.
    pub(crate) fn healed_by(&self, health: Points) -> Points {
        health.min(self.max_health() - self.health)
    }

    pub(super) fn heal(&mut self, health: Points) {
        self.health += self.healed_by(health);
    }
}
