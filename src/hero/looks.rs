//! What the hero looks like, and what they wear.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::catalogue::{self, Slot, Ware};
use super::{Hero, races};

/// A hero's body. Each field is an id from `assets/hero/looks.json` or `races.json`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Looks {
    /// Such as `elf`. It brings a small perk.
    pub race: String,
    /// The skin's colour.
    pub skin: String,
    /// The hair's style.
    pub hair: String,
    /// The hair's colour.
    pub hair_colour: String,
    /// The eyes' colour.
    pub eyes: String,
}

#[derive(Debug, Default, Deserialize)]
pub(crate) struct Wardrobe {
    pub skin: Vec<String>,
    pub hair: Vec<String>,
    pub hair_colour: Vec<String>,
    pub eyes: Vec<String>,
}

pub(crate) static WARDROBE: LazyLock<Wardrobe> =
    LazyLock::new(|| serde_json::from_str(include_str!("../../assets/hero/looks.json")).unwrap_or_default());

/// All that a picture of the hero depends on.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Outfit {
    pub looks: Looks,
    pub gear: BTreeMap<Slot, String>,
}

impl Default for Looks {
    fn default() -> Self {
        let [race, skin, hair, hair_colour, eyes] = ["human", "peach", "tousled", "copper", "green"].map(str::to_owned);
        Self { race, skin, hair, hair_colour, eyes }
    }
}

impl Looks {
    /// The first choice that the wardrobe does not have.
    pub(super) fn unknown(&self) -> Option<&str> {
        let Wardrobe { skin, hair, hair_colour, eyes } = &*WARDROBE;
        let choices = [(&self.skin, skin), (&self.hair, hair), (&self.hair_colour, hair_colour), (&self.eyes, eyes)];
        let unknown =
            choices.into_iter().find(|(chosen, all)| !all.contains(chosen)).map(|(chosen, _)| chosen.as_str());
        unknown.or(races::find(&self.race).is_none().then_some(&self.race))
    }
}

impl Outfit {
    pub fn of_new_hero(looks: Looks) -> Self {
        Self { looks, ..Hero::new().outfit() }
    }

    /// Whether all of it can be drawn.
    pub fn is_known(&self) -> bool {
        let fits = |(slot, id): (&Slot, &String)| catalogue::find(id).is_some_and(|ware| ware.slot() == Some(*slot));
        self.looks.unknown().is_none() && self.gear.iter().all(fits)
    }

    pub fn wearing(mut self, ware: &Ware) -> Self {
        self.gear.extend(ware.slot().map(|slot| (slot, ware.id.clone())));
        self
    }
}

impl Hero {
    /// Race, skin, hair and eyes.
    pub fn looks(&self) -> &Looks {
        &self.looks
    }

    pub(crate) fn equipped(&self, slot: Slot) -> Option<&'static Ware> {
        catalogue::find(self.equipped.get(&slot)?)
    }

    /// What is shown in the place of the equipped piece.
    pub(crate) fn guise(&self, slot: Slot) -> Option<&'static Ware> {
        catalogue::find(self.guises.get(&slot)?).filter(|ware| self.can_wear(ware))
    }

    pub(crate) fn can_wear(&self, ware: &Ware) -> bool {
        self.owns(&ware.id) || self.achievements().any(|achievement| achievement.look.as_ref() == Some(&ware.id))
    }

    pub(crate) fn outfit(&self) -> Outfit {
        let worn = Slot::ALL.into_iter().filter_map(|slot| self.guise(slot).or(self.equipped(slot)));
        worn.fold(Outfit { looks: self.looks.clone(), gear: BTreeMap::new() }, Outfit::wearing)
    }
}
