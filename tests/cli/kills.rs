//! Kills the program at 200 random moments. Each moment is a share of how long the command took when left alone, so
//! the kills fall within the work on a machine of any speed.

use std::collections::BTreeMap;
use std::process::Stdio;
use std::time::{Duration, Instant};
use std::{fs, thread};

use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

use super::*;

const KILLS: usize = 200;
const BATCH: i64 = 40;

/// The tasks, the tally's pluses, and the check-ins.
type State = (i64, i64, i64);

fn sound_state(file: &Path) -> State {
    let db = rusqlite::Connection::open(file).unwrap();
    assert_eq!(db.query_row("PRAGMA integrity_check", [], |row| row.get(0)), Ok("ok".to_owned()), "{}", file.display());
    let sql = "SELECT (SELECT count(*) FROM tasks), count(*) FILTER (WHERE kind IN ('tick', 'extra')),
               count(*) FILTER (WHERE kind = 'check_in') FROM ledger";
    db.query_row(sql, [], |row| row.try_into()).unwrap()
}

#[test]
fn a_kill_at_any_moment_leaves_a_sound_journal_with_all_that_was_confirmed() {
    let shell = Shell::with_account();
    let batch = |round: usize| {
        let rows = (0..BATCH).map(|number| format!("Habit {round}.{number},habit,2027-02-24..2027-02-28\n"));
        fs::write(shell.folder.path().join("batch.csv"), format!("title,kind,history\n{}", rows.collect::<String>()))
            .unwrap();
    };
    shell.ok(&["add", "Stairs", "--tally"]);
    batch(0);
    shell.ok(&["import", "batch.csv"]);
    shell.ok(&["export", "saved.json"]);
    let saved = sound_state(&shell.file());

    let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[27; 32]);
    let (mut state, mut lengths, mut outcomes) = (saved, [Duration::ZERO; 3], BTreeMap::<_, usize>::new());
    for round in 1.. {
        let (tasks, pluses, check_ins) = state;
        let (arguments, after) = match round % 3 {
            1 => (&["done", "1"][..], (tasks, pluses + 1, check_ins)),
            2 => (&["import", "batch.csv"][..], (tasks + BATCH, pluses, check_ins + 5 * BATCH)),
            _ => (&["import", "saved.json", "--replace"][..], saved),
        };
        batch(round);
        let (started, is_left_alone) = (Instant::now(), (round - 1) % 30 < 3);
        let mut child = shell.command(arguments).stdout(Stdio::piped()).spawn().unwrap();
        if !is_left_alone {
            thread::sleep(lengths[round % 3].mul_f64(random.random_range(0.0..1.1)));
            child.kill().unwrap();
        }
        let Output { status, stdout, .. } = child.wait_with_output().unwrap();
        if is_left_alone {
            lengths[round % 3] = started.elapsed();
        }

        let before = std::mem::replace(&mut state, sound_state(&shell.file()));
        assert!(state == after || stdout.is_empty() && state == before, "{arguments:?}: from {before:?} to {state:?}");
        assert!(status.code().is_none_or(|code| code == 0), "{arguments:?}: {status}");
        if !status.success() {
            *outcomes.entry(round % 3).or_default() += 1;
        }
        if outcomes.values().sum::<usize>() == KILLS {
            break;
        }
    }
    assert_eq!(outcomes.len(), 3, "{outcomes:?}");
    assert_eq!(shell.status()["tasks"].as_array().unwrap().len() as i64, state.0);
    let backups = fs::read_dir(shell.data().join("backups")).unwrap().map(|file| file.unwrap().path());
    let finished = backups.filter(|path| path.extension().is_some_and(|ending| ending == "sqlite"));
    assert!(finished.map(|path| sound_state(&path)).collect::<Vec<_>>().len() >= 7);
}
