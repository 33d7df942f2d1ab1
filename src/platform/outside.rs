//! Calls on the system's file picker, its browser and its players.

use std::path::{Path, PathBuf};
use std::{fs, thread};

use super::{Event, doors, tell};
use crate::error::{Error, Result, excerpt};
use crate::games::story::media_type;
use crate::text::text;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Wanted {
    Zip,
    Folder,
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

fn in_the_background(work: impl FnOnce() -> Result<()> + Send + 'static) {
    thread::spawn(|| work().unwrap_or_else(|error| tell(Event::Failed(error))));
}
