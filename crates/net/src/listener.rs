//! The listening port. It lets in only those who know the secret, and closes when it is dropped.

use std::collections::BTreeMap;
use std::net::{IpAddr, Ipv4Addr, SocketAddrV4, TcpListener};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use text::cause_of;

use super::discovery::{Discovery, discover};
use super::invite::PORTS;
use super::link::Link;
use super::short_code::{LOBBY, ShortCode};
use super::{ConnectionProblem, Invite, handshake};

/// The most wrong codes allowed from one address. `MOST_GUESSES` is the limit for all addresses together.
const MOST_GUESSES_EACH: u32 = 5;
const MOST_GUESSES: u32 = 20;
/// The most handshakes at one time from one address. `MOST_CALLS` is the limit for all addresses together.
const MOST_CALLS_EACH: usize = 3;
const MOST_CALLS: usize = 8;

pub(super) struct Listener {
    pub invite: Invite,
    listener: TcpListener,
    _announcement: Option<Box<dyn Discovery>>,
    wrong_guesses: Arc<Mutex<BTreeMap<IpAddr, u32>>>,
    calls: Vec<(IpAddr, JoinHandle<Result<Link, ConnectionProblem>>)>,
}

impl Listener {
    /// Listens on `address` only, on the first free port in `PORTS`.
    pub fn open(address: Ipv4Addr) -> Result<Self, ConnectionProblem> {
        let bind = |port| TcpListener::bind((address, port)).map(|listener| (listener, port));
        let bound = PORTS.map(bind).find(Result::is_ok).unwrap_or_else(|| bind(PORTS.start));
        let bound = bound.and_then(|(listener, port)| listener.set_nonblocking(true).map(|()| (listener, port)));
        let (listener, port) = bound.map_err(|error| ConnectionProblem::CannotOpen(cause_of(&error)))?;
        let (code, name) = (ShortCode::random()?, ShortCode::random()?);
        let invite = Invite { address: SocketAddrV4::new(address, port), secret: code.0 };
        let names = [format!("{}{}", code.announcement(LOBBY), name.0)];
        // A VPN may carry no multicast. The long code works even so.
        let announcement =
            discover(address).and_then(|mut discovery| discovery.announce(&names, port).map(|()| discovery));
        Ok(Self {
            invite,
            listener,
            _announcement: announcement.ok(),
            wrong_guesses: Arc::default(),
            calls: Vec::new(),
        })
    }

    /// Accepts a waiting connection, and returns the links whose handshake has succeeded since the last call.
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
            let call = thread::Builder::new().spawn(move || {
                Link::new(handshake::as_host(stream, &secret.to_be_bytes(), &handshake::VERSION, judge)?)
            });
            self.calls.extend(call.ok().map(|call| (from.ip(), call)));
        }
        let finished = self.calls.extract_if(.., |(_, call)| call.is_finished());
        finished.filter_map(|(_, call)| call.join().ok()?.ok()).collect()
    }
}
