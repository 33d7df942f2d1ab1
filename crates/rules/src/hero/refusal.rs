//! Why the hero cannot do what was asked. Items, skills and bosses go by their ids.

use super::camp::CampRefusal;
use crate::points::Points;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum HeroRefusal {
    UnknownId { id: String },
    TitleNotEarned,
    NotOwned { item: String },
    NotWorn { item: String },
    NotForSelling { item: String },
    NotFood { item: String },
    NotHungry { item: String },
    NotForSale { item: String },
    OwnedAlready { item: String },
    NotGear { item: String },
    ShortOfGold { item: String, own_title: Option<String>, price: Points, gold: Points },
    SkillLocked { skill: String },
    SkillPassive { skill: String },
    SkillNeedsBoss { skill: String },
    SkillInEffect { skill: String },
    NotHurt { skill: String },
    ShortOfMana { skill: String, cost: Points, mana: Points },
    BossFrozen,
    BossNotOpen { boss: String, days: u32 },
    InAFight,
    NoFight,
    Camp(CampRefusal),
}

impl From<CampRefusal> for HeroRefusal {
    fn from(refusal: CampRefusal) -> Self {
        Self::Camp(refusal)
    }
}
