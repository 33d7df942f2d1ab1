//! Android's file picker, browser and players, through the Kotlin shell.

use std::path::{Path, PathBuf};

use serde_json::json;

use super::call_host;
use crate::error::Result;
use crate::platform::outside::Wanted;
use crate::shelf::{FILE_LIMIT, ZIP_LIMIT};
use crate::text::text;

pub(in crate::platform) fn pick(wanted: Wanted) -> Result<()> {
    call_host(&json!({ "ask": "pick", "is_folder": wanted == Wanted::Folder, "bytes": ZIP_LIMIT, "files": FILE_LIMIT }))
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
