//! What can be asked of the hero, and whether the rules allow it.

use chrono::NaiveDate;

use super::catalogue::{self, Purpose, Slot, Ware};
use super::change::Change;
use super::dice::Dice;
use super::skills::{self, Effect, Skill};
use super::{Class, Hero, Looks, achievements, bosses};
use crate::error::excerpt;
use crate::points::Points;
use crate::text::{boss_name, item_name, skill_name, text};

/// A change to the hero. Items, skills, bosses and achievements go by their ids in `assets/hero/`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum HeroCommand {
    /// Free, at any time.
    SetLooks(Looks),
    /// Free, at any time.
    ChooseClass(Class),
    /// Wears the name of an achievement that is earned, or none.
    SetTitle(Option<String>),
    /// Puts on a piece of gear, in place of any other in its slot.
    Equip(String),
    /// Takes off a piece of gear.
    Unequip(String),
    /// Shows this piece in its slot, whatever is equipped there.
    WearLook(String),
    /// Shows what is equipped again.
    RemoveLook(String),
    /// From the market's stock or its daily offer. Gear that is owned is not bought again.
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
}

/// What a decision needs besides the hero.
pub(crate) struct Occasion {
    pub day: NaiveDate,
    /// The hero's own, for every day alike.
    pub dice: Dice,
    pub offer: Option<&'static Ware>,
    pub is_paused: bool,
}

/// The sentence that says why not.
type Allowed<T> = Result<T, String>;

fn known<T>(found: Option<T>, id: &str) -> Allowed<T> {
    found.ok_or_else(|| text!("error-unknown-id", id = excerpt(id)))
}

fn require(is_so: bool, refusal: impl FnOnce() -> String) -> Allowed<()> {
    if is_so { Ok(()) } else { Err(refusal()) }
}

impl Hero {
    pub(crate) fn decide(&self, command: HeroCommand, occasion: &Occasion) -> Allowed<Change> {
        Ok(match command {
            HeroCommand::SetLooks(looks) => {
                looks.unknown().map_or(Ok(()), |id| known(None, id))?;
                Change::Looks(looks)
            }
            HeroCommand::ChooseClass(class) => Change::Class(class),
            HeroCommand::SetTitle(title) => {
                let achievement = title.as_ref().map(|id| known(achievements::find(id), id)).transpose()?;
                require(achievement.is_none_or(|achievement| self.has_earned(achievement)), || {
                    text!("error-not-earned")
                })?;
                Change::Title(title)
            }
            HeroCommand::Equip(id) => Change::Equipped(slot_of(self.owned(&id)?)?, Some(id)),
            HeroCommand::Unequip(id) => Change::Equipped(self.slot_showing(&id, Self::equipped)?, None),
            HeroCommand::WearLook(id) => {
                let ware =
                    catalogue::find(&id).filter(|ware| self.can_wear(ware)).map_or_else(|| self.owned(&id), Ok)?;
                Change::Guise(slot_of(ware)?, Some(id))
            }
            HeroCommand::RemoveLook(id) => Change::Guise(self.slot_showing(&id, Self::guise)?, None),
            HeroCommand::Buy(id) => self.buy(known(catalogue::find(&id), &id)?, occasion)?,
            HeroCommand::Sell(item) => {
                let price = self.sale_price_of(self.owned(&item)?);
                Change::Sold {
                    price: price.ok_or_else(|| text!("error-not-for-selling", item = item_name(&item)))?,
                    item,
                }
            }
            HeroCommand::Eat(item) => {
                let Purpose::Food { heals } = self.owned(&item)?.purpose else {
                    return Err(text!("error-not-food", item = item_name(&item)));
                };
                require(self.health < self.max_health(), || text!("error-not-hungry", item = item_name(&item)))?;
                Change::Ate { item, heals: self.nourishment(heals) }
            }
            HeroCommand::Cast(id) => {
                let skill = known(skills::find(&id), &id)?;
                self.may_cast(skill, occasion.day)?;
                require(!occasion.is_paused || !skill.needs_a_boss(), || text!("error-boss-frozen"))?;
                Change::Cast { skill: id, mana: self.cost_of(skill) }
            }
            HeroCommand::Fight(id) => {
                let boss = known(bosses::find(&id), &id)?;
                let days = boss.opens.saturating_sub(self.record.days);
                require(days == 0, || text!("shelf-not-open", title = boss_name(&id), days = days))?;
                require(self.fight.is_none(), || text!("error-in-a-fight"))?;
                Change::Fight(self.challenge(boss, occasion.dice))
            }
            HeroCommand::Retreat => {
                Change::Retreat(self.fight().ok_or_else(|| text!("error-no-fight"))?.terms.boss.clone())
            }
        })
    }

    fn owned(&self, id: &str) -> Allowed<&'static Ware> {
        catalogue::find(id).filter(|_| self.owns(id)).ok_or_else(|| text!("error-not-owned", item = excerpt(id)))
    }

    fn slot_showing(&self, id: &str, shown: fn(&Self, Slot) -> Option<&'static Ware>) -> Allowed<Slot> {
        let slot = Slot::ALL.into_iter().find(|slot| shown(self, *slot).is_some_and(|ware| ware.id == id));
        slot.ok_or_else(|| text!("error-not-worn", item = excerpt(id)))
    }

    fn buy(&self, ware: &Ware, occasion: &Occasion) -> Allowed<Change> {
        let (name, price) = (item_name(&ware.id), self.asking_price(ware, occasion.offer));
        let price = price.ok_or_else(|| text!("error-not-for-sale", item = name.as_str()))?;
        require(ware.slot().is_none() || !self.owns(&ware.id), || text!("error-owned-already", item = name.as_str()))?;
        self.pay_for(ware.id.clone(), &name, price)
    }

    pub(crate) fn pay_for(&self, item: String, name: &str, price: Points) -> Allowed<Change> {
        require(self.gold >= price, || {
            text!("error-short-of-gold", item = name, price = price.floor(), gold = self.gold().floor())
        })?;
        Ok(Change::Bought { item, price })
    }

    pub(crate) fn may_cast(&self, skill: &Skill, day: NaiveDate) -> Allowed<()> {
        let (name, cost) = (skill_name(&skill.id), self.cost_of(skill));
        let refusal = |message: &'static str| || text!(message, skill = name.as_str());
        require(self.knows(skill), refusal("error-skill-locked"))?;
        require(!skill.is_passive(), refusal("error-skill-passive"))?;
        require(self.fight.is_some() || !skill.needs_a_boss(), refusal("error-skill-needs-boss"))?;
        require(!self.is_under(skill.effect, day), refusal("error-skill-in-effect"))?;
        require(
            !matches!(skill.effect, Effect::Heal(_)) || self.health < self.max_health(),
            refusal("error-skill-not-hurt"),
        )?;
        require(self.mana >= cost, || {
            text!("error-short-of-mana", skill = name.as_str(), cost = cost.floor(), mana = self.mana().floor())
        })
    }
}

fn slot_of(ware: &Ware) -> Allowed<Slot> {
    ware.slot().ok_or_else(|| text!("error-not-gear", item = item_name(&ware.id)))
}
