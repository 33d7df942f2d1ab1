//! This device's addresses on its networks.

use std::net::{IpAddr, Ipv4Addr};

use text::cause_of;

use super::ConnectionProblem;

/// An environment variable that sets the lobby's address, instead of the device's own addresses.
const ADDRESS_VARIABLE: &str = "HEROS_JOURNAL_LOBBY_ADDRESS";

/// This device's addresses, the likeliest to be reachable first: Wi-Fi or a hotspot before mobile data.
pub fn own_addresses() -> Result<Vec<Ipv4Addr>, ConnectionProblem> {
    if let Ok(chosen) = std::env::var(ADDRESS_VARIABLE) {
        let unreadable = |error| ConnectionProblem::CannotOpen(format!("{ADDRESS_VARIABLE}: {error}").into());
        return Ok(vec![chosen.trim().parse().map_err(unreadable)?]);
    }
    let interfaces = if_addrs::get_if_addrs().map_err(|error| ConnectionProblem::CannotOpen(cause_of(&error)))?;
    // One that is unplugged, or still connecting, can have an address too.
    let named =
        interfaces.iter().filter(|interface| interface.is_oper_up()).filter_map(|interface| match interface.ip() {
            IpAddr::V4(address) => Some((&*interface.name, address)),
            IpAddr::V6(_) => None,
        });
    Some(likeliest_first(named.collect())).filter(|addresses| !addresses.is_empty()).ok_or(ConnectionProblem::NoNetwork)
}

pub(super) fn likeliest_first(mut named: Vec<(&str, Ipv4Addr)>) -> Vec<Ipv4Addr> {
    let is_local =
        |name: &str| ["wl", "swl", "ap", "en", "eth", "bridge", "Wi"].iter().any(|start| name.starts_with(start));
    named.sort_by_key(|(name, address)| (!is_local(name), !address.is_private()));
    named.into_iter().map(|(_, address)| address).filter(|address| !address.is_loopback()).collect()
}

/// Calls `wake` whenever an address comes or goes, until it returns false.
///
/// # Errors
/// If the system refuses. The phones and macOS have no such service.
#[cfg(any(target_os = "linux", windows))]
pub fn watch_addresses(wake: impl Fn() -> bool + Send + 'static) -> std::io::Result<()> {
    let (sender, started) = std::sync::mpsc::channel();
    // On Windows the notifier cannot move to another thread.
    std::thread::Builder::new().spawn(move || match if_addrs::IfChangeNotifier::new() {
        Ok(mut changes) => {
            _ = sender.send(Ok(()));
            while changes.wait(None).is_ok() && wake() {}
        }
        Err(error) => _ = sender.send(Err(error)),
    })?;
    started.recv().map_err(std::io::Error::other)?
}
