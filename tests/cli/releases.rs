//! What each release stored must open whole in every later one. A folder of `tests/releases/` never changes.

use std::fs;
use std::path::{Path, PathBuf};

use serde_json::Value;

use crate::Shell;

fn releases() -> Vec<PathBuf> {
    let all = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/releases")).unwrap();
    all.map(|folder| folder.unwrap().path()).collect()
}

/// Later on the day that the files were saved.
fn shell() -> Shell {
    Shell { zone: "UTC", now: "2027-03-15T12:00:00Z", ..Shell::empty() }
}

/// A later version may add keys, and nothing else.
#[track_caller]
fn assert_holds(now: &Value, then: &Value, place: &str) {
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
