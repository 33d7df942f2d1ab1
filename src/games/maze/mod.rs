//! Steering a lantern through a maze without touching a wall. `docs/mazes.md` has the rules and the format.

mod daily;
mod field;
mod gate;
mod plan;
mod run;
#[cfg(test)]
mod solver;
mod steps;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

use chrono::NaiveDate;
use serde::Deserialize;

pub(crate) use self::daily::DAILY;
pub(crate) use self::field::{HEIGHT, Point, WIDTH, Walls};
pub(crate) use self::gate::Gate;
pub(crate) use self::plan::PITCH;
use self::plan::Plan;
pub(crate) use self::run::{Event, Run};
pub(crate) use self::steps::{Blocked, Way};
use crate::hero::Prize;
use crate::points::Points;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Maze {
    /// Names its art.
    pub theme: String,
    pub walls: Walls,
    pub gates: Vec<Gate>,
    pub start: Point,
    pub finish: Point,
    /// The straight stretches that a step goes along.
    paths: Vec<[Point; 2]>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Pay {
    pub xp: i64,
    pub gold: i64,
}

impl Pay {
    pub fn prize(self) -> Prize {
        Prize { xp: Points::whole(self.xp), gold: Points::whole(self.gold), ..Prize::default() }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Design {
    theme: String,
    prize: Pay,
    plan: Plan,
}

/// A test holds each file to its shape.
static DESIGNED: LazyLock<Vec<(Arc<Maze>, Pay)>> = LazyLock::new(|| {
    let files = [
        include_str!("../../../assets/mazes/hedges.json5"),
        include_str!("../../../assets/mazes/cave.json5"),
        include_str!("../../../assets/mazes/clockwork.json5"),
    ];
    let built = |Design { theme, prize, plan }| Some((Arc::new(plan.build(theme)?), prize));
    files.into_iter().filter_map(|file| built(json5::from_str(file).ok()?)).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Which {
    /// From 1.
    Designed(usize),
    Daily(NaiveDate),
}

impl Which {
    pub const DESIGNED: [Self; 3] = [Self::Designed(1), Self::Designed(2), Self::Designed(3)];

    /// As the ledger knows it.
    pub fn id(self) -> String {
        match self {
            Self::Designed(number) => format!("maze/{number}"),
            Self::Daily(day) => format!("maze/{day}"),
        }
    }

    pub fn maze(self) -> Option<Arc<Maze>> {
        match self {
            Self::Designed(number) => Some(DESIGNED.get(number.checked_sub(1)?)?.0.clone()),
            Self::Daily(day) => daily::maze(day).map(Arc::new),
        }
    }

    pub fn pay(self) -> Pay {
        match self {
            Self::Designed(number) => DESIGNED.get(number.wrapping_sub(1)).map(|(_, pay)| *pay).unwrap_or_default(),
            Self::Daily(_) => DAILY.prize,
        }
    }
}
