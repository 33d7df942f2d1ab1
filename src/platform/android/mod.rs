//! The Rust half of the Android app. The Kotlin half, in `android/shell/`, decides nothing.
//!
//! The two exchange JSON through one function each way: `Core.call` from a receiver or the activity,
//! and `Host.call` from the running app.

mod alarm_plan;
mod core;
mod document_tree;
mod host;
mod jni_bridge;
mod sharing;
#[cfg(all(target_os = "android", feature = "window"))]
pub(super) mod system_dialogs;
mod widgets;

use std::path::PathBuf;

use chrono::{DateTime, Utc};
use journal::Journal;
use rules::error::Result;
use serde_json::json;

use self::host::call_host;
use super::{Permissions, Platform};

/// Has `dx` build the Kotlin module into the app.
#[cfg(target_os = "android")]
#[allow(dead_code, unused_imports, missing_docs)]
mod gradle_module {
    #[manganis::ffi("android/shell")]
    extern "Kotlin" {
        pub type Shell;
    }
}

pub(crate) fn data_folder() -> Result<PathBuf> {
    call_host(&json!({ "ask": "folder" }))
}

pub(crate) struct Android;

#[cfg(target_os = "android")]
impl Android {
    pub fn new(_: super::AlarmService) -> Self {
        Self
    }
}

impl Platform for Android {
    /// Tells the Kotlin shell to fetch the alarm plan, using the same code as its broadcast receivers.
    fn reconcile(&mut self, _: &mut Journal) -> Result<Option<DateTime<Utc>>> {
        call_host(&json!({ "ask": "reconcile" }))
    }

    fn permissions(&mut self) -> Result<Permissions> {
        call_host(&json!({ "ask": "permissions" }))
    }

    fn ask(&mut self, again: bool) -> Result<()> {
        call_host(&json!({ "ask": "allow", "again": again }))
    }

    fn buzz(&mut self) -> Result<()> {
        call_host(&json!({ "ask": "buzz" }))
    }

    fn show_keyboard(&mut self) -> Result<()> {
        call_host(&json!({ "ask": "show_keyboard" }))
    }

    fn keep_screen_on(&mut self, is_on: bool) -> Result<()> {
        call_host(&json!({ "ask": "keep_screen_on", "is_on": is_on }))
    }

    fn leave(&mut self) -> Result<()> {
        call_host(&json!({ "ask": "leave" }))
    }
}
