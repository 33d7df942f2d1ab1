//! The hero: what a tick gives, and what a miss takes.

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
pub mod versions;

use std::collections::BTreeMap;

use chrono::NaiveDate;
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

    /// The XP that a tick gives, from the streak before it.
    #[doc(hidden)]
    pub fn reward(&self, stakes: Stakes, streak: u32) -> Points {
        let xp = self.rules().xp(stakes, streak);
        match stakes.kind {
            Kind::Habit => xp.percent(100 + i64::from(self.points(Attribute::Intelligence))),
            Kind::Task if self.doubles(stakes) => xp + xp,
            Kind::Task | Kind::Tally => xp,
        }
    }

    fn doubles(&self, stakes: Stakes) -> bool {
        self.charms.doubles_hard && stakes.kind == Kind::Task && stakes.difficulty == Difficulty::Hard
    }

    /// What a miss costs. Intelligence is left out, so that learning never raises damage.
    #[doc(hidden)]
    pub fn damage(&self, stakes: Stakes, streak: u32) -> Points {
        let damage = self.rules().xp(stakes, streak).percent(self.tuning().damage_percent_of_xp);
        match stakes.kind {
            Kind::Habit => self.soften(damage),
            Kind::Task | Kind::Tally => damage,
        }
    }

    /// Like `damage`, but a partly done habit takes only the missing share of it.
    #[doc(hidden)]
    pub fn damage_for_part(&self, stakes: Stakes, streak: u32, (missing, whole): (u32, u32)) -> Points {
        let damage = self.damage(stakes, streak);
        if stakes.kind == Kind::Habit { damage.times(missing.into(), whole.max(1).into()) } else { damage }
    }

    /// Reduces a missed habit's damage by Constitution.
    #[doc(hidden)]
    pub fn soften(&self, damage: Points) -> Points {
        damage.times(
            100,
            100 + self.tuning().softening_per_constitution * i64::from(self.points(Attribute::Constitution)),
        )
    }

    /// Gives a tick's rewards, and returns its XP.
    #[doc(hidden)]
    pub fn tick(&mut self, stakes: Stakes, streak: u32) -> Points {
        let xp = self.reward(stakes, streak);
        self.heal(xp.percent(self.tuning().health_percent_of_xp));
        self.mana = (self.mana + xp.percent(self.tuning().mana_percent_of_xp)).min(self.max_mana());
        self.gold += self.gold_from(xp);
        if let Some(attribute) = stakes.attribute {
            let training = self.rules().training(stakes);
            *self.training.entry(attribute).or_default() += training;
        }
        self.charms.doubles_hard &= !self.doubles(stakes);
        self.gain(xp);
        xp
    }

    /// Counts a tick in the hero's record and in the camp, and adds any found item to the inventory.
    pub(crate) fn follow_tick(&mut self, stakes: Stakes, streak: u32, day: NaiveDate, find: Option<&Find>) {
        let record = &mut self.record;
        record.ticks += 1;
        record.hard_ticks += u32::from(stakes.difficulty == Difficulty::Hard);
        let is_first_of_day = record.last_day.replace(day) != Some(day);
        record.days += u32::from(is_first_of_day);
        *record.class_ticks.entry(self.class).or_default() += 1;
        record.dry_run += 1;
        if stakes.kind == Kind::Habit {
            record.best_streak = record.best_streak.max(streak + 1);
        }
        if let Some(Find { item, .. }) = find {
            (record.finds, record.dry_run, record.last_find) = (record.finds + 1, 0, Some(item.clone()));
            self.add_one(item);
        }
        if is_first_of_day {
            self.camp.work_a_day();
        }
        self.companion_follows_tick(day);
        self.promote(Track::Class(self.class));
        stakes.attribute.into_iter().for_each(|attribute| self.promote(Track::Attribute(attribute)));
    }

    /// Uses a skill's shield for this night, or else a bought one, to save a streak. Returns whether one was used.
    pub(crate) fn shield_streak(&mut self, streak: u32, day: NaiveDate) -> bool {
        let shield = self.rules().catalogue.iter().find(|item| item.purpose == catalogue::Purpose::Shield);
        let is_worth_one = streak >= self.tuning().shortest_shielded_streak;
        (streak > 0 && self.charms.shield.take_if(|night| *night == day).is_some())
            || (is_worth_one && shield.is_some_and(|shield| self.remove_one(&shield.id)))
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

    /// Takes damage. If that makes the hero faint, returns the gold lost.
    #[doc(hidden)]
    pub fn hurt(&mut self, damage: Points) -> Option<Points> {
        self.health -= damage;
        (self.health <= Points::ZERO).then(|| {
            let lost = self.gold().percent(self.tuning().faint_percent_of_gold);
            self.gold -= lost;
            self.health = self.waking_health();
            lost
        })
    }

    /// The health that the hero has after fainting.
    #[doc(hidden)]
    pub fn waking_health(&self) -> Points {
        self.max_health().percent(self.tuning().waking_percent_of_health)
    }

    /// Takes damage, but leaves up to one point of health instead of fainting.
    pub(crate) fn hurt_without_fainting(&mut self, damage: Points) {
        self.health = if damage < self.health { self.health - damage } else { self.health.min(Points::whole(1)) };
    }

    fn gold_from(&self, xp: Points) -> Points {
        xp.percent(self.tuning().gold_percent_of_xp)
    }
}
