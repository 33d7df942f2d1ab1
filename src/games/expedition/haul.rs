//! What a player has to show for a run, and what that is worth at home.

use serde::{Deserialize, Serialize};

use super::content::{Hardship, Place, RULES};
use super::id::{Content, Id};
use super::run::Run;
use crate::hero::{Dice, Hero, Prize};
use crate::points::Points;

/// More chests than this add nothing to the chance of a drop.
const MOST_CHESTS: u64 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Haul {
    pub hardship: Id<Hardship>,
    pub bosses: u8,
    pub coins: u32,
    pub chests: u8,
}

impl Run {
    pub fn haul(&self, seat: usize) -> Haul {
        let (coins, chests) = self.players.get(seat).map_or((0, 0), |player| {
            (u32::from(player.coins) * (100 + player.member.more_coins()) / 100, player.chests.len() as u8)
        });
        Haul { hardship: self.hardship, bosses: self.bosses_beaten, coins, chests }
    }
}

impl Haul {
    pub fn all_bosses() -> u8 {
        Place::all().filter(|place| place.boss.is_some()).count() as u8
    }

    pub fn is_a_win(&self) -> bool {
        self.bosses >= Self::all_bosses()
    }

    /// The feats that achievements count.
    pub fn feats(&self) -> impl Iterator<Item = &'static str> {
        let is_hardest = Hardship::all().last() == Some(self.hardship);
        let is_a_win = self.is_a_win();
        [is_a_win.then_some("expedition"), (is_a_win && is_hardest).then_some("hardest-expedition")]
            .into_iter()
            .flatten()
    }

    /// Whatever it claims, this is no more than a perfect run gets.
    pub fn prize(&self, hero: &Hero, dice: Dice) -> Prize {
        let (all, hardship) = (Self::all_bosses().max(1), self.hardship);
        let bosses = self.bosses.min(all);
        let chance = hardship.drop_percent * u64::from(bosses) / u64::from(all)
            + RULES.drop_percent_a_chest * u64::from(self.chests).min(MOST_CHESTS);
        Prize {
            xp: Points::whole(hardship.xp * i64::from(bosses) / i64::from(all)),
            gold: Points::whole((i64::from(self.coins) / RULES.coins_a_gold.max(1)).min(hardship.most_gold)),
            items: (dice.roll(100) < chance).then(|| hero.trove(dice)).flatten().into_iter().collect(),
            ..Prize::default()
        }
    }
}
