//! The stories that there are to play: the chapters, and those that were added.

use std::sync::Arc;

use super::{Book, Journal};
use crate::error::{Error, Result};
use crate::games::story::{Ending, Files, Name};
use crate::hero::Hero;
use crate::shelf::{self, Cover, Volume};
use crate::store::stories;
use crate::text::text;

/// A story, and how far this account is with it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Listing {
    pub cover: Cover,
    /// Counted from 1. A story that was added has none.
    pub chapter: Option<usize>,
    /// More days with a tick, before it opens.
    pub days_to_wait: u32,
    pub bookmark: Option<Bookmark>,
    /// In this game or an earlier one.
    pub was_won: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Bookmark {
    pub room: Name,
    pub rooms_found: usize,
    pub ending: Option<Ending>,
}

impl Journal {
    pub(crate) fn stories(&self) -> Result<Vec<Listing>> {
        self.read(|db, now| {
            let book = Book::open(db, None, now)?;
            let (hero, chapters) = (book.standing()?.hero, shelf::chapters().iter().zip(1..));
            let chapters =
                chapters.map(|(chapter, number)| book.listing(chapter.volume()?.cover(), Some(number), &hero));
            chapters.chain(stories::covers(db)?.into_iter().map(|cover| book.listing(cover, None, &hero))).collect()
        })
    }

    /// The story that was played last and is still here, or else the first chapter.
    pub(crate) fn latest_story(&self) -> Result<Arc<Volume>> {
        let played = self.read_book(|book| book.store.stories_played())?;
        let ids = played.iter().chain(shelf::chapters().iter().map(|chapter| &chapter.name));
        ids.filter_map(|id| self.volume(id).transpose()).next().unwrap_or_else(|| Err(gone()))
    }

    pub(crate) fn volume(&self, id: &str) -> Result<Option<Arc<Volume>>> {
        if let Some(chapter) = shelf::chapter(id) {
            return chapter.volume().map(Some);
        }
        self.read(|db, _| {
            let Some(edition) = stories::edition(db, id)? else { return Ok(None) };
            let volume = match self.loaded_story.take().filter(|(loaded, _)| *loaded == edition) {
                Some((_, volume)) => volume,
                None => Arc::new(Volume::load(&stories::files(db, edition)?).map_err(shelf::refusal)?),
            };
            self.loaded_story.replace(Some((edition, volume.clone())));
            Ok(Some(volume))
        })
    }

    /// Says whether it took the place of one with the same title.
    pub(crate) fn add_story(&mut self, volume: &Volume, files: &Files) -> Result<bool> {
        self.write(|db, _| {
            let replaces = stories::edition(db, &volume.id)?.is_some();
            stories::add(db, &volume.cover(), files).map(|()| replaces)
        })
    }

    pub(crate) fn remove_story(&mut self, id: &str) -> Result<()> {
        self.write(|db, _| stories::remove(db, id))
    }

    pub(crate) fn story_file(&self, id: &str, path: &str) -> Result<Vec<u8>> {
        if let Some(chapter) = shelf::chapter(id) {
            return chapter.files().get(path).map(|file| file.bytes.to_vec()).ok_or_else(gone);
        }
        self.read(|db, _| stories::file(db, stories::edition(db, id)?.ok_or_else(gone)?, path)?.ok_or_else(gone))
    }
}

pub(crate) fn gone() -> Error {
    Error::refused(text!("shelf-gone"))
}

impl Book<'_> {
    fn listing(&self, cover: Cover, chapter: Option<usize>, hero: &Hero) -> Result<Listing> {
        let bookmark = self.store.game(&cover.id)?.map(|game| Bookmark {
            room: game.room().clone(),
            rooms_found: game.rooms_found(),
            ending: game.ending(),
        });
        Ok(Listing {
            days_to_wait: self.days_until_open(&cover.id)?,
            was_won: hero.record().stories.contains(&*cover.id),
            bookmark,
            chapter,
            cover,
        })
    }
}
