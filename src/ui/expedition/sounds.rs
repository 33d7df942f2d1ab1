//! Which sounds a frame of a run makes, for the user's own hero.

use games::expedition::{Event, Player, State};

use crate::ui::sound::Effect;

/// What the hero was doing in the last frame, so that a jump or a swing sounds once.
#[derive(Default)]
pub(super) struct RunSounds {
    was_rising: bool,
    was_swinging: bool,
}

impl RunSounds {
    pub fn of_frame(&mut self, own: usize, player: &Player, events: &[Event]) -> Vec<Effect> {
        let fighter = &player.fighter;
        let is_rising = player.state() == State::Jump && fighter.body.speed.y < 0;
        let is_swinging = fighter.attack.is_some_and(|attack| attack.age >= attack.what.windup);
        let begun = [
            (!std::mem::replace(&mut self.was_rising, is_rising) && is_rising).then_some(Effect::Jump),
            (!std::mem::replace(&mut self.was_swinging, is_swinging) && is_swinging).then_some(Effect::Swing),
        ];
        let of_events = events.iter().map(|event| match *event {
            Event::Struck { seat, .. } if seat == Some(own) => Some(Effect::Hit),
            Event::Hurt { seat, .. } if seat == own => Some(Effect::Hurt),
            Event::Found { seat, .. } if seat == own => Some(Effect::Pickup),
            Event::Levelled { seat, .. } if seat == own => Some(Effect::Level),
            Event::Coin(_) => Some(Effect::Coin),
            Event::ExitOpened => Some(Effect::Victory),
            _ => None,
        });
        let mut all: Vec<_> = begun.into_iter().chain(of_events).flatten().collect();
        all.dedup();
        all
    }
}
