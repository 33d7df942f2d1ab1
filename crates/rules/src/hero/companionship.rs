//! Hatching a companion, and what ticks do for it. Nothing here looks at a miss.

use chrono::NaiveDate;

use super::Hero;
use super::camp::things::Source;
use super::camp::{CAMP, CampChange, CampRefusal, Companions, trips};

impl Hero {
    #[doc(hidden)]
    pub fn companions(&self) -> &Companions {
        &self.companions
    }

    #[doc(hidden)]
    pub fn can_hatch(&self) -> bool {
        match self.companions.chosen() {
            None => self.record.ticks >= CAMP.ticks_to_hatch,
            Some(_) => self.companions.days_until_next_egg() == Some(0),
        }
    }

    #[doc(hidden)]
    pub fn ticks_until_companion_sets_out(&self) -> u32 {
        self.tuning().ticks_to_set_out.saturating_sub(self.companions.ticks_towards_trip())
    }

    /// `None` unless it is away.
    #[doc(hidden)]
    pub fn ticks_until_companion_returns(&self) -> Option<u32> {
        let left = self.tuning().ticks_to_return.saturating_sub(self.companions.ticks_towards_trip());
        (self.ticks_until_companion_sets_out() == 0).then_some(left)
    }

    pub(super) fn hatch(&self, kind: String, name: String) -> Result<CampChange, CampRefusal> {
        match self.can_hatch() {
            false => Err(CampRefusal::NoEgg),
            true if self.companions.has(&kind) || !CAMP.kinds.contains(&kind) => Err(CampRefusal::NoSuchCompanion),
            true => Ok(CampChange::Hatched { kind, name }),
        }
    }

    pub(super) fn own_kind(&self, kind: String) -> Result<String, CampRefusal> {
        if self.companions.has(&kind) { Ok(kind) } else { Err(CampRefusal::NoSuchCompanion) }
    }

    pub(super) fn choose_on_trip(&self, trip: u32, choice: usize) -> Result<CampChange, CampRefusal> {
        let is_offered =
            trip < self.companions.trips && trips::numbered(trip).is_some_and(|own| choice < own.choices.len());
        if is_offered { Ok(CampChange::ChoseOnTrip { trip, choice }) } else { Err(CampRefusal::NoSuchTrip) }
    }

    pub(super) fn companion_follows_tick(&mut self, day: NaiveDate) {
        if self.companions.is_new_day(day) {
            self.end_trip();
        }
        self.companions.count_tick(day);
        if self.ticks_until_companion_returns() == Some(0) {
            self.end_trip();
        }
    }

    /// The finds come at once, so reading about a trip earns nothing.
    pub(crate) fn end_trip(&mut self) {
        let Some(number) = self.companions.end_trip() else { return };
        self.camp.add_materials(self.tuning().materials_per_trip);
        self.camp.gain_from(&Source::Trip(number));
        // So the camp also grows for someone who has no gold to spare, or never opens the shop.
        let is_due = self.camp.days_with_nothing_new >= self.tuning().days_until_a_present;
        let present = is_due.then(|| self.things_to_buy().find(|(.., days)| *days == 0)).flatten();
        if let Some((thing, ..)) = present {
            self.camp.gain(&thing.id);
            self.companions.last_present = Some((number, thing.id.clone()));
        }
    }
}
