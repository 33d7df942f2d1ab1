//! What can be asked of the hero, and whether the rules allow it.

use chrono::NaiveDate;

use super::camp::CampCommand;
use super::catalogue::{self, CatalogueItem, Purpose, Slot};
use super::change::Change;
use super::dice::Dice;
use super::skills::{self, Effect, Skill};
use super::{Class, Hero, HeroRefusal, Looks, achievements, bosses};
use crate::points::Points;

/// A change to the hero. Items, skills, bosses and achievements go by their ids in `assets/hero/`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HeroCommand {
    /// Changes the hero's looks. Free, at any time.
    SetLooks(Looks),
    /// Changes the hero's class. Free, at any time.
    ChooseClass(Class),
    /// Uses an earned achievement's name as the hero's title, or clears the title.
    SetTitle(Option<String>),
    /// Puts on a piece of gear, in place of any other in its slot.
    Equip(String),
    /// Takes off a piece of gear.
    Unequip(String),
    /// Shows this piece in its slot, whatever is equipped there.
    WearLook(String),
    /// Shows what is equipped again.
    RemoveLook(String),
    /// Buys from the market's stock or its daily offer. Gear that is already owned is refused.
    Buy(String),
    /// Sells one of an item.
    Sell(String),
    /// Eats food, to heal. Refused at full health.
    Eat(String),
    /// Uses a skill, for mana.
    Cast(String),
    /// Starts a fight with a boss.
    Fight(String),
    /// Ends the fight, at no cost. The boss recovers.
    Retreat,
    #[doc(hidden)]
    Camp(CampCommand),
}

/// What deciding a command needs to know, besides the hero.
pub struct CommandContext {
    pub day: NaiveDate,
    /// The hero's dice, which are the same on every day.
    pub dice: Dice,
    pub offer: Option<&'static CatalogueItem>,
    pub is_paused: bool,
}

type Allowed<T> = Result<T, HeroRefusal>;

fn known<T>(found: Option<T>, id: &str) -> Allowed<T> {
    found.ok_or_else(|| HeroRefusal::UnknownId { id: id.into() })
}

fn require(is_so: bool, refusal: impl FnOnce() -> HeroRefusal) -> Allowed<()> {
    if is_so { Ok(()) } else { Err(refusal()) }
}

impl Hero {
    #[doc(hidden)]
    pub fn decide(&self, command: HeroCommand, occasion: &CommandContext) -> Allowed<Change> {
        Ok(match command {
            HeroCommand::SetLooks(looks) => {
                looks.unknown().map_or(Ok(()), |id| known(None, id))?;
                Change::Looks(looks)
            }
            HeroCommand::ChooseClass(class) => Change::Class(class),
            HeroCommand::SetTitle(title) => {
                let achievement = title.as_ref().map(|id| known(achievements::find(id), id)).transpose()?;
                require(achievement.is_none_or(|achievement| self.has_earned(achievement)), || {
                    HeroRefusal::TitleNotEarned
                })?;
                Change::Title(title)
            }
            HeroCommand::Equip(id) => Change::Equipped(slot_of(self.owned(&id)?)?, Some(id)),
            HeroCommand::Unequip(id) => Change::Equipped(self.slot_showing(&id, Self::equipped)?, None),
            HeroCommand::WearLook(id) => {
                let item =
                    catalogue::find(&id).filter(|item| self.can_wear(item)).map_or_else(|| self.owned(&id), Ok)?;
                Change::Guise(slot_of(item)?, Some(id))
            }
            HeroCommand::RemoveLook(id) => Change::Guise(self.slot_showing(&id, Self::guise)?, None),
            HeroCommand::Buy(id) => self.buy(known(catalogue::find(&id), &id)?, occasion)?,
            HeroCommand::Sell(item) => {
                let price = self.sale_price_of(self.owned(&item)?);
                Change::Sold { price: price.ok_or_else(|| HeroRefusal::NotForSelling { item: item.clone() })?, item }
            }
            HeroCommand::Eat(item) => {
                let Purpose::Food { heals } = self.owned(&item)?.purpose else {
                    return Err(HeroRefusal::NotFood { item });
                };
                require(self.health < self.max_health(), || HeroRefusal::NotHungry { item: item.clone() })?;
                Change::Ate { item, heals: self.food_healing(heals) }
            }
            HeroCommand::Cast(id) => {
                let skill = known(skills::find(&id), &id)?;
                self.may_cast(skill, occasion.day)?;
                require(!occasion.is_paused || !skill.needs_a_boss(), || HeroRefusal::BossFrozen)?;
                Change::Cast { skill: id, mana: self.cost_of(skill) }
            }
            HeroCommand::Fight(id) => {
                let boss = known(bosses::find(&id), &id)?;
                let days = boss.opens.saturating_sub(self.record.days);
                require(self.has_heard_of(boss), || HeroRefusal::UnknownId { id: id.clone() })?;
                require(days == 0, || HeroRefusal::BossNotOpen { boss: id, days })?;
                require(self.fight.is_none(), || HeroRefusal::InAFight)?;
                Change::Fight(self.challenge(boss, occasion.dice))
            }
            HeroCommand::Retreat => Change::Retreat(self.fight().ok_or(HeroRefusal::NoFight)?.terms.boss.clone()),
            HeroCommand::Camp(command) => Change::Camp(self.decide_for_camp(command)?),
        })
    }

    fn owned(&self, id: &str) -> Allowed<&'static CatalogueItem> {
        catalogue::find(id).filter(|_| self.owns(id)).ok_or_else(|| HeroRefusal::NotOwned { item: id.into() })
    }

    fn slot_showing(&self, id: &str, shown: fn(&Self, Slot) -> Option<&'static CatalogueItem>) -> Allowed<Slot> {
        let slot = Slot::ALL.into_iter().find(|slot| shown(self, *slot).is_some_and(|item| item.id == id));
        slot.ok_or_else(|| HeroRefusal::NotWorn { item: id.into() })
    }

    fn buy(&self, item: &CatalogueItem, occasion: &CommandContext) -> Allowed<Change> {
        let id = item.id.clone();
        match self.asking_price(item, occasion.offer) {
            None => Err(HeroRefusal::NotForSale { item: id }),
            Some(_) if item.slot().is_some() && self.owns(&id) => Err(HeroRefusal::OwnedAlready { item: id }),
            Some(price) => self.pay_for(id, None, price),
        }
    }

    /// Checks that the hero can afford a purchase. `own_title` is set for one of the user's own rewards.
    #[doc(hidden)]
    pub fn pay_for(&self, item: String, own_title: Option<String>, price: Points) -> Allowed<Change> {
        match self.gold >= price {
            true => Ok(Change::Bought { item, price }),
            false => Err(HeroRefusal::ShortOfGold { item, own_title, price, gold: self.gold() }),
        }
    }

    #[doc(hidden)]
    pub fn may_cast(&self, wanted: &Skill, day: NaiveDate) -> Allowed<()> {
        let (skill, cost) = (wanted.id.clone(), self.cost_of(wanted));
        Err(match wanted.effect {
            _ if !self.knows(wanted) => HeroRefusal::SkillLocked { skill },
            _ if wanted.is_passive() => HeroRefusal::SkillPassive { skill },
            _ if self.fight.is_none() && wanted.needs_a_boss() => HeroRefusal::SkillNeedsBoss { skill },
            effect if self.is_under(effect, day) => HeroRefusal::SkillInEffect { skill },
            Effect::Heal(_) if self.health >= self.max_health() => HeroRefusal::NotHurt { skill },
            _ if self.mana < cost => HeroRefusal::ShortOfMana { skill, cost, mana: self.mana() },
            _ => return Ok(()),
        })
    }
}

fn slot_of(item: &CatalogueItem) -> Allowed<Slot> {
    item.slot().ok_or_else(|| HeroRefusal::NotGear { item: item.id.clone() })
}
