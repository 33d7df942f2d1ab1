//! What `check` finds, and the files that it takes as they are.

use super::*;

fn faults(files: &Files) -> Vec<String> {
    let proven = load(files).and_then(|story| prove(&story, files).map_err(|fault| vec![fault]));
    proven.err().unwrap_or_default().iter().map(Fault::to_string).collect()
}

#[test]
fn a_fault_in_the_manifest_is_named_with_its_line() {
    assert_eq!(faults(&house_with(&[], &[])), [""; 0]);
    for (old, new, fault) in [
        (
            r#"{up: "Hall"}"#,
            r#"{up: "Hal"}"#,
            "49: the exit “up” of Cellar leads to “Hal”, and there is no such room. Did you mean “Hall”?",
        ),
        (
            r#", "through the hatch": "Scullery""#,
            "",
            "36: the room “Scullery” is unreachable: no exits lead there from Hall.",
        ),
        (r#"item: "Anvil""#, r#"item: "Hammer""#, "40: the item “Hammer” is missing: no .item file has that name."),
        (r#"item: "Anvil""#, r#"item: "Apple""#, "40: “Apple” is in Kitchen already."),
        (r#"run: "game.lose('Splash.')""#, r#"script: "splash.py""#, "43: the script “splash.py” is missing."),
        (r#"name: "Yard","#, r#"name: "Yard", scene: "yard.png","#, "38: the picture “yard.png” is missing."),
        (
            r#"name: "Yard","#,
            r#"name: "Yard", scene: "../yard.png","#,
            "38: the path “../yard.png” leaves the story’s folder.",
        ),
        (r#"name: "Yard","#, r#"name: "hall","#, "38: the name “hall” is used twice."),
        (r#"exits: {up"#, r#"exists: {up"#, "49: there is no field “exists”. Did you mean “exits”?"),
        (r#"desc: "in a scullery.", "#, "", "36: “desc” is missing."),
        ("mana: 10", "mana: 101", "6: “mana” should be a whole number from 0 to 100."),
        ("ring bell", "ring gong", "50: the rule names “gong”, which is no item, character or scenery here."),
        ("game.reward('fire')", "game.reward('ice')", "30: the reward “ice” is missing from “rewards”."),
        (r#"until: "game.lit""#, r#"until: "game.lot""#, "9: game.lot has no value yet. Give it one in “values”."),
        (
            r#""It is raining.","#,
            r#""It is raining.""#,
            "4: a comma or a closing bracket is missing, here or at the end of the line before.",
        ),
        (
            r#""It is raining.""#,
            "“It is raining.”",
            "3: text must stand between straight quotes (\"), and these are curly. Turn off your editor’s smart quotes.",
        ),
        ("lit: false", "lit: False", "5: outside Python, true and false are written in lower case."),
        ("  ],\n}", "  ],\n", "52: the file ends too soon: a bracket, a quote or a comment is not closed."),
        ("not game.lit", "game.hero.strenght", "30: game.hero has no “strenght”."),
    ] {
        assert_eq!(faults(&house_with(&[(old, new)], &[])), [format!("story.json5:{fault}")]);
    }
}

#[test]
fn a_second_copy_is_named_beside_the_first() {
    let copy = house_with(&[], &[("backup/apple.item", "{name: 'apple'}")]);
    assert_eq!(faults(&copy), ["items/apple.item:1: backup/apple.item has an item “Apple” too."]);
    let two = files(&[("a/story.json5", ""), ("b/story.json", "")]);
    assert_eq!(
        faults(&two),
        ["a/story.json5:1: b/story.json is a story too. Keep each in a folder or zip of its own."]
    );
}

#[test]
fn the_slips_that_have_one_meaning_are_overlooked() {
    let from_notepad: Vec<_> = HOUSE_FILES.iter().map(|(path, text)| (format!("Hunt/{path}.txt"), *text)).collect();
    assert_eq!(faults(&files(&from_notepad.iter().map(|(path, text)| (&**path, *text)).collect::<Vec<_>>())), [""; 0]);
    assert_eq!(
        faults(&house_with(&[("ring bell", "turn on bell")], &[("walkthrough.txt", "open sesame\nd\nturn bell on")])),
        [""; 0]
    );
    let clock = item("{Name: 'Clock', WEIGHT: 2, answer: 'One O’Clock'}").unwrap();
    assert!(
        clock.weight == Some(2.0) && clock.need_input && clock.accepts("one o'clock") && clock.accepts("One o’clock")
    );
}

#[test]
fn an_answer_written_with_its_accent_apart_is_accepted_either_way() {
    let sign = item("{name: 'Sign', answer: 'Cafe\u{301}'}").unwrap();
    assert!(sign.accepts("caf\u{e9}") && sign.accepts("cafe\u{301}"));
}

#[test]
fn several_faults_are_told_at_once() {
    let changes = [(r#"{up: "Hall"}"#, r#"{up: "Attic"}"#), (r#"run: "game.lose('Splash.')""#, r#"script: "x.py""#)];
    let item = ("items/anvil.item", "{name: 'Anvil',\nmedia_path: 'image::a.png'}");
    let places: Vec<_> = faults(&house_with(&changes, &[item]))
        .iter()
        .map(|fault| fault.split(": ").next().unwrap().to_owned())
        .collect();
    assert_eq!(places, ["items/anvil.item:2", "story.json5:43", "story.json5:49"]);
}

#[test]
fn a_walkthrough_that_does_not_win_is_named_with_its_line() {
    for (walkthrough, fault) in [
        ("take key\ndown", "2: the walkthrough does not win: it ends in Cellar, with the story still going."),
        ("# Oops\n\ndown\nring bell", "3: the walkthrough does not win: “down” gets the answer “The door is locked.”"),
        ("outside\njump well\nundo", "2: the walkthrough does not win: “jump well” loses."),
        (
            "n\ncast kindle",
            "2: the walkthrough does not win: “cast kindle” gets the answer “That takes 10 mana, and you have 0.",
        ),
    ] {
        let faults = faults(&house_with(&[], &[("walkthrough.txt", walkthrough)]));
        assert!(faults[0].starts_with(&format!("walkthrough.txt:{fault}")), "{faults:?}");
    }
    assert!(faults(&files(&HOUSE_FILES[..5]))[0].starts_with("walkthrough.txt:1: the walkthrough is missing."));
}

fn item(bytes: impl Into<Vec<u8>>) -> Result<item::Item, String> {
    load_item(&File { path: "a.item".into(), bytes: bytes.into() }).map_err(|faults| faults[0].to_string())
}

#[test]
fn an_item_alone_is_checked_without_the_files_that_it_names() {
    let tetra = r#"{"name": "Old Radio", "desc": "", "need_input": false, "answerhash": "", "colour": {"r": 1},
        "code_file": "assets/items/code/radio.py", "media_path": "pdf::assets/media/manual.pdf"}"#;
    assert_eq!(&*item(tetra).unwrap().name, "Old Radio");
    for (fields, fault) in [
        ("need_input: true", "the item needs input, but has no answer or answerhash."),
        ("answerhash: 'piano'", "“answerhash” should be an MD5 hash, which is 32 hex digits."),
        ("weight: -1", "“weight” should be a number, 0 or more."),
        ("collectable: 'yes'", "“collectable” should be true or false."),
        ("code_file: '/etc/passwd'", "the path “/etc/passwd” leaves the story’s folder."),
        (r"code_file: 'a\\..\\..\\b.py'", r"the path “a\..\..\b.py” leaves the story’s folder."),
        ("media_path: 'image::C:/a.png'", "the path “C:/a.png” leaves the story’s folder."),
        ("media_path: 'image::a.svg'", "“a.svg” is not a PNG, JPEG, GIF, WebP or BMP picture."),
        (
            "media_path: 'external::a.mp3.sh'",
            "“a.mp3.sh” is not an image, sound, video or PDF, so it cannot be opened.",
        ),
        ("media_path: 'link::javascript:alert(1)'", "“javascript:alert(1)” is not a plain http or https address."),
        (
            "media_path: 'link::https://a.example@b.example'",
            "“https://a.example@b.example” is not a plain http or https address.",
        ),
        ("media_path: 'a.png'", "“a.png” should begin with image::, link::, external::, pdf:: or mp3::."),
    ] {
        assert_eq!(item(format!("{{name: 'A Thing',\n{fields}}}")).unwrap_err(), format!("a.item:2: {fault}"));
    }
}

#[test]
fn a_file_that_is_no_item_says_why() {
    for (bytes, fault) in [
        (String::new(), "the file is empty."),
        ("[]".into(), "“a.item” should be an object, between { and }."),
        ("{name: 'A'} {".into(), "this is not JSON5: trailing characters."),
        ("{\0}".into(), "this is not plain text. Save it as UTF-8."),
        ("[".repeat(100_000), "this is not JSON5: it is nested more than 32 deep"),
        (" ".repeat(1_000_001), "the file is over 1 MB."),
    ] {
        let found = item(bytes).unwrap_err();
        assert!(found.starts_with(&format!("a.item:1: {fault}")), "{found}");
    }
}

#[test]
fn a_file_reads_the_same_however_an_editor_saved_it() {
    let text = "{name: 'Café', // Hot\r\ndesc: 'It’s \\\r\n   open.',}\r\n";
    let utf16: Vec<u8> = [0xfeff].into_iter().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    for bytes in
        [text.into(), format!("\u{feff}{text}").into(), utf16, encoding_rs::WINDOWS_1252.encode(text).0.to_vec()]
    {
        let item = item(bytes).unwrap();
        assert_eq!((&*item.name, &*item.desc), ("Café", "It’s open."));
    }
}
