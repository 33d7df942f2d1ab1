//! Why a command about the camp is refused.

use crate::points::Points;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CampRefusal {
    NotOffered { thing: String },
    ShortOfGold { thing: String, price: Points, gold: Points },
    ShortOfMaterials { needed: i64, materials: i64 },
    StillBuilding { thing: String },
    NotInTheCamp,
    Full,
    NoDuplicates,
    CannotImprove { item: String },
    NoEgg,
    NoSuchCompanion,
    NoSuchTrip,
}
