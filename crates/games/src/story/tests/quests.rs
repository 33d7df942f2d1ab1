//! Quests and remembered choices, in a story that a user might write.

use std::collections::BTreeMap;

use rules::hero::quests::Goal;

use super::*;

const GATE: &str = r#"{
  title: "The Gate", intro: "A gate.", goal: "Get in.", previously: "You walked here.",
  values: {gift: "none"}, remembers: ["gift"], recalls: {road: ["high", "low"]},
  quests: [{name: "oil", giver: "The porter", asks: "Put your back into it.", ways: [{strength: 3}, {oldest: true}]}],
  rooms: [{name: "Road", desc: [{if: "game.road == 'low'", text: "on the low road.", else: "on the high road."}], rules: [
    {on: "knock", if: "not game.met('oil')", run: "game.ask('oil')"},
    {on: "knock", run: "game.gift = 'oil'; game.win('It opens.')"},
  ]}],
}"#;

fn gate(changes: &[(&str, &str)]) -> Files {
    let manifest = changes.iter().fold(GATE.to_owned(), |manifest, (old, new)| {
        assert!(manifest.contains(old), "{old}");
        manifest.replace(old, new)
    });
    files(&[("story.json5", &manifest), ("walkthrough.txt", "knock\nknock")])
}

#[test]
fn a_quest_is_asked_for_until_it_is_met_and_then_opens_the_way() {
    let mut table = Table::of(&gate(&[]));
    assert_eq!(table.story.quests[0].ways, [Goal::Training(Attribute::Strength, 3), Goal::OldestTask]);
    assert!(table.answer().contains("Previously: You walked here. A gate.") && !table.screen().has_open_quest);
    assert_eq!([table.types("knock"), table.types("knock")], ["Put your back into it."; 2]);
    assert!(table.screen().has_open_quest);
    table.hero.met = vec!["oil".into()];
    table.types("knock");
    assert_eq!((table.game.ending(), table.game.open_quests().count()), (Some(Ending::Won), 0));
    assert_eq!(Vec::from_iter(table.game.choices(&table.story)), [(&"gift".into(), &"oil".into())]);
}

#[test]
fn a_quest_that_the_story_has_seen_met_stays_met_through_an_undo_and_a_new_game() {
    for line in ["undo", "new game"] {
        let mut table = Table::of(&gate(&[]));
        table.types("knock");
        table.hero.met = vec!["oil".into()];
        table.types("look");
        table.hero.met.clear();
        table.types(line);
        table.types("knock");
        assert_eq!(table.game.ending(), Some(Ending::Won), "{line}");
    }
}

#[test]
fn an_earlier_choice_is_read_and_one_that_is_missing_or_unknown_is_the_first() {
    let story = load(&gate(&[])).unwrap();
    for (chosen, road) in [(Some("low"), "low road"), (Some("sea"), "high road"), (None, "high road")] {
        let choices = BTreeMap::from_iter(chosen.map(|chosen| ("road".into(), chosen.into())));
        let (_, step) = Game::begin(&story, &Adventurer { choices, ..Adventurer::novice() });
        assert!(step.passages.iter().any(|passage| passage.text.contains(road)), "{chosen:?}");
    }
}

#[test]
fn the_search_meets_only_quests_that_were_asked_for_and_tries_each_earlier_choice() {
    let stuck = |changes: &[_]| search(&load(&gate(changes)).unwrap(), drop).err().map(|fault| fault.cause);
    assert_eq!((stuck(&[]), prove(&load(&gate(&[])).unwrap(), &gate(&[]))), (None, Ok(2)));
    assert!(stuck(&[("game.ask('oil')", "game.say('No.')")]).unwrap().contains("cannot win"));
    let low_road = stuck(&[(r#""knock", run"#, r#""knock", if: "game.road == 'high'", run"#)]).unwrap();
    assert!(low_road.ends_with("The earlier choices were: road = low."), "{low_road}");
}

#[test]
fn a_fault_in_a_quest_or_a_choice_is_named() {
    for (change, cause) in [
        (("ask('oil')", "ask('soap')"), "the quest “soap” is missing"),
        (("values:", "opens_with: 'soap', values:"), "the quest “soap” is missing"),
        (("{strength: 3}", "{strength: 3, days: 2}"), "one way to meet a quest"),
        (("{strength: 3}", "{strength: 0}"), "from 1 to 1"),
        (("{oldest: true}", "{oldest: false}"), "one way to meet a quest"),
        (("recalls: {", "recalls: {a: 'x', b: 'x', c: 'x', d: 'x', "), "4 choices at most"),
        (("recalls: {", "recalls: {gift: 'x', "), "gift"),
        ((r#"["gift"]"#, r#"["present"]"#), "present"),
        ((r#"name: "Road","#, r#"name: "Road", props: ["piano-tuner"],"#), "no picture “piano-tuner”"),
    ] {
        let faults = format!("{:?}", load(&gate(&[change])).unwrap_err());
        assert!(faults.contains(cause), "{faults}");
    }
}
