//! Finds other devices on the same network, by mDNS. Nothing is announced but a random name and a port.

#[cfg(target_os = "ios")]
mod bonjour;
mod interface;
#[cfg(not(target_os = "ios"))]
mod mdns;

use std::net::Ipv4Addr;

#[cfg(target_os = "ios")]
use self::bonjour::Bonjour as System;
use self::interface::Unannounced;
pub use self::interface::{Discovery, Wake};
#[cfg(not(target_os = "ios"))]
use self::mdns::Mdns as System;
use super::ConnectionProblem;

/// Starts to look on the network of this address. On the loopback address it announces nothing, and finds nothing.
pub fn discover(address: Ipv4Addr) -> Result<Box<dyn Discovery>, ConnectionProblem> {
    Ok(if address.is_loopback() { Box::new(Unannounced) } else { Box::new(System::start(address)?) })
}
