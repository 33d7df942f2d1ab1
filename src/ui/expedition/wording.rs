//! The names of a run's things, and its events in words.

use crate::games::expedition::{Answer, Event, Hardship, Id, Kind, Move, Place, Run};
use crate::text::text;

pub(super) fn hardship_name(hardship: Id<Hardship>) -> String {
    text!(&format!("expedition-difficulty-{}", hardship.id))
}

pub(super) fn move_name(skill: Id<Move>) -> String {
    text!(&format!("move-{}", skill.id))
}

pub(super) fn foe_name(kind: Id<Kind>) -> String {
    text!(&format!("foe-{}", kind.id))
}

pub(super) fn place_name(place: Id<Place>) -> String {
    text!(&format!("expedition-place-{}", place.id))
}

/// What the player in this seat is told of an event, if anything.
pub(super) fn news(event: Event, run: &Run, own: usize) -> Option<String> {
    let (player, name) =
        (run.players.get(own)?, |seat: usize| run.players.get(seat).map(|player| &*player.member.name));
    Some(match event {
        Event::Levelled { seat, level, skill } if seat == own => match skill {
            Some(skill) if player.slots.contains(&Some(skill)) => {
                text!("expedition-learned", level = level, skill = move_name(skill))
            }
            Some(skill) => text!("expedition-learned-for-later", level = level, skill = move_name(skill)),
            None => text!("expedition-levelled", level = level),
        },
        Event::Found { seat, charm } if seat == own => text!(&format!("expedition-charm-{}", charm.name())),
        Event::Fell { seat } if seat == own => text!("expedition-fell"),
        Event::Enraged { kind, .. } => text!("expedition-enraged", name = foe_name(kind)),
        Event::Defeated { kind, .. } if kind.is_boss => text!("expedition-beaten", name = foe_name(kind)),
        Event::ExitOpened => text!("expedition-exit-open"),
        Event::Answered { asker, asked, answer } if asker == own => match answer {
            Answer::Accepted => text!("together-accepted", name = name(asked)?),
            Answer::Declined => text!("together-declined", name = name(asked)?),
            Answer::Lapsed => text!("together-lapsed", name = name(asked)?),
        },
        Event::Dropped { seat } => text!("together-dropped", name = name(seat)?),
        Event::Returned { seat } if seat != own => text!("together-returned", name = name(seat)?),
        _ => return None,
    })
}
