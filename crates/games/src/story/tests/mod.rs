//! A way to play a story.

mod buttons;
mod chapters;
mod commands;
mod dialogs;
mod episodes;
mod faults;
mod manual;
mod parsing;
mod quests;
mod random_play;
mod scripts;
mod searching;
mod walkthroughs;

use rules::hero::{Attribute, Hero};

use super::fixtures::*;
use super::*;

struct Table {
    story: Story,
    hero: Adventurer,
    game: Game,
    step: Step,
}

impl Table {
    fn of(files: &Files) -> Self {
        let (story, hero) = (load(files).unwrap(), Adventurer::of("Wren", &Hero::new()));
        let (game, step) = Game::begin(&story, &hero);
        Self { story, hero, game, step }
    }

    fn house() -> Self {
        Self::of(&files(&HOUSE_FILES))
    }

    /// In the house, after this line.
    fn after(line: &str) -> Self {
        let mut table = Self::house();
        table.types(line);
        assert!(!table.step.was_refused, "{line}: {}", table.answer());
        table
    }

    fn types(&mut self, line: &str) -> String {
        self.give(&Input::Typed(line.into()))
    }

    fn give(&mut self, input: &Input) -> String {
        self.step = self.game.step(&self.story, &self.hero, input);
        self.answer()
    }

    /// Without the echo, the headings and a terminal's prompts.
    fn answer(&self) -> String {
        let told = self
            .step
            .passages
            .iter()
            .filter(|passage| !matches!(passage.voice, Voice::Player | Voice::Room | Voice::Prompt));
        told.map(|passage| &*passage.text).collect::<Vec<_>>().join(" ")
    }

    fn room(&self) -> &str {
        self.game.room()
    }

    fn pocket(&self) -> Vec<&str> {
        self.game.world.pocket.iter().map(|item| &**item).collect()
    }

    fn screen(&self) -> Screen {
        Screen::of(&self.story, &self.hero, &self.game)
    }
}

/// Every act that taps alone can give on this screen.
fn taps(screen: &Screen) -> Vec<Act> {
    fn acts(button: &Button) -> Vec<Act> {
        match &button.press {
            Press::Act(act) => vec![act.clone()],
            Press::Choose(_, choices) => choices.iter().flat_map(acts).collect(),
        }
    }
    if screen.dialog.is_some() {
        return vec![Act::Close];
    }
    let buttons = screen.buttons.iter().chain(screen.nouns.iter().flat_map(|noun| &noun.buttons));
    let pocket = screen.nouns.iter().filter(|noun| noun.is_held).map(|noun| Act::View(noun.thing.title.clone()));
    buttons.flat_map(acts).chain(pocket).chain(screen.ways.iter().map(|way| way.act.clone())).collect()
}
