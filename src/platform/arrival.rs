//! What comes in through the system's file picker.

use std::path::Path;

use super::{Event, tell};
use crate::games::story::Files;
use crate::shelf::{self, Volume};

/// What became of a story that was picked.
pub(crate) enum Arrival {
    Checking,
    Sound(Box<Volume>, Files),
    Refused(Vec<String>),
}

pub(crate) struct PickedFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

/// Reads a file to import. The path is not needed afterwards.
pub(super) fn take_file(path: &Path) {
    tell(Event::Reading);
    let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
    tell(Event::File(crate::transfer::load(path).map(|bytes| PickedFile { name, bytes })));
}

/// Reads and checks a story, which may take a second or two. The path is not needed afterwards.
pub(super) fn take_story(path: &Path) {
    tell(Event::Story(Arrival::Checking));
    tell(Event::Story(match shelf::read(path).map(|files| (Volume::prove(&files), files)) {
        Ok((Ok(volume), files)) => Arrival::Sound(Box::new(volume), files),
        Ok((Err(faults), _)) => Arrival::Refused(faults.iter().map(ToString::to_string).collect()),
        Err(error) => Arrival::Refused(vec![error.to_string()]),
    }));
}
