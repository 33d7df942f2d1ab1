//! Sees a blow coming, most of the time, by imagining the next moments.

use super::super::{Buttons, Inputs, Run, Step};
use crate::games::TICKS_A_SECOND;
use crate::hero::Dice;

/// In ticks.
const BETWEEN_LOOKS: u32 = 6;
const FORESIGHT: u32 = 34;
const DODGE: u32 = 20;
/// Of whole seconds, in which it does not look at all.
const PERCENT_CARELESS: u64 = 25;

fn is_hurt(scene: &Run, seat: usize, buttons: Buttons, ticks: u32) -> bool {
    let mut run = scene.clone();
    (0..FORESIGHT).any(|tick| {
        let mut inputs = Inputs::default();
        inputs[seat] = if tick < ticks { buttons } else { Buttons::NONE };
        run.step(inputs, &mut Vec::new());
        run.players[seat].falls > scene.players[seat].falls || run.players[seat].fighter.flash > 0
    })
}

/// What to press in place of this, and for how long.
pub fn dodge(run: &Run, seat: usize, meant: Buttons) -> Option<(Buttons, u32)> {
    let (room, is_careless) =
        (run.players[seat].room(), Dice::new((run.tick / TICKS_A_SECOND).into()).roll(100) < PERCENT_CARELESS);
    let is_threatened = run.shots.iter().any(|shot| shot.room == room && shot.seat.is_none())
        || run.foes.iter().any(|foe| foe.room == room && foe.fighter.step().is_some_and(|step| step != Step::Recovery));
    if is_careless || !is_threatened || !run.tick.is_multiple_of(BETWEEN_LOOKS) {
        return None;
    }
    let mut scene = run.clone();
    scene.foes.retain(|foe| foe.room == room);
    if !is_hurt(&scene, seat, meant, BETWEEN_LOOKS) {
        return None;
    }
    let ways = [Buttons::NONE, Buttons::LEFT, Buttons::RIGHT];
    let choices = ways.into_iter().chain(ways.map(|way| way | Buttons::JUMP));
    choices.into_iter().find(|buttons| !is_hurt(&scene, seat, *buttons, DODGE)).map(|buttons| (buttons, DODGE))
}
