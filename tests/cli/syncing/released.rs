//! What a release left in a place, in a party's folder and in its settings must still be of use.

use std::fs;
use std::path::{Path, PathBuf};

use super::support::{succeeds, typing};
use crate::Shell;
use crate::releases::{assert_holds, releases, shell};

/// Sync came with 0.2.0.
fn releases_with_sync() -> Vec<PathBuf> {
    let found = Vec::from_iter(releases().into_iter().filter(|release| release.join("place").exists()));
    assert!(!found.is_empty());
    found
}

fn copy_folder(release: &Path, name: &str, into: &Path) {
    fs::create_dir_all(into.join(name)).unwrap();
    for file in fs::read_dir(release.join(name)).unwrap().map(Result::unwrap) {
        fs::copy(file.path(), into.join(name).join(file.file_name())).unwrap();
    }
}

/// Joins the `place` or the `party` with its saved code.
fn join(shell: &Shell, command: &str, release: &Path, folder: &str) {
    copy_folder(release, folder, shell.folder.path());
    let code = fs::read_to_string(release.join(folder).with_extension("code")).unwrap();
    succeeds(typing(shell.command(&[command, "join", "--folder", folder]), &code));
}

#[test]
fn a_new_device_gets_the_whole_account_from_a_releases_place() {
    for release in releases_with_sync() {
        let shell = shell();
        join(&shell, "sync", &release, "place");
        let saved: serde_json::Value = serde_json::from_slice(&fs::read(release.join("status.json")).unwrap()).unwrap();
        let status = shell.status();
        assert_holds(&status["hero"], &saved["hero"], "hero");
        let streaks = |status: &serde_json::Value| {
            let tasks = status["tasks"].as_array().unwrap().iter();
            std::collections::BTreeSet::from_iter(tasks.map(|task| format!("{} {}", task["title"], task["streak"])))
        };
        assert_eq!(streaks(&status), streaks(&saved));
    }
}

#[test]
fn a_new_member_joins_a_releases_party() {
    for release in releases_with_sync() {
        let shell = shell();
        shell.ok(&["new", "Ash"]);
        join(&shell, "party", &release, "party");
        let party = shell.ok(&["party", "status"]);
        assert!(["Wren", "Sam", "Ash"].iter().all(|name| party.contains(name)), "{party}");
        assert!(shell.ok(&["status", "--all"]).contains("Bins"));
    }
}

#[test]
fn a_releases_settings_keep_their_codes_and_go_on_syncing() {
    for release in releases_with_sync() {
        let shell = shell();
        copy_folder(&release, "sync", &shell.data());
        fs::copy(release.join("journal.sqlite"), shell.file()).unwrap();
        for (command, folder) in [("sync", "place"), ("party", "party")] {
            copy_folder(&release, folder, shell.folder.path());
            let code = fs::read_to_string(release.join(folder).with_extension("code")).unwrap();
            assert_eq!(shell.ok(&[command, "code"]), code);
        }
        shell.ok(&["add", "After the upgrade"]);
        shell.ok(&["sync"]);

        let other = self::shell();
        let mut join = other.command(&["sync", "join", "--folder"]);
        join.arg(shell.folder.path().join("place"));
        succeeds(typing(join, &shell.ok(&["sync", "code"])));
        assert!(other.ok(&["status", "--all"]).contains("After the upgrade"));
    }
}
