//! `status` and `add` in a build without the window, beside Taskwarrior's `list` and `add`.

use std::path::Path;
use std::process::Command;
use std::time::Instant;
use std::{env, fs};

use serde_json::json;

use crate::journals::{Journals, NOW, ZONE, scratch};
use crate::{compare, medians, report};

const ROUNDS: usize = 41;

/// In milliseconds, from its start to its end. It must print at least so many lines.
fn time(command: &mut Command, lines: usize) -> f64 {
    let started = Instant::now();
    let output = command.output().expect("a run: scripts/measure installs Taskwarrior");
    let taken = started.elapsed().as_secs_f64() * 1e3;
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    assert!(String::from_utf8_lossy(&output.stdout).lines().count() >= lines, "{command:?}");
    taken
}

fn taskwarrior(home: &Path, words: &[&str]) -> Command {
    let mut command = Command::new("task");
    command.env("TASKRC", home.join("taskrc")).env("TASKDATA", home).args(words);
    command
}

fn fill(home: &Path, open: usize, finished: usize) {
    let task = |number| {
        let mut task =
            json!({ "description": format!("Something to do, number {number}"), "entry": "20200101T090000Z" });
        if number >= open {
            (task["status"], task["end"]) = (json!("completed"), json!("20200102T090000Z"));
        }
        task
    };
    let file = home.join("tasks.json");
    fs::write(home.join("taskrc"), "").expect("the settings");
    fs::write(&file, json!((0..open + finished).map(task).collect::<Vec<_>>()).to_string()).expect("the tasks");
    time(taskwarrior(home, &["import"]).arg(file), 0);
    // This moves the finished tasks out of the way, as any earlier day's use would have.
    time(&mut taskwarrior(home, &["list"]), open);
}

pub fn beside_taskwarrior(journals: &Journals) {
    let program = env::var_os("HEROS_JOURNAL_WITHOUT_WINDOW").expect("the program that scripts/measure builds");
    let (home, journal, tenfold) = (scratch(), journals.ten_years(), journals.tenfold());
    fill(home.path(), 200, 10_000);
    let ours = |journal: &Path, words: &[&str], lines| {
        time(
            Command::new(&program).env("TZ", ZONE).arg("--data-dir").arg(journal).args(["--now", NOW]).args(words),
            lines,
        )
    };
    let rounds: Vec<_> =
        (0..ROUNDS).map(|_| [tenfold, journal].map(|journal| ours(journal, &["status"], 200))).collect();
    let [long, short] = medians(&rounds);
    compare("status with the tenfold history, at most 1.2 times", long, short, "ms", 1.2);

    for (theirs, own, lines, goal) in
        [(&["list"][..], &["status"][..], 200, 10.0), (&["add", "Tax"], &["add", "Tax"], 1, 1.2)]
    {
        let round = |_| [time(&mut taskwarrior(home.path(), theirs), lines), ours(journal, own, lines)];
        let [slow, fast] = medians(&(0..ROUNDS).map(round).collect::<Vec<_>>());
        let measured = format!("{fast:.1} ms against {slow:.1}, which is {:.2} times as fast", slow / fast);
        report(
            &format!("{}, {goal} times as fast as Taskwarrior's {}", own[0], theirs[0]),
            measured,
            slow >= fast * goal,
        );
    }

    let tick = |journal: &Path| (ours(journal, &["undo", "1"], 1), ours(journal, &["done", "1"], 1)).1;
    let rounds: Vec<_> = (0..ROUNDS).map(|_| [tick(tenfold), tick(journal)]).collect();
    let [long, short] = medians(&rounds);
    compare("done with the tenfold history, at most 1.2 times", long, short, "ms", 1.2);
}
