//! What a move is. Players and enemies share the format.

use serde::Deserialize;

use super::id::content;

/// Times are in ticks, lengths in pixels, and speeds in pixels a second. Across is the way that the fighter faces.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Move {
    pub id: String,
    pub windup: u16,
    pub hitlag: u16,
    pub lunge: Option<Lunge>,
    pub recovery: u16,
    pub cooldown: u16,
    /// Follows at once for an enemy, and on the next press for a player.
    pub then: Option<String>,

    /// Its middle, across and up from the feet, then its width and height.
    pub hitbox: Option<[i32; 4]>,
    pub shots: Vec<Missile>,
    pub damage: u16,
    pub stun: u16,
    /// Away, and up.
    pub knockback: [i32; 2],
    /// Ticks of it.
    pub poison: u16,
    /// Health for the attacker, for each one hit.
    pub drain: u16,

    /// This percentage of health, for each player in the room.
    pub heals: u16,
    /// Ticks in which nothing hurts.
    pub ward: u16,
    pub wards_party: bool,
    pub summons: Vec<String>,
    /// Ends on the other side of the target.
    pub blinks: bool,
    pub shakes: bool,

    /// How near an enemy must be to use it, across and up or down.
    pub range: [i32; 2],
    /// Its picture in `wilds-swings`.
    pub swing: Option<String>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Lunge {
    /// Across and up.
    pub speed: [i32; 2],
    pub ticks: u16,
    #[serde(default)]
    pub path: Path,
}

#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Missile {
    /// Its picture in `wilds-shots`.
    pub art: String,
    /// Across and up from the feet, or from the target's if it rains.
    pub from: [i32; 2],
    pub speed: [i32; 2],
    pub ticks: u16,
    /// Ticks for which it is only a mark.
    pub delay: u16,
    pub path: Path,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Path {
    #[default]
    Straight,
    /// As if the target lay straight ahead.
    Aimed,
    /// Falls, and goes across no faster than lands it on the target.
    Arc,
    /// For shots. Steers, and passes through walls.
    Homing,
    /// For shots. Begins over the target, and passes through walls.
    Rain,
}

content!(Move = "moves.json5");

impl Move {
    /// When its hitbox turns off, if it has met nothing.
    pub fn last_armed(&self) -> u16 {
        self.windup + self.hitlag + self.lunge.map_or(0, |lunge| lunge.ticks)
    }

    pub fn ticks(&self) -> u16 {
        self.last_armed() + self.recovery
    }
}
