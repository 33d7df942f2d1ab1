//! Requests from the screens to the system, such as picking a file. The window and the browser each handle them.

use text::{Message, message};

pub(crate) enum SystemRequest {
    /// Opens a file picker. The result comes back as an `Event`. Cancelling sends no event.
    Pick(FileWanted),
    Export {
        #[cfg_attr(not(feature = "window"), allow(dead_code, reason = "a browser can only download"))]
        delivery: Delivery,
        name: String,
        bytes: Vec<u8>,
    },
    Browse(String),
    /// Opens a story's media file in the system's player.
    Play {
        path: String,
        bytes: Vec<u8>,
    },
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum FileWanted {
    StoryZip,
    StoryFolder,
    Import,
    CopyFolder,
    SyncFolder,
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
    /// The choices on this platform, most likely first. The iOS share sheet can also save.
    pub const OFFERED: &[Self] = &[
        #[cfg(not(target_os = "ios"))]
        Self::Save,
        #[cfg(phone)]
        Self::Share,
    ];

    pub const FOR_SHARING: Self = Self::OFFERED[Self::OFFERED.len() - 1];

    pub fn label(self) -> Message {
        match self {
            #[cfg(not(target_os = "ios"))]
            Self::Save => message!("export-save"),
            #[cfg(phone)]
            Self::Share => message!("export-share"),
        }
    }
}
