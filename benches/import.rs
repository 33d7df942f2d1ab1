//! Imports 10,000 tasks with 50,000 check-ins, and ten times that. Each import is a whole run of the program, so that
//! its time includes the backup and the sync, and its memory is its own.

use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::{Duration, Instant};
use std::{env, fs};

use chrono::{Days, NaiveDate};
use serde_json::json;

const AS_THE_PROGRAM: &str = "HEROS_JOURNAL_BENCH_CHILD";
const RUNS: usize = 5;

/// Five days for each task, spread over ten years.
fn days(task: usize) -> impl Iterator<Item = NaiveDate> {
    let today = NaiveDate::from_ymd_opt(2027, 3, 1).expect("a real date");
    (0..5).map(move |tick| today - Days::new((1 + task * 37 % 730 + tick * 730) as u64))
}

fn milliseconds(day: NaiveDate) -> i64 {
    day.and_time(chrono::NaiveTime::MIN).and_utc().timestamp_millis()
}

fn habitica(path: &Path, tasks: usize) {
    let daily = |task| {
        let history: Vec<_> =
            days(task).map(|day| json!({ "date": milliseconds(day), "completed": true, "value": 1 })).collect();
        let (id, text) = (format!("{task:036}"), format!("Daily number {task}"));
        json!({ "id": id, "type": "daily", "text": text, "frequency": "daily", "startDate": "2017-01-01", "history": history }).to_string()
    };
    fs::write(path, format!("[{}]", (0..tasks).map(daily).collect::<Vec<_>>().join(","))).expect("the file");
}

fn loop_backup(path: &Path, tasks: usize) {
    let db = rusqlite::Connection::open(path).expect("the file");
    let tables = "BEGIN; CREATE TABLE Habits (id INTEGER PRIMARY KEY, name, freq_num, freq_den); CREATE TABLE Repetitions (habit, timestamp)";
    db.execute_batch(tables).expect("the tables");
    for task in 0..tasks {
        db.execute("INSERT INTO Habits VALUES (?1, 'Habit number ' || ?1, 3, 7)", [task as i64]).expect("a habit");
        for day in days(task) {
            db.execute("INSERT INTO Repetitions VALUES (?, ?)", [task as i64, milliseconds(day)]).expect("a check-in");
        }
    }
    db.execute_batch("COMMIT").expect("the commit");
}

/// Runs the program, and returns what it printed and its peak memory in MB.
fn run(data: &Path, arguments: &[&str]) -> (String, f64) {
    let mut command = Command::new(env::current_exe().expect("this program"));
    command.env(AS_THE_PROGRAM, "1").env("TZ", "UTC").arg("--data-dir").arg(data);
    let output = command.args(["--now", "2027-03-01T09:00:00Z"]).args(arguments).output().expect("a run");
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{complaint}");
    (
        String::from_utf8_lossy(&output.stdout).into_owned(),
        complaint.trim().parse().map_or(f64::NAN, |kilobytes: f64| kilobytes * 1.024e-3),
    )
}

/// One import into a new account, with its peak memory. The journal is left in the folder's `data`.
fn import(folder: &Path, name: &str, expected: &str) -> (Duration, f64) {
    let data = folder.join("data");
    data.exists().then(|| fs::remove_dir_all(&data).expect("a clean folder"));
    run(&data, &["new", "Wren"]);
    let started = Instant::now();
    let (report, memory) = run(&data, &["import", &folder.join(name).to_string_lossy()]);
    assert!(report.contains(expected), "{report:.300}");
    (started.elapsed(), memory)
}

fn files_of(tasks: usize) -> tempfile::TempDir {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("a scratch folder");
    let file = |name: &str| folder.path().join(name);
    habitica(&file("habitica.json"), tasks);
    loop_backup(&file("loop.db"), tasks);
    import(folder.path(), "habitica.json", "Imported");
    for name in ["export.csv", "export.ics", "export.json"] {
        run(&file("data"), &["export", &file(name).to_string_lossy()]);
    }
    folder
}

/// The median time and the greatest memory.
fn summed_up(mut runs: Vec<(Duration, f64)>) -> (Duration, f64) {
    runs.sort_by_key(|(time, _)| *time);
    (runs[RUNS / 2].0, runs.iter().map(|(_, memory)| *memory).fold(f64::NAN, f64::max))
}

fn main() -> ExitCode {
    if env::var_os(AS_THE_PROGRAM).is_some() {
        let code = heros_journal::main();
        // Only Linux says.
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        eprintln!(
            "{}",
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.strip_suffix("kB")).unwrap_or_default()
        );
        return code;
    }
    let [small, large] = [10_000, 100_000].map(files_of);
    for name in ["loop.db", "habitica.json", "export.csv", "export.ics"] {
        // By turns, so that a slow minute of the machine's falls on both.
        let pair =
            |_| (import(small.path(), name, " 50,000 check-ins"), import(large.path(), name, " 500,000 check-ins"));
        let (short, long) = (0..RUNS).map(pair).unzip();
        let [(time, memory), (longer, more)] = [short, long].map(summed_up);
        let times = longer.div_duration_f64(time);
        println!("{name:14} {time:.2?}, {memory:.0} MB; tenfold: {longer:.2?}, {times:.1} times as long, {more:.0} MB");
    }
    // The tenfold one is over the limit of 100 MB.
    let (time, memory) = summed_up((0..RUNS).map(|_| import(small.path(), "export.json", "Restored")).collect());
    println!("export.json    {time:.2?}, {memory:.0} MB");
    ExitCode::SUCCESS
}
