//! Classes, and the skills that they and the attributes open.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::content::content;
use super::{Attribute, Hero, races};
use crate::named::named_enum;
use crate::points::Points;

named_enum! {
    /// A calling, which can be changed at any time. Each but the first has four skills.
    Class {
        /// Has no perks.
        Wanderer = "wanderer",
        /// Hits bosses hardest with real tasks.
        Warrior = "warrior",
        /// Turns mana into damage and XP.
        Mage = "mage",
        /// Saves streaks, and takes more gold.
        Rogue = "rogue",
        /// Heals, and softens the night.
        Healer = "healer",
    }
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
pub(crate) struct Skill {
    pub id: String,
    pub opens: Opens,
    #[serde(default)]
    mana: i64,
    pub effect: Effect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Opens {
    /// At this level.
    Class(Class, u32),
    /// At this many points.
    Attribute(Attribute, u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Effect {
    /// Strikes the boss for this much, before Strength.
    Strike(i64),
    /// This many ticks strike twice as hard.
    Rally(u32),
    /// The boss does not strike tonight.
    Stun,
    /// This percentage of maximum health.
    Heal(i64),
    /// Tonight's misses hurt this many percent less.
    Ward(i64),
    ShieldTonight,
    /// The next hard one-time task pays twice.
    DoubleHard,
    /// Passive, with its percentage.
    Perk(Perk, i64),
}

/// None changes what a tick gives or a miss takes, since nobody chose to use it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Perk {
    TickStrikes,
    SkillStrikes,
    Guard,
    Spoils,
    Finds,
    Prices,
    Sales,
    Food,
    Thrift,
}

/// What skills have set up for later.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Charms {
    pub doubles_hard: bool,
    /// Each of these is for the night that ends its day.
    pub shield: Option<NaiveDate>,
    pub ward: Option<(NaiveDate, i64)>,
}

content!(all: Skill = "skills.json");

impl Skill {
    pub fn is_passive(&self) -> bool {
        matches!(self.effect, Effect::Perk(..))
    }

    pub fn needs_a_boss(&self) -> bool {
        matches!(self.effect, Effect::Strike(_) | Effect::Rally(_) | Effect::Stun)
    }
}

impl Hero {
    /// A new hero is a Wanderer.
    pub fn class(&self) -> Class {
        self.class
    }

    pub(crate) fn knows(&self, skill: &Skill) -> bool {
        match skill.opens {
            Opens::Class(class, level) => self.class == class && self.level() >= level,
            Opens::Attribute(attribute, points) => self.points(attribute) >= points,
        }
    }

    /// The percentages of the race and of each passive skill, added up.
    pub(crate) fn perk(&self, wanted: Perk) -> i64 {
        let of_skills = all().iter().filter_map(|skill| match skill.effect {
            Effect::Perk(perk, percent) if perk == wanted && self.knows(skill) => Some(percent),
            _ => None,
        });
        let of_race = races::find(&self.looks.race).map(|race| race.perk).filter(|(perk, _)| *perk == wanted);
        of_skills.chain(of_race.map(|(_, percent)| percent)).sum()
    }

    pub(crate) fn cost_of(&self, skill: &Skill) -> Points {
        Points::whole(skill.mana).percent(100 - self.perk(Perk::Thrift)).rounded_down()
    }

    /// Whether using it again today would add nothing.
    pub(crate) fn is_under(&self, effect: Effect, day: NaiveDate) -> bool {
        match effect {
            Effect::Rally(_) => self.fight().is_some_and(|fight| fight.rallied > 0),
            Effect::Stun => self.fight().is_some_and(|fight| fight.stunned == Some(day)),
            Effect::Ward(percent) => self.ward_on(day) >= percent,
            Effect::ShieldTonight => self.charms.shield == Some(day),
            Effect::DoubleHard => self.charms.doubles_hard,
            Effect::Strike(_) | Effect::Heal(_) | Effect::Perk(..) => false,
        }
    }

    pub(crate) fn ward_on(&self, day: NaiveDate) -> i64 {
        self.charms.ward.filter(|(night, _)| *night == day).map_or(0, |(_, percent)| percent)
    }

    pub(super) fn cast(&mut self, skill: &Skill, mana: Points, day: NaiveDate) {
        // "I did it" may have felled the boss before this was aimed at it.
        if skill.needs_a_boss() && self.fight().is_none() {
            return;
        }
        self.spend_mana(mana);
        self.record.casts += 1;
        match skill.effect {
            Effect::Heal(percent) => self.heal(self.max_health().percent(percent)),
            Effect::Ward(percent) => self.charms.ward = Some((day, percent)),
            Effect::ShieldTonight => self.charms.shield = Some(day),
            Effect::DoubleHard => self.charms.doubles_hard = true,
            Effect::Strike(_) | Effect::Rally(_) | Effect::Stun => self.cast_at_boss(skill, day),
            Effect::Perk(..) => {}
        }
    }
}
