//! A party, from the command line.

use std::process::Command;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::support::{succeeds, sync, typing};
use crate::{Shell, assert_fails};

fn joining(shell: &Shell, place: &TempDir, code: &str) -> Command {
    typing(shell.command(&["party", "join", "--folder", place.path().to_str().unwrap()]), code)
}

fn party(shell: &Shell) -> Value {
    serde_json::from_str(&shell.ok(&["party", "status", "--json"])).unwrap()
}

fn on_today(shell: &Shell) -> Vec<Value> {
    let status: Value = serde_json::from_str(&shell.ok(&["status", "--json"])).unwrap();
    status["tasks"]
        .as_array()
        .unwrap()
        .iter()
        .map(|task| json!([task["title"], task["assignee"], task["for"]]))
        .collect()
}

/// Wren and Sam, who share the list "Home".
fn household() -> (Shell, Shell, TempDir, String) {
    let (wren, sam, place) = (Shell::with_account(), Shell::empty(), TempDir::new().unwrap());
    let code = wren.ok(&["party", "new", "The Oaks", "--folder", place.path().to_str().unwrap()]);
    assert_eq!(code.trim().split('-').map(str::len).collect::<Vec<_>>(), [4; 8]);
    sam.ok(&["new", "Sam"]);
    assert_eq!(succeeds(joining(&sam, &place, &code)), "You have joined The Oaks.\n");
    wren.ok(&["add", "Milk", "--list", "Home"]);
    wren.ok(&["party", "share", "home"]);
    sync([&wren, &sam]);
    (wren, sam, place, code)
}

#[test]
fn chores_are_given_accepted_and_ticked_and_strike_the_boss() {
    let (mut wren, mut sam, _place, _) = household();
    wren.ok(&["add", "Dishes", "--list", "Home", "--repeat", "daily", "--for", "turns"]);
    wren.ok(&["add", "Bins", "--list", "Home", "--for", "sam"]);
    sync([&wren, &sam]);
    assert_eq!(on_today(&wren), [json!(["Dishes", "Wren", "turns"]), json!(["Milk", null, "anyone"])]);
    assert_eq!(on_today(&sam), [json!(["Milk", null, "anyone"]), json!(["Bins", "Sam", "member"])]);
    assert!(sam.ok(&["status"]).contains("Bins  (Medium, in Home, For Sam, not accepted)"));

    sam.ok(&["party", "accept", "3"]);
    sam.ok(&["done", "1"]);
    sam.ok(&["party", "cheer", "Wren"]);
    sync([&sam, &wren]);
    let status = wren.ok(&["status"]);
    assert!(
        status.contains("Sam cheers you on!") && status.contains("[x] Milk  (Medium, in Home, Ticked by Sam)"),
        "{status}"
    );
    assert_eq!(
        party(&wren)["boss"],
        json!({ "id": "dish-tower", "began": "2027-03-01", "health": 340, "max_health": 350 })
    );

    [wren.now, sam.now] = ["2027-03-02T09:00:00+01:00"; 2];
    assert_eq!([&wren, &sam].map(|shell| shell.status()["hero"]["health"].clone()), [96, 96]);
    assert_eq!(on_today(&sam)[0], json!(["Dishes", "Sam", "turns"]));
    assert!(sam.ok(&["party", "status"]).contains("2027-03-01  Sam ticked “Milk”."));
}

#[test]
fn a_reward_is_saved_for_and_whoever_leaves_keeps_their_gold_and_tasks() {
    let (wren, sam, _place, _) = household();
    sam.ok(&["done", sam.ok(&["add", "Tax", "--difficulty", "hard"]).trim()]);
    sam.ok(&["party", "reward", "Pizza night", "--price", "300"]);
    sam.ok(&["party", "save", "10"]);
    sync([&sam, &wren]);
    assert_eq!(party(&wren)["reward"], json!({ "title": "Pizza night", "price": 300, "saved": 10 }));

    sam.ok(&["party", "leave"]);
    sync([&sam, &wren]);
    assert_eq!(
        (&sam.status()["hero"]["gold"], on_today(&sam).len(), &party(&sam)["name"]),
        (&json!(12.5), 2, &Value::Null)
    );
    assert_eq!((&party(&wren)["reward"]["saved"], party(&wren)["members"].as_array().unwrap().len()), (&json!(0), 1));
}

#[test]
fn someone_who_is_removed_is_told_and_cannot_join_with_the_old_code() {
    let (wren, sam, place, code) = household();
    assert_fails(sam.command(&["party", "remove", "Wren"]), "Only Wren");
    assert_eq!(wren.ok(&["party", "remove", "Sam"]), wren.ok(&["party", "code"]));
    assert!(sam.ok(&["sync"]).contains("You were removed from the party."));
    assert_fails(joining(&sam, &place, &code), "This code has ended");
    assert_fails(joining(&sam, &place, "ABCD"), "not a party’s code");
    assert_fails(sam.command(&["party", "share", "Home"]), "in no party");
    assert_fails(wren.command(&["party", "new", "Another"]), "in a party already");
    assert_fails(wren.command(&["add", "Tax", "--for", "Wren"]), "shared with your party");
}

#[test]
fn accounts_on_one_device_need_no_place() {
    let tablet = Shell::with_account();
    let code = tablet.ok(&["party", "new", "The Oaks"]);
    tablet.ok(&["party", "nearby", "off"]);
    tablet.ok(&["add", "Fish", "--list", "Home"]);
    tablet.ok(&["party", "share", "Home"]);
    tablet.ok(&["new", "Kit"]);
    succeeds(typing(tablet.command(&["party", "join"]), &code));
    tablet.ok(&["done", "1"]);
    tablet.ok(&["switch", "wren"]);
    assert_eq!(
        (&tablet.status()["tasks"][0]["done_by"], tablet.ok(&["sync"]).as_str()),
        (&json!(["Kit"]), "Up to date.\n")
    );
    assert_fails(tablet.command(&["switch", "Sam"]), "This device has Wren, Kit.");
}
