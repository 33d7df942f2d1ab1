//! The bosses that a party fights, and how each twist changes a day's damage.

use std::sync::LazyLock;

use serde::Deserialize;

use crate::hero::built_in;
use crate::points::Points;

#[derive(Debug, PartialEq, Eq, Deserialize)]
pub struct PartyBoss {
    pub id: String,
    pub twist: Twist,
    /// The background scene.
    pub area: String,
}

/// Each holds a percentage. "Everyone" leaves out those who are paused or away.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Twist {
    /// A day on which everyone has ticked strikes this much harder.
    Together(i64),
    /// Only this much of a strike gets through, until a day on which everyone has ticked.
    Shield(i64),
    /// The day's smallest total strikes this much harder.
    Smallest(i64),
    /// Whoever is cheered strikes this much harder that day.
    Cheers(i64),
    /// Whoever struck least yesterday strikes this much harder.
    Relay(i64),
    /// Strikes are this much harder for each day in a row on which everyone has ticked.
    Chain(i64),
}

/// `docs/party.md` says what each figure does.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Content {
    pub xp: i64,
    pub gold: i64,
    pub heal_percent_per_miss: i64,
    pub least_health: i64,
    pub least_pace_of_a_newcomer: i64,
    pub bosses: Vec<PartyBoss>,
}

pub static CONTENT: LazyLock<Content> =
    LazyLock::new(|| built_in("party.json", serde_json::from_str(include_str!("../../../../assets/hero/party.json"))));

/// The boss of this fight. They come round in order.
pub fn of_fight(number: u32) -> &'static PartyBoss {
    &CONTENT.bosses[number as usize % CONTENT.bosses.len()]
}

/// One member's day.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Striker {
    pub strikes: Points,
    pub yesterday: Points,
    /// False while they are paused or away.
    pub is_expected: bool,
    pub is_cheered: bool,
}

/// What a twist remembers of the fight's earlier days.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Momentum {
    pub is_shield_down: bool,
    pub days_in_a_row: i64,
}

impl Twist {
    pub fn percent(self) -> i64 {
        let (Self::Together(percent)
        | Self::Shield(percent)
        | Self::Smallest(percent)
        | Self::Cheers(percent)
        | Self::Relay(percent)
        | Self::Chain(percent)) = self;
        percent
    }

    pub(super) fn damage(self, day: &[Striker], momentum: &mut Momentum) -> Points {
        let (total, expected) = (day.iter().map(|one| one.strikes).sum(), || day.iter().filter(|one| one.is_expected));
        let have_all = total > Points::ZERO && expected().all(|one| one.strikes > Points::ZERO);
        momentum.is_shield_down |= have_all;
        momentum.days_in_a_row = if have_all { momentum.days_in_a_row + 1 } else { 0 };
        let favoured: Points = match self {
            Self::Shield(percent) => return if momentum.is_shield_down { total } else { total.percent(percent) },
            Self::Together(_) => total.times(have_all.into(), 1),
            Self::Chain(_) => total.times(momentum.days_in_a_row, 1),
            Self::Smallest(_) => expected().map(|one| one.strikes).min().unwrap_or_default(),
            Self::Relay(_) => expected().min_by_key(|one| one.yesterday).map(|one| one.strikes).unwrap_or_default(),
            Self::Cheers(_) => day.iter().filter(|one| one.is_cheered).map(|one| one.strikes).sum(),
        };
        total + favoured.percent(self.percent())
    }
}
