//! The chapters of King Morrow's story, from `assets/stories/`.

use std::sync::{Arc, LazyLock, OnceLock};

use include_dir::{Dir, include_dir};
use serde::Deserialize;

use super::{Volume, refusal};
use crate::error::Result;
use crate::games::story::{self, File, Files};

static STORIES: Dir = include_dir!("$CARGO_MANIFEST_DIR/assets/stories");

/// A test holds the file to its shape.
static CHAPTERS: LazyLock<Vec<Chapter>> =
    LazyLock::new(|| serde_json::from_str(include_str!("../../assets/stories/campaign.json")).unwrap_or_default());

#[derive(Debug, Deserialize)]
pub(crate) struct Chapter {
    /// Its folder, and its id.
    pub name: String,
    /// It opens after this many.
    pub days_with_a_tick: u32,
    #[serde(skip)]
    loaded: OnceLock<Result<Arc<Volume>>>,
}

pub(crate) fn chapters() -> &'static [Chapter] {
    &CHAPTERS
}

pub(crate) fn chapter(name: &str) -> Option<&'static Chapter> {
    chapters().iter().find(|chapter| chapter.name == name)
}

impl Chapter {
    pub fn files(&self) -> Files {
        let (mut files, mut folders) = (Vec::new(), Vec::from_iter(STORIES.get_dir(&self.name)));
        while let Some(folder) = folders.pop() {
            folders.extend(folder.dirs());
            let path = |file: &include_dir::File| file.path().to_string_lossy().replace('\\', "/");
            files.extend(folder.files().map(|file| File { path: path(file), bytes: file.contents().into() }));
        }
        Files::new(files)
    }

    pub fn volume(&self) -> Result<Arc<Volume>> {
        let load = || story::load(&self.files()).map(|story| Arc::new(Volume { id: self.name.clone(), story }));
        self.loaded.get_or_init(|| load().map_err(refusal)).clone()
    }
}
