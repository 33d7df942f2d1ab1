//! What the hero looks like with gear on.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Hero;
use super::catalogue::{self, CatalogueItem, Slot};
use super::looks::Looks;

/// All that a picture of the hero depends on.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Outfit {
    pub looks: Looks,
    pub gear: BTreeMap<Slot, String>,
}

impl Outfit {
    pub fn of_new_hero(looks: Looks) -> Self {
        Self { looks, ..Hero::new().outfit() }
    }

    /// Whether the looks and gear all exist, so that the outfit can be drawn.
    pub fn is_known(&self) -> bool {
        let fits = |(slot, id): (&Slot, &String)| catalogue::find(id).is_some_and(|item| item.slot() == Some(*slot));
        self.looks.unknown().is_none() && self.gear.iter().all(fits)
    }

    pub fn wearing(mut self, item: &CatalogueItem) -> Self {
        self.gear.extend(item.slot().map(|slot| (slot, item.id.clone())));
        self
    }
}

impl Hero {
    /// Race, skin, hair and eyes.
    pub fn looks(&self) -> &Looks {
        &self.looks
    }

    #[doc(hidden)]
    pub fn equipped(&self, slot: Slot) -> Option<&'static CatalogueItem> {
        self.rules().item(self.equipped.get(&slot)?)
    }

    /// What is shown in the place of the equipped piece.
    #[doc(hidden)]
    pub fn guise(&self, slot: Slot) -> Option<&'static CatalogueItem> {
        catalogue::find(self.guises.get(&slot)?).filter(|item| self.can_wear(item))
    }

    #[doc(hidden)]
    pub fn can_wear(&self, item: &CatalogueItem) -> bool {
        self.owns(&item.id)
            || self.has_hat_by_rank(&item.id)
            || self.achievements().any(|achievement| achievement.look.as_ref() == Some(&item.id))
    }

    #[doc(hidden)]
    pub fn outfit(&self) -> Outfit {
        let worn = Slot::ALL.into_iter().filter_map(|slot| self.guise(slot).or(self.equipped(slot)));
        worn.fold(Outfit { looks: self.looks.clone(), gear: BTreeMap::new() }, Outfit::wearing)
    }
}
