//! A device that has joined. It follows the host's ticks, and runs ahead of them by its own presses.

use std::collections::VecDeque;
use std::io::ErrorKind;
use std::net::TcpStream;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::handshake::{self, VERSION};
use super::link::{BETWEEN_PULSES, Link};
use super::messages::{MOST_TICKS, Roster, Seat, ToGuest, ToHost, Token};
use super::{Invite, Party, Trouble};
use crate::games::expedition::{Buttons, Event, Inputs, Member, Order, Run};

/// An iPhone fails the first attempts while it asks for leave to use the local network.
const KNOCKING: Duration = Duration::from_secs(10);
const BETWEEN_KNOCKS: Duration = Duration::from_millis(500);
/// In ticks.
const FARTHEST_AHEAD: usize = 45;

enum Line {
    Calling(JoinHandle<Result<Link, Trouble>>),
    Open(Link),
    Dead(Trouble),
}

pub(crate) struct Guest {
    line: Line,
    roster: Option<(Roster, usize)>,
    run: Option<Run>,
    foreseen: Option<Run>,
    /// Sent, and not yet in any tick from the host.
    unused: VecDeque<Buttons>,
    used: u32,
    since_pulse: u32,
}

fn call(invite: Invite, hello: &ToHost) -> Result<Link, Trouble> {
    let began = Instant::now();
    let stream = loop {
        match TcpStream::connect_timeout(&invite.address.into(), KNOCKING / 2) {
            Ok(stream) => break stream,
            Err(error) if error.kind() != ErrorKind::ConnectionRefused && began.elapsed() < KNOCKING => {
                thread::sleep(BETWEEN_KNOCKS);
            }
            Err(error) => return Err(Trouble::Unreachable(error.kind().to_string())),
        }
    };
    let mut link = handshake::as_guest(stream, invite.secret, &VERSION)?;
    link.send(hello);
    Ok(link)
}

impl Guest {
    /// Returns at once. The roster or the trouble comes later.
    pub fn join(invite: Invite, token: Token, member: Member) -> Self {
        let calling = thread::Builder::new().spawn(move || call(invite, &ToHost::Hello(token, member)));
        let line = calling.map_or_else(|error| Line::Dead(Trouble::Unreachable(error.to_string())), Line::Calling);
        Self { line, roster: None, run: None, foreseen: None, unused: VecDeque::new(), used: 0, since_pulse: 0 }
    }

    pub fn choose(&mut self, seat: Seat) {
        self.send(&ToHost::Choose(seat));
    }

    fn send(&mut self, message: &ToHost) {
        if let Line::Open(link) = &mut self.line {
            link.send(message);
        }
    }

    fn pick_up(&mut self) {
        self.line = match std::mem::replace(&mut self.line, Line::Dead(Trouble::Lost)) {
            Line::Calling(call) if call.is_finished() => {
                call.join().unwrap_or(Err(Trouble::Lost)).map_or_else(Line::Dead, Line::Open)
            }
            other => other,
        };
    }

    fn hear(&mut self, ticks: u32, events: &mut Vec<Event>) -> Result<(), Trouble> {
        let Line::Open(link) = &mut self.line else { return Ok(()) };
        for message in link.receive(ticks)? {
            match (message, &mut self.run, &self.roster) {
                (ToGuest::Farewell(farewell), ..) => return Err(Trouble::Told(farewell)),
                (ToGuest::Roster(roster, seat), None, _) => self.roster = Some((roster, seat.into())),
                (ToGuest::Run(run), None, Some((roster, _))) if run.players.len() == roster.seats.len() => {
                    self.run = Some(*run)
                }
                (ToGuest::Run(_), ..) => return Err(Trouble::Malformed),
                (ToGuest::Ticks(ticks, used), Some(run), _) => {
                    ticks.iter().for_each(|tick| tick.apply(run, events));
                    self.unused.drain(..self.unused.len().min(used.wrapping_sub(self.used) as usize));
                    (self.used, self.foreseen) = (used, None);
                }
                (ToGuest::Ticks(..) | ToGuest::Roster(..), ..) => {}
            }
        }
        Ok(())
    }

    /// Plays its own presses on from the last certain tick. The others are taken to go on as they were.
    fn foresee(&mut self, new_presses: usize) {
        let Some((run, (_, seat))) = self.run.as_ref().zip(self.roster.as_ref()) else { return };
        let played = if self.foreseen.is_some() { self.unused.len() - new_presses } else { 0 };
        let foreseen = self.foreseen.get_or_insert_with(|| run.clone());
        let mut inputs = Inputs::default();
        inputs.iter_mut().zip(&run.players).for_each(|(input, player)| *input = player.held);
        for press in self.unused.iter().take(FARTHEST_AHEAD).skip(played) {
            inputs[*seat] = *press;
            foreseen.step(inputs, &mut Vec::new());
        }
    }
}

impl Party for Guest {
    fn advance(&mut self, ticks: u32, buttons: Buttons, events: &mut Vec<Event>) {
        self.pick_up();
        if let Err(trouble) = self.hear(ticks, events) {
            self.line = Line::Dead(trouble);
        }
        let is_playing = matches!(self.line, Line::Open(_)) && self.run.as_ref().is_some_and(|run| !run.is_won());
        let presses = vec![buttons; if is_playing { MOST_TICKS.min(ticks as usize) } else { 0 }];
        self.unused.extend(&presses);
        self.foresee(presses.len());
        self.since_pulse += ticks;
        if !presses.is_empty() || self.since_pulse >= BETWEEN_PULSES {
            self.since_pulse = 0;
            self.send(&ToHost::Pressed(presses));
        }
    }

    fn give(&mut self, order: Order) {
        self.send(&ToHost::Order(order));
    }

    fn roster(&self) -> Option<(&Roster, usize)> {
        self.roster.as_ref().map(|(roster, seat)| (roster, *seat))
    }

    fn run(&self) -> Option<&Run> {
        self.run.as_ref()
    }

    fn foreseen(&self) -> Option<&Run> {
        self.foreseen.as_ref()
    }

    fn trouble(&self) -> Option<&Trouble> {
        if let Line::Dead(trouble) = &self.line { Some(trouble) } else { None }
    }
}
