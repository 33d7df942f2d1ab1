use chrono::Weekday;
use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::error::Error;
use crate::planner::Timing;
use crate::testing::{date, seeded};

/// A Wednesday.
fn reader() -> Reader {
    Reader { today: date("2027-03-10"), week_start: Weekday::Mon }
}

/// In the form of `phrases.txt`, with the facts in order.
fn facts(reading: &Reading) -> Vec<String> {
    let Ok(input) = reading.input(Due::Today) else { return vec!["refused=yes".into()] };
    let names_a_date = reading.chips.iter().any(|chip| matches!(chip.meaning, Meaning::Due(_) | Meaning::Repeat(_)));
    let timing = Timing::default().revised(&input, reader().today, Weekday::Mon).unwrap();
    let due = timing.next(reader().today).map_or("someday".into(), |due| due.to_string());
    let times: Vec<_> = input.alarms.iter().map(|time| time.format("%H:%M").to_string()).collect();
    let facts = [
        ("due", names_a_date.then_some(due)),
        ("repeat", input.repeat.map(String::from)),
        ("times", Some(times.join(","))),
        ("tags", Some(input.tags.join(","))),
        ("attribute", input.attribute.map(|attribute| attribute.name().into())),
        (
            "difficulty",
            reading
                .chips
                .iter()
                .any(|chip| matches!(chip.meaning, Meaning::Difficulty(_)))
                .then(|| input.difficulty.name().into()),
        ),
        ("flag", input.flagged.then(|| "yes".into())),
        ("target", input.target.map(|target| target.amount.to_string())),
    ];
    let given = facts
        .into_iter()
        .filter_map(|(key, value)| Some(format!("{key}={}", value.filter(|value| !value.is_empty())?)));
    let mut facts: Vec<_> = given.collect();
    facts.sort();
    facts
}

#[test]
fn each_phrase_of_the_table_is_read_as_it_says() {
    let rows = include_str!("phrases.txt").lines().filter(|line| !line.is_empty() && !line.starts_with("//"));
    assert!(rows.clone().count() >= 150);
    let mut wrong = Vec::new();
    for row in rows {
        let (typed, meant) = row.split_once(" => ").unwrap_or((row, row));
        let mut parts = meant.split(" | ").map(|part| match part.strip_prefix("repeat=") {
            Some(rule) => format!("repeat={}", Repeat::try_from(rule.to_owned()).unwrap()),
            None => part.to_owned(),
        });
        let (title, mut expected) = (parts.next().unwrap(), parts.collect::<Vec<_>>());
        expected.sort();
        let reading = reader().read(typed, &[]);
        if (&reading.title, facts(&reading)) != (&title, expected) {
            wrong.push(format!("{row}\n    was read as {} | {}", reading.title, facts(&reading).join(" | ")));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_chip_that_is_tapped_away_gives_its_words_back_and_leaves_the_others() {
    let text = "Read John 3:16 Tomorrow #faith";
    let words: Vec<_> = reader().read(text, &[]).chips.into_iter().map(|chip| chip.words).collect();
    assert_eq!(words, ["3:16", "tomorrow", "#faith"]);
    let reading = reader().read(text, &words[..1]);
    assert_eq!(reading.title, "Read John 3:16");
    assert_eq!(facts(&reading), ["due=2027-03-11", "tags=faith"]);

    let reading = reader().read("Dentist friday 9am", &["9am".into()]);
    assert_eq!((reading.title.as_str(), facts(&reading)), ("Dentist 9am", vec!["due=2027-03-12".into()]));
}

#[test]
fn a_pasted_list_loses_its_bullets_and_what_has_no_date_goes_to_someday() {
    let list =
        "\u{feff}- Milk\r\n\r\n* [ ] Call Sam tomorrow\n2. Stretch daily\n  • 3.5 kg of flour\n-\n-5 degrees at 9am\n";
    let inputs = reader().read_lines(list, &[]).unwrap();
    assert_eq!(
        inputs.iter().map(|input| (input.title.as_str(), input.due)).collect::<Vec<_>>(),
        [
            ("Milk", Due::Someday),
            ("Call Sam", Due::On(date("2027-03-11"))),
            ("Stretch", Due::Today),
            ("3.5 kg of flour", Due::Someday),
            ("-5 degrees", Due::Today),
        ]
    );
    assert_eq!(reader().read_lines("Milk\n", &[]).unwrap(), [TaskInput::new("Milk")]);
}

#[test]
fn a_list_is_refused_whole_with_the_line_that_is_at_fault() {
    let refusal = |text: &str| Error::from(reader().read_lines(text, &[]).unwrap_err()).to_string();
    assert!(refusal("Milk\nStretch every 2 hours").starts_with("“Stretch every 2 hours”: That repeats within a day"));
    assert_eq!(refusal(&"Milk\n".repeat(1_001)), "That is 1,001 lines, and the limit at one time is 1,000.");
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn every_word_ends_up_in_the_title_or_in_one_chip(words in prop::collection::vec(select(&[
        "every", "other", "on", "the", "last", "1st", "31st", "0", "3", "4294967295", "9999-12-31", "days", "week", "years",
        "a", "times", "in", "for", "until", "mon", "fri", "may", "feb", "and", "at", "9am", "7:30", "of", "month", "next",
        "after", "done", "#é", "+", "!", "字", "İ",
    ][..]), 1..9)) {
        let reading = reader().read(&words.join(" "), &[]);
        let in_chips: usize = reading.chips.iter().map(|chip| chip.span.len()).sum();
        prop_assert_eq!(reading.title.split(' ').count() + in_chips, words.len());
        if let Ok(input) = reading.input(Due::Today) {
            // It may be refused, but never with a panic.
            _ = input.check(reader().today, Weekday::Mon);
        }
    }
}
