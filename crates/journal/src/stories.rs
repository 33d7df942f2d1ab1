//! The stories that there are to play: the chapters, and those that were added.

use std::sync::Arc;

use formats::story_library::{self, Cover, LoadedStory};
use games::story::{Ending, Files, Name};
use rules::error::{Error, Refusal, Result};
use rules::hero::Hero;

use super::{AccountTransaction, Journal, StoryGate};
use crate::store::stories;

/// A story, and how far this account is with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoryListing {
    pub cover: Cover,
    /// Its number in its book, from 1. `None` for a story that the user added.
    pub chapter: Option<usize>,
    /// Whether it is in the second book.
    pub is_episode: bool,
    /// For a story that the user added it is open, since that is not loaded until it is played.
    pub gate: StoryGate,
    pub bookmark: Option<StoryProgress>,
    /// Whether the account has ever won this story.
    pub was_won: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoryProgress {
    pub room: Name,
    pub rooms_found: usize,
    pub ending: Option<Ending>,
}

impl Journal {
    #[doc(hidden)]
    pub fn stories(&self) -> Result<Vec<StoryListing>> {
        self.read(|db, now| {
            let transaction = AccountTransaction::open(db, None, now)?;
            let (hero, mut all) = (transaction.ledger_state()?.hero, Vec::new());
            // An episode further on is left out, so that its title gives nothing away and it need not be loaded.
            for chapter in story_library::chapters().iter().filter(|chapter| chapter.days_to_wait(&hero).is_some()) {
                let (loaded, is_episode) = (chapter.loaded_story()?, chapter.after.is_some());
                let listing = transaction.listing(loaded.cover(), &hero)?;
                all.push(StoryListing {
                    chapter: Some(chapter.number()),
                    is_episode,
                    gate: transaction.gate(&loaded)?,
                    ..listing
                });
            }
            for cover in stories::covers(db)? {
                all.push(transaction.listing(cover, &hero)?);
            }
            Ok(all)
        })
    }

    /// The story that was played last and is still here, or else the first chapter.
    #[doc(hidden)]
    pub fn latest_story(&self) -> Result<Arc<LoadedStory>> {
        let played = self.read_account(|transaction| transaction.store.stories_played())?;
        let ids = played.iter().chain(story_library::chapters().iter().map(|chapter| &chapter.name));
        ids.filter_map(|id| self.loaded_story(id).transpose()).next().unwrap_or_else(|| Err(gone()))
    }

    #[doc(hidden)]
    pub fn loaded_story(&self, id: &str) -> Result<Option<Arc<LoadedStory>>> {
        if let Some(chapter) = story_library::chapter(id) {
            return chapter.loaded_story().map(Some);
        }
        self.read(|db, _| {
            let Some(edition) = stories::edition(db, id)? else { return Ok(None) };
            let loaded_story = match self.loaded_story.take().filter(|(loaded, _)| *loaded == edition) {
                Some((_, loaded_story)) => loaded_story,
                None => Arc::new(LoadedStory::load(&stories::files(db, edition)?).map_err(story_library::refusal)?),
            };
            self.loaded_story.replace(Some((edition, loaded_story.clone())));
            Ok(Some(loaded_story))
        })
    }

    /// Adds a story. Returns whether it replaced one with the same title.
    #[doc(hidden)]
    pub fn add_story(&mut self, loaded_story: &LoadedStory, files: &Files) -> Result<bool> {
        self.write(|db, _| {
            let replaces = stories::edition(db, &loaded_story.id)?.is_some();
            stories::add(db, &loaded_story.cover(), files).map(|()| replaces)
        })
    }

    #[doc(hidden)]
    pub fn remove_story(&mut self, id: &str) -> Result<()> {
        self.write(|db, _| stories::remove(db, id))
    }

    #[doc(hidden)]
    pub fn story_file(&self, id: &str, path: &str) -> Result<Vec<u8>> {
        if let Some(chapter) = story_library::chapter(id) {
            return chapter.files().get(path).map(|file| file.bytes.to_vec()).ok_or_else(gone);
        }
        self.read(|db, _| stories::file(db, stories::edition(db, id)?.ok_or_else(gone)?, path)?.ok_or_else(gone))
    }
}

pub fn gone() -> Error {
    Error::from(Refusal::StoryGone)
}

impl AccountTransaction<'_> {
    fn listing(&self, cover: Cover, hero: &Hero) -> Result<StoryListing> {
        let bookmark = self.store.game(&cover.id)?.map(|game| StoryProgress {
            room: game.room().clone(),
            rooms_found: game.rooms_found(),
            ending: game.ending(),
        });
        Ok(StoryListing {
            gate: StoryGate::default(),
            is_episode: false,
            was_won: hero.record().stories.contains(&*cover.id),
            bookmark,
            chapter: None,
            cover,
        })
    }
}
