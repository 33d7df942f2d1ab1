//! What players and enemies have in common: health, stun, and the steps of an attack.

use serde::{Deserialize, Serialize};

use super::body::{Area, Body, GRAVITY, Spot, per_tick};
use super::id::Id;
use super::moves::{Move, Path};

const FLASH_TICKS: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fighter {
    pub body: Body,
    pub faces_left: bool,
    pub health: u16,
    pub attack: Option<Attack>,
    /// These count down.
    pub stun: u16,
    pub ward: u16,
    pub flash: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Attack {
    pub what: Id<Move>,
    pub age: u16,
    /// Its hitbox has met something.
    pub is_spent: bool,
    /// The middle of its target.
    pub aim: Spot,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Windup,
    /// The hitbox is on, and the attacker does not move.
    Hitlag,
    /// The hitbox stays on.
    Lunge,
    Recovery,
}

impl Attack {
    pub fn step(&self) -> Step {
        match self.age {
            age if age < self.what.windup => Step::Windup,
            age if age < self.what.windup + self.what.hitlag => Step::Hitlag,
            age if age < self.what.last_armed() => Step::Lunge,
            _ => Step::Recovery,
        }
    }

    /// This is the tick on which its shots and other effects come.
    pub fn is_released(&self) -> bool {
        self.age == self.what.windup
    }
}

/// The speed that takes something from here toward there, or over to it.
pub(super) fn launch(path: Path, speed: [i32; 2], facing: i32, to_target: Spot) -> Spot {
    let plain = Spot::speed(speed, facing);
    match path {
        Path::Aimed => {
            let (ahead, aside) = (to_target.with_length(per_tick(speed[0])), to_target.with_length(per_tick(speed[1])));
            ahead + Spot { x: aside.y * facing, y: -aside.x * facing }
        }
        Path::Arc => {
            let (ticks, fastest) = ((2 * -plain.y / GRAVITY).max(1), plain.x.abs());
            Spot { x: (to_target.x / ticks).clamp(-fastest, fastest), y: plain.y }
        }
        Path::Straight | Path::Homing | Path::Rain => plain,
    }
}

impl Fighter {
    pub fn new(at: Spot, health: u16) -> Self {
        Self { body: Body::standing_at(at), faces_left: false, health, attack: None, stun: 0, ward: 0, flash: 0 }
    }

    pub fn facing(&self) -> i32 {
        if self.faces_left { -1 } else { 1 }
    }

    pub fn face(&mut self, way: i32) {
        if way != 0 {
            self.faces_left = way < 0;
        }
    }

    pub fn step(&self) -> Option<Step> {
        self.attack.as_ref().map(Attack::step)
    }

    /// So many pixels across and up from the feet.
    pub fn reach(&self, [across, up]: [i32; 2]) -> Spot {
        self.body.at + Spot::pixels(across * self.facing(), -up)
    }

    /// While it is on.
    pub fn hitbox(&self) -> Option<Area> {
        let attack = self.attack.filter(|attack| !attack.is_spent)?;
        let [across, up, width, height] = attack.what.hitbox?;
        matches!(attack.step(), Step::Hitlag | Step::Lunge)
            .then(|| Area::around(self.reach([across, up]), [width, height]))
    }

    pub(super) fn begin(&mut self, what: Id<Move>, aim: Spot) {
        self.attack = Some(Attack { what, age: 0, is_spent: false, aim });
    }

    /// Lets a tick pass. Returns the move that has just ended.
    pub(super) fn age(&mut self) -> Option<Id<Move>> {
        (self.stun, self.ward) = (self.stun.saturating_sub(1), self.ward.saturating_sub(1));
        self.flash = self.flash.saturating_sub(1);
        let attack = self.attack.as_mut()?;
        attack.age = attack.age.saturating_add(1);
        self.attack.take_if(|attack| attack.age >= attack.what.ticks()).map(|attack| attack.what)
    }

    /// Sets the speed for a tick of a lunge.
    pub(super) fn lunge(&mut self, middle: Spot) {
        let Some((attack, lunge)) = self.attack.and_then(|attack| Some((attack, attack.what.lunge?))) else { return };
        if attack.age == attack.what.windup + attack.what.hitlag {
            self.body.speed = launch(lunge.path, lunge.speed, self.facing(), attack.aim - middle);
        } else if lunge.path == Path::Arc {
            self.body.fall(GRAVITY);
        }
    }

    pub(super) fn end_lunge(&mut self) {
        if let Some(attack) = &mut self.attack {
            attack.age = attack.what.last_armed() - 1;
        }
    }

    pub(super) fn wound(&mut self, damage: u16) {
        (self.health, self.flash) = (self.health.saturating_sub(damage), FLASH_TICKS);
    }

    pub(super) fn stagger(&mut self, stun: u16, knockback: Spot) {
        (self.stun, self.attack) = (self.stun.max(stun), None);
        (self.body.speed, self.body.is_grounded) = (knockback, knockback.y >= 0 && self.body.is_grounded);
    }
}
