//! What each release stored must open whole in every later one. A folder of `tests/releases/` never changes.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::Shell;

pub fn releases() -> Vec<PathBuf> {
    let all = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases")).unwrap();
    all.map(|folder| folder.unwrap().path()).collect()
}

/// Later on the day that the files were saved.
pub fn shell() -> Shell {
    Shell { zone: "UTC", now: "2027-03-15T12:00:00Z", ..Shell::empty() }
}

/// A later version may add keys, and nothing else.
#[track_caller]
pub fn assert_holds(now: &Value, then: &Value, place: &str) {
    match (now, then) {
        (Value::Object(_), Value::Object(keys)) => {
            keys.iter().for_each(|(key, then)| assert_holds(&now[key], then, &format!("{place}.{key}")));
        }
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            now.iter().zip(then).for_each(|(now, then)| assert_holds(now, then, &format!("{place}[]")));
        }
        _ => assert_eq!(now, then, "{place}"),
    }
}

fn assert_whole_and_alive(shell: &Shell, release: &Path) {
    let saved = |name| serde_json::from_slice::<Value>(&fs::read(release.join(name)).unwrap()).unwrap();
    assert_holds(&shell.status(), &saved("status.json"), "status");

    let exported: Value = serde_json::from_str(&shell.ok(&["export", "-", "--format", "json"])).unwrap();
    for (key, rows) in saved("account.json").as_object().unwrap().iter().filter(|(_, rows)| rows.is_array()) {
        assert_holds(&exported[key], rows, key);
    }

    assert!(shell.ok(&["play"]).contains("Schoolroom"));
    // The day's end folds the ledger again.
    let tomorrow = Shell { now: "2027-03-16T09:00:00Z", ..self::shell() };
    fs::create_dir(tomorrow.data()).unwrap();
    fs::copy(shell.file(), tomorrow.file()).unwrap();
    assert_holds(&tomorrow.status(), &saved("status-next-day.json"), "the next day");
}

#[test]
fn this_version_has_left_its_files() {
    assert!(releases().iter().any(|release| release.ends_with(env!("CARGO_PKG_VERSION"))));
}

#[test]
fn every_releases_database_opens_whole() {
    for release in releases() {
        let shell = shell();
        fs::create_dir(shell.data()).unwrap();
        fs::copy(release.join("journal.sqlite"), shell.file()).unwrap();
        assert_whole_and_alive(&shell, &release);
    }
}

#[test]
fn every_releases_export_restores_whole() {
    for release in releases() {
        let shell = shell();
        shell.ok(&["import", release.join("account.json").to_str().unwrap()]);
        assert_whole_and_alive(&shell, &release);
    }
}

/// Saved at 15:00 on Thursday 7 January, which that release called Wednesday, with a streak of three ticked that morning.
#[test]
fn an_account_whose_days_start_at_eleven_at_night_loses_nothing_in_the_upgrade() {
    for now in ["2027-01-07T15:30:00Z", "2027-01-08T07:00:00Z"] {
        let shell = Shell { now, ..shell() };
        shell.ok(&["import", &format!("{}/tests/releases/0.1.0/late-day-start.json", env!("CARGO_MANIFEST_DIR"))]);
        let status = shell.status();
        let alarms: Vec<_> =
            status["tasks"].as_array().unwrap().iter().map(|task| task["next_alarm"].as_str().unwrap()).collect();
        assert_eq!(
            (&status["day"], &status["hero"]["health"], &status["tasks"][0]["streak"]),
            (&now[..10].into(), &100.into(), &3.into())
        );
        assert_eq!(
            alarms,
            [
                "2027-01-08T08:00:00+00:00",
                "2027-01-12T07:00:00+00:00",
                "2027-01-13T09:00:00+00:00",
                "2027-01-12T23:30:00+00:00"
            ]
        );
    }
}
