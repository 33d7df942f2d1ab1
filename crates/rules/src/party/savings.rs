//! The real reward that a party saves gold for.

use chrono::NaiveDate;

use super::record::{Body, MemberId, Record};
use super::roster::Roster;
use crate::points::Points;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Goal {
    pub id: String,
    pub title: String,
    pub price: Points,
    /// Each gift's id, giver and gold. While the goal is open, those of the present members. Then those that paid for it.
    pub gifts: Vec<(String, MemberId, Points)>,
    pub ended_on: Option<NaiveDate>,
}

impl Goal {
    /// Every goal, oldest first. The party saves for the first that has not ended.
    pub fn all(records: &[Record], roster: &Roster) -> Vec<Self> {
        let counted = || records.iter().filter(|record| roster.counts(record));
        let mut goals = Vec::<Self>::new();
        for record in counted() {
            if let Body::Goal { id, title, price } = &record.body
                && goals.iter().all(|goal| goal.id != *id)
            {
                goals.push(Self {
                    id: id.clone(),
                    title: title.clone(),
                    price: *price,
                    gifts: Vec::new(),
                    ended_on: None,
                });
            }
        }
        for record in counted() {
            if let Body::Gift { id, goal, gold } = &record.body
                && let Some(goal) = goals.iter_mut().rfind(|own| own.id == *goal)
            {
                goal.gifts.push((id.clone(), record.author.clone(), *gold));
            }
        }
        for record in counted() {
            if let Body::GoalEnded { goal, gifts } = &record.body
                && let Some(goal) = goals.iter_mut().rfind(|own| own.id == *goal && own.ended_on.is_none())
            {
                let mut ended = Self { ended_on: Some(record.day), ..goal.clone() };
                ended.gifts.retain(|(id, ..)| gifts.contains(id));
                // Its gifts may still be on their way.
                if gifts.is_empty() || ended.missing() == Points::ZERO {
                    *goal = ended;
                }
            }
        }
        for goal in goals.iter_mut().filter(|goal| goal.ended_on.is_none()) {
            goal.gifts.retain(|(_, giver, _)| roster.present().any(|member| member.id == *giver));
        }
        goals
    }

    pub fn saved(&self) -> Points {
        self.gifts.iter().map(|(.., gold)| *gold).sum()
    }

    pub fn missing(&self) -> Points {
        (self.price - self.saved()).max(Points::ZERO)
    }

    pub fn was_enjoyed(&self) -> bool {
        self.ended_on.is_some() && !self.gifts.is_empty()
    }

    /// How much of this gift went towards the price. If two gave the last gold while apart, the later gets theirs back.
    pub fn spent_of(&self, gift: &str) -> Points {
        let before: Points = self.gifts.iter().take_while(|(id, ..)| id != gift).map(|(.., gold)| *gold).sum();
        let own = self.gifts.iter().find(|(id, ..)| id == gift).map(|(.., gold)| *gold);
        own.unwrap_or_default().min((self.price - before).max(Points::ZERO))
    }
}
