//! A private display and session bus.

use std::io::{BufRead, BufReader};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};

const ACCESSIBILITY_SERVICE: &str = "/usr/share/dbus-1/services/org.a11y.Bus.service";

/// The usual session bus would start a notification daemon by itself, and some tests need there to be none.
const BUS_CONFIG: &str = r#"<busconfig>
    <type>session</type>
    <listen>unix:dir=HOME</listen>
    <servicedir>HOME/services</servicedir>
    <policy context="default"><allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/></policy>
</busconfig>"#;

/// A process that ends, with all its children, when this is dropped.
pub struct Process(Child);

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let child = command.stdin(Stdio::null()).process_group(0).spawn();
        Self(child.unwrap_or_else(|error| panic!("{command:?}: {error}; scripts/test installs what these tests need")))
    }

    /// Also returns the first line that it prints.
    fn announcing(command: &mut Command) -> (Self, String) {
        let mut process = Self::start(command.stdout(Stdio::piped()).stderr(Stdio::null()));
        let mut line = String::new();
        BufReader::new(process.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
        assert!(!line.is_empty(), "{command:?} did not start");
        (process, line.trim().to_owned())
    }

    /// Which is its group's too.
    pub fn id(&self) -> u32 {
        self.0.id()
    }

    pub fn signal(&self, name: &str) {
        let group = format!("kill -{name} -{}", self.id());
        Command::new("sh").args(["-c", &group]).stderr(Stdio::null()).status().unwrap();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.signal("TERM");
        self.0.wait().unwrap();
    }
}

pub struct Desktop {
    pub size: (i32, i32),
    pub bus_address: String,
    environment: Vec<(&'static str, String)>,
    _services: [Process; 2],
}

impl Desktop {
    pub fn start(home: &Path, size: (i32, i32)) -> Self {
        let screen = format!("{}x{}x24", size.0, size.1);
        // The screen's file is watched for change, and a drawn cursor would flicker in it at each repaint.
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-nocursor", "-screen", "0", &screen, "-fbdir"]).arg(home);
        let (display, number) = Process::announcing(&mut xvfb);
        let home = home.to_str().unwrap();
        let mut environment = vec![
            ("DISPLAY", format!(":{number}")),
            ("GDK_BACKEND", "x11".into()),
            ("GSETTINGS_BACKEND", "memory".into()),
            ("HEROS_JOURNAL_LOBBY_ADDRESS", "127.0.0.1".into()),
        ];
        environment.extend([("LC_ALL", "C.UTF-8"), ("TZ", "UTC")].map(|(name, value)| (name, value.to_owned())));
        let folders = ["XDG_RUNTIME_DIR", "XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"];
        environment.extend(folders.map(|name| (name, home.to_owned())));

        // Stands in for the browser and the players.
        let opener = Path::new(home).join("xdg-open");
        std::fs::write(&opener, format!("#!/bin/sh\necho \"$1\" >>'{home}/opened'\n")).unwrap();
        std::fs::set_permissions(&opener, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
        environment.push(("PATH", format!("{home}:{}", std::env::var("PATH").unwrap())));

        let config = Path::new(home).join("bus.conf");
        std::fs::create_dir(Path::new(home).join("services")).unwrap();
        std::fs::copy(ACCESSIBILITY_SERVICE, Path::new(home).join("services/org.a11y.Bus.service")).unwrap();
        std::fs::write(&config, BUS_CONFIG.replace("HOME", home)).unwrap();
        let mut daemon = Command::new("dbus-daemon");
        daemon.arg("--config-file").arg(config);
        let (bus, bus_address) = Process::announcing(daemon.args(["--print-address"]).envs(environment.clone()));
        environment.push(("DBUS_SESSION_BUS_ADDRESS", bus_address.clone()));
        Self { size, bus_address, environment, _services: [bus, display] }
    }

    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.envs(self.environment.clone());
        for inherited in ["WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS", "NO_AT_BRIDGE", "GTK_THEME", "LANGUAGE"] {
            command.env_remove(inherited);
        }
        command
    }

    /// Runs a program on this desktop, and returns what it prints.
    #[track_caller]
    pub fn run(&self, program: &str, arguments: &[&str]) -> String {
        let output = self.command(program).args(arguments).output().unwrap();
        assert!(output.status.success(), "{program} {arguments:?}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    pub fn xdotool(&self, words: &str) -> String {
        self.run("xdotool", &words.split(' ').collect::<Vec<_>>())
    }
}
