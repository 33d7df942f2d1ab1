//! A story's files, wherever they were read from.

use std::borrow::Cow;
use std::collections::BTreeMap;

use encoding_rs::{Encoding, WINDOWS_1252};
use unicode_normalization::UnicodeNormalization;

use crate::games::story::fault::{Fault, Origin};
use crate::text::text;

pub(super) const MANIFESTS: [&str; 2] = ["story.json5", "story.json"];
pub(crate) const WALKTHROUGH: &str = "walkthrough.txt";

const TEXT_LIMIT: usize = 1_000_000;

/// Found in any letter case and with either slash, so that a story works on every system if it works on one.
#[derive(Debug, Default)]
pub(crate) struct Files(BTreeMap<String, File>);

#[derive(Debug)]
pub(crate) struct File {
    /// From the manifest's folder, with forward slashes.
    pub path: String,
    pub bytes: Cow<'static, [u8]>,
}

/// The path's parts, or nothing if it is absolute or leaves the folder.
pub(crate) fn inside(path: &str) -> Option<Vec<&str>> {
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
    /// The story is the folder of the manifest that is nearest the top, as zipping a folder adds one above it.
    pub fn new(files: Vec<File>) -> Self {
        let folder_of = |file: &File| {
            let (folder, name) = file.path.rsplit_once('/').map_or(("", &*file.path), |(folder, name)| (folder, name));
            MANIFESTS
                .contains(&&*name.to_lowercase())
                .then(|| if folder.is_empty() { String::new() } else { format!("{folder}/") })
        };
        let top = files.iter().filter_map(folder_of).min_by_key(|folder| (folder.matches('/').count(), folder.clone()));
        let top = top.unwrap_or_default();
        let within = files.into_iter().filter_map(|File { path, bytes }| {
            let path = path.strip_prefix(&top)?.to_owned();
            Some((folded(&path), File { path, bytes }))
        });
        Self(within.collect())
    }

    pub fn get(&self, path: &str) -> Option<&File> {
        self.0.get(&folded(&inside(path)?.join("/")))
    }

    pub fn iter(&self) -> impl Iterator<Item = &File> {
        self.0.values()
    }
}

impl File {
    pub fn origin(&self) -> Origin {
        Origin::start_of(&self.path)
    }

    /// As any editor may have saved it.
    pub fn text(&self) -> Result<String, Fault> {
        if self.bytes.len() > TEXT_LIMIT {
            return Err(self.origin().fault(text!("fault-file-too-big")));
        }
        let text = match (Encoding::for_bom(&self.bytes), str::from_utf8(&self.bytes)) {
            (Some((encoding, _)), _) => encoding.decode(&self.bytes).0,
            (None, Ok(text)) => text.into(),
            (None, Err(_)) => WINDOWS_1252.decode(&self.bytes).0,
        };
        if text.contains('\0') {
            return Err(self.origin().fault(text!("fault-not-text")));
        }
        Ok(text.replace("\r\n", "\n").replace('\r', "\n").trim_end_matches('\u{1a}').to_owned())
    }
}
