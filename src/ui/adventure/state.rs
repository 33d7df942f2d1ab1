//! The story that is open, and the turns played in it.

use std::sync::Arc;

use dioxus::prelude::*;
use formats::story_library::Cover;
use games::story::{Act, Button, Chart, Input, Press, Screen, Step, Thing, Verb, VerbAction, Voice};
use journal::{Journal, gone};
use rules::error::Result;

use crate::ui::draft;
use crate::ui::sheet::{Sheet, Tab};
use crate::ui::signals::update;
use crate::ui::sound::{self, Effect};
use crate::ui::state::App;

#[derive(Clone, Copy)]
pub(in crate::ui) struct StoryState {
    app: App,
    /// Whether the hub lists the bosses instead of the stories.
    pub shows_bosses: Signal<bool>,
    /// The id of the open story, if any.
    pub story: Signal<Option<String>>,
    pub page: Signal<Option<Arc<Page>>>,
    /// The player has read the introduction, and asked for the first room.
    pub has_begun: Signal<bool>,
    /// The noun whose buttons are showing.
    pub chosen: Signal<Option<Thing>>,
    /// The question in [`Sheet::Choices`], and its answers.
    pub choices: Signal<(String, Vec<Button>)>,
    /// The story in [`Sheet::RemoveStory`].
    pub removing: Signal<Option<Cover>>,
    pub adding: Signal<AddStoryStatus>,
    /// The id of the story in [`Sheet::Quest`].
    pub asking: Signal<String>,
}

#[derive(PartialEq)]
pub(in crate::ui) struct Page {
    pub screen: Screen,
    pub chart: Chart,
}

/// The progress of adding a story from the file picker.
#[derive(Clone, Default, PartialEq)]
pub(in crate::ui) enum AddStoryStatus {
    #[default]
    Nothing,
    Checking,
    /// Holds the reasons why the story was refused.
    Refused(Vec<String>),
}

impl StoryState {
    pub fn new(app: App) -> Self {
        Self {
            app,
            shows_bosses: Signal::default(),
            story: Signal::default(),
            page: Signal::default(),
            has_begun: Signal::default(),
            chosen: Signal::default(),
            choices: Signal::default(),
            removing: Signal::default(),
            adding: Signal::default(),
            asking: Signal::default(),
        }
    }

    pub fn show(mut self, story: Option<String>) {
        self.story.set(story);
        self.page.set(None);
        self.chosen.set(None);
        self.has_begun.set(false);
    }

    /// Whether the story's introduction is showing, before the first room.
    pub fn is_opening(self) -> bool {
        self.page.read().as_ref().is_some_and(|page| page.screen.is_opening && page.screen.ending.is_none())
            && !(self.has_begun)()
    }

    pub fn has_dialog(self) -> bool {
        self.page.read().as_ref().is_some_and(|page| page.screen.dialog.is_some()) && !self.is_opening()
    }
}

/// Loads a story's screen and map. Returns `None` if the story or its save is gone.
fn page(journal: &Journal, id: &str) -> Result<Option<Page>> {
    let Some(loaded_story) = journal.loaded_story(id)? else { return Ok(None) };
    Ok(journal.saved_game(&loaded_story)?.map(|(game, hero)| Page {
        screen: Screen::of(&loaded_story.story, &hero, &game),
        chart: Chart::of(&loaded_story.story, &hero, &game),
    }))
}

impl StoryState {
    /// Opens the story, or its quest if that comes first.
    pub fn open_story(self, id: String) {
        let asked = id.clone();
        let quests = self.app.ask(move |journal| journal.quests_of(&*journal.loaded_story(&asked)?.ok_or_else(gone)?));
        self.app.when_done(quests, move |quests| match quests.gate.is_open() || quests.offers.is_empty() {
            true => self.enter(id),
            false => self.show_quest(id),
        });
    }

    pub fn show_quest(mut self, story: String) {
        self.asking.set(story);
        self.app.opened.set(Some(Sheet::Quest));
    }

    fn enter(mut self, id: String) {
        // Hide the toast, which would cover the story's buttons.
        self.app.toast.write().1 = None;
        let turn = self.turn(id.clone(), None);
        self.app.when_done(turn, move |_| {
            self.show_story(Some(id));
            self.app.tab.set(Tab::Adventure);
        });
    }

    /// Shows a story (or the hub, for `None`), and remembers that for the next time the app starts.
    pub fn show_story(self, id: Option<String>) {
        self.app.store_draft(draft::OPEN_STORY, id.clone());
        self.show(id);
    }

    /// Reloads the open story, because the hero or the save may have changed, here or in another process.
    pub fn reread_story(self) {
        let Some(id) = self.story.peek().clone() else { return };
        let read = self.app.ask({
            let id = id.clone();
            move |journal| page(journal, &id)
        });
        dioxus::core::spawn_forever(async move {
            match read.await {
                _ if self.story.peek().as_ref() != Some(&id) => {}
                Ok(Some(page)) => update(self.page, Some(Arc::new(page))),
                Ok(None) => self.show_story(None),
                Err(error) => {
                    self.show(None);
                    self.app.fail(&error);
                }
            }
        });
    }

    fn turn(self, id: String, input: Option<Input>) -> impl Future<Output = Result<Step>> + use<> {
        let account = self.app.account_id();
        self.app.write(move |journal| {
            let loaded_story = journal.loaded_story(&id)?.ok_or_else(gone)?;
            Ok(journal.play(account, &loaded_story, input.as_ref())?.step)
        })
    }

    pub fn press(mut self, press: Press) {
        match press {
            Press::Act(act) => self.act(act),
            Press::Choose(question, choices) => {
                self.choices.set((question, choices));
                self.app.opened.set(Some(Sheet::Choices));
            }
        }
    }

    /// Plays a tapped action. Examining a thing also shows its buttons.
    pub fn act(mut self, act: Act) {
        let examined = match &act {
            Act::Do(VerbAction { verb: Verb::Examine, first, .. }) => first.clone(),
            _ => None,
        };
        self.app.opened.set(None);
        self.play(Input::Tapped(act), examined);
    }

    pub fn play(mut self, input: Input, chosen: Option<Thing>) {
        let Some(id) = self.story.peek().clone() else { return };
        let turn = self.turn(id, Some(input));
        dioxus::core::spawn_forever(async move {
            match turn.await {
                Ok(step) => {
                    sound::play(self.app, Effect::Page);
                    self.chosen.set(chosen);
                    self.has_begun.set(step.passages.first().is_none_or(|first| first.voice != Voice::Title));
                    let told =
                        step.passages.iter().filter(|passage| !matches!(passage.voice, Voice::Player | Voice::Prompt));
                    self.app.narration.say(told.map(|passage| &*passage.text).collect::<Vec<_>>().join(" "));
                    if step.quits {
                        self.show_story(None);
                    } else if step.wants_map {
                        self.app.opened.set(Some(Sheet::Map));
                    }
                }
                Err(error) => self.app.fail(&error),
            }
        });
    }
}
