//! Reads the built-in stories, and checks what holds along each one's walkthrough.

use std::collections::BTreeSet;

use super::*;

#[derive(serde::Deserialize)]
pub struct Chapter {
    pub name: String,
    pub after: Option<String>,
    pub days_with_a_tick: u32,
}

pub fn chapters() -> &'static [Chapter] {
    static CAMPAIGN: &str = include_str!("../../../../../assets/stories/campaign.json");
    serde_json::from_str::<Vec<_>>(CAMPAIGN).unwrap().leak()
}

fn chapter_files(name: &str) -> Files {
    let folder = testing::in_project("assets/stories").join(name);
    let file = |path: std::path::PathBuf| File {
        path: path.strip_prefix(&folder).unwrap().to_string_lossy().replace('\\', "/"),
        bytes: std::fs::read(&path).unwrap(),
    };
    Files::new(testing::all_files(&folder).into_iter().map(file).collect())
}

pub(super) fn walkthrough(name: &str) -> (Table, Vec<String>) {
    let files = chapter_files(name);
    let commands = Walkthrough::read(&files).unwrap().commands.into_iter().map(|(_, command)| command).collect();
    (Table { hero: Adventurer::novice(), ..Table::of(&files) }, commands)
}

pub(super) fn wins_and_collects_every_reward(name: &str) {
    let (mut table, commands) = walkthrough(name);
    let mut rewards = BTreeSet::new();
    for command in commands {
        assert_eq!(table.game.ending(), None);
        let answer = table.types(&command);
        assert!(!table.step.was_refused, "{name}: {command}: {answer}");
        rewards.extend(table.step.rewards.clone());
    }
    assert_eq!(table.game.ending(), Some(Ending::Won), "{name}");
    assert_eq!(rewards, table.story.rewards.keys().cloned().collect(), "{name}");
}

pub(super) fn can_be_tapped_riddles_aside(name: &str) {
    let (mut table, commands) = walkthrough(name);
    for command in commands {
        let (before, screen) = (table.game.clone(), table.screen());
        table.types(&command);
        let does_the_same = |act: Act| {
            let mut game = before.clone();
            game.step(&table.story, &table.hero, &Input::Tapped(act));
            game.world == table.game.world
        };
        let is_riddle = command.starts_with("answer ") && screen.dialog.as_ref().is_some_and(|dialog| dialog.asks);
        assert!(is_riddle || taps(&screen).into_iter().any(does_the_same), "{name}: {command}");
    }
}

pub(super) fn resumes_the_same_at_any_turn(name: &str) {
    let (mut table, commands) = walkthrough(name);
    for command in commands.iter().flat_map(|command| ["hint", "x it", "examine", command]) {
        let mut resumed: Game = serde_json::from_str(&serde_json::to_string(&table.game).unwrap()).unwrap();
        assert!(resumed.fits(&table.story));
        let step = resumed.step(&table.story, &table.hero, &Input::Typed(command.into()));
        table.types(command);
        assert_eq!((&step.passages, &resumed), (&table.step.passages, &table.game), "{name}: {command}");
    }
}

pub(super) fn has_a_text_for_each_noun(name: &str) {
    let (mut table, commands) = walkthrough(name);
    let mut tried = BTreeSet::new();
    for command in commands {
        let screen = table.screen();
        assert!(screen.log.iter().flat_map(|line| &line.spans).any(|span| span.noun.is_some()), "{}", screen.room);
        for noun in screen.nouns.iter().filter(|noun| tried.insert((screen.room.clone(), noun.thing.title.clone()))) {
            for spelling in noun.thing.keys.iter() {
                let step =
                    table.game.clone().step(&table.story, &table.hero, &Input::Typed(format!("examine {spelling}")));
                let answer = &step.passages[1].text;
                let is_answered = !step.was_refused || answer.starts_with("Which") || screen.dialog.is_some();
                assert!(is_answered && !answer.contains("nothing special"), "{}: {spelling}: {answer}", screen.room);
            }
        }
        table.types(&command);
    }
}
