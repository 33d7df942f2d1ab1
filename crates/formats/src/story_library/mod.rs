//! Where stories come from: the campaign that is built in, and folders and zips from outside.

mod archive;
mod campaign;
mod folder;
mod limits;
#[cfg(test)]
mod tests;

pub(crate) use self::limits::is_system_file;
pub use self::limits::{FILE_LIMIT, ZIP_LIMIT};

use std::fs;
use std::path::Path;

use games::story::{self, Fault, File, Files, Scene, Story};
use rules::error::{Error, Result};
use text::message;

pub use self::campaign::{Chapter, chapter, chapters, next_episode};
use self::limits::{SizeBudget, not_a_story, unreadable};

/// A story that is ready to play.
#[derive(Debug)]
pub struct LoadedStory {
    /// The key for saves and rewards: a chapter's name, or "own:" plus the title.
    pub id: String,
    pub story: Story,
}

/// What a list of stories shows of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cover {
    pub id: String,
    pub title: String,
    pub goal: String,
    pub rooms: u32,
    pub scene: Option<String>,
}

impl LoadedStory {
    /// Loads a story that is not built in.
    pub fn load(files: &Files) -> Result<Self, Vec<Fault>> {
        story::load(files).map(|story| Self { id: own_id(&story.title), story })
    }

    /// Loads a story, and checks that its walkthrough wins.
    pub fn prove(files: &Files) -> Result<Self, Vec<Fault>> {
        let loaded_story = Self::load(files)?;
        story::prove(&loaded_story.story, files).map_err(|fault| vec![fault])?;
        Ok(loaded_story)
    }

    pub fn cover(&self) -> Cover {
        Cover {
            id: self.id.clone(),
            title: self.story.title.to_string(),
            goal: self.story.goal.clone(),
            rooms: self.story.room_count().try_into().unwrap_or(u32::MAX),
            scene: match self.story.cover() {
                Some(Scene::Drawn(scene)) => Some((*scene).to_owned()),
                _ => None,
            },
        }
    }
}

pub fn own_id(title: &str) -> String {
    format!("own:{}", story::key(title))
}

/// An error that quotes the first fault and counts the rest.
pub fn refusal(faults: Vec<Fault>) -> Error {
    let first = faults.first().map(Fault::to_string).unwrap_or_default();
    Error::refused(message!("shelf-faults", first = first, more = faults.len().saturating_sub(1)))
}

/// Reads a story's files, given the path of its folder, manifest or zip. Writes nothing to disk.
pub fn read(path: &Path) -> Result<Files> {
    let kind = fs::metadata(path).map_err(|error| unreadable(path, &error))?;
    let is_manifest = path.file_stem().is_some_and(|stem| stem.eq_ignore_ascii_case("story"))
        && path.extension().is_some_and(|ending| ending.to_string_lossy().to_lowercase().starts_with("json"));
    let files = match path.parent() {
        _ if kind.is_dir() => folder::read(path)?,
        Some(folder) if is_manifest => folder::read(&Path::new(".").join(folder))?,
        _ if kind.is_file() => archive::read(path, kind.len())?,
        _ => return Err(not_a_story(path)),
    };
    Ok(Files::new(files))
}

/// Reads a single file. The result keeps `path` as it was given.
pub fn read_file(path: &Path) -> Result<File> {
    let kind = fs::metadata(path).map_err(|error| unreadable(path, &error))?;
    if !kind.is_file() {
        return Err(not_a_story(path));
    }
    let mut allowance = SizeBudget::default();
    allowance.expect(kind.len())?;
    let bytes = allowance.read(fs::File::open(path), path)?;
    Ok(File { path: path.display().to_string(), bytes })
}
