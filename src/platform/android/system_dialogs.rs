//! Android's file picker, browser and players, through the Kotlin shell.

use std::path::{Path, PathBuf};

use formats::Format;
use formats::story_library::{FILE_LIMIT, ZIP_LIMIT};
use journal::backup::{Backups, PendingCopies};
use rules::error::Result;
use serde_json::json;
use text::{Locale, say};

use super::call_host;
use crate::platform::{Delivery, FileWanted};

pub(in crate::platform) fn pick(wanted: FileWanted, _: Locale) -> Result<()> {
    let is_folder = wanted == FileWanted::StoryFolder;
    call_host(&match wanted {
        // Our own export may be of any size.
        FileWanted::Import => json!({ "ask": "pick_import", "bytes": i64::MAX }),
        FileWanted::CopyFolder => json!({ "ask": "pick_copy_folder" }),
        FileWanted::SyncFolder => json!({ "ask": "pick_sync_folder" }),
        _ => json!({ "ask": "pick", "is_folder": is_folder, "bytes": ZIP_LIMIT, "files": FILE_LIMIT }),
    })
}

pub(in crate::platform) fn deliver(delivery: Delivery, file: &Path, locale: Locale) -> Result<()> {
    let ask = if delivery == Delivery::Save { "save" } else { "share" };
    let extension = file.extension().unwrap_or_default().to_string_lossy();
    let media_type =
        if extension == "png" { Some("image/png") } else { Format::named(&extension).map(Format::media_type) };
    call_host(&json!({ "ask": ask, "path": file, "type": media_type, "no_app": say!(locale, "error-no-app") }))
}

/// Tells the Kotlin shell to copy the backups, using the same code as its broadcast receivers.
pub(in crate::platform) fn copy_backups(_: &Backups, _: &PendingCopies, _: Locale) -> Result<()> {
    call_host(&json!({ "ask": "back_up" }))
}

pub(in crate::platform) fn browse(address: &str, locale: Locale) -> Result<()> {
    call_host(&json!({ "ask": "browse", "address": address, "no_app": say!(locale, "error-no-app") }))
}

pub(in crate::platform) fn play(file: &Path, media_type: &str, locale: Locale) -> Result<()> {
    call_host(&json!({ "ask": "play", "path": file, "type": media_type, "no_app": say!(locale, "error-no-app") }))
}

pub(in crate::platform) fn scratch_folder() -> Result<PathBuf> {
    call_host(&json!({ "ask": "media_folder" }))
}
