//! Direct sync between two network namespaces, which reach nothing but each other.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use super::support::{Running, sorted, succeeds, typing, until};
use crate::{Shell, assert_fails};

/// A device in a namespace, which lasts as long as the program that holds it open.
struct Device {
    shell: Shell,
    holder: Running,
}

impl Device {
    fn new(shell: Shell, mut unshare: Command) -> Self {
        unshare.args(["--net", "sh", "-c", "echo && exec cat"]).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut holder = Running(unshare.spawn().unwrap());
        assert_eq!(first_line(&mut holder), "\n", "this system makes no network namespaces");
        Self { shell, holder }
    }

    fn inside(&self) -> Command {
        let mut command = Command::new("nsenter");
        command.args(["--user", "--preserve-credentials", "--net", "--target", &self.holder.0.id().to_string()]);
        command
    }

    fn configure(&self, script: &str) {
        let mut command = self.inside();
        command.args(["sh", "-ec", &format!("PATH=$PATH:/usr/sbin; {script}")]);
        succeeds(command);
    }

    /// Drops this many of each hundred packets that arrive.
    fn lose(&self, percent: u32) {
        self.configure(&format!(
            "nft 'flush ruleset; add table ip loss; add chain ip loss in {{ type filter hook input priority 0; }};
                  add rule ip loss in numgen random mod 101 <= {percent} drop'"
        ));
    }

    fn command(&self, words: &[&str]) -> Command {
        let (own, mut command) = (self.shell.command(words), self.inside());
        command
            .env("TZ", self.shell.zone)
            .env_remove("HEROS_JOURNAL_LOBBY_ADDRESS")
            .arg(own.get_program())
            .args(own.get_args());
        command
    }

    fn spawn(&self, words: &[&str]) -> Running {
        Running(self.command(words).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap())
    }
}

fn first_line(running: &mut Running) -> String {
    let mut line = String::new();
    BufReader::new(running.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    line
}

fn on_one_network() -> [Device; 2] {
    let mut unshare = Command::new("unshare");
    unshare.arg("--map-root-user");
    let phone = Device::new(Shell::with_account(), unshare);
    let mut unshare = phone.inside();
    unshare.arg("unshare");
    let laptop = Device::new(Shell::empty(), unshare);
    // An unplugged cable comes first, and must be passed over.
    phone.configure("ip link add name en0 type veth; ip address add 10.9.9.9/24 dev en0; ip link set en0 up");
    phone.configure(&format!("ip link add name eth0 type veth peer name eth0 netns {}", laptop.holder.0.id()));
    for (device, number) in [(&phone, 1), (&laptop, 2)] {
        device.configure(&format!(
            "ip address add 192.168.77.{number}/24 dev eth0; ip link set eth0 up; ip link set lo up"
        ));
    }
    for device in [&phone, &laptop] {
        device
            .configure("for _ in $(seq 300); do ip link show eth0 | grep -q 'state UP' && exit; sleep .1; done; false");
    }
    [phone, laptop]
}

/// Runs `sync` on both at once, and says whether each succeeded.
fn sync_both(devices: [&Device; 2]) -> [bool; 2] {
    devices.map(|device| device.spawn(&["sync"])).map(|mut running| running.0.wait().unwrap().success())
}

#[test]
fn two_devices_pair_and_find_each_other_again_after_a_partition_on_a_lossy_network() {
    let [phone, laptop] = on_one_network();
    phone.shell.ok(&["add", "Run", "--repeat", "daily"]);
    let mut pairing = phone.spawn(&["sync", "pair"]);
    let code = first_line(&mut pairing);
    let wrong = format!("{}{}", &code[..8], if code.trim().ends_with('0') { 1 } else { 0 });
    assert_fails(typing(laptop.command(&["sync", "join", "--nearby"]), &wrong), "not the code");
    assert_eq!(
        succeeds(typing(laptop.command(&["sync", "join", "--nearby"]), &code)),
        "Wren is now on this device too.\n"
    );
    assert!(pairing.0.wait().unwrap().success());

    for (device, title) in [(&phone, "Post"), (&laptop, "Tax")] {
        device.lose(100);
        device.shell.ok(&["done", "1"]);
        device.shell.ok(&["add", title]);
    }
    let paid_once = phone.shell.status()["hero"]["xp"].clone();
    assert_eq!(sync_both([&phone, &laptop]), [false; 2]);

    [&phone, &laptop].into_iter().for_each(|device| device.lose(15));
    until("both have synced", || sync_both([&phone, &laptop]) == [true; 2]);
    for Device { shell, .. } in [&phone, &laptop] {
        assert_eq!(
            (sorted(shell, "title").concat(), &shell.status()["hero"]["xp"]),
            (r#""Post""Run""Tax""#.into(), &paid_once)
        );
    }
}

#[test]
fn a_party_with_no_place_is_joined_and_kept_in_step_on_one_network() {
    let [wren, sam] = on_one_network();
    wren.shell.ok(&["party", "new", "The Oaks"]);
    wren.shell.ok(&["add", "Milk", "--list", "Home"]);
    wren.shell.ok(&["party", "share", "Home"]);
    sam.shell.ok(&["new", "Sam"]);
    let mut inviting = wren.spawn(&["party", "invite"]);
    let code = first_line(&mut inviting);
    assert_eq!(succeeds(typing(sam.command(&["party", "join"]), &code)), "You have joined The Oaks.\n");
    inviting.0.wait().unwrap();

    sam.shell.ok(&["done", "1"]);
    until("both have synced", || sync_both([&wren, &sam]) == [true; 2]);
    assert_eq!(sorted(&wren.shell, "done_by"), [r#"["Sam"]"#]);
}
