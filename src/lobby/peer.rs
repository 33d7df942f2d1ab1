//! The host's side of one guest, whose presses arrive unevenly and are used one a tick.

use std::collections::VecDeque;

use super::link::Link;
use super::messages::{ToGuest, Token};
use super::trouble::Farewell;
use crate::games::expedition::Buttons;

/// The ticks for which a guest's buttons stay down when no word comes.
const LONGEST_GUESS: u32 = 20;
/// Presses that wait: as many as even out the network, and as many as there may ever be.
const SLACK: usize = 3;
const MOST_WAITING: usize = 30;

pub(super) struct Peer {
    pub token: Token,
    /// `None` while they have dropped out of the run.
    pub link: Option<Link>,
    pub waiting: VecDeque<Buttons>,
    last: Buttons,
    pub used: u32,
    /// Ticks since a press was waiting.
    starved: u32,
}

impl Peer {
    pub fn new(token: Token, link: Link) -> Self {
        Self { token, link: Some(link), waiting: VecDeque::new(), last: Buttons::NONE, used: 0, starved: 0 }
    }

    pub fn send(&mut self, message: &ToGuest) {
        self.link.iter_mut().for_each(|link| link.send(message));
    }

    pub fn dismiss(&mut self, farewell: Farewell) {
        self.link.take().into_iter().for_each(|link| link.end_with(&ToGuest::Farewell(farewell)));
    }

    /// While presses are late the last one stands in. As many like it are skipped when they come, to catch up.
    pub fn next_press(&mut self) -> Buttons {
        while self.waiting.len() > MOST_WAITING
            || (self.waiting.len() > SLACK && self.waiting.front() == Some(&self.last))
        {
            self.waiting.pop_front();
            self.used = self.used.wrapping_add(1);
        }
        match self.waiting.pop_front() {
            Some(press) => (self.last, self.used, self.starved) = (press, self.used.wrapping_add(1), 0),
            None if self.starved < LONGEST_GUESS => self.starved += 1,
            None => self.last = Buttons::NONE,
        }
        self.last
    }
}
