//! Saves gold towards the party's reward, and gives back what is not spent.

use rules::error::Result;
use rules::ledger::{Entry, Saving};
use rules::party::{Body, Goal, PartyRefusal, RecordKind};
use rules::planner::validate;
use rules::points::Points;
use uuid::Uuid;

use super::member::{Changed, Member};
use crate::treats::checked_price;

impl Member<'_, '_> {
    pub fn goals(&self) -> Result<Vec<Goal>> {
        Ok(Goal::all(&self.records.all_of(&RecordKind::OF_SAVINGS)?, &self.roster))
    }

    fn open_goal(&self) -> Result<Option<Goal>> {
        Ok(self.goals()?.into_iter().find(|goal| goal.ended_on.is_none()))
    }

    pub fn name_goal(&self, title: &str, price: u32, changed: &mut Changed) -> Result<()> {
        let (title, price) = (validate::title(title)?, checked_price(price)?);
        match self.open_goal()? {
            Some(goal) => Err(PartyRefusal::HasAGoal { title: goal.title }.into()),
            None => self.say(Body::Goal { id: Uuid::new_v4().to_string(), title, price }, changed),
        }
    }

    /// Gives this much, or as much as is still missing.
    pub fn save_gold(&self, gold: u32, changed: &mut Changed) -> Result<()> {
        let (goal, purse) = (self.open_goal()?.ok_or(PartyRefusal::NoGoal)?, self.own.ledger_state()?.hero.gold());
        let (id, gold) = (Uuid::new_v4().to_string(), checked_price(gold)?.min(goal.missing()));
        if gold == Points::ZERO {
            return Err(PartyRefusal::GoalReached { title: goal.title }.into());
        }
        if gold > purse {
            return Err(PartyRefusal::ShortOfGold { gold: purse }.into());
        }
        self.own.record(self.own.day(), &Entry::Saved(Saving { id: id.clone(), goal: goal.id.clone(), gold }))?;
        self.say(Body::Gift { id, goal: goal.id, gold }, changed)
    }

    pub fn end_goal(&self, is_enjoyed: bool, changed: &mut Changed) -> Result<()> {
        let goal = self.open_goal()?.ok_or(PartyRefusal::NoGoal)?;
        if is_enjoyed && goal.missing() > Points::ZERO {
            return Err(PartyRefusal::GoalNotReached { missing: goal.missing(), title: goal.title }.into());
        }
        let gifts = goal.gifts.into_iter().filter(|_| is_enjoyed).map(|(id, ..)| id).collect();
        self.say(Body::GoalEnded { goal: goal.id, gifts }, changed)
    }

    pub fn settle_savings(&self) -> Result<()> {
        let open = self.own.store.open_savings()?;
        let goals = if open.is_empty() { Vec::new() } else { self.goals()? };
        for saving in open {
            if let Some(goal) = goals.iter().find(|goal| goal.id == saving.goal && goal.ended_on.is_some()) {
                self.own.settle(&saving, (saving.gold - goal.spent_of(&saving.id)).max(Points::ZERO))?;
            }
        }
        Ok(())
    }
}
