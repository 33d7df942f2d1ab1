//! One program on a display of its own, watched from outside: its pixels, its memory and its wake-ups.

use std::fs::{self, File};
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::desktop::{Desktop, Process};
use crate::journals::{NOW, ZONE};

const SIZE: (i32, i32) = (390, 844);

const WITHOUT_OPEN_GL: &str = "WEBKIT_DISABLE_DMABUF_RENDERER";

/// The health bar's lower edge, as blue, green and red.
const RED: [u8; 3] = [0x4a, 0x43, 0xd6];
/// The bars are at the top with a long list, and under the camp with a short one.
const ROWS_OF_THE_BARS: std::ops::Range<u64> = 70..330;

pub struct Screen {
    program: Option<Process>,
    pub desktop: Desktop,
    home: TempDir,
    subject: Subject,
}

pub enum Subject {
    /// Drawn as the app is: without OpenGL where there is no graphics card.
    Empty,
    /// The same with this file's HTML in it.
    Still(PathBuf),
    Journal(PathBuf),
}

impl Screen {
    /// It has been opened once, so that the caches of fonts and of the web view are warm.
    pub fn of(subject: Subject) -> Self {
        let home = TempDir::new().expect("a home");
        let mut screen = Self { program: None, desktop: Desktop::start(home.path(), SIZE), home, subject };
        screen.open(None);
        sleep(Duration::from_secs(2));
        screen.close();
        screen
    }

    /// Returns the milliseconds until the red is on the screen.
    pub fn open(&mut self, probe: Option<&str>) -> f64 {
        let own = std::env::current_exe().expect("this program");
        let is_empty = !matches!(self.subject, Subject::Journal(_));
        let mut command = self.desktop.command(if is_empty { own.to_str().expect("a path") } else { crate::PROGRAM });
        command.env(crate::empty::AS_THE_EMPTY_WINDOW, "1").env("TZ", ZONE).env_remove(WITHOUT_OPEN_GL);
        match &self.subject {
            Subject::Empty | Subject::Still(_) if Path::new("/dev/dri").exists() => &mut command,
            Subject::Empty | Subject::Still(_) => command.env(WITHOUT_OPEN_GL, "1"),
            Subject::Journal(folder) => command.arg("--data-dir").arg(folder).args(["--now", NOW]),
        };
        if let Subject::Still(file) = &self.subject {
            command.env(crate::empty::WITH_HTML, file);
        }
        command.envs(probe.map(|script| ("HEROS_JOURNAL_PROBE", script)));
        command.stderr(File::create(self.home.path().join("log")).expect("a log"));
        let started = Instant::now();
        self.program = Some(Process::start(&mut command));
        self.wait_for_red(true);
        started.elapsed().as_secs_f64() * 1e3
    }

    pub fn close(&mut self) {
        self.program = None;
        self.wait_for_red(false);
        sleep(Duration::from_millis(300));
    }

    /// Xvfb keeps the screen as an XWD file, whose last bytes are the pixels.
    fn wait_for_red(&self, is_wanted: bool) {
        let file = File::open(self.home.path().join("Xvfb_screen0")).expect("the screen");
        let (started, line) = (Instant::now(), SIZE.0 as u64 * 4);
        let first_pixel = file.metadata().expect("its size").len() - line * SIZE.1 as u64;
        let mut pixels = vec![0; ROWS_OF_THE_BARS.count() * line as usize];
        loop {
            file.read_exact_at(&mut pixels, first_pixel + ROWS_OF_THE_BARS.start * line).expect("the pixels");
            if pixels.chunks(4).any(|pixel| pixel[..3] == RED) == is_wanted {
                return;
            }
            assert!(started.elapsed() < Duration::from_secs(60), "the screen never changed");
            sleep(Duration::from_millis(4));
        }
    }

    /// Opens the app, and saves a still copy of its screen.
    pub fn still_copy(&mut self) -> PathBuf {
        self.open(Some(include_str!("still.js")));
        sleep(Duration::from_secs(4));
        self.close();
        let (log, file) = (self.log(), self.home.path().join("still.html"));
        fs::write(&file, log.lines().find_map(|line| line.strip_prefix("still ")).expect("the HTML")).expect("a file");
        file
    }

    fn log(&self) -> String {
        fs::read_to_string(self.home.path().join("log")).expect("the log")
    }

    /// What the probe has printed after this word, while xdotool made these moves.
    pub fn figures<const N: usize>(&self, moves: &str, words: [&str; N]) -> [Vec<f64>; N] {
        let before = self.log().len();
        self.desktop.xdotool(moves);
        let printed = self.log().split_off(before);
        words.map(|word| printed.lines().filter_map(|line| line.strip_prefix(word)?.trim().parse().ok()).collect())
    }

    /// In `/proc`: the program's, and then those of its web view.
    fn processes(&self) -> Vec<PathBuf> {
        let own = PathBuf::from(format!("/proc/{}", self.program.as_ref().expect("an open window").id()));
        let children = threads(&own).flat_map(|thread| fs::read_to_string(thread.join("children"))).collect::<String>();
        [own].into_iter().chain(children.split_whitespace().map(|id| Path::new("/proc").join(id))).collect()
    }

    pub fn megabytes(&self) -> f64 {
        let processes = self.processes();
        assert!(processes.len() >= 3, "the web view's processes were not found");
        processes.iter().map(|process| field(&process.join("smaps_rollup"), "Pss:")).sum::<f64>() * 1.024e-3
    }

    /// How often the threads that the app itself starts have gone to sleep.
    pub fn own_sleeps(&self) -> f64 {
        let is_own = |thread: &PathBuf| {
            fs::read_to_string(thread.join("comm"))
                .is_ok_and(|name| name.starts_with("hj-") || name.starts_with("notify"))
        };
        let own: Vec<_> = threads(&self.processes()[0]).filter(is_own).collect();
        assert!(own.len() >= 4, "the app's threads were not found");
        own.iter().map(|thread| field(&thread.join("status"), "voluntary_ctxt_switches:")).sum()
    }

    /// The processor time of all its processes so far.
    pub fn busy_seconds(&self) -> f64 {
        let hundredths = |process: &PathBuf| {
            let figures = fs::read_to_string(process.join("stat")).expect("a file of /proc");
            let after_the_name = figures.rsplit(')').next().unwrap_or_default().split_whitespace();
            after_the_name.skip(11).take(2).map(|figure| figure.parse::<f64>().expect("a time")).sum::<f64>()
        };
        self.processes().iter().map(hundredths).sum::<f64>() / 100.0
    }
}

fn threads(process: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(process.join("task")).expect("the threads").map(|thread| thread.expect("a thread").path())
}

fn field(file: &Path, name: &str) -> f64 {
    let text = fs::read_to_string(file).expect("a file of /proc");
    text.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().next()?.parse().ok()).expect(name)
}
