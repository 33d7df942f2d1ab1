//! Syncs directly with devices on the same network.
//!
//! Each device announces a name for each code, and calls the names that it recognises whenever it has something new.

mod answering;
mod pairing_code;
mod party_swap;
mod swap;

use std::collections::HashMap;
use std::net::{Ipv4Addr, SocketAddr};
use std::time::{Duration, Instant};

use journal::Journal;
use net::ConnectionProblem;
use net::channel::Channel;
use net::discovery::{Discovery, Wake, discover};
use rules::error::{Error, Result};
use text::message;

pub use self::answering::Happened;
use self::answering::{Answering, Offer, Shared};
pub use self::pairing_code::PairingCode;
use self::swap::{Invitation, problem};
use crate::errors::internal;
use crate::files::code::Code;
use crate::merge::read_documents;
use crate::party::{self, PartyKeys};
use crate::places::is_offline;
use crate::settings::Settings;
use crate::setup::{open_joined, set_nearby};
use crate::status::all_settings;

/// How long to look for the device to join through.
pub const TIME_TO_FIND: Duration = Duration::from_secs(15);
/// The wait before a device that did not answer is called again. It doubles up to the second.
const RETRIES: (Duration, Duration) = (Duration::from_secs(1), Duration::from_secs(30));
/// A device that has missed more changes of the code than this must be paired again.
const CODES_ANNOUNCED: usize = 4;

/// How the last call to a name went.
enum Called {
    /// With how much this device then had.
    Answered(i64),
    Failed {
        at: Instant,
        wait: Duration,
    },
}

/// Listens and announces until it is dropped.
pub struct Nearby {
    pub address: Ipv4Addr,
    answering: Answering,
    discovery: Box<dyn Discovery>,
    /// In each name that is announced, so that no name lasts.
    random: String,
    called: HashMap<String, Called>,
    last_step: Instant,
}

/// This device's address on a local network. Mobile data has no devices to find.
///
/// # Errors
/// If there is no such network.
pub fn local_address() -> Result<Ipv4Addr> {
    let mut addresses = net::own_addresses().map_err(|_| nobody_near())?.into_iter();
    addresses
        .find(|address| address.is_private() || address.is_link_local() || address.is_loopback())
        .ok_or_else(nobody_near)
}

pub fn nobody_near() -> Error {
    Error::refused(message!("sync-nobody-near"))
}

/// `None` if there are changes that no exchange has taken yet.
fn progress(journal: &Journal, shared: &Shared) -> Result<Option<i64>> {
    let account = match shared {
        Shared::Account(account, _) => Some(*account),
        Shared::Party(party) => return journal.read_party(party, |records| records.progress().map(Some)),
    };
    let is_ahead = journal.read_replica(account, |replica| replica.store().has_unsent_changes())?;
    let progress = read_documents(journal, account, |documents, _| Ok(documents.version.progress()))?;
    Ok(progress.filter(|_| !is_ahead))
}

/// Each account and party that syncs directly, with its codes. The current one is first.
fn codes_to_announce(journal: &Journal) -> Result<Vec<(Shared, Vec<Code>)>> {
    let accounts = all_settings(journal)?.into_iter().filter(|(_, settings)| settings.is_nearby_on);
    let mut all: Vec<_> =
        accounts.map(|(id, settings)| (Shared::Account(id, settings.account.clone()), settings.codes())).collect();
    for party in party::connected(journal)?.into_iter().filter(|party| party.uses_nearby).map(|party| party.party) {
        let roster = journal.read_party(&party, |records| records.roster())?;
        let mut codes = PartyKeys::load(journal, &party)?.map(|keys| keys.codes).unwrap_or_default();
        let known: Vec<_> = roster.charters.iter().rev().filter_map(|charter| codes.remove(&charter.ticket)).collect();
        all.push((Shared::Party(party), known.into_iter().chain(codes.into_values()).collect()));
    }
    Ok(all)
}

fn is_announced_as(code: &Code, name: &str) -> bool {
    code.announcement(name.split('-').next().unwrap_or_default()).is_ok_and(|own| own == name)
}

/// Tries until that succeeds, fails, or has found nobody for this long.
fn within(patience: Duration, mut attempt: impl FnMut() -> Result<bool>) -> Result<()> {
    let began = Instant::now();
    while !attempt()? {
        if began.elapsed() > patience {
            return Err(nobody_near());
        }
        std::thread::sleep(Duration::from_millis(50));
    }
    Ok(())
}

impl Nearby {
    /// # Errors
    /// If the address cannot be listened on.
    pub fn open(journal: &Journal, address: Ipv4Addr) -> Result<Self> {
        Self::with(journal, address, discover(address).map_err(problem)?)
    }

    /// With a stand-in for mDNS, for tests and benchmarks.
    #[doc(hidden)]
    pub fn with(journal: &Journal, address: Ipv4Addr, discovery: Box<dyn Discovery>) -> Result<Self> {
        let (answering, random) =
            (Answering::start(journal, address)?, format!("{:016x}", getrandom::u64().map_err(internal)?));
        Ok(Self { address, answering, discovery, random, called: HashMap::new(), last_step: Instant::now() })
    }

    /// Calls `wake` whenever another device has come, gone or called, and so [`Self::step`] has work.
    #[must_use]
    pub fn waking(mut self, wake: Wake) -> Self {
        self.discovery.on_change(wake.clone());
        self.answering.offers().wake = Some(wake);
        self
    }

    /// When [`Self::step`] has work though nothing else happens: to call a device again, or to end a pairing code.
    pub fn next_step(&self) -> Option<Instant> {
        let retries = self.called.values().filter_map(|called| match called {
            Called::Failed { at, wait } => Some(*at + *wait).filter(|due| *due > self.last_step),
            Called::Answered(_) => None,
        });
        retries.chain(self.answering.offers().end_of_pairing()).min()
    }

    /// Turns direct sync on for the open account, and returns a code that one new device can join with.
    ///
    /// # Errors
    /// If there is no account, or the journal cannot be written.
    pub fn begin_pairing(&mut self, journal: &mut Journal) -> Result<PairingCode> {
        set_nearby(journal, true)?;
        let (code, account) = (PairingCode::random()?, Settings::of(journal, None)?.account);
        self.answering.offers().set_pairing(Some((code.announcement(&self.random), code, account)));
        Ok(code)
    }

    pub fn end_pairing(&mut self) {
        self.answering.offers().set_pairing(None);
    }

    /// Joins the device that shows this code, and opens its account.
    ///
    /// # Errors
    /// If it is not found within `patience`, the code is wrong, or the connection is lost.
    pub fn join(&mut self, journal: &mut Journal, code: PairingCode, patience: Duration) -> Result<()> {
        within(patience, || self.try_to_join(journal, code))
    }

    /// Joins the party with this code through a member's device, with the open account.
    ///
    /// # Errors
    /// If none is found within `patience`, the code has ended, or the party is full.
    pub fn join_party(&mut self, journal: &mut Journal, code: &Code, patience: Duration) -> Result<()> {
        within(patience, || self.try_to_join_party(journal, code))
    }

    /// Returns `false` if no member's device has been found yet.
    pub(crate) fn try_to_join_party(&mut self, journal: &mut Journal, code: &Code) -> Result<bool> {
        let found = self.discovery.found().into_iter();
        for (name, address) in found.filter(|(name, _)| is_announced_as(code, name) && !name.contains(&self.random)) {
            let call = || Channel::call(address, &name, &code.link_key()?).map_err(problem);
            let Ok(mut channel) = call() else { continue };
            let party = party_swap::as_newcomer(journal, code, &mut channel)?;
            // The account is a member now, and if this call is lost the next one says so.
            let told = call().and_then(|mut channel| party_swap::swap(journal, &party, code, &mut channel, true));
            return told.map(|_| true).or_else(|error| if is_offline(&error) { Ok(true) } else { Err(error) });
        }
        Ok(false)
    }

    /// Returns `false` if the device has not been found yet.
    pub(crate) fn try_to_join(&mut self, journal: &mut Journal, code: PairingCode) -> Result<bool> {
        let found = self
            .discovery
            .found()
            .into_iter()
            .find(|(name, _)| code.is_announced_by(name) && !name.contains(&self.random));
        let mut channel = match found.map(|(name, address)| Channel::call(address, &name, &code.secret())) {
            None | Some(Err(ConnectionProblem::Lost)) => return Ok(false),
            Some(called) => called.map_err(problem)?,
        };
        let Invitation { account, code, history, server } = swap::read(&mut channel)?;
        let mut settings = Settings::to_join(journal, account, code.clone(), history)?;
        (settings.is_nearby_on, settings.location) = (true, settings.location.take().or(server));
        settings.save(journal)?;
        swap::as_caller(journal, &mut settings, &code, &mut channel)?;
        open_joined(journal, &settings.account).map(|()| true)
    }

    /// Announces, calls whoever lacks something, and returns what has happened since the last time.
    /// Call it after each change to the journal, when woken, and at [`Self::next_step`].
    ///
    /// # Errors
    /// If the journal cannot be read, or nothing can be announced.
    pub fn step(&mut self, journal: &mut Journal) -> Result<Vec<Happened>> {
        self.last_step = Instant::now();
        let (mut offers, mut happened) = (Vec::new(), Vec::new());
        for (shared, codes) in codes_to_announce(journal)? {
            for (age, code) in codes.into_iter().take(CODES_ANNOUNCED).enumerate() {
                offers.push(Offer {
                    name: code.announcement(&self.random)?,
                    shared: shared.clone(),
                    code,
                    is_current: age == 0,
                });
            }
        }
        let names = self.answering.offers().replace(offers.clone());
        self.discovery.announce(&names, self.answering.port).map_err(problem)?;

        let found = self.discovery.found();
        self.called.retain(|called, _| found.iter().any(|(name, _)| name == called));
        for (name, address) in found.into_iter().filter(|(name, _)| !names.contains(name)) {
            if let Some(offer) = offers.iter().find(|offer| is_announced_as(&offer.code, &name)) {
                happened.extend(self.call_if_due(journal, offer, name, address)?);
            }
        }
        happened.extend(self.answering.happened.try_iter());
        Ok(happened)
    }

    fn call_if_due(
        &mut self,
        journal: &mut Journal,
        offer: &Offer,
        name: String,
        address: SocketAddr,
    ) -> Result<Option<Happened>> {
        let wait = match self.called.get(&name) {
            Some(Called::Answered(then)) if !offer.is_current || progress(journal, &offer.shared)? == Some(*then) => {
                return Ok(None);
            }
            Some(Called::Failed { at, wait }) if at.elapsed() < *wait => return Ok(None),
            Some(Called::Failed { wait, .. }) => (*wait * 2).min(RETRIES.1),
            _ => RETRIES.0,
        };
        let channel = Channel::call(address, &name, &offer.code.link_key()?).map_err(problem);
        let (progress, happened) = match &offer.shared {
            Shared::Account(id, _) => {
                let mut settings = Settings::of(journal, Some(*id))?;
                let result =
                    channel.and_then(|mut channel| swap::as_caller(journal, &mut settings, &offer.code, &mut channel));
                let progress = result.as_ref().ok().map(|swapped| swapped.map_or(0, |(_, progress)| progress));
                (
                    progress,
                    result.transpose().map(|result| Happened::Exchanged(*id, result.map(|(exchanged, _)| exchanged))),
                )
            }
            Shared::Party(party) => {
                let result =
                    channel.and_then(|mut channel| party_swap::swap(journal, party, &offer.code, &mut channel, true));
                let progress = result.as_ref().ok().map(|(_, progress)| *progress);
                (progress, Some(Happened::PartyExchanged(party.clone(), result.map(|(exchanged, _)| exchanged))))
            }
        };
        self.called.insert(name, progress.map_or(Called::Failed { at: Instant::now(), wait }, Called::Answered));
        Ok(happened)
    }
}
