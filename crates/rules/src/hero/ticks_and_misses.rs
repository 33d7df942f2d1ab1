//! What a tick gives the hero, and what a miss takes.

use chrono::NaiveDate;

use super::ranks::Track;
use super::{Attribute, Difficulty, Find, Hero, Kind, Stakes, catalogue};
use crate::points::Points;

impl Hero {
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
}
