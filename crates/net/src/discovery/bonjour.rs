//! Discovery by the system's Bonjour. Multicast of our own would need an entitlement from Apple.

use std::collections::BTreeMap;
use std::net::{Ipv4Addr, SocketAddr, ToSocketAddrs};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::time::Duration;

use astro_dnssd::{BrowseError, DNSServiceBuilder, RegisteredDnsService, ServiceBrowserBuilder, ServiceEventType};

use super::interface::{Discovery, FoundNames, SERVICE, Wake, cannot_open};
use crate::ConnectionProblem;

/// The end of this device's own names wakes the browsing thread. If it announced none, the thread stays this long.
const LONGEST_WAIT: Duration = Duration::from_secs(600);

pub(super) struct Bonjour {
    /// The browsing thread ends once this is dropped. It is first, so that it goes before the names do.
    _is_wanted: Sender<()>,
    announced: BTreeMap<String, RegisteredDnsService>,
    found: FoundNames,
}

/// On a thread of its own, since looking up an address blocks.
fn browse(found: &FoundNames, is_wanted: &Receiver<()>) -> Result<(), BrowseError> {
    let browser = ServiceBrowserBuilder::new(SERVICE).browse()?;
    while is_wanted.try_recv() == Err(TryRecvError::Empty) {
        // A service that cannot be resolved is one that is not found.
        let Ok(service) = browser.recv_timeout(LONGEST_WAIT) else { continue };
        let addresses = (service.event_type == ServiceEventType::Added)
            .then(|| (&*service.hostname, service.port).to_socket_addrs());
        let address = addresses.into_iter().flatten().flatten().find(SocketAddr::is_ipv4);
        found.set(service.name, address);
    }
    Ok(())
}

impl Bonjour {
    pub fn start(_: Ipv4Addr) -> Result<Self, ConnectionProblem> {
        let (found, (is_wanted, asked)) = (FoundNames::default(), mpsc::channel());
        let bonjour = Self { _is_wanted: is_wanted, announced: BTreeMap::new(), found: found.clone() };
        std::thread::Builder::new().spawn(move || browse(&found, &asked).is_ok()).map_err(cannot_open)?;
        Ok(bonjour)
    }
}

impl Discovery for Bonjour {
    fn announce(&mut self, names: &[String], port: u16) -> Result<(), ConnectionProblem> {
        self.announced.retain(|name, _| names.contains(name));
        for name in names {
            if !self.announced.contains_key(name) {
                let service = DNSServiceBuilder::new(SERVICE, port).with_name(name).register().map_err(cannot_open)?;
                self.announced.insert(name.clone(), service);
            }
        }
        Ok(())
    }

    fn found(&mut self) -> Vec<(String, SocketAddr)> {
        self.found.all()
    }

    fn on_change(&mut self, wake: Wake) {
        self.found.on_change(wake);
    }
}
