//! The hero and its figures. Each thing that it does has a file of its own.

pub mod achievements;
mod attribute;
pub mod bosses;
pub mod camp;
#[cfg(test)]
mod camp_tests;
mod camping;
pub mod casting;
pub mod catalogue;
mod change;
mod command;
mod companionship;
mod content;
#[cfg(test)]
mod content_tests;
mod dice;
pub mod earning;
pub mod fight;
pub mod fighting;
mod inventory;
mod level;
mod looks;
mod loot;
mod market;
mod materials;
mod outfit;
mod prize;
mod questing;
pub mod quests;
pub mod races;
mod ranking;
pub mod ranks;
mod refusal;
pub mod skills;
mod stakes;
#[cfg(test)]
mod tests;
mod ticks_and_misses;
pub mod versions;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use self::achievements::HeroStats;
use self::camp::{Camp, Companions};
pub use self::catalogue::Find;
use self::catalogue::Slot;
use self::content::Tuning;
use self::fight::Fight;
pub use self::outfit::Outfit;
use self::quests::Quest;
use self::ranks::Track;
use self::skills::ActiveSkillEffects;
use self::versions::Rules;
use crate::points::Points;
pub use attribute::Attribute;
pub use change::Change;
pub use command::CommandContext;
pub use command::HeroCommand;
pub use content::{TUNING, built_in};
pub use dice::Dice;
pub use looks::Looks;
pub use looks::WARDROBE;
pub use prize::Prize;
pub use refusal::HeroRefusal;
pub use skills::Class;
pub use stakes::Stakes;
pub use stakes::{Difficulty, Kind};

/// A hero's figures at one moment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hero {
    total_xp: Points,
    health: Points,
    /// Negative when mana is owed.
    mana: Points,
    /// Negative when gold is owed.
    gold: Points,
    training: BTreeMap<Attribute, Points>,
    spent: BTreeMap<Attribute, u32>,
    /// A count for each item id. Counts keep this small after years of drops, as every command reads the hero.
    inventory: BTreeMap<String, usize>,
    equipped: BTreeMap<Slot, String>,
    /// Items shown in place of the equipped ones. They change only the hero's look.
    guises: BTreeMap<Slot, String>,
    looks: Looks,
    class: Class,
    title: Option<String>,
    charms: ActiveSkillEffects,
    fight: Option<Fight>,
    record: HeroStats,
    #[serde(default = "first_rules")]
    rules: u32,
    #[serde(default)]
    camp: Camp,
    #[serde(default)]
    companions: Companions,
    /// How often each piece of gear has been improved.
    #[serde(default)]
    improvements: BTreeMap<String, u32>,
    #[serde(default)]
    quests: Vec<Quest>,
}

fn first_rules() -> u32 {
    1
}

impl Hero {
    #[doc(hidden)]
    pub fn new() -> Self {
        let rules = Rules::of(first_rules());
        Self {
            total_xp: Points::ZERO,
            health: level::max_health(&rules.tuning, 1),
            mana: Points::whole(100),
            gold: Points::ZERO,
            training: BTreeMap::new(),
            spent: BTreeMap::new(),
            inventory: rules.tuning.starter_gear.iter().map(|id| (id.clone(), 1)).collect(),
            equipped: rules
                .tuning
                .starter_gear
                .iter()
                .filter_map(|id| Some((rules.item(id)?.slot()?, id.clone())))
                .collect(),
            guises: BTreeMap::new(),
            looks: Looks::default(),
            class: Class::Wanderer,
            title: None,
            charms: ActiveSkillEffects::default(),
            fight: None,
            record: HeroStats::default(),
            rules: first_rules(),
            camp: Camp::default(),
            companions: Companions::default(),
            improvements: BTreeMap::new(),
            quests: Vec::new(),
        }
    }

    /// The version of the rules that applies to the hero at this point in the ledger.
    #[doc(hidden)]
    pub fn rules(&self) -> &'static Rules {
        Rules::of(self.rules)
    }

    fn tuning(&self) -> &'static Tuning {
        &self.rules().tuning
    }

    #[doc(hidden)]
    pub fn rules_version(&self) -> u32 {
        self.rules
    }

    pub(crate) fn adopt_rules(&mut self, version: u32) {
        self.rules = version;
        (self.health, self.mana) = (self.health.min(self.max_health()), self.mana.min(self.max_mana()));
    }

    /// The hero's level, from 1 to 100.
    pub fn level(&self) -> u32 {
        level::level_and_rest(self.tuning(), self.total_xp).0
    }

    /// The XP earned since this level began.
    pub fn xp(&self) -> Points {
        level::level_and_rest(self.tuning(), self.total_xp).1
    }

    /// The XP that it takes to leave this level.
    pub fn xp_needed(&self) -> Points {
        level::xp_to_leave(self.tuning(), self.level())
    }

    /// Whether there is no level left to reach.
    #[doc(hidden)]
    pub fn is_at_last_level(&self) -> bool {
        self.level() == level::LAST_LEVEL
    }

    /// The current health. Always above zero: a hero who runs out faints and wakes.
    pub fn health(&self) -> Points {
        self.health
    }

    /// The maximum health, which grows by a fifth with each level.
    pub fn max_health(&self) -> Points {
        level::max_health(self.tuning(), self.level())
    }

    /// The current mana. Only ticks earn it.
    pub fn mana(&self) -> Points {
        self.mana.max(Points::ZERO)
    }

    /// The maximum mana, which grows with Endurance.
    pub fn max_mana(&self) -> Points {
        Points::whole(100 + self.tuning().mana_per_endurance * i64::from(self.points(Attribute::Endurance)))
    }

    /// The gold in the hero's purse.
    pub fn gold(&self) -> Points {
        self.gold.max(Points::ZERO)
    }

    /// Gold that was spent and then taken back by an undo. What is earned next repays it.
    pub fn gold_owed(&self) -> Points {
        self.gold() - self.gold
    }

    /// Mana that was spent and then taken back by an undo. The next ticks repay it.
    pub fn mana_owed(&self) -> Points {
        self.mana() - self.mana
    }

    /// Whole points of training, plus the free points spent here and those of equipped gear.
    pub fn points(&self, attribute: Attribute) -> u32 {
        let trained = u32::try_from(self.trained(attribute).floor()).unwrap_or(u32::MAX);
        trained.saturating_add(self.spent.get(&attribute).copied().unwrap_or(0) + self.points_from_gear(attribute))
    }

    #[doc(hidden)]
    pub fn points_from_gear(&self, attribute: Attribute) -> u32 {
        Slot::ALL.into_iter().filter_map(|slot| self.equipped(slot)).map(|item| self.points_from(item, attribute)).sum()
    }

    /// How far training has come toward the next point, from 0 to 99.
    #[doc(hidden)]
    pub fn training_percent(&self, attribute: Attribute) -> u32 {
        self.trained(attribute).hundredths().rem_euclid(100) as u32
    }

    /// Points from levels that are not yet spent.
    pub fn free_points(&self) -> u32 {
        level::points_earned(self.level()).saturating_sub(self.points_spent())
    }

    /// Points that were spent from a level that has since been undone.
    pub fn points_owed(&self) -> u32 {
        self.points_spent().saturating_sub(level::points_earned(self.level()))
    }

    #[doc(hidden)]
    pub fn total_xp(&self) -> Points {
        self.total_xp
    }

    fn trained(&self, attribute: Attribute) -> Points {
        self.training.get(&attribute).copied().unwrap_or_default()
    }

    fn points_spent(&self) -> u32 {
        self.spent.values().sum()
    }

    fn gain(&mut self, xp: Points) {
        let level = self.level();
        self.total_xp += xp;
        if self.level() > level {
            self.health = self.max_health();
        }
    }

    #[doc(hidden)]
    pub fn spend_point(&mut self, attribute: Attribute) {
        *self.spent.entry(attribute).or_default() += 1;
        self.promote(Track::Attribute(attribute));
    }

    fn gold_from(&self, xp: Points) -> Points {
        xp.percent(self.tuning().gold_percent_of_xp)
    }
}
