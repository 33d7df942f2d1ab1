//! What is for sale, and at what price.

use super::Hero;
use super::catalogue::{self, Ware};
use super::content::TUNING;
use super::dice::Dice;
use super::skills::Perk;
use crate::points::Points;

impl Hero {
    /// The fixed stock that has opened.
    pub(crate) fn stock(&self) -> impl Iterator<Item = &'static Ware> + use<> {
        let days = self.record.days;
        catalogue::all().iter().filter(move |ware| ware.stocked && ware.opens <= days)
    }

    pub(crate) fn next_in_stock(&self) -> Option<&'static Ware> {
        catalogue::all()
            .iter()
            .filter(|ware| ware.stocked && ware.opens > self.record.days)
            .min_by_key(|ware| ware.opens)
    }

    /// Ask the hero as the day began, so that it stays the same all day.
    pub(crate) fn offer(&self, day: Dice) -> Option<&'static Ware> {
        day.with("offer").pick(&self.findable().filter(|ware| !self.owns(&ware.id)).collect::<Vec<_>>())
    }

    pub(crate) fn price_of(&self, ware: &Ware, is_on_offer: bool) -> Option<Points> {
        let price = Points::whole(ware.price?).percent(if is_on_offer { TUNING.offer_percent } else { 100 });
        Some(price.percent(100 - self.perk(Perk::Prices)).rounded_down())
    }

    /// What it costs, if it is in stock or is today's offer.
    pub(crate) fn asking_price(&self, ware: &Ware, offer: Option<&Ware>) -> Option<Points> {
        let is_on_offer = offer == Some(ware);
        self.price_of(ware, is_on_offer).filter(|_| is_on_offer || self.stock().any(|stocked| stocked == ware))
    }

    pub(crate) fn sale_price_of(&self, ware: &Ware) -> Option<Points> {
        let price = Points::whole(ware.price?).percent(TUNING.sale_percent).percent(100 + self.perk(Perk::Sales));
        Some(price.rounded_down())
    }

    pub(crate) fn nourishment(&self, percent: i64) -> Points {
        self.max_health().percent(percent).percent(100 + self.perk(Perk::Food))
    }
}
