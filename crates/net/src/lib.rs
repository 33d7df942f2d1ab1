//! Playing an expedition together, with no server. `docs/together.md` describes the protocol.
//!
//! The host decides what each player pressed on each tick, and tells everyone. The run follows from that alone.
//! Time here is counted in ticks, which the caller supplies.
//!
//! Sync uses the same handshake through [`channel`], and finds devices with [`discovery`].
//!
//! Start with [`Host`] or [`Guest`], and play through [`Party`]. This crate knows nothing of the journal or the screens.

mod addresses;
pub mod channel;
pub mod discovery;
#[cfg(feature = "fuzzing")]
pub mod fuzzing;
mod guest;
mod handshake;
mod host;
mod invite;
mod link;
mod listener;
mod messages;
mod peer;
mod problems;
mod short_code;
pub mod simulated_party;
#[cfg(test)]
mod tests;

pub use self::addresses::own_addresses;
#[cfg(any(target_os = "linux", windows))]
pub use self::addresses::watch_addresses;
pub use self::guest::Guest;
pub use self::host::Host;
pub use self::invite::Invite;
pub use self::messages::{Roster, Seat, Token};
pub use self::short_code::ShortCode;
pub use crate::problems::{ConnectionProblem, ReasonToLeave};
use games::expedition::{Buttons, Event, Order, Run};

/// One device's part in a run.
pub trait Party: Send {
    /// Advances by `ticks` with these buttons held, and handles messages from the other players.
    fn advance(&mut self, ticks: u32, buttons: Buttons, events: &mut Vec<Event>);

    fn give(&mut self, order: Order);

    /// Who is in the lobby, and this device's seat number.
    fn roster(&self) -> Option<(&Roster, usize)>;

    /// The run as the host has confirmed it. `None` before it begins.
    fn run(&self) -> Option<&Run>;

    /// The run to draw. For a guest, it includes predicted ticks.
    fn foreseen(&self) -> Option<&Run> {
        self.run()
    }

    /// The connection problem that stopped play, if any.
    fn problem(&self) -> Option<&ConnectionProblem> {
        None
    }
}
