//! Where stories come from: the campaign that is built in, and folders and zips from outside.

mod archive;
mod campaign;
mod folder;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::{fs, io};

pub(crate) use self::campaign::{chapter, chapters};
use crate::error::{Error, Result};
use crate::games::story::{self, Fault, File, Files, Scene, Story};
use crate::text::{grouped, text};

const SIZE_LIMIT: u64 = 50_000_000;
pub(crate) const FILE_LIMIT: usize = 5_000;

/// The headers of a zip that is within the limits come to less than a tenth of it.
pub(crate) const ZIP_LIMIT: u64 = SIZE_LIMIT + SIZE_LIMIT / 10;

/// A story that is ready to play.
#[derive(Debug)]
pub(crate) struct Volume {
    /// Saves and rewards go by it: a chapter's name, or else "own:" and the title.
    pub id: String,
    pub story: Story,
}

/// What a list of stories shows of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cover {
    pub id: String,
    pub title: String,
    pub goal: String,
    pub rooms: u32,
    pub scene: Option<String>,
}

impl Volume {
    /// Of a story from outside.
    pub fn load(files: &Files) -> Result<Self, Vec<Fault>> {
        story::load(files).map(|story| Self { id: own_id(&story.title), story })
    }

    /// Likewise, if its walkthrough wins.
    pub fn prove(files: &Files) -> Result<Self, Vec<Fault>> {
        let volume = Self::load(files)?;
        story::prove(&volume.story, files).map_err(|fault| vec![fault])?;
        Ok(volume)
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

pub(crate) fn own_id(title: &str) -> String {
    format!("own:{}", story::key(title))
}

/// The first of the faults, as one sentence.
pub(crate) fn refusal(faults: Vec<Fault>) -> Error {
    let first = faults.first().map(Fault::to_string).unwrap_or_default();
    Error::refused(text!("shelf-faults", first = first, more = faults.len().saturating_sub(1)))
}

/// A story's folder, its manifest, or a zip of it. Nothing is written anywhere.
pub(crate) fn read(path: &Path) -> Result<Files> {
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

/// One file alone, named by the path that it was asked for by.
pub(crate) fn read_file(path: &Path) -> Result<File> {
    let kind = fs::metadata(path).map_err(|error| unreadable(path, &error))?;
    if !kind.is_file() {
        return Err(not_a_story(path));
    }
    let mut allowance = Allowance::default();
    allowance.expect(kind.len())?;
    let bytes = allowance.read(fs::File::open(path), path)?;
    Ok(File { path: path.display().to_string(), bytes: bytes.into() })
}

/// What a story has used of its limits.
#[derive(Default)]
struct Allowance {
    entries: usize,
    declared: u64,
    read: u64,
}

impl Allowance {
    /// Counts an entry by its stated size, so that too much is refused before any of it is read.
    fn expect(&mut self, size: u64) -> Result<()> {
        (self.entries, self.declared) = (self.entries + 1, self.declared.saturating_add(size));
        if self.entries > FILE_LIMIT {
            return Err(Error::refused(text!("shelf-too-many-files", limit = grouped(FILE_LIMIT))));
        }
        if self.declared > SIZE_LIMIT { Err(too_big()) } else { Ok(()) }
    }

    /// A stated size may be a lie.
    fn read(&mut self, source: io::Result<impl io::Read>, path: &Path) -> Result<Vec<u8>> {
        use io::Read;

        let mut bytes = Vec::new();
        let read = source.and_then(|source| source.take(SIZE_LIMIT - self.read + 1).read_to_end(&mut bytes));
        self.read += read.map_err(|error| unreadable(path, &error))? as u64;
        if self.read > SIZE_LIMIT { Err(too_big()) } else { Ok(bytes) }
    }
}

/// What systems and editors leave in a folder.
pub(crate) fn is_litter(name: &str) -> bool {
    name.starts_with('.') || name.starts_with("~$") || name == "__MACOSX"
}

fn shown(path: &Path) -> String {
    path.display().to_string().replace(char::is_control, " ")
}

fn too_big() -> Error {
    Error::refused(text!("shelf-too-big", limit = SIZE_LIMIT / 1_000_000))
}

fn not_a_story(path: &Path) -> Error {
    Error::refused(text!("shelf-not-a-story", path = shown(path)))
}

fn leaves_the_folder(path: &Path) -> Error {
    Error::refused(text!("shelf-leaves-folder", path = shown(path)))
}

fn unreadable(path: &Path, error: &io::Error) -> Error {
    Error::refused(match error.kind() {
        io::ErrorKind::NotFound => text!("shelf-not-found", path = shown(path)),
        _ => text!("shelf-unreadable", path = shown(path), detail = error.to_string()),
    })
}
