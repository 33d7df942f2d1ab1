//! Sync on the ten-year journal: joining, one change, a tick on one network, and what sync costs a tick and the start.

use std::collections::BTreeMap;
use std::net::{Ipv4Addr, SocketAddr};
use std::path::Path;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};
use std::{env, fs, process};

use heros_journal::{Clock, Command, Journal, TaskInput, bench};
use net::ConnectionProblem;
use net::discovery::Discovery;
use rules::error::Result;
use sync::{Location, Nearby};

/// Stands in for mDNS, so that nothing is announced on the machine's network.
#[derive(Clone, Default)]
struct Loopback(Arc<Mutex<BTreeMap<String, u16>>>);

impl Discovery for Loopback {
    fn announce(&mut self, names: &[String], port: u16) -> Result<(), ConnectionProblem> {
        self.0.lock().expect("the names").extend(names.iter().map(|name| (name.clone(), port)));
        Ok(())
    }

    fn found(&mut self) -> Vec<(String, SocketAddr)> {
        let names = self.0.lock().expect("the names").clone();
        names.into_iter().map(|(name, port)| (name, (Ipv4Addr::LOCALHOST, port).into())).collect()
    }
}

fn timed<T>(work: impl FnOnce() -> Result<T>) -> Result<Duration> {
    let began = Instant::now();
    work().map(|_| began.elapsed())
}

/// Runs a round so many times, and gives the median of each of its figures.
fn medians<T: Ord + Copy, const COUNT: usize>(
    rounds: usize,
    mut round: impl FnMut(usize) -> Result<[T; COUNT]>,
) -> Result<[T; COUNT]> {
    let mut all = (0..rounds).map(&mut round).collect::<Result<Vec<_>>>()?;
    Ok(std::array::from_fn(|index| all.select_nth_unstable_by_key(rounds / 2, |figures| figures[index]).1[index]))
}

fn size_of(place: &Path) -> u64 {
    testing::all_files(place).iter().map(|file| file.metadata().expect("a file's size").len()).sum()
}

/// Runs as a process of its own, so that its peak memory is the join's alone.
fn join(folder: &Path, code: &str, now: &str) -> Result<()> {
    let mut journal = Journal::open(folder.join("laptop"), Clock::stopped(moment(now)))?;
    let time = timed(|| sync::join(&mut journal, Location::folder(&folder.join("place"))?, code.parse()?))?;
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    println!(
        "A new device joins: {time:.2?}, {}",
        status.lines().find(|line| line.starts_with("VmHWM")).unwrap_or_default()
    );
    Ok(())
}

fn moment(at: &str) -> rules::planner::Moment {
    rules::planner::Moment {
        at: at.parse().expect("a time"),
        zone: "Europe/Berlin".parse().expect("a real zone"),
        week_start: chrono::Weekday::Mon,
    }
}

fn main() -> Result<()> {
    if let [_, word, folder, code, now] = &Vec::from_iter(env::args())[..]
        && word == "join"
    {
        return join(Path::new(folder), code, now);
    }
    let scratch = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR"))?;
    let [own, unsynced, other, place] = ["phone", "unsynced", "laptop", "place"].map(|name| scratch.path().join(name));
    let now = bench::decades(&own, 1)?.now()?;
    let open = |folder: &Path| Journal::open(folder, Clock::stopped(now));
    fs::create_dir(&unsynced)?;
    fs::copy(own.join(journal::FILE_NAME), unsynced.join(journal::FILE_NAME))?;
    let (mut phone, mut alone) = (open(&own)?, open(&unsynced)?);

    let time = timed(|| sync::start(&mut phone, Location::folder(&place)?))?;
    println!("Turning sync on: {time:.2?}, {} KB", size_of(&place) / 1000);
    let mut joining = process::Command::new(env::current_exe()?);
    assert!(
        joining
            .arg("join")
            .arg(scratch.path())
            .args([sync::code(&phone)?.to_string(), now.at.to_rfc3339()])
            .status()?
            .success()
    );
    let mut laptop = open(&other)?;
    let has_arrived = |phone: &Journal, laptop: &Journal| Result::<_>::Ok(phone.today()?.hero == laptop.today()?.hero);
    assert!(has_arrived(&phone, &laptop)?);

    let open_tasks = Vec::from_iter(phone.today()?.tasks.into_iter().filter(|task| !task.done));
    let (habit, task) = (open_tasks[0].id, open_tasks[100].id);
    let change = |id, round: usize| if round.is_multiple_of(2) { Command::Tick(id) } else { Command::Untick(id) };
    for (name, id) in [("Ticking a habit", Some(habit)), ("Ticking a task", Some(task)), ("Adding a task", None)] {
        let before = size_of(&place);
        let [send, receive] = medians(10, |round| {
            phone.run(id.map_or_else(|| Command::Add(TaskInput::new("Post the letter")), |id| change(id, round)))?;
            let times = [timed(|| sync::exchange(&mut phone, None))?, timed(|| sync::exchange(&mut laptop, None))?];
            assert!(has_arrived(&phone, &laptop)?);
            Ok(times)
        })?;
        println!("{name}: {send:.2?} to send, {receive:.2?} to receive, {} bytes", (size_of(&place) - before) / 10);
    }
    println!(
        "An exchange with nothing new: {:.2?}",
        medians(11, |_| Ok([timed(|| sync::exchange(&mut phone, None))?]))?[0]
    );

    let network = Loopback::default();
    let listen = |journal: &mut Journal| {
        sync::set_nearby(journal, true)
            .and_then(|()| Nearby::with(journal, Ipv4Addr::LOCALHOST, Box::new(network.clone())))
    };
    let (mut at_phone, mut at_laptop) = (listen(&mut phone)?, listen(&mut laptop)?);
    at_laptop.step(&mut laptop)?;
    let [direct] = medians(10, |round| {
        let time = timed(|| phone.run(change(habit, round)).and_then(|_| at_phone.step(&mut phone)))?;
        assert!(has_arrived(&phone, &laptop)?);
        Ok([time])
    })?;
    println!("From a tick until the other device has stored it, directly: {direct:.2?}");

    let [on, off] = medians(401, |_| {
        let tick = |journal: &mut Journal| {
            timed(|| journal.run(Command::Tick(habit)))
                .and_then(|time| journal.run(Command::Untick(habit)).map(|_| time))
        };
        Ok([tick(&mut phone)?, tick(&mut alone)?])
    })?;
    println!("A tick: {on:.2?} with sync on, {off:.2?} with it off");
    let [on, off] = medians(101, |_| Ok([timed(|| open(&own)?.today())?, timed(|| open(&unsynced)?.today())?]))?;
    println!("Opening the journal and reading Today: {on:.2?} with sync on, {off:.2?} with it off");
    Ok(())
}
