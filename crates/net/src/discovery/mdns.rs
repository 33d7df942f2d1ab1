//! Discovery by our own mDNS responder.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use mdns_sd::{IfKind, Receiver, ServiceDaemon, ServiceEvent, ServiceInfo};

use super::interface::{Discovery, FoundNames, SERVICE, Wake, cannot_open};
use crate::ConnectionProblem;

pub(super) struct Mdns {
    daemon: ServiceDaemon,
    address: Ipv4Addr,
    announced: Vec<String>,
    found: FoundNames,
}

fn service() -> String {
    format!("{SERVICE}.local.")
}

fn name_in(full_name: &str) -> String {
    full_name.split('.').next().unwrap_or_default().to_owned()
}

/// Ends when the daemon does.
fn listen(events: &Receiver<ServiceEvent>, found: &FoundNames) {
    for event in events {
        match event {
            ServiceEvent::ServiceResolved(service) => {
                if let Some(address) = service.get_addresses_v4().into_iter().min() {
                    found.set(name_in(&service.fullname), Some((address, service.port).into()));
                }
            }
            ServiceEvent::ServiceRemoved(_, full_name) => found.set(name_in(&full_name), None),
            _ => {}
        }
    }
}

impl Mdns {
    pub fn start(address: Ipv4Addr) -> Result<Self, ConnectionProblem> {
        let daemon = ServiceDaemon::new().map_err(cannot_open)?;
        daemon
            .disable_interface(IfKind::All)
            .and(daemon.enable_interface(IfKind::Addr(address.into())))
            // It would look for new addresses every few seconds, and it serves only this one.
            .and(daemon.set_ip_check_interval(0))
            .map_err(cannot_open)?;
        let (events, found) = (daemon.browse(&service()).map_err(cannot_open)?, FoundNames::default());
        let mdns = Self { daemon, address, announced: Vec::new(), found: found.clone() };
        std::thread::Builder::new().spawn(move || listen(&events, &found)).map_err(cannot_open)?;
        Ok(mdns)
    }
}

impl Discovery for Mdns {
    fn announce(&mut self, names: &[String], port: u16) -> Result<(), ConnectionProblem> {
        for name in self.announced.iter().filter(|name| !names.contains(name)) {
            self.daemon.unregister(&format!("{name}.{}", service())).map_err(cannot_open)?;
        }
        for name in names.iter().filter(|name| !self.announced.contains(name)) {
            // The host's name is as random as the service's, so it needs no check that it is free.
            let (host, no_properties) = (format!("{name}.local."), &[("", ""); 0][..]);
            let info = ServiceInfo::new(&service(), name, &host, IpAddr::V4(self.address), port, no_properties);
            let mut info = info.map_err(cannot_open)?;
            info.set_requires_probe(false);
            self.daemon.register(info).map_err(cannot_open)?;
        }
        self.announced = names.to_vec();
        Ok(())
    }

    fn found(&mut self) -> Vec<(String, SocketAddr)> {
        self.found.all()
    }

    fn on_change(&mut self, wake: Wake) {
        self.found.on_change(wake);
    }
}

impl Drop for Mdns {
    fn drop(&mut self) {
        // Waits briefly, so that the others are told even if the program ends now. Otherwise the names expire by themselves.
        if let Ok(ended) = self.daemon.shutdown() {
            let _ = ended.recv_timeout(std::time::Duration::from_millis(200));
        }
    }
}
