//! Playing an expedition together, with no server. `docs/together.md` describes the protocol.
//!
//! The host decides what each player pressed on each tick, and tells everyone. The run follows from that alone.
//! Time here is counted in ticks, which the caller supplies.

mod door;
mod guest;
mod handshake;
mod host;
mod invite;
mod link;
mod messages;
mod peer;
#[cfg(any(test, feature = "bench-internals"))]
pub(crate) mod rehearsal;
#[cfg(test)]
mod tests;
mod trouble;

pub(crate) use self::door::own_addresses;
pub(crate) use self::guest::Guest;
pub(crate) use self::host::Host;
pub(crate) use self::invite::Invite;
pub(crate) use self::messages::{Roster, Seat, Token};
pub(crate) use self::trouble::{Farewell, Trouble};
use crate::games::expedition::{Buttons, Event, Order, Run};

/// One device's part in a run.
pub(crate) trait Party: Send {
    /// Lets this many ticks pass with these buttons down, and hears from the others.
    fn advance(&mut self, ticks: u32, buttons: Buttons, events: &mut Vec<Event>);

    fn give(&mut self, order: Order);

    /// Who is in the lobby, and which of them this is.
    fn roster(&self) -> Option<(&Roster, usize)>;

    /// As far as it is certain, once it has begun.
    fn run(&self) -> Option<&Run>;

    /// As it is best shown now.
    fn foreseen(&self) -> Option<&Run> {
        self.run()
    }

    /// Why it cannot go on.
    fn trouble(&self) -> Option<&Trouble> {
        None
    }
}
