//! Classes, and the skills that classes and attributes unlock.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::Attribute;
use super::content::content;
use crate::named::named_enum;

named_enum! {
    /// The hero's class, which can be changed at any time. Each but Wanderer has four skills.
    Class {
        /// Has no perks.
        Wanderer = "wanderer",
        /// Hits bosses hardest with real tasks.
        Warrior = "warrior",
        /// Turns mana into damage and XP.
        Mage = "mage",
        /// Saves streaks, and takes more gold.
        Rogue = "rogue",
        /// Heals, and reduces the damage from misses.
        Healer = "healer",
    }
}

#[derive(Debug, PartialEq, Eq, Deserialize)]
pub struct Skill {
    pub id: String,
    pub opens: UnlockCondition,
    #[serde(default)]
    pub(super) mana: i64,
    pub effect: Effect,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum UnlockCondition {
    /// Unlocked for this class at this level.
    Class(Class, u32),
    /// Unlocked at this many points in the attribute.
    Attribute(Attribute, u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Effect {
    /// Strikes the boss for this much, before Strength.
    Strike(i64),
    /// This many ticks strike twice as hard.
    Rally(u32),
    /// The boss does not strike tonight.
    Stun,
    /// Heals this percentage of maximum health.
    Heal(i64),
    /// Tonight's misses hurt this many percent less.
    Ward(i64),
    ShieldTonight,
    /// The next hard one-time task pays twice.
    DoubleHard,
    /// A passive perk, and its percentage.
    Perk(Perk, i64),
}

/// A passive bonus. Perks apply without being chosen, so none changes a tick's reward or a miss's own damage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Perk {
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

/// Skill effects that are waiting to apply.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct ActiveSkillEffects {
    pub doubles_hard: bool,
    /// The day at whose end the shield applies. The date in `ward` works the same way.
    pub shield: Option<NaiveDate>,
    pub ward: Option<(NaiveDate, i64)>,
}

content!(all: Skill = rules.skills);

impl Skill {
    pub fn is_passive(&self) -> bool {
        matches!(self.effect, Effect::Perk(..))
    }

    pub fn needs_a_boss(&self) -> bool {
        matches!(self.effect, Effect::Strike(_) | Effect::Rally(_) | Effect::Stun)
    }
}
