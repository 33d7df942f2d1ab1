//! The hero: what a tick gives, and what a miss takes.

pub(crate) mod achievements;
mod attribute;
pub(crate) mod bosses;
pub(crate) mod catalogue;
mod change;
mod command;
mod content;
#[cfg(test)]
mod content_tests;
mod dice;
pub(crate) mod fight;
mod inventory;
mod level;
mod looks;
mod loot;
mod market;
mod prize;
pub(crate) mod races;
pub(crate) mod skills;
mod stakes;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

pub use attribute::Attribute;
pub(crate) use change::Change;
pub use command::HeroCommand;
pub(crate) use command::Occasion;
pub(crate) use content::TUNING;
pub(crate) use dice::Dice;
pub use looks::Looks;
pub(crate) use looks::{Outfit, WARDROBE};
pub(crate) use loot::Find;
pub(crate) use prize::Prize;
pub use skills::Class;
pub(crate) use stakes::Stakes;
pub use stakes::{Difficulty, Kind};

use self::achievements::Record;
use self::catalogue::Slot;
use self::fight::Fight;
use self::skills::Charms;
use crate::points::Points;

/// A hero's figures at one moment.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hero {
    total_xp: Points,
    health: Points,
    /// Below zero, it is owed.
    mana: Points,
    /// Likewise.
    gold: Points,
    training: BTreeMap<Attribute, Points>,
    spent: BTreeMap<Attribute, u32>,
    /// How many of each. Ten years bring thousands of drops, and every command reads the hero.
    inventory: BTreeMap<String, usize>,
    equipped: BTreeMap<Slot, String>,
    /// Worn for their looks alone.
    guises: BTreeMap<Slot, String>,
    looks: Looks,
    class: Class,
    title: Option<String>,
    charms: Charms,
    fight: Option<Fight>,
    record: Record,
}

impl Hero {
    pub(crate) fn new() -> Self {
        Self {
            total_xp: Points::ZERO,
            health: level::max_health(1),
            mana: Points::whole(100),
            gold: Points::ZERO,
            training: BTreeMap::new(),
            spent: BTreeMap::new(),
            inventory: TUNING.starter_gear.iter().map(|id| (id.clone(), 1)).collect(),
            equipped: TUNING
                .starter_gear
                .iter()
                .filter_map(|id| Some((catalogue::find(id)?.slot()?, id.clone())))
                .collect(),
            guises: BTreeMap::new(),
            looks: Looks::default(),
            class: Class::Wanderer,
            title: None,
            charms: Charms::default(),
            fight: None,
            record: Record::default(),
        }
    }

    /// From 1 to 100.
    pub fn level(&self) -> u32 {
        level::level_and_rest(self.total_xp).0
    }

    /// The XP earned since this level began.
    pub fn xp(&self) -> Points {
        level::level_and_rest(self.total_xp).1
    }

    /// The XP that it takes to leave this level.
    pub fn xp_needed(&self) -> Points {
        level::xp_to_leave(self.level())
    }

    /// Whether there is no level left to reach.
    pub(crate) fn is_at_last_level(&self) -> bool {
        self.level() == level::LAST_LEVEL
    }

    /// Always above zero: a hero who runs out faints and wakes.
    pub fn health(&self) -> Points {
        self.health
    }

    /// Grows by a fifth with each level.
    pub fn max_health(&self) -> Points {
        level::max_health(self.level())
    }

    /// Earned by ticks alone.
    pub fn mana(&self) -> Points {
        self.mana.max(Points::ZERO)
    }

    /// Grows with Endurance.
    pub fn max_mana(&self) -> Points {
        Points::whole(100 + 5 * i64::from(self.points(Attribute::Endurance)))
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

    pub(crate) fn points_from_gear(&self, attribute: Attribute) -> u32 {
        Slot::ALL.into_iter().filter_map(|slot| self.equipped(slot)).map(|ware| ware.points(attribute)).sum()
    }

    /// How far training has come toward the next point, from 0 to 99.
    pub(crate) fn training_percent(&self, attribute: Attribute) -> u32 {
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

    pub(crate) fn total_xp(&self) -> Points {
        self.total_xp
    }

    fn trained(&self, attribute: Attribute) -> Points {
        self.training.get(&attribute).copied().unwrap_or_default()
    }

    fn points_spent(&self) -> u32 {
        self.spent.values().sum()
    }

    /// The XP that a tick gives, from the streak before it.
    pub(crate) fn reward(&self, stakes: Stakes, streak: u32) -> Points {
        let xp = stakes.xp(streak);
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
    pub(crate) fn damage(&self, stakes: Stakes, streak: u32) -> Points {
        let damage = stakes.xp(streak).percent(40);
        match stakes.kind {
            Kind::Habit => self.soften(damage),
            Kind::Task | Kind::Tally => damage,
        }
    }

    /// What Constitution leaves of a missed habit's damage.
    pub(crate) fn soften(&self, damage: Points) -> Points {
        damage.times(100, 100 + 2 * i64::from(self.points(Attribute::Constitution)))
    }

    /// Pays for a tick, and returns its XP.
    pub(crate) fn tick(&mut self, stakes: Stakes, streak: u32) -> Points {
        let xp = self.reward(stakes, streak);
        self.heal(xp.percent(20));
        self.mana = (self.mana + xp.percent(50)).min(self.max_mana());
        self.gold += gold_from(xp);
        if let Some(attribute) = stakes.attribute {
            *self.training.entry(attribute).or_default() += stakes.training();
        }
        self.charms.doubles_hard &= !self.doubles(stakes);
        self.gain(xp);
        xp
    }

    /// The rest of what a tick does: it counts, and it may find something.
    pub(crate) fn follow_tick(&mut self, stakes: Stakes, streak: u32, day: NaiveDate, find: Option<&Find>) {
        let record = &mut self.record;
        record.ticks += 1;
        record.hard_ticks += u32::from(stakes.difficulty == Difficulty::Hard);
        record.days += u32::from(record.last_day.replace(day) != Some(day));
        record.dry_run += 1;
        if stakes.kind == Kind::Habit {
            record.best_streak = record.best_streak.max(streak + 1);
        }
        if let Some(Find { item, .. }) = find {
            (record.finds, record.dry_run, record.last_find) = (record.finds + 1, 0, Some(item.clone()));
            self.stow(item);
        }
    }

    /// Uses up a skill's shield for this night, or else one that was bought. False if there is neither.
    pub(crate) fn shield_streak(&mut self, streak: u32, day: NaiveDate) -> bool {
        let shield = catalogue::all().iter().find(|ware| ware.purpose == catalogue::Purpose::Shield);
        let is_worth_one = streak >= TUNING.shortest_shielded_streak;
        (streak > 0 && self.charms.shield.take_if(|night| *night == day).is_some())
            || (is_worth_one && shield.is_some_and(|shield| self.part_with(&shield.id)))
    }

    fn gain(&mut self, xp: Points) {
        let level = self.level();
        self.total_xp += xp;
        if self.level() > level {
            self.health = self.max_health();
        }
    }

    pub(crate) fn spend_point(&mut self, attribute: Attribute) {
        *self.spent.entry(attribute).or_default() += 1;
    }

    /// Takes damage. If that makes the hero faint, returns the gold lost.
    pub(crate) fn hurt(&mut self, damage: Points) -> Option<Points> {
        self.health -= damage;
        (self.health <= Points::ZERO).then(|| {
            let lost = self.gold().percent(20);
            self.gold -= lost;
            self.health = self.max_health().percent(50);
            lost
        })
    }

    /// Takes damage that may not cause a faint: a blow that would leaves the last point of health.
    pub(crate) fn hurt_without_fainting(&mut self, damage: Points) {
        self.health = if damage < self.health { self.health - damage } else { self.health.min(Points::whole(1)) };
    }
}

pub(crate) fn gold_from(xp: Points) -> Points {
    xp.percent(50)
}
