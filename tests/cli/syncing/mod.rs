//! Sync between copies of the program, by each way that there is.

mod folder;
#[cfg(target_os = "linux")]
mod network;
mod party;
mod released;
mod support;
#[cfg(target_os = "linux")]
mod syncthing;
#[cfg(unix)]
mod webdav;
