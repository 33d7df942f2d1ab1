//! Direct sync over loopback. A shared list stands in for mDNS, which is tested in network namespaces.

use std::collections::BTreeMap;
use std::net::{Ipv4Addr, SocketAddr};
use std::sync::{Arc, Mutex};

use net::ConnectionProblem;
use net::discovery::Discovery;

use super::*;
use crate::{Happened, Nearby, PairingCode};

#[derive(Clone, Default)]
struct Network(Arc<Mutex<BTreeMap<u16, Vec<String>>>>);

impl Discovery for Network {
    fn announce(&mut self, names: &[String], port: u16) -> Result<(), ConnectionProblem> {
        self.0.lock().unwrap().insert(port, names.to_vec());
        Ok(())
    }

    fn found(&mut self) -> Vec<(String, SocketAddr)> {
        let all = self.0.lock().unwrap().clone().into_iter();
        all.flat_map(|(port, names)| names.into_iter().map(move |name| (name, (Ipv4Addr::LOCALHOST, port).into())))
            .collect()
    }
}

struct Device {
    player: Player,
    nearby: Nearby,
}

impl Device {
    fn on(network: &Network, player: Player) -> Self {
        Self { nearby: Nearby::with(&player.journal, Ipv4Addr::LOCALHOST, Box::new(network.clone())).unwrap(), player }
    }

    fn step(&mut self) -> Vec<Happened> {
        self.nearby.step(&mut self.player.journal).unwrap()
    }

    fn pairing_code(&mut self) -> PairingCode {
        let code = self.nearby.begin_pairing(&mut self.player.journal).unwrap();
        self.step();
        code
    }

    fn join(&mut self, code: PairingCode) -> Result<bool, String> {
        self.nearby.try_to_join(&mut self.player.journal, code).map_err(|error| error.to_string())
    }

    fn paired_with(network: &Network, host: &mut Self) -> Self {
        let mut new = Self::on(network, without_account());
        assert_eq!(new.join(host.pairing_code()), Ok(true));
        new.step();
        new
    }
}

#[test]
fn paired_devices_swap_their_changes_and_a_code_works_once() {
    let network = Network::default();
    let mut phone = Device::on(&network, Player::new());
    let (run, code) = (phone.player.add(daily("Run")), phone.pairing_code());
    let mut laptop = Device::on(&network, without_account());
    assert_eq!(laptop.join(code.link().parse().unwrap()), Ok(true));
    assert_same(&phone.player, &laptop.player);
    assert_ne!(Device::on(&network, without_account()).join(code), Ok(true));

    laptop.step();
    phone.player.tick(run);
    laptop.player.add(chore("Tax"));
    phone.step();
    assert_same(&phone.player, &laptop.player);
    assert_eq!((titles(&phone.player).len(), laptop.player.view(run).done), (2, true));
    laptop.step();
    assert!(
        laptop
            .step()
            .iter()
            .all(|happened| matches!(happened, Happened::Exchanged(_, Ok(exchanged)) if exchanged.received < 2))
    );
}

#[test]
fn three_wrong_guesses_end_a_code() {
    let network = Network::default();
    let (mut phone, mut stranger) = (Device::on(&network, Player::new()), Device::on(&network, without_account()));
    let code = phone.pairing_code();
    let digits = code.to_string();
    let wrong = format!("{}{}", &digits[..8], if digits.ends_with('0') { 1 } else { 0 }).parse().unwrap();
    for _ in 0..3 {
        assert_eq!(stranger.join(wrong), Err("That is not the code that the other device shows.".into()));
    }
    assert_ne!(stranger.join(code), Ok(true));
    assert!(matches!(phone.step()[..], [Happened::Paired(Err(_))]));
    assert_eq!(stranger.player.journal.accounts().unwrap(), []);
}

#[test]
fn no_announced_name_lasts_and_another_account_is_not_called() {
    let network = Network::default();
    let [mut phone, mut neighbour] = [(); 2].map(|()| Device::on(&network, Player::new()));
    for device in [&mut phone, &mut neighbour] {
        crate::set_nearby(&mut device.player.journal, true).unwrap();
    }
    assert!(phone.step().is_empty() && neighbour.step().is_empty() && phone.step().is_empty());
    Device::on(&network, phone.player).step();
    let names = network.clone().found();
    let parts: std::collections::BTreeSet<_> = names.iter().flat_map(|(name, _)| name.split('-')).collect();
    assert_eq!((names.len(), parts.len()), (3, 6));
}

#[test]
fn a_removal_reaches_the_others_directly() {
    let network = Network::default();
    let mut phone = Device::on(&network, Player::new());
    let [mut laptop, mut lost] = [(); 2].map(|()| Device::paired_with(&network, &mut phone));
    let devices = crate::status(&lost.player.journal, None).unwrap().unwrap().devices;
    crate::remove_device(&mut phone.player.journal, &devices.iter().find(|device| device.is_this_one).unwrap().id)
        .unwrap();
    phone.player.add(chore("Secret"));
    for _ in 0..2 {
        [&mut phone, &mut laptop, &mut lost].into_iter().for_each(|device| drop(device.step()));
    }
    assert_eq!((titles(&laptop.player), titles(&lost.player)), (vec!["Secret".into()], Vec::new()));
}

#[test]
fn a_party_is_joined_directly_and_a_removal_reaches_the_removed() {
    let network = Network::default();
    let [mut wren, mut sam, mut ada] = ["Wren", "Sam", "Ada"].map(|name| {
        let mut player = Player::new();
        player.run(Command::edit_account(name, None));
        Device::on(&network, player)
    });
    let code = crate::party::found(&mut wren.player.journal, "Our home", None).unwrap();
    wren.player.add(TaskInput { list: Some("Chores".into()), ..chore("Milk") });
    wren.player.run(Command::Party(rules::party::PartyCommand::Share(wren.player.today().lists[0].id)));
    assert_eq!(sam.nearby.try_to_join_party(&mut sam.player.journal, &code), Ok(false));
    wren.step();
    for device in [&mut sam, &mut ada] {
        assert_eq!(device.nearby.try_to_join_party(&mut device.player.journal, &code), Ok(true));
        device.step();
    }
    sam.player.tick(titled(&sam.player, "Milk").id);
    sam.step();
    assert_eq!([&wren, &ada].map(|device| titled(&device.player, "Milk").done_by), [["Sam"]; 2]);

    crate::party::remove(&mut wren.player.journal, "Ada").unwrap();
    wren.player.add(TaskInput { list: Some("Chores".into()), ..chore("Afterwards") });
    (0..3).for_each(|_| _ = [&mut wren, &mut sam, &mut ada].map(|device| device.step()));
    assert_eq!((titles(&sam.player).len(), titles(&ada.player).len()), (2, 1));
    let refusal = ada.nearby.try_to_join_party(&mut ada.player.journal, &code).unwrap_err();
    assert_eq!(refusal.to_string(), "This code has ended. Ask a member for the new one.");
}
