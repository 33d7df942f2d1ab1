//! What ticks, skills and misses do in a boss fight.

use chrono::NaiveDate;

use super::bosses::{Boss, Twist};
use super::camp::things::Source;
use super::content::TUNING;
use super::dice::Dice;
use super::fight::{Event, Fight, FightTerms};
use super::skills::{Effect, Perk, Skill};
use super::versions::Rules;
use super::{Attribute, Hero, Prize, Stakes};
use crate::points::Points;

impl Hero {
    #[doc(hidden)]
    pub fn fight(&self) -> Option<&Fight> {
        self.fight.as_ref()
    }

    pub(super) fn start_fight(&mut self, terms: &FightTerms, day: NaiveDate) {
        match &mut self.fight {
            Some(fight) => fight.next = Some(terms.clone()),
            None => self.fight = Some(Fight::new(terms.clone(), day)),
        }
    }

    /// Cancels the waiting fight if it is with this boss. Otherwise ends the current fight, if that one is.
    pub(super) fn retreat(&mut self, boss: &str) {
        self.fight.take_if(|fight| fight.next.take_if(|next| next.boss == boss).is_none() && fight.terms.boss == boss);
    }

    /// The damage bonus from Strength, in percent.
    #[doc(hidden)]
    pub fn strike_bonus_percent(&self) -> i64 {
        self.tuning().strike_percent_per_strength * i64::from(self.points(Attribute::Strength))
    }

    pub(crate) fn skill_strike(&self, power: i64) -> Points {
        Points::whole(power).percent(100 + self.strike_bonus_percent() + self.perk(Perk::SkillStrikes))
    }

    pub(crate) fn strike_with_tick(&mut self, stakes: Stakes, streak: u32, day: NaiveDate) {
        let Some(twist) = self.fight().and_then(|fight| fight.twist(self.rules())) else { return };
        let base = self.rules().xp(stakes, 0).percent(100 + self.strike_bonus_percent() + self.perk(Perk::TickStrikes));
        let Some(fight) = &mut self.fight else { return };
        let earlier = if fight.active.0 == day { fight.active.1 } else { 0 };
        let percent = match twist {
            Twist::WeakToDifficulty(difficulty) if stakes.difficulty == difficulty => 200,
            Twist::WeakToAttribute(attribute) if stakes.attribute == Some(attribute) => 200,
            Twist::WeakToStreaks(days) if streak >= days => 200,
            Twist::Combo(percent) => 100 + percent * earlier,
            _ => 100,
        };
        let damage = base.percent(if fight.rallied > 0 { 2 * percent } else { percent });
        (fight.active, fight.rallied) = ((day, earlier + 1), fight.rallied.saturating_sub(1));
        self.strike(damage, Event::Tick(damage, percent > 100), day);
    }

    pub(super) fn cast_at_boss(&mut self, skill: &Skill, day: NaiveDate) {
        let damage = if let Effect::Strike(power) = skill.effect { self.skill_strike(power) } else { Points::ZERO };
        match (&mut self.fight, skill.effect) {
            (Some(fight), Effect::Rally(ticks)) => fight.rallied = ticks,
            (Some(fight), Effect::Stun) => fight.stunned = Some(day),
            _ => {}
        }
        self.strike(damage, Event::Skill(skill.id.clone(), damage), day);
    }

    pub(super) fn strike_with_focus(&mut self, minutes: u32, day: NaiveDate) {
        let tuning = self.tuning();
        let before = self.record.focused.filter(|(last, _)| *last == day).map_or(0, |(_, minutes)| minutes);
        let minutes = minutes.min(tuning.focus_minutes_that_strike.saturating_sub(before));
        if minutes > 0 && self.fight.is_some() {
            self.record.focused = Some((day, before + minutes));
            let damage = Points::whole(minutes.into()).times(1, tuning.focus_minutes_per_damage);
            self.strike(damage, Event::Focus(damage), day);
        }
    }

    fn strike(&mut self, damage: Points, event: Event, day: NaiveDate) {
        let beaten = self.fight.take_if(|fight| {
            fight.health -= damage;
            fight.note(event);
            fight.health <= Points::ZERO
        });
        let Some(Fight { terms, next, .. }) = beaten else { return };
        let gold = self.victory_gold(terms.gold);
        self.receive(&Prize { xp: terms.xp, gold, health: Points::ZERO, items: terms.drop.iter().cloned().collect() });
        *self.record.victories.entry(terms.boss.clone()).or_default() += 1;
        self.camp.add_materials(terms.materials.unwrap_or(0));
        self.camp.gain_from(&Source::Boss(terms.boss.clone()));
        self.record.last_victory = Some(FightTerms { gold, ..terms });
        self.fight = next.map(|terms| Fight::new(terms, day));
    }

    /// A victory's gold, after the Spoils perk.
    #[doc(hidden)]
    pub fn victory_gold(&self, gold: Points) -> Points {
        gold.percent(100 + self.perk(Perk::Spoils))
    }

    /// A miss's total damage at the end of `day`: `damage` after any ward, plus the boss's blow.
    #[doc(hidden)]
    pub fn cost_of_miss(&self, damage: Points, day: NaiveDate) -> Points {
        damage.percent(100 - self.ward_on(day)) + self.blow_on(day)
    }

    /// The damage that the boss adds to each miss at the end of `day`, after any ward.
    #[doc(hidden)]
    pub fn blow_on(&self, day: NaiveDate) -> Points {
        let Some(fight) = self.fight().filter(|fight| fight.stunned != Some(day)) else { return Points::ZERO };
        let harder = if let Some(Twist::StrikesHarder(percent)) = fight.twist(self.rules()) { percent } else { 0 };
        let blow = self.max_health().times(self.tuning().blow_per_thousand_health, 1_000).percent(100 + harder);
        self.dodge(blow).percent(100 - self.ward_on(day))
    }

    #[doc(hidden)]
    pub fn dodge(&self, blow: Points) -> Points {
        let softening = self.tuning().blow_softening_per_agility * i64::from(self.points(Attribute::Agility));
        blow.times(100, 100 + softening).percent(100 - self.perk(Perk::Guard))
    }

    /// Logs the boss's blows and drains mana. The caller takes off the health, with the rest of the night's damage.
    pub(crate) fn suffer_blows(&mut self, count: i64, damage: Points) {
        let Some(fight) = self.fight.as_mut().filter(|_| damage > Points::ZERO) else { return };
        fight.note(Event::Blows(damage));
        if let Some(Twist::DrainsMana(mana)) = fight.twist(Rules::of(self.rules)) {
            self.mana -= Points::whole(mana * count).min(self.mana());
        }
    }

    /// Heals a `HealsWhenIdle` boss after a day with no tick. Returns whether it rested, even at full health.
    pub(crate) fn let_boss_rest(&mut self, day: NaiveDate) -> bool {
        let Some(fight) = self.fight.as_mut().filter(|fight| fight.active.0 < day) else { return false };
        let Some(Twist::HealsWhenIdle(percent)) = fight.twist(Rules::of(self.rules)) else { return false };
        let healed = fight.terms.health.percent(percent).min(fight.terms.health - fight.health);
        if healed > Points::ZERO {
            fight.health += healed;
            fight.note(Event::Healed(healed));
        }
        true
    }
}

impl Hero {
    /// A boss that a story reveals is a secret until then.
    #[doc(hidden)]
    pub fn has_heard_of(&self, boss: &Boss) -> bool {
        boss.after.as_ref().is_none_or(|story| self.record.stories.contains(story))
    }

    #[doc(hidden)]
    pub fn victories_over(&self, boss: &Boss) -> u32 {
        self.record.victories.get(&boss.id).copied().unwrap_or(0)
    }

    /// The boss's health, which grows with each victory, and the XP and gold for beating it.
    #[doc(hidden)]
    pub fn stakes_against(&self, boss: &Boss) -> (Points, Points, Points) {
        let stronger = TUNING.health_percent_per_victory * i64::from(self.victories_over(boss));
        let health = Points::whole(boss.health).percent(100 + stronger);
        let share = |percent| health.percent(percent).rounded_down();
        let for_the_level = Points::whole(self.for_a_rematch(boss, TUNING.rematch_gold_per_level).unwrap_or(0));
        (health, share(TUNING.xp_percent_of_health), share(TUNING.gold_percent_of_health) + for_the_level)
    }

    #[doc(hidden)]
    pub fn materials_from(&self, boss: &Boss) -> Option<i64> {
        self.for_a_rematch(boss, TUNING.rematch_materials_per_level)
    }

    fn for_a_rematch(&self, boss: &Boss, per_level: i64) -> Option<i64> {
        (self.victories_over(boss) > 0).then(|| per_level * i64::from(self.level()))
    }

    /// The drop is rolled from the count of victories, so retreating does not change it.
    pub(crate) fn challenge(&self, boss: &Boss, dice: Dice) -> FightTerms {
        let (health, xp, gold) = self.stakes_against(boss);
        let drop = self.boss_drop(dice.with(&boss.id).with(self.victories_over(boss).to_le_bytes()));
        FightTerms { boss: boss.id.clone(), health, xp, gold, drop, materials: self.materials_from(boss) }
    }
}
