//! Buying, building and placing things in the camp.

use chrono::NaiveDate;

use super::camp::layout::{MOST_PIECES, within_the_meadow};
use super::camp::things::{self, Source, Thing};
use super::camp::{Camp, CampChange, CampCommand, CampRefusal, Pennant, Piece, Site};
use super::{Hero, HeroRefusal};
use crate::points::Points;

impl Hero {
    #[doc(hidden)]
    pub fn camp(&self) -> &Camp {
        &self.camp
    }

    /// The things in the shop that are not owned, each with its price and the days with a tick until it goes on sale.
    #[doc(hidden)]
    pub fn things_to_buy(&self) -> impl DoubleEndedIterator<Item = (&'static Thing, Points, u32)> {
        self.camp.things().filter_map(|(thing, is_owned)| match thing.from {
            Source::Shop { price, opens } if !is_owned => {
                Some((thing, Points::whole(price), opens.saturating_sub(self.record.days)))
            }
            _ => None,
        })
    }

    /// The buildings that are neither built nor begun, each with whether the one before it is finished.
    #[doc(hidden)]
    pub fn things_to_build(&self) -> impl Iterator<Item = (&'static Thing, bool)> {
        let is_built = |id: &str| things::find(id).is_some_and(|thing| self.camp.owns(thing));
        let open = self.camp.things().filter(|(thing, is_owned)| !is_owned && !self.camp.is_building(&thing.id));
        open.filter_map(move |(thing, _)| Some((thing, thing.plan()?.after.as_deref().is_none_or(is_built))))
    }

    pub(super) fn decide_for_camp(&self, command: CampCommand) -> Result<CampChange, HeroRefusal> {
        let layout = &self.camp.layout;
        Ok(match command {
            CampCommand::Buy(id) => self.buy_thing(id)?,
            CampCommand::Build(id) => self.build(id)?,
            CampCommand::PutOut(piece) if !self.camp.has(&piece) => return Err(CampRefusal::NotInTheCamp.into()),
            CampCommand::PutOut(_) if layout.pieces().len() >= MOST_PIECES => return Err(CampRefusal::Full.into()),
            CampCommand::PutOut(piece) => CampChange::Placed(piece, None),
            CampCommand::Move(piece, (right, forward)) => {
                let (x, y) = layout.spot_of(&piece).ok_or(CampRefusal::NotInTheCamp)?;
                CampChange::Placed(piece, Some(within_the_meadow((x.saturating_add(right), y.saturating_add(forward)))))
            }
            CampCommand::PutAway(piece) => CampChange::PutAway(piece),
            CampCommand::Salvage => self.salvage()?,
            CampCommand::Improve(item) => self.improve(item)?,
            CampCommand::Hatch { kind, name } => self.hatch(kind, name)?,
            CampCommand::Rename { kind, name } => CampChange::Renamed { kind: self.own_kind(kind)?, name },
            CampCommand::ChooseCompanion(kind) => CampChange::ChoseCompanion(self.own_kind(kind)?),
            CampCommand::ReadTrips => {
                CampChange::ReadTrip(self.companions.trips.checked_sub(1).ok_or(CampRefusal::NoSuchTrip)?)
            }
            CampCommand::ChooseOnTrip { trip, choice } => self.choose_on_trip(trip, choice)?,
        })
    }

    fn check_purse(&self, thing: &str, price: Points) -> Result<(), CampRefusal> {
        if self.gold >= price {
            Ok(())
        } else {
            Err(CampRefusal::ShortOfGold { thing: thing.into(), price, gold: self.gold() })
        }
    }

    fn buy_thing(&self, id: String) -> Result<CampChange, HeroRefusal> {
        let Some((_, price, 0)) = self.things_to_buy().find(|(thing, ..)| thing.id == id) else {
            return Err(not_offered(id));
        };
        self.check_purse(&id, price)?;
        Ok(CampChange::Bought { thing: id, price })
    }

    fn build(&self, id: String) -> Result<CampChange, HeroRefusal> {
        let offered = self.things_to_build().find(|(thing, is_open)| *is_open && thing.id == id);
        let Some(plan) = offered.and_then(|(thing, _)| thing.plan()) else { return Err(not_offered(id)) };
        if let Some(site) = self.camp.site() {
            return Err(CampRefusal::StillBuilding { thing: site.thing.clone() }.into());
        }
        let price = Points::whole(plan.price);
        self.check_purse(&id, price)?;
        self.check_materials(plan.materials)?;
        Ok(CampChange::Began { thing: id, price, materials: plan.materials, days: plan.days })
    }

    pub(super) fn change_camp(&mut self, change: &CampChange, day: NaiveDate) {
        match change {
            CampChange::Bought { thing, price } => {
                if self.camp.gain(thing) {
                    self.gold -= *price;
                }
            }
            CampChange::Began { thing, price, materials, days } => {
                if self.camp.begin(Site { thing: thing.clone(), days_left: *days }) {
                    self.gold -= *price;
                    self.camp.add_materials(-materials);
                }
            }
            CampChange::Placed(piece, spot) if self.camp.has(piece) => self.camp.layout.pin(piece, *spot),
            CampChange::Placed(..) => {}
            CampChange::PutAway(piece) => self.camp.layout.put_away(piece),
            CampChange::Salvaged(items) => {
                items.iter().for_each(|(item, materials)| self.salvage_one(item, *materials))
            }
            CampChange::Improved { item, level, materials } => self.improve_to(item, *level, *materials),
            CampChange::Hatched { kind, name } => self.companions.hatch(kind, name),
            CampChange::Renamed { kind, name } => self.companions.rename(kind, name),
            CampChange::ChoseCompanion(kind) => self.companions.choose(kind),
            CampChange::ReadTrip(trip) => self.companions.trips_read = trip.saturating_add(1),
            CampChange::ChoseOnTrip { trip, choice } => _ = self.companions.choices.entry(*trip).or_insert(*choice),
            CampChange::Focused { minutes, strikes, .. } => {
                self.quests.iter_mut().for_each(|quest| quest.count_focus(*minutes));
                self.strike_with_focus(if *strikes { *minutes } else { 0 }, day);
            }
        }
    }

    pub(crate) fn finish_list(&mut self, pennant: &Pennant) {
        self.camp.gain_pennant(pennant);
    }

    /// The UUIDs of the habits that have a plant.
    #[doc(hidden)]
    pub fn planted_habits(&self) -> impl Iterator<Item = &str> {
        let pieces = self.camp.layout.pieces().iter();
        pieces.filter_map(|placed| if let Piece::Plant(habit) = &placed.piece { Some(habit.as_str()) } else { None })
    }
}

fn not_offered(id: String) -> HeroRefusal {
    if things::find(&id).is_some() {
        CampRefusal::NotOffered { thing: id }.into()
    } else {
        HeroRefusal::UnknownId { id }
    }
}
