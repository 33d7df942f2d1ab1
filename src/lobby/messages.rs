//! All that crosses the network once it is encrypted. None of it is about tasks, and no email address is in it.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::Trouble;
use super::trouble::Farewell;
use crate::games::expedition::{Buttons, Event, Hardship, Id, Inputs, MOST_PLAYERS, Member, Order, Run, Seed};
use crate::planner::typed;

/// In one message.
pub(super) const MOST_TICKS: usize = 60;

/// What a guest is known by when it comes back. Only the host sees it.
pub(crate) type Token = u128;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Seat {
    pub member: Member,
    pub is_ready: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Roster {
    /// What each journal knows the run by.
    pub id: u128,
    pub hardship: Id<Hardship>,
    pub seed: Seed,
    /// The host's is the first.
    pub seats: Vec<Seat>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Tick {
    /// With their seats. They come before the step.
    pub orders: Vec<(u8, Order)>,
    pub inputs: Inputs,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum ToHost {
    Hello(Token, Member),
    Choose(Seat),
    /// One for each tick since the last. In the lobby there are none, and it only says that the guest is there.
    Pressed(Vec<Buttons>),
    Order(Order),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum ToGuest {
    /// With the guest's own seat.
    Roster(Roster, u8),
    /// As it begins, or as it stands for a guest who is back.
    Run(Box<Run>),
    /// With how many of this guest's presses have been used in all.
    Ticks(Vec<Tick>, u32),
    Farewell(Farewell),
}

pub(super) trait Message: Serialize + DeserializeOwned {
    /// In bytes, with the encryption's sixteen.
    const LARGEST: usize;

    fn is_sound(&self) -> bool;

    fn decode(bytes: &[u8]) -> Result<Self, Trouble> {
        match postcard::take_from_bytes::<Self>(bytes) {
            Ok((message, [])) if message.is_sound() => Ok(message),
            _ => Err(Trouble::Malformed),
        }
    }
}

/// A name must be one that an account could have.
fn is_a_member(member: &Member) -> bool {
    typed::name(&member.name).is_ok_and(|name| name == member.name) && member.outfit.is_known()
}

impl Message for ToHost {
    const LARGEST: usize = 2_048;

    fn is_sound(&self) -> bool {
        match self {
            Self::Hello(_, member) | Self::Choose(Seat { member, .. }) => is_a_member(member),
            Self::Pressed(presses) => presses.len() <= MOST_TICKS,
            Self::Order(order) => !matches!(order, Order::Drop | Order::Return),
        }
    }
}

impl Message for ToGuest {
    const LARGEST: usize = 65_535;

    fn is_sound(&self) -> bool {
        match self {
            Self::Roster(Roster { seats, .. }, own) => {
                (usize::from(*own) + 1..=MOST_PLAYERS).contains(&seats.len())
                    && seats.iter().all(|seat| is_a_member(&seat.member))
            }
            Self::Run(run) => {
                run.is_sound() && run.lesson.is_none() && run.players.iter().all(|player| is_a_member(&player.member))
            }
            Self::Ticks(ticks, _) => ticks.len() <= MOST_TICKS,
            Self::Farewell(_) => true,
        }
    }
}

impl Tick {
    pub fn apply(&self, run: &mut Run, events: &mut Vec<Event>) {
        self.orders.iter().for_each(|(seat, order)| run.obey(usize::from(*seat), *order, events));
        run.step(self.inputs, events);
    }
}
