//! Turning duplicate gear into materials, and improving gear with them.

use super::camp::{CAMP, CampChange, CampRefusal};
use super::catalogue::{self, CatalogueItem};
use super::{Attribute, Hero, HeroRefusal};

impl Hero {
    pub(super) fn check_materials(&self, needed: i64) -> Result<(), CampRefusal> {
        let materials = self.camp.materials();
        if materials >= needed { Ok(()) } else { Err(CampRefusal::ShortOfMaterials { needed, materials }) }
    }

    /// Each piece of gear beyond the first of its kind, with the materials that it would give.
    #[doc(hidden)]
    pub fn duplicates(&self) -> Vec<(String, i64)> {
        let each = |(id, count): (&String, &usize)| {
            let materials = CAMP.materials_for_a_duplicate[catalogue::find(id)?.rarity()? as usize];
            Some(std::iter::repeat_n((id.clone(), materials), count.saturating_sub(1)))
        };
        self.inventory.iter().filter_map(each).flatten().collect()
    }

    pub(super) fn salvage(&self) -> Result<CampChange, CampRefusal> {
        Some(self.duplicates()).filter(|all| !all.is_empty()).map(CampChange::Salvaged).ok_or(CampRefusal::NoDuplicates)
    }

    /// It never takes the last one, even if an undo has taken the duplicate.
    pub(super) fn salvage_one(&mut self, item: &str, materials: i64) {
        if self.count_of(item) > 1 && self.remove_one(item) {
            self.camp.add_materials(materials);
        }
    }

    #[doc(hidden)]
    pub fn improvements_of(&self, item: &CatalogueItem) -> u32 {
        self.improvements.get(&item.id).copied().unwrap_or(0)
    }

    /// The points that this piece gives this hero. Each improvement adds one to its main attribute.
    #[doc(hidden)]
    pub fn points_from(&self, item: &CatalogueItem, attribute: Attribute) -> u32 {
        let improvements = self.improvements_of(item);
        let is_improved = improvements > 0 && item.main_attribute() == Some(attribute);
        item.points(attribute) + if is_improved { improvements } else { 0 }
    }

    /// The materials that the next improvement takes, if the hero owns the piece and it can have one.
    #[doc(hidden)]
    pub fn cost_to_improve(&self, item: &CatalogueItem) -> Option<i64> {
        let level = self.improvements_of(item) + 1;
        let is_possible = self.owns(&item.id) && item.main_attribute().is_some() && level <= CAMP.most_improvements;
        item.rarity()
            .filter(|_| is_possible)
            .map(|rarity| CAMP.materials_to_improve[rarity as usize] * i64::from(level))
    }

    pub(super) fn improve(&self, id: String) -> Result<CampChange, HeroRefusal> {
        let item = catalogue::find(&id).ok_or_else(|| HeroRefusal::UnknownId { id: id.clone() })?;
        let materials = self.cost_to_improve(item).ok_or_else(|| CampRefusal::CannotImprove { item: id.clone() })?;
        self.check_materials(materials)?;
        Ok(CampChange::Improved { item: id, level: self.improvements_of(item) + 1, materials })
    }

    pub(super) fn improve_to(&mut self, item: &str, level: u32, materials: i64) {
        if self.owns(item) && level == self.improvements.get(item).map_or(1, |before| before + 1) {
            self.improvements.insert(item.to_owned(), level);
            self.camp.add_materials(-materials);
            self.promote_by_attributes();
        }
    }
}
