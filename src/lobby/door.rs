//! The listening port. It lets in only those who know the secret, and closes when it is dropped.

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv4Addr, SocketAddrV4, TcpListener};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use super::invite::PORTS;
use super::link::Link;
use super::{Invite, Trouble, handshake};

/// Takes the place of the device's own list.
const ADDRESS_VARIABLE: &str = "HEROS_JOURNAL_LOBBY_ADDRESS";

/// Wrong guesses, from one address and from all.
const MOST_GUESSES_EACH: u32 = 5;
const MOST_GUESSES: u32 = 20;
/// Handshakes at one time, from one address and from all.
const MOST_CALLS_EACH: usize = 3;
const MOST_CALLS: usize = 8;

pub(super) struct Door {
    pub invite: Invite,
    listener: TcpListener,
    wrong_guesses: Arc<Mutex<BTreeMap<IpAddr, u32>>>,
    calls: Vec<(IpAddr, JoinHandle<Result<Link, Trouble>>)>,
}

/// Those that others might reach this device by, with the likeliest first: Wi-Fi or a hotspot, before mobile data.
pub(crate) fn own_addresses() -> Result<Vec<Ipv4Addr>, Trouble> {
    if let Ok(chosen) = std::env::var(ADDRESS_VARIABLE) {
        let unreadable = |error| Trouble::CannotOpen(format!("{ADDRESS_VARIABLE}: {error}"));
        return Ok(vec![chosen.trim().parse().map_err(unreadable)?]);
    }
    let interfaces = if_addrs::get_if_addrs().map_err(|error| Trouble::CannotOpen(error.to_string()))?;
    let named = interfaces.iter().filter_map(|interface| match interface.ip() {
        IpAddr::V4(address) => Some((&*interface.name, address)),
        IpAddr::V6(_) => None,
    });
    Some(likeliest_first(named.collect())).filter(|addresses| !addresses.is_empty()).ok_or(Trouble::NoNetwork)
}

pub(super) fn likeliest_first(mut named: Vec<(&str, Ipv4Addr)>) -> Vec<Ipv4Addr> {
    let is_local =
        |name: &str| ["wl", "swl", "ap", "en", "eth", "bridge", "Wi"].iter().any(|start| name.starts_with(start));
    named.sort_by_key(|(name, address)| (!is_local(name), !address.is_private()));
    named.into_iter().map(|(_, address)| address).filter(|address| !address.is_loopback()).collect()
}

impl Door {
    /// On that address alone, and the first of our ports that is free.
    pub fn open(address: Ipv4Addr) -> Result<Self, Trouble> {
        let bind = |port| TcpListener::bind((address, port)).map(|listener| (listener, port));
        let bound = PORTS.map(bind).find(Result::is_ok).unwrap_or_else(|| bind(PORTS.start));
        let bound = bound.and_then(|(listener, port)| listener.set_nonblocking(true).map(|()| (listener, port)));
        let (listener, port) = bound.map_err(|error| Trouble::CannotOpen(error.to_string()))?;
        let secret = getrandom::u32().map_err(|error| Trouble::CannotOpen(error.to_string()))?;
        let invite = Invite { address: SocketAddrV4::new(address, port), secret };
        Ok(Self { invite, listener, wrong_guesses: Arc::default(), calls: Vec::new() })
    }

    /// Those who have proved themselves since last time. Whoever fails is told why by the handshake, and forgotten.
    pub fn admit(&mut self) -> Vec<Link> {
        if let Ok((stream, from)) = self.listener.accept()
            && self.calls.len() < MOST_CALLS
            && self.calls.iter().filter(|(caller, _)| *caller == from.ip()).count() < MOST_CALLS_EACH
        {
            let (secret, wrong_guesses) = (self.invite.secret, self.wrong_guesses.clone());
            let judge = move |is_right: bool| {
                let mut wrong = wrong_guesses.lock().unwrap_or_else(PoisonError::into_inner);
                let may_guess =
                    wrong.values().sum::<u32>() < MOST_GUESSES && wrong.get(&from.ip()) < Some(&MOST_GUESSES_EACH);
                if may_guess && !is_right {
                    *wrong.entry(from.ip()).or_default() += 1;
                }
                may_guess
            };
            let call = thread::Builder::new().spawn(move || handshake::as_host(stream, secret, judge));
            self.calls.extend(call.ok().map(|call| (from.ip(), call)));
        }
        let finished = self.calls.extract_if(.., |(_, call)| call.is_finished());
        finished.filter_map(|(_, call)| call.join().ok()?.ok()).collect()
    }
}
