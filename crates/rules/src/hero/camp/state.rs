//! What the camp holds.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::layout::{Layout, Piece};
use super::things::{self, Source, Thing};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Camp {
    /// The things' numbers, which take far less room than their ids.
    owned: BTreeSet<usize>,
    pub layout: Layout,
    /// Only the first is worked on. There are more only after an undo, or if two devices each began one.
    sites: Vec<Site>,
    /// The colour of each list that was finished, by its name.
    pennants: BTreeMap<String, String>,
    /// Negative when materials are owed.
    materials: i64,
    /// The days with a tick since a thing was last gained.
    pub(crate) days_with_nothing_new: u32,
}

/// A building that has been paid for and is not finished.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Site {
    pub thing: String,
    pub days_left: u32,
}

/// What a finished list leaves in the camp.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pennant {
    pub name: String,
    pub colour: String,
}

impl Camp {
    pub fn materials(&self) -> i64 {
        self.materials.max(0)
    }

    pub fn owns(&self, thing: &Thing) -> bool {
        thing.from == Source::Start || things::number_of(&thing.id).is_some_and(|number| self.owned.contains(&number))
    }

    /// Each thing that there is, and whether it is owned.
    pub fn things(&self) -> impl DoubleEndedIterator<Item = (&'static Thing, bool)> {
        let is_owned = |number, thing: &Thing| thing.from == Source::Start || self.owned.contains(&number);
        things::all().iter().enumerate().map(move |(number, thing)| (thing, is_owned(number, thing)))
    }

    pub fn owned(&self) -> impl DoubleEndedIterator<Item = &'static Thing> {
        self.things().filter_map(|(thing, is_owned)| is_owned.then_some(thing))
    }

    pub fn gained_since(&self, before: &Self) -> impl Iterator<Item = &'static Thing> + use<> {
        let numbers: Vec<_> = self.owned.difference(&before.owned).copied().collect();
        numbers.into_iter().filter_map(|number| things::all().get(number))
    }

    pub fn site(&self) -> Option<&Site> {
        self.sites.first()
    }

    pub fn is_building(&self, id: &str) -> bool {
        self.sites.iter().any(|site| site.thing == id)
    }

    pub fn pennants(&self) -> &BTreeMap<String, String> {
        &self.pennants
    }

    /// Whether the user may put this piece out. Any habit may have a plant.
    pub fn has(&self, piece: &Piece) -> bool {
        match piece {
            Piece::Thing(id) => self.is_building(id) || things::find(id).is_some_and(|thing| self.owns(thing)),
            Piece::Plant(_) => true,
            Piece::Pennant(list) => self.pennants.contains_key(list),
        }
    }

    pub(crate) fn add_materials(&mut self, materials: i64) {
        self.materials += materials;
    }

    /// Returns whether it is new.
    pub(crate) fn gain(&mut self, id: &str) -> bool {
        let is_new = things::number_of(id).is_some_and(|number| self.owned.insert(number));
        if is_new {
            self.days_with_nothing_new = 0;
            self.layout.add(Piece::Thing(id.to_owned()));
        }
        is_new
    }

    pub(crate) fn gain_from(&mut self, source: &Source) {
        things::all().iter().filter(|thing| thing.from == *source).for_each(|thing| _ = self.gain(&thing.id));
    }

    pub(crate) fn gain_pennant(&mut self, Pennant { name, colour }: &Pennant) {
        if self.pennants.insert(name.clone(), colour.clone()).is_none() {
            self.layout.add(Piece::Pennant(name.clone()));
        }
    }

    /// Returns whether it was neither built nor begun before.
    pub(crate) fn begin(&mut self, site: Site) -> bool {
        let piece = Piece::Thing(site.thing.clone());
        let is_new = things::find(&site.thing).is_some() && !self.has(&piece);
        if is_new {
            self.sites.push(site);
            self.layout.add(piece);
        }
        is_new
    }

    pub(crate) fn work_a_day(&mut self) {
        self.days_with_nothing_new += 1;
        let Some(site) = self.sites.first_mut() else { return };
        site.days_left = site.days_left.saturating_sub(1);
        if site.days_left == 0 {
            let finished = self.sites.remove(0);
            self.gain(&finished.thing);
        }
    }
}
