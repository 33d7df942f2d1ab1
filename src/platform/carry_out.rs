//! Carries out a `SystemRequest` with the system's file picker, browser or media player.

use std::fs;
use std::path::{Path, PathBuf};

use games::story::media_type;
use rules::error::{Error, Result};
use text::{Locale, excerpt, message};

use super::events::in_the_background;
use super::{Delivery, Event, SystemRequest, system_dialogs, tell};

/// Carries out the request. Must be called from a Dioxus component.
pub(crate) fn carry_out(request: SystemRequest, locale: Locale) {
    match request {
        SystemRequest::Pick(wanted) => {
            system_dialogs::pick(wanted, locale).unwrap_or_else(|error| tell(Event::Failed(error)))
        }
        SystemRequest::Export { delivery, name, bytes } => deliver(delivery, name, bytes, locale),
        SystemRequest::Browse(address) => in_the_background(move || system_dialogs::browse(&address, locale)),
        SystemRequest::Play { path, bytes } => play(path, bytes, locale),
    }
}

#[cfg(not(phone))]
fn deliver(_: Delivery, name: String, bytes: Vec<u8>, locale: Locale) {
    system_dialogs::save(&name, bytes, locale);
}

/// Writes the export to a temporary file, replacing the last one, and hands it to the phone to save or share.
#[cfg(phone)]
fn deliver(delivery: Delivery, name: String, bytes: Vec<u8>, locale: Locale) {
    in_the_background(move || {
        let folder = system_dialogs::scratch_folder()?;
        let lay_out = || {
            fs::create_dir_all(&folder)?;
            let earlier = fs::read_dir(&folder)?
                .flatten()
                .filter(|file| file.file_name().as_encoded_bytes().starts_with(b"heros-"));
            earlier.map(|file| file.path()).try_for_each(fs::remove_file)
        };
        lay_out().map_err(|error| Error::from(error).in_file(&folder))?;
        journal::files::save(&folder.join(&name), &bytes, journal::files::Replace::Anything)?;
        system_dialogs::deliver(delivery, &folder.join(name), locale)
    });
}

/// Hands a story's file to the system's player.
fn play(path: String, bytes: Vec<u8>, locale: Locale) {
    in_the_background(move || {
        let kind =
            media_type(&path).ok_or_else(|| Error::refused(message!("fault-not-media", path = excerpt(&path))))?;
        system_dialogs::play(&lay_out(&system_dialogs::scratch_folder()?, &path, &bytes)?, kind, locale)
    });
}

/// Writes the media to `story.<extension>` in `folder`, replacing any file of that name.
fn lay_out(folder: &Path, path: &str, bytes: &[u8]) -> Result<PathBuf> {
    let file = folder.join("story").with_extension(path.rsplit('.').next().unwrap_or_default().to_lowercase());
    let written = fs::create_dir_all(folder).and_then(|()| fs::write(&file, bytes));
    written.map_err(|error| Error::from(error).in_file(&file))?;
    Ok(file)
}
