//! Android's file picker, browser and players, through the Kotlin shell.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::call_host;
use crate::backup::{Backups, Chores};
use crate::error::Result;
use crate::platform::outside::{Delivery, Wanted};
use crate::shelf::{FILE_LIMIT, ZIP_LIMIT};
use crate::text::text;
use crate::transfer::{Format, SIZE_LIMIT};

pub(in crate::platform) fn pick(wanted: Wanted) -> Result<()> {
    let is_folder = wanted == Wanted::StoryFolder;
    call_host(&match wanted {
        Wanted::Import => json!({ "ask": "pick_import", "bytes": SIZE_LIMIT }),
        Wanted::CopyFolder => json!({ "ask": "pick_copy_folder" }),
        _ => json!({ "ask": "pick", "is_folder": is_folder, "bytes": ZIP_LIMIT, "files": FILE_LIMIT }),
    })
}

pub(in crate::platform) fn deliver(delivery: Delivery, file: &Path) -> Result<()> {
    let ask = if delivery == Delivery::Save { "save" } else { "share" };
    let format = Format::named(&file.extension().unwrap_or_default().to_string_lossy());
    call_host(
        &json!({ "ask": ask, "path": file, "type": format.map(Format::media_type), "no_app": text!("error-no-app") }),
    )
}

/// The shell asks for the chores just as its receivers do, so there is one path for both.
pub(in crate::platform) fn copy_backups(_: &Backups, _: &Chores) -> Result<()> {
    call_host(&json!({ "ask": "back_up" }))
}

pub(in crate::platform) fn browse(address: &str) -> Result<()> {
    call_host(&json!({ "ask": "browse", "address": address, "no_app": text!("error-no-app") }))
}

pub(in crate::platform) fn play(file: &Path, media_type: &str) -> Result<()> {
    call_host(&json!({ "ask": "play", "path": file, "type": media_type, "no_app": text!("error-no-app") }))
}

pub(in crate::platform) fn scratch_folder() -> Result<PathBuf> {
    call_host(&json!({ "ask": "media_folder" }))
}
