mod invites;
mod joining;
mod playing;
mod strangers;

use super::rehearsal::{Rehearsal, Weather, member};
use super::*;
use crate::games::expedition::{Content, Hardship, Id};

fn easiest() -> Id<Hardship> {
    Hardship::all().next().unwrap()
}

fn lobby() -> Rehearsal {
    Rehearsal::open(easiest(), Weather::default()).unwrap()
}

impl Rehearsal {
    fn secret(&self) -> u32 {
        self.host.invite().unwrap().secret
    }

    /// With the right code. Returns why not.
    fn enter(&mut self, number: usize) -> Option<Trouble> {
        self.join(number, self.secret()).unwrap().trouble().cloned()
    }

    fn names(&self) -> Vec<String> {
        self.host.roster().unwrap().0.seats.iter().map(|seat| seat.member.name.clone()).collect()
    }

    fn wait(&mut self, ticks: u32) {
        (0..ticks).for_each(|_| self.step(|_, _| Buttons::NONE));
    }

    #[track_caller]
    fn trouble_of(&mut self, index: usize) -> Trouble {
        self.until(|all| all.guests[index].0.trouble().is_some()).unwrap();
        self.guests[index].0.trouble().unwrap().clone()
    }
}
