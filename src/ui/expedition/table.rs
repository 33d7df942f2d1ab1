//! Holds this device's party, and keeps it going when the canvas does not.
//!
//! Alone, time stands still under a dialog. With others it may not, so a thread steps in between frames.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use futures_channel::mpsc::{Receiver, channel};

use crate::games::expedition::{Buttons, Event};
use crate::lobby::{Guest, Host, Party};
use crate::ui::canvas::Pace;

const NAP: Duration = Duration::from_millis(16);
/// With no frame for this long, the thread takes over.
const NEGLECT: Duration = Duration::from_millis(100);

pub(super) enum Side {
    Host(Box<Host>),
    Guest(Box<Guest>),
}

pub(super) struct Seated {
    pub side: Side,
    /// Not yet shown.
    pub events: Vec<Event>,
    last_frame: Instant,
}

#[derive(Clone)]
pub(super) struct Table(Arc<Mutex<Seated>>);

impl Seated {
    pub fn party(&mut self) -> &mut dyn Party {
        match &mut self.side {
            Side::Host(host) => &mut **host,
            Side::Guest(guest) => &mut **guest,
        }
    }

    fn advance(&mut self, ticks: u32, buttons: Buttons) {
        let mut events = std::mem::take(&mut self.events);
        self.party().advance(ticks, buttons, &mut events);
        self.events = events;
    }

    pub fn play_frame(&mut self, ticks: u32, buttons: Buttons) {
        self.last_frame = Instant::now();
        self.advance(ticks, buttons);
    }

    fn is_networked(&self) -> bool {
        match &self.side {
            Side::Host(host) => host.invite().is_some(),
            Side::Guest(guest) => guest.trouble().is_none(),
        }
    }
}

impl Table {
    pub fn new(side: Side) -> Self {
        Self(Arc::new(Mutex::new(Seated { side, events: Vec::new(), last_frame: Instant::now() })))
    }

    pub fn lock(&self) -> MutexGuard<'_, Seated> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// For as long as it is on the network. The window is told each time that the thread has stepped in.
    pub fn keep_going(&self) -> Receiver<()> {
        let (table, (mut tell, told)) = (Arc::downgrade(&self.0), channel(0));
        thread::spawn(move || {
            let (mut pace, mut last) = (Pace::default(), Instant::now());
            loop {
                thread::sleep(NAP);
                let passed = std::mem::replace(&mut last, Instant::now()).elapsed();
                let Some(table) = table.upgrade().map(Self) else { return };
                let mut seated = table.lock();
                if !seated.is_networked() {
                    return;
                } else if seated.last_frame.elapsed() > NEGLECT {
                    seated.advance(pace.ticks_in(passed.as_secs_f64() * 1_000.0), Buttons::NONE);
                    // If it is full, the window has yet to look, and will see this too.
                    let _ = tell.try_send(());
                }
            }
        });
        told
    }
}
