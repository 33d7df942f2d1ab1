//! What the user chose for the hero, as the ledger keeps it.
//!
//! Each was allowed when it was made. An undo may since have taken away what it needed: then a purchase or a skill
//! stands and its cost is owed, and what was done with a drop that is gone did not happen.

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::catalogue::{self, Slot};
use super::fight::Challenge;
use super::{Class, Hero, Looks, skills};
use crate::points::Points;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Change {
    Looks(Looks),
    Class(Class),
    Title(Option<String>),
    Equipped(Slot, Option<String>),
    Guise(Slot, Option<String>),
    /// An item, or one of the user's own rewards.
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
    Fight(Challenge),
    Retreat(String),
}

impl Change {
    /// What it bought, sold or ate.
    pub fn item(&self) -> Option<&str> {
        match self {
            Self::Bought { item, .. } | Self::Sold { item, .. } | Self::Ate { item, .. } => Some(item),
            _ => None,
        }
    }
}

impl Hero {
    pub(crate) fn apply(&mut self, change: &Change, day: NaiveDate) {
        match change {
            Change::Looks(looks) => self.looks = looks.clone(),
            Change::Class(class) => self.class = *class,
            Change::Title(title) => self.title = title.clone(),
            Change::Equipped(slot, None) => _ = self.equipped.remove(slot),
            Change::Equipped(slot, Some(item)) if self.owns(item) => _ = self.equipped.insert(*slot, item.clone()),
            Change::Equipped(..) => {}
            Change::Guise(slot, None) => _ = self.guises.remove(slot),
            Change::Guise(slot, Some(item)) => _ = self.guises.insert(*slot, item.clone()),
            Change::Bought { item, price } => {
                self.gold -= *price;
                self.record.purchases += 1;
                catalogue::find(item).into_iter().for_each(|ware| self.stow(&ware.id));
            }
            Change::Sold { item, price } => {
                if self.part_with(item) {
                    self.gold += *price;
                }
            }
            Change::Ate { item, heals } => {
                if self.part_with(item) {
                    self.heal(*heals);
                }
            }
            Change::Cast { skill, mana } => {
                skills::find(skill).into_iter().for_each(|skill| self.cast(skill, *mana, day))
            }
            Change::Fight(terms) => self.start_fight(terms, day),
            Change::Retreat(boss) => self.retreat(boss),
        }
        // Endurance may have come off with a piece of gear.
        self.mana = self.mana.min(self.max_mana());
    }
}
