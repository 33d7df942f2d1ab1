//! What each system's discovery does.

use std::collections::BTreeMap;
use std::net::SocketAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use text::Message;

use crate::ConnectionProblem;

/// iOS lets the app use only the services that `Info.plist` lists.
pub(super) const SERVICE: &str = "_herosjournal._tcp";

/// A busy or hostile network must not fill the memory.
const MOST_FOUND: usize = 100;

/// Wakes a thread that sleeps until there is news.
pub type Wake = Arc<dyn Fn() + Send + Sync>;

/// Dropping it ends its announcements.
pub trait Discovery: Send {
    /// Announces these names in place of any earlier ones.
    fn announce(&mut self, names: &[String], port: u16) -> Result<(), ConnectionProblem>;

    /// The names that are announced now, this device's own among them.
    fn found(&mut self) -> Vec<(String, SocketAddr)>;

    /// From now on, calls `wake` whenever a name comes, moves or goes.
    fn on_change(&mut self, _wake: Wake) {}
}

/// The names that have been heard. The thread that listens for them shares it.
#[derive(Clone, Default)]
pub(super) struct FoundNames(Arc<Mutex<Heard>>);

#[derive(Default)]
struct Heard {
    addresses: BTreeMap<String, SocketAddr>,
    wake: Option<Wake>,
}

impl FoundNames {
    fn lock(&self) -> MutexGuard<'_, Heard> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// With no address, the name has gone.
    pub fn set(&self, name: String, address: Option<SocketAddr>) {
        let Heard { addresses, wake } = &mut *self.lock();
        let before = addresses.remove(&name);
        let address = address.filter(|_| addresses.len() < MOST_FOUND);
        addresses.extend(address.map(|address| (name, address)));
        wake.iter().filter(|_| address != before).for_each(|wake| wake());
    }

    pub fn all(&self) -> Vec<(String, SocketAddr)> {
        self.lock().addresses.clone().into_iter().collect()
    }

    pub fn on_change(&self, wake: Wake) {
        self.lock().wake = Some(wake);
    }
}

pub(super) fn cannot_open(cause: impl ToString) -> ConnectionProblem {
    ConnectionProblem::CannotOpen(Message::Text(cause.to_string()))
}

pub(super) struct Unannounced;

impl Discovery for Unannounced {
    fn announce(&mut self, _: &[String], _: u16) -> Result<(), ConnectionProblem> {
        Ok(())
    }

    fn found(&mut self) -> Vec<(String, SocketAddr)> {
        Vec::new()
    }
}

#[cfg(test)]
#[test]
fn only_a_name_that_comes_moves_or_goes_wakes_anyone() {
    let (names, (sender, woken)) = (FoundNames::default(), std::sync::mpsc::channel());
    names.on_change(Arc::new(move || sender.send(()).unwrap()));
    let wakes = [Some(1), Some(1), Some(2), None, None].map(|port| {
        names.set("phone".into(), port.map(|port| ([127, 0, 0, 1], port).into()));
        woken.try_iter().count()
    });
    assert_eq!(wakes, [1, 0, 1, 1, 0]);
}
