//! A fight with a boss: ticks and skills strike it, and misses let it strike back.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::bosses::{self, Boss, Twist};
use super::content::TUNING;
use super::skills::{Effect, Perk, Skill};
use super::{Attribute, Hero, Prize, Stakes};
use crate::points::Points;

const LOG_LENGTH: usize = 12;

/// The terms of a fight, which are fixed as it starts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Challenge {
    pub boss: String,
    pub health: Points,
    pub xp: Points,
    pub gold: Points,
    pub drop: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Fight {
    pub terms: Challenge,
    pub health: Points,
    /// The latest last.
    pub log: Vec<Event>,
    /// Counts the events, those that have left the log too.
    pub events: u32,
    /// Ticks that are still to strike twice as hard.
    pub rallied: u32,
    pub stunned: Option<NaiveDate>,
    /// The day of the last tick or of the start, and that day's ticks.
    active: (NaiveDate, i64),
    /// Begun after this one was won, by a tick that has since been taken back.
    next: Option<Challenge>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Event {
    /// Its damage, and whether it found the weakness.
    Tick(Points, bool),
    Skill(String, Points),
    Blows(Points),
    Healed(Points),
}

impl Fight {
    fn new(terms: Challenge, day: NaiveDate) -> Self {
        Self {
            health: terms.health,
            terms,
            log: Vec::new(),
            events: 0,
            rallied: 0,
            stunned: None,
            active: (day, 0),
            next: None,
        }
    }

    pub fn boss(&self) -> Option<&'static Boss> {
        bosses::find(&self.terms.boss)
    }

    fn twist(&self) -> Option<Twist> {
        self.boss().map(|boss| boss.twist)
    }

    fn note(&mut self, event: Event) {
        self.log.drain(..(self.log.len() + 1).saturating_sub(LOG_LENGTH));
        self.log.push(event);
        self.events += 1;
    }
}

impl Hero {
    pub(crate) fn fight(&self) -> Option<&Fight> {
        self.fight.as_ref()
    }

    pub(super) fn start_fight(&mut self, terms: &Challenge, day: NaiveDate) {
        match &mut self.fight {
            Some(fight) => fight.next = Some(terms.clone()),
            None => self.fight = Some(Fight::new(terms.clone(), day)),
        }
    }

    /// From the fight that waits its turn, if that is with this boss, and otherwise from the one that is on.
    pub(super) fn retreat(&mut self, boss: &str) {
        self.fight.take_if(|fight| fight.next.take_if(|next| next.boss == boss).is_none() && fight.terms.boss == boss);
    }

    /// How much harder than their base all strikes are, in percent.
    pub(crate) fn might(&self) -> i64 {
        TUNING.strike_percent_per_strength * i64::from(self.points(Attribute::Strength))
    }

    pub(crate) fn skill_strike(&self, power: i64) -> Points {
        Points::whole(power).percent(100 + self.might() + self.perk(Perk::SkillStrikes))
    }

    pub(crate) fn strike_with_tick(&mut self, stakes: Stakes, streak: u32, day: NaiveDate) {
        let Some(twist) = self.fight().and_then(Fight::twist) else { return };
        let base = stakes.xp(0).percent(100 + self.might() + self.perk(Perk::TickStrikes));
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

    fn strike(&mut self, damage: Points, event: Event, day: NaiveDate) {
        let beaten = self.fight.take_if(|fight| {
            fight.health -= damage;
            fight.note(event);
            fight.health <= Points::ZERO
        });
        let Some(Fight { terms, next, .. }) = beaten else { return };
        let gold = terms.gold.percent(100 + self.perk(Perk::Spoils));
        self.receive(&Prize { xp: terms.xp, gold, health: Points::ZERO, items: terms.drop.iter().cloned().collect() });
        *self.record.victories.entry(terms.boss.clone()).or_default() += 1;
        self.record.last_victory = Some(Challenge { gold, ..terms });
        self.fight = next.map(|terms| Fight::new(terms, day));
    }

    /// What the boss adds to each miss on this day's night, after any ward.
    pub(crate) fn blow_on(&self, day: NaiveDate) -> Points {
        let Some(fight) = self.fight().filter(|fight| fight.stunned != Some(day)) else { return Points::ZERO };
        let harder = if let Some(Twist::StrikesHarder(percent)) = fight.twist() { percent } else { 0 };
        let blow = self.max_health().times(TUNING.blow_per_thousand_health, 1_000).percent(100 + harder);
        self.dodge(blow).percent(100 - self.ward_on(day))
    }

    pub(crate) fn dodge(&self, blow: Points) -> Points {
        let softening = TUNING.blow_softening_per_agility * i64::from(self.points(Attribute::Agility));
        blow.times(100, 100 + softening).percent(100 - self.perk(Perk::Guard))
    }

    /// The blows' damage is taken with the rest of the night's.
    pub(crate) fn suffer_blows(&mut self, count: i64, damage: Points) {
        let Some(fight) = self.fight.as_mut().filter(|_| damage > Points::ZERO) else { return };
        fight.note(Event::Blows(damage));
        if let Some(Twist::DrainsMana(mana)) = fight.twist() {
            self.mana -= Points::whole(mana * count).min(self.mana());
        }
    }

    /// Says whether it healed.
    pub(crate) fn let_boss_rest(&mut self, day: NaiveDate) -> bool {
        let Some(fight) = self.fight.as_mut().filter(|fight| fight.active.0 < day) else { return false };
        let Some(Twist::HealsWhenIdle(percent)) = fight.twist() else { return false };
        let healed = fight.terms.health.percent(percent).min(fight.terms.health - fight.health);
        if healed > Points::ZERO {
            fight.health += healed;
            fight.note(Event::Healed(healed));
        }
        true
    }
}
