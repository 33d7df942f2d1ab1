//! The built-in stories, from `assets/stories/`: the first book's chapters, and the second's episodes.

use std::sync::{Arc, LazyLock, OnceLock};

use games::story::{self, File, Files};
use include_dir::{Dir, include_dir};
use rules::error::Result;
use rules::hero::{Hero, built_in};
use serde::Deserialize;

use super::{LoadedStory, refusal};

static STORIES: Dir = include_dir!("$OUT_DIR/stories");

static CHAPTERS: LazyLock<Vec<Chapter>> = LazyLock::new(|| {
    built_in(
        "assets/stories/campaign.json",
        serde_json::from_str(include_str!("../../../../assets/stories/campaign.json")),
    )
});

#[derive(Debug, Deserialize)]
pub struct Chapter {
    /// The chapter's folder name, which is also its id.
    pub name: String,
    /// For an episode: the story that must be won first.
    pub after: Option<String>,
    /// It unlocks after this many days with a tick. An episode counts them from that win.
    pub days_with_a_tick: u32,
    #[serde(skip)]
    loaded: OnceLock<Result<Arc<LoadedStory>>>,
}

pub fn chapters() -> &'static [Chapter] {
    &CHAPTERS
}

pub fn chapter(name: &str) -> Option<&'static Chapter> {
    chapters().iter().find(|chapter| chapter.name == name)
}

/// The episode that this hero has come to: the first that is not won, once the story before it is.
pub fn next_episode(hero: &Hero) -> Option<&'static Chapter> {
    let is_won = |name: &String| hero.record().stories.contains(name);
    chapters().iter().find(|chapter| chapter.after.as_ref().is_some_and(is_won) && !is_won(&chapter.name))
}

impl Chapter {
    /// Its place in its book, from 1.
    pub fn number(&self) -> usize {
        let of_its_book = chapters().iter().filter(|other| other.after.is_some() == self.after.is_some());
        1 + of_its_book.take_while(|other| other.name != self.name).count()
    }

    /// How many more days with a tick unlock it. `None` until the story before it is won.
    pub fn days_to_wait(&self, hero: &Hero) -> Option<u32> {
        let days = self.after.as_ref().map_or(Some(hero.record().days), |before| hero.days_since_winning(before))?;
        Some(self.days_with_a_tick.saturating_sub(days))
    }

    pub fn files(&self) -> Files {
        let (mut files, mut folders) = (Vec::new(), Vec::from_iter(STORIES.get_dir(&self.name)));
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            let path = |file: &include_dir::File| file.path().to_string_lossy().replace('\\', "/");
            files.extend(folder.files().map(|file| File { path: path(file), bytes: packed::bytes(file.contents()) }));
        }
        Files::new(files)
    }

    pub fn loaded_story(&self) -> Result<Arc<LoadedStory>> {
        let load = || story::load(&self.files()).map(|story| Arc::new(LoadedStory { id: self.name.clone(), story }));
        self.loaded.get_or_init(|| load().map_err(refusal)).clone()
    }
}

impl LoadedStory {
    /// The name under which a hero keeps one of its choices. Added stories share theirs, apart from the built-in ones'.
    pub fn choice_name(&self, name: &str) -> String {
        if chapter(&self.id).is_some() { name.to_owned() } else { format!("own:{name}") }
    }
}
