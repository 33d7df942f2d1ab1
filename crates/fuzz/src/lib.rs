//! Each parser that meets other people's bytes, with samples for a fuzzer to start from. A parser may refuse anything, but
//! must never panic or hang.

use std::fs;
use std::hint::black_box;

use chrono::{NaiveDate, NaiveTime};
use formats::story_library::LoadedStory;
use formats::{DateAndZone, fit};
use games::story::fixtures::HOUSE_FILES;
use games::story::{Adventurer, Chart, File, Files, Game, Input, Screen};
use journal::files::Contents;
use rules::planner::quick::Reader;
use rules::planner::{Due, TaskId, shared_text};
use text::Locale;

pub struct Parser {
    pub name: &'static str,
    pub seeds: fn() -> Vec<Vec<u8>>,
    pub feed: fn(&[u8]),
}

pub const PARSERS: [Parser; 5] = [
    Parser { name: "add-bar", seeds: typed_lines, feed: add_bar },
    Parser { name: "importers", seeds: files_to_import, feed: import },
    Parser { name: "stories", seeds: story_files, feed: story },
    Parser { name: "sync", seeds: sync::fuzzing::seeds, feed: sync::fuzzing::feed },
    Parser { name: "lobby", seeds: net::fuzzing::seeds, feed: net::fuzzing::feed },
];

fn today() -> NaiveDate {
    testing::date("2027-03-01")
}

fn typed_lines() -> Vec<Vec<u8>> {
    let tables = testing::files("crates/rules/src/planner/quick", "txt").into_iter().flat_map(fs::read_to_string);
    tables.collect::<String>().lines().filter_map(|row| Some(row.split_once(" =>")?.0.into())).collect()
}

fn add_bar(bytes: &[u8]) {
    let (text, now) = (String::from_utf8_lossy(bytes), today().and_time(NaiveTime::MIN) + chrono::TimeDelta::hours(9));
    let reading = Reader { today: today(), now, day_start: NaiveTime::MIN, locale: Locale::ENGLISH }.read(&text, &[]);
    // The page cuts the text at these places.
    assert!(reading.chips.iter().all(|chip| text.get(chip.bytes.clone()).is_some()));
    if let Ok(input) = reading.input(Due::Today) {
        black_box(input.check(today(), chrono::Weekday::Mon).is_ok());
    }
    black_box(shared_text::task_of("", &text));
}

fn files_to_import() -> Vec<Vec<u8>> {
    let mut files = testing::all_files(&testing::in_project("tests/imports"));
    files.retain(|file| file.extension().is_some_and(|ending| ending != "expected" && ending != "sql"));
    files.iter().flat_map(fs::read).collect()
}

fn import(bytes: &[u8]) {
    let here = DateAndZone { today: today(), zone: "Europe/Berlin".parse().expect("a real zone") };
    if let Ok(Contents::Tasks(parsed)) = journal::files::read(bytes, "Home.csv", here, None) {
        parsed.items.iter().for_each(|item| _ = black_box(fit(item, TaskId(1), today(), Locale::ENGLISH)));
    }
}

/// A story's files are joined by zero bytes, in the order of `HOUSE_FILES`.
fn story_files() -> Vec<Vec<u8>> {
    let script = "seen = [n * 2 for n in range(3)]\nif len(seen) > 1 and not game.lit:\n    game.win(f'{seen[-1]:d} ' + 'bells'.upper())";
    let tiny = format!(
        "{{title: 'T', goal: 'G', values: {{lit: false}}, rooms: [{{name: 'A', desc: 'in A.', rules: [{{on: 'ring', run: {script:?}}}]}}]}}"
    );
    let commands = "n. talk to cook. take apple and give it to her. cast kindle on stove\nundo\nhint\ngo to hall\nunlock door with key";
    let house = HOUSE_FILES.map(|(_, text)| text).join("\0");
    vec![house.clone().into(), (house + commands).into(), (tiny + "\0\0\0\0\0ring").into()]
}

fn story(bytes: &[u8]) {
    let parts: Vec<_> = bytes.splitn(HOUSE_FILES.len(), |byte| *byte == 0).collect();
    let files = HOUSE_FILES.iter().zip(&parts).filter(|(_, part)| !part.is_empty());
    let files =
        Files::new(files.map(|((path, _), part)| File { path: (*path).into(), bytes: part.to_vec() }).collect());
    let Ok(LoadedStory { story, .. }) = LoadedStory::load(&files) else { return };
    let hero = Adventurer::novice();
    let mut game = Game::begin(&story, &hero).0;
    for line in String::from_utf8_lossy(parts[parts.len() - 1]).lines().take(20) {
        black_box(game.step(&story, &hero, &Input::Typed(line.into())));
    }
    black_box((Screen::of(&story, &hero, &game), Chart::of(&story, &hero, &game)));
}
