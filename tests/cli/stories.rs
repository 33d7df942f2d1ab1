//! `play`, `quest`, `check` and `eat`.

use std::fs;
use std::io::Write;
use std::process::Stdio;

use serde_json::json;

use super::*;

const VILLAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/stories/village");
const GALLERY: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stories/gallery");

fn play(shell: &Shell, story: &[&str], input: impl AsRef<[u8]>) -> String {
    let mut command = shell.command(&[&["play"], story].concat());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let Output { status, stdout, .. } = child.wait_with_output().unwrap();
    assert!(status.success());
    String::from_utf8(stdout).unwrap()
}

#[test]
fn the_first_chapter_is_won_from_its_walkthrough_file_and_pays_the_hero() {
    let shell = Shell::with_account();
    let transcript = play(&shell, &[], bytes(&Path::new(VILLAGE).join("walkthrough.txt")));
    assert!(transcript.starts_with("=== The Village That Waited ===") && transcript.contains("*** You have won."));
    assert!(!transcript.contains("I do not know"), "{transcript}");
    let hero = &shell.status()["hero"];
    assert_eq!([&hero["xp"], &hero["gold"]], [330, 60]);
    assert_eq!(hero["inventory"], json!(["honey-bun", "morning-bell", "ranger-tunic", "wooden-sword"]));
    assert!(shell.ok(&["status"]).contains("\nFood: Honey bun (honey-bun)\n"));
    assert_fails(shell.command(&["eat", "Honey bun"]), "Health is full");
}

#[test]
fn play_goes_on_from_the_last_turn_and_quit_reads_no_further() {
    let shell = Shell::with_account();
    assert!(play(&shell, &[GALLERY], "\u{feff}n\r\nmedia\r\nquit\r\nblue\r\n").contains("Media: painting.png"));
    let resumed = play(&shell, &[GALLERY], "blue\nout");
    assert!(resumed.contains("-- Long Room --") && resumed.contains("What colour is it?"), "{resumed}");
    assert!(resumed.contains("[+10 XP · +5 gold]\n*** You have won."), "{resumed}");
}

#[test]
fn any_line_gets_a_civil_answer() {
    let input = [b"\n".as_slice(), b"\xff\xfe\n", "é".repeat(10_000).as_bytes(), b"\ni\n"].concat();
    let transcript = play(&Shell::with_account(), &["village"], input);
    for answer in
        ["Type a command", "I do not know the word", "keep a line to 500 characters", "You are carrying nothing."]
    {
        assert_eq!(transcript.matches(answer).count(), 1, "{answer} in {transcript}");
    }
}

#[test]
fn a_story_that_cannot_be_played_says_why() {
    let shell = Shell::with_account();
    assert_fails(shell.command(&["play", "Mill"]), "Finish a task on 3 more days to unlock The Old Mill");
    assert_fails(shell.command(&["play", "moon"]), "or a chapter (village, mill, castle)");
    assert_fails(shell.command(&["play", "."]), "there is no story.json5 here");
    assert_fails(Shell::empty().command(&["play"]), "account");
}

#[test]
fn check_needs_no_journal_and_says_that_a_story_or_an_item_is_sound() {
    let shell = Shell::empty();
    assert_eq!(
        shell.ok(&["check", GALLERY, "--search"]).lines().next(),
        Some("“The <b>Gallery</b>” is sound: 4 rooms, 3 items, and a walkthrough that wins in 3 commands.")
    );
    fs::copy(Path::new(GALLERY).join("painting.item"), shell.folder.path().join("a.item")).unwrap();
    assert_eq!(shell.ok(&["check", "a.item"]), "The item “Painting” is sound.\n");
    assert!(!shell.data().exists());
}

#[test]
fn check_names_the_file_and_line_of_each_fault() {
    let shell = Shell::empty();
    let write = |name: &str, text: &str| fs::write(shell.folder.path().join(name), text).unwrap();
    write("a.item", "{\n  name: 'Hat',\n  weight: 'light',\n}");
    assert_fails(shell.command(&["check", "a.item"]), "a.item:3: “weight” should be a number");

    write("a.item", "{name: 'Hat', code_file: 'hat.py'}");
    write("story.json5", "{title: 'T', intro: '', goal: '', rooms: [\n{name: 'A', desc: '',\nexits: {north: 'B'}}]}");
    let Output { status, stdout, stderr } = shell.command(&["check", "."]).output().unwrap();
    assert_eq!(
        String::from_utf8(stdout).unwrap(),
        "a.item:1: the script “hat.py” is missing.\n\
         story.json5:3: the exit “north” of A leads to “B”, and there is no such room.\n"
    );
    assert_eq!(
        String::from_utf8(stderr).unwrap(),
        "a.item:1: the script “hat.py” is missing. There is 1 more fault.\n"
    );
    assert_eq!(status.code(), Some(1));
}

#[test]
fn a_quest_is_shown_taken_and_met_before_its_story_is_played() {
    let (shell, folder) = (Shell::with_account(), tempfile::tempdir().unwrap());
    let manifest = r#"{title: "The Gate", intro: "A gate.", goal: "Get in.", opens_with: "oil",
      quests: [{name: "oil", giver: "The porter", asks: "Lend a hand.", ways: [{days: 2}, {ticks: 1}]}],
      rooms: [{name: "Road", desc: "here.", rules: [{on: "knock", run: "game.win('It opens.')"}]}]}"#;
    fs::write(folder.path().join("story.json5"), manifest).unwrap();
    fs::write(folder.path().join("walkthrough.txt"), "knock").unwrap();
    let story = folder.path().to_str().unwrap();
    assert!(
        shell.ok(&["quest", story]).contains("The porter: Lend a hand.\n1. Do something on 2 days\n2. Do any task")
    );
    assert_fails(shell.command(&["quest", story, "--take", "3"]), "That quest is not on offer.");
    assert!(shell.ok(&["quest", story, "--take", "2"]).contains("Taken: Do any task (0/1)"));
    assert_fails(shell.command(&["play", story]), "opens when its quest is met");
    shell.ok(&["done", shell.ok(&["add", "Oil the gate"]).trim()]);
    assert!(play(&shell, &[story], "knock").contains("It opens."));
}
