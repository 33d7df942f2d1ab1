//! The story that is open, and the turns played in it.

use std::sync::Arc;

use dioxus::prelude::*;

use super::{App, Sheet, update};
use crate::error::Result;
use crate::games::story::{Act, Button, Chart, Deed, Input, Press, Screen, Step, Thing, Verb, Voice};
use crate::journal::{Journal, gone};
use crate::shelf::Cover;
use crate::ui::draft;

#[derive(Clone, Copy)]
pub(in crate::ui) struct Reading {
    /// Its id. With none, the Adventure tab lists the stories.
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
    pub adding: Signal<Adding>,
}

#[derive(PartialEq)]
pub(in crate::ui) struct Page {
    pub screen: Screen,
    pub chart: Chart,
}

/// How far a story from the file picker has got.
#[derive(Clone, Default, PartialEq)]
pub(in crate::ui) enum Adding {
    #[default]
    Nothing,
    Checking,
    /// With the causes.
    Refused(Vec<String>),
}

impl Reading {
    pub fn new() -> Self {
        Self {
            story: Signal::default(),
            page: Signal::default(),
            has_begun: Signal::default(),
            chosen: Signal::default(),
            choices: Signal::default(),
            removing: Signal::default(),
            adding: Signal::default(),
        }
    }

    pub fn show(mut self, story: Option<String>) {
        self.story.set(story);
        self.page.set(None);
        self.chosen.set(None);
        self.has_begun.set(false);
    }

    /// The introduction has the page to itself.
    pub fn is_opening(self) -> bool {
        self.page.read().as_ref().is_some_and(|page| page.screen.is_opening && page.screen.ending.is_none())
            && !(self.has_begun)()
    }

    pub fn has_dialog(self) -> bool {
        self.page.read().as_ref().is_some_and(|page| page.screen.dialog.is_some()) && !self.is_opening()
    }
}

/// Nothing, if the story or its save is gone.
fn page(journal: &Journal, id: &str) -> Result<Option<Page>> {
    let Some(volume) = journal.volume(id)? else { return Ok(None) };
    Ok(journal.saved_game(&volume)?.map(|(game, hero)| Page {
        screen: Screen::of(&volume.story, &hero, &game),
        chart: Chart::of(&volume.story, &hero, &game),
    }))
}

impl App {
    pub fn open_story(mut self, id: String) {
        // It would lie over the story's own buttons.
        self.toast.write().1 = None;
        let turn = self.turn(id.clone(), None);
        self.when_done(turn, move |_| self.show_story(Some(id)));
    }

    /// The app opens at the same place next time.
    pub fn show_story(self, id: Option<String>) {
        self.store_draft(draft::OPEN_STORY, id.clone());
        self.reading.show(id);
    }

    /// The hero or the save may have changed, here or in another process.
    pub fn reread_story(self) {
        let Some(id) = self.reading.story.peek().clone() else { return };
        let read = self.ask({
            let id = id.clone();
            move |journal| page(journal, &id)
        });
        dioxus::core::spawn_forever(async move {
            match read.await {
                _ if self.reading.story.peek().as_ref() != Some(&id) => {}
                Ok(Some(page)) => update(self.reading.page, Some(Arc::new(page))),
                Ok(None) => self.show_story(None),
                Err(error) => {
                    self.reading.show(None);
                    self.fail(&error);
                }
            }
        });
    }

    fn turn(self, id: String, input: Option<Input>) -> impl Future<Output = Result<Step>> + use<> {
        let account = self.account_id();
        self.write(move |journal| {
            let volume = journal.volume(&id)?.ok_or_else(gone)?;
            Ok(journal.play(account, &volume, input.as_ref())?.step)
        })
    }

    pub fn press(mut self, press: Press) {
        match press {
            Press::Act(act) => self.act(act),
            Press::Choose(question, choices) => {
                self.reading.choices.set((question, choices));
                self.opened.set(Some(Sheet::Choices));
            }
        }
    }

    /// Examining a thing also brings up its buttons.
    pub fn act(mut self, act: Act) {
        let examined = match &act {
            Act::Do(Deed { verb: Verb::Examine, first, .. }) => first.clone(),
            _ => None,
        };
        self.opened.set(None);
        self.play(Input::Tapped(act), examined);
    }

    pub fn play(mut self, input: Input, chosen: Option<Thing>) {
        let Some(id) = self.reading.story.peek().clone() else { return };
        let turn = self.turn(id, Some(input));
        dioxus::core::spawn_forever(async move {
            match turn.await {
                Ok(step) => {
                    self.reading.chosen.set(chosen);
                    self.reading.has_begun.set(step.passages.first().is_none_or(|first| first.voice != Voice::Title));
                    let told =
                        step.passages.iter().filter(|passage| !matches!(passage.voice, Voice::Player | Voice::Prompt));
                    self.narration.say(told.map(|passage| &*passage.text).collect::<Vec<_>>().join(" "));
                    if step.quits {
                        self.show_story(None);
                    } else if step.wants_map {
                        self.opened.set(Some(Sheet::Map));
                    }
                }
                Err(error) => self.fail(&error),
            }
        });
    }
}
