//! The user's changes to the hero, as the ledger stores them.
//!
//! Each was allowed when it was made, but an undo may later remove what it needed. A purchase or skill then still
//! counts, and its cost is owed. Using an item that is no longer owned does nothing.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::camp::CampChange;
use super::catalogue::{self, Slot};
use super::fight::FightTerms;
use super::quests::StoryChange;
use super::{Class, Hero, Looks};
use crate::points::Points;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Change {
    Looks(Looks),
    Class(Class),
    Title(Option<String>),
    Equipped(Slot, Option<String>),
    Guise(Slot, Option<String>),
    /// Bought an item, or one of the user's own rewards.
    Bought {
        item: String,
        price: Points,
    },
    Sold {
        item: String,
        price: Points,
    },
    Ate {
        item: String,
        heals: Points,
    },
    Cast {
        skill: String,
        mana: Points,
    },
    Fight(FightTerms),
    Retreat(String),
    Camp(CampChange),
    Story(StoryChange),
}

impl Change {
    /// The item that was bought, sold or eaten.
    pub fn item(&self) -> Option<&str> {
        match self {
            Self::Bought { item, .. } | Self::Sold { item, .. } | Self::Ate { item, .. } => Some(item),
            Self::Camp(change) => change.item(),
            _ => None,
        }
    }
}

impl Hero {
    #[doc(hidden)]
    pub fn apply(&mut self, change: &Change, day: NaiveDate) {
        match change {
            Change::Looks(looks) => self.looks = looks.clone(),
            Change::Class(class) => self.class = *class,
            Change::Title(title) => self.title = title.clone(),
            Change::Equipped(slot, None) => _ = self.equipped.remove(slot),
            Change::Equipped(slot, Some(item)) if self.owns(item) => {
                self.equipped.insert(*slot, item.clone());
                self.promote_by_attributes();
            }
            Change::Equipped(..) => {}
            Change::Guise(slot, None) => _ = self.guises.remove(slot),
            Change::Guise(slot, Some(item)) => _ = self.guises.insert(*slot, item.clone()),
            Change::Bought { item, price } => {
                self.gold -= *price;
                self.record.purchases += 1;
                catalogue::find(item).into_iter().for_each(|item| self.add_one(&item.id));
            }
            Change::Sold { item, price } => {
                if self.remove_one(item) {
                    self.gold += *price;
                }
            }
            Change::Ate { item, heals } => {
                if self.remove_one(item) {
                    self.heal(*heals);
                }
            }
            Change::Cast { skill, mana } => self
                .rules()
                .skills
                .iter()
                .filter(|known| known.id == *skill)
                .for_each(|skill| self.cast(skill, *mana, day)),
            Change::Fight(terms) => self.start_fight(terms, day),
            Change::Retreat(boss) => self.retreat(boss),
            Change::Camp(change) => self.change_camp(change, day),
            Change::Story(change) => self.follow_story(change),
        }
        // Taking off gear can lower Endurance, and so maximum mana.
        self.mana = self.mana.min(self.max_mana());
    }
}
