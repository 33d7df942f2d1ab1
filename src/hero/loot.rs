//! What ticks and bosses drop. Nothing is random: the same hero, task and day always find the same thing.

use serde::{Deserialize, Serialize};

use super::catalogue::{self, Rarity, Ware};
use super::content::TUNING;
use super::dice::Dice;
use super::skills::Perk;
use super::{Attribute, Hero};

/// What a tick found. It is kept with the tick, so that undoing another does not change it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Find {
    pub item: String,
    /// It came from a long dry run, and not from luck.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub was_due: bool,
}

impl Hero {
    /// In hundred-thousandths.
    pub(crate) fn chance_to_find(&self) -> i64 {
        let keener = TUNING.finds_percent_per_perception * i64::from(self.points(Attribute::Perception));
        TUNING.finds_per_thousand_ticks * (100 + keener + self.perk(Perk::Finds))
    }

    /// Ask the hero as the day began, so that the order of its ticks makes no difference. A drop that is due comes
    /// with whichever tick is first, and is the same for all of them.
    pub(crate) fn find(&self, day: Dice, task: i64) -> Option<Find> {
        let of_task = day.with(task.to_le_bytes());
        let is_lucky = (of_task.roll(100_000) as i64) < self.chance_to_find();
        let was_due = !is_lucky && self.record.is_due_a_find();
        let dice = if is_lucky { of_task } else { day };
        let item = (is_lucky || was_due).then(|| self.gear_from(dice, Rarity::Common)).flatten()?;
        Some(Find { item, was_due })
    }

    pub(super) fn boss_drop(&self, dice: Dice) -> Option<String> {
        self.gear_from(dice, Rarity::Uncommon)
    }

    /// What an expedition brings home.
    pub(crate) fn trove(&self, dice: Dice) -> Option<String> {
        self.gear_from(dice, Rarity::Common)
    }

    /// Luck makes each rarity that much likelier than the one below.
    pub(crate) fn rarity_weights(&self) -> [u64; 4] {
        let luck = 100 + TUNING.rarity_percent_per_luck * u64::from(self.points(Attribute::Luck).min(1_000));
        [0, 1, 2, 3].map(|tier| TUNING.rarity_weights[tier as usize] * luck.pow(tier) * 100_u64.pow(3 - tier))
    }

    pub(super) fn findable(&self) -> impl Iterator<Item = &'static Ware> + use<> {
        let horizon = self.record.days + TUNING.finds_days_ahead;
        catalogue::all()
            .iter()
            .filter(move |ware| ware.rarity().is_some() && ware.price.is_some() && ware.opens <= horizon)
    }

    fn gear_from(&self, dice: Dice, least: Rarity) -> Option<String> {
        let weights = self.rarity_weights();
        let mut left = dice.with("rarity").roll(weights.iter().sum());
        let rolled = Rarity::ALL
            .into_iter()
            .zip(weights)
            .find(|(_, weight)| left.checked_sub(*weight).map(|rest| left = rest).is_none());
        let rolled = rolled.map_or(least, |(rarity, _)| rarity.max(least));
        let rarity = self.findable().filter_map(Ware::rarity).filter(|rarity| *rarity <= rolled).max()?;
        let pool: Vec<_> = self.findable().filter(|ware| ware.rarity() == Some(rarity)).collect();
        // A second try makes something new likelier, and still leaves the market a use.
        let first = dice.with("piece").pick(&pool).filter(|ware| !self.owns(&ware.id));
        first.or(dice.with("again").pick(&pool)).map(|ware| ware.id.clone())
    }
}
