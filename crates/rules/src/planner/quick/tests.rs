use std::ops::Range;

use chrono::Weekday;
use proptest::prelude::*;
use proptest::sample::select;
use testing::{date, seeded};

use super::*;
use crate::error::Error;
use crate::hero::Kind;
use crate::planner::{Priority, Schedule, Timing};

/// At 09:00, where the day is written first.
fn reader_on(day: &str) -> Reader {
    let now = date(day).and_hms_opt(9, 0, 0).unwrap();
    Reader { now, locale: Locale::ENGLISH, ..Reader::on(date(day)) }
}

/// A Wednesday.
fn reader() -> Reader {
    reader_on("2027-03-10")
}

/// Two ways to write a rule are the same if they give the same dates.
fn dates_of(repeat: &Repeat, start: NaiveDate) -> String {
    match repeat.rule().and(Schedule::new(repeat.clone(), start, true, Weekday::Mon).ok()) {
        Some(schedule) => format!("{:?}", schedule.dates_from(start).take(400).collect::<Vec<_>>()),
        None => repeat.to_string(),
    }
}

/// In the form of `phrases.txt`, with the facts in order.
fn facts(reading: &Reading) -> Vec<String> {
    let today = reading.reader.today;
    let input = match reading.input(Due::Someday) {
        Ok(input) => input,
        Err(Invalid::Unclear(..)) => return vec!["ask".into()],
        Err(_) => return vec!["refused=yes".into()],
    };
    let has = |is: fn(&Meaning) -> bool| reading.chips.iter().any(|chip| is(&chip.meaning));
    let Ok(timing) = Timing::default().revised(&input, today, Weekday::Mon) else { return vec!["refused=yes".into()] };
    let names_a_date = has(|meaning| matches!(meaning, Meaning::Due(_) | Meaning::Repeat(_)));
    let due = timing.next(today);
    let due = (names_a_date || due.is_some_and(|due| due != today))
        .then(|| due.map_or("someday".into(), |due| due.to_string()));
    let times: Vec<_> = input.alarms.iter().map(|time| time.format("%H:%M").to_string()).collect();
    let reminders: Vec<_> = input.reminders.iter().map(ToString::to_string).collect();
    let is_lower = matches!(input.priority(), Priority::Medium | Priority::Low);
    let facts = [
        ("priority", is_lower.then(|| input.priority().number().to_string())),
        ("start", input.start.map(|start| start.to_string())),
        ("remind", Some(reminders.join(","))),
        ("event", input.event.then(|| "yes".into())),
        ("limit", input.at_most.map(|limit| format!("{} {}", limit.amount, limit.unit).trim_end().to_owned())),
        ("due", due),
        ("repeat", input.repeat.map(String::from)),
        ("times", Some(times.join(","))),
        ("tags", Some(input.tags.join(","))),
        ("attribute", input.attribute.map(|attribute| attribute.name().into())),
        (
            "difficulty",
            has(|meaning| matches!(meaning, Meaning::Difficulty(_))).then(|| input.difficulty.name().into()),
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

/// The rows that are read otherwise than they say, and those that raise a question instead.
fn misread_and_asked(table: &str, reader: Reader) -> (Vec<String>, Vec<String>) {
    let comparable = |facts: &[String]| {
        let due = facts.iter().find_map(|fact| fact.strip_prefix("due=")?.parse().ok()).unwrap_or(reader.today);
        let one = |fact: &String| match fact.strip_prefix("repeat=") {
            Some(rule) => dates_of(&Repeat::read(rule, reader.today).unwrap(), due),
            None => fact.clone(),
        };
        let is_implied = |fact: &&String| {
            **fact == format!("due={}", reader.today) && facts.iter().any(|fact| fact.starts_with("times="))
        };
        facts.iter().filter(|fact| !is_implied(fact)).map(one).collect::<std::collections::BTreeSet<_>>()
    };
    let (mut misread, mut asked) = (Vec::new(), Vec::new());
    for row in table.lines().filter(|line| !line.is_empty() && !line.starts_with("//")) {
        let (typed, meant) = row.split_once(" => ").unwrap_or((row, row));
        let mut parts = meant.split(" | ").map(str::to_owned);
        let (title, expected) = (parts.next().unwrap(), parts.collect::<Vec<_>>());
        let reading = reader.read(typed, &[]);
        let (facts, report) = (facts(&reading), |facts: &[String]| {
            format!("{row}\n    was read as {} | {}", reading.title, facts.join(" | "))
        });
        match facts == ["ask"] {
            true if title == "ask" => {}
            true => asked.push(report(&facts)),
            false if (&reading.title, comparable(&facts)) == (&title, comparable(&expected)) => {}
            false => misread.push(report(&facts)),
        }
    }
    (misread, asked)
}

#[test]
fn each_phrase_of_the_table_is_read_as_it_says() {
    let (misread, asked) = misread_and_asked(include_str!("phrases.txt"), reader());
    assert!(misread.is_empty() && asked.is_empty(), "{}", [misread, asked].concat().join("\n"));
}

#[test]
fn lines_as_people_type_them_are_never_misread_and_few_raise_a_question() {
    let (misread, asked) = misread_and_asked(include_str!("typed_lines.txt"), reader_on("2027-01-04"));
    assert!(misread.is_empty() && asked.len() <= 7, "{}", [misread, asked].concat().join("\n"));
}

#[test]
fn of_a_hundred_fresh_lines_at_most_one_is_misread_and_ten_raise_a_question() {
    let (misread, asked) = misread_and_asked(include_str!("fresh_lines.txt"), reader_on("2027-01-04"));
    assert!(misread.len() <= 1 && asked.len() <= 10, "{}", [misread, asked].concat().join("\n"));
}

#[test]
fn of_the_eighty_lines_of_a_full_life_none_is_misread_and_three_are_asked_about_or_refused() {
    let (table, reader) = (include_str!("full_life.txt"), reader_on("2027-01-04"));
    let (misread, asked) = misread_and_asked(table, reader);
    assert!(misread.is_empty() && asked.len() == 1, "{}", [misread, asked].concat().join("\n"));
    let lines = table.lines().filter_map(|row| Some(row.split_once(" => ")?.0));
    let filed: Vec<_> = lines.map(|line| reader.read_listed(line).ok().and_then(|input| input.list)).collect();
    let lists: std::collections::BTreeSet<_> = filed.iter().flatten().map(String::as_str).collect();
    assert_eq!((filed.len(), filed.iter().flatten().count()), (80, 77));
    assert_eq!(lists, ["bills", "health", "home", "kids", "personal", "work"].into());
}

#[test]
fn an_event_can_be_swapped_for_a_task() {
    let is_event =
        |tapped: &[String]| reader().read("Gran's birthday every 9 Feb", tapped).input(Due::Today).unwrap().event;
    assert_eq!((is_event(&[]), is_event(&[SWAP_KIND.to_owned()])), (true, false));
}

#[test]
fn a_date_in_figures_goes_by_the_region_and_is_asked_about_where_there_is_none() {
    let read = |region, text| {
        Reader { locale: Locale::of(text::Language::English, region), ..reader_on("2027-01-04") }
            .read(text, &[])
            .input(Due::Today)
            .map(|input| input.due)
    };
    assert_eq!(read("en_GB", "Dentist 3/4 2pm"), Ok(Due::On(date("2027-04-03"))));
    assert_eq!(read("en_US", "Dentist 3/4 2pm"), Ok(Due::On(date("2027-03-04"))));
    assert_eq!(
        read("C", "Dentist 3/4 2pm"),
        Err(Invalid::Unclear("3/4".into(), vec!["3 April".into(), "4 March".into()]))
    );
    assert_eq!(read("C", "Flight 12/25/2027 6am"), Ok(Due::On(date("2027-12-25"))));
}

#[test]
fn every_answer_to_a_question_can_be_read() {
    let reader = Reader { locale: Locale::ENGLISH.without_date_order(), ..reader_on("2027-01-04") };
    let mut answers = 0;
    for typed in include_str!("typed_lines.txt").lines().filter_map(|row| row.split(" => ").next()) {
        for chip in reader.read(typed, &[]).chips {
            for answer in if let Meaning::Question(readings) = &chip.meaning { &readings[..] } else { &[] } {
                let answered = format!("{}{answer}{}", &typed[..chip.bytes.start], &typed[chip.bytes.end..]);
                let asks_again = |again: &Chip| {
                    matches!(again.meaning, Meaning::Question(_)) && again.words == answer.to_lowercase()
                };
                assert!(!reader.read(&answered, &[]).chips.iter().any(asks_again), "{answered}");
                answers += 1;
            }
        }
    }
    assert!(answers > 20);
}

#[test]
fn a_repeat_that_is_rarer_than_weekly_makes_a_task_and_a_tap_swaps_it() {
    for (typed, kind, swapped) in [
        ("Refill prescription every 28 days", Kind::Task, Kind::Habit),
        ("Bins every other friday", Kind::Task, Kind::Habit),
        ("Bins every sunday after done", Kind::Task, Kind::Habit),
        ("Bins every sunday", Kind::Habit, Kind::Task),
        ("Water every 7 days", Kind::Habit, Kind::Task),
        ("Swim twice a month", Kind::Habit, Kind::Task),
    ] {
        let kinds = [&[][..], &[SWAP_KIND.to_owned()]].map(|tapped| reader().read(typed, tapped).kind());
        assert_eq!(kinds, [Some((kind, true)), Some((swapped, true))], "{typed}");
    }
    assert_eq!(reader().read("Water plants every! 3 days", &[]).kind(), Some((Kind::Task, false)));
    assert_eq!(reader().read("Call the bank tomorrow", &[]).kind(), None);
}

#[test]
fn a_chip_that_is_tapped_away_gives_its_words_back_and_leaves_the_others() {
    let text = "Watch the news 6pm Tomorrow #home";
    let words: Vec<_> = reader().read(text, &[]).chips.into_iter().map(|chip| chip.words).collect();
    assert_eq!(words, ["6pm", "tomorrow", "#home"]);
    let reading = reader().read(text, &words[..1]);
    assert_eq!(reading.title, "Watch the news 6pm");
    assert_eq!(facts(&reading), ["due=2027-03-11", "tags=home"]);

    let reading = reader().read("Dentist friday 9am", &["9am".into()]);
    assert_eq!((reading.title.as_str(), facts(&reading)), ("Dentist 9am", vec!["due=2027-03-12".into()]));
}

#[test]
fn a_pasted_list_loses_its_bullets_and_what_has_no_date_goes_to_someday() {
    let list =
        "\u{feff}- Milk\r\n\r\n* [ ] Call Sam tomorrow\n2. Stretch daily\n  • 3.5 kg of flour\n-\n-5 degrees at 9am\n";
    let inputs = reader().read_lines(list).unwrap();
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
    assert_eq!(reader().read_lines("Milk\n").unwrap(), [TaskInput::new("Milk")]);
}

#[test]
fn a_list_is_refused_whole_with_the_line_that_is_at_fault() {
    let refusal = |text: &str| Error::from(reader().read_lines(text).unwrap_err()).to_string();
    assert!(refusal("Milk\nStretch every 2 hours").starts_with("“Stretch every 2 hours”: That repeats within a day"));
    assert_eq!(refusal(&"Milk\n".repeat(1_001)), "That is 1,001 lines, and the limit at one time is 1,000.");
}

#[test]
fn a_repeats_end_that_could_be_two_dates_is_asked_about_and_can_be_left_in_the_title() {
    let reader = Reader::on(date("2027-03-10"));
    let reading = reader.read("Swim daily until 3/4", &[]);
    let Meaning::Question(offers) = &reading.chips[1].meaning else { panic!("no question") };
    assert_eq!(offers, &["until 3 April", "until 4 March"]);
    let input = reader.read("Swim daily until 3/4", &["until 3/4".into()]).input(Due::Today).unwrap();
    assert_eq!((input.title.as_str(), input.repeat.unwrap().end), ("Swim until 3/4", None));
}

proptest! {
    #![proptest_config(seeded(3_000))]

    #[test]
    fn every_word_ends_up_in_the_title_or_in_one_chip(words in prop::collection::vec(select(&[
        "every", "other", "on", "the", "last", "1st", "31st", "0", "3", "4294967295", "9999-12-31", "days", "week", "years",
        "a", "times", "in", "for", "until", "mon", "fri", "may", "feb", "and", "at", "9am", "7:30", "of", "month", "next",
        "after", "done", "remind", "before", "start", "p1", "#é", "+", "!", "字", "İ", "daily", "until 31 june", "30 feb",
        "fri 11 march", "evening",
    ][..]), 1..9)) {
        let reading = reader().read(&words.join(" "), &[]);
        let in_chips: usize = reading.chips.iter().flat_map(|chip| &chip.spans).map(Range::len).sum();
        prop_assert_eq!(reading.title.split(' ').count() + in_chips, words.join(" ").split(' ').count());
        if let Ok(input) = reading.input(Due::Today) {
            // It may be refused, but never with a panic.
            _ = input.check(reader().today, Weekday::Mon);
        }
    }
}
