//! A small story with one of everything, for tests.

use super::*;

pub const HOUSE: &str = r#"{
  title: "The House",
  intro: "It is raining.",
  goal: "Ring the bell.",
  values: {lit: false},
  spells: [{name: "Kindle", mana: 10, desc: "Lights things."}],
  rewards: {fire: {xp: 5000, gold: 5000}},
  characters: [{name: "Mrs Cook", nouns: ["woman"], desc: "She is floury.", talk: "“Mind the stove.”", sprite: "mole"}],
  hints: [{until: "game.lit", steps: ["It is cold.", "Light the stove."]}, {steps: ["Go down."]}],
  rooms: [
    {
      name: "Hall",
      desc: ["in a hall with an oak door.", {needs: {perception: 2}, text: "A draught comes from below."}],
      item: "Brass Key",
      scenery: {"door, lock": "It has a brass lock."},
      exits: {north: "Kitchen", outside: "Yard", down: {to: "Cellar", locked: "The door is locked.", key: "Brass Key"}},
      rules: [
        {on: "force door", needs: {strength: 3}, say: "Crack.", run: "game.unlock('Hall', 'down')"},
        {on: "say open sesame", say: "Click.", run: "game.unlock('Hall', 'down')"},
      ],
    },
    {
      name: "Kitchen",
      desc: ["in a kitchen.", {if: "game.lit", text: "The stove roars.", else: "The stove is cold."}],
      item: "Apple",
      character: "Mrs Cook",
      scenery: {stove: "Black iron.", smoke: {if: "game.lit", text: "Grey."}},
      exits: {south: "Hall", "through the hatch": "Scullery"},
      rules: [
        {on: ["cast Kindle on stove", "cast Kindle"], if: "not game.lit", say: "Whoosh.", run: "game.lit = True; game.reward('fire')"},
        {on: "give Apple to Mrs Cook", say: "“For the pie.”", run: "game.pocket.remove('Apple')"},
        {on: "ask Mrs Cook about stove", say: "“It wants a spark.”"},
        {on: "ask Mrs Cook about weather", say: "“Wet.”"},
      ],
    },
    {name: "Scullery", desc: "in a scullery.", item: "Iron Key", exits: {east: "Yard"}},
    {
      name: "Yard",
      desc: "in a yard with a well.",
      item: "Anvil",
      scenery: {well: "DO NOT JUMP."},
      exits: {inside: "Hall"},
      rules: [{on: "jump well", run: "game.lose('Splash.')"}],
    },
    {
      name: "Cellar",
      desc: "in a cellar with a bell.",
      scenery: {bell: "Bronze."},
      exits: {up: "Hall"},
      rules: [{on: "ring bell", run: "game.win('Bong.')"}],
    },
  ],
}"#;

pub const HOUSE_FILES: [(&str, &str); 6] = [
    ("story.json5", HOUSE),
    ("items/brass.item", r#"{name: "Brass Key", desc: "Shiny.", weight: 1, seen: "a brass key", char: "k"}"#),
    ("items/iron.item", r#"{name: "Iron Key", desc: "Rusty.", weight: 19.9}"#),
    ("items/apple.item", r#"{name: "Apple", desc: "Red.", weight: 1, edible: true, char: null}"#),
    ("items/anvil.item", r#"{name: "Anvil", desc: "Solid.", weight: 20}"#),
    ("walkthrough.txt", "# The short way\ntake key\ndown\nring bell\n"),
];

/// The house, with these changes to its manifest and these files besides.
pub fn house_with(changes: &[(&str, &str)], more: &[(&str, &str)]) -> Files {
    let manifest = changes.iter().fold(HOUSE.to_owned(), |manifest, (old, new)| {
        assert_eq!(manifest.matches(old).count(), 1, "{old}");
        manifest.replace(old, new)
    });
    files(&[&HOUSE_FILES[..], &[("story.json5", &*manifest)], more].concat())
}

/// A later file takes the place of an earlier one with its path.
pub fn files(texts: &[(&str, &str)]) -> Files {
    let file = |(path, text): &(&str, &str)| File { path: (*path).into(), bytes: text.as_bytes().to_vec() };
    Files::new(texts.iter().map(file).collect())
}
