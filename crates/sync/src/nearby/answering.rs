//! Takes the other devices' calls. That has threads of its own, since two devices may call each other at once.

use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use journal::Journal;
use net::ConnectionProblem;
use net::channel::{Caller, Channel};
use net::discovery::Wake;
use rules::error::{Error, Result};
use rules::planner::AccountId;
use text::{cause_of, message};

use super::pairing_code::PairingCode;
use super::party_swap;
use super::swap::{self, Invitation};
use crate::errors::internal;
use crate::files::code::Code;
use crate::party::PartyExchanged;
use crate::places::Location;
use crate::receive::Exchanged;
use crate::settings::{Settings, not_on};

const MOST_CALLS: usize = 8;
/// A pairing code ends after this many wrong guesses, or after this long.
const MOST_GUESSES: u32 = 3;
const PAIRING_LASTS: Duration = Duration::from_secs(600);

#[derive(Debug)]
pub enum Happened {
    Exchanged(AccountId, Result<Exchanged>),
    /// With the party's id.
    PartyExchanged(String, Result<PartyExchanged>),
    /// The pairing code has been used, or has ended for this reason.
    Paired(Result<()>),
}

/// What a code is for.
#[derive(Clone)]
pub enum Shared {
    /// With its UUID.
    Account(AccountId, String),
    Party(String),
}

/// A name that this device announces for one of an account's or a party's codes.
#[derive(Clone)]
pub struct Offer {
    pub name: String,
    pub shared: Shared,
    pub code: Code,
    pub is_current: bool,
}

#[derive(Clone)]
struct Pairing {
    name: String,
    code: PairingCode,
    account: String,
    began: Instant,
    wrong_guesses: u32,
}

pub struct Offers {
    codes: Vec<Offer>,
    pairing: Option<Pairing>,
    happened: Sender<Happened>,
    pub wake: Option<Wake>,
    is_closed: bool,
}

impl Offers {
    /// Takes the name to announce, the code, and the account's UUID.
    pub fn set_pairing(&mut self, pairing: Option<(String, PairingCode, String)>) {
        self.pairing = pairing.map(|(name, code, account)| Pairing {
            name,
            code,
            account,
            began: Instant::now(),
            wrong_guesses: 0,
        });
    }

    /// Returns all the names to announce.
    pub fn replace(&mut self, codes: Vec<Offer>) -> Vec<String> {
        if self.pairing.take_if(|pairing| pairing.began.elapsed() > PAIRING_LASTS).is_some() {
            self.tell(Happened::Paired(Err(Error::refused(message!("sync-pairing-ended")))));
        }
        self.codes = codes;
        self.codes
            .iter()
            .map(|offer| &offer.name)
            .chain(self.pairing.iter().map(|pairing| &pairing.name))
            .cloned()
            .collect()
    }

    fn tell(&self, happened: Happened) {
        // It fails only once nobody listens any more.
        let _ = self.happened.send(happened);
        self.wake.iter().for_each(|wake| wake());
    }

    pub fn end_of_pairing(&self) -> Option<Instant> {
        self.pairing.as_ref().map(|pairing| pairing.began + PAIRING_LASTS)
    }

    /// Counts a guess at this code, and says whether the code still holds. A right guess uses it up.
    fn judge(&mut self, code: PairingCode, is_right: bool) -> bool {
        let Some(mut pairing) = self.pairing.take_if(|pairing| pairing.code == code) else { return false };
        pairing.wrong_guesses += u32::from(!is_right);
        match pairing.wrong_guesses {
            MOST_GUESSES => self.tell(Happened::Paired(Err(Error::refused(message!("sync-pairing-ended"))))),
            _ => self.pairing = Some(pairing).filter(|_| !is_right),
        }
        true
    }
}

fn lock(offers: &Mutex<Offers>) -> MutexGuard<'_, Offers> {
    offers.lock().unwrap_or_else(PoisonError::into_inner)
}

pub struct Answering {
    offers: Arc<Mutex<Offers>>,
    address: SocketAddr,
    pub port: u16,
    pub happened: Receiver<Happened>,
}

type Opener = Arc<dyn Fn() -> Result<Journal> + Send + Sync>;

impl Answering {
    pub fn start(journal: &Journal, address: Ipv4Addr) -> Result<Self> {
        let cannot_open = |error| swap::problem(ConnectionProblem::CannotOpen(cause_of(&error)));
        let listener = TcpListener::bind((address, 0)).map_err(cannot_open)?;
        let (address, (sender, happened)) = (listener.local_addr().map_err(cannot_open)?, mpsc::channel());
        let offers = Arc::new(Mutex::new(Offers {
            codes: Vec::new(),
            pairing: None,
            happened: sender,
            wake: None,
            is_closed: false,
        }));
        let (shared, open): (_, Opener) = (offers.clone(), Arc::new(journal.opener()));
        thread::Builder::new().spawn(move || listen(&listener, &shared, &open)).map_err(internal)?;
        Ok(Self { offers, address, port: address.port(), happened })
    }

    pub fn offers(&self) -> MutexGuard<'_, Offers> {
        lock(&self.offers)
    }
}

fn listen(listener: &TcpListener, offers: &Arc<Mutex<Offers>>, open: &Opener) {
    let mut calls = Vec::<JoinHandle<()>>::new();
    while let Ok((stream, _)) = listener.accept() {
        if lock(offers).is_closed {
            return;
        }
        calls.retain(|call| !call.is_finished());
        if calls.len() < MOST_CALLS {
            let (offers, open) = (offers.clone(), open.clone());
            // A call that gets no thread is dropped, and its device calls again.
            calls.extend(thread::Builder::new().spawn(move || answer(stream, &offers, &*open)));
        }
    }
}

/// A stranger, or a caller with a wrong secret, is dropped with nothing said.
fn answer(stream: TcpStream, offers: &Mutex<Offers>, open: &dyn Fn() -> Result<Journal>) {
    let Ok(caller) = Caller::greet(stream) else { return };
    let offer = lock(offers).codes.iter().find(|offer| offer.name == caller.name).cloned();
    let pairing = lock(offers).pairing.clone().filter(|pairing| pairing.name == caller.name);
    let opened = |account: &str| {
        let journal = open()?;
        Ok::<_, Error>((Settings::load(&journal, account)?.ok_or_else(not_on)?, journal))
    };
    if let Some(offer) = offer {
        let Some(mut channel) = offer.code.link_key().ok().and_then(|key| caller.answer(&key, |_| true).ok()) else {
            return;
        };
        let happened = match offer.shared {
            Shared::Account(id, account) => {
                let swapped = opened(&account).and_then(|(mut settings, mut journal)| {
                    swap::as_callee(&mut journal, &mut settings, &offer.code, &mut channel)
                });
                swapped.transpose().map(|result| Happened::Exchanged(id, result))
            }
            Shared::Party(party) => {
                let swapped = open()
                    .and_then(|mut journal| party_swap::swap(&mut journal, &party, &offer.code, &mut channel, false));
                Some(Happened::PartyExchanged(party, swapped.map(|(exchanged, _)| exchanged)))
            }
        };
        happened.into_iter().for_each(|happened| lock(offers).tell(happened));
    } else if let Some(Pairing { code, account, .. }) = pairing {
        let Ok(channel) = caller.answer(&code.secret(), |is_right| lock(offers).judge(code, is_right)) else { return };
        let paired = opened(&account).and_then(|(settings, journal)| invite(journal, settings, channel));
        lock(offers).tell(Happened::Paired(paired));
    }
}

fn invite(mut journal: Journal, mut settings: Settings, mut channel: Channel) -> Result<()> {
    let code = settings.code.clone();
    let server = settings.location.clone().filter(Location::is_on_a_server);
    swap::write(
        &mut channel,
        &Invitation { account: settings.account.clone(), code: code.clone(), history: settings.history, server },
    )?;
    swap::as_callee(&mut journal, &mut settings, &code, &mut channel).map(drop)
}

impl Drop for Answering {
    fn drop(&mut self) {
        self.offers().is_closed = true;
        // Wakes the listening thread, which then ends. If the network has gone, the thread waits on and lets nobody in.
        let _ = TcpStream::connect_timeout(&self.address, Duration::from_millis(200));
    }
}
