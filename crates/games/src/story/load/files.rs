//! A story's files, wherever they were read from.

use std::collections::BTreeMap;

use text::decode;
use unicode_normalization::UnicodeNormalization;

use crate::story::english::english;
use crate::story::fault::{Fault, Origin};

pub(super) const MANIFESTS: [&str; 2] = ["story.json5", "story.json"];
pub const WALKTHROUGH: &str = "walkthrough.txt";

const TEXT_LIMIT: usize = 1_000_000;

/// A story's files. Lookups ignore case and accept either slash, so a story works the same on every system.
#[derive(Debug, Default)]
pub struct Files {
    by_path: BTreeMap<String, File>,
    /// The paths of two manifests at the same depth, if it is unclear which to use.
    pub(super) rivals: Option<[String; 2]>,
}

#[derive(Debug)]
pub struct File {
    /// The path relative to the manifest's folder, with forward slashes.
    pub path: String,
    pub bytes: Vec<u8>,
}

/// Splits a path into parts. `None` if it is absolute or leaves the story's folder.
pub fn inside(path: &str) -> Option<Vec<&str>> {
    let has_drive = path.as_bytes().get(1) == Some(&b':');
    if path.starts_with(['/', '\\', '~']) || has_drive || path.contains('\0') {
        return None;
    }
    let mut parts = Vec::new();
    for part in path.split(['/', '\\']) {
        match part {
            "" | "." => {}
            ".." => _ = parts.pop()?,
            name => parts.push(name),
        }
    }
    Some(parts)
}

fn folded(path: &str) -> String {
    path.nfc().collect::<String>().to_lowercase()
}

impl Files {
    /// Keeps the files under the folder of the topmost manifest, since a zip often wraps them in an extra folder.
    pub fn new(mut files: Vec<File>) -> Self {
        files.iter_mut().for_each(File::drop_added_ending);
        let is_manifest =
            |path: &&str| path.rsplit('/').next().is_some_and(|name| MANIFESTS.contains(&&*name.to_lowercase()));
        let mut manifests: Vec<_> = files.iter().map(|file| file.path.as_str()).filter(is_manifest).collect();
        manifests.sort_by_key(|path| (path.matches('/').count(), *path));
        manifests.dedup();
        let rivals = match manifests[..] {
            [one, other, ..] if one.matches('/').count() == other.matches('/').count() => {
                Some([one, other].map(str::to_owned))
            }
            _ => None,
        };
        let top = manifests.first().map_or("", |path| path.trim_end_matches(|letter| letter != '/')).to_owned();
        let within = files.into_iter().filter_map(|File { path, bytes }| {
            let path = path.strip_prefix(&top)?.to_owned();
            Some((folded(&path), File { path, bytes }))
        });
        Self { by_path: within.collect(), rivals }
    }

    pub fn get(&self, path: &str) -> Option<&File> {
        self.by_path.get(&folded(&inside(path)?.join("/")))
    }

    pub fn iter(&self) -> impl Iterator<Item = &File> {
        self.by_path.values()
    }
}

impl File {
    /// Notepad and TextEdit save "key.item" as "key.item.txt", and then hide that they did.
    fn drop_added_ending(&mut self) {
        let meant = self.path.strip_suffix(".txt").filter(|meant| {
            meant.rsplit_once('.').is_some_and(|(_, ending)| matches!(ending, "json5" | "json" | "item" | "py" | "txt"))
        });
        self.path.truncate(meant.map_or(self.path.len(), str::len));
    }

    pub fn origin(&self) -> Origin {
        Origin::start_of(&self.path)
    }

    /// Decodes the file as text, whichever encoding the editor used.
    pub fn text(&self) -> Result<String, Fault> {
        if self.bytes.len() > TEXT_LIMIT {
            return Err(self.origin().fault(english!("fault-file-too-big")));
        }
        decode(&self.bytes).map_err(|_| self.origin().fault(english!("fault-not-text")))
    }
}
