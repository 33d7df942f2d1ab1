//! Calls on the system's file picker, its browser and its players.

use std::path::{Path, PathBuf};
use std::{fs, thread};

use super::{Event, doors, tell};
use crate::error::{Error, Result, excerpt};
use crate::games::story::media_type;
use crate::text::text;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Wanted {
    StoryZip,
    StoryFolder,
    Import,
    CopyFolder,
}

/// How an export leaves the app.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Delivery {
    #[cfg(not(target_os = "ios"))]
    Save,
    #[cfg(phone)]
    Share,
}

impl Delivery {
    /// The likeliest first. The share sheet of iOS can also save.
    pub const OFFERED: &[Self] = &[
        #[cfg(not(target_os = "ios"))]
        Self::Save,
        #[cfg(phone)]
        Self::Share,
    ];

    pub fn label(self) -> String {
        match self {
            #[cfg(not(target_os = "ios"))]
            Self::Save => text!("export-save"),
            #[cfg(phone)]
            Self::Share => text!("export-share"),
        }
    }
}

/// Call it from a component. Cancelling tells nothing.
#[cfg(not(phone))]
pub(crate) fn deliver(_: Delivery, name: String, text: String) {
    doors::save(&name, text);
}

/// A phone is handed a file, which takes the place of the last export's.
#[cfg(phone)]
pub(crate) fn deliver(delivery: Delivery, name: String, text: String) {
    in_the_background(move || {
        let folder = doors::scratch_folder()?;
        let lay_out = || {
            fs::create_dir_all(&folder)?;
            let earlier = fs::read_dir(&folder)?
                .flatten()
                .filter(|file| file.file_name().as_encoded_bytes().starts_with(b"heros-"));
            earlier.map(|file| file.path()).try_for_each(fs::remove_file)
        };
        lay_out().map_err(|error| Error::from(error).in_file(&folder))?;
        crate::transfer::save(&folder.join(&name), &text)?;
        doors::deliver(delivery, &folder.join(name))
    });
}

/// Call it from a component. Cancelling tells nothing.
pub(crate) fn pick(wanted: Wanted) {
    doors::pick(wanted).unwrap_or_else(|error| tell(Event::Failed(error)));
}

pub(crate) fn browse(address: String) {
    in_the_background(move || doors::browse(&address));
}

/// Hands a story's file to the system's player.
pub(crate) fn play(path: &str, bytes: Vec<u8>) {
    let path = path.to_owned();
    in_the_background(move || {
        let kind = media_type(&path).ok_or_else(|| Error::refused(text!("fault-not-media", path = excerpt(&path))))?;
        doors::play(&lay_out(&doors::scratch_folder()?, &path, &bytes)?, kind)
    });
}

/// Under a name of our own, and in place of the last one.
fn lay_out(folder: &Path, path: &str, bytes: &[u8]) -> Result<PathBuf> {
    let file = folder.join("story").with_extension(path.rsplit('.').next().unwrap_or_default().to_lowercase());
    let written = fs::create_dir_all(folder).and_then(|()| fs::write(&file, bytes));
    written.map_err(|error| Error::from(error).in_file(&file))?;
    Ok(file)
}

pub(super) fn in_the_background(work: impl FnOnce() -> Result<()> + Send + 'static) {
    thread::spawn(|| work().unwrap_or_else(|error| tell(Event::Failed(error))));
}
